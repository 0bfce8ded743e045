"""Leaderboards: each player's best on each board, and a tally of players by score.

The tally makes a rank a sum over the distinct scores above, not a count of the players above.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from server.clock import day_of
from server.store.db.database import Row, Tx, marks
from shared.game import Json
from shared.ranking import merit

Period = Literal["daily", "week", "all", "rating"]


class Best(NamedTuple):
    player: str
    score: int
    ms: int
    race: str


def board_name(game: str, period: Period, day: date | None = None) -> str:
    if period == "daily":
        return f"{game}/daily/{day}"
    if period == "week" and day:
        year, week, _ = day.isocalendar()
        return f"{game}/week/{year}-{week:02}"
    return f"{game}/{period}"


def boards_of(game: str, at: int, day: str | None) -> list[str]:
    """The boards that a ranked run counts for. `day` is set for a daily."""
    if day:
        return [board_name(game, "daily", date.fromisoformat(day))]
    return [board_name(game, "week", day_of(at)), board_name(game, "all")]


async def enter(tx: Tx, board: str, entries: Sequence[Best], *, latest: bool = False) -> None:
    """Put runs on a board where they beat their player's best; with `latest`, in any case."""
    if not entries:
        return
    players = [entry.player for entry in entries]
    query = f"SELECT player, score, ms FROM bests WHERE board = ? AND player IN {marks(players)}"
    held = {player: (score, ms) for player, score, ms in await tx.run(query, board, *players)}
    entered = [
        entry
        for entry in entries
        if latest
        or entry.player not in held
        or merit(entry.score, entry.ms) < merit(*held[entry.player])
    ]
    await tx.insert(
        "bests (board, player, score, ms, race)",
        [(board, *entry) for entry in entered],
        """ON CONFLICT (player, board)
        DO UPDATE SET score = excluded.score, ms = excluded.ms, race = excluded.race""",
    )
    change = Counter((board, entry.score) for entry in entered)
    change.subtract((board, held[entry.player][0]) for entry in entered if entry.player in held)
    await _tally(tx, change)


async def withdraw(tx: Tx, player: str, *, ratings_too: bool = True) -> None:
    """Take a player off every board."""
    spared = "" if ratings_too else "AND board NOT LIKE '%/rating'"
    rows = await tx.run(
        f"DELETE FROM bests WHERE player = ? {spared} RETURNING board, score", player
    )
    await _tally(tx, Counter({(row[0], row[1]): -1 for row in rows}))


async def clear(tx: Tx, board: str) -> None:
    await tx.run("DELETE FROM bests WHERE board = ?", board)
    await tx.run("DELETE FROM tallies WHERE board = ?", board)


async def _tally(tx: Tx, change: Counter[tuple[str, int]]) -> None:
    await tx.insert(
        "tallies",
        [(*key, players) for key, players in change.items() if players],
        "ON CONFLICT (board, score) DO UPDATE SET players = tallies.players + excluded.players",
    )


async def rank_of(tx: Tx, board: str, score: int, ms: int) -> int:
    above = "SELECT SUM(players) FROM tallies WHERE board = ? AND score > ?"
    faster = "SELECT COUNT(*) FROM bests WHERE board = ? AND score = ? AND ms < ?"
    ahead = await tx.value(
        f"SELECT COALESCE(({above}), 0) + ({faster})", board, score, board, score, ms
    )
    return int(ahead) + 1


async def row_of(tx: Tx, board: str, player: str | None) -> Json | None:
    row = await tx.one(
        """SELECT player, name, score, ms, race FROM bests JOIN players ON players.id = player
        WHERE player = ? AND board = ?""",
        *(player or "", board),
    )
    return _shown(await rank_of(tx, board, row[2], row[3]), row) if row else None


async def page(tx: Tx, board: str, player: str | None, limit: int, offset: int) -> Json:
    rows = await tx.run(
        """SELECT top.player, name, top.score, top.ms, race FROM (
            SELECT player, score, ms FROM bests WHERE board = ?
            ORDER BY score DESC, ms, player LIMIT ? OFFSET ?
        ) AS top
        JOIN bests ON bests.player = top.player AND board = ?
        JOIN players ON players.id = top.player
        ORDER BY top.score DESC, top.ms, top.player""",
        *(board, limit, offset, board),
    )
    # A tie may reach back to the page before, so the first rank is looked up.
    first = {(row[2], row[3]): await rank_of(tx, board, row[2], row[3]) for row in rows[:1]}
    shown = [
        _shown(first.setdefault((row[2], row[3]), place), row)
        for place, row in enumerate(rows, offset + 1)
    ]
    total = await tx.value("SELECT SUM(players) FROM tallies WHERE board = ?", board)
    return {"rows": shown, "total": int(total or 0), "me": await row_of(tx, board, player)}


async def spread(tx: Tx, board: str, bars: int = 12) -> list[Json]:
    """How many players scored how much, in at most `bars` equal ranges from zero."""
    rows = await tx.run("SELECT score, players FROM tallies WHERE board = ? AND players > 0", board)
    if not rows:
        return []
    top = max(score for score, _ in rows)
    width = (top // (bars * 10) + 1) * 10
    counts = [0] * (top // width + 1)
    for score, players in rows:
        counts[score // width] += players
    return [
        {"low": bar * width, "high": (bar + 1) * width - 1, "count": count}
        for bar, count in enumerate(counts)
    ]


def _shown(rank: int, row: Row) -> Json:
    return dict(zip(("rank", "player", "name", "score", "ms", "race"), (rank, *row), strict=True))
