"""The server's own sentences: errors, notices and reasons for not being ranked."""

from pathlib import Path

from shared.text import Catalogue

words = Catalogue(Path(__file__).with_name("locales"))
