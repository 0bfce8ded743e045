"""The tasks that the server cannot do without. If one dies or stalls, the server has failed."""

import asyncio
import io
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

log = logging.getLogger(__name__)

CHECK_EVERY_S = 1.0
# Checks are counted, not timed, so that a machine that was asleep does not look stalled.
STALLED_AFTER_CHECKS = 60

Alive = Callable[[], None]
Work = Callable[[Alive], Coroutine[Any, Any, None]]


@dataclass(eq=False)
class _Watched:
    """One task, and how many checks have passed since it last showed life."""

    name: str
    is_excused: Callable[[], bool]
    silent: int = 0

    def alive(self) -> None:
        self.silent = 0


class Supervisor:
    """Runs tasks, and reports the first failure. Restarting is left to whoever runs the process."""

    def __init__(self) -> None:
        self.failed = asyncio.Event()
        self._tasks: dict[asyncio.Task[None], _Watched] = {}
        self._timer: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def running(
        self, name: str, work: Work, is_excused: Callable[[], bool] = lambda: False
    ) -> AsyncIterator[None]:
        """Runs `work(alive)` until the block is left.

        The work must never end, and must call `alive()` every few seconds, even when it is idle.
        It may be silent while `is_excused()`, as when it waits for a database that is down.
        """
        watched = _Watched(name, is_excused)
        task = asyncio.create_task(work(watched.alive), name=name)
        task.add_done_callback(self._on_done)
        self._tasks[task] = watched
        if self._timer is None:
            self._check_later()
        try:
            yield
        finally:
            del self._tasks[task]
            if self._timer and not self._tasks:
                self._timer.cancel()
                self._timer = None
            task.cancel()
            await asyncio.wait([task])

    def check(self) -> None:
        for task, watched in self._tasks.items():
            if not (task.done() or watched.is_excused()):
                watched.silent += 1
                if watched.silent == STALLED_AFTER_CHECKS:
                    log.critical("task_stalled task=%s at=%r", watched.name, _waiting_at(task))
                    self.failed.set()

    def _check_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(CHECK_EVERY_S, self._on_timer)

    def _on_timer(self) -> None:
        self._check_later()
        self.check()

    def _on_done(self, task: asyncio.Task[None]) -> None:
        error = None if task.cancelled() else task.exception()
        if error or task in self._tasks:
            self.failed.set()
            log.critical("task_died task=%s", task.get_name(), exc_info=error)


def _waiting_at(task: asyncio.Task[None]) -> str:
    stack = io.StringIO()
    task.print_stack(file=stack)
    return stack.getvalue()
