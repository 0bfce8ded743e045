"""Whether a run counts, and for what."""

import pytest

from server.rooms.rules import race_flow, ranked, stakes
from server.rooms.rules.modes import MODES
from server.text import words
from tests.server.rooms.rules.plain import CHESSMITH, lobby, play_round, race, standings


@pytest.mark.parametrize(
    ("kind", "periods", "rated"),
    [
        ("private", ("week", "all"), True),
        ("quick", ("week", "all"), True),
        ("daily", ("daily",), False),
        ("challenge", (), False),
    ],
)
def test_a_run_with_nothing_against_it_counts_as_its_mode_says(kind, periods, rated):
    assert ranked.judge(MODES[kind], None) == ranked.Verdict(None, periods, rated)


@pytest.mark.parametrize("kind", MODES)
@pytest.mark.parametrize(
    ("reason", "void", "banned", "key"),
    [
        (ranked.ENDED_EARLY, False, False, "unranked.ended_early"),
        (ranked.ENDED_EARLY, True, True, "unranked.ended_early"),
        (None, True, True, "unranked.void"),
        (None, False, True, "unranked.banned"),
    ],
)
def test_a_run_with_a_reason_counts_for_nothing(kind, reason, void, banned, key):
    assert ranked.judge(MODES[kind], reason, void=void, banned=banned) == ranked.Verdict(words(key))


@pytest.mark.parametrize(
    ("moves", "ms", "counts"), [(29, 1, True), (30, 3749, False), (30, 3750, True)]
)
def test_haste_unranks_a_run_but_leaves_it_its_place(moves, ms, counts):
    room = race("bob")
    current, ann = race_flow.entrant_of(room, "ann")
    for n, move in enumerate(CHESSMITH.solution(current.deal.start())[:moves]):
        race_flow.move(current, ann, n, move, 5000 + ms)
    assert (standings(room)["ann"].unranked is None) == counts
    assert standings(room)["ann"].rank == 1


@pytest.mark.parametrize(("seconds", "key"), [(23, "unranked.too_fast_for_game"), (75, None)])
def test_sixty_tactics_are_too_fast_at_a_pace_that_chessmith_allows(seconds, key):
    room = race(game="chessnuts")
    current, ann = race_flow.entrant_of(room, "ann")
    moves = current.deal.game.solution(current.deal.start())
    for n, move in enumerate(moves):
        race_flow.move(current, ann, n, move, 5000 + seconds * 1000 * (n + 1) // len(moves))
    run = standings(room)["ann"]
    assert run.won
    assert run.ms > len(moves) * CHESSMITH.fastest_ms
    assert (run.unranked and run.unranked.key) == key


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({}, None),
        ({"seconds": CHESSMITH.seconds}, None),
        ({"seconds": 10}, "unranked.unusual_time"),
        ({"seed": ""}, "unranked.chosen_seed"),
        ({"game": "chessnuts-table"}, "unranked.play_only"),
    ],
)
def test_only_a_drawn_seed_and_the_default_time_are_ranked_as_the_lobby_says(settings, key):
    reason = standings(race(**settings))["ann"].unranked
    assert (reason and reason.key) == key
    assert ranked.reason_for_room(lobby(**settings)) == reason


def test_the_rematch_of_a_race_on_a_chosen_seed_is_ranked():
    room = lobby(seed="class 4b")
    play_round(room)
    assert standings(room)["ann"].unranked.key == "unranked.chosen_seed"
    assert ranked.reason_for_room(room) is None


@pytest.mark.parametrize(
    ("sentence", "key", "params"),
    [
        ("The host chose this room's seed.", "unranked.chosen_seed", {}),
        ("Old Maid is for play only.", "unranked.play_only", {"title": "Old Maid"}),
        ("The run was faster than 8 moves a second.", "unranked.too_fast", {"rate": 8}),
        ("Who knows.", "unranked.other", {"sentence": "Who knows."}),
    ],
)
def test_a_sentence_of_format_1_becomes_a_key_and_its_values(sentence, key, params):
    assert ranked.reason_of_sentence(sentence) == words(key, **params)


def test_a_run_that_is_too_fast_can_lose_but_not_win():
    room = race("bob")
    current, ann = race_flow.entrant_of(room, "ann")
    for n, move in enumerate(CHESSMITH.solution(current.deal.start())):
        race_flow.move(current, ann, n, move, 5001)
    stake = stakes.of_race(room, current)["ann"]
    assert (stake.can_win, stake.cut) == (False, None)
