"""`sameboard pack` on what chess clubs keep: PGN, EPD, and CSV with the solver to move."""

import pytest

from server.games import PackError, load_games
from shared.games.chessnuts.pack import Pack, Puzzle
from shared.run import Deal, Run

MATE = "7k/6pp/8/8/8/8/8/3R2K1 w - - 0 1"
FORK = "6k1/8/8/8/1n6/8/7p/R3K3 b - - 0 1"
BLUNDER = "3r3k/6pp/8/8/8/8/8/4R1K1 b - - 0 1"
PUZZLES = [(MATE, ("0000", "d1d8")), (FORK, ("0000", "b4c2", "e1d2", "c2a1"))]


def contents(data):
    return [Puzzle.from_line(line)[1:] for line in Pack.from_bytes(data).lines]


def game(fen, moves, **tags):
    tags = {"Event": "Club night", "FEN": fen, **tags}
    return "".join(f'[{name} "{text}"]\n' for name, text in tags.items() if text) + f"\n{moves}\n\n"


def rows(*lines):
    return "".join(f"{line}\n" for line in lines)


PGN = game(MATE, "1. Rd8# 1-0") + game(FORK, "1... Nc2+ 2. Kd2 Nxa1 *")
STUDY = (
    game("", "{ Welcome! }  *")
    + game(MATE, "{ Look at\n[%csl Gd8] the back rank (it is weak). } 1. Rd8# $1 (1. Kf2?? h6) *")
    + game("", "1. e4 e5 2. Qh5 *")
    + game(FORK, "{ Try this one yourself. } *")
    + game(FORK, "1... h1=Q+ *", Variant="Atomic")
    + game(FORK, "1...Nc2+! ; a fork\n2.Kd2 (2.Kf2 (2.Ke2) Nxa1) 2...Nxa1 -+ 3.Kc1 0-1")
)
SAME_PUZZLES = {
    "PGN": PGN,
    "PGN from Windows": PGN.replace("\n", "\r\n").encode("utf-16"),
    "PGN without empty lines": PGN.replace("\n\n", "\n"),
    "PGN, a game a line": PGN.replace("]\n\n", "] ").replace("]\n", "]"),
    "PGN after a title": "Puzzles for Tuesday\n\n" + PGN,
    "a study": STUDY,
    "EPD": rows(
        f'{MATE[:-4]} id "one; bm Kf2"; bm Rd8#;', f"{FORK} bm Nc2+; pv Nc2+ Kd2 Nxa1; c0 fork;"
    ),
    "SAN": rows("Position,Solution", f"{MATE},1. Rd8#", f"{FORK},1... Nc2+ 2. Kd2 Nxa1"),
    "SAN without a header": rows(f"{MATE};Rd8 mate", f"{FORK};Nc2+, Kd2, Nxa1"),
    "figurines": rows("FEN,Moves", f"{MATE},♖d8#", f"{FORK},1…♞c2+ 2.♔d2 ♞×a1"),
    "long notation": rows("FEN,Moves", f"{MATE},Rd1-d8#", f"{FORK},Nb4-c2+ Ke1-d2 Nc2xa1"),
    "UCI, rated": rows("FEN,Moves,Rating", f"{FORK},b4c2 e1d2 c2a1,900", f"{MATE},D1D8,600"),
    "no rating filled in": rows("FEN,Moves,Rating", f"{MATE},d1d8,", f"{FORK},b4c2 e1d2 c2a1,"),
    "a puzzle twice": PGN + game(MATE, "Rd8"),
}


@pytest.mark.parametrize("form", SAME_PUZZLES)
def test_every_form_gives_the_same_puzzles(pack, capsys, form):
    assert contents(pack(SAME_PUZZLES[form])) == PUZZLES
    assert "taken to be the solver's" in capsys.readouterr().out


def test_the_report_shows_the_first_puzzle_and_what_was_left_out(pack, capsys):
    pack(STUDY)
    report = capsys.readouterr().out
    assert "The first puzzle: White plays Rd8 mate." in report
    assert "2 without a FEN tag, 1 without moves, 1 of another variant of chess." in report


def test_puzzles_without_ratings_keep_the_order_of_the_file(pack):
    assert contents(pack(game(FORK, "Nc2 Kd2 Nxa1") + game(MATE, "Rd8"))) == PUZZLES[::-1]
    rated = game(FORK, "Nc2 Kd2 Nxa1", Rating="900") + game(MATE, "Rd8", Rating="600")
    assert contents(pack(rated)) == PUZZLES
    with pytest.raises(PackError, match="no ratings, which --min-rating"):
        pack(PGN, "--max-rating", 1500)


