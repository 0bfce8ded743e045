"""Who has a seat in a room, who only watches, and who is its host."""

from server.accounts.names import generated_name
from server.accounts.player import Player
from server.clock import MINUTE, NEVER, SECOND
from server.protocol.errors import Refusal
from server.rooms.rules import guests, naming, stakes
from server.rooms.rules.events import (
    Entered,
    Event,
    PlayerErased,
    Renamed,
    RoomChanged,
    RosterChanged,
    RunChanged,
    StoppedRacing,
    Unseated,
    WatchersChanged,
)
from server.rooms.rules.race import BOT, GHOST, NAMELESS_GHOST
from server.rooms.rules.state import Member, Room
from server.text import words
from shared.bots import Strength
from shared.text import Text

MAX_RACERS = 200
MAX_BOTS = 7
HOST_GRACE = 30 * SECOND
WATCHING_HOST_GRACE = 15 * MINUTE  # A teacher's laptop may sleep without the class taking over.


def check_program(room: Room, player: Player) -> None:
    """A program needs leave to come where others race. One that has a seat keeps it."""
    kept_out = player.program and room.mode.invitable and not room.allow_programs
    if kept_out and not room.is_insider(player.id):
        raise Refusal("not_allowed", words("room.no_programs"))


def wants_seat(room: Room, player: str, watch: bool | None) -> bool:
    """Whether a new connection races. Refuses it if it may not come in."""
    member = room.members.get(player)
    if watch is None and member:
        return member.races
    if watch is None and player == room.owner and player in room.guests:
        return not room.guests[player].only_hosted
    too_late = not room.mode.has_next_round and room.race and player not in room.race.entrants
    races = not watch and not too_late
    if not room.is_insider(player):
        _check_outsider(room, player, races)
    return races


def _check_outsider(room: Room, player: str, races: bool) -> None:
    status = room.expelled[player].status if player in room.expelled else None
    may = room.guests[player].may if player in room.guests else None
    if status == "banned":
        raise Refusal("not_allowed", words("room.banned"))
    if status == "readmitted" or may == "race" or (may == "watch" and not races):
        return
    if room.locked and (races or status == "removed"):
        raise Refusal("not_allowed", words("room.locked"))
    if not races and not room.allow_watchers:
        raise Refusal("not_allowed", words("room.no_watchers"))


def take_seat(room: Room, player: Player, now: int) -> list[Event]:
    """Give `player` a seat, or their own back.

    A latecomer's first race is the next, but one who slept through the start in their seat enters
    this one, with the time that is left.
    """
    if player.id not in room.members:
        room.mode.check_newcomer(room, player)
    if not room.has_seat(player.id) and len(room.racers()) >= MAX_RACERS:
        raise Refusal("room_full", words("room.full", most=MAX_RACERS))
    events = _enrol(room, player)
    member = room.members[player.id]
    missed_start = member.missed_start
    member.races, member.away_since, member.missed_start = True, None, False
    if race := room.running:
        race.large = room.large
        entrant = race.entrants.get(player.id)
        if entrant and entrant.removed:
            entrant.removed = False
            stakes.note_return(race, entrant, now)
        elif not entrant and (missed_start or not race.begun):
            race.last_call = None  # They have had no warning yet.
            events += [Entered()] if race.begun else []
            race.enter(player.id, member.name, program=player.program)
    return events


def _enrol(room: Room, player: Player) -> list[Event]:
    """Make `player` a member, as they are now: they may have changed while no node ran the room."""
    newcomer = Member(player.id, player.name, races=False, program=player.program)
    member = room.members.setdefault(player.id, newcomer)
    events = _revise_member(room, player)
    if expelled := room.expelled.pop(player.id, None):
        # In a class a removal is often for the name, so only the host can give that back.
        name_withheld = room.unlisted and expelled.status == "removed"
        if name_withheld and not naming.is_named_by_host(room, player.id):
            return events + naming.relabel(
                room, player.id, generated_name(player.id, room.rude), "owner"
            )
        events += naming.replace(room, player.id, member.name)
    return events


def seat_bot(room: Room, strength: Strength, level: int | None = None) -> list[Event]:
    if sum(member.bot for member in room.members.values()) >= MAX_BOTS:
        raise Refusal("room_full", words("host.too_many_bots", most=MAX_BOTS))
    if len(room.racers()) >= MAX_RACERS:
        raise Refusal("room_full", words("host.no_seat_for_bot", most=MAX_RACERS))
    room.bots_added += 1
    player = f"{BOT}{room.bots_added}"
    name = naming.distinct(
        room, player, f"{generated_name(room.id + player, room.rude).split()[-1]} Bot"
    )
    room.members[player] = Member(player, name, bot=True, strength=strength, level=level)
    if race := room.running:
        race.large = room.large
    return [RosterChanged(player)]


