"""Reading finished races. Nothing here gives away a deal that still counts for somebody."""

import json
from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from server.clock import SECOND, day_of
from server.protocol import encoding
from server.rooms.rules.modes import MODES, daily
from server.store.db.database import Row, Tx, marks
from server.store.races import labels, texts, verdicts
from server.text import words
from shared.ranking import Tally, series_points
from shared.record import FORMAT, Record, RecordedRun
from shared.registry import Registry
from shared.run import commitment
from shared.text import Text
from shared.words import TextError

SERIES_ROUNDS = 200
RECENT = 50
RECENT_RACES_SEARCHED = 1000  # Of those with a run to list, unless its player is banned.


class SeriesRun(NamedTuple):
    """One player's run in one round of a series."""

    race: str
    game: str
    player: str
    name: str
    score: int
    points: int
    round_won: bool
    program: bool = False


class Leader(NamedTuple):
    """One of the best of a series, under the name that they last raced with."""

    player: str
    name: str
    program: bool
    points: int


class RecentRun(NamedTuple):
    """A person's run in a public record, under the name that they have now."""

    race: str
    version: str
    at: int
    player: str
    name: str
    score: int
    n: int
    outcome: Text
    won: bool


class RaceDeal(NamedTuple):
    """What tells whether a race's deal is one that others may still be playing."""

    kind: str
    game: str
    day: str | None


class NoRecord(TextError):
    """There is no such race, or it has not ended."""


class StillSecret(TextError):
    """The race is a daily that others can still play."""

    def __init__(self, game: str, day: str) -> None:
        super().__init__(words("record.secret"))
        self.game = game
        self.day = day


async def secret_among(tx: Tx, races: Iterable[RaceDeal], now: int) -> set[RaceDeal]:
    """Those whose deal still counts for somebody."""
    shared = {race for race in races if MODES[race.kind].shared_deal}
    days = {(race.game, race.day) for race in shared if race.day}
    closed = await _closed_among(tx, days, now)
    return {race for race in shared if (race.game, race.day) not in closed}


async def daily_is_closed(tx: Tx, game: str, day: date, now: int) -> bool:
    """Whether its deal counts for nobody any more."""
    return bool(await _closed_among(tx, {(game, str(day))}, now))


async def _closed_among(tx: Tx, dailies: set[tuple[str, str]], now: int) -> set[tuple[str, str]]:
    """Each is a game and a day."""
    past = {(game, day) for game, day in dailies if now >= daily.closes_at(date.fromisoformat(day))}
    if not past:
        return past
    # An outage moves an attempt's deadline, so the hour alone does not settle it.
    games, days = [*{game for game, _ in past}], [*{day for _, day in past}]
    under_way = await tx.run(
        f"""SELECT DISTINCT game, day FROM attempts
        WHERE game IN {marks(games)} AND day IN {marks(days)} AND race IS NULL""",
        *games,
        *days,
    )
    return past - {(game, day) for game, day in under_way}


async def is_unlisted(tx: Tx, race: str) -> bool:
    return bool(await tx.value("SELECT unlisted FROM races WHERE id = ?", race))


async def record(
    tx: Tx, games: Registry, race: str, now: int, player: str | None = None, *, early: bool = False
) -> Record:
    """The public record; with `player`, holding that run alone.

    With `early` it may be one that is still secret, whose seed must not leave the server.
    """
    row = await tx.one(
        "SELECT game, version, seed, kind, at, seconds, day FROM races WHERE id = ?", race
    )
    if row is None:
        raise NoRecord(words("record.no_race"))
    game, version, seed, kind, at, seconds, day = row
    if not early and await secret_among(tx, [RaceDeal(kind, game, day)], now):
        raise StillSecret(game, day)
    runs = await tx.run(
        f"""SELECT player, {labels.NAME}, score, moves, rank, bot, outcome, outcome_params,
            {verdicts.COLUMNS}
        FROM runs JOIN races ON races.id = race LEFT JOIN players ON players.id = player
        {labels.JOIN}
        WHERE race = ? AND player = COALESCE(?, player) AND COALESCE(erased, 0) = 0
        ORDER BY rank, seat""",
        *(race, player),
    )
    if not runs:
        raise NoRecord(words("record.no_run" if player else "record.no_race"))
    # An erased run keeps its row, and so its rank, until a job gets to it.
    erased = await tx.run(
        "SELECT rank FROM runs JOIN players ON players.id = player WHERE race = ? AND erased = 1",
        race,
    )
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
        runs=[_recorded(games, game, run, [rank for (rank,) in erased]) for run in runs],
    )


