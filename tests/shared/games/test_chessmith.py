from collections import Counter

import pytest
from msgspec.structs import replace

from shared.dice import Dice
from shared.game import IllegalMove
from shared.games.chessmith import CHESSMITH
from shared.games.chessmith.board import INDEX, NAMES, WEIGHTS
from shared.games.chessmith.deal import Layout
from shared.games.chessmith.game import ChessmithState
from shared.games.chessmith.score import Combo, strike
from shared.run import Deal, Run
from tests.shared.playing import best_rated, in_english, played, steps

SEEDS = [f"deal {n}" for n in range(100)]


@pytest.fixture(scope="module")
def deals():
    return [CHESSMITH.deal(Dice(seed)) for seed in SEEDS]


def anvil(symbol, rest=0, **strikes):
    """Every layer of every square shows `symbol`. Squares not named have `rest` strikes."""
    taken = "".join(str(strikes.get(name, rest)) for name in NAMES)
    faces = "".join("." if count == "3" else symbol for count in taken)
    legal = tuple(name for name in NAMES if faces[INDEX[name]] != ".")
    return ChessmithState(
        Layout((symbol * 36,) * 3, b""), faces, taken, legal, n=sum(map(int, taken))
    )


def after(state, moves):
    for move in moves.split():
        state = CHESSMITH.play(state, move)
    return state


def face(state, square):
    return CHESSMITH.view(state)["faces"][INDEX[square]]


@pytest.mark.parametrize(
    ("symbol", "square", "destinations"),
    [
        ("B", "a1", "f6"),
        ("R", "a1", "f1 a6"),
        ("B", "c1", "a3 f4"),
        ("R", "c1", "a1 f1 c6"),
        ("4", "c1", "c5"),
        ("Q", "c3", "a1 c1 e1 a3 f3 a5 c6 f6"),
        ("N", "a1", "c2 b3"),
        ("N", "c3", "b1 d1 a2 e2 a4 e4 b5 d5"),
        ("1", "f6", "e5 f5 e6"),
        ("2", "c3", "a1 c1 e1 a3 e3 a5 c5 e5"),
        ("3", "c3", "f3 c6 f6"),
    ],
)
def test_destinations(symbol, square, destinations):
    assert CHESSMITH.legal(after(anvil(symbol), square)) == destinations.split()
    served = CHESSMITH.tables()["reach"][symbol][INDEX[square]]
    assert [NAMES[to] for to in served] == destinations.split()


def test_a_number_passes_over_holes():
    assert CHESSMITH.legal(after(anvil("2", b1=3, a2=3, b2=3), "a1")) == ["c1", "a3", "c3"]


def test_a_piece_does_not_stop_short_of_a_complete_border_square():
    assert CHESSMITH.legal(after(anvil("R", f1=3), "a1")) == ["a6"]


def test_the_third_strike_completes_a_square():
    state = after(anvil("1"), "a1 b1 a1 b1 a1")
    assert face(state, "a1") == "."
    assert "a1" not in CHESSMITH.legal(after(state, "b1"))


