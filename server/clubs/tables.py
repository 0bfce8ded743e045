"""What a club's members read, as the API gives it. Each function is an operation of the store."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date

from server.accounts.names import distinct_names
from server.accounts.player import Player
from server.clock import days_of_month
from server.protocol import clubs as shapes
from server.store.db.database import Row, Tx
from server.store.groups import club_rooms, club_scores, clubs
from server.store.groups.clubs import Club
from server.store.races import dailies, records
from server.store.rankings.leaderboards import BEST_DAILIES, Entry, GameVersion, key_of
from shared.ranking import merit, ranks, series_ranks

PAST_MONTHS = 24
SERIES_A_PAGE = 10
PODIUM = 3


async def month(
    tx: Tx, club: Club, game: GameVersion, first: date, today: date, programs: bool = False
) -> shapes.ClubMonth:
    members = await _members(tx, club)
    names = {member.player: member.name for member in members}
    dates = {
        key_of(game, "daily", day, programs=programs): str(day) for day in days_of_month(first)
    }
    days, winners = _by_day(await club_scores.scores(tx, club.id, list(dates)), dates)
    totals = await club_scores.entries(tx, club.id, key_of(game, "month", first, programs=programs))
    return {
        "club": club.id,
        "name": club.name,
        "code": club.code,
        "owner": club.owner,
        "members": [{"player": m.player, "name": m.name, "program": m.program} for m in members],
        "rooms": [
            {"room": room.code, "at": room.at} for room in await club_rooms.open_in(tx, club.id)
        ],
        "game": game.game,
        "version": game.version,
        "versions": await dailies.versions_in_month(tx, game.game, first),
        "month": _month_name(first),
        "today": str(today),
        "counted": BEST_DAILIES,
        "bots": programs,
        "table": [
            {"rank": rank, "player": total.player, "name": names[total.player],
             "score": total.score, "days": days[total.player]}
            for rank, total in _ranked(totals)
        ],
        "winners": winners,
    }  # fmt: skip


def _by_day(
    scores: Iterable[Row], dates: Mapping[str, str]
) -> tuple[dict[str, dict[str, int]], dict[str, list[str]]]:
    """Each player's scores by date, and each date's winners. `dates` is by leaderboard."""
    days: defaultdict[str, dict[str, int]] = defaultdict(dict)
    best: dict[str, tuple[int, int]] = {}
    winners: dict[str, list[str]] = {}
    for key, player, score, ms in scores:
        played, run = dates[key], merit(score, ms)
        days[player][played] = score
        if played not in best or run < best[played]:
            best[played], winners[played] = run, []
        if run == best[played]:
            winners[played].append(player)
    return days, dict(sorted(winners.items()))


async def day(
    tx: Tx, club: Club, game: GameVersion, played: date, programs: bool = False
) -> shapes.ClubDay:
    names = await _names(tx, club)
    key = key_of(game, "daily", played, programs=programs)
    entries = await club_scores.entries(tx, club.id, key)
    return {
        "version": game.version,
        "rows": [
            {"rank": rank, "player": player, "name": names[player],
             "score": score, "ms": ms, "race": race}
            for rank, (player, score, ms, race) in _ranked(entries)
        ],
    }  # fmt: skip


async def past_months(
    tx: Tx, club: Club, game: str, today: date, programs: bool = False
) -> shapes.ClubMonths:
    names = await _names(tx, club)
    played = await dailies.months_before(tx, game, today, PAST_MONTHS)
    keys = {
        first: key_of(version, "month", first, programs=programs)
        for first, version in played.items()
    }
    leaders = await club_scores.leaders(tx, club.id, list(keys.values()))
    return {
        "months": [
            {
                "month": _month_name(first),
                "score": leaders[key][0].score,
                "winners": [{"player": e.player, "name": names[e.player]} for e in leaders[key]],
            }
            for first, key in keys.items()
            if key in leaders
        ]
    }


async def past_series(tx: Tx, club: Club, offset: int) -> shapes.ClubSeriesList:
    found = await club_rooms.series(tx, club.id, SERIES_A_PAGE + 1, offset)
    return {
        "series": [
            {"series": id, "at": at, "rounds": rounds, "leaders": await _leaders(tx, id)}
            for id, at, rounds in found[:SERIES_A_PAGE]
        ],
        "more": len(found) > SERIES_A_PAGE,
    }


async def of_player(tx: Tx, player: Player, current: GameVersion, played: date) -> shapes.OwnClubs:
    """The player's clubs, with their place in each on that day and in its month."""
    game = await dailies.version_played(tx, current, played)
    daily = key_of(game, "daily", played, programs=player.program)
    monthly = key_of(game, "month", played, programs=player.program)
    listed: list[shapes.OwnClub] = []
    for club in await clubs.of_player(tx, player.id):
        that_day = await club_scores.standing(tx, club.id, daily, player.id)
        rooms = await club_rooms.open_in(tx, club.id)
        listed.append(
            {
                "club": club.id,
                "name": club.name,
                "size": await clubs.contenders(tx, club.id, programs=player.program),
                "played": that_day.players,
                "rank": that_day.rank,
                "month_rank": (await club_scores.standing(tx, club.id, monthly, player.id)).rank,
                "room": rooms[0].code if rooms else None,
            }
        )
    return {"clubs": listed}


async def _leaders(tx: Tx, series: str) -> list[shapes.SeriesLeader]:
    best = await records.leaders(tx, series, PODIUM)
    places = series_ranks(leader.points for leader in best)
    return [
        {"rank": rank, "player": player, "name": name, "program": program, "points": points}
        for rank, (player, name, program, points) in zip(places, best, strict=True)
    ]


async def _members(tx: Tx, club: Club) -> list[clubs.Member]:
    """Of two names that look alike, the later member's gets a number."""
    members = await clubs.members(tx, club.id)
    names = distinct_names(member.name for member in members)
    return [member._replace(name=name) for member, name in zip(members, names, strict=True)]


async def _names(tx: Tx, club: Club) -> dict[str, str]:
    return {member.player: member.name for member in await _members(tx, club)}


def _ranked(entries: list[Entry]) -> list[tuple[int, Entry]]:
    return list(zip(ranks([(entry.score, entry.ms) for entry in entries]), entries, strict=True))


def _month_name(first: date) -> str:
    return first.isoformat()[:7]
