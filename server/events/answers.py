"""Builds the API's answers about events. Their shapes are in `server/protocol/events.py`."""

from itertools import zip_longest

from server.accounts.names import distinct_names
from server.events import rules
from server.events.rules import Event
from server.protocol import events as shapes
from server.rooms.rules import stored
from server.store.db.database import Tx
from server.store.groups import clubs, event_racers, events
from server.store.groups.event_racers import PlayedRound, Racer
from server.store.rooms import journal
from shared.ranking import series_ranks

MAX_STANDINGS = 500  # More than may sign up, since bots and racers who have left are listed too.
MAX_CHAMPIONS = 3  # In a list, of those who share first place.


async def page(tx: Tx, event: Event, now: int) -> shapes.EventPage:
    plan, played = event.plan, await event_racers.rounds(tx, event.id)
    club = await clubs.with_id(tx, event.club) if event.club else None
    newest = await events.latest_week(tx, event.first) if event.ending and plan.weekly else None
    racers = await event_racers.table(tx, event, MAX_STANDINGS)
    if not played:
        racers = _told_apart(await _as_in_room(tx, event, racers))
    return {
        **_heading(event),
        "now": now,
        "opens_at": event.opens_at,
        "missed": event.ending == "missed",
        "host": event.host or None,
        "club": {"club": club.id, "name": club.name} if club else None,
        "unlisted": event.unlisted,
        "pause": plan.pause,
        "deal_teams": plan.deal_teams,
        "weekly_in": plan.weekly.zone if plan.weekly else None,
        "next": newest.id if newest and newest.id != event.id else None,
        "room": None if event.ending else event.code,
        "series": event.room if played else None,
        "rounds": [
            {"game": planned.game, "seconds": planned.seconds, "race": result and result.race}
            for planned, result in zip_longest(plan.rounds, played)
        ],
        "standings": _standings(event, racers, played[-1].race if played else None),
        "teams": _teams(event, played),
    }


async def coming(tx: Tx, event: Event, player: str, now: int) -> shapes.ComingEvent:
    own = await event_racers.sign_up_of(tx, event.id, player)
    return {
        **_heading(event),
        "open": now >= event.opens_at,
        "hosting": event.host == player,
        "signed_up": bool(own and not own.removed),
    }


async def finished(tx: Tx, event: Event, player: str) -> shapes.FinishedEvent:
    leaders = _standings(event, await event_racers.table(tx, event, MAX_CHAMPIONS), None)
    teams = _teams(event, await event_racers.rounds(tx, event.id))
    rank, racers = await event_racers.place_of(tx, event.id, player)
    return {
        **_heading(event),
        "champions": [
            {"player": row["player"], "name": row["name"], "program": row["program"]}
            for row in leaders
            if row["rank"] == 1
        ],
        "winning_teams": [row["name"] for row in teams if row["rank"] == 1],
        "rank": rank,
        "racers": racers,
    }


async def _as_in_room(tx: Tx, event: Event, coming: list[Racer]) -> list[Racer]:
    """Until there is a record, only the room knows whom its host has renamed or put out."""
    row = await journal.room_with_id(tx, event.room) if event.room else None
    if row is None:
        return coming
    room = stored.load(row.state, row.code)
    return [
        racer._replace(name=label.name) if (label := room.labels.get(racer.player)) else racer
        for racer in coming
        if not room.is_put_out(racer.player)
    ]


def _told_apart(coming: list[Racer]) -> list[Racer]:
    names = distinct_names(racer.name for racer in coming)
    return [racer._replace(name=name) for racer, name in zip(coming, names, strict=True)]


def _heading(event: Event) -> shapes.EventHeading:
    return {
        "event": event.id,
        "title": event.title,
        "starts_at": event.starts_at,
        "phase": event.phase,
    }


def _standings(event: Event, racers: list[Racer], last: str | None) -> list[shapes.EventStanding]:
    ranks = series_ranks(racer.points for racer in racers)
    return [
        {
            "rank": rank,
            "player": racer.player,
            "name": racer.name,
            "bot": racer.bot or racer.program,
            "program": racer.program,
            "points": racer.points,
            "wins": racer.wins,
            "gained": racer.gained if racer.race == last else 0,
            "team": event.plan.team_name(racer.team),
        }
        for rank, racer in zip(ranks, racers, strict=True)
    ]


def _teams(event: Event, played: list[PlayedRound]) -> list[shapes.TeamStanding]:
    names, rounds = event.plan.teams, [each.teams for each in played]
    totals = rules.team_points(len(names), rounds)
    last = rules.team_points(len(names), rounds[-1:])
    rows: list[shapes.TeamStanding] = [
        {
            "rank": 1 + sum(other > total for other in totals),
            "name": name,
            "points": round(float(total), 2),
            "gained": round(float(gained), 2),
        }
        for name, total, gained in zip(names, totals, last, strict=True)
    ]
    return sorted(rows, key=lambda row: row["rank"])
