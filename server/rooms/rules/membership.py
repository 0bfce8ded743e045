"""Who has a seat in a room, who only watches, and who is its host."""

from server.accounts.names import distinct_name, generated_name
from server.accounts.player import Player
from server.clock import MINUTE, NEVER, SECOND
from server.protocol.errors import Refusal
from server.rooms.rules.events import (
    Event,
    PlayerErased,
    Renamed,
    RoomChanged,
    RosterChanged,
    RunChanged,
    Unseated,
)
from server.rooms.rules.state import Member, Room
from server.text import words
from shared.bots import Strength
from shared.text import Text

MAX_RACERS = 200
MAX_BOTS = 7
HOST_GRACE = 30 * SECOND
WATCHING_HOST_GRACE = 15 * MINUTE  # A teacher's laptop may sleep without the class taking over.


def wants_seat(room: Room, player: str, watch: bool | None) -> bool:
    """Whether a new connection races. Refuses it if it may not come in."""
    member, expelled = room.members.get(player), room.expelled.get(player)
    if expelled and expelled.status == "banned":
        raise Refusal("not_allowed", words("room.banned"))
    if room.locked and not (watch or member or (expelled and expelled.status == "readmitted")):
        raise Refusal("not_allowed", words("room.locked"))
    if watch is None and member:
        return member.races
    if not room.mode.has_next_round and room.race and player not in room.race.entrants:
        return False
    return not watch


def take_seat(room: Room, player: Player) -> list[Event]:
    """Give `player` a seat, or their own back. A latecomer's first race is the next."""
    member = room.members.get(player.id)
    if member is None:
        room.mode.check_newcomer(player)
    if not room.has_seat(player.id) and len(room.racers()) >= MAX_RACERS:
        raise Refusal("room_full", words("room.full", most=MAX_RACERS))
    # The operator may have renamed or banned them while no server ran the room.
    stale = member and (member.name, member.banned) != (player.name, player.banned)
    events: list[Event] = revise(room, player) if stale else [RosterChanged(player.id)]
    member = member or _admit(room, player)
    member.races, member.away_since = True, None
    if race := room.running:
        race.large = room.large
        entrant = race.entrants.get(player.id)
        if entrant and (entrant.removed or entrant.name != member.name):
            entrant.removed, entrant.name = False, member.name
            events.append(Renamed(player.id))
        elif not entrant and not race.begun:
            race.enter(player.id, member.name)
    return events


def _admit(room: Room, player: Player) -> Member:
    expelled = room.expelled.pop(player.id, None)
    name = expelled.name if expelled and expelled.relabelled else player.name
    member = Member(player.id, _distinct(room, player.id, name), banned=player.banned)
    member.relabelled = bool(expelled and expelled.relabelled)
    room.members[player.id] = member
    return member


def seat_bot(room: Room, strength: Strength) -> list[Event]:
    if sum(member.bot for member in room.members.values()) >= MAX_BOTS:
        raise Refusal("room_full", words("host.too_many_bots", most=MAX_BOTS))
    if len(room.racers()) >= MAX_RACERS:
        raise Refusal("room_full", words("host.no_seat_for_bot", most=MAX_RACERS))
    room.bots_added += 1
    player = f"bot-{room.bots_added}"
    name = _distinct(room, player, f"{generated_name(room.id + player).split()[-1]} Bot")
    room.members[player] = Member(player, name, bot=True, strength=strength)
    if race := room.running:
        race.large = room.large
    return [RosterChanged(player)]


def stop_racing(room: Room, player: str) -> list[Event]:
    """Stop racing, to watch. The host stays the host."""
    if player != room.host:
        return unseat(room, player)
    room.members[player].races = False
    return [*_give_up_run(room, player), RosterChanged(player)]


def unseat(room: Room, player: str, why: Text | None = None) -> list[Event]:
    if room.members.pop(player, None) is None:
        return []
    events = [*_give_up_run(room, player), Unseated(player, why), RosterChanged(player)]
    if player == room.host:
        room.host = _successor(room)
        events.append(RoomChanged())
    return events


def _give_up_run(room: Room, player: str) -> list[Event]:
    race = room.running
    entrant = race.entrants.get(player) if race else None
    if race is None or entrant is None or room.mode.resumable:
        return []
    if not race.begun and not room.mode.fixed_field:
        del race.entrants[player]
        return []
    if entrant.done:
        return []
    entrant.stopped = True
    return [RunChanged(entrant)]


def set_connected(room: Room, player: str, here: bool, now: int) -> list[Event]:
    """Note whether a member has any connection to the room."""
    member = room.members.get(player)
    if member is None or here == (member.away_since is None):
        return []
    member.away_since = None if here else now
    return [RosterChanged(player)]


def rename(room: Room, player: str, name: str) -> list[Event]:
    name = _distinct(room, player, name)
    entrants = room.race.entrants if room.race else {}
    for named in (room.members.get(player), entrants.get(player), room.tallies.get(player)):
        if named:
            named.name = name
    return [Renamed(player), RosterChanged(player)]


def revise(room: Room, player: Player) -> list[Event]:
    """Follow a change to a player that was made outside the room."""
    member = room.members.get(player.id)
    entrants = room.race.entrants if room.race else {}
    if player.erased:
        for known in (entrants, room.tallies, room.expelled):
            known.pop(player.id, None)
        return [*unseat(room, player.id), PlayerErased()]
    if member is None:
        return _revise_leaver(room, player)
    member.banned = player.banned
    return rename(room, player.id, member.name if member.relabelled else player.name)


def _revise_leaver(room: Room, player: Player) -> list[Event]:
    """A name that the operator has replaced must not reach the record of the race under way."""
    entrant = room.running.entrants.get(player.id) if room.running else None
    if entrant is None or entrant.name == _distinct(room, player.id, player.name):
        return []
    # The change may be their own, and a host can do nothing about the name of one who has gone.
    name = generated_name(player.id) if room.mode.hosted else player.name
    return rename(room, player.id, name)


def _distinct(room: Room, player: str, name: str) -> str:
    return distinct_name(name, (m.name for m in room.members.values() if m.player != player))


def _successor(room: Room) -> str | None:
    here = (m.player for m in room.people() if m.races and m.away_since is None)
    return next(here, None)


def _host_due(room: Room) -> int:
    """When the role passes on, as things stand."""
    if not room.mode.hosted:
        return NEVER
    host = room.members.get(room.host or "")
    if host is None:
        due = 0
    elif host.away_since is None:
        return NEVER
    else:
        due = host.away_since + (HOST_GRACE if host.races else WATCHING_HOST_GRACE)
    return due if _successor(room) else NEVER


def _seat_due(room: Room, member: Member) -> int:
    if member.away_since is None or room.running:
        return NEVER
    return member.away_since + room.mode.seat_kept(room, member.away_since)


def hand_over(room: Room, player: str | None) -> list[Event]:
    before, room.host = room.members.get(room.host or ""), player
    if before and not before.races and before.player != player:
        return [*unseat(room, before.player), RoomChanged()]
    return [RoomChanged()]


def due(room: Room) -> int:
    return min([_host_due(room), *(_seat_due(room, member) for member in room.members.values())])


def tick(room: Room, now: int) -> list[Event]:
    events = hand_over(room, _successor(room)) if _host_due(room) <= now else []
    for member in [member for member in room.people() if _seat_due(room, member) <= now]:
        events += unseat(room, member.player)
    return events
