"""`sameboard pack` and `--puzzles`, on CSV files made from the built-in pack."""

import csv
import gzip
import io

import pytest

from server.games import PackError, load_games
from shared.games import GAMES
from shared.games.chessnuts.pack import Pack, Puzzle, built_in
from shared.run import Deal, Run
from tests.server.cli.pack.conftest import command

LINES = built_in("1").lines
PUZZLES = [Puzzle.from_line(line) for line in LINES[:: len(LINES) // 12]]
HEADER = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "RatingDeviation",
    "Popularity",
    "NbPlays",
    "Themes",
]
ROWS = [
    [f"id{n}", fen, " ".join(moves), rating, 80, 90, 100, "fork short" if n % 2 else "mateIn1"]
    for n, (rating, fen, moves) in enumerate(PUZZLES)
]


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def pack_of(puzzles):
    return Pack.of(puzzle.line() for puzzle in puzzles).to_bytes()


def with_ratings(spell):
    return [HEADER, *([*row[:3], spell(row[3]), *row[4:]] for row in ROWS)]


def with_third_row(**cells):
    row = [cells.get(name, cell) for name, cell in zip(HEADER, ROWS[2], strict=True)]
    return table([HEADER, *ROWS[:2], row, *ROWS[3:]])


PLAIN = table([HEADER, *ROWS])


SAME_PUZZLES = {
    "plain": PLAIN,
    "semicolons": table([HEADER, *ROWS], delimiter=";"),
    "tabs": table([HEADER, *ROWS], delimiter="\t"),
    "tabs, the FEN first": table((row[1:] for row in [HEADER, *ROWS]), delimiter="\t"),
    "bars": table([HEADER, *ROWS], delimiter="|"),
    "separator line": "sep=;\n" + table([HEADER, *ROWS], delimiter=";"),
    "all quoted": table([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "padded cells": PLAIN.replace(",", " , "),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.rstrip(),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.encode("utf-16"),
    "UTF-16 LE, unmarked": PLAIN.encode("utf-16-le"),
    "UTF-16 BE, unmarked": PLAIN.encode("utf-16-be"),
    "UTF-32": PLAIN.encode("utf-32"),
    "Windows-1252": PLAIN.replace("fork", "Grünfeld").encode("cp1252"),
    "empty rows": "\n,,,\n" + PLAIN.replace("\n", "\n\n,,,,\n"),
    "title": "Club puzzles; by rating, 2026\n\n" + PLAIN,
    "comment": PLAIN + "# exported today\n",
    "no header": table(ROWS),
    "title and no header": "Club puzzles\n" + table(ROWS, delimiter=";"),
    "no header, three columns": table([row[3], row[1], row[2]] for row in ROWS),
    "columns reversed": table(row[::-1] for row in [HEADER, *ROWS]),
    "letter case": table([[name.swapcase() for name in HEADER], *ROWS]),
    "other titles": PLAIN.replace("FEN,Moves,Rating,", "Position,Solution,Elo,"),
    "rows reversed": table([HEADER, *ROWS[::-1]]),
    "two files joined": PLAIN.encode("utf-8-sig") * 2,
    "a cell of two lines": with_third_row(Themes='a "long"\nnote'),
    "decimals": table(with_ratings("{:.2f}".format)),
    "exponents": table(with_ratings("{:.3E}".format)),
    "dashes for hyphens": PLAIN.replace("-", "–"),
    "thousands": table(with_ratings("{:,}".format)),
    "German thousands": table(with_ratings(lambda n: f"{n:,}".replace(",", ".")), delimiter=";"),
}


@pytest.mark.parametrize("form", SAME_PUZZLES)
def test_equal_puzzles_give_equal_bytes(pack, form):
    assert pack(SAME_PUZZLES[form]) == pack_of(PUZZLES)


BAD_ROWS = {
    "FEN cannot be read": with_third_row(FEN="8/8/8 w - - 0 1"),
    "lacks the side to move": with_third_row(FEN=ROWS[2][1].split()[0]),
    "not a possible position: missing king": with_third_row(FEN="8/8/8/8/8/8/8/K7 w - - 0 1"),
    "move 1, 'a1a1', is not a legal move": with_third_row(Moves="a1a1 a2a3"),
    "move 1, '0000', is not a legal move": with_third_row(Moves="0000 0000"),
    "even number of moves": with_third_row(Moves=PUZZLES[2].moves[0]),
    "nothing under Moves": with_third_row(Moves=""),
    "rating 'hard' is not": with_third_row(Rating="hard"),
    "rating '1500.5' is not": with_third_row(Rating="1500.5"),
    "rating '1.50e3' is not": with_third_row(Rating="1.50e3"),
    "rating '-5' is not": with_third_row(Rating="-5"),
    "quotation mark": PLAIN.replace("id2,", '"id2,'),
}


@pytest.mark.parametrize("cause", BAD_ROWS)
def test_a_bad_row_is_reported_and_nothing_is_written(pack, tmp_path, cause):
    (tmp_path / "out.pack").write_text("the old pack")
    with pytest.raises(PackError, match=f"Line 4: .*{cause}.*--skip-bad-rows"):
        pack(BAD_ROWS[cause])
    assert (tmp_path / "out.pack").read_text() == "the old pack"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.pack"]


@pytest.mark.parametrize("cause", BAD_ROWS)
def test_a_bad_row_can_be_skipped(pack, capsys, cause):
    assert pack(BAD_ROWS[cause], "--skip-bad-rows") == pack_of(PUZZLES[:2] + PUZZLES[3:])
    assert "Line 4" in capsys.readouterr().err


UNREADABLE = {
    "It is empty": "",
    "it has no rows": table([HEADER]),
    "hold no puzzle": "a shopping list\n",
    "no Moves column": PLAIN.replace(",Moves,", ",Line,"),
    "two columns Rating": PLAIN.replace("RatingDeviation", "rating"),
    "4 columns of line 1 could be the rating": table(row[::-1] for row in ROWS),
    "Line 1: the FEN": table([["id", "broken", *ROWS[0][2:]], *ROWS]),
    "gzip -d": gzip.compress(PLAIN.encode()),
    "workbook": b"PK\x03\x04" + bytes(100),
    "characters long": "x" * 100_000,
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_or_ambiguous_file_gets_its_cause(pack, tmp_path, cause):
    with pytest.raises(PackError, match=cause):
        pack(UNREADABLE[cause])
    assert not (tmp_path / "out.pack").exists()


def test_filters(pack):
    low, high = PUZZLES[3].rating, PUZZLES[8].rating
    assert pack(PLAIN, "--min-rating", low, "--max-rating", high) == pack_of(PUZZLES[3:9])
    assert pack(PLAIN, "--theme", "FORK") == pack_of(PUZZLES[1::2])
    assert pack(table(ROWS), "--theme", "fork") == pack_of(PUZZLES[1::2])
    assert pack(PLAIN, "--theme", "fork", "--theme", "mateIn1") == pack_of(PUZZLES)


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (PLAIN, "--theme mate", "without the theme"),
        (PLAIN.replace("Themes", "Notes"), "--theme fork", "no Themes column"),
        (PLAIN, "--min-rating 9000", "outside the ratings"),
        (PLAIN, "--theme fork,pin", "Give one word"),
        (PLAIN.replace("\nid", "\n#"), "", f"{len(ROWS)} starting with #"),
    ],
    ids=range(5),
)
def test_options_that_leave_nothing_say_why(pack, source, options, cause):
    with pytest.raises(PackError, match=cause):
        pack(source, *options.split())


def test_a_theme_is_matched_whole_and_a_misspelt_one_is_named(pack, capsys):
    source = PLAIN.replace("fork", "mate-in-2").replace("mateIn1", "mate-in-1")
    assert pack(source, "--theme", "mate-in-2", "--theme", "pinn") == pack_of(PUZZLES[1::2])
    assert capsys.readouterr().err == "No row has the theme pinn.\n"


def test_a_puzzle_that_is_commented_out_is_counted(pack, capsys):
    source = with_third_row(PuzzleId="#N/A") + "# exported today\n"
    assert pack(source) == pack_of(PUZZLES[:2] + PUZZLES[3:])
    assert "Rows left out: 1 starting with #." in capsys.readouterr().out


def test_the_limit_takes_the_same_sample_from_any_order(pack):
    sample = pack(PLAIN, "--limit", 5)
    assert len(Pack.from_bytes(sample).lines) == 5
    assert sample == pack(table([HEADER, *ROWS[::-1], *ROWS]), "--limit", 5)


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [
        ("missing.csv", "out.pack", "Cannot read"),
        (".", "out.pack", "Cannot read"),
        ("in.csv", "missing/out.pack", "folder is missing"),
        ("in.csv", ".", "is a folder"),
        ("in.csv", "in.csv", "same file"),
    ],
)
def test_paths_that_cannot_work(tmp_path, source, out, cause):
    (tmp_path / "in.csv").write_text(PLAIN)
    with pytest.raises(PackError, match=cause):
        command(tmp_path / source, tmp_path / out)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_pack_is_offered_as_an_unranked_game_under_its_hash(tmp_path, line_end):
    (tmp_path / "own.pack").write_bytes(pack_of(PUZZLES).replace(b"\n", line_end))
    games = load_games(tmp_path / "own.pack")
    game = games.find("chessnuts-custom", Pack.from_bytes(pack_of(PUZZLES)).hash)
    assert games.entries == (*GAMES.entries, game)
    assert not game.ranked
    run = Run(Deal(game, "seed"), [(0, move) for each in PUZZLES for move in each.moves[1::2]])
    assert run.outcome().won


def test_without_a_pack_there_is_no_custom_game():
    assert "chessnuts-custom" not in load_games(None).current


NOT_PACKS = {
    "csv": (PLAIN.encode(), "not a puzzle pack"),
    "empty": (b"", "not a puzzle pack"),
    "newer": (pack_of(PUZZLES).replace(b"pack 1", b"pack 3"), "format '3'"),
    "cut": (pack_of(PUZZLES)[:-9], "cut short or edited"),
    "edited": (pack_of(PUZZLES).replace(b" w ", b" b "), "cut short or edited"),
    "no puzzles": (pack_of([]), "cut short or edited"),
    "missing": (None, "Cannot read the pack"),
}


@pytest.mark.parametrize("form", NOT_PACKS)
def test_what_is_not_a_whole_pack_is_refused(tmp_path, form):
    data, cause = NOT_PACKS[form]
    if data is not None:
        (tmp_path / "own.pack").write_bytes(data)
    with pytest.raises(PackError, match=cause):
        load_games(tmp_path / "own.pack")
