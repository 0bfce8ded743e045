"""A host's decisions belong to the room and the player, and the room to its creator."""

import pytest

from server.accounts.names import generated_name
from server.accounts.player import Player
from server.rooms.rules import guests, membership, stored
from tests.server.rooms.rules.plain import (
    lobby,
    order,
    play_round,
    player,
    race,
    refused,
    run_until,
    standings,
)


def shown(room, who):
    return {standings(room)[who].name, room.tallies[who].name}


@pytest.mark.parametrize("go", [membership.stop_racing, membership.unseat])
def test_the_hosts_name_outlasts_the_seat_and_nobody_else_can_take_it(go):
    room = lobby("bob")
    order(room, "relabel", player="bob", name="Seat 2")
    go(room, "bob")
    membership.take_seat(room, Player("cat", "Seat 2"), 0)
    membership.take_seat(room, Player("bob", "Rude"), 0)
    assert [each.name for each in room.racers()] == ["Ann", "Seat 2 2", "Seat 2"]


@pytest.mark.parametrize("type", ["remove", "ban"])
def test_whoever_has_left_can_be_put_out_and_readmitting_gives_their_name_back(type):
    room = lobby("bob")
    play_round(room)
    membership.unseat(room, "bob")
    order(room, type, player="bob")
    assert shown(room, "bob") == {"Removed racer"}
    order(room, "readmit", player="bob")
    assert shown(room, "bob") == {"Bob"}


def test_a_podium_follows_the_operators_name_but_not_a_pupils_own():
    room = lobby("bob")
    play_round(room)
    membership.revise(room, Player("bob", "Nice"))
    assert (room.members["bob"].name, shown(room, "bob")) == ("Nice", {"Bob"})
    membership.revise(room, Player("bob", "Polite", name_fixed=True))
    assert shown(room, "bob") == {"Polite"}


def test_generated_names_are_distinct_yield_to_the_host_and_can_be_undone():
    pupils = [f"pupil-{n}" for n in range(150)]
    assert len(set(map(generated_name, pupils))) < len(pupils)
    room = lobby(*pupils[:75])
    play_round(room)
    order(room, "relabel", player="pupil-1", name="Kit")
    order(room, "configure", generated_names=True)
    for pupil in pupils[75:]:
        membership.take_seat(room, player(pupil), 0)
    membership.revise(room, Player("pupil-2", "Pupil Two"))
    names = [each.name for each in room.racers()]
    assert len(set(names)) == 151
    assert not any("Pupil" in name for name in (*names, *room.names().values()))
    assert (shown(room, "ann"), shown(room, "pupil-1")) == ({generated_name("ann")}, {"Kit"})
    order(room, "configure", generated_names=False)
    assert [room.members[f"pupil-{n}"].name for n in (1, 2, 99)] == ["Kit", "Pupil Two", "Pupil-99"]


def test_a_racer_who_watches_in_a_locked_room_can_race_again_but_a_watcher_cannot():
    room = lobby("bob")
    guests.watch(room, player("cat"), has_code=True)
    order(room, "configure", locked=True, allow_watchers=False)
    membership.stop_racing(room, "bob")
    assert membership.wants_seat(room, "bob", False)
    guests.set_watching(room, "cat", False)
    assert not membership.wants_seat(room, "cat", True)
    for who, watch in (("cat", False), ("dan", True)):
        with refused(room, "not_allowed"):
            membership.wants_seat(room, who, watch)


def test_a_lock_keeps_out_the_removed_and_watchers_whom_the_host_could_not_see():
    room = lobby("bob")
    order(room, "remove", player="bob")
    order(room, "configure", locked=True)
    with refused(room, "not_allowed"):
        membership.wants_seat(room, "bob", True)
    guests.watch(room, player("cat"), has_code=True)
    guests.set_watching(room, "cat", False)
    order(room, "configure", allow_watchers=False)
    with refused(room, "not_allowed"):
        membership.wants_seat(room, "cat", True)


