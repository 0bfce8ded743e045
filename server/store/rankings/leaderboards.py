"""Leaderboards: each player's best on each of them, and a tally of players by score.

The tally makes a rank a sum over the distinct scores above, not a count of the players above.
In SQL, the column `board` holds a leaderboard's key.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from server.clock import day_of, days_of_month
from server.protocol.routes import LeaderboardKind
from server.store.db.database import Tx, marks
from server.store.races.verdicts import JudgedRun
from shared.ranking import merit

BEST_DAILIES = 20  # So many make a month's total, and a holiday is no disaster.
# The rank of a row of `bests` that the query calls `own`.
_RANK = """1 + (
    SELECT COALESCE(SUM(players), 0) FROM tallies WHERE board = own.board AND score > own.score
) + (SELECT COUNT(*) FROM bests WHERE board = own.board AND score = own.score AND ms < own.ms)"""


class GameVersion(NamedTuple):
    """Scores can be compared only within one version, so each has its leaderboards and ratings."""

    game: str
    version: str

    @property
    def key(self) -> str:
        # Format 1 stored no version here, and every ranked game was then at version 1.
        return self.game if self.version == "1" else f"{self.game}@{self.version}"


class Entry(NamedTuple):
    """A run, or a rating, that is offered to a leaderboard."""

    player: str
    score: int
    ms: int
    race: str


class Place(NamedTuple):
    """Where a player stands on a leaderboard."""

    rank: int
    player: str
    name: str
    score: int
    ms: int
    race: str


class Page(NamedTuple):
    """Some places in order, the number of all, and the place of the player who asked."""

    places: list[Place]
    total: int
    own: Place | None
    position: int | None  # How many rows come before `own`, which in a tie is more than outrank it.


class Bar(NamedTuple):
    """One bar of a histogram: the number of players who scored from `low` to `high`."""

    low: int
    high: int
    players: int


def key_of(
    game: GameVersion, kind: LeaderboardKind, day: date | None = None, *, programs: bool = False
) -> str:
    """The key of a leaderboard. `day` chooses among those of days, weeks and months."""
    whose = f"{game.key}/programs" if programs else game.key
    if kind == "daily":
        return f"{whose}/daily/{day}"
    if kind == "month" and day:
        return f"{whose}/month/{day.isoformat()[:7]}"
    if kind == "week" and day:
        year, week, _ = day.isocalendar()
        return f"{whose}/week/{year}-{week:02}"
    return f"{whose}/{kind}"


async def enter_runs(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Offer each run to the leaderboards that it counts for. Of equal runs the first stays."""
    offered: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
    for run in sorted(runs, key=lambda run: merit(run.score, run.ms)):
        day = date.fromisoformat(run.day) if run.day else day_of(run.at)
        game = GameVersion(run.game, run.version)
        for period in run.verdict.periods:
            key = key_of(game, period, day, programs=run.verdict.program)
            offered[key].setdefault(run.player, Entry(run.player, run.score, run.ms, run.race))
    await enter(tx, {key: list(entries.values()) for key, entries in offered.items()})
    await add_up_months(tx, [run for run in runs if run.verdict.periods])


