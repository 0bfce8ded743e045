"""Stockfish, asked one question: the best lines of a position.

`chess.engine` parses every line of every depth, which takes longer than these short searches do.
"""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

import chess

MATE = 100_000
CAREFUL_DEPTH = 8  # Shallower searches do without the neural network, for speed.


class Line(NamedTuple):
    score: int  # Centipawns for the side to move. A mate in n is worth MATE - n.
    moves: list[str]

    @property
    def mate(self) -> int:
        """The moves until either side mates, or 0."""
        return MATE - abs(self.score) if abs(self.score) > MATE // 2 else 0


class Stockfish:
    def __init__(self, commands: IO[str], answers: IO[str]) -> None:
        self._commands = commands
        self._answers = answers

    def forget(self) -> None:
        """Clear the hash table, so that what follows does not depend on what came before."""
        print("ucinewgame", file=self._commands, flush=True)

    def lines(self, board: chess.Board, *, count: int, depth: int) -> list[Line]:
        """The `count` best lines, best first. The side to move must have a move."""
        print(
            f"setoption name Use NNUE value {str(depth >= CAREFUL_DEPTH).lower()}",
            f"setoption name MultiPV value {count}",
            f"position fen {board.fen()}",
            f"go depth {depth}",
            sep="\n",
            file=self._commands,
            flush=True,
        )
        found: dict[str, Line] = {}
        for answer in self._answers:
            if answer.startswith("bestmove"):
                return list(found.values())
            if answer.startswith(f"info depth {depth} seldepth"):
                words = answer.split()
                found[words[words.index("multipv") + 1]] = _line(words)
        raise SystemExit("Stockfish stopped in the middle of a search.")


def _line(words: list[str]) -> Line:
    at = words.index("score")
    score = int(words[at + 2])
    if words[at + 1] == "mate":
        score = (MATE if score > 0 else -MATE) - score
    return Line(score, words[words.index("pv") + 1 :])


@contextmanager
def stockfish() -> Iterator[Stockfish]:
    """One engine on one thread. It quits when its input is closed."""
    program = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    if not program:
        raise SystemExit("Stockfish was not found. On Debian: apt install stockfish")
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        yield Stockfish(process.stdin, process.stdout)
