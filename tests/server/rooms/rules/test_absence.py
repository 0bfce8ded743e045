"""Nobody waits for a racer who is not there, and nobody who is there is cut short."""

import pytest

from server.clock import MINUTE
from server.rooms.rules import absence, membership, race_flow, timers
from server.rooms.rules.absence import WARNING
from tests.server.rooms.rules.plain import (
    lobby,
    order,
    play,
    player,
    quick_match,
    race,
    run_until,
    standings,
)

DONE_AT = 10_000


def finish(room, *players):
    for who in players:
        race_flow.resign(room.race.entrants[who])
    run_until(room, DONE_AT)


def ends_at(room, moment):
    return not run_until(room, moment - 1) and "RaceFinished" in run_until(room, moment)


@pytest.mark.parametrize(("moved", "connected"), [(False, True), (False, False), (True, False)])
def test_the_absent_are_warned_and_stopped_and_their_scores_stand(moved, connected):
    room = race("bob")
    if moved:
        play(room, "bob", 6000)
    membership.set_connected(room, "bob", connected, 7000)
    finish(room, "ann")
    assert room.race.last_call == DONE_AT + WARNING < DONE_AT + MINUTE
    assert ends_at(room, DONE_AT + WARNING)
    assert len(standings(room)["bob"].moves) == moved
    assert standings(room)["ann"].unranked is None


@pytest.mark.parametrize("sign", ["move", "still here", "return"])
def test_a_sign_of_life_at_the_last_moment_gives_back_all_the_time(sign):
    room, late = race("bob"), DONE_AT + WARNING - 1
    if sign == "return":
        play(room, "bob", 6000)
        membership.set_connected(room, "bob", False, 7000)
    finish(room, "ann")
    if sign == "move":
        play(room, "bob", late)
    elif sign == "return":
        membership.take_seat(room, player("bob"), 0)
    else:
        absence.still_here(room.race.entrants["bob"])
    assert run_until(room, late) == ["RoomChanged"]
    assert ends_at(room, room.race.ends_at)


def test_one_racer_who_is_thinking_keeps_the_race_open_for_the_absent_too():
    room = race("bob", "cat")
    play(room, "bob", 6000)
    finish(room, "ann")
    assert ends_at(room, room.race.ends_at)


def test_nobody_is_hurried_when_no_person_has_finished_or_none_is_waiting():
    alone, deserted = quick_match(1), race("bob")
    run_until(alone, 6000)
    for bot in (each for each in alone.race.entrants.values() if each.bot):
        race_flow.give_script(alone.race, bot, [])
    run_until(alone, 9000)
    membership.unseat(deserted, "ann")
    finish(deserted)
    assert ends_at(alone, alone.race.ends_at)
    assert ends_at(deserted, deserted.race.ends_at)


def test_neither_side_prolongs_the_wait_by_reconnecting():
    room = race("bob")
    finish(room, "ann")
    for now, here in ((20_000, False), (25_000, True)):
        for who in ("ann", "bob"):
            membership.set_connected(room, who, here, now)
        run_until(room, now)
    assert ends_at(room, DONE_AT + WARNING)


def test_after_an_outage_the_warning_is_whole_again():
    room = race("bob")
    finish(room, "ann")
    timers.resume(room, DONE_AT + WARNING - 1, 100_000)
    run_until(room, 100_000)
    assert ends_at(room, 100_000 + WARNING)


def started_without_bob(*others):
    room = lobby("bob", *others)
    membership.set_connected(room, "bob", False, 0)
    order(room, "start", now=MINUTE)
    run_until(room, room.race.starts_at)
    assert "bob" not in room.race.entrants
    return room, room.race.starts_at


def test_nobody_waits_for_one_who_slept_through_the_start():
    room, start = started_without_bob()
    race_flow.resign(room.race.entrants["ann"])
    assert "RaceFinished" in run_until(room, start)
    assert list(standings(room)) == ["ann"]


def test_one_who_wakes_during_a_last_call_enters_and_gets_a_whole_warning():
    room, start = started_without_bob("cat")
    race_flow.resign(room.race.entrants["ann"])
    run_until(room, start)
    membership.take_seat(room, player("bob"), 0)
    run_until(room, start + WARNING - 1)
    assert ends_at(room, start + 2 * WARNING - 1)
    assert set(standings(room)) == {"ann", "bob", "cat"}


@pytest.mark.parametrize("first", ["watched", "left"])
def test_a_sleeper_who_has_watched_or_left_is_a_latecomer(first):
    room, start = started_without_bob()
    if first == "watched":
        membership.set_connected(room, "bob", True, start)
    else:
        membership.unseat(room, "bob")
    membership.take_seat(room, player("bob"), 0)
    assert list(room.race.entrants) == ["ann"]
