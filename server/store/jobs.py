"""Work that is slow or due later, as rows in one table.

A job advances one step at a time. A step and the change to its job's row share a transaction, so
each step takes effect exactly once, whichever nodes try it and whenever they stop.
"""

import json
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, NamedTuple

from server.store.db.database import Tx, marks

AT_ONCE = 0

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
    await cancel(tx, kind, subject)
    await _insert(tx, kind, subject, Again(state, at), node=None)


async def cancel(tx: Tx, kind: str, subject: str) -> None:
    await tx.take_turn()
    await tx.run("DELETE FROM jobs WHERE kind = ? AND subject = ?", kind, subject)


async def upcoming(tx: Tx, kinds: Collection[str], node: str, most: int) -> list[Pending]:
    """The jobs of these kinds that `node` may take, the most overdue first."""
    rows = await tx.run(
        f"""SELECT kind, subject, due_at FROM jobs
        WHERE kind IN {marks([*kinds])} AND {_OPEN_TO} ORDER BY due_at LIMIT ?""",
        *(*kinds, node, most),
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
    await tx.insert("jobs (kind, subject, due_at, state, node)", [row], "ON CONFLICT DO NOTHING")
