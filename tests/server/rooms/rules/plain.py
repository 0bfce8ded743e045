"""Rooms on plain numbers: no clock, store or socket. Time begins at 0."""

import json
from contextlib import contextmanager
from hashlib import md5
from itertools import count

import pytest

from server.protocol.inbound import Refusal, parse
from server.rooms.rules import host_commands, membership, race_flow, timers
from server.rooms.rules.founding import Founder
from server.store.players import Player
from shared.games import GAMES

CHESSMITH = GAMES.find("chessmith")


def founder():
    draws = count()
    return Founder(GAMES, lambda: md5(str(next(draws)).encode()).hexdigest())


def player(id):
    return Player(id, id.title())


def lobby(*guests, **settings):
    """Ann's room, with a countdown of five seconds."""
    create = parse(json.dumps({"type": "create", "game": "chessmith", **settings}))
    room = founder().private(create, player("ann"), 0)
    room.attended = True
    membership.set_connected(room, "ann", True, 0)
    for guest in guests:
        membership.take_seat(room, player(guest))
    return room


def race(*guests, **settings):
    """The same, at 5000: the race has just begun."""
    room = lobby(*guests, **settings)
    order(room, "start")
    timers.tick(room, 5000)
    return room


def order(room, type, *, by="ann", now=0, **fields):
    return host_commands.command(room, by, parse(json.dumps({"type": type, **fields})), now)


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
    return {standing.player: standing for standing in room.race.standings()}


@contextmanager
def refused(room, code):
    """The block is refused, and changes nothing."""

    def state():
        runs = room.race.entrants.values() if room.race else ()
        return room.dump(), [list(entrant.run.moves) for entrant in runs]

    before = state()
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.code == code
    assert state() == before
