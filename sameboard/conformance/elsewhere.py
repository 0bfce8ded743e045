"""A run is the same in another process: a worker's, a restarted server's, or that of `verify`."""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator

from sameboard.conformance.promise import Broken, Position, Promise, Run, at_start, require
from shared.dice import Dice
from shared.faults import calls_limited
from shared.game import AnyGame, IllegalMove

_FACTS = ("view", "score", "order of legal moves", "outcome", "rating")
_POSITIONS_RATED = 3  # Rating is the slow part of a game.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as it; it.answer()"


def _seen(game: AnyGame, seed: str, moves: tuple[str, ...]) -> Iterator[list[str]]:
    """The `_FACTS` of each position, as text."""
    state = game.deal(Dice(seed))
    for n, move in enumerate((None, *moves)):
        try:
            state = state if move is None else game.play(state, move)
        except IllegalMove:
            return
        facts = game.view(state), game.score(state), game.legal(state), game.outcome(state)
        rating = game.rate(state) if n < _POSITIONS_RATED else None
        yield [json.dumps(fact, default=str) for fact in (*facts, rating)]


def answer() -> None:
    """The other process's part. A game may print, so the answer is the last line."""
    with calls_limited():
        print("\n" + json.dumps(list(_seen(*pickle.load(sys.stdin.buffer)))))


def _is_same_elsewhere(start: Position, run: Run) -> None:
    question = start.game, start.seed, run[-1].moves
    # The order of a set of strings depends on this variable.
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-c", _PROGRAM, *sys.path],
        input=pickle.dumps(question),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=False,
    )
    last_error = other.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    require(other.returncode == 0, f"The other process failed: {last_error}")
    there = json.loads(other.stdout.splitlines()[-1])
    for at, ours, theirs in zip(run, _seen(*question), there, strict=False):
        for fact, one, another in zip(_FACTS, ours, theirs, strict=True):
            if one != another:
                raise Broken(f"There, the {fact} differs. Sort sets, and avoid `hash`.", at)
    if len(there) < len(run):
        raise Broken("There, the last move is refused.", run[len(there)])


PROMISE = Promise("A run is the same in another process.", _is_same_elsewhere, at_start)
