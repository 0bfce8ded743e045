import pytest

from server.accounts.player import Player
from server.rooms.rules import membership
from tests.server.rooms.rules.plain import (
    kinds,
    lobby,
    order,
    play,
    play_round,
    player,
    race,
    refused,
    run_until,
    standings,
)

ORDERS = {
    **dict.fromkeys(["start", "end", "new_code"], ()),
    **{type: [("player", "cat")] for type in ("remove", "ban", "readmit", "hand_over")},
    "configure": [("locked", True)],
    "add_bot": [("strength", "easy")],
    "relabel": [("player", "cat"), ("name", "Kit")],
}


@pytest.mark.parametrize("type", ORDERS)
def test_only_the_host_gives_orders(type):
    room = lobby("bob", "cat")
    with refused(room, "not_allowed"):
        order(room, type, by="bob", **dict(ORDERS[type]))


@pytest.mark.parametrize(
    ("type", "fields", "code"),
    [
        ("end", {}, "not_allowed"),
        ("configure", {"game": "snap", "locked": True}, "bad_message"),
        ("relabel", {"player": "bob", "name": "\u200b"}, "bad_name"),
        ("relabel", {"player": "nobody", "name": "Kit"}, "not_allowed"),
        ("remove", {"player": "ann"}, "not_allowed"),
        ("ban", {"player": "nobody"}, "not_allowed"),
        ("readmit", {"player": "bob"}, "not_allowed"),
        ("hand_over", {"player": "bot-1"}, "not_allowed"),
    ],
)
def test_an_order_that_makes_no_sense_changes_nothing(type, fields, code):
    room = lobby("bob")
    order(room, "add_bot", strength="easy")
    with refused(room, code):
        order(room, type, **fields)


def test_a_race_needs_one_racer_who_need_not_be_the_host():
    room = lobby(watch=True)
    with refused(room, "not_allowed"):
        order(room, "start")
    membership.take_seat(room, player("bob"), 0)
    order(room, "start")
    assert list(room.race.entrants) == ["bob"]


def test_during_a_race_only_the_lock_can_be_changed():
    room = race()
    for type, fields in (("start", {}), ("configure", {"seconds": 10, "locked": True})):
        with refused(room, "not_allowed"):
            order(room, type, **fields)
    order(room, "configure", locked=True)
    assert room.locked


def test_configure_changes_what_it_names_and_a_new_game_brings_its_own_time():
    room = lobby(seconds=60, seed="x", countdown=2)
    order(room, "configure", seed=None)
    assert (room.seconds, room.seed, room.countdown) == (60, None, 2)
    order(room, "configure", game="sanddab", countdown=None)
    assert (room.game, room.seconds, room.countdown) == ("sanddab", None, 5)


def test_a_lock_keeps_out_new_racers_but_not_members_or_watchers():
    room = lobby("bob")
    order(room, "configure", locked=True)
    with refused(room, "not_allowed"):
        membership.wants_seat(room, "cat", None)
    assert membership.wants_seat(room, "bob", None)
    assert not membership.wants_seat(room, "cat", True)


def test_whoever_was_removed_by_mistake_comes_back_to_the_same_run():
    room = race("bob")
    play(room, "bob", 6000)
    order(room, "remove", player="bob")
    assert standings(room)["bob"].name == "Removed racer"
    assert standings(room)["bob"].unranked
    assert membership.wants_seat(room, "bob", None)
    membership.take_seat(room, player("bob"), 0)
    play(room, "bob", 7000)
    bob = standings(room)["bob"]
    assert (bob.name, len(bob.moves), bob.unranked) == ("Bob", 2, None)


def test_a_ban_holds_until_the_host_readmits_which_opens_a_locked_room_too():
    room = lobby("bob")
    order(room, "ban", player="bob")
    for watch in (None, True):
        with refused(room, "not_allowed"):
            membership.wants_seat(room, "bob", watch)
    order(room, "configure", locked=True)
    order(room, "readmit", player="bob")
    assert membership.wants_seat(room, "bob", None)


def test_the_hosts_name_for_a_racer_outlasts_their_own_and_a_removal():
    room = race("bob")
    order(room, "relabel", player="bob", name="Seat 2")
    membership.revise(room, Player("bob", "Rude"))
    order(room, "remove", player="bob")
    membership.take_seat(room, Player("bob", "Ruder"), 0)
    assert room.members["bob"].name == standings(room)["bob"].name == "Seat 2"


def test_a_race_that_is_ended_early_has_results_but_no_rank():
    room = race("bob")
    play(room, "ann", 6000)
    order(room, "end", now=7000)
    assert room.phase(7000) == "finished"
    assert {run.unranked.key for run in standings(room).values()} == {"unranked.ended_early"}


def test_ending_a_countdown_cancels_the_round_and_keeps_a_chosen_seed():
    room = lobby("bob")
    play_round(room)
    order(room, "configure", seed="class 4b")
    order(room, "start")
    assert kinds(order(room, "end")) == ["RaceCancelled"]
    assert (room.phase(0), room.rounds, room.seed) == ("lobby", 1, "class 4b")
    assert [(tally.wins, tally.points) for tally in room.tallies.values()] == [(1, 1), (1, 1)]
    assert run_until(room, 60_000) == []


def test_a_requests_id_is_no_setting():
    room = race()
    order(room, "configure", locked=True, id="7")
    assert room.locked


def test_a_watching_host_who_hands_over_is_a_plain_watcher():
    room = lobby("bob", watch=True)
    order(room, "hand_over", player="bob")
    assert (room.host, list(room.members)) == ("bob", ["bob"])


def test_a_room_takes_seven_bots_and_they_sit_out_a_game_for_play_only():
    room = lobby()
    for _ in range(7):
        order(room, "add_bot", strength="medium")
    with refused(room, "room_full"):
        order(room, "add_bot", strength="medium")
    order(room, "remove", player="bot-3")
    assert len({member.name for member in room.racers()}) == 7
    order(room, "configure", game="moonpath-classic")
    with refused(room, "not_allowed"):
        order(room, "add_bot", strength="medium")
    order(room, "start")
    run_until(room, 5000)
    assert list(room.race.entrants) == ["ann"]


@pytest.mark.parametrize(("moved", "returns"), [(True, False), (True, True), (False, False)])
def test_a_race_is_unranked_if_a_racer_who_has_moved_stays_removed(moved, returns):
    room = race("bob")
    if moved:
        play(room, "bob", 6000)
    order(room, "remove", player="bob")
    if returns:
        membership.take_seat(room, player("bob"), 0)
    run_until(room, room.race.ends_at)
    assert bool(standings(room)["ann"].unranked) == (moved and not returns)


def test_a_racer_who_has_left_loses_a_replaced_name_and_cannot_choose_another():
    room = race("bob")
    membership.unseat(room, "bob")
    membership.revise(room, Player("bob", "Bob", banned=True))
    assert standings(room)["bob"].name == "Bob"
    membership.revise(room, Player("bob", "Anything"))
    assert standings(room)["bob"].name == "Bob"
    membership.revise(room, Player("bob", "Polite", name_fixed=True))
    assert standings(room)["bob"].name == "Polite"
    membership.take_seat(room, Player("bob", "Anything"), 0)
    assert standings(room)["bob"].name == "Anything"
