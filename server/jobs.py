"""Runs the stored jobs that are due, each step in a transaction of its own between batches."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from server.clock import MINUTE, NEVER, Clock
from server.idle import Idleness
from server.store import jobs
from server.store.db.database import Database, StorageError
from server.supervisor import Alive

log = logging.getLogger(__name__)

LOOK_EVERY_S = 2.0  # For jobs that a command or another node has added.
JOBS_A_ROUND = 20
RETRY_AFTER = MINUTE


class JobRunner:
    """Gives each due job one step in turn, until none is due."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        steps: jobs.Steps,
        node: Callable[[], str],
        idleness: Idleness,
    ) -> None:
        self._db = db
        self._clock = clock
        self._steps = steps
        self._node = node
        self._idleness = idleness
        self._woken = asyncio.Event()

    def wake(self) -> None:
        """Look now. Without this, a job that was just stored may wait for `LOOK_EVERY_S`."""
        self._woken.set()

    async def run(self, alive: Alive) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._wake_regularly())
            while True:
                alive()
                self._woken.clear()
                next_at = NEVER
                with suppress(StorageError):  # The writer reports outages.
                    next_at = await self.run_due(alive)
                await self._wait_for_work(next_at)

    async def run_due(self, alive: Alive = lambda: None) -> int:
        """Work until nothing that this node may take is due. Returns when the next job is."""
        while self._steps:
            upcoming = await self._db.read(jobs.upcoming, self._steps, self._node(), JOBS_A_ROUND)
            due = [job for job in upcoming if job.due_at <= self._clock.wall()]
            if not due:
                return upcoming[0].due_at if upcoming else NEVER
            for job in due:
                alive()
                began = monotonic()
                await self._advance(job)
                # Resting as long as it worked leaves half of the time to races, on any machine.
                await asyncio.sleep(monotonic() - began)
        return NEVER

    async def _wake_regularly(self) -> None:
        while True:
            await self._idleness.sleep(LOOK_EVERY_S)
            self.wake()

    async def _wait_for_work(self, next_at: int) -> None:
        timer = (
            self._clock.call_at(self._clock.moment_at(next_at), self.wake)
            if next_at < NEVER
            else None
        )
        try:
            await self._woken.wait()
        finally:
            if timer:
                timer.cancel()

    async def _advance(self, job: jobs.Pending) -> None:
        now = self._clock.wall()
        try:
            await self._db.write(jobs.advance, job, self._steps[job.kind], self._node(), now)
        except StorageError:
            raise
        except Exception:
            log.exception("job_failed kind=%s subject=%s", job.kind, job.subject)
            await self._db.write(jobs.postpone, job, now + RETRY_AFTER)
