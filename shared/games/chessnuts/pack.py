"""Puzzles, and the file that holds a pack of them.

A pack is text: a heading with the format and a hash of the rest, then a puzzle a line, easiest
first. Lines are checked when a pack is made, so the hash is all that loading has to check.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from shared.games.chessnuts.notation import BadPuzzle, FirstMove, Line

MAGIC = "sameboard-pack"
FORMATS = ("1", "2")
NO_MOVE = "0000"  # In place of the opponent's move, when the solver moves first. Needs format 2.
MAX_RATING = 9999
MAX_PLIES = 40


class WrongSide(BadPuzzle):
    """A puzzle's moves would make sense if the other side were the solver."""


class BadPack(ValueError):
    """A file is not a whole pack. The message completes the sentence "The file ..."."""


class Puzzle(NamedTuple):
    """One tactic: its difficulty, its position and its solution."""

    rating: int
    fen: str  # Before the opponent's move.
    moves: tuple[str, ...]  # The opponent's move, then the player's and the opponent's in turn.

    @classmethod
    def of(cls, rating: int, line: Line, first_move: FirstMove) -> "Puzzle":
        """Raises `BadPuzzle`, or `WrongSide` if the solver would not make the last move."""
        moves = (NO_MOVE, *line.moves) if first_move == "solver" else line.moves
        if len(moves) % 2:
            if first_move == "opponent":
                raise WrongSide(
                    "with the opponent to move first, a puzzle needs an even number of moves, "
                    f"and this has {len(moves)}"
                )
            if line.ends_in_mate:
                raise WrongSide("the side that moves first is mated")
            moves = moves[:-1]  # Books print a last reply, which leaves nothing to solve.
        if not 2 <= len(moves) <= MAX_PLIES:
            raise BadPuzzle(
                f"a solution needs from 1 to {MAX_PLIES // 2} moves of the solver, "
                f"and this has {len(moves) // 2}"
            )
        return cls(rating, line.fen, moves)

    @property
    def set_up(self) -> tuple[str, ...]:
        """The move that leads to what the solver sees, if there is one."""
        return () if self.moves[0] == NO_MOVE else self.moves[:1]

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        rating, fen, moves = line.split(",")
        return cls(int(rating), fen, tuple(moves.split()))

    def line(self) -> str:
        """The rating is padded so that lines sort by it."""
        return f"{self.rating:04},{self.fen},{' '.join(self.moves)}"


@dataclass(frozen=True)
class Pack:
    """Puzzles as unparsed lines, easiest first: a deal reads only the few that it needs."""

    hash: str
    lines: tuple[str, ...] = field(repr=False, compare=False)

    @classmethod
    def of(cls, lines: Iterable[str]) -> "Pack":
        """Equal puzzles make equal packs, whatever their order and however often they come."""
        ordered = tuple(sorted(set(lines)))
        return cls(sha256("\n".join(ordered).encode()).hexdigest()[:16], ordered)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Pack":
        """Raises `BadPack`. An editor or Git may have changed the line ends; that is no damage."""
        heading, *lines = data.decode("utf-8-sig", "replace").strip().splitlines() or [""]
        magic, format_, promised, *_ = [*heading.split(), "", "", ""]
        if magic != MAGIC:
            raise BadPack("is not a puzzle pack. Make one with: sameboard pack SOURCE OUT")
        if format_ not in FORMATS:
            raise BadPack(
                f"is a pack of format {format_[:12]!r}, which this Sameboard does not read. "
                "Make it again with: sameboard pack SOURCE OUT"
            )
        pack = cls.of(filter(None, map(str.strip, lines)))
        if pack.hash != promised or not pack.lines:
            raise BadPack(
                "was cut short or edited after it was made. "
                "Make it again with: sameboard pack SOURCE OUT"
            )
        return pack

    def to_bytes(self) -> bytes:
        """In the oldest format that holds it, so that a source always gives the same bytes."""
        format_ = "2" if any(f",{NO_MOVE} " in line for line in self.lines) else "1"
        return "\n".join([f"{MAGIC} {format_} {self.hash}", *self.lines, ""]).encode()


@cache
def built_in(version: str) -> Pack:
    """The project's own pack for a version of the race. A new pack is a new version."""
    return Pack.from_bytes(files(__package__).joinpath(f"tactics-{version}.pack").read_bytes())
