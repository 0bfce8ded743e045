"""Nobody waits for a racer who is not there.

When some people are done and all the others are absent, the race has a last call. Whoever has not
shown up by then is stopped. A racer who is connected and has moved is thinking, and is waited for.
"""

from server.clock import NEVER, SECOND
from server.rooms.rules import race_flow
from server.rooms.rules.events import Event, RoomChanged, RunChanged
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room

WARNING = 30 * SECOND


def still_here(entrant: Entrant) -> list[Event]:
    """A racer who is thinking about their first move answers the last call."""
    if entrant.thinking:
        return []
    entrant.thinking = True
    return [RunChanged(entrant)]


def due(room: Room, race: Race) -> int:
    absent = _holding_up(room, race)
    if race.last_call is None:
        return 0 if absent and _somebody_waits(room, absent) else NEVER
    return race.last_call if absent else 0


def tick(room: Room, race: Race, now: int) -> list[Event]:
    if due(room, race) > now:
        return []
    absent = _holding_up(room, race)
    if race.last_call is None:
        race.last_call = now + WARNING
        return [RoomChanged()]
    race.last_call = None
    return [event for entrant in absent for event in race_flow.resign(entrant)] or [RoomChanged()]


def awaited(race: Race) -> list[Entrant]:
    """The people who are not done, once somebody else has finished."""
    people = [entrant for entrant in race.entrants.values() if not entrant.bot]
    if not (race.begun and any(entrant.stopped for entrant in people)):
        return []
    return [entrant for entrant in people if not entrant.done]


def _holding_up(room: Room, race: Race) -> list[Entrant]:
    """Those who are awaited, if all of them are absent."""
    racing = awaited(race)
    return racing if all(_is_absent(room, entrant) for entrant in racing) else []


def _is_absent(room: Room, entrant: Entrant) -> bool:
    member = room.members.get(entrant.player)
    connected = member is not None and member.away_since is None
    return not (connected and (entrant.run.moves or entrant.thinking))


def _somebody_waits(room: Room, absent: list[Entrant]) -> bool:
    """After a restart everyone is away, so no last call begins until somebody is back."""
    here = {member.player for member in room.people() if member.away_since is None}
    return bool(here - {entrant.player for entrant in absent})
