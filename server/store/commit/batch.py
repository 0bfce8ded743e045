"""A batch: all that happened between two commits."""

from asyncio import Future
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from server.store.db.database import Operation, Tx
from server.store.rooms import journal, tail


@dataclass(slots=True)
class Write:
    """One operation of a batch. If it fails, `room` is parked."""

    operation: Operation[[], Any]
    room: str | None = None
    then: Callable[[Any], None] | None = None
    awaited: Future[Any] | None = None
    result: Any = None


class WriteFailed(Exception):
    """One operation is at fault, not the database."""

    def __init__(self, write: Write) -> None:
        self.write = write


@dataclass(slots=True)
class Batch:
    """Moves, changed rooms and other operations, stored in one transaction."""

    moves: list[tail.JournalMove] = field(default_factory=list)
    changed: dict[str, Callable[[], journal.RoomRow]] = field(default_factory=dict)
    writes: list[Write] = field(default_factory=list)
    callbacks: list[Callable[[], object]] = field(default_factory=list)
    folds: bool = False
    first_move_at: float = 0
    sealed_at: int = 0
    heartbeats: int = 0  # Since it was sealed, or since one of its operations last got done.

    async def store(self, tx: Tx, node: str, is_outage: Callable[[Exception], bool]) -> None:
        await tail.append(tx, node, self.moves, self.sealed_at)
        if self.folds:
            await tail.fold(tx, node)
        for write in self.writes:
            try:
                write.result = await write.operation(tx)
            except Exception as error:
                if is_outage(error):
                    raise
                raise WriteFailed(write) from error
            self.heartbeats = 0  # A long batch on a distant database is no outage.

    def drop(self, room: str) -> None:
        """Leave the room's row as it was last stored. Its moves stay: each was a legal one."""
        self.writes = [write for write in self.writes if write.room != room]
        self.changed.pop(room, None)
