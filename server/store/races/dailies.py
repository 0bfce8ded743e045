"""Dailies: the version that each day is played on, and each player's one attempt."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from server.clock import days_of_month
from server.store.db.database import Tx
from server.store.groups import clubs
from server.store.races.verdicts import JudgedRun
from server.store.rankings.leaderboards import GameVersion

DAYS_LISTED = 7


class AttemptState(NamedTuple):
    """The room in which an attempt was begun, and whether it has ended."""

    room: str
    done: bool


async def version_played(tx: Tx, current: GameVersion, day: date) -> GameVersion:
    """The version on which that day's daily began, or `current` if nobody has begun it."""
    query = "SELECT version FROM dailies WHERE game = ? AND day = ?"
    began_on = await tx.value(query, current.game, str(day))
    return GameVersion(current.game, began_on or current.version)


async def versions_in_month(tx: Tx, game: str, day: date) -> list[str]:
    """Those on which the month of `day` had a daily. The one that was played last comes last."""
    first, *_, last = days_of_month(day)
    rows = await tx.run(
        """SELECT version FROM dailies WHERE game = ? AND day BETWEEN ? AND ?
        GROUP BY version ORDER BY MAX(day)""",
        *(game, str(first), str(last)),
    )
    return [version for (version,) in rows]


async def version_of_month(tx: Tx, current: GameVersion, day: date, today: date) -> GameVersion:
    """The version on which the month of `day` ended; while it lasts, that of today's daily."""
    if days_of_month(day)[-1] >= today:
        return await version_played(tx, current, today)
    played = await versions_in_month(tx, current.game, day)
    return GameVersion(current.game, played[-1]) if played else current


async def months_before(tx: Tx, game: str, today: date, limit: int) -> dict[date, GameVersion]:
    """The first day of each past month with a daily, newest first, and the version it ended on."""
    rows = await tx.run(
        """SELECT day, version FROM dailies WHERE game = ? AND day IN (
            SELECT MAX(day) FROM dailies WHERE game = ? AND day < ? GROUP BY SUBSTR(day, 1, 7)
        ) ORDER BY day DESC LIMIT ?""",
        *(game, game, str(today.replace(day=1)), limit),
    )
    return {date.fromisoformat(day).replace(day=1): GameVersion(game, on) for day, on in rows}


async def may_watch_early(tx: Tx, viewer: str, player: str, game: str, day: date) -> bool:
    """While a daily is secret, one who has finished it may see their own run and a club mate's."""
    attempt = await attempt_of(tx, viewer, game, day)
    if attempt is None or not attempt.done:
        return False
    return viewer == player or await clubs.are_mates(tx, viewer, player)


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


async def days_played(tx: Tx, player: str, game: str, before: date) -> list[str]:
    """Those of the week before a day on which the player began this game's daily."""
    first = date.fromordinal(max(1, before.toordinal() - DAYS_LISTED))
    rows = await tx.run(
        """SELECT day FROM attempts WHERE player = ? AND day >= ? AND day < ? AND game = ?
        ORDER BY day""",
        *(player, str(first), str(before), game),
    )
    return [day for (day,) in rows]


async def open_day(tx: Tx, player: str, game: str) -> str | None:
    """The earliest day on which the player has an attempt under way."""
    query = "SELECT MIN(day) FROM attempts WHERE player = ? AND game = ? AND race IS NULL"
    day: str | None = await tx.value(query, player, game)
    return day
