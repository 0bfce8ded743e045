"""Work that is slow or due later, as rows in one table.

A job advances one step at a time. A step and the change to its job's row share a transaction, so
each step takes effect exactly once, whichever nodes try it and whenever they stop.
"""

import json
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, NamedTuple

from server.store.db.database import Tx, marks

AT_ONCE = 0
_JOBS = "jobs (kind, subject, due_at, state, node)"

# A job under way is leased to one node, so that more nodes do not mean more load. The lease ends
# with that node's own.
_OPEN_TO = "(node IS NULL OR node = ? OR node NOT IN (SELECT id FROM nodes))"


class Due(NamedTuple):
    """A job whose time has come. `state` is what it was scheduled with, or its last step left."""

    subject: str
    state: Any
    now: int


class Again(NamedTuple):
    """A step's answer if its job is not done. `state` is anything that JSON can hold."""

    state: Any = None
    at: int = AT_ONCE


class Pending(NamedTuple):
    """A job that is not done. There is at most one for each kind and subject."""

    kind: str
    subject: str
    due_at: int


# A step holds up every write while it runs, so it should take some milliseconds. It acts only
# through its transaction, and returns None when its job is done.
Step = Callable[[Tx, Due], Awaitable[Again | None]]
Steps = Mapping[str, Step]  # By kind.


async def schedule(tx: Tx, kind: str, subject: str, at: int = AT_ONCE, state: Any = None) -> None:
    """Add a job, in place of any with the same kind and subject."""
    await schedule_each(tx, kind, [subject], at, state)


async def schedule_each(
    tx: Tx, kind: str, subjects: Collection[str], at: int = AT_ONCE, state: Any = None
) -> None:
    await tx.take_turn()
    await tx.insert(
        _JOBS,
        [(kind, subject, at, json.dumps(state), None) for subject in subjects],
        """ON CONFLICT (kind, subject)
        DO UPDATE SET due_at = excluded.due_at, state = excluded.state, node = NULL""",
    )


async def begin(tx: Tx, kind: str, subject: str, step: Step, state: Any = None) -> None:
    """Take a job's first step here, so that a small job is done at once. The step gets no time."""
    await cancel(tx, kind, subject)
    if again := await step(tx, Due(subject, state, AT_ONCE)):
        await _insert(tx, kind, subject, again, node=None)


async def state_of(tx: Tx, kind: str, subject: str) -> Any:
    """None if there is no such job. No step can change it before this transaction ends."""
    await tx.take_turn()
    state = await tx.value("SELECT state FROM jobs WHERE kind = ? AND subject = ?", kind, subject)
    return state and json.loads(state)


async def cancel(tx: Tx, kind: str, subject: str) -> None:
    await tx.take_turn()
    await tx.run("DELETE FROM jobs WHERE kind = ? AND subject = ?", kind, subject)


async def upcoming(tx: Tx, kinds: Collection[str], node: str, most: int) -> list[Pending]:
    """The jobs of these kinds that `node` may take, the most overdue first."""
    rows = await tx.run(
        f"""SELECT kind, subject, due_at FROM jobs
        WHERE kind IN {marks([*kinds])} AND {_OPEN_TO} ORDER BY due_at LIMIT ?""",
        *kinds,
        node,
        most,
    )
    return [Pending(*row) for row in rows]


async def advance(tx: Tx, job: Pending, step: Step, node: str, now: int) -> None:
    """Take one step, unless the job has been done, moved or leased since it was read."""
    await tx.take_turn()
    state = await tx.value(
        f"""DELETE FROM jobs WHERE kind = ? AND subject = ? AND due_at <= ? AND {_OPEN_TO}
        RETURNING state""",
        *(job.kind, job.subject, now, node),
    )
    if state is None:
        return
    if again := await step(tx, Due(job.subject, json.loads(state), now)):
        # One that goes on at once queues behind all that is due by now.
        holder = node if again.at <= now else None
        await _insert(tx, job.kind, job.subject, again._replace(at=max(again.at, now)), holder)


async def postpone(tx: Tx, job: Pending, until: int) -> None:
    await tx.take_turn()
    await tx.run(
        "UPDATE jobs SET due_at = ?, node = NULL WHERE kind = ? AND subject = ? AND due_at < ?",
        *(until, job.kind, job.subject, until),
    )


async def _insert(tx: Tx, kind: str, subject: str, job: Again, node: str | None) -> None:
    row = (kind, subject, job.at, json.dumps(job.state), node)
    await tx.insert(_JOBS, [row], "ON CONFLICT DO NOTHING")
