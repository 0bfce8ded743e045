import pytest

from server.rooms.rules import membership, race_flow, timers
from shared.bots import bot_moves
from tests.server.rooms.rules.plain import (
    CHESSMITH,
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

END = 5000 + CHESSMITH.seconds * 1000


def test_the_phase_follows_from_the_time_alone():
    room = lobby()
    assert room.phase(0) == "lobby"
    order(room, "start")
    phases = [room.phase(now) for now in (4999, 5000, END - 1, END)]
    assert phases == ["countdown", "racing", "racing", "finished"]


def test_no_move_counts_before_the_start_or_after_the_end_however_late_the_timer():
    room = lobby()
    order(room, "start")
    with refused(room, "not_allowed"):
        play(room, "ann", 4999)
    timers.tick(room, 5000)
    assert play(room, "ann", END - 1)
    with refused(room, "not_allowed"):
        play(room, "ann", END)


def test_one_very_late_tick_begins_and_ends_the_race():
    room = lobby()
    order(room, "start")
    assert kinds(timers.tick(room, END + 1)) == ["RaceBegan", "RunChanged", "RaceFinished"]


def test_a_run_that_ends_by_the_rules_is_not_racing_any_more():
    room = race("bob")
    while not room.race.entrants["ann"].run.done:
        assert room.is_racing("ann")
        play(room, "ann", 6000)
    assert [room.is_racing(who) for who in ("ann", "bob", "nobody")] == [False, True, False]


def test_a_move_counts_once():
    room = race()
    current, ann = race_flow.entrant_of(room, "ann")
    move = ann.run.legal()[0]
    with refused(room, "out_of_order"):
        race_flow.move(current, ann, 1, move, 6000)
    for illegal in ("", "z9", "a1" * 500):
        with refused(room, "illegal_move"):
            race_flow.move(current, ann, 0, illegal, 6000)
    assert race_flow.move(current, ann, 0, move, 6000)
    assert not race_flow.move(current, ann, 0, "anything", 7000)
    assert not race_flow.move(current, ann, 0, move, END + 1)
    assert ann.run.moves == [(1000, move)]


def test_a_clock_that_is_set_back_leaves_the_moves_in_order():
    room = race()
    play(room, "ann", 9000)
    play(room, "ann", 2000)
    assert [ms for ms, _ in room.race.entrants["ann"].run.moves] == [4000, 4000]


def test_resigning_keeps_the_score_and_the_last_to_stop_ends_the_race():
    room = race("bob")
    play(room, "ann", 6000)
    race_flow.resign(room.race.entrants["ann"])
    with refused(room, "illegal_move"):
        play(room, "ann", 7000)
    play(room, "bob", 7000)
    assert run_until(room, 8000) == []
    race_flow.resign(room.race.entrants["bob"])
    assert run_until(room, 8000) == ["RaceFinished"]
    assert standings(room)["ann"].score > 0


def test_equal_scores_are_parted_by_time_and_full_ties_share_a_rank():
    room = race("bob", "cat", "dan")
    for who, now in (("cat", 7000), ("ann", 6000), ("bob", 6000)):
        play(room, who, now)
    run_until(room, END)
    assert [standings(room)[who].rank for who in room.members] == [1, 1, 3, 4]
    assert [(t.wins, t.points) for t in room.tallies.values()] == [(1, 3), (1, 3), (0, 2), (0, 1)]


def test_a_chosen_seed_deals_one_race_unless_it_is_chosen_again():
    room, seeds = lobby(seed="class 4b"), []
    for chosen in (False, False, True):
        if chosen:
            order(room, "configure", seed="class 4b")
        play_round(room)
        seeds.append(room.race.seed)
    assert [seed == "class 4b" for seed in seeds] == [True, False, True]


def test_whoever_reloads_at_the_start_is_in_and_nobody_waits_for_one_long_gone():
    room = lobby("bob", "cat")
    membership.set_connected(room, "bob", False, 0)
    membership.set_connected(room, "cat", False, 1)
    order(room, "start", now=race_flow.MISSED_AFTER)
    assert list(room.race.entrants) == ["ann", "cat"]
    membership.take_seat(room, player("bob"), 0)
    assert list(room.race.entrants) == ["ann", "cat", "bob"]


def test_a_race_that_everyone_leaves_in_the_countdown_ends_empty():
    room = lobby()
    order(room, "start")
    membership.unseat(room, "ann")
    assert run_until(room, 5000) == ["RaceBegan", "RaceFinished"]
    assert standings(room) == {}


def with_bot():
    room = lobby()
    order(room, "add_bot", strength="hard")
    order(room, "start")
    script = bot_moves(CHESSMITH, room.race.seed, "hard", "bot-1", room.race.seconds)
    return room, room.race.entrants["bot-1"], script


def test_a_bot_keeps_its_own_time_and_is_played_out_once_the_people_are_done():
    room, bot, script = with_bot()
    race_flow.give_script(room.race, bot, script)
    run_until(room, 5000 + script[2][0])
    assert bot.run.moves == script[:3]
    race_flow.resign(room.race.entrants["ann"])
    assert run_until(room, 5000 + script[2][0])[-1] == "RaceFinished"
    assert bot.run.moves == script
    assert standings(room)["bot-1"].unranked


@pytest.mark.parametrize("script", [[], [(100, "z9")]])
def test_a_bot_with_no_legal_script_resigns(script):
    room, bot, _ = with_bot()
    race_flow.give_script(room.race, bot, script)
    run_until(room, 6000)
    assert (bot.done, bot.run.moves) == (True, [])


def test_a_script_that_comes_after_the_end_changes_nothing():
    room, bot, script = with_bot()
    run_until(room, 5000)
    order(room, "end")
    assert race_flow.give_script(room.race, bot, script) == []
    assert bot.script is None


def test_the_series_forgets_the_oldest_of_those_who_have_gone(monkeypatch):
    monkeypatch.setattr(race_flow, "MAX_TALLIES", 3)
    room = lobby()
    for guest in ("bob", "cat", "dan"):
        membership.take_seat(room, player(guest), 0)
        play_round(room)
        membership.unseat(room, guest)
    assert list(room.tallies) == ["ann", "cat", "dan"]
