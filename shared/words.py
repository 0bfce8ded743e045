"""The engine's own sentences, and the base of its errors."""

from pathlib import Path

from shared.text import Catalogue, Text

WORDS = Catalogue(Path(__file__).with_name("locales"))


def untranslated(sentence: str) -> Text:
    """A sentence that has no key of its own, and so reads the same in every language."""
    return WORDS("untranslated", text=sentence)


class TextError(Exception):
    """An error whose cause is shown to a player: `text` has its key, and `str` its English."""

    def __init__(self, text: Text | str = "") -> None:
        self.text = text if isinstance(text, Text) else untranslated(str(text))
        super().__init__(self.text.english)
