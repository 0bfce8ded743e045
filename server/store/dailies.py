"""Dailies: the version that each day is played on, each player's one attempt, and streaks."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from server.store.db.database import Tx
from server.store.leaderboards import GameVersion
from server.store.verdicts import JudgedRun

STREAK_DAYS_READ_FIRST = 8  # More are read only for a streak that is that long.


class AttemptState(NamedTuple):
    """The room in which an attempt was begun, and whether it has ended."""

    room: str
    done: bool


async def version_played(tx: Tx, current: GameVersion, day: date) -> GameVersion:
    """The version on which that day's daily began, or `current` if nobody has begun it."""
    query = "SELECT version FROM dailies WHERE game = ? AND day = ?"
    began_on = await tx.value(query, current.game, str(day))
    return GameVersion(current.game, began_on or current.version)


async def attempt_of(tx: Tx, player: str, game: str, day: date) -> AttemptState | None:
    query = "SELECT room, race FROM attempts WHERE player = ? AND day = ? AND game = ?"
    row = await tx.one(query, player, str(day), game)
    return AttemptState(row[0], done=row[1] is not None) if row else None


async def attempt_to_resume(tx: Tx, player: str, game: str, today: date) -> AttemptState | None:
    """Today's attempt, or yesterday's if it was begun before midnight and is still going."""
    yesterdays = await attempt_of(tx, player, game, today - timedelta(1))
    if yesterdays and not yesterdays.done:
        return yesterdays
    return await attempt_of(tx, player, game, today)


async def end_attempts(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """An attempt at a shared deal is used up by its run, whether or not that is ranked."""
    for run in runs:
        if run.mode.shared_deal:
            await tx.run(
                "UPDATE attempts SET race = ? WHERE player = ? AND day = ? AND game = ?",
                *(run.race, run.player, run.day, run.game),
            )


async def streak(tx: Tx, player: str, today: date) -> int:
    """Days in a row with a daily of any game. Today's does not have to be played yet."""
    span = STREAK_DAYS_READ_FIRST
    while True:
        query = "SELECT DISTINCT day FROM attempts WHERE player = ? AND day >= ?"
        rows = await tx.run(query, player, str(today - timedelta(span)))
        played = {date.fromisoformat(day) for (day,) in rows}
        last = today if today in played else today - timedelta(1)
        days = 0
        while last - timedelta(days) in played:
            days += 1
        if days < span:
            return days
        span *= 8
