"""What a translation must hold, given the English, and how one falls short."""

import json
import re
import subprocess
from collections.abc import Iterator
from functools import cache

Texts = dict[str, str]

_FORM = re.compile(r"(.*?)(_ordinal)?_(zero|one|two|few|many|other)", re.S)
_SLOT = re.compile(r"\{\{.*?\}\}|</?\w+>")
_FORMS_SCRIPT = """
const [tag, type] = process.argv.slice(1);
console.log(JSON.stringify(new Intl.PluralRules(tag, {type}).resolvedOptions().pluralCategories));
"""


@cache
def forms(language: str, *, ordinal: bool) -> list[str]:
    """Asked of `Intl` itself, which is what chooses between them in the browser."""
    command = ["node", "-e", _FORMS_SCRIPT, language, "ordinal" if ordinal else "cardinal"]
    return list(json.loads(subprocess.run(command, check=True, capture_output=True).stdout))


def wanted(english: Texts, language: str) -> Texts:
    """Each key that the language needs, with the English to translate."""
    needed = {}
    for key, text in english.items():
        match = _FORM.fullmatch(key)
        stem = match and match[1] + (match[2] or "")
        if match and f"{stem}_one" in english and f"{stem}_other" in english:
            for form in forms(language, ordinal=bool(match[2])):
                needed[f"{stem}_{form}"] = english.get(f"{stem}_{form}", english[f"{stem}_other"])
        else:
            needed[key] = text
    return needed


def faults(english: Texts, texts: Texts, language: str) -> Iterator[str]:
    needed = wanted(english, language)
    for key in texts.keys() - needed.keys():
        yield f"unused: {key!r}"
    for key, source in needed.items():
        if not texts.get(key):
            yield f"missing: {key!r}"
        elif _slots(key, texts[key]) != _slots(key, source):
            yield f"{key!r} must hold {' '.join(_slots(key, source)) or 'no placeholder or tag'}"


def _slots(key: str, text: str) -> list[str]:
    # A form for one number may spell it, as in "one tile", or hold it in the noun, as Arabic does.
    may_spell = key.endswith(("_zero", "_one", "_two"))
    return sorted({s for s in _SLOT.findall(text) if not (may_spell and s == "{{count}}")})
