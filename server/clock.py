"""The server's time, in milliseconds since the epoch, and the calendar that follows from it."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Protocol

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
NEVER = 2**62


class Timer(Protocol):
    """A call that is due later."""

    def cancel(self) -> None: ...


class Clock:
    """All that the rules of a race know of time comes from here, so tests can set the time."""

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def call_at(self, moment: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later((moment - self.now()) / SECOND, callback)


def day_of(moment: int) -> date:
    return datetime.fromtimestamp(moment // SECOND, UTC).date()


def end_of(day: date) -> int:
    return (day - date(1970, 1, 1)).days * DAY + DAY