def test_the_run_ends_when_no_destination_is_left():
    state = after(anvil("B", f6=3), "a1")
    assert CHESSMITH.over(state)
    assert in_english(CHESSMITH.outcome(state)) == ("Stranded after 4 of 108 strikes", False)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("g1", "from a1 to f6"),
        ("A6", "from a1 to f6"),
        ("f1", "f1 is complete"),
        ("a1", "twice in a row"),
        ("b2", "out of reach. Strike a6"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(anvil("R", f1=3), f"a1 {move}")


@pytest.mark.parametrize("layer", [0, 1])
def test_the_last_square_of_a_layer_turns_wild_and_acts_on_a_later_strike(layer):
    state = after(anvil("1", rest=layer + 1, a1=layer, b1=layer), "b1 a1")
    assert (face(state, "b1"), face(state, "a1")) == ("1", "*")
    assert CHESSMITH.legal(state) == ["b1", "a2", "b2"]
    state = after(state, "b2 a1")
    holes = {"b2"} if layer else set()
    assert set(CHESSMITH.legal(state)) == set(NAMES) - {"a1"} - holes


def test_a_second_strike_is_not_wild_while_a_square_is_grey():
    assert face(after(anvil("1", rest=2, a1=1, f6=0), "a1"), "a1") == "1"


def test_one_square_can_be_wild_twice():
    assert face(after(anvil("1", rest=2, a1=0), "a1 b1 a1"), "a1") == "*"


def test_a_wild_with_no_other_square_ends_the_run():
    assert CHESSMITH.over(after(anvil("*", rest=3, a1=1), "a1"))


@pytest.mark.parametrize(
    ("symbols", "score"),
    [
        ("111", 36),
        ("1111111", 110),
        ("1*1", 32),
        ("2413", 55),
        ("12*34", 75),
        ("12134", 65),
        ("1234NBRQ", 135),
        ("24131342", 110),
        ("2413NNBRQ", 122),
        ("2413NBRQ3142QRBN1243", 410),
        ("4321", 65),
        ("2413241", 85),  # A strike belongs to one set at most.
        ("2413*NBRQ", 135),  # A wild does not break a streak,
        ("24131NBRQ", 120),  # but any other strike between two sets does.
        ("2413NBNRQ", 120),
        ("12N34", 50),
    ],
)
def test_scores(symbols, score):
    combo, total = Combo(), 0
    for symbol in symbols:
        combo, points, _ = strike(combo, symbol)
        total += points
    assert total == score


def test_the_view_calls_out_what_each_strike_earned():
    run = Run(Deal(CHESSMITH, "callouts"))
    milestones = {}
    for n, move in enumerate(CHESSMITH.solution(run.state), start=1):
        before = run.score
        run.play(move)
        bonus = run.view()["bonus"]
        assert run.score == before + 10 + sum(bonus.values())
        if "milestone" in bonus:
            milestones[n] = bonus["milestone"]
    assert milestones == {92: 50, 102: 100, 108: 200}


def test_every_hidden_walk_clears_its_deal_and_meets_two_wilds(deals):
    for state in deals:
        wilds = 0
        for move in CHESSMITH.solution(state):
            state = CHESSMITH.play(state, move)
            wilds += face(state, move) == "*"
        assert (state.faces, wilds) == ("." * 36, 2)
        assert in_english(CHESSMITH.outcome(state)) == ("Cleared the board", True)


def test_no_4_lies_in_the_centre(deals):
    centre = [INDEX[name] for name in ("c3", "d3", "c4", "d4")]
    assert "4" not in {layer[at] for deal in deals for layer in deal.layout.layers for at in centre}


def test_symbols_are_dealt_near_their_share(deals):
    dealt = Counter("".join(layer for deal in deals for layer in deal.layout.layers))
    assert set(dealt) == set(WEIGHTS)
    for symbol, weight in WEIGHTS.items():
        assert dealt[symbol] / dealt.total() == pytest.approx(weight / 26, abs=0.025)


def test_every_route_meets_the_same_symbols():
    for seed in SEEDS[:10]:
        for run in steps(CHESSMITH, seed):
            view, layers = run.view(), [*run.state.layout.layers, "." * 36]
            for square, shown in enumerate(view["faces"]):
                assert shown in ("*", layers[int(view["strikes"][square])][square])


def test_a_view_never_holds_a_hidden_symbol():
    """With all that has not been revealed blanked out, the same moves give the same view."""
    for seed in SEEDS[:3]:
        for run in steps(CHESSMITH, seed):
            layers = tuple(
                "".join(
                    symbol if depth <= int(taken) else "?"
                    for symbol, taken in zip(layer, run.state.strikes, strict=True)
                )
                for depth, layer in enumerate(run.state.layout.layers)
            )
            blanked = replace(run.deal.start(), layout=Layout(layers, b""))
            moves = " ".join(move for _, move in run.moves)
            assert CHESSMITH.view(after(blanked, moves)) == run.view()


def test_the_rating_shuns_a_dead_end():
    worth = CHESSMITH.rate(anvil("B", f6=3))
    assert worth.pop("a1") == 10
    assert min(worth.values()) > 10


def test_the_rating_outlasts_chance():
    def strikes(*choose):
        return sum(len(played(CHESSMITH, seed, *choose).moves) for seed in SEEDS[:5]) / 5

    assert strikes(best_rated) > 90 > strikes() + 10
