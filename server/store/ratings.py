"""Ratings from races among people. They follow from the stored results, so they can be rebuilt."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from server.clock import NEVER
from server.store import leaderboards
from server.store.db.database import Row, Tx, chunks, marks
from server.store.leaderboards import Entry, GameVersion
from server.store.verdicts import JudgedRun

RACES_TO_SETTLE = 10  # A rating from fewer races is provisional.

_MODEL = PlackettLuce()
# The column `game` holds a `GameVersion.key`, and `number` is the race's.
_RATINGS = "ratings (player, game, number, at, races, mu, sigma)"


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


class _Rating(NamedTuple):
    """A player's skill after one race."""

    number: int
    race: str
    skill: Skill


async def _latest(
    tx: Tx, game: GameVersion, players: Sequence[str], before: int = NEVER
) -> dict[str, _Rating]:
    """From the last race with a number under `before`, for those who have one and no ban."""
    latest: dict[str, _Rating] = {}
    for some in chunks(players):
        rows = await tx.run(
            f"""SELECT player, ratings.number, (SELECT id FROM races WHERE number = ratings.number),
                races, mu, sigma
            FROM players JOIN ratings ON player = id AND game = ? AND number = (
                SELECT MAX(number) FROM ratings WHERE player = id AND game = ? AND number < ?
            ) WHERE banned = 0 AND id IN {marks(some)}""",
            *(game.key, game.key, before),
            *some,
        )
        latest |= {row[0]: _Rating(row[1], row[2], Skill(*row[3:])) for row in rows}
    return latest


async def skills_of(
    tx: Tx, game: GameVersion, players: Sequence[str], before: int = NEVER
) -> dict[str, Skill]:
    """The skill of those who have a rating: now, or before the race with that number."""
    latest = await _latest(tx, game, players, before)
    return {player: rating.skill for player, rating in latest.items()}


async def rate_runs(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Move ratings by a race that has just finished."""
    if rated := await _rate(tx, runs):
        await _enter(tx, runs, rated)


async def rate_again(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Replace the ratings from some races in a row. Those from earlier races must be right."""
    players = sorted({run.player for run in runs if run.mode.rated})
    if not players:
        return
    game, first, last = GameVersion(runs[0].game, runs[0].version), runs[0].number, runs[-1].number
    for some in chunks(players):
        await tx.run(
            f"""DELETE FROM ratings
            WHERE player IN {marks(some)} AND game = ? AND number BETWEEN ? AND ?""",
            *some,
            *(game.key, first, last),
        )
    await _rate(tx, runs)
    # Who has a later rating keeps their place until that one is replaced too.
    latest = await _latest(tx, game, players)
    await _enter(tx, runs, {who: its for who, its in latest.items() if its.number <= last})
    unrated = [player for player in players if player not in latest]
    for programs in (False, True):
        key = leaderboards.key_of(game, "rating", programs=programs)
        await leaderboards.remove(tx, key, unrated)


def _field(run: JudgedRun) -> tuple[int, bool]:
    """A race's people are rated among themselves, and so are its programs."""
    return run.number, run.verdict.program


async def _rate(tx: Tx, runs: Sequence[JudgedRun]) -> dict[str, _Rating]:
    """Store what follows from each race with two or more rated runs, all of one game's version."""
    by_race = groupby(sorted((run for run in runs if run.verdict.rated), key=_field), key=_field)
    fields = [field for _, its_runs in by_race if len(field := list(its_runs)) > 1]
    if not fields:
        return {}
    game = GameVersion(runs[0].game, runs[0].version)
    players = list({run.player for field in fields for run in field})
    skills = await skills_of(tx, game, players, before=runs[0].number)
    rows: list[Row] = []
    latest: dict[str, _Rating] = {}
    for field in fields:
        for run, skill in zip(field, _skills_after(field, skills), strict=True):
            skills[run.player] = skill
            rows.append((run.player, game.key, run.number, run.at, *skill))
            latest[run.player] = _Rating(run.number, run.race, skill)
    await tx.insert(_RATINGS, rows)
    return latest


async def _enter(tx: Tx, runs: Sequence[JudgedRun], latest: dict[str, _Rating]) -> None:
    game = GameVersion(runs[0].game, runs[0].version)
    is_program = {run.player: run.verdict.program for run in runs}
    entries = [Entry(player, its.skill.rating, 0, its.race) for player, its in latest.items()]
    for programs in (False, True):
        key = leaderboards.key_of(game, "rating", programs=programs)
        for some in chunks([entry for entry in entries if is_program[entry.player] == programs]):
            await leaderboards.enter(tx, key, some, replace=True)


async def history(tx: Tx, player: str, game: GameVersion, limit: int = 200) -> list[RatingAt]:
    """The latest changes of a player's rating, oldest first."""
    rows = await tx.run(
        """SELECT at, races, mu, sigma FROM ratings WHERE player = ? AND game = ?
        ORDER BY number DESC LIMIT ?""",
        *(player, game.key, limit),
    )
    return [RatingAt(at, Skill(*skill)) for at, *skill in reversed(rows)]
