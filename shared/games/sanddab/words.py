"""Sanddab's sentences: why a move is refused, and how a run ended."""

from pathlib import Path

from shared.text import Catalogue

WORDS = Catalogue(Path(__file__).with_name("locales"))
