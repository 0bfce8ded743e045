"""The rivals in a race whose own rating does not move: bots, and racers who have been erased.

What stays of an erased racer names nobody and is never shown. With it, the wins over them are the
same whenever ratings are worked out again.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from server.store.db.database import Row, Tx, marks
from server.store.races import stakes
from server.store.rankings.leaderboards import GameVersion
from shared.skill import NEWCOMER, Contender, Skill

_COLUMNS = "number, program, points, evidence, lane, score, ms, can_win, cut"
# The same columns, from the runs of erased players that are not deleted yet. A run that is void,
# or has only banned rivals, has no rating of its own. It may count again, so it takes the last one.
_OF_ERASED = f"""SELECT runs.number, program,
        CASE ratings.number WHEN runs.number THEN points_before
            ELSE COALESCE(ratings.points, {NEWCOMER}) END,
        CASE ratings.number WHEN runs.number THEN evidence_before ELSE COALESCE(evidence, 0) END,
        seat, score, ms, COALESCE(can_win, 1), cut
    FROM runs JOIN players ON players.id = runs.player
    LEFT JOIN ratings ON ratings.player = runs.player AND game = ? AND ratings.number = (
        SELECT MAX(number) FROM ratings AS own
        WHERE own.player = runs.player AND own.game = ? AND own.number <= runs.number
    )
    WHERE erased = 1 AND banned = 0 AND (can_win IS NOT NULL OR ratings.number = runs.number)"""


class Anchor(NamedTuple):
    """`program` is None for a bot, which is a rival to people and to programs."""

    program: bool | None
    run: Contender


def _row(number: int, anchor: Anchor) -> Row:
    skill, stake = anchor.run
    program = None if anchor.program is None else int(anchor.program)
    return number, program, *map(float, skill), *stake[:3], *stakes.columns(stake)


async def add(tx: Tx, number: int, anchors: Sequence[Anchor]) -> None:
    await tx.insert(f"anchors ({_COLUMNS})", [_row(number, anchor) for anchor in anchors])


async def of_races(tx: Tx, game: GameVersion, races: dict[int, str]) -> dict[int, list[Anchor]]:
    """By number. `races` has their ids by number."""
    among = marks([*races])
    rows = await tx.run(
        f"""SELECT {_COLUMNS} FROM anchors WHERE number IN {among}
        UNION ALL {_OF_ERASED} AND race IN {among}""",
        *races,
        *(game.key, game.key),
        *races.values(),
    )
    found: defaultdict[int, list[Anchor]] = defaultdict(list)
    for number, program, points, evidence, *stake in rows:
        run = Contender(Skill(points, evidence), stakes.of_row(stake))
        found[number].append(Anchor(None if program is None else bool(program), run))
    return found


async def keep_erased(tx: Tx, race: str, player: str) -> None:
    """The run of `player` is about to be deleted. With nobody else to rate, nothing is kept."""
    ((number, *game),) = await tx.run("SELECT number, game, version FROM races WHERE id = ?", race)
    others = "SELECT 1 FROM runs WHERE race = ? AND bot = 0 AND player != ? LIMIT 1"
    if await tx.run(others, race, player):
        key = GameVersion(*game).key
        await tx.run(
            f"INSERT INTO anchors ({_COLUMNS}) {_OF_ERASED} AND race = ? AND runs.player = ?",
            *(key, key, race, player),
        )
    else:
        await tx.run("DELETE FROM anchors WHERE number = ?", number)
