"""The one handler of a room's events: it turns each into writes, messages and background work.

The outbox holds messages back until the writes are stored, so their order here does not matter.
"""

import logging
import weakref
from collections.abc import Callable
from functools import partial
from typing import Protocol, assert_never

from server import codes, metrics
from server.clock import Clock
from server.protocol.links import DetachReason
from server.rooms.rules import events as happened
from server.rooms.rules import race_flow, result, stored
from server.rooms.rules.events import Event
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.rooms.runtime.broadcast import Broadcast
from server.rooms.runtime.connections import Client
from server.rooms.runtime.preparation import Preparer
from server.rooms.runtime.subscriber import Request, Subscriber
from server.store.commit.writer import Writer
from server.store.races import labels, results
from server.store.rooms import journal
from server.tasks import Tasks
from server.text import words
from server.workers.queue import asker
from shared.text import Text

log = logging.getLogger(__name__)

Rule = Callable[[int], list[Event]]  # Takes the time.


class Runner(Protocol):
    """What the handler needs of its room's runner."""

    def apply(self, rule: Rule, request: Request | None = None) -> None: ...

    def end(self, why: DetachReason, text: Text | None = None) -> None: ...


class EventHandler:
    """Acts on the events of one room."""

    __slots__ = (
        "_broadcast",
        "_clock",
        "_preparer",
        "_preparing",
        "_room",
        "_runner",
        "_writer",
        "payer",
    )

    def __init__(
        self,
        room: Room,
        runner: Runner,
        broadcast: Broadcast,
        writer: Writer,
        preparer: Preparer,
        clock: Clock,
    ) -> None:
        self._room = room
        # The runner owns this handler. A cycle would keep closed rooms until a full collection.
        self._runner = weakref.ref(runner)
        self._broadcast = broadcast
        self._writer = writer
        self._preparer = preparer
        self._clock = clock
        self.payer: Client | None = None  # Who started the race, or else who came last.
        self._preparing: Tasks | None = None

    def row(self) -> journal.RoomRow:
        room = self._room
        queue, race = room.mode.queue(room), room.race.id if room.race else None
        return journal.RoomRow(room.id, room.code, queue, race, stored.dump(room), room.owner)

    def handle(
        self,
        events: list[Event],
        now: int,
        request: Request | None = None,
        newcomer: Subscriber | None = None,
    ) -> None:
        """`newcomer` has just come in, and is told everything."""
        room, broadcast = self._room, self._broadcast
        row_changed = room_changed = False
        seats_changed: list[str] = []
        relabelled: list[str] = []
        for event in events:
            if type(event) is happened.Moved:  # First, and by `is`, since most events are moves.
                self._on_move(event.race, event.entrant, event.n, now, request)
                # The journal holds the moves, so only the end of a run changes the row.
                row_changed = row_changed or event.entrant.stopped
                continue
            row_changed = True
            match event:
                case happened.RunChanged(entrant):
                    broadcast.tell_board(entrant, request)
                    if broadcast.progress:
                        broadcast.progress.note(entrant, now)
                case happened.RosterChanged(player):
                    seats_changed.append(player)
                    if broadcast.progress:
                        broadcast.progress.note_seat(player, now)
                case happened.Renamed(player):
                    self._on_rename(player, now)
                case happened.Relabelled(player):
                    relabelled.append(player)
                case happened.WatchersChanged():
                    broadcast.note_watchers(now)
                case happened.StoppedRacing(player):
                    if holder := broadcast.seated.get(player):
                        broadcast.place(holder, watching=True)
                case happened.Unseated(player, why):
                    self._on_unseat(player, why)
                case happened.PlayerErased():
                    broadcast.restart_progress()
                    room_changed = True
                case happened.Entered():
                    broadcast.restart_progress()
                    if broadcast.progress:
                        broadcast.progress.due = now
                    room_changed = True
                case happened.RoomChanged():
                    room_changed = True
                case happened.NewCodeWanted():
                    self._change_code(request)
                case happened.CountdownBegan(race):
                    log.info("race_started room=%s race=%s game=%s", room.id, race.id, race.game)
                    self.prepare(race)
                    broadcast.tell_room(now, request=request)
                case happened.RaceCancelled(race):
                    log.info("race_cancelled room=%s race=%s", room.id, race.id)
                    self.stop_preparing()
                    room_changed = True
                case happened.RaceBegan():
                    broadcast.restart_progress()
                    broadcast.tell_room(now)
                    broadcast.tell_boards()
                case happened.RaceFinished(race):
                    self._on_finish(race, now, request)
                case happened.Closed(why):
                    log.info("room_closed room=%s", room.id)
                    self._writer.add(room.id, partial(journal.close_room, room=room.id))
                    if runner := self._runner():
                        runner.end("left", why or words("room.closed"))
                case _:
                    assert_never(event)
        if row_changed:
            self._writer.save(room.id, self.row)
        if room_changed:
            broadcast.forget_results()
            broadcast.tell_room(now, broadcast.but(newcomer), request)
        elif seats_changed:
            broadcast.tell_roster(set(seats_changed), now, broadcast.but(newcomer))
        if relabelled:
            self._on_relabel(relabelled, newcomer)
        if newcomer:
            broadcast.catch_up(newcomer, now, request)

    def prepare(self, race: Race) -> None:
        async def think(bot: Entrant, level: int) -> None:
            asker.set(self.payer.origin if self.payer else "")
            urgent = self._room.mode.matchmade  # Its racers did not ask for bots, and are waiting.
            script = await self._preparer.think(race, level, bot.player, urgent=urgent)
            self._apply(lambda _: race_flow.give_script(race, bot, *script))

        tasks = self._preparing = Tasks()
        tasks.spawn(self._preparer.deal(race))
        for entrant in race.entrants.values():
            if entrant.bot_level is not None and entrant.script is None:
                tasks.spawn(think(entrant, entrant.bot_level))

    def stop_preparing(self) -> None:
        if self._preparing:
            self._preparing.cancel()
            self._preparing = None

    def _apply(self, rule: Rule, request: Request | None = None) -> None:
        if runner := self._runner():
            runner.apply(rule, request)

    def _on_move(
        self, race: Race, entrant: Entrant, n: int, now: int, request: Request | None
    ) -> None:
        moves, progress = entrant.run.moves, self._broadcast.progress
        ms, move = moves[n]
        self._writer.append((race.id, entrant.lane, n, ms, move))
        if n < len(moves) - 1:
            return  # A script has played several at once, and the last one tells of them all.
        racer = self._broadcast.tell_board(entrant, request)
        if progress:
            progress.note(entrant, now)
            if racer:
                progress.send_with_answer(racer, now)

    def _on_rename(self, player: str, now: int) -> None:
        self._broadcast.forget_results()
        progress = self._broadcast.progress
        if progress and (entrant := progress.race.entrants.get(player)):
            progress.note(entrant, now)

    def _on_relabel(self, players: list[str], newcomer: Subscriber | None) -> None:
        room = self._room
        names = {player: room.tallies[player].name for player in players if player in room.tallies}
        if names:
            self._writer.add(room.id, partial(labels.put, series=room.id, names=names))
            if room.race and room.race.finished:
                self._broadcast.tell_results(room.race, but=newcomer)

    def _on_unseat(self, player: str, why: Text | None) -> None:
        room = self._room.id
        self._writer.add(room, partial(journal.free_seat, player=player, room=room))
        for subscriber in self._broadcast.of(player) if why else ():
            self._broadcast.dismiss(subscriber, "left", why)

    def _on_finish(self, race: Race, now: int, request: Request | None) -> None:
        room = self._room
        log.info("race_finished room=%s race=%s racers=%d", room.id, race.id, len(race.entrants))
        metrics.RACES.inc()
        self.stop_preparing()
        finished = result.to_store(room, race, self._clock.wall_at(race.starts_at))
        self._writer.add(room.id, partial(results.finish, result=finished))
        if self.payer:
            self.payer.charge_stored(result.stored_size(finished))
        self._broadcast.end_following(now)
        self._broadcast.restart_progress()
        self._broadcast.tell_room(now, request=request)
        self._broadcast.tell_results(race)

    def _change_code(self, request: Request | None) -> None:
        room, code = self._room, codes.new_room_code(self._room.rude)

        def on_stored(was_free: bool) -> None:
            if was_free:
                room.code = code
            event = happened.RoomChanged() if was_free else happened.NewCodeWanted()
            self._apply(lambda _: [event], request)

        self._writer.add(room.id, partial(journal.change_code, room=room.id, code=code), on_stored)
