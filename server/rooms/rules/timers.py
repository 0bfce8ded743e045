"""What time does to a room: quick matches start, races run, hosts pass, and idle rooms close."""

from server.clock import HOUR, MINUTE, NEVER, SECOND
from server.rooms.rules import membership, race_flow
from server.rooms.rules.events import Closed, Event, RoomChanged
from server.rooms.rules.race import Race
from server.rooms.rules.state import Room
from shared.bots import Strength

QUICK_SEATS = 8
QUICK_BOTS: tuple[Strength, ...] = ("easy", "medium", "hard")  # They fill the field to four.
QUICK_WAITS = 30 * SECOND  # For a racer who is away, once the others are done.

IDLE_ATTENDED = 3 * HOUR
IDLE_PRIVATE = 15 * MINUTE  # Long enough to go and send the invite.
IDLE_OTHER = 3 * MINUTE
IDLE_EMPTY = 10 * SECOND


def due(room: Room) -> int:
    """The first moment at which `tick` has something to do."""
    if race := room.running:
        return min(membership.due(room), race_flow.due(race), _given_up(room, race))
    return min(membership.due(room), _gathered(room), _idle(room))


def tick(room: Room, now: int) -> list[Event]:
    events = membership.tick(room, now)
    if _gathered(room) <= now:
        if not room.members:
            return [*events, Closed()]
        events += _start_quick(room, now)
    if race := room.running:
        if _given_up(room, race) <= now:
            for entrant in race.entrants.values():
                if not (entrant.bot or entrant.done):
                    events += race_flow.resign(entrant)
        events += race_flow.tick(room, race, now)
    elif _idle(room) <= now:
        events.append(Closed())
    return events


def resume(room: Room, paused_at: int, now: int) -> list[Event]:
    """Time stood still from `paused_at` until now, so an outage costs nobody any."""
    gap = max(0, now - paused_at)
    room.active_at = now  # However long it was idle, its people need time to come back.
    if race := room.running:
        race.starts_at += gap
    if room.gathers_until is not None:
        room.gathers_until += gap
    for member in room.people():
        if member.away_since is not None:
            member.away_since = min(member.away_since + gap, now)
    return [RoomChanged()]


def _gathered(room: Room) -> int:
    if room.gathers_until is None:
        return NEVER
    return 0 if len(room.members) >= QUICK_SEATS else room.gathers_until


def _given_up(room: Room, race: Race) -> int:
    """When a quick match stops waiting, if only the absent keep somebody from the results."""
    if room.kind != "quick":
        return NEVER
    racers = [each for each in room.people() if each.player in race.entrants]
    absences = [each.away_since for each in racers if not race.entrants[each.player].done]
    if not absences or None in absences or all(each.away_since is not None for each in racers):
        return NEVER
    return max(since or 0 for since in absences) + QUICK_WAITS


def _start_quick(room: Room, now: int) -> list[Event]:
    for strength in QUICK_BOTS[: max(0, len(QUICK_BOTS) + 1 - len(room.members))]:
        membership.sit_bot(room, strength)
    return race_flow.start(room, now)


def _idle(room: Room) -> int:
    if room.attended:
        return room.active_at + IDLE_ATTENDED
    if not room.people():
        return room.active_at + IDLE_EMPTY
    return room.active_at + (IDLE_PRIVATE if room.kind == "private" else IDLE_OTHER)
