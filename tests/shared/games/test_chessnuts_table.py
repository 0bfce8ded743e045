"""The table: every rule of a whole game."""

import chess
import pytest

from shared.dice import Dice
from shared.game import IllegalMove
from shared.games.chessnuts import CHESSNUTS_TABLE, CHESSNUTS_TABLE_1
from shared.games.chessnuts.position import Position
from shared.games.chessnuts.table import TableState
from shared.run import Deal, Run
from tests.shared.playing import in_english

SHUFFLE = "g1f3 g8f6 f3g1 f6g8 "


def play(moves, fen=None):
    """The view after `moves`, from the start or from `fen`."""
    table = CHESSNUTS_TABLE
    state = TableState(Position.of(chess.Board(fen)), ()) if fen else table.deal(Dice(""))
    for move in moves.split():
        state = table.play(state, move)
    return table.view(state)


def test_checkmate_ends_the_game_without_a_score():
    run = Run(Deal(CHESSNUTS_TABLE, ""), [(0, move) for move in ["f2f3", "e7e5", "g2g4", "d8h4"]])
    assert (run.done, run.score, in_english(run.outcome())) == (
        True,
        0,
        ("Black won by checkmate", True),
    )
    view = run.view()
    assert (view["sheet"], view["check"], view["ending"]["result"]) == (
        "f3 e5 g4 Qh4#",
        "e1",
        "0-1",
    )


@pytest.mark.parametrize(
    ("move", "result", "outcome"),
    [
        ("resign white", "0-1", ("Black won by resignation", True)),
        ("resign black", "1-0", ("White won by resignation", True)),
        ("draw", "1/2-1/2", ("Drawn by agreement", False)),
    ],
)
def test_a_resignation_or_an_agreed_draw_is_a_result_from_version_2(move, result, outcome):
    run = Run(Deal(CHESSNUTS_TABLE, ""), [(0, "e2e4"), (0, move)])
    assert (run.done, run.legal(), in_english(run.outcome())) == (True, [], outcome)
    assert (run.view()["sheet"], run.view()["ending"]["result"]) == ("e4", result)
    with pytest.raises(IllegalMove):
        CHESSNUTS_TABLE.play(run.state, "draw")
    with pytest.raises(IllegalMove):
        Run(Deal(CHESSNUTS_TABLE_1, "")).play(move)


def test_castling_is_the_kings_move_of_two_squares():
    fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
    assert play("e1g1 e8c8", fen)["fen"].startswith("2kr3r/8/8/8/8/8/8/R4RK1 w -")
    with pytest.raises(IllegalMove):
        play("e1h1", fen)
    with pytest.raises(IllegalMove):
        play("e1g1 e8g8", fen)  # Through the rook's attack.


def test_en_passant_is_open_for_one_move():
    assert play("e2e4 a7a6 e4e5 d7d5 e5d6")["fen"].startswith("rnbqkbnr/1pp1pppp/p2P4/8/")
    assert "e5d6" not in play("e2e4 a7a6 e4e5 d7d5 a2a3 a6a5")["legal"]


@pytest.mark.parametrize("piece", "qrbn")
def test_a_pawn_becomes_the_chosen_piece(piece):
    assert play(f"a7a8{piece}", "8/P7/8/8/8/8/k6P/7K w - - 0 1")["fen"][0] == piece.upper()


@pytest.mark.parametrize(
    ("fen", "moves", "why"),
    [
        ("7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "f5f7", "stalemate"),
        ("7k/8/8/8/8/8/1r6/KB6 w - - 0 1", "a1b2", "insufficient material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 98 80", "b1b2 h8h7", "the fifty-move rule"),
        (None, SHUFFLE * 2, "threefold repetition"),
    ],
)
def test_a_draw_needs_no_claim_and_comes_no_sooner_than_it_should(fen, moves, why):
    view = play(moves, fen)
    assert (view["ending"], view["legal"]) == ({"result": "1/2-1/2", "text": f"Drawn by {why}"}, [])
    assert play(" ".join(moves.split()[:-1]), fen)["ending"] is None


def test_a_mate_on_the_fiftieth_move_wins():
    assert play("b1b8", "7k/8/6K1/8/8/8/8/1R6 w - - 99 80")["ending"]["result"] == "1-0"


def test_a_position_with_other_rights_is_not_a_repetition():
    assert play("g1f3 g8f6 " + "h1g1 h8g8 g1h1 g8h8 " * 2)["ending"] is None
    assert play("e2e4 a7a6 e4e5 d7d5 " + SHUFFLE * 2)["ending"] is None


@pytest.mark.parametrize("seed", "abcd")
def test_a_random_game_agrees_with_a_board_that_keeps_its_whole_history(seed):
    run, board, dice = Run(Deal(CHESSNUTS_TABLE, "")), chess.Board(), Dice(seed)
    while not run.done:
        move = dice.pick(run.legal(), len(run.moves))
        run.play(move)
        board.push_uci(move)
        assert run.view()["fen"] == board.fen()
        assert run.done == (board.is_game_over() or board.is_repetition() or board.is_fifty_moves())
    replayed = chess.Board()
    for san in run.view()["sheet"].split():
        replayed.push_san(san)
    assert replayed.move_stack == board.move_stack
