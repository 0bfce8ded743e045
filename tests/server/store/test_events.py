"""However many events a club or a host has had, they go a few at a time."""

from server.clock import DAY
from server.events.rules import Event, Plan
from server.rooms.rules.state import Round
from server.store.accounts import moderation
from server.store.groups import clubs, events
from tests.server.store.results import do_chores, join
from tests.support.clock import NOON

PAST = 2 * events.EVENTS_A_STEP + 1


async def schedule_many(tx, club):
    """All but the last are over, and of those the first has a result."""
    plan = Plan((Round("game", None),), 5)
    for n in range(PAST + 1):
        await events.insert(tx, Event(f"e{n}", "Cup", "host", club, NOON + DAY, True, plan, "e0"))
        await tx.insert("event_racers (event, player, joined_at)", [(f"e{n}", "racer", 0)])
        if n < PAST:
            await events.end(tx, f"e{n}", "cancelled")
    await tx.run("UPDATE events SET played = 1 WHERE id = 'e0'")


async def rows(db, sql):
    return [tuple(row) for row in await db.read(lambda tx: tx.run(sql))]


async def test_a_closed_club_s_events_are_deleted_in_steps(db):
    await db.write(schedule_many, "club")
    await db.write(clubs.close, "club")
    left = await rows(db, "SELECT ended FROM events")
    assert left == [("cancelled",)] * (PAST - events.EVENTS_A_STEP)
    await do_chores(db)
    assert await rows(db, "SELECT id FROM events UNION SELECT event FROM event_racers") == []


async def test_an_erased_host_s_events_are_deleted_in_steps_unless_they_have_a_result(db):
    await join(db, "host")
    await db.write(schedule_many, None)
    await db.write(moderation.erase, "host")
    left = await rows(db, "SELECT ended FROM events WHERE host = 'host'")
    assert left == [("cancelled",)] * (PAST - events.EVENTS_A_STEP)
    await do_chores(db)
    assert await rows(db, "SELECT id, host FROM events") == [("e0", "")]
    assert await rows(db, "SELECT event FROM event_racers") == [("e0",)]
