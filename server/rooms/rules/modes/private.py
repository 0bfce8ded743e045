"""A private room: friends or a class join by its code, and its host runs round after round."""

from server.accounts.player import Player
from server.clock import MINUTE
from server.protocol.inbound import Create
from server.rooms.rules import naming
from server.rooms.rules.game_choice import find_game
from server.rooms.rules.state import DEFAULT_COUNTDOWN, Member, Mode, Room, RoomFactory


class Private(Mode):
    """The mode of private rooms."""

    kind = "private"
    hosted = True
    has_next_round = True
    invitable = True
    idle_time = 15 * MINUTE  # Long enough to go and send the invite.
    periods = ("week", "all")
    rated = True


PRIVATE = Private()


def new_room(factory: RoomFactory, settings: Create, host: Player, now: int) -> Room:
    """The host is a member from the start, and away until a connection of theirs joins."""
    game = find_game(factory.games, settings.game)
    room = factory.new(PRIVATE, game.id, settings.countdown or DEFAULT_COUNTDOWN, now)
    room.seconds, room.seed, room.host = settings.seconds, settings.seed, host.id
    room.unlisted, room.generated_names = bool(settings.unlisted), bool(settings.generated_names)
    room.allow_watchers = settings.allow_watchers is not False
    room.allow_programs = settings.allow_programs is not False  # They need its code, as people do.
    room.show_boards, room.board_delay = bool(settings.show_boards), settings.board_delay or 0
    member = Member(host.id, host.name, not settings.watch, banned=host.banned, away_since=now)
    member.program, member.name_fixed = host.program, host.name_fixed
    room.members[host.id], room.owner = member, host.id
    naming.follow(room, host.id, host.name)
    return room
