"""Builds the messages that a room sends. Their shapes are in `server/protocol/outbound.py`.

A seed leaves only in `results`, and game state only as a view.
"""

from collections.abc import Iterable, Mapping, Sequence

from server.json_bytes import to_json
from server.protocol import encoding, outbound
from server.protocol.encoding import encode
from server.rooms.rules import ranked, result
from server.rooms.rules.commentary import Highlight
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Member, Room
from shared.run import Run, commitment


def board(entrant: Entrant, request_id: str | None = None) -> bytes:
    run = entrant.run
    message: outbound.Board = {
        "type": "board",
        "n": len(run.moves),
        "score": run.score,
        "done": entrant.done,
        "view": run.view(),
    }
    return encode(message, request_id)


def rival_board(entrant: Entrant, shown: Run, request_id: str | None = None) -> bytes:
    """`shown` is the entrant's run, or with a delay the earlier part of it."""
    message: outbound.RivalBoard = {
        "type": "rival_board",
        "player": entrant.player,
        "n": len(shown.moves),
        "score": shown.score,
        "done": entrant.done and len(shown.moves) == len(entrant.run.moves),
        "view": shown.view(),
    }
    return encode(message, request_id)


def racers(race: Race, request_id: str | None) -> bytes:
    named = [outbound.Racer(player=each.player, name=each.name) for each in race.entrants.values()]
    return encode({"type": "racers", "racers": named}, request_id)


def progress_row(entrant: Entrant) -> bytes:
    run = entrant.run
    return to_json((entrant.player, run.score, len(run.moves), entrant.done))


def ranked_row(entrant: Entrant, *rank_and_name: int | str) -> bytes:
    run = entrant.run
    return to_json((entrant.player, run.score, len(run.moves), entrant.done, *rank_and_name))


def progress(
    rows: Iterable[bytes],
    gone: Mapping[str, str] | None = None,
    highlights: Sequence[Highlight] = (),
) -> bytes:
    """An `outbound.Progress`. Each row is encoded once, however many clients are sent it."""
    more = b',"gone":%b' % to_json(gone) if gone else b""
    if highlights:
        more += b',"highlights":%b' % to_json([_highlight(each) for each in highlights])
    return b'{"type":"progress","rows":[%b]%b}' % (b",".join(rows), more)


def _highlight(highlight: Highlight) -> outbound.Highlight:
    kind, entrant, points = highlight
    told = outbound.Highlight(kind=kind, player=entrant.player, name=entrant.name, points=points)
    if kind == "won":
        told["won"] = encoding.outcome(entrant.run.outcome().text)
    return told


def seat(room: Room, member: Member) -> outbound.Seat:
    race = room.running
    return {
        "player": member.player,
        "name": member.name,
        "bot": member.bot or member.program,
        "strength": member.strength,
        "ghost": member.bot and member.strength is None,
        "program": member.program,
        "away": member.away_since is not None,
        "racing": race is None or member.player in race.entrants,
    }


def overview(room: Room, now: int) -> outbound.Room:
    """A `room` message whose lists of people are still empty."""
    race, mode, game = room.race, room.mode, room.current_game()
    why = ranked.reason_for_room(room)
    message: outbound.Room = {
        "type": "room",
        "room": room.code,
        "kind": room.kind,
        "mode": {
            "hosted": mode.hosted,
            "has_next_round": mode.has_next_round,
            "invitable": mode.invitable,
            "matchmade": mode.matchmade,
            "resumable": mode.resumable,
            "leaderboard": mode.periods[0] if mode.periods else None,
        },
        "phase": room.phase(now),
        "game": game.id,
        "version": game.version,
        "seconds": room.seconds or game.seconds,
        "countdown": room.countdown,
        "seeded": room.seed is not None,
        "locked": room.locked,
        "unlisted": room.unlisted,
        "generated_names": room.generated_names,
        "allow_watchers": room.allow_watchers,
        "show_boards": room.show_boards,
        "board_delay": room.board_delay,
        "allow_programs": room.allow_programs,
        "host": room.host,
        "owner": room.owner,
        "players": [],
        "count": len(room.racers()),
        "large": room.large,
        "put_out": [],
        "watchers": [],
        "round": room.rounds,
        "series": room.id,
        "now": now,
        "unranked": why and why.english,
        "unranked_key": why and why.key,
        "unranked_params": why and why.params,
    }
    if room.gathers_until is not None:
        message["gathers_until"] = room.gathers_until
    if schedule := room.schedule:
        message["schedule"] = {
            "event": schedule.event,
            "rounds": len(schedule.rounds),
            "played": schedule.played,
            "next_at": schedule.next_at,
            "paused": schedule.paused,
            "waiting": schedule.waiting,
        }
    if race:
        message["race"], message["field"] = race.id, len(race.entrants)
        message["programs"] = [each.player for each in race.entrants.values() if each.program]
        message["starts_at"], message["ends_at"] = race.starts_at, race.ends_at
        message["commitment"] = commitment(race.seed)
        if room.running and race.closes_at < race.ends_at:
            message["last_call"] = race.closes_at
        if race.day:
            message["date"] = race.day
    return message


