import csv
import io

import pytest

from server.http.spreadsheets import series_sheet
from server.store.races.records import SeriesRun


def rows(sheet, delimiter=","):
    assert sheet.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=delimiter))


def sheet_of(name):
    return series_sheet([SeriesRun("race", "chessmith", "player", name, 10, 1, True)])


@pytest.mark.parametrize(
    "name", ["李小龙", "محمد", "Zoë", 'Jo "Ace", Jr.', "<b>A</b>", "Anne-Marie", "Marta", "R2D2"]
)
def test_a_name_comes_back_as_it_is(name):
    assert rows(sheet_of(name))[1][1] == name


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-2", "@SUM(A1)", "＝1", "007", "1/2", "1e5", "May 2", "3 pm", "TRUE"]
)
def test_a_formula_or_a_value_is_marked_as_text(name):
    assert rows(sheet_of(name))[1][1] == f"'{name}"


@pytest.mark.parametrize("name", ["a;=1+1", 'a;"=1+1', "a; =1", "1;=2"])
def test_no_cell_is_a_formula_where_the_separator_is_a_semicolon(name):
    cells = rows(sheet_of(name), ";")[1]
    assert len(cells) == 2
    assert not cells[1].lstrip(' "').startswith("=")


def test_a_series_has_a_row_a_player_and_a_column_a_round():
    runs = [
        SeriesRun("one", "chessmith", "a", "Ada", 90, 2, True),
        SeriesRun("one", "chessmith", "b", "Bo", 40, 1, False),
        SeriesRun("two", "sanddab", "c", "Cy", 70, 3, True),
        SeriesRun("two", "sanddab", "b", "Bob", 60, 2, False),
        SeriesRun("two", "sanddab", "a", "Ada", 0, 1, False),
    ]
    assert rows(series_sheet(runs)) == [
        ["Rank", "Name", "Points", "Wins", "Round 1 (chessmith)", "Round 2 (sanddab)", "Player"],
        ["1", "Ada", "3", "1", "90", "0", "a"],
        ["1", "Bob", "3", "0", "40", "60", "b"],
        ["1", "Cy", "3", "1", "", "70", "c"],
    ]
