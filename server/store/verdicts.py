"""People's stored runs, each with what it counts for.

The finish of a race and every rebuild read runs through here, so they cannot disagree.
"""

from typing import NamedTuple

from server.rooms.rules import ranked
from server.rooms.rules.modes import MODES
from server.rooms.rules.state import Mode
from server.store import texts
from server.store.db.database import Row, Tx

# What `of_row` needs from a join of `runs`, `races` and `players`.
COLUMNS = "kind, unranked, unranked_params, void, banned"


class JudgedRun(NamedTuple):
    """A person's finished run. `day` is the one that a daily counts for."""

    race: str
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


def of_row(columns: Row) -> ranked.Verdict:
    kind, key, params, void, banned = columns
    reason = texts.reason(key, params)
    return ranked.judge(MODES[kind], reason, void=bool(void), banned=bool(banned))


async def of_race(tx: Tx, race: str) -> list[JudgedRun]:
    return await _where(tx, "race = ?", race)


async def of_player(tx: Tx, player: str) -> list[JudgedRun]:
    return await _where(tx, "player = ?", player)


async def of_game(tx: Tx, game: str, version: str) -> list[JudgedRun]:
    return await _where(tx, "game = ? AND version = ?", game, version)


async def _where(tx: Tx, condition: str, *values: str) -> list[JudgedRun]:
    """In the order in which the races finished, and then by rank."""
    rows = await tx.run(
        f"""SELECT race, game, version, at, day, player, rank, score, ms, {COLUMNS}
        FROM runs JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE {condition} ORDER BY races.number, rank, seat""",
        *values,
    )
    return [JudgedRun._make((*row[:9], MODES[row[9]], of_row(row[9:]))) for row in rows]
