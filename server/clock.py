"""The server's time, in milliseconds since the epoch, and the calendar that follows from it."""

import asyncio
import time
from calendar import monthrange
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Protocol

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
NEVER = 2**62
_NS_PER_MS = 1_000_000
_BEAT = 100


class Timer(Protocol):
    """A call that is due later."""

    def cancel(self) -> None: ...


class Clock:
    """All that the server knows of time comes from here, so tests can set the time."""

    def __init__(self) -> None:
        steady = time.monotonic_ns() // _NS_PER_MS
        self._offset = self.wall() - steady
        self._slews_at = steady + SECOND

    def now(self) -> int:
        """For races, timers and limits. It never steps, whatever is done to the wall clock.

        It starts as the wall clock, and after a step follows it by a millisecond a second, so that
        the nodes of a cluster come to agree again.
        """
        steady = time.monotonic_ns() // _NS_PER_MS
        if steady >= self._slews_at:
            most = 1 + (steady - self._slews_at) // SECOND
            self._offset += max(-most, min(most, self.wall() - steady - self._offset))
            self._slews_at = steady + SECOND
        return steady + self._offset

    def wall(self) -> int:
        """For dates: which day it is, when something happened, when something is planned."""
        return time.time_ns() // _NS_PER_MS

    def wall_at(self, moment: int) -> int:
        """The date of a moment of `now`."""
        return moment + self._step()

    def moment_at(self, wall: int) -> int:
        """The moment of `now` at which the wall clock will show `wall`, unless it steps again."""
        return wall - self._step()

    def _step(self) -> int:
        """Less than a second is no step, but the time between reading the two clocks."""
        step = self.wall() - self.now()
        return step if abs(step) >= SECOND else 0

    def call_at(self, moment: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later((moment - self.now()) / SECOND, callback)


def on_beat(moment: int) -> int:
    """Up to a little earlier, at a moment that timers share, so the loop wakes once for many."""
    return moment - moment % _BEAT


def day_of(moment: int) -> date:
    return datetime.fromtimestamp(moment // SECOND, UTC).date()


def local_day(moment: int, utc_offset: int) -> date:
    """The date where clocks are so many minutes ahead of UTC."""
    return day_of(moment + utc_offset * MINUTE)


def end_of(day: date) -> int:
    return (day - date(1970, 1, 1)).days * DAY + DAY


def days_of_month(day: date) -> list[date]:
    """Every day of the month that `day` is in."""
    return [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]
