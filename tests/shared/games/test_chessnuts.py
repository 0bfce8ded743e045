"""The race and its built-in pack."""

import json
import pickle
from collections import Counter
from importlib.resources import files

import chess
import pytest

from shared.dice import Dice
from shared.game import IllegalMove
from shared.games import GAMES
from shared.games.chessnuts import CHESSNUTS, custom
from shared.games.chessnuts.pack import Pack, Puzzle, built_in
from shared.games.chessnuts.race import choose_ladder
from shared.run import Deal, Run
from tests.shared.playing import in_english

# A record names a version and no more, so a released pack can never change. Add a version instead.
PACK_HASHES = {"1": "242aa54f69fdfebc"}

TWO_MATES = Puzzle(500, "7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1", ("h8g8", "a1a8"))
FORK = Puzzle(900, "2r1k3/8/8/1N6/8/8/7P/6K1 b - - 0 1", ("c8a8", "b5c7", "e8d7", "c7a8"))
PROMOTION = Puzzle(999, "8/8/8/8/8/7k/p7/6K1 w - - 0 1", ("g1h1", "a2a1q"))


def race(*puzzles):
    return Run(Deal(custom(Pack.of(puzzle.line() for puzzle in puzzles)), "seed"))


def built_in_race(seed="seed"):
    run = Run(Deal(CHESSNUTS, seed))
    return run, CHESSNUTS.solution(run.state)


def wrong_move(run):
    worth = run.deal.game.rate(run.state)
    return min(worth, key=worth.get)


def test_the_player_moves_after_the_opponents_blunder():
    view = race(FORK).view()
    assert view["fen"] == "r3k3/8/8/1N6/8/8/7P/6K1 w - - 1 2"
    assert (view["last"], view["side"], view["puzzle"], view["puzzles"]) == ("c8a8", "white", 0, 1)


def test_a_right_move_brings_the_reply_and_the_last_brings_the_next_puzzle():
    run = race(FORK, PROMOTION)
    run.play("b5c7")
    view = run.view()
    assert (view["puzzle"], view["step"], view["last"]) == (0, 1, "e8d7")
    assert view["verdict"] == {"move": "b5c7", "san": "Nc7+", "right": True, "points": 10}
    run.play("c7a8")
    view = run.view()
    assert (view["puzzle"], view["step"], view["side"], view["solved"]) == (1, 0, "black", "1")


@pytest.mark.parametrize("mate", ["a1a8", "b1b8"])
def test_any_mate_is_right(mate):
    run = race(TWO_MATES)
    assert run.deal.game.rate(run.state)[mate] == 10
    run.play(mate)
    assert (run.score, run.done, in_english(run.outcome())) == (10, True, ("Solved 1 of 1", True))
    assert (run.view()["side"], run.view()["check"], run.view()["legal"]) == ("white", "g8", [])


def test_an_early_mate_solves_a_longer_puzzle():
    run = race(TWO_MATES._replace(moves=("h8g8", "a1a2", "g8h8", "a2a8")), FORK)
    run.play("b1b8")
    assert (run.score, run.view()["solved"]) == (10, "1")


def test_the_streak_adds_one_a_move_up_to_ten():
    run, solution = built_in_race()
    earned = []
    for move in solution[:13]:
        run.play(move)
        earned.append(run.view()["verdict"]["points"])
    assert earned == [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20, 20]
    assert run.score == sum(earned)


def test_a_wrong_move_costs_five_ends_the_streak_and_brings_the_next_puzzle():
    run = race(FORK, PROMOTION)
    run.play("b5c7")
    run.play("h2h3")
    view = run.view()
    assert (run.score, view["streak"], view["puzzle"], view["solved"]) == (5, 0, 1, "0")
    run.play("a2a1q")
    assert (run.score, in_english(run.outcome())) == (15, ("Solved 1 of 2", False))


def test_the_score_never_falls_below_zero_and_no_debt_is_kept():
    run = race(TWO_MATES, FORK)
    run.play("g1g2")
    assert run.score == 0
    run.play("b5c7")
    assert run.score == 10


def test_promoting_to_the_wrong_piece_is_wrong():
    run = race(PROMOTION)
    run.play("a2a1n")
    assert run.view()["solved"] == "0"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a2a1", "Choose q, r, b or n"),
        ("a2a1k", "Choose q, r, b or n"),
        ("h3g3q", "Only a pawn"),
        ("h3h2", "leave the king in check"),
        ("h3h5", "king on h3 cannot go to h5"),
        ("h1g1", "Black has no piece on h1"),
        ("0000", "two squares"),
        ("A2A1Q", "two squares"),
        ("", "two squares"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    run = race(PROMOTION)
    with pytest.raises(IllegalMove, match=reason):
        run.play(move)
    assert run.view() == race(PROMOTION).view()


def test_a_view_is_the_same_whatever_the_solution_and_the_later_puzzles():
    other = FORK._replace(rating=1, moves=("c8a8", "h2h4"))
    assert race(FORK, PROMOTION).view() == race(other, TWO_MATES).view()


def test_a_wrong_move_does_not_give_the_solution_away():
    run = race(FORK, PROMOTION)
    run.play("h2h3")
    assert "c7" not in json.dumps(run.view())


def test_perfect_play_climbs_sixty_puzzles():
    run, solution = built_in_race()
    for move in solution:
        run.play(move)
    assert (run.done, in_english(run.outcome())) == (True, ("Solved 60 of 60", True))


def test_sixty_wrong_moves_end_the_run():
    run, _ = built_in_race()
    while not run.done:
        run.play(wrong_move(run))
    assert (len(run.moves), run.score) == (60, 0)


@pytest.mark.parametrize("size", [1, 2, 59, 60, 61, 119, 3000])
def test_a_ladder_is_easiest_first_and_repeats_nothing(size):
    pack = Pack.of(FORK._replace(rating=rating).line() for rating in range(size))
    ratings = [puzzle.rating for puzzle in choose_ladder(pack, Dice("seed"))]
    assert len(ratings) == min(size, 60)
    assert ratings == sorted(set(ratings))


def test_a_custom_entry_can_be_sent_to_a_worker():
    game = race(FORK).deal.game
    assert pickle.loads(pickle.dumps(game)).deal(Dice("a")) == game.deal(Dice("a"))


def test_each_version_keeps_its_pack():
    versions = [entry.version for entry in GAMES.entries if entry.id == "chessnuts"]
    assert {version: built_in(version).hash for version in versions} == PACK_HASHES


def test_the_built_in_pack_is_large_varied_small_and_playable():
    kinds, positions = Counter(), set()
    lines = built_in(CHESSNUTS.version).lines
    for puzzle in map(Puzzle.from_line, lines):
        board = chess.Board(puzzle.fen)
        board.push_uci(puzzle.moves[0])
        positions.add(board.epd())
        for move in puzzle.moves[1:]:
            board.push_uci(move)
        kinds[board.is_checkmate(), len(puzzle.moves) // 2] += 1
    assert len(positions) == len(lines) >= 3000
    assert set(kinds) == {(mate, steps) for mate in (True, False) for steps in (1, 2, 3)}
    stored = files("shared.games.chessnuts").joinpath(f"tactics-{CHESSNUTS.version}.pack")
    assert len(stored.read_bytes()) < 500_000
