"""What one race has changed for one of its racers."""

from typing import NamedTuple

from server.store.db.database import Tx
from server.store.races.records import NoRecord
from server.store.rankings import leaderboards, ratings
from server.store.rankings.leaderboards import GameVersion
from server.text import words
from shared.skill import Skill


class Changes(NamedTuple):
    """The skill before and after, and whether the run is the player's all-time best."""

    skills: tuple[Skill, Skill] | None = None
    best: bool = False


async def of_run(tx: Tx, race: str, player: str) -> Changes:
    row = await tx.one(
        """SELECT game, version, races.number, program, n, banned, void
        FROM runs JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE race = ? AND player = ? AND erased = 0""",
        *(race, player),
    )
    if row is None:
        raise NoRecord(words("record.no_run"))
    game, (number, program, moves, banned, void) = GameVersion(*row[:2]), row[2:]
    if banned or void or not moves:
        return Changes()
    key = leaderboards.key_of(game, "all", programs=bool(program))
    best = await tx.value("SELECT race FROM bests WHERE player = ? AND board = ?", player, key)
    return Changes(await ratings.change(tx, player, game, number), best == race)
