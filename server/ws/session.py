"""One client's connection: parses its messages and handles them in order.

A command for its room is handled at once, with no task. Whatever has to wait for the store runs in
a task, and the messages behind it wait in a backlog.
"""

import asyncio
import logging
import secrets
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

from websockets import CloseCode

from server import codes
from server.accounts.identity import Identity
from server.accounts.player import Player
from server.accounts.service import Accounts
from server.clock import NEVER, Clock
from server.commands import Commands
from server.limits import rates
from server.limits.guesses import Guesses
from server.limits.turns import Steps
from server.protocol import encoding, inbound
from server.protocol.encoding import encode
from server.protocol.errors import Refusal
from server.protocol.inbound import Move, Ordered, Ping
from server.protocol.links import DetachReason, JoinOptions
from server.protocol.message import PackageCommand
from server.rooms.runtime.connections import Answer, RoomLink
from server.rooms.runtime.locator import RoomLocator
from server.rooms.runtime.matchmaker import Matchmaker
from server.store.commit.writer import Writer
from server.store.db.database import StorageError
from server.text import words
from server.ws.connection import Connection

log = logging.getLogger(__name__)

NOBODY = Player("", "")
MAX_BACKLOG = 2 * rates.MESSAGES.burst
REJOIN_AFTER_S = 0.25
REPLACED = Refusal("replaced", words("session.replaced"))
MOVING = Refusal("unavailable", words("room.moving"))


@dataclass(frozen=True, slots=True)
class Services:
    """What all sessions of a node share."""

    clock: Clock
    writer: Writer
    accounts: Accounts
    matchmaker: Matchmaker
    locator: RoomLocator
    client_version: str
    commands: Commands


@dataclass(frozen=True, slots=True)
class Rejected:
    """In the backlog: a message that was refused unread. Its error keeps its place in the order."""

    refusal: Refusal
    id: str | None


@dataclass(frozen=True, slots=True)
class Rejoin:
    """In the backlog: go back into the room that has moved."""

    link: RoomLink


Pending = Ordered | Rejected | Rejoin


