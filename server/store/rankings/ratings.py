"""Ratings follow from the stored results, so they can be rebuilt. `shared.skill` is the formula."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from server.clock import NEVER
from server.rooms.rules.result import Result
from server.store.db.database import Row, Tx, chunks, marks
from server.store.races.verdicts import JudgedRun
from server.store.rankings import anchors, leaderboards
from server.store.rankings.anchors import Anchor
from server.store.rankings.leaderboards import Entry, GameVersion
from shared.skill import Contender, Skill, bot_skill, skills_after

# The column `game` holds a `GameVersion.key`, and `number` is the race's.
_RATINGS = "ratings (player, game, number, at, points, evidence, points_before, evidence_before)"
# A leaderboard goes by one number, so a provisional rating is entered this much lower.
_BELOW_SETTLED = 1_000_000


class RatingAt(NamedTuple):
    """A player's skill after the race that began at `at`."""

    at: int
    skill: Skill


def _entered(skill: Skill) -> int:
    return skill.rating - _BELOW_SETTLED * skill.provisional


def of_entry(score: int) -> tuple[int, bool]:
    """The rating behind a score on the rating leaderboard, and whether it is provisional."""
    return score % _BELOW_SETTLED, score < 0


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
                points, evidence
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


async def rating_of(tx: Tx, game: GameVersion, player: str) -> int | None:
    skill = (await skills_of(tx, game, [player])).get(player)
    return skill.rating if skill else None


async def add_anchors(tx: Tx, result: Result, number: int, stored: Collection[str]) -> None:
    """Note a finished race's bots, and its racers who were erased and so are not `stored`."""
    found = [
        Anchor(None, Contender(bot_skill(level), result.stakes[bot]))
        for bot, level in result.bot_levels.items()
        if bot in result.stakes
    ]
    if gone := [player for player in result.stakes if player not in stored]:
        skills = await skills_of(tx, GameVersion(result.game, result.version), gone)
        query = f"SELECT id, program FROM players WHERE banned = 0 AND id IN {marks(gone)}"
        found += [
            Anchor(bool(program), Contender(skills.get(player, Skill()), result.stakes[player]))
            for player, program in await tx.run(query, *gone)
        ]
    await anchors.add(tx, number, found)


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
    """Store what follows from each race. All are of one game's version."""
    staked = sorted((run for run in runs if run.stake), key=_field)
    if not staked:
        return {}
    game = GameVersion(runs[0].game, runs[0].version)
    skills = await skills_of(tx, game, list({run.player for run in staked}), before=runs[0].number)
    fixed = await anchors.of_races(tx, game, {run.number: run.race for run in staked})
    rows: list[Row] = []
    latest: dict[str, _Rating] = {}
    for (number, programs), its_runs in groupby(staked, key=_field):
        field = [
            (run, Contender(skills.get(run.player, Skill()), run.stake))
            for run in its_runs
            if run.stake
        ]
        rivals = [each.run for each in fixed.get(number, ()) if each.program in (None, programs)]
        after = skills_after([before for _, before in field], rivals)
        for (run, before), skill in zip(field, after, strict=True):
            if skill:
                skills[run.player] = skill
                figures = map(float, (*skill, *before.skill))
                rows.append((run.player, game.key, number, run.at, *figures))
                latest[run.player] = _Rating(number, run.race, skill)
    await tx.insert(_RATINGS, rows)
    return latest


async def _enter(tx: Tx, runs: Sequence[JudgedRun], latest: dict[str, _Rating]) -> None:
    game = GameVersion(runs[0].game, runs[0].version)
    is_program = {run.player: run.verdict.program for run in runs}
    entries = [Entry(player, _entered(its.skill), 0, its.race) for player, its in latest.items()]
    for programs in (False, True):
        key = leaderboards.key_of(game, "rating", programs=programs)
        for some in chunks([entry for entry in entries if is_program[entry.player] == programs]):
            await leaderboards.enter(tx, {key: some}, replace=True)


async def history(tx: Tx, player: str, game: GameVersion, limit: int = 200) -> list[RatingAt]:
    """The latest changes of a player's rating, oldest first."""
    rows = await tx.run(
        """SELECT at, points, evidence FROM ratings WHERE player = ? AND game = ?
        ORDER BY number DESC LIMIT ?""",
        *(player, game.key, limit),
    )
    return [RatingAt(at, Skill(*skill)) for at, *skill in reversed(rows)]


async def change(tx: Tx, player: str, game: GameVersion, number: int) -> tuple[Skill, Skill] | None:
    """A player's skill before and after the race with that number, if it rated them."""
    row = await tx.one(
        """SELECT points_before, evidence_before, points, evidence FROM ratings
        WHERE player = ? AND game = ? AND number = ?""",
        *(player, game.key, number),
    )
    return (Skill(*row[:2]), Skill(*row[2:])) if row else None
