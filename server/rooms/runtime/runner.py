"""Runs one room: gives the rules their commands and their time, and keeps a fault within it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from server.accounts.player import Player
from server.clock import NEVER, SECOND, Clock, Timer
from server.protocol import encoding
from server.protocol.errors import Refusal
from server.protocol.inbound import Follow, ListRacers, Move, Resign, RoomCommand, Start, StillHere
from server.protocol.links import DetachReason, JoinOptions
from server.rooms.rules import absence, host_commands, membership, race_flow, timers
from server.rooms.rules.events import Event
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.rooms.runtime import admission
from server.rooms.runtime.broadcast import Broadcast
from server.rooms.runtime.connections import Client, RoomMoved
from server.rooms.runtime.handler import EventHandler, Rule
from server.rooms.runtime.preparation import Preparer
from server.rooms.runtime.subscriber import Request, Subscriber, request_of
from server.store.commit.writer import Writer
from server.store.rooms import journal
from server.text import words
from shared.text import Text

log = logging.getLogger(__name__)

# How long a finish waits for moves that arrived in time. A racer cannot hold it back for longer.
FINISH_WAITS = 5 * SECOND
# For a racer whom others wait for. A dead connection's last call then ends within a minute.
CHECK_AWAITED_EVERY = 5 * SECOND


def not_storing() -> Refusal:
    return Refusal("unavailable", words("storage.paused"), paused=True)


@dataclass(frozen=True, slots=True)
class RunnerServices:
    """What all runners of a node share."""

    clock: Clock
    writer: Writer
    preparer: Preparer
    vacate: Callable[[str, str, str, int], None]  # As `Seats.vacate`.
    on_ended: Callable[[str], None]  # Takes the room's id.


class RoomRunner:
    """One live room. Whatever changes the room passes through here, one thing at a time."""

    def __init__(self, room: Room, services: RunnerServices) -> None:
        self.room = room
        self.broadcast = Broadcast(room, services.writer.outbox)
        self.handler = EventHandler(
            room, self, self.broadcast, services.writer, services.preparer, services.clock
        )
        self._services = services
        self._writer = services.writer
        self._clock = services.clock
        self._claims: list[str] = []  # Players whose seat here is not stored yet.
        self._due = 0  # When the rules next have something to do.
        self._check_due = NEVER  # When the connections of awaited racers are next checked.
        self._timer: Timer | None = None
        self._timer_at = NEVER
        self._resumed_at = 0  # The race's clock was moved then, so no move counts from earlier.
        self._ended = False
        self._unanswered: tuple[Race, Entrant, list[Event], int, Request | None] | None = None

    # What clients ask.

    def join(self, client: Client, options: JoinOptions) -> Subscriber:
        room, broadcast, now = self.room, self.broadcast, self._catch_up()
        if self._writer.lost_at is not None:
            raise not_storing()
        if self._ended:
            raise RoomMoved
        subscriber = broadcast.everyone.get(client.id) or Subscriber(client, self, room.id)
        creates = (member := room.members.get(client.player.id)) and not member.seated_at
        events = admission.admit(room, broadcast, subscriber, options, now)
        if admission.has_place(room, subscriber):
            if subscriber.watching and not creates:  # A host who is back to watch unseats no tab.
                claim = partial(journal.take_seat_if_none, player=client.player.id, room=room.id)
                self._writer.add(room.id, claim)
            else:
                self._claim_seat(client, now)
        if not subscriber.watching and (room.mode.scheduled or not room.mode.hosted):
            self.handler.payer = client
        request = request_of(subscriber, options.request_id, "room")
        self._contain(self._run_rule, lambda _: events, now, request, subscriber)
        if self._ended:
            raise RoomMoved
        return subscriber

    def disconnect(self, subscriber: Subscriber, *, leaving: bool) -> None:
        if self.broadcast.everyone.get(subscriber.client.id) is subscriber:
            self.broadcast.drop(subscriber)
            self.apply(partial(admission.depart, self.room, self.broadcast, subscriber, leaving))

    def handle_command(self, sender: Subscriber, command: RoomCommand, waited: int) -> None:
        if type(command) is Move:
            self.play_move(sender, command, self._clock.now(), waited)
            self.answer_move()
            return
        now = self._catch_up(waited)
        if self._ended or self._writer.lost_at is not None:
            self._turn_away(sender, command)
            return
        try:
            if isinstance(command, Follow):
                self.broadcast.follow(sender, command, now)
                self._set_timer()
                return
            if isinstance(command, ListRacers):
                self.broadcast.tell_racers(sender, command.id)
                return
            if isinstance(command, Resign | StillHere):
                rule = race_flow.resign if isinstance(command, Resign) else absence.still_here
                _, entrant = self._entrant(sender)
                events = rule(entrant)
                request = request_of(sender, command.id, "board")
                if not events:  # A repeat is answered, but costs the store and the rivals nothing.
                    self.broadcast.tell_board(entrant, request)
            else:
                events = host_commands.handle(self.room, sender.client.player.id, command, now)
                request = request_of(sender, command.id, "room")
                if isinstance(command, Start):
                    self.handler.payer = sender.client
            self.room.active_at = now
            self._run_rule(lambda _: events, now, request)
            self._catch_up()  # The last resignation and its result are stored together.
        except Refusal as refusal:
            self._writer.outbox.post(sender.client, encoding.error(refusal, command))
        except Exception:
            self._fail()

    def play_move(self, sender: Subscriber, move: Move, now: int, waited: int = 0) -> None:
        """The first half of a move. Call `answer_move` before anything but another move."""
        if self._unanswered:
            self.answer_move()
        if now >= self._due:
            now = self._catch_up(waited)
        if self._ended or self._writer.lost_at is not None:
            self._turn_away(sender, move)
            return
        arrived = max(now - waited, self._resumed_at) if waited else now
        request = None if move.id is None else request_of(sender, move.id, "board")
        entrant = None
        try:
            race, entrant = self._entrant(sender)
            if events := race_flow.move(race, entrant, move.n, move.move, arrived):
                self._unanswered = race, entrant, events, now, request
                return
        except Refusal as refusal:
            self._writer.outbox.post(sender.client, encoding.error(refusal, move))
            request = None
        except Exception:
            self._fail()
        if entrant:  # A resend or a refusal: the board tells the client where it stands.
            self._contain(self.broadcast.tell_board, entrant, request)

    def answer_move(self) -> None:
        """Store and tell the move that was played last, unless that has been done."""
        if self._unanswered is None:
            return
        (race, entrant, events, now, request), self._unanswered = self._unanswered, None
        try:
            self.handler.handle(events, now, request)
            # Few moves change what is due, and asking the rules costs a look at every member.
            if entrant.stopped:
                self._due = now
                # A finish takes many statements, so it follows the last move's batch.
                self._writer.after(self._catch_up)
            elif race.last_call:
                self._due = now
                self._catch_up()
            elif (progress := self.broadcast.progress) and progress.due < self._timer_at:
                self._set_timer()
        except Exception:
            self._fail()

    def _turn_away(self, sender: Subscriber, command: RoomCommand) -> None:
        """Without an outage, the client is about to be told that the room has moved or closed."""
        if self._writer.lost_at is not None:
            sender.client.deliver([encoding.error(not_storing(), command)])

    def _entrant(self, sender: Subscriber) -> tuple[Race, Entrant]:
        if sender.watching:
            raise Refusal("not_allowed", words("race.watching"))
        return race_flow.entrant_of(self.room, sender.client.player.id)

    def _claim_seat(self, client: Client, now: int) -> None:
        """One seat a player: the store knows which room has to give theirs up."""
        room, player = self.room.id, client.player.id

        def on_stored(previous: str | None) -> None:
            self._claims.remove(player)
            if previous:
                self._services.vacate(previous, player, client.id, now)

        self._claims.append(player)
        self._writer.add(room, partial(journal.take_seat, player=player, room=room), on_stored)

    # What the rest of the node asks.

    def open(self, paused_at: int, now: int) -> None:
        """Begin to run a room whose time has stood still since `paused_at`."""

        def begin(now: int) -> list[Event]:
            self.broadcast.restart_progress()
            if race := self.room.running:
                self.handler.prepare(race)
            return timers.resume(self.room, paused_at, now)

        self._resumed_at = now
        self._contain(self._run_rule, begin, now)

    def resume(self, paused_at: int, now: int) -> None:
        """Go on after an outage. The boards tell the racers which moves to send again."""
        self._resumed_at = now
        self._contain(self._run_rule, partial(timers.resume, self.room, paused_at), now)
        if self.broadcast.progress:
            self._contain(self.broadcast.tell_boards)

    def apply(self, rule: Rule, request: Request | None = None) -> None:
        """Run a rule that no command has just asked for."""
        self._contain(self._run_rule, rule, self._catch_up(), request)

    def revise(self, player: Player) -> None:
        for subscriber in self.broadcast.of(player.id):
            subscriber.client.player = player
            if player.erased:
                self.broadcast.dismiss(subscriber, "left")
        self.apply(lambda _: membership.revise(self.room, player))

    def vacate(self, player: str, client: str, at: int) -> None:
        """`player` took a seat in another room at `at`, through the connection `client`."""
        member = self.room.members.get(player)
        if member is None or member.seated_at > at or player in self._claims:
            return  # They have gone already, or have come back since.
        if not member.races:
            return  # A host who only watches is free to play elsewhere.
        if holder := self.broadcast.seated.get(player):
            self.broadcast.dismiss(holder, "left" if holder.client.id == client else "replaced")
        still_here = bool(self.broadcast.of(player))
        self.apply(lambda _: admission.lose_seat(self.room, player, still_here=still_here))

    def keep_only(self, seated: set[str]) -> None:
        """Whoever is not among the stored seats has sat down elsewhere."""
        for member in self.room.people():
            if member.seated_at and member.player not in seated:
                self.vacate(member.player, "", NEVER)

    def freeze(self) -> None:
        """From here on nothing changes this room."""
        self._ended = True
        self.handler.stop_preparing()
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def end(self, why: DetachReason, text: Text | None = None) -> None:
        """Stop running this room, and detach every client."""
        self.freeze()
        self._services.on_ended(self.room.id)
        for subscriber in list(self.broadcast.everyone.values()):
            self.broadcast.dismiss(subscriber, why, text)

    def end_as_failed(self) -> None:
        """What is not stored yet may be half done, so its clients are not told of it."""
        self._writer.outbox.recall(each.client for each in self.broadcast.everyone.values())
        self.end("left", words("room.failed"))

    # Rules and time.

    def _catch_up(self, waited: int = 0) -> int:
        """Let the rules do what has come due, whether or not the timer has fired yet."""
        now = self._clock.now()
        if (
            now >= self._due
            and self._writer.lost_at is None
            and not self._awaits_moves(now, waited)
        ):
            self._contain(self._run_rule, partial(timers.tick, self.room), now)
        return now

    def _awaits_moves(self, now: int, waited: int) -> bool:
        """Whether time is up while a message that came before then is in hand or in a queue."""
        race = self.room.running
        closes_at = race.closes_at if race and race.begun else NEVER
        if not closes_at <= now < closes_at + FINISH_WAITS:
            return False
        racers = self.broadcast.seated.values()
        return min([now - waited, *(each.client.waiting_since() for each in racers)]) < closes_at

    def _run_rule(
        self,
        rule: Rule,
        now: int,
        request: Request | None = None,
        newcomer: Subscriber | None = None,
    ) -> None:
        self.handler.handle(rule(now), now, request, newcomer)
        self.room.attended = bool(self.broadcast.everyone)
        self._due = timers.due(self.room)
        if self._check_due == NEVER and self._awaited():
            self._check_due = now + CHECK_AWAITED_EVERY
        self._set_timer()

    def _awaited(self) -> list[Entrant]:
        return absence.awaited(race) if (race := self.room.running) else []

    def _check_awaited(self, now: int) -> None:
        if self._check_due > now:
            return
        awaited = self._awaited()
        self._check_due = now + CHECK_AWAITED_EVERY if awaited else NEVER
        for entrant in awaited:
            if holder := self.broadcast.seated.get(entrant.player):
                holder.client.check_alive()

    def _set_timer(self) -> None:
        moment = min(self._due, self._check_due, self.broadcast.due())
        if moment < self._timer_at and not self._ended:
            if self._timer:
                self._timer.cancel()
            self._timer, self._timer_at = self._clock.call_at(moment, self._on_timer), moment

    def _on_timer(self) -> None:
        self._timer, self._timer_at = None, NEVER
        if self._writer.lost_at is None:  # Or else `resume` sets the timer again.
            now = self._catch_up()
            self._contain(self.broadcast.tick, now)
            self._contain(self._check_awaited, now)
            self._set_timer()

    def _contain(self, work: Callable[..., object], *args: Any) -> None:
        """Nothing is done in a room that has ended, and a fault ends only this room."""
        try:
            if not self._ended:
                work(*args)
        except Exception:
            self._fail()

    def _fail(self) -> None:
        log.exception("room_failed room=%s", self.room.id)
        self._writer.park(self.room.id)
