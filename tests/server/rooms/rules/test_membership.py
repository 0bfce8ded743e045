from server.accounts.player import Player
from server.clock import MINUTE
from server.rooms.rules import membership, stored
from tests.server.rooms.rules.plain import (
    lobby,
    order,
    play,
    player,
    race,
    refused,
    run_until,
    standings,
)


def test_a_room_seats_200_and_a_full_one_still_takes_its_own_back():
    room = lobby(*(f"pupil-{n}" for n in range(199)))
    with refused(room, "room_full"):
        membership.take_seat(room, player("late"), 0)
    with refused(room, "room_full"):
        order(room, "add_bot", strength="easy")
    membership.take_seat(room, player("pupil-7"), 0)
    assert len(room.racers()) == 200


def test_a_name_that_copies_a_rivals_is_made_distinct():
    room = lobby("bob")
    membership.take_seat(room, Player("copy", "Аnn"), 0)  # Its first letter is Cyrillic.
    membership.revise(room, Player("bob", "ANN"))
    assert [member.name for member in room.racers()] == ["Ann", "ANN 3", "Аnn 2"]


def test_a_latecomer_races_in_the_next_round():
    room = race()
    membership.take_seat(room, player("bob"), 0)
    with refused(room, "not_allowed"):
        play(room, "bob", 6000)
    order(room, "end")
    order(room, "start")
    assert list(room.race.entrants) == ["ann", "bob"]


def test_a_race_that_was_once_large_stays_so_to_its_end():
    room = race(*(f"pupil-{n}" for n in range(15)))
    assert not room.large
    membership.take_seat(room, player("late"), 0)
    for who in ("late", "pupil-0"):
        membership.unseat(room, who)
    assert room.large
    order(room, "end")
    assert not room.large


def test_leaving_resigns_and_coming_back_does_not_undo_it():
    room = race("bob")
    play(room, "bob", 6000)
    membership.unseat(room, "bob")
    membership.take_seat(room, player("bob"), 0)
    assert room.race.entrants["bob"].done
    assert standings(room)["bob"].rank == 1


def test_an_absent_hosts_role_passes_after_the_grace_to_a_person_who_is_here():
    room = lobby("bob")
    order(room, "add_bot", strength="easy")
    membership.take_seat(room, player("cat"), 0)
    membership.set_connected(room, "bob", False, 0)
    membership.set_connected(room, "ann", False, 1000)
    run_until(room, 1000 + membership.HOST_GRACE - 1)
    assert room.host == "ann"
    run_until(room, 1000 + membership.HOST_GRACE)
    assert room.host == "cat"


def test_a_host_who_is_back_within_the_grace_stays_the_host():
    room = lobby("bob")
    membership.set_connected(room, "ann", False, 0)
    membership.set_connected(room, "ann", True, membership.HOST_GRACE - 1)
    run_until(room, 60 * MINUTE)
    assert room.host == "ann"


def test_a_host_who_only_watches_keeps_the_room_while_their_laptop_sleeps():
    room = lobby("bob", watch=True)
    membership.set_connected(room, "ann", False, 0)
    run_until(room, membership.WATCHING_HOST_GRACE - 1)
    assert room.host == "ann"
    run_until(room, membership.WATCHING_HOST_GRACE)
    assert (room.host, list(room.members)) == ("bob", ["bob"])


def test_a_room_that_its_host_left_goes_to_the_next_who_comes():
    room = lobby()
    membership.unseat(room, "ann")
    membership.take_seat(room, player("bob"), 0)
    run_until(room, 0)
    assert room.host == "bob"


def test_a_seat_is_kept_for_a_while_and_always_through_a_race():
    room = race("bob", seconds=3600)
    membership.set_connected(room, "bob", False, 5000)
    run_until(room, 59 * MINUTE)
    assert "bob" in room.members
    run_until(room, 61 * MINUTE)
    assert "bob" not in room.members


def test_a_returning_racer_brings_what_the_operator_did_meanwhile():
    room = race("bob")
    membership.take_seat(room, Player("bob", "Polite", banned=True), 0)
    assert (standings(room)["bob"].name, room.members["bob"].banned) == ("Polite", True)


def test_nothing_of_an_erased_player_stays_in_the_room():
    room = race("bob")
    order(room, "end")
    membership.revise(room, Player("bob", "", erased=True))
    assert "bob" not in stored.dump(room).lower()
