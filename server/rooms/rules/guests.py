"""Those whom a room knows without a seat: its watchers, and whoever has lately left.

The room remembers them so that the host can deal with them, and so that a lost connection does
not turn a watcher into a new one.
"""

from server.accounts.player import Player
from server.rooms.rules import naming
from server.rooms.rules.events import Event, WatchersChanged
from server.rooms.rules.state import Guest, Room

MAX_WATCHERS = 500
MAX_GUESTS = MAX_WATCHERS + 100


def remember(room: Room, player: str, name: str) -> Guest:
    """For a player who has the room's present code."""
    guest = room.guests.pop(player, None) or Guest(name)
    guest.name, guest.code = name, room.code
    room.guests[player] = guest  # At the end, since the oldest are forgotten first.
    if len(room.guests) > MAX_GUESTS:
        absent = (each for each, other in room.guests.items() if not other.here)
        if (oldest := next(absent, player)) != player:
            del room.guests[oldest]
            naming.forget_unused(room)
    return guest


def watch(room: Room, player: Player, *, has_code: bool) -> list[Event]:
    """A connection of `player` has been let in to watch."""
    guest = room.guests.get(player.id)
    code = room.code if has_code else guest.code if guest else ""
    guest = remember(room, player.id, player.name)
    guest.code, guest.may = code, guest.may or "watch"
    named = [] if player.id in room.members else naming.follow(room, player.id, player.name)
    return named + set_watching(room, player.id, True)


def set_watching(room: Room, player: str, here: bool) -> list[Event]:
    """Note whether any connection of a player only watches."""
    guest = room.guests.get(player)
    if guest is None or guest.here == here:
        return []
    guest.here = here
    return [WatchersChanged()]


def leave(room: Room, player: str) -> list[Event]:
    """Whoever leaves by choice, or is put out, is new to the room when they come again."""
    guest = room.guests.get(player)
    if guest is None:
        return []
    guest.may, guest.here = None, False
    return [WatchersChanged()]


def shut_out_absent(room: Room) -> None:
    """A host who closes the room cannot see them, so they must not keep a way in."""
    for guest in room.guests.values():
        if not guest.here:
            guest.may = None