def _recorded(games: Registry, game: str, row: Row, erased_ranks: list[int]) -> RecordedRun:
    player, name, score, moves, rank, bot, key, params, *judged_by = row
    verdict = verdicts.of_row(judged_by)
    return RecordedRun(
        player=player,
        name=name,
        score=score,
        moves=json.loads(moves),
        rank=rank - sum(erased < rank for erased in erased_ranks),
        bot=bool(bot) or verdict.program,
        program=verdict.program,
        **encoding.outcome(texts.outcome(games, game, key, params)),
        **encoding.unranked(verdict.reason),
    )


async def series(tx: Tx, series: str) -> list[SeriesRun]:
    """The runs of a room's first rounds, by round and then by rank. A shared deal has no series."""
    rows = await tx.run(
        f"""SELECT race, game, player, {labels.NAME}, score, points, round_won, program,
            rank, kind, erased
        FROM (
            SELECT id, number, game, kind, series FROM races
            WHERE series = ? ORDER BY number LIMIT ?
        ) AS races JOIN runs ON race = races.id LEFT JOIN players ON players.id = player
        {labels.JOIN} ORDER BY races.number, rank, seat""",
        *(series, SERIES_ROUNDS),
    )
    return [run for _, race in groupby(rows, lambda row: row[0]) for run in _round(list(race))]


async def leaders(tx: Tx, series: str, most: int) -> list[Leader]:
    """The best of a series, which the database adds up: a list of series may have 400,000 runs.

    Not for a series of format 1, which stored no points.
    """
    rows = await tx.run(
        f"""SELECT best.player, {labels.NAME}, program, total FROM (
            SELECT player, SUM(points) AS total, MIN(races.number) AS since,
                MAX(races.number) AS latest
            FROM (SELECT id, number FROM races WHERE series = ? ORDER BY number LIMIT ?) AS races
            JOIN runs ON race = races.id GROUP BY player
        ) AS best JOIN races ON races.number = latest
        JOIN runs ON race = races.id AND runs.player = best.player
        LEFT JOIN players ON players.id = best.player {labels.JOIN}
        WHERE COALESCE(erased, 0) = 0 ORDER BY total DESC, since, rank, seat LIMIT ?""",
        *(series, SERIES_ROUNDS, most),
    )
    return [Leader(row[0], row[1], bool(row[2]), int(row[3])) for row in rows]


def tallies(runs: Iterable[SeriesRun]) -> list[tuple[str, Tally]]:
    """Each player's total over a series, the best first."""
    totals: dict[str, Tally] = {}
    for run in runs:
        tally = totals.setdefault(run.player, Tally(run.name, program=run.program))
        tally.add(run.name, run.points, run.round_won)
    return sorted(totals.items(), key=lambda item: -item[1].points)


def _round(rows: list[Row]) -> list[SeriesRun]:
    by_rank = series_points([rank for *_, rank, _, _ in rows])
    runs = []
    for row, earned in zip(rows, by_rank, strict=True):
        *facts, points, won, program, rank, kind, erased = row
        # Format 1 stored no points. They follow from the ranks, until an erasure stores them.
        gained = (points, bool(won)) if points else (earned, rank == 1)
        if not (erased or MODES[kind].shared_deal):
            runs.append(SeriesRun._make((*facts, *gained, bool(program))))
    return runs


async def recent(tx: Tx, games: Registry, game: str, only_wins: bool, now: int) -> list[RecentRun]:
    """People's latest runs in public records."""
    # The query passes over the days that are surely open, or their runs would use up its limit.
    still_open = day_of(now - daily.SECONDS * SECOND).isoformat()
    # An index holds just these races, in order, so the query stops as soon as it has enough.
    listed = f"""game = ? AND races.unlisted = 0 AND {"any_win" if only_wins else "any_move"} = 1
        AND (day IS NULL OR day < ?)"""
    oldest = await tx.value(
        f"SELECT number FROM races WHERE {listed} ORDER BY number DESC LIMIT 1 OFFSET ?",
        *(game, still_open, RECENT_RACES_SEARCHED),
    )
    rows = await tx.run(
        f"""SELECT race, version, at, player, players.name, score, n,
            outcome, outcome_params, won, kind, day
        FROM races CROSS JOIN runs CROSS JOIN players
        WHERE {listed} AND races.number > ? AND void = 0 AND race = races.id AND n > 0 AND won >= ?
        AND players.id = player AND banned = 0 AND erased = 0 AND program = 0
        ORDER BY races.number DESC, rank LIMIT ?""",
        *(game, still_open, oldest or 0, int(only_wins), RECENT),
    )
    secret = await secret_among(tx, (RaceDeal(kind, game, day) for *_, kind, day in rows), now)
    runs = [
        RecentRun._make((*facts, texts.outcome(games, game, key, params), bool(won)))
        for *facts, key, params, won, kind, day in rows
        if (kind, game, day) not in secret
    ]
    # They were found by their finish, but the time that a row gives is its start.
    return sorted(runs, key=lambda run: -run.at)