def all_seats(room: Room, overview: outbound.Room) -> outbound.Room:
    return {**overview, "players": [seat(room, each) for each in room.racers()]}


def for_host(room: Room, overview: outbound.Room) -> outbound.Room:
    """Nobody else is sent the names that got their players put out."""
    put_out: list[outbound.Expelled] = [
        {"player": player, "name": expelled.name, "banned": expelled.status == "banned"}
        for player, expelled in room.expelled.items()
        if room.is_put_out(player)
    ]
    return {**all_seats(room, overview), "put_out": put_out, "watchers": watchers(room)}


def watchers(room: Room) -> list[outbound.Watcher]:
    return [{"player": player, "name": guest.name} for player, guest in room.watchers().items()]


def with_known_code(room: Room, message: outbound.Room, player: str) -> outbound.Room:
    """A watcher is never given a newer code than the one that they came with."""
    code = room.guests[player].code if player in room.guests else ""
    if room.is_insider(player) or code == room.code or not room.old_codes:
        return message
    return {**message, "room": code, "code_changed": True}


def own_seat(room: Room, overview: outbound.Room, player: str) -> outbound.Room:
    if not room.has_seat(player):
        return overview
    return {**overview, "players": [seat(room, room.members[player])]}


def head_count(room: Room) -> bytes:
    return encode({"type": "roster", "count": len(room.racers())})


def seats_change(room: Room, seats: list[outbound.Seat], gone: list[str]) -> bytes:
    return encode({"type": "roster", "count": len(room.racers()), "players": seats, "gone": gone})


def without_lists(room: Room, whole: outbound.Room, host: str) -> outbound.Room:
    return own_seat(room, {**whole, "players": [], "watchers": [], "lists_kept": True}, host)


def watchers_change(
    room: Room, before: Sequence[outbound.Watcher], after: Sequence[outbound.Watcher]
) -> bytes:
    names = {each["player"]: each["name"] for each in before}
    return encode(
        {
            "type": "roster",
            "count": len(room.racers()),
            "watchers": [each for each in after if names.get(each["player"]) != each["name"]],
            "watchers_gone": list(names.keys() - {each["player"] for each in after}),
        }
    )


def results(room: Room, race: Race) -> bytes:
    standings = result.standings(race)
    return encode(
        {
            "type": "results",
            "race": race.id,
            "game": race.game,
            "version": race.version,
            "seed": None if room.mode.shared_deal else race.seed,
            "standings": [_standing(room, run) for run in standings],
            "series": encoding.series(room.tallies, {run.player: run.points for run in standings}),
        }
    )


def _standing(room: Room, run: result.Standing) -> outbound.Standing:
    member = room.members.get(run.player)
    verdict = ranked.judge(room.mode, run.unranked, banned=bool(member and member.banned))
    return {
        "rank": run.rank,
        "player": run.player,
        "name": run.name,
        "bot": run.bot or run.program,
        "program": run.program,
        "score": run.score,
        "n": len(run.moves),
        "ms": run.ms,
        "won": run.won,
        **encoding.outcome(run.outcome),
        **encoding.unranked(verdict.reason),
    }
