"""Players' stored runs, each with what it counts for.

The finish of a race and every rebuild read runs through here, so they cannot disagree.
"""

from typing import NamedTuple

from server.rooms.rules import ranked
from server.rooms.rules.modes import MODES
from server.rooms.rules.state import Mode
from server.store.db.database import Row, Tx, Value
from server.store.races import stakes, texts
from shared.duels import Stake

# What `of_row` needs from a join of `runs`, `races` and `players`.
COLUMNS = "kind, unranked, unranked_params, void, banned, program"


class JudgedRun(NamedTuple):
    """A player's finished run. `day` is the one that a daily counts for."""

    race: str
    number: int
    game: str
    version: str
    at: int
    day: str | None
    player: str
    rank: int
    score: int
    ms: int
    mode: Mode
    verdict: ranked.Verdict
    stake: Stake | None  # None if it is not rated.


def of_row(columns: Row) -> ranked.Verdict:
    kind, key, params, void, banned, program = columns
    reason = texts.reason(key, params)
    return ranked.judge(
        MODES[kind], reason, void=bool(void), banned=bool(banned), program=bool(program)
    )


async def of_race(tx: Tx, race: str) -> list[JudgedRun]:
    return await _where(tx, "race = ?", race)


async def of_player(tx: Tx, player: str, first: int, most: int) -> list[JudgedRun]:
    """So many runs, from the race with the number `first`."""
    numbers = "SELECT number FROM runs WHERE player = ? AND number >= ? ORDER BY number LIMIT ?"
    return await _where(
        tx, f"player = ? AND runs.number IN ({numbers})", player, player, first, most
    )


async def of_game(tx: Tx, game: str, version: str, first: int, last: int) -> list[JudgedRun]:
    """The runs of the races with the numbers from `first` to `last`."""
    within = "game = ? AND version = ? AND races.number BETWEEN ? AND ?"
    return await _where(tx, within, game, version, first, last)


async def _where(tx: Tx, condition: str, *values: Value) -> list[JudgedRun]:
    """In the order in which the races finished, and then by rank."""
    rows = await tx.run(
        f"""SELECT race, races.number, game, version, at, day, player, rank, score, ms, {COLUMNS},
            n, seat, can_win, cut
        FROM runs JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE erased = 0 AND {condition} ORDER BY races.number, rank, seat""",
        *values,
    )
    return [_judged(row) for row in rows]


def _judged(row: Row) -> JudgedRun:
    score, ms, kind, _, _, void, banned, _, moves, lane, can_win, cut = row[8:]
    verdict = of_row(row[10:-4])
    has_stake = can_win is not None  # Format 1 stored none, so there the verdict decides.
    rated = not (void or banned) if has_stake else moves > 0 and verdict.rated
    stake = stakes.of_row((lane, score, ms, can_win, cut)) if rated else None
    return JudgedRun._make((*row[:10], MODES[kind], verdict, stake))