def test_passers_by_do_not_grow_the_room_or_push_a_watcher_out_of_sight():
    room = lobby(generated_names=True)
    guests.watch(room, player("cat"), has_code=True)
    for n in range(guests.MAX_GUESTS + 50):
        membership.take_seat(room, player(f"p{n}"), 0)
        membership.unseat(room, f"p{n}")
    assert list(room.watchers()) == ["cat"]
    assert (len(room.guests), len(room.labels)) == (guests.MAX_GUESTS, guests.MAX_GUESTS + 1)


OVERRULING = [
    ("configure", {"unlisted": False}),
    ("configure", {"generated_names": False}),
    ("relabel", {"player": "bob", "name": "Rude"}),
    ("relabel", {"player": "ann", "name": "Rude"}),
    ("ban", {"player": "ann"}),
    ("readmit", {"player": "cat"}),
    ("remove", {"player": "cat"}),
]
ABOUT_PEOPLE = [
    ("configure", {"locked": False}),
    ("relabel", {"player": "dan", "name": "Rude"}),
    ("ban", {"player": "dan"}),
    ("new_code", {}),
]


@pytest.mark.parametrize("unlisted", [False, True])
def test_a_stand_in_runs_races_but_undoes_nothing_and_the_role_comes_back(unlisted):
    room = lobby("bob", "cat", "dan", unlisted=unlisted)
    order(room, "relabel", player="bob", name="Seat 2")
    order(room, "ban", player="cat")
    order(room, "configure", locked=True)
    membership.set_connected(room, "ann", False, 0)
    run_until(room, 32_000)
    for type, fields in OVERRULING + ABOUT_PEOPLE * unlisted:
        with refused(room, "not_allowed"):
            order(room, type, by="bob", **fields)
    for type, fields in ABOUT_PEOPLE * (not unlisted):
        order(room, type, by="bob", **fields)
    order(room, "hand_over", by="bob", player="bob")
    order(room, "start", by="bob", now=32_000)
    membership.unseat(room, "ann")
    assert membership.wants_seat(room, "ann", None)
    membership.return_role(room, player("ann"))
    assert room.host == "ann"


def test_giving_up_the_seat_resigns_no_run():
    room = race("bob")
    with refused(room, "not_allowed"):
        order(room, "give_up_seat", now=6000)


def test_an_erased_owner_leaves_the_room_to_its_host_and_no_trace():
    room = lobby("bob", generated_names=True)
    membership.unseat(room, "ann")
    membership.revise(room, Player("ann", "", erased=True))
    assert room.owner == "bob"
    assert "ann" not in stored.dump(room).lower().replace("banned", "")


@pytest.mark.parametrize("generated_names", [False, True])
def test_a_removed_pupil_comes_back_without_their_name_unless_readmitted(generated_names):
    room = lobby("bob", "cat", "dan", unlisted=True, generated_names=generated_names)
    play_round(room)
    order(room, "relabel", player="dan", name="Seat 4")
    for pupil in ("bob", "cat", "dan"):
        order(room, "remove", player=pupil)
    order(room, "readmit", player="cat")
    for pupil in ("bob", "cat", "dan"):
        membership.take_seat(room, player(pupil), 0)
    order(room, "configure", generated_names=False)
    for pupil, name in (("bob", generated_name("bob")), ("cat", "Cat"), ("dan", "Seat 4")):
        assert {room.members[pupil].name, *shown(room, pupil)} == {name}


def test_being_the_host_is_no_way_round_the_operators_name():
    room = lobby("bob")
    order(room, "relabel", player="ann", name="Rude")
    play_round(room)
    membership.revise(room, Player("ann", "Polite", name_fixed=True))
    assert {room.members["ann"].name, *shown(room, "ann")} == {"Polite"}
    with refused(room, "not_allowed"):
        order(room, "relabel", player="ann", name="Rude")
