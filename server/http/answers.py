"""Turns games and the store's rows into the API's answers."""

from collections.abc import Collection, Sequence

from server.protocol import api, encoding
from server.protocol.routes import MAX_LESSON_MOVES, LeaderboardKind
from server.rooms.rules.modes import challenge, daily
from server.store.accounts import profiles
from server.store.races import records
from server.store.races.changes import Changes
from server.store.rankings import leaderboards, ratings
from server.store.rankings.leaderboards import GameVersion
from shared.game import AnyGame
from shared.registry import Registry


def game_list(games: Registry) -> api.GameList:
    def listed(current: AnyGame) -> api.ListedGame:
        older = [game for game in games.entries if game.id == current.id and game is not current]
        return {**_listed_version(current), "earlier": [_listed_version(game) for game in older]}

    return {
        "games": [listed(game) for game in games.offered.values()],
        "withdrawn": [
            listed(game) for id, game in games.current.items() if id not in games.offered
        ],
        "limits": {
            "daily_seconds": daily.SECONDS,
            "challenge_moves": challenge.MAX_GHOST_MOVES,
            "lesson_moves": MAX_LESSON_MOVES,
        },
    }


def _listed_version(game: AnyGame) -> api.ListedVersion:
    return {
        "id": game.id,
        "version": game.version,
        "family": game.family,
        "title": game.title,
        "blurb": game.blurb,
        "seconds": game.seconds,
        "ranked": game.ranked,
        "scored": game.scored,
        "rates_moves": game.rates_moves,
        "tables": game.tables(),
    }


def leaderboard(page: leaderboards.Page, kind: LeaderboardKind) -> api.Leaderboard:
    def row(place: leaderboards.Place) -> api.LeaderboardRow:
        shown = leaderboard_row(place)
        if kind == "rating":
            shown["score"], shown["provisional"] = ratings.of_entry(place.score)
        return shown

    return {
        "rows": [row(place) for place in page.places],
        "total": page.total,
        "me": row(page.own) if page.own else None,
        "position": page.position,
    }


def changes(found: Changes) -> api.Changes:
    rating: api.RatingChange | None = None
    if found.skills:
        before, after = found.skills
        rating = {"before": before.rating, "after": after.rating, "provisional": after.provisional}
    return {"rating": rating, "best": found.best}


def leaderboard_row(place: leaderboards.Place) -> api.LeaderboardRow:
    return {
        "rank": place.rank,
        "player": place.player,
        "name": place.name,
        "score": place.score,
        "ms": place.ms,
        "race": place.race,
    }


def profile(found: profiles.Profile, current: Collection[GameVersion]) -> api.Profile:
    earlier = {*found.bests, *found.ratings} - set(current)
    return {
        "player": found.player.id,
        "name": found.player.name,
        "program": found.player.program,
        "streak": found.streak,
        **_achievements(found, current),
        "earlier": _achievements(found, earlier),
        "history": [_history_row(run) for run in found.history],
        "more": found.more,
    }


def _achievements(found: profiles.Profile, games: Collection[GameVersion]) -> api.Achievements:
    return {
        "bests": [
            {"game": game.game, "version": game.version, **leaderboard_row(place)}
            for game, place in found.bests.items()
            if game in games
        ],
        "ratings": [
            _rating_chart(game, changes) for game, changes in found.ratings.items() if game in games
        ],
    }


def _rating_chart(game: GameVersion, changes: Sequence[ratings.RatingAt]) -> api.RatingChart:
    latest = changes[-1].skill
    return {
        "game": game.game,
        "version": game.version,
        "rating": latest.rating,
        "provisional": latest.provisional,
        "history": [(at, skill.rating) for at, skill in changes],
    }


def _day_place(date: str, rank: int | None, total: int) -> api.DayPlace:
    return {"date": date, "rank": rank, "total": total}


def _history_row(run: profiles.PastRun) -> api.HistoryRow:
    return {
        "race": run.race,
        "game": run.game,
        "version": run.version,
        "kind": run.kind,
        "at": run.at,
        "rank": run.rank,
        "racers": run.racers,
        "score": run.score,
        "n": run.n,
        "ms": run.ms,
        **encoding.outcome(run.outcome),
        **encoding.unranked(run.unranked),
        "public": run.public,
        "daily": _day_place(*run.daily) if run.daily else None,
    }


def series(runs: Sequence[records.SeriesRun]) -> api.Series:
    games = {run.race: run.game for run in runs}
    gained = {run.player: run.points for run in runs if run.race == runs[-1].race}
    return {
        "rounds": [{"race": race, "game": game} for race, game in games.items()],
        "standings": encoding.series(dict(records.tallies(runs)), gained),
    }


def recent_row(run: records.RecentRun) -> api.RecentRow:
    return {
        "race": run.race,
        "version": run.version,
        "at": run.at,
        "player": run.player,
        "name": run.name,
        "score": run.score,
        "n": run.n,
        **encoding.outcome(run.outcome),
        "won": run.won,
    }
