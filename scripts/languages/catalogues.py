"""What a translation must hold, given the English, and how one falls short."""

import json
import re
import subprocess
from collections.abc import Iterator
from functools import cache

from server.accounts.names import ADJECTIVES, ANIMALS, check_name
from server.http.languages import Texts
from server.protocol.errors import Refusal

_FORM = re.compile(r"(.*?)(_ordinal)?_(zero|one|two|few|many|other)", re.S)
_SLOT = re.compile(r"\{\{.*?\}\}|</?\w+>")
_ADJECTIVE = "{{adjective}}"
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


def clashes(catalogues: dict[str, Texts]) -> Iterator[str]:
    """A page keeps one text for a key, so catalogues that share a key must agree."""
    first: dict[str, tuple[str, str]] = {}
    for name, texts in catalogues.items():
        for key, text in texts.items():
            other, theirs = first.setdefault(key, (name, text))
            if theirs != text:
                yield f"{name}: {key!r} differs in {other}. Word them alike, or give one a context."


def name_parts() -> Texts:
    """The English of generated names. An animal's entry says where its adjective stands."""
    animals = [f"{_ADJECTIVE} {animal}" for animal in ANIMALS]
    return {f"{word}_adjective": word for word in ADJECTIVES} | {name: name for name in animals}


def name_faults(texts: Texts) -> Iterator[str]:
    """Two players must not share a name, and one who saves theirs as shown must not be refused."""
    parts = [texts[key] for key in name_parts() if texts.get(key)]
    adjectives = [part for part in parts if _ADJECTIVE not in part]
    animals = [part for part in parts if _ADJECTIVE in part]
    seen = set()
    for name in (animal.replace(_ADJECTIVE, word) for animal in animals for word in adjectives):
        if name in seen:
            yield f"the generated name {name!r} comes twice"
        seen.add(name)
        try:
            check_name(name)
        except Refusal as refusal:
            yield f"the generated name {name!r} is refused: {refusal}"


def _slots(key: str, text: str) -> list[str]:
    # A form for one number may spell it, as in "one tile", or hold it in the noun, as Arabic does.
    may_spell = key.endswith(("_zero", "_one", "_two"))
    return sorted({s for s in _SLOT.findall(text) if not (may_spell and s == "{{count}}")})
