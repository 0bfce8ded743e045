"""One connection's conversation. Its messages are carried out strictly in order.

A command for its room is carried out at once, with no task. Whatever has to wait for the store
runs in a task, and the messages behind it wait in a backlog.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic_core import to_json
from websockets import CloseCode

from server.net import limits
from server.net.accounts import Accounts
from server.net.wire import Wire
from server.rooms import codes, frames
from server.rooms.desk import Desk
from server.rooms.guests import Entry, Link, Parting
from server.rooms.hall import Hall
from server.store.database import StorageError
from server.store.players import Player
from shared import messages
from shared.messages import Account, Door, Hello, Inbound, Join, Leave, Move, Ping, Refusal, Rename

log = logging.getLogger(__name__)
T = TypeVar("T")

NOBODY = Player("", "")
MAX_BACKLOG = 2 * limits.MESSAGES.burst
REPLACED = Refusal("replaced", "You are playing in another tab or on another device now.")
MOVING = Refusal(
    "unavailable", "The room is changing servers. Unanswered moves must be sent again."
)


@dataclass(frozen=True, slots=True)
class Services:
    hall: Hall
    desk: Desk
    accounts: Accounts
    client_version: str


@dataclass(frozen=True, slots=True)
class Return:
    """In the backlog: go back into the room that has moved."""

    link: Link


class Session:
    """The `Guest` of a room."""

    def __init__(
        self, wire: Wire, address: limits.Address, services: Services, site: str | None
    ) -> None:
        self.id = secrets.token_hex(8)
        self.player = NOBODY
        self._wire = wire
        self._address = address
        self._services = services
        self._site = site
        self._clock = services.hall.clock
        self._writer = services.hall.writer
        self._token = ""
        self._link: Link | None = None
        self._entered_at = 0
        self._backlog: list[Inbound | Refusal | Return] | None = None
        self._task: asyncio.Task[None] | None = None
        self._messages = limits.Allowance(limits.MESSAGES, self._clock.now())
        self._excess: limits.Allowance | None = None
        self._guesses: limits.Allowance | None = None
        self._over = False

    def receive(self, frame: bytes | None) -> None:
        message: Inbound | Refusal
        try:
            self.count_frame()
            if frame is None:
                raise Refusal("bad_message", "Send text frames, not binary ones.")
            message = messages.parse(frame)
        except Refusal as refusal:
            message = refusal
        if self._over:
            return
        if type(message) is Move and self._link and self._backlog is None:
            self._link.send(message)
        elif type(message) is Ping:
            self.deliver([to_json({"type": "pong", "now": self._clock.now()})])
        elif self._backlog is None:
            self._take(message)
        elif len(self._backlog) < MAX_BACKLOG:
            self._backlog.append(message)
        else:
            self._refuse(Refusal("unavailable", "Too many messages are waiting. Try again."))

    def count_frame(self) -> None:
        """Refuses a frame that comes too fast, and hangs up on a peer that keeps on."""
        now = self._clock.now()
        if not self._messages.take(now):
            self._excess = self._excess or limits.Allowance(limits.MESSAGES, now)
            if not self._excess.take(now):
                self.end(self._messages.refusal(), CloseCode.POLICY_VIOLATION)
            raise self._messages.refusal()

    def deliver(self, frames: list[bytes]) -> None:
        self._wire.write(frames)

    def part(self, link: Link, why: Parting) -> None:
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
        if player.erased and not self._over:
            self.deliver([to_json({"type": "erased"})])
            self.end(None, CloseCode.NORMAL_CLOSURE)

    def end(self, why: Refusal | None, code: CloseCode) -> None:
        """Take no more messages, and hang up once those taken so far are answered."""
        if self._over:
            return
        self._over = True
        if why:
            log.info("connection_ended player=%s code=%s", self.player.id or "-", why.code)
            self._refuse(why)
        self._after_answers(code)

    def closed(self) -> None:
        self._over = True
        if link := self._link:
            self._link = None
            link.close(leaving=False)

    def _after_answers(self, code: CloseCode) -> None:
        if self._writer.lost_at is None:
            self._writer.after(lambda: self._wire.hang_up(code))
        else:
            self._wire.hang_up(code)

    def _take(self, message: Inbound | Refusal | Return) -> None:
        match message:
            case Refusal():
                self._refuse(message)
            case Return():
                self._wait_for(self._return(message.link), None)
            case Hello():
                self._wait_for(self._hello(message), "hello")
            case _ if self.player is NOBODY:
                self._refuse(Refusal("not_allowed", "Say hello first."), message.type)
            case Rename() | Account():
                self._wait_for(self._account(message), message.type)
            case (
                messages.Create()
                | Join()
                | messages.Quick()
                | messages.Daily()
                | messages.Challenge()
            ):
                self._wait_for(self._enter(message), message.type)
            case Leave() | Ping():
                self._leave()
            case _ if self._link:
                self._link.send(message)
            case _:
                self._refuse(Refusal("not_allowed", "You are in no room. Join one."), message.type)

    def _wait_for(self, work: Coroutine[Any, Any, None], about: str | None) -> None:
        # The task is never cancelled: a room that it has stored must also come to be run.
        async def carry_out() -> None:
            try:
                await work
            except Refusal as refusal:
                self._refuse(refusal, about)
            except Exception as error:
                if not isinstance(error, StorageError):
                    log.exception("message_failed type=%s", about)
                cause = "The server cannot store or look up anything just now. Try again."
                self._refuse(Refusal("unavailable", cause), about)
            waiting, self._backlog, self._task = self._backlog or [], None, None
            if self._over:
                self.closed()
            while waiting and self._backlog is None and not self._over:
                self._take(waiting.pop(0))
            if self._backlog is not None:
                self._backlog += waiting

        self._backlog = []
        self._task = asyncio.create_task(carry_out())

    def _refuse(self, refusal: Refusal, about: str | None = None) -> None:
        if self._writer.lost_at is None:
            self._writer.post(self, frames.error(refusal, about))  # Behind the answers before it.
        else:
            self.deliver([frames.error(refusal, about)])

    async def _hello(self, hello: Hello) -> None:
        if self.player is not NOBODY:
            raise Refusal("not_allowed", "This connection has said hello. Open another.")
        greeting = self._services.accounts.greet
        if hello.recovery is None:
            self.player, self._token, room = await greeting(hello, self._address)
        else:
            self._count_guess()
            self.player, self._token, room = await self._guess(greeting(hello, self._address))
        self._welcome(room)

    def _welcome(self, room: str | None) -> None:
        welcome = {
            "type": "welcome",
            "player": self.player.id,
            "name": self.player.name,
            "token": self._token,
            "now": self._clock.now(),
            "room": room,
            "client": self._services.client_version,
            "address": self._site,
        }
        self._writer.post(self, to_json(welcome))

    async def _account(self, message: Rename | Account) -> None:
        accounts = self._services.accounts
        if isinstance(message, Rename):
            self.player = await accounts.rename(self.player, message.name)
            self._welcome(await accounts.room_of(self.player))
        elif message.type == "recovery":
            code = await accounts.new_recovery_code(self.player)
            self._writer.post(self, to_json({"type": "recovery", "code": code}))
        else:
            await accounts.erase(self.player)

    async def _enter(self, door: Door) -> None:
        now, desk = self._clock.now(), self._services.desk
        if not isinstance(door, Join):
            self._address.spend(limits.NEW_ROOMS, now)
            link = await desk.show_in(self, door, now)
        elif await self._may_guess(door.room):
            link = await self._guess(desk.show_in(self, door, now))
        else:
            link = await desk.show_in(self, door, now)
        if self._link and self._link.room_id != link.room_id:
            self._leave()
        self._link, self._entered_at = link, now

    async def _may_guess(self, code: str) -> bool:
        """False for a player's own room once guesses have run out: that is no guess."""
        try:
            self._count_guess()
        except Refusal:
            if await self._services.accounts.room_of(self.player) != codes.as_typed(code):
                raise
            return False
        return True

    def _count_guess(self) -> None:
        now = self._clock.now()
        self._guesses = self._guesses or limits.Allowance(limits.OWN_GUESSES, now)
        # A connection's own limit comes first, so that one pupil cannot use up the class's.
        if self._address.limited and not self._guesses.take(now):
            raise self._guesses.refusal()
        self._address.spend(limits.GUESSES, now)

    async def _guess(self, attempt: Awaitable[T]) -> T:
        """A guess is counted ahead, so that many at once pass no limit, and given back if right."""
        wrong = False
        try:
            return await attempt
        except Refusal as refusal:
            wrong = refusal.code in ("no_such_room", "bad_token")
            raise
        finally:
            if self._guesses and not wrong:
                self._guesses.give_back()
                self._address.give_back(limits.GUESSES)

    async def _return(self, lost: Link) -> None:
        entry = Entry(self._entered_at, lost.watching, again=True)
        while self._link is None and not self._over:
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
