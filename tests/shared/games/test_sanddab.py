"""Sanddab's rules. Boards are drawn from a1 upwards; squares not given are brown."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.dice import Dice
from shared.game import IllegalMove
from shared.games.sanddab import SANDDAB, SANDDAB_EASY, SANDDAB_HARD
from shared.games.sanddab.wood import LANES, SQUARES

LEVELS = (SANDDAB_EASY, SANDDAB, SANDDAB_HARD)
VALUES = {"t": 1, "n": 1, "r": 2, "y": 2, "b": 2, "o": 3, "g": 3, "p": 3}


def bench(*ranks, bonuses=None, score=0, seed="test", **stock):
    start = SANDDAB.deal(Dice(seed))
    return replace(
        start,
        tiles="".join(rank.ljust(10, "n") for rank in ranks).ljust(100, "n"),
        stock=start.stock._replace(**stock),
        bonuses=tuple((SQUARES.index(name), supply) for name, supply in (bonuses or {}).items()),
        score=score,
    )


def play(state, *moves):
    for move in moves:
        state = SANDDAB.play(state, move)
    return state


def on(state, squares):
    return "".join(state.tiles[SQUARES.index(name)] for name in squares.split())


@pytest.mark.parametrize(
    ("jar", "mixed"), [("red", "rropnpon"), ("yellow", "yoyggnon"), ("blue", "bpgbgpnn")]
)
def test_enamel_adds_its_primary_to_a_neighbour(jar, mixed):
    results = (on(play(bench(f"t{tile}"), f"enamel {jar} a1"), "b1") for tile in "trybgpon")
    assert "".join(results) == mixed


def test_enamel_covers_the_centre_and_spares_the_corners():
    after = play(bench("ttt", "ygb", "t.t"), "enamel red b2")
    assert after.tiles == bench("trt", "orp", "t.t").tiles
    assert SANDDAB.view(after)["jars"] == {"red": 3, "yellow": 4, "blue": 4}


def test_the_planer_strips_each_colour():
    after = play(bench("rybngpot"), "plane h b1", "plane h e1", "plane h h1")
    assert after.tiles[:9] == "ttttbbr.t"
    assert after.stock.strokes == 5


def test_tools_do_not_reach_round_the_edge():
    assert play(bench(), "plane h a2").tiles == bench("", "tt").tiles
    assert play(bench(), "plane v a1").tiles == bench("t", "t").tiles
    assert on(play(bench("nnnnnnnnnb", "t"), "enamel red j1"), "j1 a2") == "rt"


def test_a_stroke_may_be_centred_on_a_gap():
    assert play(bench("r.g"), "plane h b1").tiles[:3] == "t.b"


@pytest.mark.parametrize(("before", "after"), [(25, 15), (7, 0)])
def test_lost_tiles_cost_five_but_leave_no_debt(before, after):
    assert play(bench("trt", score=before), "plane h b1").score == after


@pytest.mark.parametrize(("tile", "value"), VALUES.items())
def test_a_cut_earns_by_area_and_colour(tile, value):
    after = play(bench(tile * 3, tile * 3), "saw a1 c2")
    assert (after.score, after.stock.varnish) == (21 * value, 9)
    assert after.tiles == bench("...", "...").tiles


@pytest.mark.parametrize("corners", ["c2 a1", "a2 c1", "c1 a2"])
def test_any_opposite_corners_name_a_cut(corners):
    assert play(bench(), f"saw {corners}") == play(bench(), "saw a1 c2")


def test_a_streak_climbs_to_five():
    cuts = [f"saw a{rank} d{rank}" for rank in range(1, 7)]
    assert play(bench(), *cuts).score == 10 * (1 + 2 + 3 + 4 + 5 + 5)


@pytest.mark.parametrize(
    ("between", "points"), [("saw a5 c5", 6), ("saw a1 d1", 10), ("refill", 0)]
)
def test_a_small_cut_another_colour_or_a_refill_ends_a_streak(between, points):
    assert play(bench("tttt"), "saw a10 d10", between, "saw d7 g7").score == 10 + points + 10


@pytest.mark.parametrize(
    ("start", "moves", "why"),
    [
        (bench("r"), ["saw a1 b1"], "one colour"),
        (bench("n."), ["saw a1 c1"], "gap"),
        (bench("."), ["saw a1 a1"], "gap"),
        (bench("."), ["enamel red a1"], "no wood"),
        (bench(".."), ["plane h a1"], "no wood"),
        (bench(blue=0), ["enamel blue a1"], "no jars of blue"),
        (bench(strokes=0), ["plane v a1"], "no planer strokes"),
        (bench("."), ["refill"], "Saw something"),
        (bench(), ["saw a1 a1", "plane h e5"], "Refill before"),
        (bench(varnish=1), ["saw a1 a1", "refill"], "over"),
        (bench(), ["saw a1 k1"], "a1 to j10"),
        (bench(), ["enamel green a1"], "Moves look like"),
    ],
)
def test_a_refusal_says_why(start, moves, why):
    state = play(start, *moves[:-1])
    with pytest.raises(IllegalMove, match=why):
        play(state, moves[-1])


def test_lanes_share_out_the_board_and_diagonals_go_to_the_vertical():
    lanes = {" ".join(SQUARES[square] for square in lane) for lane in LANES}
    assert len(lanes) == 36
    assert sorted(square for lane in LANES for square in lane) == list(range(100))
    assert {"a1", "j10", "b2 b1", "a2", "e5 e4 e3 e2 e1", "g6 h6 i6 j6", "f6 f7 f8 f9 f10"} <= lanes


def test_wood_slides_inwards_with_its_bonus_and_planed_gaps_fill_too():
    start = bench("nnnnr", "nnnny", "nnnnb", "", "ogp.", bonuses={"e2": "strokes"})
    after = play(start, "saw e4 e5", "refill")
    assert on(after, "e5 e4 e3") == "byr"
    assert on(after, "d5 c5 b5") == "pgo"
    assert "." not in after.tiles
    assert SANDDAB.view(after)["bonuses"] == {"e4": "strokes"}


def test_a_lane_gives_the_same_tiles_by_any_route():
    at_once = play(bench(), "saw e1 e5", "refill")
    bit_by_bit = play(bench(), "saw j9 j10", "saw e5 e5", "refill", "saw e2 e5", "refill")
    assert on(at_once, "e1 e2 e3 e4 e5") == on(bit_by_bit, "e1 e2 e3 e4 e5")


@pytest.mark.parametrize(("cut", "due"), [("a1 j1", 0), ("a1 d3", 1), ("a1 e3", 2), ("a1 j10", 3)])
def test_every_sixty_points_put_a_bonus_on_a_new_tile(cut, due):
    after = play(bench(), f"saw {cut}", "refill")
    assert len(dict(after.bonuses)) == due


def test_bonuses_arrive_on_new_tiles_only():
    after = play(bench(), "saw c3 h8", "refill")
    assert len(after.bonuses) == 3
    assert all(after.tiles[square] != "n" for square, _ in after.bonuses)


def test_a_bonus_outlasts_a_change_of_colour_but_not_its_tile():
    start = bench(bonuses={"b1": "red"})
    assert play(start, "plane h b1", "saw b1 b1").stock.red == 5
    lost = play(start, "plane h b1", "plane h b1")
    assert (lost.bonuses, lost.stock.red) == ((), 4)


def test_a_bonus_notch_saves_a_run():
    assert SANDDAB.over(play(bench(varnish=1, bonuses={"a1": "red"}), "saw a1 a1"))
    assert not SANDDAB.over(play(bench(varnish=1, bonuses={"a1": "varnish"}), "saw a1 a1"))


def test_a_run_gets_three_bonus_notches_at_most():
    def notches(seed):
        start = bench(seed=str(seed), bonuses={"a1": "varnish", "j10": "varnish"})
        after = play(start, "saw a1 j5", "refill")
        return after.notches_won + sum(supply == "varnish" for _, supply in after.bonuses)

    assert {notches(seed) for seed in range(30)} == {2, 3}


@pytest.mark.parametrize(
    ("game", "weights", "jars", "strokes"),
    [
        (SANDDAB_EASY, "tryb", 5, 10),
        (SANDDAB, "tttrrryyybbbogp", 4, 8),
        (SANDDAB_HARD, "ttrryybbooggppn", 3, 6),
    ],
)
def test_levels(game, weights, jars, strokes):
    deals = [game.deal(Dice(str(seed))) for seed in range(40)]
    shares = {tile: n / 4000 for tile, n in Counter("".join(d.tiles for d in deals)).items()}
    expected = {tile: weights.count(tile) / len(weights) for tile in weights}
    assert shares == pytest.approx(expected, abs=0.02)
    assert deals[0].stock == (jars, jars, jars, strokes, 10)


@settings(derandomize=True, deadline=None, max_examples=8)
@given(st.sampled_from(LEVELS), st.integers(0, 999), st.lists(st.integers(0, 999), max_size=40))
def test_legal_lists_exactly_what_can_be_played(game, seed, picks):
    state = game.deal(Dice(str(seed)))
    for pick in picks:
        if moves := game.legal(state):
            state = game.play(state, moves[-pick % len(moves)])

    def accepted(move):
        try:
            game.play(state, move)
        except IllegalMove:
            return False
        return True

    tries = ["refill"]
    for at, corner in enumerate(SQUARES):
        tries += [f"{tool} {corner}" for tool in game.tables()["tools"]]
        tries += [f"saw {corner} {far}" for far in SQUARES[at:] if far[0] >= corner[0]]
    assert sorted(filter(accepted, tries)) == sorted(game.legal(state))
