"""A bounded queue in front of a thread or a process."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")


class Busy(Exception):
    """The work is not taken on just now."""


class WorkQueue:
    """Runs a few pieces of work at once, and refuses more when too many are waiting."""

    def __init__(self, at_once: int, most_waiting: int) -> None:
        self._free = asyncio.Semaphore(at_once)
        self._most_waiting = most_waiting
        self._waiting = 0

    async def take(self, work: Callable[[], Awaitable[T]]) -> T:
        """A caller that is cancelled leaves the queue. Work that has begun keeps its turn to the
        end, since nothing stops the thread or process that is doing it."""
        if self._waiting >= self._most_waiting:
            raise Busy("Too much of this work is waiting. Try again in a moment.")
        self._waiting += 1
        try:
            await self._free.acquire()
            begun = asyncio.ensure_future(work())
            begun.add_done_callback(self._on_done)
            return await asyncio.shield(begun)
        finally:
            self._waiting -= 1

    def _on_done(self, ended: asyncio.Future[T]) -> None:
        self._free.release()
        if not ended.cancelled():
            ended.exception()  # Or asyncio logs a failure that nobody waits for any more.
