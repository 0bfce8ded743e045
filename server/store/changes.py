"""What one race has changed for one of its racers."""

from typing import NamedTuple

from server.store import leaderboards, ratings
from server.store.db.database import Tx
from server.store.leaderboards import GameVersion
from shared.skill import Skill


class Changes(NamedTuple):
    """The skill before and after, and whether the run is the player's all-time best."""

    skills: tuple[Skill, Skill] | None = None
    best: bool = False


async def of_run(tx: Tx, race: str, player: str) -> Changes:
    """Nothing, alike for a run that counted for nothing and for one that does not exist."""
    row = await tx.one(
        """SELECT game, version, races.number, program
        FROM runs JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE race = ? AND player = ? AND n > 0 AND erased = 0 AND banned = 0 AND void = 0""",
        *(race, player),
    )
    if row is None:
        return Changes()
    game, number, program = GameVersion(*row[:2]), row[2], bool(row[3])
    key = leaderboards.key_of(game, "all", programs=program)
    best = await tx.value("SELECT race FROM bests WHERE player = ? AND board = ?", player, key)
    return Changes(await ratings.change(tx, player, game, number), best == race)
