"""What a host may not do who has the role only while the room's owner is away."""

from server.protocol import inbound
from server.protocol.errors import Refusal
from server.rooms.rules.race import is_bot
from server.rooms.rules.state import Room
from server.text import words

PRIVACY = {"unlisted", "show_boards", "board_delay", "generated_names", "allow_programs"}
ENTRY = {"locked", "allow_watchers"}


def check(room: Room, command: inbound.HostCommand) -> None:
    if _overrules_owner(room, command) or (room.unlisted and _deals_with_people(command)):
        raise Refusal("not_allowed", words("host.standing_in"))


def _overrules_owner(room: Room, command: inbound.HostCommand) -> bool:
    match command:
        case inbound.Configure():
            return bool(command.model_fields_set & PRIVACY)
        case inbound.Relabel(player=player):
            label = room.labels.get(player)
            return player == room.owner or (label is not None and label.source != "stand_in")
        case inbound.PutOut(player=player) | inbound.Readmit(player=player):
            by_owner = room.is_put_out(player) and not room.expelled[player].by_stand_in
            return player == room.owner or by_owner
    return False


def _deals_with_people(command: inbound.HostCommand) -> bool:
    """An unlisted room is often a class, and then a pupil stands in. They only run races."""
    match command:
        case inbound.Configure():
            return bool(command.model_fields_set & ENTRY)
        case inbound.PutOut(player=player):
            return not is_bot(player)
    return isinstance(command, inbound.Relabel | inbound.Readmit | inbound.NewCode)
