"""Connections coming and going: which of them holds a seat, and which only watches."""

from server.protocol.errors import Refusal
from server.protocol.links import JoinOptions
from server.rooms.rules import guests, membership
from server.rooms.rules.events import Event, RosterChanged
from server.rooms.rules.state import Room
from server.rooms.runtime.broadcast import Broadcast
from server.rooms.runtime.subscriber import Subscriber
from server.text import words


def admit(
    room: Room, broadcast: Broadcast, subscriber: Subscriber, options: JoinOptions, now: int
) -> list[Event]:
    """Let a connection in, or switch it between racing and watching. A refusal changes nothing."""
    player = subscriber.client.player
    races = _races(room, broadcast, subscriber, options)
    holder = broadcast.seated.get(player.id)
    events: list[Event] = []
    if races:
        events = membership.take_seat(room, player, now)
        if options.rating is not None:
            room.members[player.id].rating = options.rating
        if holder and holder is not subscriber:
            broadcast.dismiss(holder, "replaced")
    elif holder is subscriber:
        events = membership.stop_racing(room, player.id)
    broadcast.place(subscriber, watching=not races)
    if races:
        events += _note_watching(room, broadcast, player.id)
    else:
        events += guests.watch(room, player, has_code=not options.again)
    events += membership.return_role(room, player)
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
    events = _note_watching(room, broadcast, player)
    if leaving and not others:
        gives_up = not subscriber.watching or player == room.host
        events += guests.leave(room, player) + (membership.unseat(room, player) if gives_up else [])
    elif leaving and not subscriber.watching:
        # Closing a window that only watched gives up nothing that another window holds.
        events += lose_seat(room, player, still_here=True)
    return events + membership.set_connected(room, player, bool(others), now)


def lose_seat(room: Room, player: str, *, still_here: bool) -> list[Event]:
    """An owner who has another window in the room, such as the projector, stays its host."""
    if still_here and player == room.owner:
        return membership.stop_racing(room, player)
    return membership.unseat(room, player)


def _note_watching(room: Room, broadcast: Broadcast, player: str) -> list[Event]:
    if player not in room.guests:
        return []
    return guests.set_watching(room, player, any(each.watching for each in broadcast.of(player)))


def _races(room: Room, broadcast: Broadcast, subscriber: Subscriber, options: JoinOptions) -> bool:
    """Whether the connection gets a seat. Refuses it if it may not come in."""
    player = subscriber.client.player.id
    if options.only_gathering and room.gathers_until is None:
        raise Refusal("room_full", words("quick.begun"))
    if options.code not in (None, room.code) and not room.is_insider(player):
        raise Refusal("no_such_room", words("room.not_found"))
    membership.check_program(room, subscriber.client.player)
    inside = subscriber.client.id in broadcast.everyone
    switches = inside and not options.again
    races = membership.wants_seat(room, player, bool(options.watch) if switches else options.watch)
    member = room.members.get(player)
    if options.again and member and not member.races:
        races = False  # The node that asks has not heard that the host gave up their seat.
    if races and options.again and member is None:
        raise Refusal("not_allowed", words("room.seat_lost"))
    seated_at = max(options.elsewhere_at, member.seated_at if member else 0)
    if races and (options.again or options.yields) and seated_at > options.at:
        raise Refusal("replaced", words("room.seat_taken"))
    starts_watching = not races and not (inside and subscriber.watching)
    watchers = len(broadcast.everyone) - len(broadcast.seated)
    if (
        starts_watching
        and player not in (room.host, room.owner)
        and watchers >= guests.MAX_WATCHERS
    ):
        raise Refusal("room_full", words("room.full_of_watchers", most=guests.MAX_WATCHERS))
    return races
