"""Connections coming and going: which of them holds a seat, and which only watches."""

from server.protocol.errors import Refusal
from server.protocol.links import JoinOptions
from server.rooms.rules import membership
from server.rooms.rules.events import Event, RosterChanged
from server.rooms.rules.state import Room
from server.rooms.runtime.broadcast import Broadcast
from server.rooms.runtime.subscriber import Subscriber
from server.text import words

MAX_WATCHERS = 500


def admit(
    room: Room, broadcast: Broadcast, subscriber: Subscriber, options: JoinOptions, now: int
) -> list[Event]:
    """Let a connection in, or switch it between racing and watching. A refusal changes nothing."""
    player = subscriber.client.player
    races = _races(room, broadcast, subscriber, options)
    holder = broadcast.seated.get(player.id)
    events: list[Event] = []
    if races:
        events = membership.take_seat(room, player)
        if holder and holder is not subscriber:
            broadcast.dismiss(holder, "replaced")
    elif holder is subscriber:
        events = membership.stop_racing(room, player.id)
    broadcast.place(subscriber, watching=not races)
    if has_place(room, subscriber):
        room.members[player.id].seated_at = min(options.at, now)  # Nodes' clocks differ.
        events.append(RosterChanged(player.id))
    room.active_at = now
    return events + membership.set_connected(room, player.id, True, now)


def has_place(room: Room, subscriber: Subscriber) -> bool:
    """Whether `welcome` should lead the player back here: they race, or host and watch."""
    player = subscriber.client.player.id
    return not subscriber.watching or (player == room.host and not room.members[player].races)


def depart(
    room: Room, broadcast: Broadcast, subscriber: Subscriber, leaving: bool, now: int
) -> list[Event]:
    """What follows once `subscriber` has been dropped from the broadcast."""
    player = subscriber.client.player.id
    others = broadcast.of(player)
    room.active_at = now
    # Closing a window that only watched gives up nothing that another window holds.
    if leaving and (not subscriber.watching or (player == room.host and not others)):
        return membership.unseat(room, player)
    return membership.set_connected(room, player, bool(others), now)


def _races(room: Room, broadcast: Broadcast, subscriber: Subscriber, options: JoinOptions) -> bool:
    """Whether the connection gets a seat. Refuses it if it may not come in."""
    player = subscriber.client.player.id
    if options.only_gathering and room.gathers_until is None:
        raise Refusal("room_full", words("quick.begun"))
    inside = subscriber.client.id in broadcast.everyone
    switches = inside and not options.again
    races = membership.wants_seat(room, player, bool(options.watch) if switches else options.watch)
    member = room.members.get(player)
    if races and options.again and member is None:
        raise Refusal("not_allowed", words("room.seat_lost"))
    seated_at = max(options.elsewhere_at, member.seated_at if member else 0)
    if races and (options.again or options.yields) and seated_at > options.at:
        raise Refusal("replaced", words("room.seat_taken"))
    starts_watching = not races and not (inside and subscriber.watching)
    watchers = len(broadcast.everyone) - len(broadcast.seated)
    if starts_watching and player != room.host and watchers >= MAX_WATCHERS:
        raise Refusal("room_full", words("room.full_of_watchers", most=MAX_WATCHERS))
    return races
