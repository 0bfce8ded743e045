"""A clock that a test turns by hand."""

import asyncio
import time
from datetime import UTC, datetime

from server.clock import Clock

NOON = int(datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp() * 1000)  # A Wednesday.


class Alarm:
    def __init__(self, clock, moment, callback):
        self.clock, self.moment, self.callback = clock, moment, callback

    def cancel(self):
        self.clock.alarms.pop(self, None)

    def ring(self):
        if self in self.clock.alarms:
            self.cancel()
            self.callback()


class HandClock(Clock):
    """Stands still until it is advanced. With `flowing` it runs by itself too, as pages expect."""

    def __init__(self, now=NOON, flowing=False):
        self.alarms = {}
        self.wall_step = 0  # How far the wall clock has been set away from `now`.
        self._base = now
        self._since = time.monotonic() if flowing else None

    def now(self):
        flowed = 0 if self._since is None else int((time.monotonic() - self._since) * 1000)
        return self._base + flowed

    def wall(self):
        return self.now() + self.wall_step

    def call_at(self, moment, callback):
        alarm = Alarm(self, moment, callback)
        self.alarms[alarm] = None
        self._arm(alarm)
        return alarm

    def advance(self, ms):
        """Jumps, so every alarm on the way rings late, and once."""
        self._base += ms
        for alarm in sorted(self.alarms, key=lambda alarm: alarm.moment):
            if alarm.moment <= self.now():
                alarm.ring()
            else:
                self._arm(alarm)

    def _arm(self, alarm):
        wait = alarm.moment - self.now()
        if wait <= 0:
            asyncio.get_running_loop().call_soon(alarm.ring)
        elif self._since is not None:
            asyncio.get_running_loop().call_later(wait / 1000, alarm.ring)
