"""What one player has done: their streak, bests, ratings and finished runs."""

from typing import NamedTuple

from server.accounts.player import Player
from server.clock import day_of
from server.store import dailies, leaderboards, players, ratings, records, texts, verdicts
from server.store.db.database import Tx
from server.store.leaderboards import GameVersion
from shared.games import Registry
from shared.text import Text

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
    outcome: Text
    unranked: Text | None
    public: bool


class Profile(NamedTuple):
    """A player with one page of their history. `more` says whether another page follows."""

    player: Player
    streak: int
    bests: dict[GameVersion, leaderboards.Place]
    ratings: dict[GameVersion, list[ratings.RatingAt]]
    history: list[PastRun]
    more: bool


async def profile(
    tx: Tx, games: Registry, player: str, offset: int, now: int, own: bool = False
) -> Profile | None:
    """Only a player's `own` view of it has their unlisted races."""
    found = await players.with_id(tx, player)
    if found is None:
        return None
    bests, rated = {}, {}
    for game in (GameVersion(entry.id, entry.version) for entry in games.entries if entry.ranked):
        key = leaderboards.key_of(game, "all", programs=found.program)
        if place := await leaderboards.place_of(tx, key, player):
            bests[game] = place
        if changes := await ratings.history(tx, player, game):
            rated[game] = changes
    streak = await dailies.streak(tx, player, day_of(now))
    runs = await _past_runs(tx, games, player, HISTORY_PAGE + 1, offset, now, own)
    return Profile(found, streak, bests, rated, runs[:HISTORY_PAGE], len(runs) > HISTORY_PAGE)


async def _past_runs(
    tx: Tx, games: Registry, player: str, limit: int, offset: int, now: int, own: bool
) -> list[PastRun]:
    rows = await tx.run(
        f"""SELECT race, game, version, kind, at, rank,
            (SELECT COUNT(*) FROM runs AS field WHERE field.race = races.id),
            score, n, ms, outcome, outcome_params, day, {verdicts.COLUMNS}
        FROM runs JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE player = ? {"" if own else "AND runs.unlisted = 0"}
        ORDER BY runs.number DESC LIMIT ? OFFSET ?""",
        *(player, limit, offset),
    )
    runs = []
    for row in rows:
        race, game, version, kind, *facts, key, params, day = row[:13]
        outcome = texts.outcome(games, game, key, params)
        reason = verdicts.of_row(row[13:]).reason
        public = await records.is_public(tx, kind, game, day, now)
        runs.append(PastRun._make((race, game, version, kind, *facts, outcome, reason, public)))
    return runs
