"""The shell around one room. It gives the rules their commands and their time, hands what happened
to its clerk, and keeps any fault within the room."""

import logging
from asyncio import Task
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Protocol

from server import codes
from server.clock import NEVER, Clock, Timer
from server.protocol.inbound import Move, Refusal, Resign, RoomCommand
from server.rooms.rules import host_commands, membership, race_flow, timers
from server.rooms.rules.events import (
    Closed,
    CountdownBegan,
    Event,
    NewCodeWanted,
    RaceFinished,
    RoomChanged,
)
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.rooms.runtime import admission, frames
from server.rooms.runtime.broadcast import Broadcast, Subscriber
from server.rooms.runtime.connections import Entry, Guest, Parting, RoomMoved
from server.rooms.runtime.recorder import Recorder
from server.store import journal
from server.store.commit.writer import Writer
from server.store.players import Player
from shared.bots import Strength
from shared.run import TimedMove

log = logging.getLogger(__name__)

Rule = Callable[[int], list[Event]]  # Takes the time.

NOT_STORING = Refusal(
    "unavailable",
    "The server cannot store anything just now. Your latest moves and results are not saved yet; "
    "they will be when it can, and the clock waits until then.",
    paused=True,
)


class House(Protocol):
    """What a live room needs from the hall that it stands in."""

    clock: Clock
    writer: Writer

    def vacate(self, room: str, player: str, guest: str, at: int) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, None]) -> Task[None]: ...

    async def prepare(self, race: Race) -> None: ...

    async def think(self, race: Race, strength: Strength, bot: str) -> list[TimedMove]: ...

    def forget(self, room: str) -> None: ...

    def park(self, room: str) -> None: ...


