"""The front desk: it finds or opens the room that a connection asks for, and shows it in."""

import asyncio
import hmac
from collections import defaultdict
from contextlib import suppress
from time import monotonic

from server import codes
from server.clock import day_of
from server.protocol.inbound import Challenge, Create, Daily, Join, Quick, Refusal, RoomRequest
from server.rooms.rules import membership
from server.rooms.rules.founding import Founder
from server.rooms.rules.host_commands import game_named
from server.rooms.rules.state import Room
from server.rooms.runtime.connections import Entry, Guest, RoomLink, RoomMoved
from server.rooms.runtime.locator import RoomLocator
from server.rooms.runtime.registry import RoomRegistry
from server.store import journal, profiles, records
from server.store.nodes import PARKED
from shared.games import UnknownGame

SEARCH_S = 8  # Long enough for a dead node's lease to run out.
LOOK_AGAIN_S = 0.1


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "No room has that code. Check it, or ask for a new invite.")


class Matchmaker:
    def __init__(self, hall: RoomRegistry, secret: str) -> None:
        self._hall = hall
        self._db = hall.db
        self._clock = hall.clock
        self._secret = secret
        self._first_look, self._next_look = RoomLocator(hall, 0), RoomLocator(hall, LOOK_AGAIN_S)
        self._founder = Founder(hall.games, hall.draw)
        self._quick_queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def join_room(self, guest: Guest, door: RoomRequest, at: int) -> RoomLink:
        match door:
            case Create():
                game_named(self._hall.games, door.game)
                room = await self._open(self._founder.private(door, guest.player, at))
                return await self.enter(room, guest, Entry(at))
            case Join():
                return await self._join(guest, door, at)
            case Quick():
                return await self._quick(guest, door, at)
            case Daily():
                return await self.enter(await self._daily(guest, door), guest, Entry(at, False))
            case Challenge():
                return await self.enter(await self._challenge(guest, door), guest, Entry(at))

    async def enter(self, room: str, guest: Guest, entry: Entry) -> RoomLink:
        """Into a room, whichever node runs it; or none, for the moment."""
        hall, finder, deadline = self._hall, self._first_look, monotonic() + SEARCH_S
        with suppress(RoomMoved):
            if live := hall.rooms.get(room):
                return live.enter(guest, entry)
        while monotonic() < deadline:
            node, finder = await finder.node_of(room), self._next_look
            if node is None or node == PARKED:
                raise no_such_room()
            with suppress(RoomMoved):
                if live := hall.rooms.get(room):
                    return live.enter(guest, entry)
                if hall.peers and node not in ("", hall.writer.node):
                    return await hall.peers.enter(node, room, guest, entry)
        raise Refusal("unavailable", "That room cannot be reached just now. Try again.")

    async def _open(self, room: Room) -> str:
        while not await self._hall.open(room):
            pass  # Its code was taken; each try draws another.
        return room.id

    async def _join(self, guest: Guest, door: Join, at: int) -> RoomLink:
        room = await self._db.read(journal.room_with_code, codes.as_typed(door.room))
        if room is None:
            raise no_such_room()
        entry = Entry(at, door.watch)
        if door.since is not None:
            elsewhere_at = await self._db.read(journal.seated_elsewhere_at, guest.player.id, room)
            entry = Entry(at, door.watch, yields=True, elsewhere_at=elsewhere_at)
        return await self.enter(room, guest, entry)

    async def _quick(self, guest: Guest, door: Quick, at: int) -> RoomLink:
        game = game_named(self._hall.games, door.game, ranked_for="quick match")
        membership.check_may_race_in_public(guest.player)
        # In a queue, so that a crowd fills one room after another and does not fight over each.
        async with self._quick_queues[game.id]:
            while True:
                room = await self._db.read(journal.gathering_room, game.id)
                if room is None:
                    await self._hall.open(self._founder.quick(game, self._clock.now()))
                    continue
                try:
                    return await self.enter(room, guest, Entry(at, False, quick=True))
                except Refusal as refusal:
                    if refusal.code not in ("room_full", "no_such_room"):
                        raise
                await self._hall.writer.flush()

    async def _daily(self, guest: Guest, door: Daily) -> str:
        game, player = game_named(self._hall.games, door.game, ranked_for="daily"), guest.player
        await self._hall.writer.flush()  # The attempt may have ended a moment ago.
        while True:
            day = day_of(self._clock.now())
            run = await self._db.read(profiles.run_to_resume, player.id, game.id, day)
            if run and run.done:
                raise Refusal(
                    "already_played", "You have played today's daily. Come back tomorrow."
                )
            if run:
                return run.room
            seed = hmac.new(
                self._secret.encode(), f"{game.id}/{day}".encode(), "sha256"
            ).hexdigest()
            room = self._founder.daily(game, day, seed[:32], player, self._clock.now())
            if room.race:
                await self._hall.prepare(room.race)
            if await self._hall.open(room, journal.Attempt(player.id, str(day), game.id)):
                return room.id

    async def _challenge(self, guest: Guest, door: Challenge) -> str:
        try:
            record = await self._db.read(records.record, door.race, self._clock.now(), door.player)
            room = self._founder.challenge(record, door.n, guest.player, self._clock.now())
        except (records.NoRecord, UnknownGame) as missing:
            raise Refusal("no_such_room", str(missing)) from None
        except records.StillSecret as secret:
            raise Refusal("not_allowed", str(secret)) from None
        return await self._open(room)
