"""The rules that every Moonpath shares, by example and by property, and version 1's rating."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.dice import Dice
from shared.game import IllegalMove
from shared.games.moonpath import MOONPATH, MOONPATH_1, MOONPATH_CLASSIC
from shared.games.moonpath.path import GOAL, LANDING, PHASES, POOL, SPACES
from shared.games.moonpath.rules import ELEMENTS, MoonpathState
from tests.shared.playing import in_english

# Three rounds in which the rivals mark only spaces 1 to 3, and nobody nears the goal.
QUIET = ("waxing-crescent", "first-quarter", "waxing-gibbous", "sun") + ("saturn",) * 8

seeded = settings(derandomize=True, max_examples=25, deadline=None)
games = st.sampled_from([MOONPATH, MOONPATH_1, MOONPATH_CLASSIC])
seeds = st.text("abcdef", max_size=6)


def position(hand, pool=QUIET, places=(0, 0, 0, 0), marks=None, game=MOONPATH_1):
    """Fire to play. `marks` maps a space to a seat."""
    held = tuple((marks or {}).get(space) for space in SPACES)
    return MoonpathState(
        hand, pool, game.foresight, game.win, elements=ELEMENTS, places=places, marks=held
    )


def playthrough(game, seed, choose=None, element="fire"):
    """Every position after the choice of element. Without `choose`, the moves are random."""
    dice = Dice(seed)
    states = [game.play(game.deal(dice), element)]
    while not game.over(state := states[-1]):
        move = choose(state) if choose else dice.pick(game.legal(state), "choice", len(states))
        states.append(game.play(state, move))
    return states


def by_preview(key):
    return lambda state: max(MOONPATH_1.view(state)["hand"], key=key)["token"]


def best_rated(state):
    worth = MOONPATH_1.rate(state)
    return max(worth, key=worth.get)


def test_the_pool_has_121_tokens():
    counts = Counter(POOL)
    assert len(POOL) == 121
    assert [counts[phase] for phase in PHASES] == [13] + [12] * 7
    assert (counts["venus"], counts["mercury"], counts["leo"], counts["moon"]) == (2, 2, 1, 1)


@pytest.mark.parametrize(
    ("token", "origin", "space"),
    [
        ("waxing-crescent", 0, 1),
        ("new", 0, 8),
        ("full", 4, 12),
        ("new", 88, 96),
        ("waning-crescent", 94, 95),
        ("waning-crescent", 95, 96),
        ("full", 92, 96),
        ("leo", 3, 60),
        ("capricorn", 90, 4),
        ("moon", 52, 52),
        ("venus", 56, 36),
        ("venus", 57, 76),
        ("mercury", 56, 44),
        ("mercury", 57, 68),
    ],
)
def test_where_a_token_leads(token, origin, space):
    assert LANDING[token][origin] == space


def test_a_round_moves_each_seat_and_refills_the_played_slot():
    after = MOONPATH_1.play(position(("leo", "full", "new")), "full")
    assert after.places == (4, 1, 2, 3)
    assert after.hand == ("leo", "sun", "new")
    assert (after.impact, MOONPATH_1.score(after)) == ([1, 1, 1, 1], 10)


def test_points_for_covering_outlast_the_mark():
    covered = MOONPATH_1.play(position(("full",), marks={4: 2}), "full")
    assert MOONPATH_1.score(covered) == 15
    retaken = MOONPATH_1.play(covered, "sun")
    assert (retaken.marks[4], retaken.marks[60], MOONPATH_1.score(retaken)) == (3, 0, 15)


@pytest.mark.parametrize(("holder", "points"), [(0, 10), (1, 15)])
def test_staying_put_is_a_landing(holder, points):
    after = MOONPATH_1.play(position(("leo",), places=(60, 0, 0, 0), marks={60: holder}), "leo")
    assert (after.marks[60], MOONPATH_1.score(after)) == (0, points)


def test_the_sole_leader_wins_on_the_goal_before_any_rival_moves():
    after = MOONPATH_1.play(position(("new",), places=(90, 0, 0, 0), marks={90: 0}), "new")
    assert MOONPATH_1.over(after)
    assert (after.places, after.marks[GOAL], MOONPATH_1.score(after)) == ((96, 0, 0, 0), None, 110)
    assert in_english(MOONPATH_1.outcome(after)) == ("Fire won with an impact of 1", True)
    with pytest.raises(IllegalMove, match="over"):
        MOONPATH_1.play(after, "new")


@pytest.mark.parametrize("marks", [{90: 0, 9: 1}, {9: 1}], ids=["tied", "behind"])
def test_anyone_else_goes_back_to_the_start(marks):
    after = MOONPATH_1.play(position(("new",), places=(90, 0, 0, 0), marks=marks), "new")
    assert not MOONPATH_1.over(after)
    assert (after.places[0], after.marks[0], after.marks[GOAL]) == (0, None, None)


def test_a_rival_ends_the_game_in_the_middle_of_a_round():
    after = MOONPATH_1.play(position(("leo",), places=(0, 0, 95, 0), marks={94: 2, 95: 2}), "leo")
    assert after.places == (60, 1, 96, 0)
    assert MOONPATH_1.legal(after) == []
    assert in_english(MOONPATH_1.outcome(after)) == (
        "Fire lost to Air, with an impact of 1 to 2",
        False,
    )


@pytest.mark.parametrize(
    ("marks", "words", "score"),
    [
        ({9: 0}, "Fire won with an impact of 2", 120),
        ({9: 3}, "Fire lost to Earth, with an impact of 1 to 2", 10),
        ({9: 0, 10: 1}, "Fire drew with an impact of 2", 20),
        ({9: 2, 10: 1}, "Fire had an impact of 1, and rivals drew at 2", 10),
    ],
)
def test_the_game_ends_when_the_pool_cannot_supply_a_round(marks, words, score):
    after = MOONPATH_1.play(position(("leo",), pool=QUIET[:7], marks=marks), "leo")
    assert MOONPATH_1.over(after)
    assert (MOONPATH_1.outcome(after).text.english, MOONPATH_1.score(after)) == (words, score)


def test_an_unfinished_run_has_words_too():
    start = MOONPATH_1.deal(Dice("words"))
    assert in_english(MOONPATH_1.outcome(start)) == ("No element was chosen", False)
    chosen = MOONPATH_1.play(start, "air")
    assert in_english(MOONPATH_1.outcome(chosen)) == (
        "Air stopped in round 1 with an impact of 0",
        False,
    )


def test_a_refusal_says_what_to_play():
    start = MOONPATH_1.deal(Dice("refusals"))
    with pytest.raises(IllegalMove, match="Choose an element first"):
        MOONPATH_1.play(start, start.hand[0])
    for move in ("water", "mars", "Leo", ""):
        with pytest.raises(IllegalMove, match=r"from your hand: leo, full\."):
            MOONPATH_1.play(position(("leo", "full", "full")), move)


def test_each_token_shows_what_it_would_do():
    hand = ("leo", "mars", "pluto", "new")
    leading = position(hand, places=(90, 0, 0, 0), marks={90: 0, 60: 0, 28: 1})
    assert [tuple(preview.values()) for preview in MOONPATH_1.view(leading)["hand"]] == [
        ("leo", 60, "own", 0),
        ("mars", 28, "cover", 15),
        ("pluto", 84, "mark", 10),
        ("new", 96, "win", 100),
    ]
    [preview] = MOONPATH_1.view(position(("new",), places=(90, 0, 0, 0)))["hand"]
    assert (preview["effect"], preview["points"]) == ("restart", 0)


@pytest.mark.parametrize(("game", "hand"), [(MOONPATH, 5), (MOONPATH_1, 3), (MOONPATH_CLASSIC, 1)])
def test_a_deal_is_the_whole_pool_and_fills_the_longest_run(game, hand):
    start = game.deal(Dice("whole"))
    assert len(start.hand) == hand
    assert Counter(start.hand + start.pool) == Counter(POOL)
    assert 1 + start.rounds_left == game.max_moves


def test_only_classic_lets_a_rival_reach_the_goal_in_the_first_16_rounds():
    def early_arrivals(game):
        openings = [playthrough(game, str(seed))[-1].turns[: 16 * 4] for seed in range(30)]
        return sum(
            turn.space == GOAL for turns in openings for i, turn in enumerate(turns) if i % 4
        )

    assert early_arrivals(MOONPATH_1) == 0
    assert early_arrivals(MOONPATH_CLASSIC) > 10


@seeded
@given(games, seeds, st.sampled_from(ELEMENTS[1:]))
def test_the_element_has_no_effect_on_the_luck(game, seed, element):
    other = playthrough(game, seed, element=element)[-1]
    assert other.elements[0] == element
    assert replace(other, elements=ELEMENTS) == playthrough(game, seed)[-1]


@seeded
@given(games, seeds)
def test_the_log_accounts_for_every_mark_in_a_small_view(game, seed):
    last = playthrough(game, seed)[-1]
    view, marks = game.view(last), ["."] * len(SPACES)
    for i, (token, space, *covered) in enumerate(view["log"]):
        seat = str(i % 4)
        assert game.tables()["tokens"][token] == last.turns[i].token
        assert covered == ([] if marks[space] in (".", seat) else [int(marks[space])])
        if space != GOAL:
            marks[space] = seat
    assert "".join(marks) == view["marks"]
    assert len(json.dumps(view, separators=(",", ":"))) < 1700


@settings(seeded, max_examples=5)
@given(seeds)
def test_neither_view_nor_rating_depends_on_the_order_of_the_pool(seed):
    for state in playthrough(MOONPATH_1, seed)[::4]:
        shuffled = replace(state, pool=tuple(Dice(seed).shuffled(state.pool, "again")))
        assert MOONPATH_1.view(shuffled) == MOONPATH_1.view(state)
        assert MOONPATH_1.rate(shuffled) == MOONPATH_1.rate(state)


def test_the_rating_takes_a_narrow_win_late_but_plays_on_with_a_safe_lead():
    places, hand = (90, 0, 0, 0), ("new", "waning-gibbous")
    narrow = position(hand, POOL[:12], places, {90: 0, 93: 0, 9: 1})
    safe = position(hand, POOL[:48], places, dict.fromkeys(range(77, 91), 0))
    assert (best_rated(narrow), best_rated(safe)) == ("new", "waning-gibbous")


def test_skill_beats_chance_and_dull_tricks():
    def mean_score(choose):
        return (
            sum(MOONPATH_1.score(playthrough(MOONPATH_1, str(n), choose)[-1]) for n in range(20))
            / 20
        )

    skill = mean_score(best_rated)
    assert skill > 1.3 * mean_score(None)
    assert skill > mean_score(by_preview(lambda preview: -preview["space"]))
    assert skill > mean_score(by_preview(lambda preview: preview["points"]))
