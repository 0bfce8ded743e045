"""What is special about each kind of room."""

from datetime import date
from typing import get_args

import pytest

from server.clock import HOUR, MINUTE, end_of
from server.protocol.inbound import Create
from server.protocol.outbound import Kind
from server.rooms.rules import membership, result
from server.rooms.rules.modes import MODES, challenge, daily, private, quick
from shared.record import Record, RecordedRun
from shared.registry import Registry
from shared.run import commitment
from tests.server.rooms.rules.plain import (
    CHESSMITH,
    factory,
    order,
    play,
    player,
    quick_match,
    refused,
    run_until,
    standings,
)
from tests.support.games import STAIRS_1, STAIRS_2

DAY = date(2027, 3, 10)
BOTH_VERSIONS = Registry([STAIRS_1, STAIRS_2])


def test_every_kind_of_room_has_a_mode():
    assert set(MODES) == set(get_args(Kind))


def test_a_private_room_waits_for_its_host_and_races_the_newest_version():
    create = Create(type="create", game="stairs")
    room = private.new_room(factory(BOTH_VERSIONS), create, player("ann"), 7)
    assert (room.host, room.members["ann"].away_since, room.phase(7)) == ("ann", 7, "lobby")
    order(room, "start", now=7)
    assert room.race.version == "2"


@pytest.mark.parametrize(("people", "bots"), [(1, 3), (2, 2), (3, 1), (4, 0), (7, 0)])
def test_a_quick_match_starts_by_itself_with_bots_in_the_empty_seats(people, bots):
    room = quick_match(people)
    assert run_until(room, quick.GATHERS_FOR - 1) == []
    assert run_until(room, quick.GATHERS_FOR) == ["CountdownBegan"]
    assert [e.bot for e in room.race.entrants.values()] == [False] * people + [True] * bots
    assert room.race.unranked is None


def test_a_full_quick_match_does_not_wait_and_takes_no_orders_or_latecomers():
    room = quick_match(quick.SEATS)
    assert run_until(room, 0) == ["CountdownBegan"]
    assert not membership.wants_seat(room, "late", None)
    with refused(room, "not_allowed"):
        order(room, "end", by="p0")


def test_a_quick_match_that_everyone_has_left_closes_once():
    room = quick_match(1)
    membership.set_connected(room, "p0", False, 0)
    assert run_until(room, HOUR).count("Closed") == 1
    assert room.race is None


def test_whoever_closes_a_quick_lobby_is_not_raced_but_a_reload_is():
    room = quick_match(2)
    for who in ("p0", "p1"):
        membership.set_connected(room, who, False, 1000)
    run_until(room, 1000 + quick.LOBBY_SEAT_KEPT - 1)
    membership.set_connected(room, "p1", True, 2999)
    run_until(room, quick.GATHERS_FOR)
    assert [each.player for each in room.race.entrants.values() if not each.bot] == ["p1"]


def test_a_banned_player_gets_no_seat_in_a_quick_match():
    room = quick_match(1)
    with refused(room, "not_allowed"):
        membership.take_seat(room, player("cheat")._replace(banned=True), 0)


def test_a_daily_begins_at_once_and_walking_away_does_not_end_it():
    room = daily.new_room(factory(), CHESSMITH, DAY, "seed", player("ann"), 0)
    membership.take_seat(room, player("ann"), 0)
    play(room, "ann", 0)
    membership.unseat(room, "ann")
    assert run_until(room, 15 * MINUTE - 1) == []
    assert run_until(room, 15 * MINUTE)[-1] == "RaceFinished"


def test_a_daily_keeps_the_version_that_it_is_given_and_is_nobody_elses_to_race():
    room = daily.new_room(factory(BOTH_VERSIONS), STAIRS_1, DAY, "seed", player("ann"), 0)
    assert not room.is_racing("ann")
    assert not membership.wants_seat(room, "bob", None)
    run_until(room, 15 * MINUTE)
    assert room.current_game() == STAIRS_1
    assert result.to_store(room, room.race, 0).day == "2027-03-10"


def test_a_dailys_seed_follows_from_the_secret_the_game_and_the_day():
    asked = [("a", "x", DAY), ("b", "x", DAY), ("a", "y", DAY), ("a", "x", date(2027, 3, 11))]
    assert len({daily.seed_of(*each) for each in asked * 2}) == 4
    assert daily.closes_at(DAY) == end_of(DAY) + 15 * MINUTE


def challenge_room(n=0, by="ann"):
    """Against Bob, who went up three stairs of version 1, one a second."""
    moves = [(1000, "up"), (2000, "up"), (3000, "up")]
    record = Record(
        format=1,
        race="old",
        game="stairs",
        version="1",
        seed="seed",
        commitment=commitment("seed"),
        seconds=20,
        runs=[RecordedRun(player="bob", name="Bob", score=3, moves=moves)],
    )
    room = challenge.new_room(factory(BOTH_VERSIONS), record, n, player(by), 0)
    membership.take_seat(room, player(by), 0)
    return room


def test_a_challenge_is_an_unranked_race_on_the_records_version_seed_and_time():
    room = challenge_room()
    assert (room.current_game(), room.race.seed, room.race.seconds) == (STAIRS_1, "seed", 20)
    run_until(room, room.race.ends_at)
    ghost, ann = standings(room).values()
    assert (ghost.name, ghost.score, ghost.ms) == ("Bob", 3, 3000)
    assert ann.unranked.key == "unranked.challenge"
    assert [run.name for run in result.to_store(room, room.race, 0).standings] == ["Ghost", "Ann"]


def test_a_second_try_starts_both_sides_after_the_same_moves():
    room = challenge_room(2, by="bob")
    run_until(room, room.race.starts_at)
    assert [len(run.moves) for run in standings(room).values()] == [2, 2]
    play(room, "bob", room.race.starts_at + 500)
    assert run_until(room, room.race.starts_at + 500)[-1] == "RaceFinished"
    ranking = [(run.name, run.ms) for run in standings(room).values()]
    assert ranking == [("Bob", 500), ("Earlier run", 1000)]


def test_a_challenger_who_leaves_in_the_countdown_has_resigned():
    room = challenge_room()
    membership.unseat(room, "ann")
    assert "RaceFinished" in run_until(room, room.race.starts_at)
    assert list(standings(room)) == ["ghost", "ann"]
