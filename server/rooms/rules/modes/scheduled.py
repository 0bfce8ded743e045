"""An event's room: it starts round after round by itself, to the schedule that it was given."""

from server.clock import HOUR, MINUTE, NEVER, SECOND
from server.protocol import inbound
from server.protocol.errors import Refusal
from server.rooms.rules import race_flow
from server.rooms.rules.events import Closed, Event, RoomChanged
from server.rooms.rules.state import DEFAULT_COUNTDOWN, Mode, Room, RoomFactory, Schedule
from server.text import words

LONGEST_PAUSE = 30 * MINUTE  # A host who pauses and goes home does not hold the event for ever.
FIRST_ROUND_WAITS = HOUR  # For a racer, or for the server to come back.
LATER_ROUND_WAITS = 15 * MINUTE
GATHERS_FOR = 10 * SECOND  # After a wait, the first to come is seldom the only one on the way.


class Scheduled(Mode):
    """The mode of events' rooms."""

    kind = "event"
    hosted = True
    has_next_round = True
    invitable = True
    scheduled = True
    host_stays = True
    idle_time = 15 * MINUTE
    periods = ("week", "all")
    rated = True

    def due(self, room: Room) -> int:
        schedule = _schedule(room)
        if room.running or schedule.over:
            return NEVER
        if schedule.waiting:
            return 0 if _has_racer(room) else NEVER
        return _round_due(schedule)

    def tick(self, room: Room, now: int) -> list[Event]:
        schedule = _schedule(room)
        if schedule.waiting:
            schedule.waiting, schedule.next_at = False, now + GATHERS_FOR
        elif _has_racer(room):
            return _start(room, now)
        else:
            schedule.next_at = _round_due(schedule)
            schedule.waiting, schedule.paused = True, False
        return [RoomChanged()]

    def closes_at(self, room: Room) -> int | None:
        schedule = _schedule(room)
        waits = LATER_ROUND_WAITS if schedule.played else FIRST_ROUND_WAITS
        return None if schedule.over else _round_due(schedule) + waits

    def after_race(self, room: Room, now: int) -> None:
        schedule = _schedule(room)
        # A round that was cancelled, or that every person left before it began, is run again.
        if room.race and not all(entrant.bot for entrant in room.race.entrants.values()):
            schedule.played += 1
        schedule.next_at = now + schedule.pause * SECOND
        if not schedule.played:  # The host may have called off an early start.
            schedule.next_at = max(schedule.next_at, schedule.starts_at)
        if not schedule.over:
            _set_up_round(room)

    def resume(self, room: Room, gap: int) -> None:
        schedule = _schedule(room)
        if schedule.played:  # The start itself is an appointment, which an outage does not move.
            schedule.next_at += gap

    def handle(self, room: Room, command: inbound.HostCommand, now: int) -> list[Event] | None:
        schedule = _schedule(room)
        match command:
            case inbound.Start() | inbound.Pause() if schedule.over:
                raise Refusal("not_allowed", words("event.over"))
            case inbound.Start():
                return _start(room, now)
            case inbound.Pause():
                schedule.paused, schedule.waiting = command.paused, False
                schedule.next_at = max(schedule.next_at, now)
                return [RoomChanged()]
            case inbound.Configure() if command.model_fields_set & {"game", "seconds"}:
                raise Refusal("not_allowed", words("event.rounds_are_set"))
        return None


SCHEDULED = Scheduled()


def new_room(factory: RoomFactory, schedule: Schedule, host: str | None, now: int) -> Room:
    room = factory.new(SCHEDULED, schedule.rounds[0].game, DEFAULT_COUNTDOWN, now)
    room.schedule, room.owner = schedule, host
    _set_up_round(room)
    return room


def move(room: Room, starts_at: int) -> list[Event]:
    """Give a room that has not begun another start."""
    schedule = _schedule(room)
    schedule.starts_at = schedule.next_at = starts_at
    schedule.waiting = schedule.paused = False
    return [RoomChanged()]


def call_off(room: Room, by: str | None, now: int) -> list[Event]:
    """Close the room. A race under way is kept, as when a host ends it."""
    events = race_flow.end_early(room, room.running, by, now) if room.running else []
    return [*events, Closed(words("event.room_closed"))]


def _schedule(room: Room) -> Schedule:
    assert room.schedule
    return room.schedule


def _round_due(schedule: Schedule) -> int:
    return schedule.next_at + (LONGEST_PAUSE if schedule.paused else 0)


def _has_racer(room: Room) -> bool:
    return any(member.races and member.away_since is None for member in room.people())


def _set_up_round(room: Room) -> None:
    schedule = _schedule(room)
    coming = schedule.rounds[schedule.played]
    room.game, room.seconds = coming.game, coming.seconds


def _start(room: Room, now: int) -> list[Event]:
    events, schedule = race_flow.start(room, now), _schedule(room)
    schedule.waiting = schedule.paused = False
    return events
