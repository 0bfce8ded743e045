"""The series that each player has hosted, a row a series."""

from typing import NamedTuple

from server.rooms.rules.result import Result
from server.store.db.database import Tx, marks

PAGE = 50


class HostedSeries(NamedTuple):
    """A series as of the last race that the player hosted in it."""

    series: str
    at: int
    game: str
    rounds: int
    racers: int
    unlisted: bool


async def note(tx: Tx, result: Result) -> None:
    if not result.hosts:
        return
    await tx.run(
        f"""INSERT INTO hosted (player, series, at, game, rounds, racers, unlisted)
        SELECT id, ?, ?, ?, ?, ?, ? FROM players
        WHERE erased = 0 AND id IN {marks(result.hosts)}
        ON CONFLICT (player, series) DO UPDATE SET at = excluded.at, game = excluded.game,
            rounds = excluded.rounds, racers = excluded.racers, unlisted = excluded.unlisted""",
        *(result.series, result.at, result.game, result.round, len(result.standings)),
        int(result.unlisted),
        *result.hosts,
    )


async def page(tx: Tx, player: str, offset: int) -> tuple[list[HostedSeries], bool]:
    """The newest first, and whether more follow."""
    rows = await tx.run(
        """SELECT series, at, game, rounds, racers, unlisted FROM hosted
        WHERE player = ? ORDER BY at DESC, series DESC LIMIT ? OFFSET ?""",
        *(player, PAGE + 1, offset),
    )
    found = [HostedSeries._make((*facts, bool(unlisted))) for *facts, unlisted in rows]
    return found[:PAGE], len(found) > PAGE
