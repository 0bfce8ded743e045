"""What the host of a room can do."""

from typing import assert_never

from server.accounts.names import check_name
from server.protocol import inbound
from server.protocol.errors import Refusal
from server.rooms.rules import guests, membership, naming, race_flow, stakes, stand_in
from server.rooms.rules.events import Event, NewCodeWanted, RoomChanged, Unseated
from server.rooms.rules.game_choice import find_game, require_ranked
from server.rooms.rules.race import is_bot
from server.rooms.rules.state import DEFAULT_COUNTDOWN, Expelled, Room
from server.text import words

MAX_EXPELLED = 500
MAX_OLD_CODES = 20
ANY_TIME_SETTINGS = {"locked", "allow_watchers", "allow_programs", "generated_names"}


def handle(room: Room, player: str, command: inbound.HostCommand, now: int) -> list[Event]:
    if not room.mode.hosted:
        raise Refusal("not_allowed", words("host.none"))
    if player != room.host:
        raise Refusal("not_allowed", words("host.only"))
    stands_in = player != room.owner
    if stands_in:
        stand_in.check(room, command)
    if (special := room.mode.handle(room, command, now)) is not None:
        return special
    events: list[Event] = []
    match command:
        case inbound.Start():
            return race_flow.start(room, now)
        case inbound.End():
            return _end(room, now)
        case inbound.Pause():
            raise Refusal("not_allowed", words("event.none"))
        case inbound.NewCode():
            room.old_codes = [*room.old_codes, room.code][-MAX_OLD_CODES:]
            return [NewCodeWanted()]
        case inbound.Configure():
            events = _configure(room, command)
        case inbound.GiveUpSeat():
            if room.is_racing(player) and room.phase(now) == "racing":
                raise Refusal("not_allowed", words("host.still_racing"))
            events = membership.stop_racing(room, player)
        case inbound.AddBot():
            require_ranked(room.current_game(), "play_only.bots")
            events = membership.seat_bot(room, command.strength)
        case inbound.Relabel():
            _name_of(room, command.player)
            if command.player == player and room.members[player].name_fixed:
                raise Refusal("not_allowed", words("account.name_fixed"))
            name = check_name(command.name, room.rude)
            events = naming.relabel(
                room, command.player, name, "stand_in" if stands_in else "owner"
            )
        case inbound.HandOver():
            events = _hand_over(room, command.player, for_good=not stands_in)
        case inbound.Readmit():
            events = _readmit(room, command.player)
        case inbound.PutOut():
            events = _put_out(room, command, stands_in, now)
        case _:
            assert_never(command)
    return [*events, RoomChanged()]


def _end(room: Room, now: int) -> list[Event]:
    race = room.running
    if race is None:
        raise Refusal("not_allowed", words("host.no_race"))
    return race_flow.end_early(room, race, room.host, now)


def _configure(room: Room, change: inbound.Configure) -> list[Event]:
    named = change.model_fields_set - {"type", "id"}
    if room.running and named - ANY_TIME_SETTINGS:
        raise Refusal("not_allowed", words("host.between_rounds"))
    if change.game is not None and change.game != room.game:
        room.game, room.seconds = find_game(room.games, change.game).id, None
    if "seconds" in named:
        room.seconds = change.seconds
    if "countdown" in named:
        room.countdown = change.countdown or DEFAULT_COUNTDOWN
    if "seed" in named:
        room.seed = change.seed
    if change.unlisted is not None:
        room.unlisted = change.unlisted
    if change.show_boards is not None:
        room.show_boards = change.show_boards
    if change.board_delay is not None:
        room.board_delay = change.board_delay
    if (change.locked and not room.locked) or (
        change.allow_watchers is False and room.allow_watchers
    ):
        guests.shut_out_absent(room)
    if change.locked is not None:
        room.locked = change.locked
    if change.allow_watchers is not None:
        room.allow_watchers = change.allow_watchers
    if change.allow_programs is not None:
        room.allow_programs = change.allow_programs
    if change.generated_names is None:
        return []
    return naming.set_generated(room, change.generated_names)


def _name_of(room: Room, player: str) -> str:
    """Leaving the room, or only watching, puts nobody beyond the host's reach."""
    name = room.names().get(player)
    if name is None:
        raise Refusal("not_allowed", words("host.not_known"))
    return name


def _hand_over(room: Room, player: str, *, for_good: bool) -> list[Event]:
    if player not in room.members:
        raise Refusal("not_allowed", words("host.not_member"))
    if room.members[player].bot:
        raise Refusal("not_allowed", words("host.bot_cannot_host"))
    stakes.note_hand_over(room)
    if for_good:
        room.owner = player
    return membership.give_role(room, player)


def _readmit(room: Room, player: str) -> list[Event]:
    expelled = room.expelled.get(player)
    if expelled is None:
        raise Refusal("not_allowed", words("host.not_put_out"))
    expelled.status = "readmitted"
    return naming.replace(room, player, expelled.name)


def _put_out(room: Room, command: inbound.PutOut, by_stand_in: bool, now: int) -> list[Event]:
    """Their points stay in the series and its records, but not their name."""
    player, name = command.player, _name_of(room, command.player)
    if player == room.host:
        raise Refusal("not_allowed", words("host.cannot_remove_self"))
    events = race_flow.remove(room, player, room.host, now)
    if events and room.race:
        room.race.entrants[player].name = naming.REMOVED_NAME
    before = room.expelled.get(player)
    banned = command.type == "ban" or (before is not None and before.status == "banned")
    why = words("room.banned") if banned else words("room.removed")
    events += membership.unseat(room, player, why) or [Unseated(player, why)]
    if is_bot(player):
        return events
    room.expelled[player] = Expelled(name, "banned" if banned else "removed", by_stand_in)
    if len(room.expelled) > MAX_EXPELLED:
        del room.expelled[next(iter(room.expelled))]
    return events + guests.leave(room, player) + naming.replace(room, player, name)
