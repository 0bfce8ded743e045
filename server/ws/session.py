"""One connection's conversation. Its messages are carried out strictly in order.

A command for its room is carried out at once, with no task. Whatever has to wait for the store
runs in a task, and the messages behind it wait in a backlog.
"""

import asyncio
import logging
import secrets
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json
from websockets import CloseCode

from server import codes
from server.accounts.identity import Identity
from server.accounts.service import Accounts
from server.limits import rates
from server.limits.guesses import Guesses
from server.protocol import inbound
from server.protocol.inbound import (
    Account,
    Hello,
    Join,
    Leave,
    Move,
    Ordered,
    Ping,
    Refusal,
    Rename,
    RoomRequest,
)
from server.rooms.runtime import frames
from server.rooms.runtime.connections import Entry, Parting, RoomLink
from server.rooms.runtime.matchmaker import Matchmaker
from server.rooms.runtime.registry import RoomRegistry
from server.store.db.database import StorageError
from server.store.players import Player
from server.ws.connection import Connection

log = logging.getLogger(__name__)

NOBODY = Player("", "")
MAX_BACKLOG = 2 * rates.MESSAGES.burst
REPLACED = Refusal("replaced", "You are playing in another tab or on another device now.")
MOVING = Refusal(
    "unavailable", "The room is changing servers. Unanswered moves must be sent again."
)


@dataclass(frozen=True, slots=True)
class Services:
    hall: RoomRegistry
    desk: Matchmaker
    accounts: Accounts
    client_version: str


@dataclass(frozen=True, slots=True)
class Return:
    """In the backlog: go back into the room that has moved."""

    link: RoomLink


