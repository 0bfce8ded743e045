"""Events. Who races in one, and how they did, is in `event_racers.py`."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from server.events.rules import Ending, Event, Plan
from server.store import jobs
from server.store.db.database import Row, Tx, Value, chunks, marks
from server.store.rooms.nodes import PARKED

JOB = "event"  # The kind of job that opens an event's room, and follows up its end.
CLUB_JOB = "delete_club_events"  # Its subject is a club that has closed.
HOST_JOB = "erase_event_host"  # Its subject is a player who has been erased.
EVENTS_A_STEP = 10

_plan = TypeAdapter(Plan)
_SELECT = f"""SELECT events.id, title, COALESCE(clubs.owner, host), club, starts_at, unlisted, plan,
        first, revision, ended, played, room, rooms.code, rooms.race
    FROM events LEFT JOIN clubs ON clubs.id = club
    LEFT JOIN rooms ON rooms.id = room AND COALESCE(node, '') <> '{PARKED}'"""


def _event(row: Row) -> Event:
    *head, unlisted, plan = row[:7]
    *tail, race = row[7:]
    return Event._make((*head, bool(unlisted), _plan.validate_json(plan), *tail, race is not None))


async def _where(tx: Tx, condition: str, *values: Value) -> list[Event]:
    return [_event(row) for row in await tx.run(f"{_SELECT} WHERE {condition}", *values)]


async def with_id(tx: Tx, event: str) -> Event | None:
    return next(iter(await _where(tx, "events.id = ?", event)), None)


async def of_rooms(tx: Tx, rooms: Sequence[str]) -> list[Event]:
    found = []
    for some in chunks(rooms):
        found += await _where(tx, f"room IN {marks(some)}", *some)
    return found


async def latest_week(tx: Tx, first: str) -> Event | None:
    """The newest event of the weekly run that began with `first`."""
    # Only the newest is still open: an event's end is what makes the next.
    return next(iter(await _where(tx, "first = ? AND ended IS NULL", first)), None)


async def weeks(tx: Tx, first: str) -> list[Event]:
    """The event `first`, and all that have followed it if it is weekly."""
    return await _where(tx, "first = ?", first)


async def coming_for(tx: Tx, player: str, most: int) -> list[Event]:
    """Those that the player hosts, has signed up for, or is invited to by a club."""
    return await _where(
        tx,
        """events.id IN (
            SELECT id FROM events WHERE host = ? AND club IS NULL AND ended IS NULL
            UNION SELECT id FROM event_racers JOIN events ON id = event
                WHERE player = ? AND removed = 0 AND club IS NULL AND ended IS NULL
            UNION SELECT id FROM club_members JOIN events ON events.club = club_members.club
                WHERE player = ? AND ended IS NULL
        ) ORDER BY starts_at LIMIT ?""",
        *(player, player, player, most),
    )


async def coming_in(tx: Tx, club: str) -> list[Event]:
    return await _where(tx, "club = ? AND ended IS NULL ORDER BY starts_at", club)


async def finished_in(tx: Tx, club: str, limit: int, offset: int) -> list[Event]:
    condition = "club = ? AND ended = 'finished' ORDER BY starts_at DESC LIMIT ? OFFSET ?"
    return await _where(tx, condition, club, limit, offset)


async def finished_by(tx: Tx, player: str, own: bool, limit: int, offset: int) -> list[Event]:
    """Those that the player raced in. They alone also see what they hosted, and what is private."""
    raced = "SELECT event FROM event_racers WHERE player = ? AND race IS NOT NULL"
    page = "ended = 'finished' ORDER BY starts_at DESC LIMIT ? OFFSET ?"
    if not own:
        # The host of a listed event can still make its room unlisted.
        hidden = "SELECT 1 FROM races WHERE series = events.room AND races.unlisted = 1"
        public = f"""events.id IN ({raced}) AND unlisted = 0 AND club IS NULL
            AND NOT EXISTS ({hidden}) AND {page}"""
        return await _where(tx, public, player, limit, offset)
    return await _where(
        tx,
        f"""events.id IN ({raced} UNION SELECT id FROM events WHERE host = ?)
        AND (club IS NULL OR club IN (SELECT club FROM club_members WHERE player = ?))
        AND {page}""",
        *(player, player, player, limit, offset),
    )


async def count_coming(tx: Tx, host: str, club: str | None) -> int:
    """Of the club, or else of the host outside any club."""
    whose = "club = ?" if club else "host = ? AND club IS NULL"
    query = f"SELECT COUNT(*) FROM events WHERE {whose} AND ended IS NULL"
    return int(await tx.value(query, club or host))


async def insert(tx: Tx, event: Event) -> None:
    plan = _plan.dump_json(event.plan).decode()
    await tx.insert(
        "events (id, title, host, club, starts_at, unlisted, plan, first, revision)",
        [(*event[:5], int(event.unlisted), plan, event.first, event.revision)],
    )
    await jobs.schedule(tx, JOB, event.id, event.opens_at)


async def set_room(tx: Tx, event: str, room: str | None) -> None:
    await tx.run("UPDATE events SET room = ? WHERE id = ?", room, event)


async def retitle(tx: Tx, first: str, title: str) -> None:
    """In every week."""
    change = "UPDATE events SET title = ?, revision = revision + 1 WHERE first = ?"
    await tx.run(change, title, first)


async def set_plan(tx: Tx, event: str, plan: Plan) -> None:
    await tx.run("UPDATE events SET plan = ? WHERE id = ?", _plan.dump_json(plan).decode(), event)


async def move(tx: Tx, event: str, starts_at: int) -> None:
    change = "UPDATE events SET starts_at = ?, revision = revision + 1 WHERE id = ?"
    await tx.run(change, starts_at, event)


async def end(tx: Tx, event: str, ending: Ending) -> None:
    await tx.run("UPDATE events SET ended = ?, revision = revision + 1 WHERE id = ?", ending, event)
    await jobs.schedule(tx, JOB, event, 0)


async def mark_followed_up(tx: Tx, event: str) -> bool:
    """True the first time, so that an event makes next week's only once."""
    mark = "UPDATE events SET followed_up = 1 WHERE id = ? AND followed_up = 0 RETURNING 1"
    return bool(await tx.run(mark, event))


