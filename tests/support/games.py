"""A tiny game in two versions, whose scores cannot be compared; an outside one; a very long one."""

import random
import sys
from dataclasses import dataclass, replace
from importlib.metadata import EntryPoint
from pathlib import Path

import chess
import pytest

from server.cli.authoring import new_game
from shared import faults
from shared.game import Game, IllegalMove, Outcome
from shared.games import GAMES
from shared.plugins import GROUP, load
from shared.registry import Registry
from shared.run import Deal, Run
from shared.words import WORDS, untranslated

STEPS = {"up": 1, "down": -1}


@dataclass(frozen=True, kw_only=True)
class Stairs(Game):
    """Three steps up or down, each worth `step` points. A state is the steps taken."""

    step: int

    def deal(self, dice):
        return ()

    def play(self, state, move):
        if move not in self.legal(state):
            raise IllegalMove("Go up or down.")
        return (*state, STEPS[move])

    def legal(self, state):
        return [] if self.over(state) else list(STEPS)

    def score(self, state):
        return self.step * sum(state)

    def over(self, state):
        return len(state) == self.max_moves

    def view(self, state):
        return {"legal": self.legal(state)}

    def outcome(self, state):
        return Outcome(untranslated("Stopped on the stairs"), won=sum(state) == self.max_moves)

    def tables(self):
        return {"step": self.step}


STAIRS_1 = Stairs(
    id="stairs",
    version="1",
    family="stairs",
    title="Stairs",
    blurb="Go up.",
    words=WORDS,
    board=Path(__file__).with_name("no board"),
    seconds=60,
    max_moves=3,
    step=1,
)
STAIRS_2 = replace(STAIRS_1, version="2", step=10)


LANTERNS = EntryPoint("lanterns", "lanterns:GAMES", GROUP)


@pytest.fixture
def lanterns(tmp_path, monkeypatch):
    """The package that `new-game` writes, as a folder that can be changed before it is loaded."""
    new_game("lanterns", tmp_path / "project")
    monkeypatch.syspath_prepend(tmp_path / "project")
    yield tmp_path / "project" / "lanterns"
    sys.modules.pop("lanterns", None)


@pytest.fixture
def impatient(monkeypatch):
    """A game's method that never returns is stopped sooner."""
    monkeypatch.setattr(faults, "MAX_CALL_S", 0.3)


def with_lanterns():
    outside, left_out = load([LANTERNS])
    assert left_out == []
    return Registry([*GAMES.entries, *outside.entries])


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def long_table_game(length):
    """Moves of a game of chess that goes on: a pawn steps only when the fifty moves are near."""
    luck, run = random.Random(1), Run(Deal(GAMES.find("chessnuts-table"), ""))
    while len(run.moves) < length:
        board, moves = run.state.position.board(), list(map(chess.Move.from_uci, run.legal()))
        luck.shuffle(moves)
        resets = board.halfmove_clock > 80
        moves.sort(key=lambda move: (board.is_zeroing(move) != resets, board.is_capture(move)))
        game = run.deal.game
        run.play(next(m for m in map(str, moves) if not game.over(game.play(run.state, m))))
    return [move for _, move in run.moves]
