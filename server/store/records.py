"""Reading finished races. Nothing here gives away a deal that still counts for somebody."""

import json
from datetime import date
from typing import NamedTuple

from server.clock import SECOND, day_of, end_of
from server.rooms.rules.result import BANNED, DAILY_SECONDS, VOID
from server.store.db.database import Row, Tx
from shared.record import FORMAT, Record, RecordedRun
from shared.run import commitment

SERIES_ROUNDS = 200
RECENT = 50
RECENT_RACES_SEARCHED = 5000


class SeriesRun(NamedTuple):
    """One player's run in one round of a series."""

    race: str
    game: str
    player: str
    name: str
    rank: int
    score: int


class RecentRun(NamedTuple):
    """A person's run in a public record, under the name that they have now."""

    race: str
    version: str
    at: int
    player: str
    name: str
    score: int
    n: int
    outcome: str
    won: bool


class NoRecord(Exception):
    """There is no such race, or it has not ended."""


class StillSecret(Exception):
    """The race is a daily that others can still play."""

    def __init__(self, game: str, day: str) -> None:
        super().__init__("That daily is still open, so its deal is secret. Play the daily itself.")
        self.game = game
        self.day = day


async def is_public(tx: Tx, game: str, day: str | None, now: int) -> bool:
    if day is None:
        return True
    if now < end_of(date.fromisoformat(day)) + DAILY_SECONDS * SECOND:
        return False
    # An outage moves an attempt's deadline, so the hour alone does not settle it.
    under_way = "SELECT 1 FROM attempts WHERE game = ? AND day = ? AND race IS NULL LIMIT 1"
    return not await tx.run(under_way, game, day)


def why_unranked(stored: str | None, void: int, banned: int | None) -> str | None:
    return stored or (VOID if void else BANNED if banned else None)


async def record(tx: Tx, race: str, now: int, player: str | None = None) -> Record:
    """The public record; with `player`, holding that run alone."""
    row = await tx.one(
        "SELECT game, version, seed, kind, at, seconds, day, void FROM races WHERE id = ?", race
    )
    if row is None:
        raise NoRecord("No finished race has that id. A race has no record until it ends.")
    game, version, seed, kind, at, seconds, day, void = row
    if not await is_public(tx, game, day, now):
        raise StillSecret(game, day)
    runs = await tx.run(
        """SELECT player, runs.name, score, moves, rank, bot, outcome, unranked, banned
        FROM runs LEFT JOIN players ON players.id = player
        WHERE race = ? AND player = COALESCE(?, player) ORDER BY rank, seat""",
        *(race, player),
    )
    if not runs:
        raise NoRecord("That player has no run in this race.")
    return Record(
        format=FORMAT,
        race=race,
        game=game,
        version=version,
        seed=json.loads(seed),
        commitment=commitment(json.loads(seed)),
        kind=kind,
        at=at,
        seconds=seconds,
        runs=[_recorded(run, void) for run in runs],
    )


def _recorded(row: Row, void: int) -> RecordedRun:
    player, name, score, moves, rank, bot, outcome, unranked, banned = row
    return RecordedRun(
        player=player,
        name=name,
        score=score,
        moves=json.loads(moves),
        rank=rank,
        bot=bool(bot),
        outcome=outcome,
        unranked=why_unranked(unranked, void, banned),
    )


async def series(tx: Tx, series: str) -> list[SeriesRun]:
    """The runs of a room's first rounds, by round and then by rank."""
    rows = await tx.run(
        """SELECT race, game, player, name, rank, score FROM (
            SELECT id, number, game FROM races WHERE series = ? AND day IS NULL
            ORDER BY number LIMIT ?
        ) AS rounds JOIN runs ON race = rounds.id ORDER BY rounds.number, rank, seat""",
        *(series, SERIES_ROUNDS),
    )
    return [SeriesRun(*row) for row in rows]


async def recent(tx: Tx, game: str, only_wins: bool, now: int) -> list[RecentRun]:
    """People's latest runs in public records."""
    still_open = day_of(now - DAILY_SECONDS * SECOND)
    rows = await tx.run(
        """SELECT race, version, at, player, players.name, score, n, outcome, won, day FROM (
            SELECT id, number, version, at, day FROM races
            WHERE game = ? AND void = 0 AND (day IS NULL OR day < ?)
            ORDER BY number DESC LIMIT ?
        ) AS latest JOIN runs ON race = latest.id JOIN players ON players.id = player
        WHERE banned = 0 AND n > 0 AND won >= ? ORDER BY latest.number DESC, rank LIMIT ?""",
        *(game, still_open.isoformat(), RECENT_RACES_SEARCHED, int(only_wins), RECENT),
    )
    return [
        RecentRun._make((*facts, bool(won)))
        for *facts, won, day in rows
        if await is_public(tx, game, day, now)
    ]
