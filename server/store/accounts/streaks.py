"""A player's streak of dailies, by their own calendar as well as by the daily's.

The daily changes at midnight UTC, which in Los Angeles is the afternoon. Whoever plays there at
noon on one day and in the evening of the next has skipped a daily, but no day.
"""

from datetime import date, timedelta
from typing import NamedTuple

from server.clock import day_of, local_day
from server.store.db.database import Tx

DAYS_READ_FIRST = 8  # More are read only for a streak that is that long.


class Played(NamedTuple):
    """When an attempt began: the daily's day, and the date where the player was."""

    day: date
    own_day: date

    def follows(self, before: "Played") -> bool:
        return (self.day - before.day).days <= 1 or (self.own_day - before.own_day).days <= 1


async def streak(tx: Tx, player: str, now: int) -> int:
    """Days in a row with a daily of any game. Today's does not have to be played yet."""
    today, span = day_of(now), DAYS_READ_FIRST
    while True:
        first = today - timedelta(span)
        rows = await tx.run(
            """SELECT DISTINCT day, COALESCE(own_day, day), utc_offset FROM attempts
            WHERE player = ? AND day BETWEEN ? AND ? ORDER BY 1 DESC, 2 DESC, 3""",
            *(player, str(first), str(today)),
        )
        # The player is taken to be in the time zone of their latest attempt.
        latest = Played(today, local_day(now, rows[0][2] if rows else 0))
        unbroken = []
        for day, own_day, _ in rows:
            played = Played(date.fromisoformat(day), date.fromisoformat(own_day))
            if not latest.follows(played):
                break
            unbroken.append(latest := played)
        # One's own next day can be three UTC days on, after a journey.
        if (latest.day - first).days > 3:
            return max(len({each.day for each in unbroken}), len({e.own_day for e in unbroken}))
        span *= 8
