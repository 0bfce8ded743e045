"""The rooms that this node runs: opening them, taking them over, and letting them go."""

import asyncio
import logging
import secrets
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from server import codes, metrics
from server.clock import Clock
from server.protocol.inbound import Refusal
from server.rooms.rules.race import Race
from server.rooms.rules.state import Draw, Room, load
from server.rooms.runtime import frames
from server.rooms.runtime.connections import Peers
from server.rooms.runtime.runner import NOT_STORING, RoomRunner
from server.store import journal, nodes
from server.store.commit.writer import Writer
from server.store.db.database import Database
from server.store.players import Player
from server.workers.pool import Workers
from server.workers.queue import Busy, WorkQueue
from shared.bots import Strength
from shared.games import Registry
from shared.run import TimedMove

log = logging.getLogger(__name__)

MAX_ROOMS = 20_000
ADOPTED_AT_ONCE = 50


def draw() -> str:
    return secrets.token_hex(16)


class RoomRegistry:
    def __init__(
        self,
        db: Database,
        writer: Writer,
        clock: Clock,
        games: Registry,
        workers: Workers,
        draw: Draw = draw,
    ) -> None:
        self.rooms: dict[str, RoomRunner] = {}
        self.db = db
        self.writer = writer
        self.clock = clock
        self.games = games
        self.draw = draw
        self.closing = False
        self.peers: Peers | None = None  # Only in a cluster.
        self._workers = workers
        self._tasks: set[asyncio.Task[None]] = set()
        self._adopting = asyncio.Lock()
        # One at a time: each thread that runs Python takes the interpreter from the event loop.
        self._dealing = WorkQueue(1, MAX_ROOMS)
        writer.owner = self

    async def open(self, room: Room, attempt: journal.Attempt | None = None) -> bool:
        """Store a new room and run it. False if its code, match or daily attempt is taken."""
        node = self.writer.node
        if len(self.rooms) >= MAX_ROOMS or not self._still_mine(node):
            raise Refusal("unavailable", "This server can open no more rooms now. Try again soon.")
        room.code = codes.new_code()
        live, founded_at = RoomRunner(room, self), room.active_at
        if not await self.writer.do(journal.open_room, live.clerk.row(), node, attempt, founded_at):
            return False
        log.info("room_opened room=%s kind=%s game=%s", room.id, room.kind, room.game)
        if self._still_mine(node):
            self._run(live, founded_at)  # Storing it may have taken a whole outage.
        return True

    async def adopt(self) -> None:
        """Take over every room that no node runs. After a restart, that is recovery."""
        async with self._adopting:
            restored: list[tuple[Room, journal.Orphan]] = []
            node = self.writer.node
            try:
                while self._still_mine(node) and await self.db.read(journal.has_orphans):
                    orphans, moves = await self.writer.do(journal.adopt, node, ADOPTED_AT_ONCE)
                    whole = await asyncio.to_thread(self._restore, orphans, moves)
                    for orphan in orphans:
                        if orphan.id in whole:
                            restored.append((whole[orphan.id], orphan))
                        else:
                            self.park(orphan.id)
            finally:
                # Only now do their clocks go on, so a long recovery costs nobody time either.
                for room, orphan in restored if self._still_mine(node) else ():
                    self._resume(room, orphan)
            if restored:
                log.info("rooms_adopted count=%d", len(restored))

    def _restore(self, orphans: list[journal.Orphan], moves: journal.Moves) -> dict[str, Room]:
        rooms = {}
        for orphan in orphans:
            try:
                room = load(orphan.state, orphan.code, self.games, self.draw)
                room.restore(moves)
                rooms[orphan.id] = room
            except Exception as error:
                log.error("room_not_restored room=%s cause=%r", orphan.id, type(error).__name__)
        return rooms

    def _resume(self, room: Room, orphan: journal.Orphan) -> None:
        for member in room.people():
            member.away_since = member.away_since or orphan.paused_at
        live = RoomRunner(room, self)
        self._run(live, orphan.paused_at)
        room.adopted_at = self.clock.now()
        live.keep_only(orphan.seated)  # Someone may have sat down elsewhere while no node ran it.

    def _run(self, live: RoomRunner, paused_at: int) -> None:
        self.rooms[live.room.id] = live
        metrics.ROOMS.inc()
        live.open(paused_at, self._room_time())

    def _room_time(self) -> int:
        """During an outage it stands still; `storage_back` moves it on from there."""
        return self.writer.lost_at or self.clock.now()

    def _still_mine(self, node: str) -> bool:
        return bool(node) and node == self.writer.node and not self.closing

    def vacate(self, room: str, player: str, guest: str, at: int) -> None:
        if live := self.rooms.get(room):
            live.vacate(player, guest, at)
        elif self.peers:
            self.peers.vacate(room, player, guest, at)

    def compare_seats(self) -> None:
        """Make up for any `vacate` that was lost on its way here."""
        rooms = list(self.rooms.values())

        def compare(seated: dict[str, set[str]]) -> None:
            for live in rooms:
                live.keep_only(seated.get(live.room.id, set()))

        # In a batch, so that each seat here is either in the answer or still being claimed.
        self.writer.add(None, partial(journal.seats_on, node=self.writer.node), compare)

    def revise(self, players: Mapping[str, Player]) -> None:
        for live in list(self.rooms.values()):
            for player in live.room.known_among(players.keys()):
                live.revise(players[player])

    def let_go(self) -> None:
        """Stop running every room. Their rows stay as they are, for whoever runs them next."""
        for live in list(self.rooms.values()):
            live.end("moved")

    async def close(self) -> None:
        """Store and answer all that was accepted, then hand the rooms to the next node."""
        self.closing = True
        for task in self._tasks:
            task.cancel()
        for live in self.rooms.values():
            live.freeze()
        try:
            await self.writer.retire()
        finally:
            self.let_go()

    # For live rooms.

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def prepare(self, race: Race) -> None:
        # A deal that fails here fails again for its first board, and that parks its room.
        with suppress(Exception):
            await self._dealing.take(partial(asyncio.to_thread, race.deal.start))

    async def think(self, race: Race, strength: Strength, bot: str) -> list[TimedMove]:
        """A bot's whole run. One that cannot think sits the race out."""
        try:
            return await self._workers.bot_moves(race.deal, strength, bot, race.seconds)
        except Busy as busy:
            log.warning("bot_resigned race=%s cause=%r", race.id, str(busy))
        except Exception:
            log.exception("bot_failed race=%s", race.id)
        return []

    def forget(self, room: str) -> None:
        if self.rooms.pop(room, None):
            metrics.ROOMS.dec()

    def park(self, room: str) -> None:
        """Put a faulty room aside with all that it has stored, so that the others go on."""
        live = self.rooms.get(room)
        # What is not stored yet may be half done, so it is neither stored nor told.
        self.writer.recall(room, [e.guest for e in live.audience.everyone.values()] if live else [])
        if live:
            live.end("left", "This room has failed. Your moves are kept; open a new room to play.")
        now = self._room_time()
        self.writer.add(None, partial(nodes.park, room=room, node=self.writer.node, now=now))

    # For the writer.

    def storage_lost(self) -> None:
        notice = frames.error(NOT_STORING)
        for live in self.rooms.values():
            for listener in live.audience.everyone.values():
                listener.guest.deliver([notice])

    def storage_back(self, lost_at: int) -> None:
        for live in list(self.rooms.values()):
            live.resume(lost_at, self.clock.now())

    def lease_lost(self) -> None:
        self.let_go()