async def add_up_months(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Work out again each month that a daily among `runs` belongs to, from the days' leaderboards.

    A total is the sum of the player's best dailies and of their times. Its race is the best one's.
    """
    months = {
        (GameVersion(run.game, run.version), date.fromisoformat(run.day).replace(day=1), run.player)
        for run in runs
        if run.day
    }
    programs = {run.player for run in runs if run.verdict.program}
    for game, first, player in sorted(months):
        program = player in programs
        days = [key_of(game, "daily", day, programs=program) for day in days_of_month(first)]
        best = await tx.run(
            f"""SELECT score, ms, race FROM bests WHERE player = ? AND board IN {marks(days)}
            ORDER BY score DESC, ms, race LIMIT ?""",
            player,
            *days,
            BEST_DAILIES,
        )
        key = key_of(game, "month", first, programs=program)
        if best:
            scores, times, races = zip(*best, strict=True)
            await enter(tx, {key: [Entry(player, sum(scores), sum(times), races[0])]}, replace=True)
        else:
            await remove(tx, key, [player])


async def enter(tx: Tx, offered: Mapping[str, Sequence[Entry]], *, replace: bool = False) -> None:
    """Store each entry that beats its player's best, or with `replace` each. They come by key."""
    players = list({entry.player for entries in offered.values() for entry in entries})
    if not players:
        return
    query = f"""SELECT board, player, score, ms FROM bests
        WHERE board IN {marks([*offered])} AND player IN {marks(players)}"""
    held = {(row[0], row[1]): row[2:] for row in await tx.run(query, *offered, *players)}
    entered, change = [], Counter[tuple[str, int]]()
    for key, entries in offered.items():
        for entry in entries:
            best = held.get((key, entry.player))
            if replace or not best or merit(entry.score, entry.ms) < merit(*best):
                entered.append((key, *entry))
                change[key, entry.score] += 1
                if best:
                    change[key, best[0]] -= 1
    await tx.insert(
        "bests (board, player, score, ms, race)",
        entered,
        """ON CONFLICT (player, board)
        DO UPDATE SET score = excluded.score, ms = excluded.ms, race = excluded.race""",
    )
    await _update_tallies(tx, change)


async def withdraw(tx: Tx, player: str) -> None:
    """Take a player off every leaderboard."""
    await _delete(tx, "player = ?", player)


async def withdraw_race(tx: Tx, race: str, players: Sequence[str]) -> set[str]:
    """Take a race's runs off every leaderboard. Returns those of its players who lost a place."""
    runs = f"player IN {marks(players)} AND race = ? AND board NOT LIKE '%/rating'"
    return await _delete(tx, runs, *players, race) if players else set()


async def remove(tx: Tx, key: str, players: Sequence[str]) -> None:
    """Take players off one leaderboard."""
    if players:
        await _delete(tx, f"board = ? AND player IN {marks(players)}", key, *players)


async def _delete(tx: Tx, condition: str, *values: str) -> set[str]:
    rows = await tx.run(
        f"DELETE FROM bests WHERE {condition} RETURNING board, score, player", *values
    )
    change: Counter[tuple[str, int]] = Counter()
    change.subtract((key, score) for key, score, _ in rows)
    await _update_tallies(tx, change)
    return {player for _, _, player in rows}


async def _update_tallies(tx: Tx, change: Counter[tuple[str, int]]) -> None:
    await tx.insert(
        "tallies",
        [(key, score, players) for (key, score), players in change.items() if players],
        "ON CONFLICT (board, score) DO UPDATE SET players = tallies.players + excluded.players",
    )


async def place_of(tx: Tx, key: str, player: str) -> Place | None:
    row = await tx.one(
        f"""SELECT {_RANK}, name, score, ms, race
        FROM bests AS own JOIN players ON players.id = player WHERE player = ? AND board = ?""",
        *(player, key),
    )
    return Place(int(row[0]), player, *row[1:]) if row else None


async def ranks_of(tx: Tx, keys: Sequence[str], player: str) -> dict[str, int]:
    """By key, for those of these leaderboards that the player is on."""
    query = f"SELECT board, {_RANK} FROM bests AS own WHERE player = ? AND board IN {marks(keys)}"
    return {key: int(rank) for key, rank in await tx.run(query, player, *keys)} if keys else {}


async def sizes(tx: Tx, keys: Sequence[str]) -> Counter[str]:
    """How many players are on each of these leaderboards."""
    query = f"SELECT board, SUM(players) FROM tallies WHERE board IN {marks(keys)} GROUP BY board"
    return Counter({key: int(size) for key, size in await tx.run(query, *keys)} if keys else {})


async def page(tx: Tx, key: str, player: str | None, limit: int, offset: int) -> Page:
    rows = await tx.run(
        """SELECT top.player, name, top.score, top.ms, race FROM (
            SELECT player, score, ms FROM bests WHERE board = ?
            ORDER BY score DESC, ms, player LIMIT ? OFFSET ?
        ) AS top
        JOIN bests ON bests.player = top.player AND board = ?
        JOIN players ON players.id = top.player
        ORDER BY top.score DESC, top.ms, top.player""",
        *(key, limit, offset, key),
    )
    # A tie may reach back to the page before, so the first rank is looked up.
    ranks = {
        (score, ms): (await ranks_of(tx, [key], first))[key] for first, _, score, ms, _ in rows[:1]
    }
    places = [
        Place(ranks.setdefault((score, ms), position), holder, name, score, ms, race)
        for position, (holder, name, score, ms, race) in enumerate(rows, offset + 1)
    ]
    total = (await sizes(tx, [key]))[key]
    own = await place_of(tx, key, player) if player else None
    return Page(places, total, own, await _position(tx, key, own) if own else None)


async def _position(tx: Tx, key: str, place: Place) -> int:
    tied = "SELECT COUNT(*) FROM bests WHERE board = ? AND score = ? AND ms = ? AND player < ?"
    return place.rank - 1 + int(await tx.value(tied, key, place.score, place.ms, place.player))


async def histogram(tx: Tx, key: str, max_bars: int = 12) -> list[Bar]:
    """Equal ranges of round width. They start at zero, or lower if somebody scored less."""
    rows = await tx.run("SELECT score, players FROM tallies WHERE board = ? AND players > 0", key)
    if not rows:
        return []
    scores = [score for score, _ in rows]
    start = min(0, min(scores) // 10 * 10)
    span = max(scores) - start
    width = (span // (max_bars * 10) + 1) * 10
    counts = [0] * (span // width + 1)
    for score, players in rows:
        counts[(score - start) // width] += players
    return [
        Bar(start + index * width, start + (index + 1) * width - 1, players)
        for index, players in enumerate(counts)
    ]