async def delete(tx: Tx, event: str) -> None:
    await _delete_where(tx, "id = ?", event)


async def delete_of_club(tx: Tx, club: str) -> None:
    """Nobody can see the events of a club that has closed, so the past ones are left to a job."""
    await _delete_where(tx, "club = ? AND ended IS NULL", club)
    await jobs.begin(tx, CLUB_JOB, club, delete_some_of_club)


async def delete_some_of_club(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    some = await _ids(tx, "club = ? LIMIT ?", due.subject, EVENTS_A_STEP)
    if some:
        await _delete_where(tx, f"id IN {marks(some)}", *some)
    return jobs.Again() if len(some) == EVENTS_A_STEP else None


async def erase_player(tx: Tx, player: str) -> None:
    await tx.run("DELETE FROM event_racers WHERE player = ?", player)
    await _erase_host(tx, await _ids(tx, "host = ? AND ended IS NULL", player))
    await jobs.begin(tx, HOST_JOB, player, erase_host_of_some)


async def erase_host_of_some(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    some = await _ids(tx, "host = ? LIMIT ?", due.subject, EVENTS_A_STEP)
    await _erase_host(tx, some)
    return jobs.Again() if len(some) == EVENTS_A_STEP else None


async def _erase_host(tx: Tx, events: Sequence[str]) -> None:
    """A result is its racers' too, so it stays. An event that has none goes with its host."""
    for some in chunks(events):
        await _delete_where(tx, f"id IN {marks(some)} AND club IS NULL AND played = 0", *some)
        await tx.run(f"UPDATE events SET host = '' WHERE id IN {marks(some)}", *some)


async def _ids(tx: Tx, condition: str, *values: Value) -> list[str]:
    return [event for (event,) in await tx.run(f"SELECT id FROM events WHERE {condition}", *values)]


async def _delete_where(tx: Tx, condition: str, *values: str) -> None:
    for table in ("event_racers", "event_rounds"):
        owned = f"event IN (SELECT id FROM events WHERE {condition})"
        await tx.run(f"DELETE FROM {table} WHERE {owned}", *values)
    await tx.run(f"DELETE FROM events WHERE {condition}", *values)
