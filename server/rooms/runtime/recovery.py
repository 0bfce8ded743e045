"""Taking over rooms that no node runs. A restart and a failover are both this."""

import asyncio
import logging

from server.clock import Clock
from server.rooms.rules import stored
from server.rooms.rules.state import Room, RoomFactory
from server.rooms.runtime.registry import RoomRegistry
from server.store.commit.writer import Writer
from server.store.db.database import Database
from server.store.rooms import journal
from shared.registry import UnknownGame
from shared.text import Text

log = logging.getLogger(__name__)

ADOPTED_AT_ONCE = 50


class Recovery:
    """Claims orphaned rooms, plays their journals again, and runs them from where they stopped."""

    def __init__(
        self,
        db: Database,
        writer: Writer,
        clock: Clock,
        factory: RoomFactory,
        registry: RoomRegistry,
    ) -> None:
        self._db = db
        self._writer = writer
        self._clock = clock
        self._factory = factory
        self._registry = registry
        self._adopting = asyncio.Lock()

    async def adopt(self) -> None:
        async with self._adopting:
            restored: list[tuple[Room, journal.Orphan]] = []
            node, holds_lease = self._writer.node, self._registry.holds_lease
            try:
                while holds_lease(node) and await self._db.read_statement(journal.has_orphans):
                    orphans, moves = await self._writer.do(journal.adopt, node, ADOPTED_AT_ONCE)
                    rooms = await asyncio.to_thread(self._restore, orphans, moves)
                    for orphan in orphans:
                        if orphan.id in rooms:
                            restored.append((rooms[orphan.id], orphan))
                        else:
                            self._writer.park(orphan.id)
            finally:
                # Only now do their clocks go on, so a long recovery costs nobody time either.
                for room, orphan in restored if holds_lease(node) else ():
                    self._resume(room, orphan)
            if restored:
                log.info("rooms_adopted count=%d", len(restored))

    async def what_it_needs(self, parked: str) -> Text | None:
        """The game that a parked room is waiting for, if that is why it is parked."""
        row = await self._db.read(journal.room_with_id, parked)
        try:
            if row:
                stored.check_games(stored.load(row.state, row.code), self._factory.games)
        except Exception as error:  # The row itself may be what is wrong with the room.
            return error.text if isinstance(error, UnknownGame) else None
        return None

    def _restore(self, orphans: list[journal.Orphan], moves: stored.Moves) -> dict[str, Room]:
        rooms = {}
        for orphan in orphans:
            try:
                room = stored.load(orphan.state, orphan.code)
                stored.restore(room, moves, self._factory)
                rooms[orphan.id] = room
            except UnknownGame as missing:
                log.error("room_not_restored room=%s cause=%r", orphan.id, str(missing))
            except Exception as error:
                log.error("room_not_restored room=%s cause=%r", orphan.id, type(error).__name__)
        return rooms

    def _resume(self, room: Room, orphan: journal.Orphan) -> None:
        for member in room.people():
            member.away_since = member.away_since or orphan.paused_at
        runner = self._registry.resume(room, orphan.paused_at)
        room.adopted_at = self._clock.now()
        runner.keep_only(orphan.seated)  # Someone may have sat down elsewhere while no node ran it.
