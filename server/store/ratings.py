"""Ratings from races among people. They follow from the stored results, so they can be rebuilt."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from server.store import leaderboards
from server.store.db.database import Row, Tx, chunks, marks
from shared.game import Json

SETTLED_AFTER = 10  # Races. Until then a rating is provisional.

_MODEL = PlackettLuce()
_RATINGS = "ratings (player, game, at, races, mu, sigma)"


class Skill(NamedTuple):
    races: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky race tops no board. A newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


Field = Sequence[tuple[str, int]]  # Players and their ranks, in the order of the standings.


def _after(field: Field, skills: dict[str, Skill]) -> dict[str, Skill]:
    before = [skills.get(player, Skill()) for player, _ in field]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    rated = _MODEL.rate(teams, ranks=[rank for _, rank in field])
    return {
        player: Skill(skill.races + 1, new.mu, new.sigma)
        for (player, _), skill, (new,) in zip(field, before, rated, strict=True)
    }


async def _latest(tx: Tx, game: str, players: Sequence[str]) -> dict[str, Skill]:
    rows = await tx.run(
        f"""SELECT player, races, mu, sigma FROM players JOIN ratings ON player = id AND game = ?
        AND races = (SELECT MAX(races) FROM ratings WHERE player = id AND game = ?)
        WHERE id IN {marks(players)}""",
        *(game, game, *players),
    )
    return {row[0]: Skill(*row[1:]) for row in rows}


async def rate_race(tx: Tx, game: str, race: str, at: int, field: Field) -> None:
    if len(field) < 2:
        return
    skills = _after(field, await _latest(tx, game, [player for player, _ in field]))
    await tx.insert(_RATINGS, [(player, game, at, *skill) for player, skill in skills.items()])
    entries = [leaderboards.Best(player, skill.rating, 0, race) for player, skill in skills.items()]
    await leaderboards.enter(tx, leaderboards.board_name(game, "rating"), entries, latest=True)


async def rebuild(tx: Tx, game: str) -> None:
    """Rate a game's races again from the first, without banned players and void races."""
    await tx.run("DELETE FROM ratings WHERE game = ?", game)
    await leaderboards.clear(tx, leaderboards.board_name(game, "rating"))
    runs = await tx.run(
        """SELECT races.id, at, player, rank FROM races
        JOIN runs ON race = races.id JOIN players ON players.id = player
        WHERE game = ? AND day IS NULL AND void = 0 AND unranked IS NULL AND banned = 0
        ORDER BY races.number, rank, seat""",
        game,
    )
    skills: dict[str, Skill] = {}
    history: list[Row] = []
    entries: dict[str, leaderboards.Best] = {}
    for (race, at), its_runs in groupby(runs, key=lambda run: (run[0], run[1])):
        field = [(run[2], run[3]) for run in its_runs]
        if len(field) < 2:
            continue
        for player, skill in _after(field, skills).items():
            skills[player] = skill
            history.append((player, game, at, *skill))
            entries[player] = leaderboards.Best(player, skill.rating, 0, race)
    await tx.insert(_RATINGS, history)
    for some in chunks(list(entries.values())):
        await leaderboards.enter(tx, leaderboards.board_name(game, "rating"), some)


async def mark_provisional(tx: Tx, game: str, rows: list[Json]) -> None:
    skills = await _latest(tx, game, [row["player"] for row in rows]) if rows else {}
    for row in rows:
        row["provisional"] = skills[row["player"]].races < SETTLED_AFTER


async def chart(tx: Tx, player: str, game: str, points: int = 200) -> Json | None:
    rows = await tx.run(
        """SELECT at, races, mu, sigma FROM ratings WHERE player = ? AND game = ?
        ORDER BY races DESC LIMIT ?""",
        *(player, game, points),
    )
    if not rows:
        return None
    now = Skill(*rows[0][1:])
    return {
        "game": game,
        "rating": now.rating,
        "provisional": now.races < SETTLED_AFTER,
        "history": [[row[0], Skill(*row[1:]).rating] for row in reversed(rows)],
    }
