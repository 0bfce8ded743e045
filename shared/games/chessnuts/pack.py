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

import chess

MAGIC = "sameboard-pack"
FORMAT = "1"
MAX_RATING = 9999
MAX_PLIES = 40


class BadPuzzle(ValueError):
    """A puzzle cannot be played. The message says why."""


class BadPack(ValueError):
    """A file is not a whole pack. The message completes the sentence "The file ..."."""


class Puzzle(NamedTuple):
    """One tactic: its difficulty, its position and its solution."""

    rating: int
    fen: str  # Before the opponent's move.
    moves: tuple[str, ...]  # The opponent's move, then the player's and the opponent's in turn.

    @classmethod
    def checked(cls, rating: int, fen: str, moves: list[str]) -> "Puzzle":
        """The puzzle in its one spelling, once it has been played through. Raises `BadPuzzle`."""
        board = _position(fen)
        start = board.fen()
        if len(moves) % 2 or not 2 <= len(moves) <= MAX_PLIES:
            raise BadPuzzle(
                f"a puzzle needs an even number of moves, from 2 to {MAX_PLIES} (the opponent's "
                f"first, the player's last), and this has {len(moves)}"
            )
        for number, text in enumerate(moves, 1):
            try:
                move = board.parse_uci(text.lower())
            except ValueError:
                move = chess.Move.null()
            if not move:
                raise BadPuzzle(f"move {number}, {text[:12]!r}, is not a legal move in UCI form")
            board.push(move)
        return cls(rating, start, tuple(move.uci() for move in board.move_stack))

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        rating, fen, moves = line.split(",")
        return cls(int(rating), fen, tuple(moves.split()))

    def line(self) -> str:
        """The rating is padded so that lines sort by it."""
        return f"{self.rating:04},{self.fen},{' '.join(self.moves)}"


def _position(fen: str) -> chess.Board:
    if len(fen.split()) < 4:
        raise BadPuzzle(f"the FEN {fen[:20]!r} lacks the side to move, castling or en passant")
    try:
        board = chess.Board(fen)
    except ValueError as error:
        raise BadPuzzle(f"the FEN cannot be read: {str(error)[:160]}") from None
    if status := board.status():
        faults = ", ".join(str(fault.name).lower().replace("_", " ") for fault in status)
        raise BadPuzzle(f"the FEN is not a possible position: {faults}")
    return board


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
        if format_ != FORMAT:
            raise BadPack(
                f"is a pack of format {format_[:12]!r}, and this Sameboard reads format {FORMAT}. "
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
        return "\n".join([f"{MAGIC} {FORMAT} {self.hash}", *self.lines, ""]).encode()


@cache
def built_in(version: str) -> Pack:
    """The project's own pack for a version of the race. A new pack is a new version."""
    return Pack.from_bytes(files(__package__).joinpath(f"tactics-{version}.pack").read_bytes())
