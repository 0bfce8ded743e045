"""What one player has done: dailies, streak, history, bests and ratings."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from server.clock import day_of, end_of
from server.store import leaderboards, players, ratings, records
from server.store.db.database import Tx
from server.store.journal import Attempt
from shared.game import Json

HISTORY_PAGE = 50


class DailyRun(NamedTuple):
    room: str
    done: bool


async def daily_run(tx: Tx, attempt: Attempt) -> DailyRun | None:
    query = "SELECT room, race FROM attempts WHERE player = ? AND day = ? AND game = ?"
    row = await tx.one(query, *attempt)
    return DailyRun(row[0], row[1] is not None) if row else None


async def run_to_resume(tx: Tx, player: str, game: str, today: date) -> DailyRun | None:
    """Today's attempt, or yesterday's if it was begun before midnight and is still going."""
    late = await daily_run(tx, Attempt(player, str(today - timedelta(1)), game))
    if late and not late.done:
        return late
    return await daily_run(tx, Attempt(player, str(today), game))


async def streak(tx: Tx, player: str, today: date) -> int:
    """Days in a row with a daily of any game. Today's does not have to be played yet."""
    rows = await tx.run("SELECT DISTINCT day FROM attempts WHERE player = ?", player)
    played = {date.fromisoformat(day) for (day,) in rows}
    last = today if today in played else today - timedelta(1)
    days = 0
    while last - timedelta(days) in played:
        days += 1
    return days


async def daily(tx: Tx, game: str, day: date, player: str | None, now: int) -> Json:
    board = leaderboards.board_name(game, "daily", day)
    spread = await leaderboards.spread(tx, board)
    run = await daily_run(tx, Attempt(player, str(day), game)) if player else None
    return {
        "date": str(day),
        "now": now,
        "next_at": end_of(day_of(now)),
        "total": sum(bar["count"] for bar in spread),
        "spread": spread,
        "me": await leaderboards.row_of(tx, board, player),
        "attempt": run and ("done" if run.done else "playing"),
        "streak": await streak(tx, player, day_of(now)) if player else 0,
    }


async def profile(tx: Tx, player: str, games: Sequence[str], offset: int, now: int) -> Json | None:
    found = await players.with_id(tx, player)
    if found is None:
        return None
    bests = {
        game: await leaderboards.row_of(tx, leaderboards.board_name(game, "all"), player)
        for game in games
    }
    charts = [await ratings.chart(tx, player, game) for game in games]
    history = await _history(tx, found, offset, now)
    return {
        "player": player,
        "name": found.name,
        "streak": await streak(tx, player, day_of(now)),
        "bests": [{"game": game, **best} for game, best in bests.items() if best],
        "ratings": [chart for chart in charts if chart],
        "history": history[:HISTORY_PAGE],
        "more": len(history) > HISTORY_PAGE,
    }


async def _history(tx: Tx, player: players.Player, offset: int, now: int) -> list[Json]:
    rows = await tx.run(
        """SELECT race, game, kind, at, rank,
            (SELECT COUNT(*) FROM runs AS field WHERE field.race = races.id),
            score, n, ms, outcome, unranked, void, day
        FROM runs JOIN races ON races.id = race
        WHERE player = ? ORDER BY runs.number DESC LIMIT ? OFFSET ?""",
        *(player.id, HISTORY_PAGE + 1, offset),
    )
    keys = ("race", "game", "kind", "at", "rank", "racers", "score", "n", "ms", "outcome")
    return [
        dict(
            zip(keys, shown, strict=True),
            unranked=records.why_unranked(unranked, void, player.banned),
            public=await records.is_public(tx, shown[1], day, now),
        )
        for *shown, unranked, void, day in rows
    ]