class Session:
    """The `Guest` of a room."""

    def __init__(
        self, wire: Connection, address: rates.Address, services: Services, site: str | None
    ) -> None:
        self.id = secrets.token_hex(8)
        self.player = NOBODY
        self.over = False  # It takes no more messages.
        self._wire = wire
        self._address = address
        self._services = services
        self._clock = services.hall.clock
        self._writer = services.hall.writer
        self._link: RoomLink | None = None
        self._entered_at = 0
        self._backlog: list[Ordered | Refusal | Return] | None = None
        self._task: asyncio.Task[None] | None = None
        self._messages = rates.Allowance(rates.MESSAGES, self._clock.now())
        self._excess: rates.Allowance | None = None
        self._guesses = Guesses(address, self._clock)
        self._identity = Identity(
            services.accounts, self._clock, address, self._guesses, services.client_version, site
        )

    def receive(self, frame: bytes | None) -> None:
        if self.over:
            return
        message: Ordered | Ping | Refusal
        try:
            self.count_frame()
            if frame is None:
                raise Refusal("bad_message", "Send text frames, not binary ones.")
            message = inbound.parse(frame)
        except Refusal as refusal:
            if self.over:
                return
            message = refusal
        if type(message) is Move and self._link and self._backlog is None:
            self._link.send(message)
        elif type(message) is Ping:
            self.deliver([to_json({"type": "pong", "now": self._clock.now()})])
        elif self._backlog is None:
            self._take(message)
        elif len(self._backlog) < MAX_BACKLOG:
            self._backlog.append(message)
        else:
            about = None if isinstance(message, Refusal) else message
            self._refuse(Refusal("unavailable", "Too many messages are waiting. Try again."), about)

    def count_frame(self) -> None:
        """Refuses a frame that comes too fast, and hangs up on a peer that keeps on."""
        now = self._clock.now()
        if not self._messages.take(now):
            self._excess = self._excess or rates.Allowance(rates.MESSAGES, now)
            if not self._excess.take(now):
                self.end(self._messages.refusal(), CloseCode.POLICY_VIOLATION)
            raise self._messages.refusal()

    def deliver(self, frames: list[bytes]) -> None:
        self._wire.write(frames)

    def part(self, link: RoomLink, why: Parting) -> None:
        if link is not self._link:
            return
        self._link = None
        if why == "replaced":
            self.end(REPLACED, CloseCode.NORMAL_CLOSURE)
        elif why == "moved" and not self._services.hall.closing:
            self.deliver([frames.error(MOVING)])
            if self._backlog is None:
                self._take(Return(link))
            else:
                self._backlog.insert(0, Return(link))

    def revise(self, player: Player) -> None:
        self.player = player
        if player.erased and not self.over:
            self.deliver([to_json({"type": "erased"})])
            self.end(None, CloseCode.NORMAL_CLOSURE)

    def end(self, why: Refusal | None, code: CloseCode) -> None:
        """Take no more messages, and hang up once those taken so far are answered."""
        if self.over:
            return
        self.over, self._wire.reading = True, False
        if why:
            log.info("connection_ended player=%s code=%s", self.player.id or "-", why.code)
            self._refuse(why)
        if self._writer.lost_at is None:
            self._writer.after(lambda: self._wire.hang_up(code))
        else:
            self._wire.hang_up(code)

    def closed(self) -> None:
        self.over = True
        if link := self._link:
            self._link = None
            link.close(leaving=False)

    def _take(self, message: Ordered | Refusal | Return) -> None:
        match message:
            case Refusal():
                self._refuse(message)
            case Return():
                self._wait_for(self._return(message.link), None)
            case Hello():
                self._wait_for(self._hello(message), message)
            case _ if self.player is NOBODY:
                self._refuse(Refusal("not_allowed", "Say hello first."), message)
            case Rename() | Account():
                self._wait_for(self._account(message), message)
            case (
                inbound.Create() | Join() | inbound.Quick() | inbound.Daily() | inbound.Challenge()
            ):
                self._wait_for(self._enter(message), message)
            case Leave():
                self._leave()
            case inbound.Order(type="start") if self._link:
                self._start(self._link, message)
            case _ if self._link:
                self._link.send(message)
            case _:
                self._refuse(Refusal("not_allowed", "You are in no room. Join one."), message)

    def _wait_for(self, work: Coroutine[Any, Any, None], about: Ordered | None) -> None:
        # The task is never cancelled: a room that it has stored must also come to be run.
        async def carry_out() -> None:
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
                cause = "The server cannot store or look up anything just now. Try again."
                self._refuse(Refusal("unavailable", cause, not self._writer.is_storing()), about)
            waiting, self._backlog, self._task = self._backlog or [], None, None
            if self.over:
                self.closed()
            while waiting and self._backlog is None and not self.over:
                self._take(waiting.pop(0))
            if self._backlog is not None:
                self._backlog += waiting

        self._backlog = []
        self._task = asyncio.create_task(carry_out())

    def _refuse(self, refusal: Refusal, about: Ordered | None = None) -> None:
        self._answer(frames.error(refusal, about))

    def _answer(self, frame: bytes) -> None:
        """Behind the answers before it, unless those have to wait for storage to return."""
        if self._writer.lost_at is None:
            self._writer.post(self, frame)
        else:
            self.deliver([frame])

    async def _hello(self, hello: Hello) -> None:
        if self.player is not NOBODY:
            raise Refusal("not_allowed", "This connection has said hello. Open another.")
        self.player, welcome = await self._identity.hello(hello)
        self._answer(welcome)

    async def _account(self, message: Rename | Account) -> None:
        if isinstance(message, Rename):
            self.player, welcome = await self._identity.rename(self.player, message.name)
            self._answer(welcome)
        elif message.type == "recovery":
            self._answer(await self._identity.recovery(self.player))
        else:
            await self._services.accounts.erase(self.player)

    def _start(self, link: RoomLink, order: inbound.Order) -> None:
        try:
            self._address.spend(rates.NEW_RACES, self._clock.now())
        except Refusal as refusal:
            self._refuse(refusal, order)
        else:
            link.send(order)

    async def _enter(self, door: RoomRequest) -> None:
        at = now = self._clock.now()
        if isinstance(door, Join):
            # A return keeps the moment of the first entry, or the next would yield to this one.
            at = now if door.since is None else min(door.since, now)
            link = await self._join(door, at)
        else:
            if isinstance(door, inbound.Challenge):
                self._address.spend(rates.CHALLENGES, now)
            self._address.spend(rates.NEW_ROOMS, now)
            link = await self._services.desk.join_room(self, door, now)
        if self._link and self._link.room_id != link.room_id:
            self._leave()
        self._link, self._entered_at = link, at

    async def _join(self, door: Join, at: int) -> RoomLink:
        desk, accounts = self._services.desk, self._services.accounts
        try:
            with self._guesses.one():
                return await desk.join_room(self, door, at)
        except Refusal as refusal:
            # The way back to one's own seat is no guess, whoever has used the guesses up.
            if refusal.code == "rate_limited":
                seat = await accounts.seat_of(self.player)
                if seat.room == codes.as_typed(door.room):
                    return await desk.join_room(self, door, at)
            raise

    async def _return(self, lost: RoomLink) -> None:
        entry = Entry(self._entered_at, lost.watching, again=True)
        while self._link is None and not self.over:
            try:
                self._link = await self._services.desk.enter(lost.room_id, self, entry)
            except (StorageError, Refusal) as error:
                if not isinstance(error, Refusal) or error.code == "unavailable":
                    await asyncio.sleep(0.25)
                elif error.code == "replaced":
                    self.end(REPLACED, CloseCode.NORMAL_CLOSURE)
                else:
                    self._writer.post(self, frames.left(error.message))
                    return

    def _leave(self) -> None:
        if link := self._link:
            self._link = None
            link.close(leaving=True)