class Session:
    """One connection's player and room. To the room it is a `Client`, to a command a `Caller`."""

    def __init__(
        self, connection: Connection, address: rates.Address, services: Services, site: str | None
    ) -> None:
        self.id = secrets.token_hex(8)
        self.player = NOBODY
        self.over = False  # It takes no more messages.
        self._connection = connection
        self.address = address
        self.origin = address.name
        self.keeps_lists = False
        self._services = services
        self._clock = services.clock
        self._writer = services.writer
        self._link: RoomLink | None = None
        self._joined_at = 0
        self._backlog: list[tuple[Pending, int]] | None = None  # Each with when it arrived.
        self._task: asyncio.Task[None] | None = None
        self._messages = rates.Allowance(rates.MESSAGES)
        self._excess: rates.Allowance | None = None
        self.guesses = Guesses(address, self._clock)
        self._identity = Identity(
            services.accounts, self._clock, address, self.guesses, services.client_version, site
        )

    def receive(self, frame: bytes | None, waited: int) -> None:
        if self.over:
            return
        message: Ordered | Ping | Rejected
        try:
            self.count_frame(waited)
            if frame is None:
                raise Refusal("bad_message", words("message.binary"))
            message = inbound.as_move(frame) or inbound.parse(frame)
        except Refusal as refusal:
            if self.over:
                return
            message = Rejected(refusal, inbound.request_id(frame or b""))
        if type(message) is Ping:
            self.deliver([encode({"type": "pong", "now": self._clock.now()}, message.id)])
        elif self._backlog is None:
            self._handle(message, waited)
        elif len(self._backlog) < MAX_BACKLOG:
            self._backlog.append((message, self._clock.now() - waited))
        else:
            full = Refusal("unavailable", words("message.backlog_full"))
            about = None if isinstance(message, Rejected) else message
            self.answer(encoding.error(full, about, message.id))

    def play(self, move: Move, now: int) -> Answer | None:
        if self._link is None or self._backlog is not None or self.over:
            return None
        return self._link.play(move, now) if self._messages.take(now) else None

    def count_frame(self, waited: int) -> None:
        """Refuses a frame that comes too fast, and hangs up on a peer that keeps on."""
        now = self._clock.now() - waited
        if not self._messages.take(now):
            self._excess = self._excess or rates.Allowance(rates.MESSAGES)
            if not self._excess.take(now):
                self.end(self._messages.refusal(), CloseCode.POLICY_VIOLATION)
            raise self._messages.refusal()

    def deliver(self, frames: list[bytes]) -> None:
        self._connection.write(frames)

    def waiting_since(self) -> int:
        in_backlog = min((arrived for _, arrived in self._backlog or ()), default=NEVER)
        return min(in_backlog, self._connection.queue.waiting_since())

    def charge_stored(self, size: int) -> None:
        self.address.stored.used += size

    def check_alive(self) -> None:
        self._connection.check_alive()

    def detach(self, link: RoomLink, why: DetachReason) -> None:
        if link is not self._link:
            return
        self._link = None
        if why == "replaced":
            self.end(REPLACED, CloseCode.NORMAL_CLOSURE)
        elif why == "moved":
            self.deliver([encoding.error(MOVING)])
            if self._backlog is None:
                self._handle(Rejoin(link))
            else:
                self._backlog.insert(0, (Rejoin(link), NEVER))

    def revise(self, player: Player) -> None:
        self.player = player
        if player.erased and not self.over:
            self.deliver([encode({"type": "erased"}, self._identity.erase_request)])
            self.end(None, CloseCode.NORMAL_CLOSURE)

    def end(self, why: Refusal | None, code: CloseCode) -> None:
        """Take no more messages, and hang up once those taken so far are answered."""
        if self.over:
            return
        self.over, self._connection.reading = True, False
        if why:
            log.info("connection_ended player=%s code=%s", self.player.id or "-", why.code)
            self._refuse(why)
        if self._writer.lost_at is None:
            self._writer.after(lambda: self._connection.hang_up(code))
        else:
            self._connection.hang_up(code)

    def closed(self) -> None:
        self.over = True
        self._close_link(leaving=False)

    def _handle(self, message: Pending, waited: int = 0) -> None:
        match message:
            case Rejected():
                self.answer(encoding.error(message.refusal, request_id=message.id))
            case Rejoin():
                self._handle_in_task(self._rejoin(message.link), None)
            case inbound.Hello():
                self._handle_in_task(self._hello(message), message)
            case _ if self.player is NOBODY:
                self._refuse(Refusal("not_allowed", words("session.hello_first")), message)
            case _ if isinstance(message, inbound.AccountCommand):
                self._handle_in_task(self._change_account(message), message)
            case _ if isinstance(message, inbound.RoomRequest):
                self._handle_in_task(self._join(message), message)
            case PackageCommand():
                handler = self._services.commands[type(message)]
                self._handle_in_task(handler(self, message), message)
            case inbound.Leave():
                self._close_link(leaving=True)
            case _:
                self._send_to_room(message, waited)

    def _handle_in_task(self, work: Coroutine[Any, Any, None], about: Ordered | None) -> None:
        # The task is never cancelled: a room that it has stored must also come to be run.
        async def work_then_backlog() -> None:
            try:
                await work
            except Refusal as refusal:
                if refusal.code == "replaced":
                    self.end(REPLACED, CloseCode.NORMAL_CLOSURE)
                else:
                    self._refuse(refusal, about)
            except Exception as error:
                if not isinstance(error, StorageError):
                    log.exception("message_failed type=%s", about and about.type)
                paused = not self._writer.is_storing()
                self._refuse(Refusal("unavailable", words("storage.failing"), paused), about)
            self._task = None
            if self.over:
                self.closed()
            if self._backlog:
                self._connection.queue.add_first(self._handle_backlog(self._backlog))
            else:
                self._backlog = None

        if self._backlog is None:
            self._backlog = []
        self._task = asyncio.create_task(work_then_backlog())

    def _handle_backlog(self, backlog: list[tuple[Pending, int]]) -> Steps:
        while backlog and not self.over:
            message, arrived = backlog.pop(0)
            self._handle(message, max(0, self._clock.now() - arrived))
            if self._task:
                return
            if backlog:
                yield
        self._backlog = None

    def _refuse(self, refusal: Refusal, about: Ordered | None = None) -> None:
        self.answer(encoding.error(refusal, about))

    def answer(self, frame: bytes) -> None:
        """Behind the answers before it, unless those have to wait for storage to return."""
        if self._writer.lost_at is None:
            self._writer.outbox.post(self, frame)
        else:
            self.deliver([frame])

    async def _hello(self, hello: inbound.Hello) -> None:
        if self.player is not NOBODY:
            raise Refusal("not_allowed", words("session.hello_twice"))
        self.player, welcome = await self._identity.hello(hello)
        self.keeps_lists = bool(hello.keeps_lists)
        self.answer(encode(welcome, hello.id))

    async def _change_account(self, command: inbound.AccountCommand) -> None:
        match command:
            case inbound.Rename():
                self.player, welcome = await self._identity.rename(self.player, command.name)
                self.answer(encode(welcome, command.id))
            case inbound.NewRecoveryCode():
                self.answer(encode(await self._identity.recovery(self.player), command.id))
            case inbound.Erase():
                await self._identity.erase(self.player, command.id)

    def _send_to_room(self, command: inbound.RoomCommand, waited: int) -> None:
        try:
            if self._link is None:
                raise Refusal("not_allowed", words("session.no_room"))
            if isinstance(command, inbound.Start):
                self.address.pay_for_races(rates.NEW_RACES, self._clock.now())
        except Refusal as refusal:
            self._refuse(refusal, command)
        else:
            self._link.send(command, waited)

    async def _join(self, request: inbound.RoomRequest) -> None:
        at = now = self._clock.now()
        if isinstance(request, inbound.Join):
            # A return keeps the moment of the first join, or the next would yield to this one.
            at = now if request.since is None else min(request.since, now)
            link = await self._join_by_code(request, at)
        else:
            if isinstance(request, inbound.Challenge):
                self.address.spend(rates.CHALLENGES, now)
            self.address.pay_for_races(rates.NEW_ROOMS, now)
            link = await self._services.matchmaker.join_room(self, request, now)
        self.enter(link, at)

    def enter(self, link: RoomLink, at: int) -> None:
        if self._link and self._link.room_id != link.room_id:
            self._close_link(leaving=True)
        self._link, self._joined_at = link, at

    async def _join_by_code(self, request: inbound.Join, at: int) -> RoomLink:
        matchmaker = self._services.matchmaker
        if request.keep_race:
            seat = await self._services.accounts.seat_of(self.player)
            if seat.racing and seat.room != codes.as_typed(request.room):
                raise Refusal("not_allowed", words("session.racing"))
        try:
            with self.guesses.one():
                return await matchmaker.join_room(self, request, at)
        except Refusal as refusal:
            # The way back to one's own seat is no guess, whoever has used the guesses up.
            if refusal.code == "rate_limited":
                seat = await self._services.accounts.seat_of(self.player)
                if seat.room == codes.as_typed(request.room):
                    return await matchmaker.join_room(self, request, at)
            raise

    async def _rejoin(self, lost: RoomLink) -> None:
        options = JoinOptions(self._joined_at, lost.watching, again=True)
        while self._link is None and not self.over:
            try:
                self._link = await self._services.locator.join(lost.room_id, self, options)
            except (StorageError, Refusal) as error:
                if not isinstance(error, Refusal) or error.code == "unavailable":
                    await asyncio.sleep(REJOIN_AFTER_S)
                elif error.code == "replaced":
                    self.end(REPLACED, CloseCode.NORMAL_CLOSURE)
                else:
                    self._writer.outbox.post(self, encoding.left(error.text))
                    return

    def _close_link(self, *, leaving: bool) -> None:
        if link := self._link:
            self._link = None
            link.close(leaving=leaving)
