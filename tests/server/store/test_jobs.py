import asyncio

import pytest

from server.clock import HOUR, MINUTE, NEVER
from server.idle import Idleness
from server.jobs import JobRunner
from server.store import jobs
from server.store.db.database import StorageError
from server.store.rooms import nodes
from tests.support.clock import NOON, HandClock


async def count_to_five(tx, due):
    """Leaves a row for each step, which a step taken twice would find to be there already."""
    await tx.insert("meta", [(f"step {due.subject} {due.state}", "")])
    return jobs.Again(due.state + 1) if due.state < 5 else None


async def steps_taken(db):
    return await db.read(lambda tx: tx.value("SELECT COUNT(*) FROM meta WHERE key LIKE 'step %'"))


def runner(db, clock, node="a", step=count_to_five):
    return JobRunner(db, clock, {"count": step}, lambda: node, Idleness())


async def test_a_job_runs_when_it_is_due_and_once_among_several_nodes(db):
    clock = HandClock()
    await db.write(jobs.schedule, "count", "x", NOON + MINUTE, 1)
    await db.write(jobs.schedule, "count", "x", NOON + HOUR, 1)
    await db.write(jobs.schedule, "count", "cancelled", NOON, 1)
    await db.write(jobs.cancel, "count", "cancelled")
    await db.write(jobs.schedule, "of a newer release", "x")
    clock.advance(HOUR - 1)
    assert await runner(db, clock).run_due() == NOON + HOUR
    assert await steps_taken(db) == 0
    clock.advance(1)
    ends = await asyncio.gather(*(runner(db, clock, node).run_due() for node in "abc"))
    assert (ends, await steps_taken(db)) == ([NEVER] * 3, 5)


async def test_a_job_under_way_passes_on_only_with_its_nodes_lease(db):
    async def stops_at_three(tx, due):
        again = await count_to_five(tx, due)
        if due.state == 3:
            raise StorageError("The node is cut off.")
        return again

    await db.write(nodes.register, "a", NOON)
    await db.write(jobs.schedule, "count", "x", state=1)
    with pytest.raises(StorageError):
        await runner(db, HandClock(), "a", stops_at_three).run_due()
    await runner(db, HandClock(), "b").run_due()
    assert await steps_taken(db) == 2
    await db.write(nodes.release, "a", NEVER)
    await runner(db, HandClock(), "b").run_due()
    assert await steps_taken(db) == 5


async def test_a_failing_job_is_logged_and_tried_later_and_holds_up_no_other(db, caplog):
    await db.write(jobs.schedule, "count", "faulty", state="one")
    await db.write(jobs.schedule, "count", "sound", state=1)
    assert await runner(db, HandClock()).run_due() == NOON + MINUTE
    assert await steps_taken(db) == 5
    assert "job_failed kind=count subject=faulty" in caplog.text
