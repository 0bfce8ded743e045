"""Tells the members who are connected that a room has opened in their club."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from server.clock import MINUTE, Clock
from server.commands import Caller
from server.protocol.encoding import encode
from server.store.db.database import Database, StorageError
from server.store.groups import club_rooms, clubs
from server.store.groups.club_rooms import OpenRoom
from server.supervisor import Alive

EVERY_S = 1.0
NEWS_FOR = MINUTE  # Far longer than a commit takes, or than the clocks of two nodes differ.


class RoomAnnouncer:
    """Every node has one, which looks in the store, so a room may be opened on any node."""

    def __init__(self, db: Database, clock: Clock, connected: Collection[Caller]) -> None:
        self._db = db
        self._clock = clock
        self._connected = connected
        self._announced: set[str] = set()

    async def run(self, alive: Alive) -> None:
        while True:
            alive()
            await asyncio.sleep(EVERY_S)
            if self._connected:
                with suppress(StorageError):
                    await self._look()

    async def _look(self) -> None:
        recent = await self._db.read_statement(
            club_rooms.opened_since, self._clock.wall() - NEWS_FOR
        )
        # Only each club's newest, so that a member who opens many cannot flood the others.
        news = {room.club: room for room in reversed(recent) if room.id not in self._announced}
        self._announced = {room.id for room in recent}
        if not news:
            return
        by_player: dict[str, list[Caller]] = {}
        for client in self._connected:
            by_player.setdefault(client.player.id, []).append(client)
        for room in news.values():
            frame = _announcement(room)
            for member in await self._db.read(clubs.members, room.club):
                for client in by_player.get(member.player, ()):
                    client.answer(frame)


def _announcement(room: OpenRoom) -> bytes:
    return encode(
        {"type": "club_room", "club": room.club, "name": room.club_name, "room": room.code}
    )
