"""Finds rude words in short texts, through disguises, and leaves real names alone.

A listed word counts only as a whole word, so Scunthorpe and Yamashita pass. The exceptions are the
few words of `anywhere` in `adjustments.toml`, and scripts that are written without spaces.
"""

import json
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

import regex

_FOLDER = Path(__file__).parent
# A shorter word of another language is too often somebody's name or initials.
_SHORTEST_FOREIGN = 4
_LONGEST_PHRASE = 32
_NEUTRAL = "ʔ"  # Stands in for an allowed word: a letter that is in no listed one.

_TWINS = str.maketrans("авекмнорстухіјѕԁһαβεηικνορτυχςսօ¢€£", "abekmhopctyxijsdhabenikvoptuxcuocel")
# Each is one way to read digits and signs as letters.
_READINGS = (
    str.maketrans("013456789@$!|+(<", "oieasgtbgasiitcc"),
    str.maketrans("013456789@$!|+(<v", "oleasbtbgasiltccu"),
    str.maketrans("l0345@$", "ioeasas"),
)
_LATIN = regex.compile(r"(?:LATIN|INDICATOR) .*(?:LETTER|CAPITAL) (?:DOTLESS )?([A-Z])(?: WITH|$)")
_WORD = regex.compile(r"[\p{L}\p{M}🖕]+")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll})")
_IGNORED = regex.compile(r"[\p{DI}\p{Script=Inherited}\u0640]")
_STRETCHED = regex.compile(r"(.)\1{2,}")
_DOUBLED_END = regex.compile(r"(?<=\p{L}{3})([kt])\1\b")
_NUMBER = regex.compile(r"(?<!\S)\d+(?!\S)")
_INITIAL = regex.compile(r"^(\p{Lu}\p{Ll}{2,}) \p{Lu}\.?$")
_UNSPACED = regex.compile(r"\p{Han}.|[\p{Hiragana}\p{Katakana}\p{Hangul}]{3}|\p{Thai}{5}|🖕")


class WordFilter:
    """The built-in lists, and the words that an operator adds.

    An added word counts as a whole word, or anywhere if it is written as `*word*`.
    """

    def __init__(self, added: Iterable[str] = ()) -> None:
        added = list(added)
        own = {_joined(word) for word in added} - {""}
        inside = {_joined(word) for word in added if word.startswith("*")} - {""}
        self._words = _built_in() | own
        self._allowed = _adjustment("allowed") - own
        self._anywhere = _adjustment("anywhere") | inside
        self._anywhere |= {word for word in self._words if _UNSPACED.search(word)}
        self._before, self._after = ({"", *_adjustment(side)} for side in ("before", "after"))

    def finds(self, text: str) -> bool:
        """Whether `text` holds a listed word, also spaced out or in digits or look-alikes."""
        return any(self._among(words) for words in _readings(text, self._allowed))

    def _among(self, words: tuple[str, ...]) -> bool:
        letters = "".join(words)
        edges = [0, *accumulate(map(len, words))]
        for index, start in enumerate(edges):
            for end in edges[index + 1 :]:
                if end - start <= _LONGEST_PHRASE and letters[start:end] in self._words:
                    return True
        return any(map(self._is_compound, words)) or any(
            # Across a space it must start a word, or Marc Unterberg would be refused.
            any(part in word for word in words) or any(letters.startswith(part, at) for at in edges)
            for part in self._anywhere
            if part in letters
        )

    def _is_compound(self, word: str) -> bool:
        return any(
            word[len(before) : len(word) - len(after)] in _listed("en")
            for before in self._before
            if word.startswith(before)
            for after in self._after
            if word.endswith(after)
        )


def hints_at_a_word(code: str) -> bool:
    """Whether a code holds a listed word without its vowels, or with digits for letters."""
    plain = code.lower()
    return any(
        reading[start:end] in _hints()
        for reading in (plain, plain.translate(_READINGS[0]))
        for start in range(len(code))
        for end in range(start + 2, len(code) + 1)
    )


def _readings(text: str, allowed: frozenset[str]) -> set[tuple[str, ...]]:
    """The words that a reader might see in `text`, in each way of reading it."""
    text = _IGNORED.sub("", unicodedata.normalize("NFKC", text))
    # "Ana L." is a pupil and her initial, but "Shi T" is not.
    if (first := _INITIAL.match(text)) and (
        _joined(text) not in _listed("en") or _fold(first[1]) in _adjustment("first_names")
    ):
        text = first[1]
    text = _WORD.sub(lambda word: _NEUTRAL if _fold(word[0]) in allowed else word[0], text)
    return {
        tuple(_NEUTRAL if word in allowed else word for word in _WORD.findall(spelling))
        for spelling in _spellings(text)
    }


def _spellings(text: str) -> Iterator[str]:
    for parted in {text, _CAMEL_HUMP.sub(" ", text)}:
        accented = _fold(parted)
        plain = "".join(map(_unaccented, accented))
        # A number of several digits that stands alone, as in "Room 455", is a number.
        lettered = _NUMBER.sub(lambda number: number[0] if len(number[0]) == 1 else "", plain)
        for spelling in {accented, plain, *(lettered.translate(table) for table in _READINGS)}:
            yield spelling
            yield _STRETCHED.sub(r"\1", spelling)
            yield _STRETCHED.sub(r"\1\1", spelling)
            yield _DOUBLED_END.sub(r"\1", spelling)
            if "*" in spelling:
                yield from (spelling.replace("*", vowel) for vowel in "aeiou")


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text.casefold()).translate(_TWINS)


@lru_cache(maxsize=1024)
def _unaccented(character: str) -> str:
    """The plain letter in an accented, boxed or small capital one."""
    letter = _LATIN.search(unicodedata.name(character, ""))
    return letter[1].lower() if letter else character


def _joined(phrase: str) -> str:
    return "".join(_WORD.findall(_IGNORED.sub("", _fold(phrase))))


@cache
def _adjustment(name: str) -> frozenset[str]:
    adjustments = tomllib.loads((_FOLDER / "adjustments.toml").read_text("utf-8"))
    return frozenset(map(_fold, adjustments[name].split()))


@cache
def _listed(language: str) -> frozenset[str]:
    phrases = json.loads((_FOLDER / "ldnoobw" / f"{language}.json").read_bytes())
    # Without its digits, an entry such as "3p" would be an innocent letter.
    words = {_joined(phrase) for phrase in phrases if not regex.search(r"[\d&]", phrase)}
    if language == "en":
        words |= _adjustment("words")
    else:
        words = {word for word in words if len(word) >= _SHORTEST_FOREIGN or not word.isascii()}
    return frozenset(words - _adjustment("allowed"))


@cache
def _built_in() -> frozenset[str]:
    return frozenset().union(*(_listed(path.stem) for path in _FOLDER.glob("ldnoobw/*.json")))


@cache
def _hints() -> frozenset[str]:
    bare = {regex.sub("[aeiou]", "", word) for word in _listed("en")}
    return frozenset(word for word in bare | _built_in() if len(word) >= 3) | _adjustment("codes")


BUILT_IN = WordFilter()
