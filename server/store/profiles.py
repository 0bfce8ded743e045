"""What one player has done: their streak, bests, ratings and finished runs."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from server.clock import day_of
from server.store import dailies, leaderboards, players, ratings, records
from server.store.db.database import Tx
from server.store.leaderboards import GameVersion

HISTORY_PAGE = 50


class PastRun(NamedTuple):
    """One of a player's finished runs. `public` says whether its record can be read yet."""

    race: str
    game: str
    version: str
    kind: str
    at: int
    rank: int
    racers: int
    score: int
    n: int
    ms: int
    outcome: str
    unranked: str | None
    public: bool


class Profile(NamedTuple):
    """A player with one page of their history. `more` says whether another page follows."""

    player: players.Player
    streak: int
    bests: dict[GameVersion, leaderboards.Place]
    ratings: dict[GameVersion, list[ratings.RatingAt]]
    history: list[PastRun]
    more: bool


async def run_to_resume(tx: Tx, player: str, game: str, today: date) -> dailies.AttemptState | None:
    return await dailies.attempt_to_resume(tx, player, game, today)


async def profile(
    tx: Tx, player: str, games: Sequence[GameVersion], offset: int, now: int
) -> Profile | None:
    found = await players.with_id(tx, player)
    if found is None:
        return None
    bests, rated = {}, {}
    for game in games:
        if place := await leaderboards.place_of(tx, leaderboards.key_of(game, "all"), player):
            bests[game] = place
        if changes := await ratings.history(tx, player, game):
            rated[game] = changes
    streak = await dailies.streak(tx, player, day_of(now))
    runs = await _past_runs(tx, found, HISTORY_PAGE + 1, offset, now)
    return Profile(found, streak, bests, rated, runs[:HISTORY_PAGE], len(runs) > HISTORY_PAGE)


async def _past_runs(
    tx: Tx, player: players.Player, limit: int, offset: int, now: int
) -> list[PastRun]:
    rows = await tx.run(
        """SELECT race, game, version, kind, at, rank,
            (SELECT COUNT(*) FROM runs AS field WHERE field.race = races.id),
            score, n, ms, outcome, unranked, void, day
        FROM runs JOIN races ON races.id = race
        WHERE player = ? ORDER BY runs.number DESC LIMIT ? OFFSET ?""",
        *(player.id, limit, offset),
    )
    runs = []
    for race, game, *facts, unranked, void, day in rows:
        reason = records.why_unranked(unranked, void, player.banned)
        public = await records.is_public(tx, game, day, now)
        runs.append(PastRun._make((race, game, *facts, reason, public)))
    return runs
