"""The keys in the engine's source and those in its catalogues are the same."""

import ast
import re
from itertools import permutations
from pathlib import Path

import chess
import pytest

import shared
from shared.games import GAMES
from shared.games.moonpath.rules import ELEMENTS
from shared.games.sanddab.tools import TOOLS
from shared.words import WORDS

CATALOGUES = {"": WORDS} | {game.family: game.words for game in GAMES.entries}

# For keys that are put together in an f-string: every value that its expressions can have.
VALUES = {
    ("chess.COLOR_NAMES[board.turn]",): [(colour,) for colour in chess.COLOR_NAMES],
    ("name",): [(piece,) for piece in chess.PIECE_NAMES if piece],
    ("element",): [(element,) for element in ELEMENTS],
    ("element", "winner"): list(permutations(ELEMENTS, 2)),
    ("tool.uses",): [(tool.uses,) for tool in TOOLS.values()],
}


def keys_in(node):
    """Each key that is passed to a catalogue, or that has a family's prefix wherever it stands."""
    match node:
        case ast.Call(func=ast.Name("WORDS"), args=[ast.Constant(key)]):
            yield key
        case ast.Constant(str(key)) if has_prefix(key):
            yield key
        case ast.JoinedStr([ast.Constant(start), *_] as parts) if has_prefix(start):
            pattern = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
            names = tuple(ast.unparse(p.value) for p in parts if isinstance(p, ast.FormattedValue))
            yield from (pattern.format(*values) for values in VALUES[names])
            return
    for child in ast.iter_child_nodes(node):
        yield from keys_in(child)


def has_prefix(text):
    return bool(re.fullmatch(r"\w+\.\w*", text)) and family_of(text) in CATALOGUES


def family_of(key):
    return key.rpartition(".")[0]


@pytest.fixture(scope="module")
def used():
    # The table of old outcomes names keys too, but it would hide one that no game gives any more.
    files = (f for f in Path(shared.__file__).parent.rglob("*.py") if f.name != "old_outcomes.py")
    return {key for file in files for key in keys_in(ast.parse(file.read_bytes()))}


@pytest.mark.parametrize("family", CATALOGUES, ids=lambda family: family or "engine")
def test_every_used_key_is_listed_and_every_listed_key_is_used(family, used):
    listed = {re.sub("_(one|other)$", "", key) for key in CATALOGUES[family].sentences}
    assert listed == {key for key in used if family_of(key) == family}


def test_no_key_belongs_to_an_unknown_family(used):
    assert {family_of(key) for key in used} == set(CATALOGUES)


def test_every_plural_has_both_forms():
    keys = [key for words in CATALOGUES.values() for key in words.sentences]
    one, other = ({k.removesuffix(s) for k in keys if k.endswith(s)} for s in ("_one", "_other"))
    assert one == other
