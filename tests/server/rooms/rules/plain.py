"""Rooms on plain numbers: no clock, store or socket. Time begins at 0."""

import json
from contextlib import contextmanager
from hashlib import md5
from itertools import count

import pytest

from server.accounts.player import Player
from server.protocol.errors import Refusal
from server.protocol.inbound import parse
from server.rooms.rules import host_commands, membership, race_flow, result, stored, timers
from server.rooms.rules.modes import private, quick
from server.rooms.rules.state import RoomFactory
from shared.games import GAMES

CHESSMITH = GAMES.find("chessmith")


def factory(games=GAMES):
    draws = count()
    return RoomFactory(games, lambda: md5(str(next(draws)).encode()).hexdigest())


def player(id):
    return Player(id, id.title())


def lobby(*guests, **settings):
    """Ann's room, with a countdown of five seconds."""
    create = parse(json.dumps({"type": "create", "game": "chessmith", **settings}))
    room = private.new_room(factory(), create, player("ann"), 0)
    room.attended = True
    membership.set_connected(room, "ann", True, 0)
    for guest in guests:
        membership.take_seat(room, player(guest), 0)
    return room


def race(*guests, **settings):
    """The same, at 5000: the race has just begun."""
    room = lobby(*guests, **settings)
    order(room, "start")
    timers.tick(room, 5000)
    return room


def quick_match(people):
    room = quick.new_room(factory(), CHESSMITH, 0)
    for n in range(people):
        membership.take_seat(room, player(f"p{n}"), 0)
    return room


def play_round(room):
    """A race that the host ends as soon as it has begun."""
    order(room, "start")
    timers.tick(room, room.race.starts_at)
    order(room, "end")


def order(room, type, *, by="ann", now=0, **fields):
    return host_commands.handle(room, by, parse(json.dumps({"type": type, **fields})), now)


def play(room, who, now):
    race, entrant = race_flow.entrant_of(room, who)
    return race_flow.move(race, entrant, len(entrant.run.moves), entrant.run.legal()[0], now)


def run_until(room, end):
    """Ticks whenever the room says that something is due, and returns the kinds of event."""
    events = []
    while timers.due(room) <= end and "Closed" not in events:
        events += kinds(timers.tick(room, end))
    return events


def kinds(events):
    return [type(event).__name__ for event in events]


def standings(room):
    return {standing.player: standing for standing in result.standings(room.race)}


@contextmanager
def refused(room, code):
    """The block is refused, and changes nothing."""

    def state():
        runs = room.race.entrants.values() if room.race else ()
        return stored.dump(room), [list(entrant.run.moves) for entrant in runs]

    before = state()
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.code == code
    assert state() == before
