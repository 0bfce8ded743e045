"""Ratings from races among people. They follow from the stored results, so they can be rebuilt."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from server.store import leaderboards
from server.store.db.database import Row, Tx, chunks, marks
from server.store.leaderboards import Entry, GameVersion

RACES_TO_SETTLE = 10  # A rating from fewer races is provisional.

_MODEL = PlackettLuce()
# The column `game` holds a `GameVersion.key`.
_RATINGS = "ratings (player, game, at, races, mu, sigma)"


class Skill(NamedTuple):
    """What the model believes of a player after `races` rated races."""

    races: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky race tops no board. A newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))

    @property
    def provisional(self) -> bool:
        return self.races < RACES_TO_SETTLE


class RatingAt(NamedTuple):
    """A player's skill after the race that began at `at`."""

    at: int
    skill: Skill


Field = Sequence[tuple[str, int]]  # Players and their ranks, in the order of the standings.


def _skills_after(field: Field, skills: dict[str, Skill]) -> dict[str, Skill]:
    before = [skills.get(player, Skill()) for player, _ in field]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    rated = _MODEL.rate(teams, ranks=[rank for _, rank in field])
    return {
        player: Skill(skill.races + 1, new.mu, new.sigma)
        for (player, _), skill, (new,) in zip(field, before, rated, strict=True)
    }


async def skills_of(tx: Tx, game: GameVersion, players: Sequence[str]) -> dict[str, Skill]:
    """The present skill of those among `players` who have a rating."""
    if not players:
        return {}
    rows = await tx.run(
        f"""SELECT player, races, mu, sigma FROM players JOIN ratings ON player = id AND game = ?
        AND races = (SELECT MAX(races) FROM ratings WHERE player = id AND game = ?)
        WHERE id IN {marks(players)}""",
        *(game.key, game.key, *players),
    )
    return {row[0]: Skill(*row[1:]) for row in rows}


async def rate_race(tx: Tx, game: GameVersion, race: str, at: int, field: Field) -> None:
    if len(field) < 2:
        return
    skills = _skills_after(field, await skills_of(tx, game, [player for player, _ in field]))
    await tx.insert(_RATINGS, [(player, game.key, at, *skill) for player, skill in skills.items()])
    entries = [Entry(player, skill.rating, 0, race) for player, skill in skills.items()]
    await leaderboards.enter(tx, leaderboards.key_of(game, "rating"), entries, replace=True)


async def rebuild(tx: Tx, game: GameVersion) -> None:
    """Rate a game's races again from the first, without banned players and void races."""
    await tx.run("DELETE FROM ratings WHERE game = ?", game.key)
    await leaderboards.clear(tx, leaderboards.key_of(game, "rating"))
    runs = await tx.run(
        """SELECT races.id, at, player, rank FROM races
        JOIN runs ON race = races.id JOIN players ON players.id = player
        WHERE game = ? AND version = ?
        AND day IS NULL AND void = 0 AND unranked IS NULL AND banned = 0
        ORDER BY races.number, rank, seat""",
        *game,
    )
    skills: dict[str, Skill] = {}
    rows: list[Row] = []
    entries: dict[str, Entry] = {}
    for (race, at), its_runs in groupby(runs, key=lambda run: (run[0], run[1])):
        field = [(run[2], run[3]) for run in its_runs]
        if len(field) < 2:
            continue
        for player, skill in _skills_after(field, skills).items():
            skills[player] = skill
            rows.append((player, game.key, at, *skill))
            entries[player] = Entry(player, skill.rating, 0, race)
    await tx.insert(_RATINGS, rows)
    for some in chunks(list(entries.values())):
        await leaderboards.enter(tx, leaderboards.key_of(game, "rating"), some)


async def history(tx: Tx, player: str, game: GameVersion, limit: int = 200) -> list[RatingAt]:
    """The latest changes of a player's rating, oldest first."""
    rows = await tx.run(
        """SELECT at, races, mu, sigma FROM ratings WHERE player = ? AND game = ?
        ORDER BY races DESC LIMIT ?""",
        *(player, game.key, limit),
    )
    return [RatingAt(at, Skill(*skill)) for at, *skill in reversed(rows)]
