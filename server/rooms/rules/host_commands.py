"""What the host of a room can do."""

from typing import Literal, assert_never

from server.accounts.names import check_name
from server.protocol import inbound
from server.protocol.errors import Refusal
from server.rooms.rules import membership, race_flow, ranked
from server.rooms.rules.events import Event, NewCodeWanted, RoomChanged, RunChanged, Unseated
from server.rooms.rules.game_choice import find_game, require_ranked
from server.rooms.rules.race import REMOVED_NAME
from server.rooms.rules.state import DEFAULT_COUNTDOWN, Expelled, Member, Room
from server.text import words

MAX_EXPELLED = 500


def handle(room: Room, player: str, command: inbound.HostCommand, now: int) -> list[Event]:
    if not room.mode.hosted:
        raise Refusal("not_allowed", words("host.none"))
    if player != room.host:
        raise Refusal("not_allowed", words("host.only"))
    events: list[Event] = []
    match command:
        case inbound.Start():
            return race_flow.start(room, now)
        case inbound.End():
            return _end(room, now)
        case inbound.NewCode():
            return [NewCodeWanted()]
        case inbound.Configure():
            _configure(room, command)
        case inbound.AddBot():
            require_ranked(room.current_game(), "play_only.bots")
            events = membership.seat_bot(room, command.strength)
        case inbound.Relabel():
            member, name = _member(room, command.player), check_name(command.name)
            member.relabelled = True
            events = membership.rename(room, member.player, name)
        case inbound.HandOver():
            if _member(room, command.player).bot:
                raise Refusal("not_allowed", words("host.bot_cannot_host"))
            events = membership.hand_over(room, command.player)
        case inbound.Readmit():
            if command.player not in room.expelled:
                raise Refusal("not_allowed", words("host.not_put_out"))
            room.expelled[command.player].status = "readmitted"
        case inbound.PutOut():
            events = _put_out(room, command.player, banned=command.type == "ban")
        case _:
            assert_never(command)
    return [*events, RoomChanged()]


def _end(room: Room, now: int) -> list[Event]:
    race = room.running
    if race is None:
        raise Refusal("not_allowed", words("host.no_race"))
    if not race.begun:
        return race_flow.cancel(room, race)
    race.unranked = race.unranked or ranked.ENDED_EARLY
    return race_flow.finish(room, race, now)


def _configure(room: Room, change: inbound.Configure) -> None:
    named = change.model_fields_set - {"type", "id"}
    if room.running and named - {"locked", "allow_watchers", "generated_names"}:
        raise Refusal("not_allowed", words("host.between_rounds"))
    if change.game is not None and change.game != room.game:
        room.game, room.seconds = find_game(room.games, change.game).id, None
    if "seconds" in named:
        room.seconds = change.seconds
    if "countdown" in named:
        room.countdown = change.countdown or DEFAULT_COUNTDOWN
    if "seed" in named:
        room.seed = change.seed
    if change.locked is not None:
        room.locked = change.locked
    if change.unlisted is not None:
        room.unlisted = change.unlisted
    if change.generated_names is not None:
        room.generated_names = change.generated_names
    if change.allow_watchers is not None:
        room.allow_watchers = change.allow_watchers


def _member(room: Room, player: str) -> Member:
    if player not in room.members:
        raise Refusal("not_allowed", words("host.not_member"))
    return room.members[player]


def _put_out(room: Room, player: str, *, banned: bool) -> list[Event]:
    if player == room.host:
        raise Refusal("not_allowed", words("host.cannot_remove_self"))
    why = words("room.banned") if banned else words("room.removed")
    if banned and player in room.expelled:
        room.expelled[player].status = "banned"
        _hide_name_in_series(room, player)
        return [Unseated(player, why)]  # They may have come back to watch.
    member = _member(room, player)
    events: list[Event] = []
    race = room.running
    if race and race.begun and (entrant := race.entrants.get(player)):
        entrant.removed = True
        events.append(RunChanged(entrant))
    if not member.bot:
        status: Literal["banned", "removed"] = "banned" if banned else "removed"
        room.expelled[player] = Expelled(member.name, status, member.relabelled)
        if len(room.expelled) > MAX_EXPELLED:
            del room.expelled[next(iter(room.expelled))]
    if banned:
        _hide_name_in_series(room, player)
    return events + membership.unseat(room, player, why)


def _hide_name_in_series(room: Room, player: str) -> None:
    """Their points stay in the series, as they do in its records."""
    if tally := room.tallies.get(player):
        tally.name = REMOVED_NAME