class RoomRunner:
    def __init__(self, room: Room, house: House) -> None:
        self.room = room
        self.audience = Broadcast(room, house.writer.post)
        self.clerk = Recorder(room, self.audience, house.writer)
        self._house = house
        self._writer = house.writer
        self._clock = house.clock
        self._claims: list[str] = []  # Players whose place here is not stored yet.
        self._preparing: list[Task[None]] = []  # The race's deal, and its bots' thinking.
        self._due = 0  # When the rules next have something to do.
        self._timer: Timer | None = None
        self._timer_at = NEVER
        self._ended = False

    # What connections ask.

    def enter(self, guest: Guest, entry: Entry) -> Subscriber:
        room, audience, now = self.room, self.audience, self._catch_up()
        if self._writer.lost_at is not None:
            raise Refusal(*NOT_STORING.args)
        if self._ended:
            raise RoomMoved
        listener = audience.everyone.get(guest.id) or Subscriber(guest, True, self, room.id)
        known = (member := room.members.get(guest.player.id)) and member.seated_at
        events = admission.admit(room, audience, listener, entry, now)
        if admission.has_place(room, listener):
            if listener.watching and known:  # A host who is back to watch unseats no other tab.
                claim = partial(journal.take_seat_if_none, player=guest.player.id, room=room.id)
                self._writer.add(room.id, claim)
            else:
                self._claim(guest, now)
        self._carry_out(lambda _: events, now, newcomer=listener)
        if self._ended:
            raise RoomMoved
        return listener

    def exit(self, listener: Subscriber, *, leaving: bool) -> None:
        if self.audience.everyone.get(listener.guest.id) is listener:
            self.audience.drop(listener)
            self.apply(partial(admission.depart, self.room, self.audience, listener, leaving))

    def handle_command(self, listener: Subscriber, command: RoomCommand) -> None:
        now = self._catch_up()
        if self._writer.lost_at is not None:
            listener.guest.deliver([frames.error(NOT_STORING, command)])
            return
        if self._ended:
            return  # The guest is about to be told that the room has moved or closed.
        try:
            if isinstance(command, Move):
                self._move(listener, command, now)
                return
            if isinstance(command, Resign):
                events = race_flow.resign(self._entrant(listener)[1])
            else:
                events = host_commands.command(self.room, listener.guest.player.id, command, now)
            self.room.active_at = now
            self._carry_out(lambda _: events, now)
            self._catch_up()  # The last resignation and its result are stored together.
        except Refusal as refusal:
            self._writer.post(listener.guest, frames.error(refusal, command))
        except Exception:
            self._fail()

    def _move(self, listener: Subscriber, move: Move, now: int) -> None:
        """The path that matters: check it, journal it, answer it."""
        race, entrant = self._entrant(listener)
        try:
            moved = race_flow.move(race, entrant, move.n, move.move, now)
        except Refusal as refusal:
            moved = False
            self._writer.post(listener.guest, frames.error(refusal, move))
        if moved:
            self.clerk.journal(race, entrant, move.n, now)
        self._writer.post(listener.guest, frames.board(entrant))
        if moved and (progress := self.audience.progress):
            progress.ride_along(listener, now)
            if entrant.run.done:
                self._due = now
                self._catch_up()
            elif progress.due < self._timer_at:
                self._set_timer()

    def _entrant(self, listener: Subscriber) -> tuple[Race, Entrant]:
        if listener.watching:
            raise Refusal("not_allowed", "You are only watching. Take a seat to race.")
        return race_flow.entrant_of(self.room, listener.guest.player.id)

    # What the hall asks.

    def open(self, paused_at: int, now: int) -> None:
        """Begin to run a room whose time has stood still since `paused_at`."""

        def begin(now: int) -> list[Event]:
            self.audience.follow_race()
            if race := self.room.running:
                self._prepare(race)
            return timers.resume(self.room, paused_at, now)

        self._carry_out(begin, now)

    def resume(self, paused_at: int, now: int) -> None:
        """Go on after an outage. The boards tell the racers which moves to send again."""
        self._carry_out(partial(timers.resume, self.room, paused_at), now)
        if self.audience.progress:
            self._contain(self.audience.tell_boards)

    def apply(self, rule: Rule) -> None:
        """Carry out a rule that nobody in the room asked for."""
        self._carry_out(rule, self._catch_up())

    def revise(self, player: Player) -> None:
        for listener in self.audience.of(player.id):
            listener.guest.player = player
            if player.erased:
                self.audience.dismiss(listener, "left")
        self.apply(lambda _: membership.revise(self.room, player))

    def vacate(self, player: str, guest: str, at: int) -> None:
        """`player` took a seat in another room at `at`, through the connection `guest`."""
        member = self.room.members.get(player)
        if member is None or member.seated_at > at or player in self._claims:
            return  # They have gone already, or have come back since.
        if not member.races:
            return  # A host who only watches is free to play elsewhere.
        if holder := self.audience.seated.get(player):
            self.audience.dismiss(holder, "left" if holder.guest.id == guest else "replaced")
        self.apply(lambda _: membership.unseat(self.room, player))

    def keep_only(self, seated: set[str]) -> None:
        """Whoever is not among the stored seats has sat down elsewhere."""
        for member in self.room.people():
            if member.seated_at and member.player not in seated:
                self.vacate(member.player, "", NEVER)

    def freeze(self) -> None:
        """From here on nothing changes this room."""
        self._ended = True
        self._stop_preparing()
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def end(self, why: Parting, message: str | None = None) -> None:
        """Stop running this room, and let everyone go."""
        self.freeze()
        self._house.forget(self.room.id)
        for listener in list(self.audience.everyone.values()):
            self.audience.dismiss(listener, why, message)

    # Time.

    def _catch_up(self) -> int:
        """Let the rules do what has come due, whether or not the timer has fired yet."""
        now = self._clock.now()
        if now >= self._due and self._writer.lost_at is None:
            self._carry_out(partial(timers.tick, self.room), now)
        return now

    def _set_timer(self) -> None:
        moment = min(self._due, self.audience.due())
        if moment < self._timer_at and not self._ended:
            if self._timer:
                self._timer.cancel()
            self._timer, self._timer_at = self._clock.call_at(moment, self._ring), moment

    def _ring(self) -> None:
        self._timer, self._timer_at = None, NEVER
        if self._writer.lost_at is None:  # Or else `resume` sets the timer again.
            self._contain(self.audience.pulse, self._catch_up())
            self._set_timer()

    # What happened.

    def _carry_out(self, rule: Rule, now: int, newcomer: Subscriber | None = None) -> None:
        self._contain(self._follow, rule, now, newcomer)

    def _follow(self, rule: Rule, now: int, newcomer: Subscriber | None) -> None:
        events = rule(now)
        self.clerk.record_events(events, now, newcomer)
        for event in events:
            if isinstance(event, CountdownBegan):
                self._prepare(event.race)
            elif isinstance(event, RaceFinished):
                self._stop_preparing()
            elif isinstance(event, NewCodeWanted):
                self._change_code()
            elif isinstance(event, Closed):
                self.end("left", "This room was idle for a long time and has closed.")
        self.room.attended = bool(self.audience.everyone)
        self._due = timers.due(self.room)
        self._set_timer()

    def _contain(self, work: Callable[..., None], *args: Any) -> None:
        """Nothing is done in a room that has ended, and a fault ends only this room."""
        try:
            if not self._ended:
                work(*args)
        except Exception:
            self._fail()

    def _fail(self) -> None:
        log.exception("room_failed room=%s", self.room.id)
        self._house.park(self.room.id)

    # What has to wait for a thread, a worker or the store.

    def _prepare(self, race: Race) -> None:
        """Deal, and let the bots think, off the event loop while the countdown runs."""

        async def think(bot: Entrant, strength: Strength) -> None:
            script = await self._house.think(race, strength, bot.player)
            self.apply(lambda _: race_flow.give_script(race, bot, script))

        self._preparing.append(self._house.spawn(self._house.prepare(race)))
        for entrant in race.entrants.values():
            if entrant.strength and entrant.script is None:
                self._preparing.append(self._house.spawn(think(entrant, entrant.strength)))

    def _stop_preparing(self) -> None:
        while self._preparing:
            self._preparing.pop().cancel()

    def _claim(self, guest: Guest, now: int) -> None:
        """One seat a player: the store knows which room has to give theirs up."""
        room, player = self.room.id, guest.player.id

        def stored(previous: str | None) -> None:
            self._claims.remove(player)
            if previous:
                self._house.vacate(previous, player, guest.id, now)

        self._claims.append(player)
        self._writer.add(room, partial(journal.take_seat, player=player, room=room), stored)

    def _change_code(self) -> None:
        room, code = self.room, codes.new_code()

        def changed(was_free: bool) -> None:
            if was_free:
                room.code = code
                self.apply(lambda _: [RoomChanged()])
            else:
                self._contain(self._change_code)

        self._writer.add(room.id, partial(journal.change_code, room=room.id, code=code), changed)
