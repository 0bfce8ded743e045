"""A quick form of the simulation: one seed, in every ranked game."""

import pytest

from shared.skill import NEWCOMER, Skill, bot_skill
from tests.ratings.simulation import Racer, World, rate
from tests.shared.playing import RANKED, every_ranked_game


@every_ranked_game
def test_ratings_follow_strength(game):
    assert World(game, 0).rank_correlation() >= 0.9


@every_ranked_game
@pytest.mark.parametrize("settled", [False, True])
def test_a_class_spans_no_more_than_rooms_of_four_do(game, settled):
    whole, in_fours = (World(game, 0).class_span(size, settled=settled) for size in (30, 4))
    assert 200 < whole <= in_fours


def test_twenty_wins_over_fresh_identities_give_little():
    farmed = World(RANKED[0], 0).best_farm(sizes=(1, 3, 7, 29))
    assert farmed.provisional
    assert NEWCOMER < farmed.rating <= NEWCOMER + 300


@pytest.mark.parametrize("settled", [False, True])
def test_the_gain_from_one_rival_levels_off(settled):
    after_100, after_200 = World(RANKED[0], 0).duel_gains(settled=settled)
    assert after_100 <= after_200 < 1.05 * after_100


def test_two_who_have_each_met_a_bot_cannot_settle_each_other():
    pair = [Racer(0), Racer(0)]
    rate(pair, [3, 2, 1], bots=[3])
    for _ in range(200):
        rate(pair, [1, 0])
    assert [racer.skill.evidence for racer in pair] == [1, 1]


def test_a_settled_rival_moves_a_rating_more_than_an_unknown_one():
    gains = []
    for rival in (Skill(), bot_skill(4)):
        assert rival.rating == NEWCOMER
        rate([winner := Racer(0), Racer(0, rival)], [1, 0])
        gains.append(winner.rating - NEWCOMER)
    assert 0 < 5 * gains[0] < gains[1]
