"""Moonpath with the rivals' next moves in sight: the forecast, the win, and the planner."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from shared.dice import Dice
from shared.games import GAMES
from shared.games.moonpath import MOONPATH, MOONPATH_1, MOONPATH_CLASSIC
from shared.games.moonpath.path import GOAL, POOL
from tests.bench.moonpath import best_rated, most_points, play_deals, share_beaten
from tests.shared.games.test_moonpath import playthrough, position, seeded, seeds

# The rivals go to full moons far from the start, round after round.
FAR_AWAY = ("scorpio", "libra", "virgo", "sun") * 6


def best(state):
    return best_rated(MOONPATH, state, None)


def test_only_the_current_version_shows_what_is_coming():
    assert GAMES.versions("moonpath") == [MOONPATH_1, MOONPATH]
    for game in (MOONPATH_1, MOONPATH_CLASSIC):
        assert "coming" not in game.view(game.deal(Dice("old")))


@seeded
@given(seeds)
def test_the_rivals_do_what_was_foreseen_and_never_reach_the_goal(seed):
    states = playthrough(MOONPATH, seed)
    log = MOONPATH.view(states[-1])["log"]
    played = [[turn[:2] for turn in log[i + 1 : i + 4]] for i in range(0, len(log) - 3, 4)]
    assert all(space != GOAL for turns in played for _, space in turns)
    for n, state in enumerate(states[:-1]):
        coming = MOONPATH.view(state)["coming"]
        assert len(coming) == min(3, state.rounds_left)
        assert coming[: len(played) - n] == played[n : n + 3]
    assert MOONPATH.view(states[-1])["coming"] == []
    start = MOONPATH.deal(Dice(seed))
    assert Counter(start.hand + start.pool) == Counter(POOL)


@settings(seeded, max_examples=3)
@given(seeds)
def test_neither_view_nor_rating_knows_the_players_draws_or_later_rounds(seed):
    for state in playthrough(MOONPATH, seed)[:-1:4]:
        in_sight = [i < 12 and i % 4 < 3 for i in range(len(state.pool))]
        pool = [token if seen else "mars" for token, seen in zip(state.pool, in_sight, strict=True)]
        other = replace(state, pool=tuple(pool))
        assert MOONPATH.view(other) == MOONPATH.view(state)
        assert MOONPATH.rate(other) == MOONPATH.rate(state)


@pytest.mark.parametrize(("rounds", "points"), [(1, 38), (6, 78)])
def test_a_win_on_the_goal_pays_for_the_rounds_left(rounds, points):
    state = position(("new",), FAR_AWAY[: 4 * rounds], (90, 0, 0, 0), {90: 0}, MOONPATH)
    assert MOONPATH.view(state)["hand"][0]["points"] == points
    assert MOONPATH.score(MOONPATH.play(state, "new")) == 10 + points


def test_a_win_after_the_last_round_is_worth_30():
    state = position(("full",), FAR_AWAY[:4], marks={9: 0}, game=MOONPATH)
    assert MOONPATH.score(MOONPATH.play(state, "full")) == 20 + 30


def test_the_rating_avoids_a_space_that_a_rival_is_about_to_land_on():
    hand = ("waxing-crescent", "first-quarter")
    for taken, safe in (hand, hand[::-1]):
        assert best(position(hand, (taken, *FAR_AWAY[1:4]), game=MOONPATH)) == safe


def test_the_rating_waits_for_a_rival_to_land_and_then_covers_it():
    pool = ("leo", *FAR_AWAY[1:8])
    assert best(position(("sun", "full"), pool, game=MOONPATH)) == "full"


def test_planning_beats_taking_the_most_points_on_nearly_every_deal():
    planned, greedy = (play_deals(MOONPATH, way, range(40)) for way in (best_rated, most_points))
    assert share_beaten(planned, greedy) > 0.85
