"""Opening rooms on this node, and handing them all on when it stops."""

import logging
import secrets

from server import codes
from server.protocol.errors import Refusal
from server.rooms.rules.state import Room
from server.rooms.runtime.local import LocalRooms
from server.rooms.runtime.runner import RoomRunner, RunnerServices
from server.store.rooms import journal
from server.text import words

log = logging.getLogger(__name__)

MAX_ROOMS = 20_000


def draw() -> str:
    """Where ids and seeds come from."""
    return secrets.token_hex(16)


class RoomRegistry:
    """Gives rooms a runner on this node, for as long as the node holds its lease."""

    def __init__(self, rooms: LocalRooms, services: RunnerServices) -> None:
        self.rooms = rooms.by_id
        self._local = rooms
        self._services = services
        self._writer = services.writer
        self._closing = False

    async def open(self, room: Room, attempt: journal.Attempt | None = None) -> bool:
        """Store a new room and run it. It needs no connection.

        False if its code, its game's quick match or the daily's attempt is taken.
        """
        node = self._writer.node
        if len(self.rooms) >= MAX_ROOMS or not self.holds_lease(node):
            raise Refusal("unavailable", words("room.none_free"))
        room.code = codes.new_room_code(room.rude)
        runner, made_at = RoomRunner(room, self._services), room.active_at
        row = runner.handler.row()
        if not await self._writer.do(journal.open_room, row, node, attempt, made_at):
            return False
        log.info("room_opened room=%s kind=%s game=%s", room.id, room.kind, room.game)
        if self.holds_lease(node):
            self._start(runner, made_at)  # Storing it may have taken a whole outage.
        return True

    def resume(self, room: Room, paused_at: int) -> RoomRunner:
        """Run a stored room that this node has taken over."""
        runner = RoomRunner(room, self._services)
        self._start(runner, paused_at)
        return runner

    def holds_lease(self, node: str) -> bool:
        return bool(node) and node == self._writer.node and not self._closing

    async def close(self) -> None:
        """Store and answer all that was accepted, then leave the rooms to the next node."""
        self._closing = True
        for runner in self._local.all():
            runner.freeze()
        try:
            await self._writer.retire()
        finally:
            self._local.end_all("stopping")

    def _start(self, runner: RoomRunner, paused_at: int) -> None:
        self._local.add(runner)
        runner.open(paused_at, self._writer.race_time())
