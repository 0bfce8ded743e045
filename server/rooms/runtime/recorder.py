"""WorkQueue what happened in a room into writes and frames. The writer holds the frames back until
the writes are stored, so the order in which they are made here does not matter."""

import logging
from functools import partial

from server import metrics
from server.rooms.rules import events as happened
from server.rooms.rules.events import Event
from server.rooms.rules.race import GHOST, Entrant, Race
from server.rooms.rules.result import Result
from server.rooms.rules.state import Room
from server.rooms.runtime.broadcast import Broadcast, Subscriber
from server.store import journal, results
from server.store.commit.writer import Writer

log = logging.getLogger(__name__)


class Recorder:
    __slots__ = ("_audience", "_room", "_writer")

    def __init__(self, room: Room, audience: Broadcast, writer: Writer) -> None:
        self._room = room
        self._audience = audience
        self._writer = writer

    def row(self) -> journal.RoomRow:
        room = self._room
        gathering = None if room.gathers_until is None else room.game
        race = room.race.id if room.race else None
        return journal.RoomRow(room.id, room.code, gathering, race, room.dump())

    def journal(self, race: Race, entrant: Entrant, n: int, now: int) -> None:
        ms, move = entrant.run.moves[n]
        self._writer.append((race.id, entrant.seat, n, ms, move))
        if progress := self._audience.progress:
            progress.note(entrant, now)

    def record_events(self, events: list[Event], now: int, newcomer: Subscriber | None) -> None:
        """`newcomer` has just come in, and is told everything."""
        audience = self._audience
        for event in events:
            self._handle(event, now)
        if any(not isinstance(event, happened.Moved) for event in events):
            self._writer.save(self._room.id, self.row)
        roster = {event.player for event in events if isinstance(event, happened.RosterChanged)}
        if any(isinstance(event, happened.RoomChanged) for event in events):
            audience.forget_results()
            audience.tell_room(now, audience.but(newcomer))
        elif roster:
            audience.tell_roster(roster, now, newcomer)
        if newcomer:
            audience.catch_up(newcomer, now)

    def _handle(self, event: Event, now: int) -> None:
        room, audience = self._room, self._audience
        match event:
            case happened.Moved(race, entrant, n):
                self.journal(race, entrant, n, now)
                if n == len(entrant.run.moves) - 1:
                    audience.tell_board(entrant)
            case happened.RunChanged(entrant):
                audience.tell_board(entrant)
                if audience.progress:
                    audience.progress.note(entrant, now)
            case happened.Renamed(player):
                audience.forget_results()
                if audience.progress and (named := audience.progress.race.entrants.get(player)):
                    audience.progress.note(named, now)
            case happened.Unseated(player, why):
                self._writer.add(room.id, partial(journal.free_seat, player=player, room=room.id))
                for listener in audience.of(player) if why else ():
                    audience.dismiss(listener, "left", why)
            case happened.CountdownBegan(race):
                log.info("race_started room=%s race=%s game=%s", room.id, race.id, race.game)
                audience.tell_room(now)
            case happened.RaceBegan():
                audience.follow_race()
                audience.tell_room(now)
                audience.tell_boards()
            case happened.RaceFinished(race):
                self._record(race)
                audience.follow_race()
                audience.tell_room(now)
                audience.tell_results()
            case happened.Closed():
                log.info("room_closed room=%s", room.id)
                self._writer.add(room.id, partial(journal.close_room, room=room.id))

    def _record(self, race: Race) -> None:
        room = self._room
        log.info("race_finished room=%s race=%s racers=%d", room.id, race.id, len(race.entrants))
        metrics.RACES.inc()
        # A ghost's name is a person's, and their erasure or renaming would not find it here.
        standings = [
            run._replace(name="Ghost") if run.player == GHOST else run for run in race.standings()
        ]
        result = Result(
            *(race.id, race.game, race.version, race.seed, room.kind, room.id),
            *(race.starts_at, race.seconds, race.day, standings),
        )
        self._writer.add(room.id, partial(results.finish, result=result))
