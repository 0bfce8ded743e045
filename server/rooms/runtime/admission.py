"""Connections coming and going: which of them holds a seat, and which only watches."""

from server.protocol.inbound import Refusal
from server.rooms.rules import membership
from server.rooms.rules.events import Event, RosterChanged
from server.rooms.rules.state import Room
from server.rooms.runtime.broadcast import Broadcast, Subscriber
from server.rooms.runtime.connections import Entry

MAX_WATCHERS = 500


def admit(
    room: Room, audience: Broadcast, listener: Subscriber, entry: Entry, now: int
) -> list[Event]:
    """Let a connection in, or switch it between racing and watching. A refusal changes nothing."""
    player = listener.guest.player
    races = _races(room, audience, listener, entry)
    holder = audience.seated.get(player.id)
    events: list[Event] = []
    if races:
        events = membership.take_seat(room, player)
        if holder and holder is not listener:
            audience.dismiss(holder, "replaced")
    elif holder is listener:
        events = membership.stop_racing(room, player.id)
    audience.place(listener, watching=not races)
    if has_place(room, listener):
        room.members[player.id].seated_at = min(entry.at, now)  # Nodes' clocks differ.
        events.append(RosterChanged(player.id))
    room.active_at = now
    return events + membership.set_connected(room, player.id, True, now)


def has_place(room: Room, listener: Subscriber) -> bool:
    """Whether this connection makes the room its player's one: it races, or hosts and watches."""
    player = listener.guest.player.id
    return not listener.watching or (player == room.host and not room.members[player].races)


def depart(
    room: Room, audience: Broadcast, listener: Subscriber, leaving: bool, now: int
) -> list[Event]:
    """What follows once `listener` is out of the audience."""
    player = listener.guest.player.id
    others = audience.of(player)
    room.active_at = now
    # Closing a window that only watched gives up nothing that another window holds.
    if leaving and (not listener.watching or (player == room.host and not others)):
        return membership.unseat(room, player)
    return membership.set_connected(room, player, bool(others), now)


def _races(room: Room, audience: Broadcast, listener: Subscriber, entry: Entry) -> bool:
    """Whether the connection gets a seat. Refuses it if it may not come in."""
    player = listener.guest.player.id
    if entry.quick and room.gathers_until is None:
        raise Refusal("room_full", "That match has just begun. Ask for another.")
    inside = listener.guest.id in audience.everyone
    switches = inside and not entry.again
    races = membership.wants_seat(room, player, bool(entry.watch) if switches else entry.watch)
    member = room.members.get(player)
    if races and entry.again and member is None:
        raise Refusal("not_allowed", "You have no seat in this room any more. Join it again.")
    seated_at = max(entry.elsewhere_at, member.seated_at if member else 0)
    if races and (entry.again or entry.yields) and seated_at > entry.at:
        raise Refusal("replaced", "A newer connection has taken a seat.")
    starts_watching = not races and not (inside and listener.watching)
    watchers = len(audience.everyone) - len(audience.seated)
    if starts_watching and player != room.host and watchers >= MAX_WATCHERS:
        raise Refusal("room_full", f"This room has its {MAX_WATCHERS} watchers.")
    return races
