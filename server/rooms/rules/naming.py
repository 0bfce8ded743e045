"""The name under which a room shows each player.

That is their own, made distinct, unless the room has a label for them: the host's choice, or a
generated one. A label belongs to the player, so it outlasts their seat and their connection.
"""

from collections.abc import Mapping

from server.accounts.names import distinct_name, distinct_names, generated_name
from server.rooms.rules.events import Event, Relabelled, Renamed, RosterChanged
from server.rooms.rules.race import is_bot
from server.rooms.rules.state import Label, LabelSource, Member, Room

REMOVED_NAME = "Removed racer"  # A rude name is the usual reason for a removal.
MAX_HOST_LABELS = 500


def distinct(room: Room, player: str, name: str) -> str:
    """The labels of the absent count too, or a pupil could take one and so change it."""
    others: list[tuple[str, Member | Label]] = [*room.members.items(), *room.labels.items()]
    return distinct_name(name, (named.name for other, named in others if other != player))


def follow(room: Room, player: str, own: str) -> list[Event]:
    """Take note of the name that a member or a guest has for themselves."""
    if room.generated_names and player not in room.labels:
        return _label(room, player, generated_name(player, room.rude), "generated", own)
    if label := room.labels.get(player):
        label.own = own
    name = label.name if label else distinct(room, player, own)
    if guest := room.guests.get(player):
        guest.name = name
    member = room.members.get(player)
    if member is None:
        return []
    entrant = room.running.entrants.get(player) if room.running else None
    stale = [named for named in (member, entrant) if named and named.name != name]
    for named in stale:
        named.name = name
    return [Renamed(player), RosterChanged(player)] if stale else []


def is_named_by_host(room: Room, player: str) -> bool:
    return player in room.labels and room.labels[player].source != "generated"


def relabel(room: Room, player: str, name: str, source: LabelSource) -> list[Event]:
    events = _label(room, player, name, source, own="")
    chosen = [each for each in room.labels if is_named_by_host(room, each)]
    if len(chosen) > MAX_HOST_LABELS:
        del room.labels[next(each for each in chosen if each not in room.members)]
    return events


def preset(room: Room, names: Mapping[str, str]) -> None:
    """Give a room that has not opened yet its owner's names for players, such as a club's."""
    for player, name in zip(names, distinct_names(names.values()), strict=True):
        room.labels[player] = Label(name, "owner")


def set_generated(room: Room, wanted: bool) -> list[Event]:
    """Give everyone a generated name, or their own back. The host's choices stay."""
    room.generated_names = wanted
    events: list[Event] = []
    if wanted:
        for player, name in room.names().items():
            if player not in room.labels and not is_bot(player):
                events += _label(room, player, generated_name(player, room.rude), "generated", name)
        return events
    generated = {p: label for p, label in room.labels.items() if label.source == "generated"}
    for player, label in generated.items():
        del room.labels[player]
        events += replace(room, player, distinct(room, player, label.own))
    return events


def forget_unused(room: Room) -> None:
    """A generated label can be made again, so it goes with the last trace of its player."""
    known = room.names()
    room.labels = {
        player: label
        for player, label in room.labels.items()
        if player in known or label.source != "generated"
    }


def replace(room: Room, player: str, name: str) -> list[Event]:
    """Show `name` in every list, and in the races that the player has finished here."""
    return [*show_everywhere(room, player, name), Relabelled(player)]


def show_everywhere(room: Room, player: str, name: str) -> list[Event]:
    """As `replace`, for a name that the stored records have or need not get."""
    for people in (room.members, room.guests, room.expelled):
        if player in people:
            people[player].name = name
    entrant = room.race.entrants.get(player) if room.race else None
    for result in (entrant, room.tallies.get(player)):
        if result:
            result.name = REMOVED_NAME if room.is_put_out(player) else name
    return [Renamed(player), RosterChanged(player)]


def _label(room: Room, player: str, name: str, source: LabelSource, own: str) -> list[Event]:
    name = distinct(room, player, name)
    room.labels[player] = Label(name, source, own)
    return replace(room, player, name)
