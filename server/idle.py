"""A node that nobody uses leaves its database and Redis nearly alone: both may bill by the call."""

import asyncio
from collections.abc import Callable
from time import monotonic

IDLE_AFTER_S = 10.0
IDLE_EVERY_S = 30.0  # Well within the silence that the supervisor allows a task.


class Idleness:
    """Paces the node's periodic work by whether it is in use."""

    def __init__(self, in_use: Callable[[], bool] = lambda: True) -> None:
        self._in_use = in_use
        self._used_at = monotonic()

    def is_idle(self) -> bool:
        if self._in_use():
            self._used_at = monotonic()
            return False
        return monotonic() - self._used_at > IDLE_AFTER_S

    async def sleep(self, seconds: float, may_rest: Callable[[], bool] = lambda: True) -> None:
        """For `seconds`, and again while idle and `may_rest()`, up to `IDLE_EVERY_S` in all."""
        until = monotonic() + IDLE_EVERY_S
        await asyncio.sleep(seconds)
        while self.is_idle() and may_rest() and monotonic() < until:  # noqa: ASYNC110
            await asyncio.sleep(seconds)
