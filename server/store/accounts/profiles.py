"""What one player has done: their streak, bests, ratings and finished runs."""

from datetime import date
from typing import NamedTuple

from server.accounts.player import Player
from server.rooms.rules.modes import MODES
from server.store.accounts import players, streaks
from server.store.db.database import Tx
from server.store.races import records, texts, verdicts
from server.store.rankings import leaderboards, ratings
from server.store.rankings.leaderboards import GameVersion
from shared.registry import Registry
from shared.text import Text

HISTORY_PAGE = 50


class DayPlace(NamedTuple):
    """The day that a daily counts for, and the run's place on that day's leaderboard."""

    date: str
    rank: int | None
    total: int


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
    daily: DayPlace | None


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
    streak = await streaks.streak(tx, player, now)
    runs = await _past_runs(tx, games, found, HISTORY_PAGE + 1, offset, now, own)
    return Profile(found, streak, bests, rated, runs[:HISTORY_PAGE], len(runs) > HISTORY_PAGE)


async def _past_runs(
    tx: Tx, games: Registry, player: Player, limit: int, offset: int, now: int, own: bool
) -> list[PastRun]:
    rows = await tx.run(
        f"""SELECT race, game, version, kind, at, rank,
            (SELECT COUNT(*) FROM runs AS field WHERE field.race = races.id),
            score, n, ms, outcome, outcome_params, day, {verdicts.COLUMNS}
        FROM runs JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE player = ? {"" if own else "AND runs.unlisted = 0"}
        ORDER BY runs.number DESC LIMIT ? OFFSET ?""",
        *(player.id, limit, offset),
    )
    # All rows share three statements, since each statement keeps every other reader waiting.
    deals = [records.RaceDeal(row[3], row[1], row[12]) for row in rows]
    secret = await records.secret_among(tx, deals, now)
    keys = [_daily_key(deal, row[2], player) for deal, row in zip(deals, rows, strict=True)]
    ranks = await leaderboards.ranks_of(tx, [*filter(None, keys)], player.id)
    sizes = await leaderboards.sizes(tx, [*filter(None, keys)])
    runs = []
    for row, deal, key in zip(rows, deals, keys, strict=True):
        *facts, outcome_key, params, day = row[:13]
        outcome = texts.outcome(games, deal.game, outcome_key, params)
        reason = verdicts.of_row(row[13:]).reason
        daily = DayPlace(day, ranks.get(key), sizes[key]) if key else None
        runs.append(PastRun._make((*facts, outcome, reason, deal not in secret, daily)))
    return runs


def _daily_key(deal: records.RaceDeal, version: str, player: Player) -> str | None:
    """The leaderboard of the day that a race counts for, if it is a daily."""
    if not (MODES[deal.kind].shared_deal and deal.day):
        return None
    game, day = GameVersion(deal.game, version), date.fromisoformat(deal.day)
    return leaderboards.key_of(game, "daily", day, programs=player.program)
