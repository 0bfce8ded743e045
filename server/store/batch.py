"""A batch: all that happened between two commits, and the answers that wait for it."""

from asyncio import Future
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from server.store import journal
from server.store.database import Job, Tx


class Reader(Protocol):
    def deliver(self, frames: list[bytes]) -> None:
        """Send these at once."""


@dataclass(slots=True)
class Write:
    job: Job[[], Any]
    room: str | None = None
    then: Callable[[Any], None] | None = None
    awaited: Future[Any] | None = None
    result: Any = None


class WriteFailed(Exception):
    """One job is at fault, not the database. With no `write`, it is one of the moves."""

    def __init__(self, write: Write | None) -> None:
        self.write = write


@dataclass(slots=True)
class Batch:
    moves: list[journal.JournalRow] = field(default_factory=list)
    changed: dict[str, Callable[[], journal.RoomRow]] = field(default_factory=dict)
    writes: list[Write] = field(default_factory=list)
    mail: dict[Reader, list[bytes]] = field(default_factory=dict)
    first_move_at: float = 0
    sealed_at: int = 0
    heartbeats: int = 0  # Since it was sealed.

    async def store(self, tx: Tx, is_outage: Callable[[Exception], bool]) -> None:
        write = None
        try:
            await journal.append(tx, self.moves)
            for write in self.writes:
                write.result = await write.job(tx)
        except Exception as error:
            if is_outage(error):
                raise
            raise WriteFailed(write) from error

    def drop(self, room: str) -> None:
        """Leave the room's row as it was last stored. Its moves stay: each was a legal one."""
        self.writes = [write for write in self.writes if write.room != room]
        self.changed.pop(room, None)

    def part_moves(self, room_of: Callable[[str], str | None]) -> None:
        """Make each race's moves a job of its room, so that the next try shows whose they are."""
        races = defaultdict(list)
        for move in self.moves:
            races[move[0]].append(move)
        self.moves = []
        self.writes[:0] = [
            Write(partial(journal.append, moves=moves), room_of(race))
            for race, moves in races.items()
        ]