def test_a_last_reply_does_not_swap_the_sides(pack):
    source = rows("FEN,Moves,Rating", f"{MATE},d1d8,600", f"{FORK},b4c2 e1d2,900")
    assert contents(pack(source)) == [PUZZLES[0], (FORK, ("0000", "b4c2"))]


def test_a_mate_by_the_second_side_shows_that_the_opponent_moves_first(pack, capsys):
    assert pack(game(BLUNDER, "1... Rd2?? 2. Re8#")).startswith(b"sameboard-pack 1 ")
    assert "Black plays Rd2. The solution: White plays Re8 mate." in capsys.readouterr().out


UNCLEAR = {
    "only last replies": game(FORK, "Nc2+ Kd2"),
    "half and half": rows("FEN,Moves,Rating", f"{FORK},b4c2,600", f"{FORK},b4c2 e1d2,900"),
    "mostly last replies": rows(
        "FEN,Moves,Rating", f"{MATE},d1d8,1", f"{FORK},b4c2 e1d2,2", f"{FORK},b4c2 e1f2,3"
    ),
    "one mate among many last replies": rows(
        "FEN,Moves,Rating", f"{MATE},d1d8,1", *[f"{FORK},b4c2 e1d2,2"] * 20
    ),
    "both sides mate": PGN + game(BLUNDER, "Rd2 Re8#"),
}


@pytest.mark.parametrize("form", UNCLEAR)
@pytest.mark.parametrize("options", [[], ["--skip-bad-rows"]])
def test_an_unclear_side_names_the_option_and_no_other(pack, tmp_path, form, options):
    with pytest.raises(PackError, match=r"--first-move solver .* --first-move opponent") as raised:
        pack(UNCLEAR[form], *options)
    assert "--skip-bad-rows" not in str(raised.value)
    assert not (tmp_path / "out.pack").exists()


def test_the_option_settles_the_side(pack):
    source = UNCLEAR["only last replies"]
    assert contents(pack(source, "--first-move", "solver")) == [(FORK, ("0000", "b4c2"))]
    assert contents(pack(source, "--first-move", "opponent")) == [(FORK, ("b4c2", "e1d2"))]


@pytest.mark.parametrize(
    ("source", "side"), [(PGN, "opponent"), (UNCLEAR["both sides mate"], "solver")]
)
def test_a_wrong_option_is_not_to_be_skipped_over(pack, source, side):
    with pytest.raises(PackError, match=r"Check --first-move, or mend that line\.$"):
        pack(source, "--first-move", side)


def test_a_row_against_the_side_that_was_inferred_names_the_other_side_first(pack):
    source = rows("FEN,Moves,Rating", f"{FORK},b4c2,1", *[f"{FORK},b4c2 e1d2,2"] * 20)
    with pytest.raises(PackError, match=r"Line 2: .* Add --first-move solver if .* If not, mend"):
        pack(source)


BAD = {
    "Line 6: move 1, 'Sh1=Q', is not a legal move": game(MATE, "Rd8") + game(FORK, "Sh1=Q"),
    "Line 1: move 2, '{'": game(FORK, "Nc2+ { never closed Kd2 Nxa1"),
    "Line 1: move 2, '--'": game(MATE, "Rd2 -- Rd8#"),
    "Line 1: bm names several": f"{MATE} bm Rd8 Rd7;",
    "Line 2: it is not a FEN followed by operations": rows(f"{MATE} bm Rd8;", FORK[:-4]),
    "Line 3: .* other puzzles have one": rows("FEN,Moves,Elo", f"{MATE},Rd8,5", f"{FORK},Nc2,"),
}


@pytest.mark.parametrize("cause", BAD)
def test_what_is_not_understood_is_refused_with_its_line(pack, cause):
    with pytest.raises(PackError, match=cause):
        pack(BAD[cause])


def test_the_solver_is_to_move_in_a_race(pack, tmp_path):
    assert pack(PGN).startswith(b"sameboard-pack 2 ")
    run = Run(Deal(load_games(tmp_path / "out.pack").current["chessnuts-custom"], "seed"))
    first = run.view()
    assert (first["fen"], first["side"], first["last"]) == (MATE, "white", None)
    moves = ["d1d8", "b4c2", "c2a1"]
    assert Run(run.deal, [(0, move) for move in moves]).outcome().won
