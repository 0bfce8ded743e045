"""The shell around one room: it gives the rules their time, and stores and tells what happened."""

import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from server import metrics
from server.clock import NEVER, Clock, Timer
from server.rooms import codes, frames, hosting, racing, seating, timeline
from server.rooms import events as happened
from server.rooms.audience import Audience
from server.rooms.events import Event
from server.rooms.guests import Entry, Guest, Parting, RoomMoved
from server.rooms.progress import Follower
from server.rooms.race import Entrant, Race
from server.rooms.room import Room
from server.store import journal, results
from server.store.players import Player
from server.store.writer import Writer
from shared.bots import Strength
from shared.messages import Move, Refusal, Resign, RoomCommand
from shared.result import Result
from shared.run import TimedMove

log = logging.getLogger(__name__)

MAX_WATCHERS = 500
NOT_STORING = Refusal(
    "unavailable",
    "The server cannot store anything just now. Your latest moves and results are not saved yet; "
    "they will be when it can, and the clock waits until then.",
)


class House(Protocol):
    """What a live room needs from the hall that it stands in."""

    clock: Clock
    writer: Writer

    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...

    async def prepare(self, race: Race) -> None: ...

    async def think(self, race: Race, strength: Strength, bot: str) -> list[TimedMove]: ...

    def seat_taken(self, player: str, guest: str, at: int, previous: str | None) -> None: ...

    def forget(self, room: str) -> None: ...

    def park(self, room: str) -> None: ...


@dataclass(slots=True, eq=False)
class Listener(Follower):
    """The `Link` to a room on this node."""

    live: "LiveRoom" = field(kw_only=True)
    room_id: str = field(kw_only=True)

    def send(self, command: RoomCommand) -> None:
        self.live.obey(self, command)

    def close(self, *, leaving: bool) -> None:
        self.live.exit(self, leaving=leaving)


