"""What time does to a room: seats are freed, races run, and idle rooms close."""

from server.clock import HOUR, SECOND
from server.rooms.rules import absence, membership, race_flow
from server.rooms.rules.events import Closed, Event, RoomChanged
from server.rooms.rules.state import Room

IDLE_ATTENDED = 3 * HOUR
IDLE_EMPTY = 10 * SECOND


def due(room: Room) -> int:
    """The first moment at which `tick` has something to do."""
    race = room.running
    own = min(race_flow.due(race), absence.due(room, race)) if race else _closes_at(room)
    return min(membership.due(room), room.mode.due(room), own)


def tick(room: Room, now: int) -> list[Event]:
    events = membership.tick(room, now)
    if room.mode.due(room) <= now:
        events += room.mode.tick(room, now)
    if race := room.running:
        events += absence.tick(room, race, now)
        events += race_flow.tick(room, race, now)
    elif _closes_at(room) <= now and Closed() not in events:
        events.append(Closed())
    return events


def resume(room: Room, paused_at: int, now: int) -> list[Event]:
    """Time stood still from `paused_at` until now, so an outage costs nobody any."""
    gap = now - paused_at  # Negative if the clock of this process is behind that of the last.
    room.active_at = now  # However long it was idle, its people need time to come back.
    if race := room.running:
        race.starts_at += gap
        race.last_call = None  # Those who were cut off get the whole warning again.
    if room.gathers_until is not None:
        room.gathers_until += gap
    room.mode.resume(room, gap)
    for member in room.people():
        if gap < 0 and member.seated_at:
            member.seated_at += gap
        if member.away_since is not None:
            member.away_since = min(member.away_since + gap, now)
    return [RoomChanged()]


def _closes_at(room: Room) -> int:
    if moment := room.mode.closes_at(room):
        return moment
    if room.attended:
        return room.active_at + IDLE_ATTENDED
    return room.active_at + (room.mode.idle_time if room.people() else IDLE_EMPTY)
