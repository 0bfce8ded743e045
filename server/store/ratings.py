"""Ratings from races among people. They follow from the stored results, so they can be rebuilt."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from server.store import leaderboards, verdicts
from server.store.db.database import Row, Tx, chunks, marks
from server.store.leaderboards import Entry, GameVersion
from server.store.verdicts import JudgedRun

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


def _skills_after(field: Sequence[JudgedRun], skills: dict[str, Skill]) -> list[Skill]:
    before = [skills.get(run.player, Skill()) for run in field]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    rated = _MODEL.rate(teams, ranks=[run.rank for run in field])
    return [
        Skill(skill.races + 1, new.mu, new.sigma)
        for skill, (new,) in zip(before, rated, strict=True)
    ]


async def skills_of(tx: Tx, game: GameVersion, players: Sequence[str]) -> dict[str, Skill]:
    """The present skill of those among `players` who have a rating."""
    skills: dict[str, Skill] = {}
    for some in chunks(players):
        rows = await tx.run(
            f"""SELECT player, races, mu, sigma FROM players
            JOIN ratings ON player = id AND game = ?
            AND races = (SELECT MAX(races) FROM ratings WHERE player = id AND game = ?)
            WHERE id IN {marks(some)}""",
            *(game.key, game.key, *some),
        )
        skills |= {row[0]: Skill(*row[1:]) for row in rows}
    return skills


async def rate_runs(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Move ratings by each race with two or more rated runs. All are of one version of a game."""
    by_race = groupby((run for run in runs if run.verdict.rated), key=lambda run: run.race)
    fields = [field for _, its_runs in by_race if len(field := list(its_runs)) > 1]
    if not fields:
        return
    game = GameVersion(runs[0].game, runs[0].version)
    skills = await skills_of(tx, game, list({run.player for field in fields for run in field}))
    rows: list[Row] = []
    entries: dict[str, Entry] = {}
    for field in fields:
        for run, skill in zip(field, _skills_after(field, skills), strict=True):
            skills[run.player] = skill
            rows.append((run.player, game.key, run.at, *skill))
            entries[run.player] = Entry(run.player, skill.rating, 0, run.race)
    await tx.insert(_RATINGS, rows)
    for some in chunks(list(entries.values())):
        await leaderboards.enter(tx, leaderboards.key_of(game, "rating"), some, replace=True)


async def rebuild(tx: Tx, game: GameVersion) -> None:
    """Rate a game's races again from the first."""
    await tx.run("DELETE FROM ratings WHERE game = ?", game.key)
    await leaderboards.clear(tx, leaderboards.key_of(game, "rating"))
    await rate_runs(tx, await verdicts.of_game(tx, *game))


async def history(tx: Tx, player: str, game: GameVersion, limit: int = 200) -> list[RatingAt]:
    """The latest changes of a player's rating, oldest first."""
    rows = await tx.run(
        """SELECT at, races, mu, sigma FROM ratings WHERE player = ? AND game = ?
        ORDER BY races DESC LIMIT ?""",
        *(player, game.key, limit),
    )
    return [RatingAt(at, Skill(*skill)) for at, *skill in reversed(rows)]