class LiveRoom:
    def __init__(self, room: Room, house: House) -> None:
        self.room = room
        self.audience: Audience[Listener] = Audience(room, house.writer.post)
        self._house = house
        self._writer = house.writer
        self._clock = house.clock
        self._due = 0  # When the rules next have something to do.
        self._timer: Timer | None = None
        self._timer_at = NEVER
        self._ended = False

    def open(self) -> None:
        self.audience.follow_race()
        if race := self.room.running:
            self._prepare(race)
        self._set_timer()

    def row(self) -> journal.RoomRow:
        room = self.room
        gathering = None if room.gathers_until is None else room.game
        race = room.race.id if room.race else None
        return journal.RoomRow(room.id, room.code, gathering, race, room.dump())

    # What connections ask.

    def enter(self, guest: Guest, entry: Entry) -> Listener:
        room, player, now = self.room, guest.player.id, self._catch_up()
        if self._writer.lost_at is not None:
            raise Refusal(NOT_STORING.code, NOT_STORING.message)
        if self._ended:
            raise RoomMoved
        if entry.quick and room.gathers_until is None:
            raise Refusal("room_full", "That match has just begun. Ask for another.")
        listener = self.audience.everyone.get(guest.id)
        asks_again = listener is not None and not entry.again
        races = seating.wants_seat(room, player, bool(entry.watch) if asks_again else entry.watch)
        member = room.members.get(player)
        if entry.again and races and member is None:
            raise Refusal("not_allowed", "You have no seat in this room any more. Join it again.")
        if entry.again and races and member and member.seated_at > entry.at:
            raise Refusal("replaced", "Your seat was taken while this room moved.")
        watchers = len(self.audience.everyone) - len(self.audience.seated)
        if not races and player != room.host and listener is None and watchers >= MAX_WATCHERS:
            raise Refusal("room_full", f"This room has its {MAX_WATCHERS} watchers.")

        events = seating.sit(room, guest.player, entry.at) if races else []
        listener = listener or Listener(guest, True, live=self, room_id=room.id)
        holder = self.audience.seated.get(player)
        if races and holder and holder is not listener:
            self.dismiss(holder, "replaced")
        if races:
            self.audience.seated[player] = listener
        elif holder is listener:
            del self.audience.seated[player]
            events += seating.stand(room, player)
        listener.watching = not races
        self.audience.everyone[guest.id] = listener
        if races or (player == room.host and not room.members[player].races):
            claim = partial(journal.take_seat, player=player, room=room.id)
            self._writer.add(room.id, claim, partial(self._house.seat_taken, player, guest.id, now))
        room.active_at = now
        self._carry_out(events + seating.attend(room, player, True, now), now, newcomer=listener)
        return listener

    def exit(self, listener: Listener, *, leaving: bool) -> None:
        if self.audience.everyone.get(listener.guest.id) is not listener:
            return
        room, player = self.room, listener.guest.player.id
        self._drop(listener)
        others = self.audience.of(player)
        # Closing a window that only watched gives up nothing that another window holds.
        holds_seat = not listener.watching or (player == room.host and not others)
        room.active_at = self._clock.now()
        if leaving and holds_seat:
            self.apply(lambda _: seating.unseat(room, player))
        else:
            self.apply(lambda now: seating.attend(room, player, bool(others), now))

    def obey(self, listener: Listener, command: RoomCommand) -> None:
        now = self._catch_up()
        if self._writer.lost_at is not None:
            listener.guest.deliver([frames.error(NOT_STORING, command.type)])
            return
        if self._ended:
            return  # The guest is about to be told that the room has moved or closed.
        try:
            if isinstance(command, Move):
                self._move(listener, command, now)
                return
            if isinstance(command, Resign):
                events = racing.resign(self._entrant(listener)[1])
            else:
                events = hosting.command(self.room, listener.guest.player.id, command, now)
                if command.type == "new_code":
                    self._change_code()
            self.room.active_at = now
            self._carry_out(events, now)
        except Refusal as refusal:
            self._writer.post(listener.guest, frames.error(refusal, command.type))
        except Exception:
            self._fail()

    def _move(self, listener: Listener, move: Move, now: int) -> None:
        """The path that matters: check it, journal it, answer it."""
        race, entrant = self._entrant(listener)
        try:
            moved = racing.move(race, entrant, move.n, move.move, now)
        except Refusal as refusal:
            moved = None
            self._writer.post(listener.guest, frames.error(refusal, "move"))
        self._writer.post(listener.guest, frames.board(entrant))
        if moved and (progress := self.audience.progress):
            self._journal(moved, now)
            progress.ride_along(listener, now)
            if entrant.run.done:
                self._due = now
                self._catch_up()
            elif progress.due < self._timer_at:
                self._set_timer()

    def _entrant(self, listener: Listener) -> tuple[Race, Entrant]:
        if listener.watching:
            raise Refusal("not_allowed", "You are only watching. Take a seat to race.")
        return racing.entrant_of(self.room, listener.guest.player.id)

    # What the hall asks.

    def apply(self, rule: Callable[[int], list[Event]]) -> None:
        """Carry out a rule that nobody in the room asked for."""
        now = self._catch_up()
        if not self._ended:
            try:
                self._carry_out(rule(now), now)
            except Exception:
                self._fail()

    def revise(self, player: Player) -> None:
        self.audience.forget_results()
        for listener in self.audience.of(player.id):
            listener.guest.player = player
            if player.erased:
                self.dismiss(listener, "left")
        self.apply(lambda _: seating.revise(self.room, player))

    def resume(self, paused_at: int, now: int) -> None:
        self._carry_out(timeline.resume(self.room, paused_at, now), now)
        if self.audience.progress:
            for entrant in self.audience.progress.race.entrants.values():
                self.audience.tell_board(entrant)

    def vacate(self, player: str, guest: str, at: int) -> None:
        """`player` took a seat in another room at `at`, through the connection `guest`."""
        member = self.room.members.get(player)
        if member is None or member.seated_at > at:
            return
        holder = self.audience.seated.get(player)
        if holder:
            self.dismiss(holder, "left" if holder.guest.id == guest else "replaced")
        self.apply(lambda _: seating.unseat(self.room, player))

    def dismiss(self, listener: Listener, why: Parting, message: str | None = None) -> None:
        self._drop(listener)
        if message:
            self._writer.post(listener.guest, frames.left(message))
        listener.guest.part(listener, why)

    def freeze(self) -> None:
        """From here on nothing changes this room."""
        self._ended = True
        if self._timer:
            self._timer.cancel()

    def end(self, why: Parting, message: str | None = None) -> None:
        """Stop running this room, and let everyone go."""
        self.freeze()
        self._house.forget(self.room.id)
        for listener in list(self.audience.everyone.values()):
            self.dismiss(listener, why, message)

    # Time.

    def _catch_up(self) -> int:
        """Let the rules do what has come due, whether or not the timer has fired yet."""
        now = self._clock.now()
        if now >= self._due and not self._ended and self._writer.lost_at is None:
            try:
                self._carry_out(timeline.tick(self.room, now), now)
            except Exception:
                self._fail()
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
            self.audience.pulse(self._catch_up())
            self._set_timer()

    # What happened.

    def _carry_out(self, events: list[Event], now: int, newcomer: Listener | None = None) -> None:
        room, audience = self.room, self.audience
        roster = {event.player for event in events if isinstance(event, happened.RosterChanged)}
        for event in events:
            self._handle(event, now)
        if self._ended:
            return
        room.attended = bool(audience.everyone)
        if any(not isinstance(event, happened.Moved) for event in events):
            self._writer.save(room.id, self.row)
        if any(isinstance(event, happened.RoomChanged) for event in events):
            audience.forget_results()
            audience.tell_room(now, (e for e in audience.everyone.values() if e is not newcomer))
        elif roster:
            audience.tell_roster(roster, now, newcomer)
        if newcomer:
            audience.catch_up(newcomer, now)
        self._due = timeline.due(room)
        self._set_timer()

    def _handle(self, event: Event, now: int) -> None:
        room, audience = self.room, self.audience
        match event:
            case happened.Moved():
                self._journal(event, now)
                if event.n == len(event.entrant.run.moves) - 1:
                    audience.tell_board(event.entrant)
            case happened.RunChanged(entrant):
                audience.tell_board(entrant)
                if audience.progress:
                    audience.progress.note(entrant, now)
            case happened.Unseated(player, why):
                self._writer.add(room.id, partial(journal.free_seat, player=player, room=room.id))
                for listener in audience.of(player) if why else ():
                    self.dismiss(listener, "left", why)
            case happened.CountdownBegan(race):
                log.info("race_started room=%s race=%s game=%s", room.id, race.id, race.game)
                self._prepare(race)
                audience.tell_room(now)
            case happened.RaceBegan(race):
                audience.follow_race()
                audience.tell_room(now)
                for entrant in race.entrants.values():
                    audience.tell_board(entrant)
            case happened.RaceFinished(race):
                self._record(race)
                audience.follow_race()
                audience.tell_room(now)
                audience.tell_results()
            case happened.Closed():
                log.info("room_closed room=%s", room.id)
                self._writer.add(room.id, partial(journal.close_room, room=room.id))
                self.end("left", "This room was idle for a long time and has closed.")

    def _journal(self, moved: happened.Moved, now: int) -> None:
        entrant = moved.entrant
        self._writer.append((moved.race.id, entrant.seat, moved.n, *entrant.run.moves[moved.n]))
        if self.audience.progress:
            self.audience.progress.note(entrant, now)

    def _record(self, race: Race) -> None:
        room = self.room
        log.info("race_finished room=%s race=%s racers=%d", room.id, race.id, len(race.entrants))
        metrics.RACES.inc()
        result = Result(
            *(race.id, race.game, race.version, race.seed, room.kind, room.id),
            *(race.starts_at, race.seconds, race.day, race.standings()),
        )
        self._writer.add(room.id, partial(results.finish, result=result))

    def _prepare(self, race: Race) -> None:
        """Deal, and let the bots think, off the event loop while the countdown runs."""

        async def think(bot: Entrant, strength: Strength) -> None:
            script = await self._house.think(race, strength, bot.player)
            if self.room.running is race and race.entrants.get(bot.player) is bot:
                self.apply(lambda _: racing.give_script(bot, script))
                self._writer.save(self.room.id, self.row)

        self._house.spawn(self._house.prepare(race))
        for entrant in race.entrants.values():
            if entrant.strength and entrant.script is None:
                self._house.spawn(think(entrant, entrant.strength))

    def _change_code(self) -> None:
        code = codes.new_code()

        def changed(was_free: bool) -> None:
            if was_free:
                self.room.code = code
                self.apply(lambda _: [happened.RoomChanged()])
            elif not self._ended:
                self._change_code()

        self._writer.add(
            self.room.id, partial(journal.change_code, room=self.room.id, code=code), changed
        )

    def _drop(self, listener: Listener) -> None:
        del self.audience.everyone[listener.guest.id]
        if not listener.watching:
            del self.audience.seated[listener.guest.player.id]

    def _fail(self) -> None:
        log.exception("room_failed room=%s", self.room.id)
        self._house.park(self.room.id)
