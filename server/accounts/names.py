"""Players' names: any script is welcome, a disguise is not."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

import regex

from server.protocol.errors import Refusal
from server.text import words
from server.wordlists import BUILT_IN, WordFilter
from shared.dice import Dice

MAX_NAME = 24
MAX_CLUB_NAME = 40
MAX_TITLE = 60  # Of an event.
MAX_CLUSTER = 16  # Code points in one character; the longest emoji has ten.

_CHARACTER = regex.compile(r"\X")
# Joiners, variation selectors and flag tags are invisible too, but real writing needs them.
_HIDDEN = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{DI}\p{Noncharacter_Code_Point}"
    r"\u2800\ufff9-\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"
    r"--[\u200c\u200d\u180e\p{Variation_Selector}\U000e0020-\U000e007f]]",
    regex.V1,
)
# Khmer, Thai and their kin part words with a zero-width space, which their keyboards type unseen.
_WORD_BREAK = regex.compile(r"(?<=\p{Line_Break=SA})\u200b|\u200b(?=\p{Line_Break=SA})")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_TOWER = regex.compile(r"\p{M}{7}")
_UNSEEN = regex.compile(r"[\s\p{DI}]")
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι01|",
    "ABEKMHOPCTXYIJSaeopcyxijsdhABEZHIKMNOPTYXoviOll",
)

ADJECTIVES = """Amber Bold Brisk Bright Calm Clever Copper Deft Eager Ember Fleet Gentle Golden
    Hardy Iron Jolly Keen Lucky Merry Mighty Nimble Noble Plucky Proud Quick Quiet Rustic Silver
    Steady Sunny Swift Witty""".split()  # noqa: SIM905
ANIMALS = """Badger Bison Crane Dingo Falcon Ferret Finch Fox Gecko Hare Heron Ibex Jay Koala Lark
    Lemur Lynx Marten Moose Newt Otter Owl Panda Puffin Raven Robin Seal Stoat Tapir Tiger Walrus
    Wren""".split()  # noqa: SIM905


def check_name(text: str, rude: WordFilter = BUILT_IN, most: int = MAX_NAME) -> str:
    """The name as it is kept, or a `bad_name` refusal.

    This is the one check of all that a user types for others to read, so also of a club's name or
    an event's title. `rude` is the server's own filter, which has the operator's words too.
    """
    name = _WORD_BREAK.sub("", text).strip()
    characters = _CHARACTER.findall(name)
    if not _VISIBLE.search(_HIDDEN.sub("", name)):
        raise Refusal("bad_name", words("name.blank"))
    if hidden := _HIDDEN.search(name):
        point = f"U+{ord(hidden[0]):04X}"
        raise Refusal("bad_name", words("name.hidden_character", point=point))
    if len(characters) > most:
        raise Refusal("bad_name", words("name.too_long", most=most))
    if _TOWER.search(name) or max(map(len, characters)) > MAX_CLUSTER:
        raise Refusal("bad_name", words("name.too_many_marks"))
    if rude.finds(name):
        raise Refusal("bad_name", words("name.rude"))
    return name


def generated_name(player: str, rude: WordFilter = BUILT_IN) -> str:
    """Always the same for one player. It is their id if the operator has blocked all else."""
    for attempt in range(20):
        dice = Dice(player + "+" * attempt)
        name = f"{dice.pick(ADJECTIVES, 'adjective')} {dice.pick(ANIMALS, 'animal')}"
        if not rude.finds(name):
            return name
    return player


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it could be mistaken for one of `others`."""
    return _unlike(name, set(map(_look, others)), count(2))


def distinct_names(names: Iterable[str]) -> Iterator[str]:
    """Each of `names`, made distinct from those before it."""
    taken: set[str] = set()
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for name in names:
        distinct = _unlike(name, taken, numbers[_look(name)])
        taken.add(_look(distinct))
        yield distinct


def _unlike(name: str, taken: set[str], numbers: Iterator[int]) -> str:
    if _look(name) not in taken:
        return name
    characters = _CHARACTER.findall(name)
    numbered = ("".join(characters[: MAX_NAME - len(f" {n}")]) + f" {n}" for n in numbers)
    return next(candidate for candidate in numbered if _look(candidate) not in taken)


@lru_cache(maxsize=2048)
def _look(name: str) -> str:
    """What is left of a name when all that a hurried reader would miss is taken away."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", name))
    return plain.translate(_TWINS).casefold().replace("i", "l")