def stop_racing(room: Room, player: str) -> list[Event]:
    """Stop racing, to watch. The host stays the host, and anyone can take their seat again."""
    guest = guests.remember(room, player, room.members[player].name)
    guest.may, guest.here = "race", True
    if player != room.host:
        return unseat(room, player)
    room.members[player].races = False
    return [*_give_up_run(room, player), StoppedRacing(player), RosterChanged(player)]


def unseat(room: Room, player: str, why: Text | None = None) -> list[Event]:
    member = room.members.pop(player, None)
    if member is None:
        return []
    events = [*_give_up_run(room, player), Unseated(player, why), RosterChanged(player)]
    if not member.bot:
        guests.remember(room, player, member.name).only_hosted = not member.races
        events.append(WatchersChanged())
    if player == room.host:
        events += give_role(room, _successor(room))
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
    member.missed_start = False  # Or they could watch the others first, and then race.
    return [RosterChanged(player)]


def revise(room: Room, player: Player) -> list[Event]:
    """Follow a change to a player that was made outside the room."""
    return [*_revise_ghost(room, player), *_revise_person(room, player)]


def _revise_ghost(room: Room, player: Player) -> list[Event]:
    if player.id != room.ghost_of or not (player.erased or player.name_fixed):
        return []
    return naming.show_everywhere(room, GHOST, NAMELESS_GHOST if player.erased else player.name)


def _revise_person(room: Room, player: Player) -> list[Event]:
    if player.erased:
        return _forget(room, player.id)
    if player.id in room.members:
        return _revise_member(room, player)
    events = _revise_leaver(room, player)
    if player.id in room.guests:
        events += naming.follow(room, player.id, player.name)
    return [*events, WatchersChanged()]


def _revise_member(room: Room, player: Player) -> list[Event]:
    member = room.members[player.id]
    newly_fixed, member.name_fixed = player.name_fixed and not member.name_fixed, player.name_fixed
    if newly_fixed and player.id == room.owner and naming.is_named_by_host(room, player.id):
        del room.labels[player.id]  # They chose it themselves.
    events = naming.follow(room, player.id, player.name)
    if member.banned != player.banned:
        member.banned = player.banned
        events.append(Renamed(player.id))  # The results say who is banned.
    # A host's podium keeps the name that its record has, or a pupil could show the host one name
    # and leave another in the spreadsheet. The operator's choice is in the record too.
    if player.name_fixed or not room.mode.hosted:
        events += naming.show_everywhere(room, player.id, member.name)
    return [*events, RosterChanged(player.id)]


def _revise_leaver(room: Room, player: Player) -> list[Event]:
    """Only the operator changes the name in the results of one who has gone."""
    if not player.name_fixed or player.id in room.labels:
        return []
    return naming.show_everywhere(room, player.id, naming.distinct(room, player.id, player.name))


def _forget(room: Room, player: str) -> list[Event]:
    stakes.note_erasure(room, player)
    if room.race:
        room.race.entrants.pop(player, None)
    if player == room.owner:
        room.owner = None if player == room.host else room.host
    events = unseat(room, player)
    for known in (room.tallies, room.expelled, room.guests, room.labels):
        known.pop(player, None)
    return [*events, PlayerErased()]


def _successor(room: Room) -> str | None:
    # A program would start no race, and everybody would wait for it.
    here = (m.player for m in room.people() if m.races and m.away_since is None and not m.program)
    return None if room.mode.host_stays else next(here, None)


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


def give_role(room: Room, player: str | None) -> list[Event]:
    """Make `player` the host. It is only a loan, unless the room is theirs or nobody's."""
    before, room.host = room.members.get(room.host or ""), player
    room.owner = room.owner or player
    if before and not before.races and before.player != player:
        return [*unseat(room, before.player), RoomChanged()]
    return [RoomChanged()]


def return_role(room: Room, player: Player) -> list[Event]:
    """The owner is the host whenever they are in the room, if only to watch."""
    if player.id != room.owner or room.host == player.id:
        return []
    return _enrol(room, player) + give_role(room, player.id)


def due(room: Room) -> int:
    return min([_host_due(room), *(_seat_due(room, member) for member in room.members.values())])


def tick(room: Room, now: int) -> list[Event]:
    events = give_role(room, _successor(room)) if _host_due(room) <= now else []
    for member in [member for member in room.people() if _seat_due(room, member) <= now]:
        events += unseat(room, member.player)
    return events
