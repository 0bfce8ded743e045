"""Text is a key and its values, so that it can be stored, compared and worded in any language."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Params = dict[str, str | int]

_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*(?:,\s*(\w+)\s*)?\}\}")

# What `{{name, FORMAT}}` does to a value. This keeps English words and quotes out of the values.
_FORMATS: dict[str | None, Callable[[str], str]] = {
    None: str,
    "or": lambda items: items.replace(", ", " or "),
    "quoted": repr,
}


class Text(NamedTuple):
    """One sentence. `key` and `params` are stable; the English may be reworded in any release."""

    key: str
    params: Params
    english: str

    def __str__(self) -> str:
        return self.english


@dataclass(frozen=True)
class Catalogue:
    """The sentences in a folder's `en.json`, a flat file in i18next's JSON v4 format.

    A sentence names its values as `{{name}}`. One that depends on a number is listed as `KEY_one`
    and `KEY_other`, and the value `count` chooses between them. Other languages stand beside
    `en.json` and are worded in the browser.
    """

    folder: Path
    sentences: dict[str, str] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "sentences", self.read(self.folder / "en.json"))

    @staticmethod
    def read(path: Path) -> dict[str, str]:
        """The sentences in one language's file. Raises `ValueError` if it holds anything else."""
        try:
            sentences = json.loads(path.read_bytes())
        except ValueError as error:
            raise ValueError(f"{path} is not JSON: {error}") from None
        if not isinstance(sentences, dict) or not all(type(s) is str for s in sentences.values()):
            raise ValueError(f"{path} must be one flat object that maps keys to sentences.")
        return sentences

    def __contains__(self, key: str) -> bool:
        return key in self.sentences or f"{key}_other" in self.sentences

    def __call__(self, key: str, /, **params: str | int) -> Text:
        """Word `key`. Raises `KeyError` if it is not listed, or needs a value that is not given."""
        sentence = self.sentences.get(key)
        if "count" in params:
            form = "one" if params["count"] == 1 else "other"
            sentence = self.sentences.get(f"{key}_{form}", sentence)
        if sentence is None:
            raise KeyError(f"{self.folder / 'en.json'} has no sentence for {key!r}")

        def fill(placeholder: re.Match[str]) -> str:
            name, format_ = placeholder.groups()
            if name not in params:
                raise KeyError(f"the sentence {key!r} needs the value {name!r}")
            return _FORMATS[format_](str(params[name]))

        # One pass, so that a value which looks like a placeholder stays as it is.
        return Text(key, params, _PLACEHOLDER.sub(fill, sentence))
