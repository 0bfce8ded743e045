"""All that a room sends. A seed leaves only in `results`, and game state only as a view."""

from pydantic_core import to_json

from server import metrics
from server.protocol.inbound import Move, Ordered, Refusal
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.result import BANNED
from server.rooms.rules.state import Member, Room
from shared.game import Json
from shared.run import commitment

SMALL_ROOM = 16


def error(refusal: Refusal, about: Ordered | None = None) -> bytes:
    metrics.REFUSALS.labels(refusal.code).inc()
    shown: Json = {"type": "error", "code": refusal.code, "message": refusal.message}
    shown["about"] = about.type if about else None
    if isinstance(about, Move):
        shown["n"] = about.n
    if refusal.paused:
        shown["paused"] = True
    return to_json(shown)


def left(why: str) -> bytes:
    return to_json({"type": "left", "message": why})


def board(entrant: Entrant) -> bytes:
    run = entrant.run
    return to_json(
        {
            "type": "board",
            "n": len(run.moves),
            "score": run.score,
            "done": entrant.done,
            "view": run.view(),
        }
    )


def progress_row(entrant: Entrant, *more: int | str) -> bytes:
    return to_json((entrant.player, entrant.run.score, len(entrant.run.moves), entrant.done, *more))


def progress(rows: list[bytes]) -> bytes:
    return b'{"type":"progress","rows":[%b]}' % b",".join(rows)


def seat(room: Room, member: Member) -> Json:
    race = room.running
    return {
        "player": member.player,
        "name": member.name,
        "bot": member.bot,
        "strength": member.strength,
        "ghost": member.bot and member.strength is None,
        "away": member.away_since is not None,
        "racing": race is None or member.player in race.entrants,
    }


def overview(room: Room, count: int, now: int) -> Json:
    """A `room` message, but for its lists of people."""
    race = room.race
    shown: Json = {
        "type": "room",
        "room": room.code,
        "kind": room.kind,
        "phase": room.phase(now),
        "game": room.game,
        "seconds": room.seconds or room.games.find(room.game).seconds,
        "countdown": room.countdown,
        "seeded": room.seed is not None,
        "locked": room.locked,
        "host": room.host,
        "count": count,
        "round": room.rounds,
        "series": room.id,
        "now": now,
    }
    if room.gathers_until is not None:
        shown["gathers_until"] = room.gathers_until
    if race:
        shown |= {
            "race": race.id,
            "starts_at": race.starts_at,
            "ends_at": race.ends_at,
            "commitment": commitment(race.seed),
        }
        if race.day:
            shown["date"] = race.day
    return shown


def whole_room(room: Room, overview: Json) -> bytes:
    put_out = [
        {"player": player, "name": outcast.name, "banned": outcast.status == "banned"}
        for player, outcast in room.outcasts.items()
        if outcast.status != "readmitted"
    ]
    players = [seat(room, member) for member in room.racers()]
    return to_json({**overview, "players": players, "put_out": put_out})


def own_seat(room: Room, overview: Json, player: str) -> bytes:
    member = room.members.get(player)
    players = [seat(room, member)] if member and member.races else []
    return to_json({**overview, "players": players, "put_out": []})


def head_count(count: int) -> bytes:
    return to_json({"type": "roster", "count": count})


def roster_change(room: Room, count: int, changed: set[str]) -> bytes:
    seated = {player for player in changed if player in room.members and room.members[player].races}
    players = [seat(room, room.members[player]) for player in seated]
    return to_json({"type": "roster", "count": count, "players": players, "gone": changed - seated})


def results(room: Room, race: Race) -> bytes:
    banned = {member.player for member in room.members.values() if member.banned}
    standings = [
        {
            "rank": run.rank,
            "player": run.player,
            "name": run.name,
            "bot": run.bot,
            "score": run.score,
            "n": len(run.moves),
            "ms": run.ms,
            "outcome": run.outcome,
            "won": run.won,
            "unranked": run.unranked or (BANNED if run.player in banned else None),
        }
        for run in race.standings()
    ]
    series = [
        {"player": player, "name": tally.name, "wins": tally.wins, "points": tally.points}
        for player, tally in sorted(room.tallies.items(), key=lambda item: -item[1].points)
    ]
    return to_json(
        {
            "type": "results",
            "race": race.id,
            "game": race.game,
            "seed": None if race.day else race.seed,
            "standings": standings,
            "series": series,
        }
    )
