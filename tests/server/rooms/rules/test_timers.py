"""What time does to each kind of room, from its founding."""

from datetime import date

import pytest

from server.clock import HOUR, MINUTE
from server.rooms.rules import founding, membership, race_flow, timers
from tests.server.rooms.rules.plain import (
    CHESSMITH,
    founder,
    lobby,
    order,
    play,
    player,
    race,
    refused,
    run_until,
)


def quick(people):
    room = founder().quick(CHESSMITH, 0)
    for n in range(people):
        membership.take_seat(room, player(f"p{n}"))
    return room


@pytest.mark.parametrize(("people", "bots"), [(1, 3), (2, 2), (3, 1), (4, 0), (7, 0)])
def test_a_quick_match_starts_by_itself_with_bots_in_the_empty_seats(people, bots):
    room = quick(people)
    assert run_until(room, founding.QUICK_GATHERS - 1) == []
    assert run_until(room, founding.QUICK_GATHERS) == ["CountdownBegan"]
    assert [e.bot for e in room.race.entrants.values()] == [False] * people + [True] * bots
    assert room.race.unranked is None


def test_a_full_quick_match_does_not_wait_and_takes_no_orders_or_latecomers():
    room = quick(timers.QUICK_SEATS)
    assert run_until(room, 0) == ["CountdownBegan"]
    assert not membership.wants_seat(room, "late", None)
    with refused(room, "not_allowed"):
        order(room, "end", by="p0")


def test_a_quick_match_that_everyone_has_left_closes_once():
    room = quick(1)
    membership.set_connected(room, "p0", False, 0)
    assert run_until(room, HOUR).count("Closed") == 1
    assert room.race is None


def test_whoever_closes_a_quick_lobby_is_not_raced_but_a_reload_is():
    room = quick(2)
    for who in ("p0", "p1"):
        membership.set_connected(room, who, False, 1000)
    run_until(room, 1000 + membership.QUICK_SEAT_KEPT - 1)
    membership.set_connected(room, "p1", True, 2999)
    run_until(room, founding.QUICK_GATHERS)
    assert [each.player for each in room.race.entrants.values() if not each.bot] == ["p1"]


@pytest.mark.parametrize("somebody_waits", [True, False])
def test_a_quick_match_gives_up_on_the_absent_only_for_somebody_who_waits(somebody_waits):
    room = quick(4)
    run_until(room, 6000)
    run_until(room, 9000)
    membership.set_connected(room, "p0", False, 10_000)
    for who in ("p1", "p2", "p3"):
        assert timers.due(room) == room.race.ends_at
        race_flow.resign(room.race.entrants[who])
        membership.set_connected(room, who, somebody_waits, 11_000)
    assert run_until(room, 10_000 + timers.QUICK_WAITS - 1) == []
    assert ("RaceFinished" in run_until(room, 10_000 + timers.QUICK_WAITS)) == somebody_waits


def test_a_banned_player_gets_no_seat_in_a_quick_match():
    room = quick(1)
    with refused(room, "not_allowed"):
        membership.take_seat(room, player("cheat")._replace(banned=True))


def test_a_daily_begins_at_once_and_walking_away_does_not_end_it():
    room = founder().daily(CHESSMITH, date(2027, 3, 10), "seed", player("ann"), 0)
    membership.take_seat(room, player("ann"))
    play(room, "ann", 0)
    membership.unseat(room, "ann")
    assert run_until(room, 15 * MINUTE - 1) == []
    assert run_until(room, 15 * MINUTE)[-1] == "RaceFinished"


@pytest.mark.parametrize(
    ("attended", "seated", "idle"),
    [
        (True, True, timers.IDLE_ATTENDED),
        (False, True, timers.IDLE_PRIVATE),
        (False, False, timers.IDLE_EMPTY),
    ],
)
def test_an_idle_room_closes(attended, seated, idle):
    room = lobby()
    room.attended = attended
    membership.set_connected(room, "ann", attended, 0)
    if not seated:
        membership.unseat(room, "ann")
    assert run_until(room, idle - 1) == []
    assert run_until(room, idle)[-1] == "Closed"


def test_time_stands_still_through_an_outage():
    room = race("bob", seconds=60)
    play(room, "ann", 6000)
    membership.set_connected(room, "ann", False, 6000)
    timers.resume(room, 7000, 7000 + HOUR)
    assert room.race.ends_at == 65_000 + HOUR
    assert timers.due(room) == 6000 + HOUR + membership.HOST_GRACE
    play(room, "bob", 7000 + HOUR)
    assert room.race.entrants["bob"].run.ms == 2000

    gathering = quick(1)
    timers.resume(gathering, 1000, HOUR)
    assert gathering.gathers_until == HOUR + founding.QUICK_GATHERS - 1000


def test_an_outage_does_not_move_a_race_that_is_over():
    room = race()
    race_flow.resign(room.race.entrants["ann"])
    run_until(room, 6000)
    timers.resume(room, 7000, HOUR)
    assert room.race.starts_at == 5000
