"""A bounded queue in front of a thread or a process, shared fairly among addresses."""

import asyncio
import heapq
from collections import Counter
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from itertools import count
from typing import TypeVar

T = TypeVar("T")

FULL_AT_SHARES = 4  # So one address can take a quarter of a queue's places.
# The address that the running task works for. Set once for a request, it holds in every queue.
asker: ContextVar[str] = ContextVar("asker", default="")


class Busy(Exception):
    """The work is not taken on just now."""


class WorkQueue:
    """Runs a few pieces of work at once: the urgent first, then that of who has asked for least."""

    def __init__(self, at_once: int, share: int) -> None:
        self._free = at_once
        self._share = share
        self._asked: Counter[str] = Counter()
        self._total = 0
        self._waiting: list[tuple[bool, int, int, asyncio.Future[None]]] = []  # A heap.
        self._tickets = count()

    async def take(self, work: Callable[[], Awaitable[T]], *, urgent: bool = False) -> T:
        """A caller that is cancelled leaves the queue. Work that has begun keeps its turn to the
        end, since nothing stops the thread or process that is doing it."""
        who = asker.get()
        if self._asked[who] >= self._share or self._total >= FULL_AT_SHARES * self._share:
            raise Busy("Too much of this work is waiting. Try again in a moment.")
        self._asked[who] += 1
        self._total += 1
        try:
            await self._wait_for_turn(urgent, self._asked[who])
            begun = asyncio.ensure_future(work())
            begun.add_done_callback(self._on_done)
            return await asyncio.shield(begun)
        finally:
            self._total -= 1
            self._asked[who] -= 1
            if not self._asked[who]:
                del self._asked[who]

    async def _wait_for_turn(self, urgent: bool, asked: int) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        entry = (not urgent, asked, next(self._tickets), turn)
        heapq.heappush(self._waiting, entry)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # Its turn had just come.
                self._pass_on()
            elif len(self._waiting) > 2 * self._total:
                self._waiting = sorted(each for each in self._waiting if not each[-1].done())
            raise

    def _on_done(self, ended: asyncio.Future[T]) -> None:
        self._pass_on()
        if not ended.cancelled():
            ended.exception()  # Or asyncio logs a failure that nobody waits for any more.

    def _pass_on(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[-1]
            if not turn.done():
                turn.set_result(None)
                return
        self._free += 1
