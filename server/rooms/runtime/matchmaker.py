"""Finds or opens the room that a request asks for, and joins the client to it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import date

from server import codes
from server.accounts.player import Player
from server.clock import Clock, day_of, local_day
from server.protocol.errors import Refusal
from server.protocol.inbound import Challenge, Create, Daily, Join, Quick, RoomRequest
from server.protocol.links import JoinOptions
from server.rooms.rules import naming
from server.rooms.rules.game_choice import find_game, require_ranked
from server.rooms.rules.modes import challenge, daily, past_daily, private, quick
from server.rooms.rules.state import Room, RoomFactory
from server.rooms.runtime import seats
from server.rooms.runtime.connections import Client, RoomLink
from server.rooms.runtime.locator import RoomLocator, no_such_room
from server.rooms.runtime.preparation import Preparer
from server.rooms.runtime.registry import RoomRegistry
from server.store.commit.writer import Writer
from server.store.db.database import Database
from server.store.races import dailies, records
from server.store.rankings import ratings
from server.store.rankings.leaderboards import GameVersion
from server.store.rooms import journal
from server.text import words
from shared.game import AnyGame
from shared.registry import UnknownGame

# Asked before a player joins a room by its code, with the player, the room and `watch`. What owns
# the room may refuse them, or return another `watch`.
Admit = Callable[[str, str, bool | None], Awaitable[bool | None]]
NewDaily = Callable[[RoomFactory, AnyGame, date, str, Player, int], Room]


@dataclass
class Matchmaker:
    """Answers `create`, `join`, `quick`, `daily` and `challenge`."""

    db: Database
    writer: Writer
    clock: Clock
    factory: RoomFactory
    registry: RoomRegistry
    locator: RoomLocator
    preparer: Preparer
    admit: Admit
    secret: str = field(repr=False)  # The dailies' seeds come from it.
    _quick_queues: defaultdict[str, asyncio.Lock] = field(
        init=False, default_factory=lambda: defaultdict(asyncio.Lock)
    )

    async def join_room(self, client: Client, request: RoomRequest, at: int) -> RoomLink:
        player, options = client.player, JoinOptions(at, request_id=request.id)
        match request:
            case Create():
                return await self.create(client, request, {}, at)
            case Join():
                room, options = await self._by_code(player, request, options)
            case Quick():
                return await self._join_quick(client, request, options)
            case Daily():
                room, options = await self._daily(player, request), options._replace(watch=False)
            case Challenge():
                room = await self._challenge(player, request)
        return await self.locator.join(room, client, options)

    async def create(
        self, client: Client, request: Create, names: Mapping[str, str], at: int
    ) -> RoomLink:
        """The room shows the players in `names` under those."""
        room = private.new_room(self.factory, request, client.player, at)
        naming.preset(room, names)
        options = JoinOptions(at, request_id=request.id)
        return await self.locator.join(await self._open(room), client, options)

    async def _open(self, room: Room) -> str:
        while not await self.registry.open(room):
            pass  # Its code was taken; each try draws another.
        return room.id

    async def _by_code(
        self, player: Player, request: Join, options: JoinOptions
    ) -> tuple[str, JoinOptions]:
        code = codes.as_typed(request.room)
        room = await self.db.read(seats.room_with_code, code, player.id)
        if room is None:
            raise no_such_room()
        if request.since is not None:
            elsewhere_at = await self.db.read(seats.seated_elsewhere_at, player.id, room)
            options = options._replace(yields=True, elsewhere_at=elsewhere_at)
        watch = await self.admit(player.id, room, request.watch)
        return room, options._replace(watch=watch, code=code)

    async def _join_quick(self, client: Client, request: Quick, options: JoinOptions) -> RoomLink:
        game = require_ranked(find_game(self.factory.games, request.game), "play_only.quick")
        quick.check_not_banned(client.player)
        programs = client.player.program
        queue = quick.queue_of(game.id, programs=programs)
        version = GameVersion(game.id, game.version)
        rating = await self.db.read(ratings.rating_of, version, client.player.id)
        options = options._replace(watch=False, only_gathering=True, rating=rating)
        # In a queue, so that a crowd fills one room after another and does not fight over each.
        async with self._quick_queues[queue]:
            while True:
                room = await self.db.read(journal.gathering_room, queue)
                if room is None:
                    new = quick.new_room(self.factory, game, self.clock.now(), programs=programs)
                    await self.registry.open(new)
                    continue
                try:
                    return await self.locator.join(room, client, options)
                except Refusal as refusal:
                    if refusal.code not in ("room_full", "no_such_room"):
                        raise
                await self.writer.flush()

    async def _daily(self, player: Player, request: Daily) -> str:
        newest = require_ranked(find_game(self.factory.games, request.game), "play_only.daily")
        await self.writer.flush()  # The attempt may have ended a moment ago.
        while True:
            wall = self.clock.wall()
            today = day_of(wall)
            day = request.date or today
            find = dailies.attempt_of if request.date else dailies.attempt_to_resume
            begun = await self.db.read(find, player.id, newest.id, day)
            if begun and not begun.done:
                return begun.room
            if day > today:
                raise Refusal("not_allowed", words("daily.not_yet"))
            if day < today:
                if not await self.db.read(records.daily_is_closed, newest.id, day, wall):
                    raise Refusal("not_allowed", words("daily.closing"))
                return await self._open(await self._dealt(past_daily.new_room, newest, day, player))
            if begun:
                raise daily.already_played(request.utc_offset)
            room = await self._dealt(daily.new_room, newest, day, player)
            game, offset = room.current_game(), request.utc_offset or 0
            attempt = journal.Attempt(
                player.id, str(day), game.id, game.version, str(local_day(wall, offset)), offset
            )
            if await self.registry.open(room, attempt):
                return room.id

    async def _dealt(self, new_room: NewDaily, newest: AnyGame, day: date, player: Player) -> Room:
        """A room with that day's deal, in the version that the day is played on."""
        current = GameVersion(newest.id, newest.version)
        try:
            played = await self.db.read(dailies.version_played, current, day)
            game = self.factory.games.find(*played)
        except UnknownGame as removed:
            raise Refusal("unavailable", removed.text) from None
        seed = daily.seed_of(self.secret, game.id, day)
        room = new_room(self.factory, game, day, seed, player, self.clock.now())
        if room.race:
            await self.preparer.deal(room.race)
        return room

    async def _challenge(self, player: Player, request: Challenge) -> str:
        games, now = self.factory.games, self.clock.wall()
        try:
            record = await self.db.read(records.record, games, request.race, now, request.player)
            unlisted = await self.db.read(records.is_unlisted, request.race)
            room = challenge.new_room(
                self.factory, record, request.n, player, self.clock.now(), unlisted=unlisted
            )
        except (records.NoRecord, UnknownGame) as missing:
            raise Refusal("no_such_room", missing.text) from None
        except records.StillSecret as secret:
            raise Refusal("not_allowed", secret.text) from None
        return await self._open(room)
