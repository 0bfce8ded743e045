"""Reading puzzles from CSV, whatever its separator, title and order of columns."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from server.cli.pack.row import FEN, LOOK_AHEAD, MAX_LINE, Row
from server.games import PackError

SEPARATORS = ",;\t|"
# The names that each column may have, in order of preference.
COLUMNS = {
    "fen": ("FEN", "Position"),
    "moves": ("Moves", "Solution", "Answer", "Move", "Best move"),
    "rating": ("Rating", "Elo"),
    "themes": ("Themes", "Theme"),
}
REQUIRED = {"fen", "moves"}

SAN = re.compile(r"(\d+\.+\s*)?([KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h](x[a-h])?[1-8]|O-O)(?![a-z\d])")
UCI = re.compile(r"([a-h][1-8][a-h][1-8][qrbn]?\s*)+", re.IGNORECASE)
# 1500, and what a spreadsheet makes of it: 1500.00, 1,500, 1.500,0, 1 500. Ratings are whole
# numbers, so a mark before exactly three digits can only part the thousands.
RATING = re.compile(r"\+?(\d{1,9}|\d[,.'’\s]\d{3})(?:[.,]0{1,2})?")
EXPONENT = re.compile(r"(\d)[.,](\d+)E\+?0*(\d)", re.IGNORECASE)


class Layout(NamedTuple):
    """How a file separates its cells, and which column holds what."""

    separator: str
    columns: dict[str, int]
    start: int  # The lines before the first puzzle.
    header: list[str]  # Empty if the file has none.


def parse_rating(text: str) -> int | None:
    match = RATING.fullmatch(text)
    if exponent := EXPONENT.fullmatch(text):
        # 2.101E+03 is exact, but 2.10E+03 has lost a digit.
        digits, units = exponent[1] + exponent[2], int(exponent[3]) + 1
        exact = len(digits) >= units and not digits[units:].strip("0")
        return int(digits[:units]) if exact else None
    return int(re.sub(r"\D", "", match[1])) if match else None


def read_rows(head: list[str], lines: Iterator[str], *, need_themes: bool) -> Iterator[Row]:
    """The rows that should hold puzzles. Raises `PackError` if the columns cannot be told."""
    layout = _find_layout(head)
    if need_themes and "themes" not in layout.columns:
        raise PackError("It has no Themes column, which --theme needs.")
    records = _records(chain(head[layout.start :], lines), layout.separator, layout.start)
    for line, cells in records:
        if cells is None:
            yield Row(line, fault="a quotation mark is opened and never closed")
        elif cells and cells[0].startswith("#"):
            # The mark may also be part of an id, or of a spreadsheet's #N/A, so this is counted.
            if any(map(FEN.search, cells)):
                yield Row(line, left_out="starting with #")
        elif any(cells) and not _is_header(cells, layout):
            wanted = {name: cells[at] for name, at in layout.columns.items() if at < len(cells)}
            # Rated moves in UCI are the form of Lichess, which lists the opponent's move first.
            as_lichess = "rating" in wanted and UCI.fullmatch(wanted.get("moves", ""))
            yield Row(line, first_move="opponent" if as_lichess else None, **wanted)


def _cells(text: str, separator: str) -> list[str]:
    reader = csv.reader([text], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(reader)]


def _records(
    lines: Iterator[str], separator: str, start: int
) -> Iterator[tuple[int, list[str] | None]]:
    """Each record's first line and its cells, or None if its quotation marks do not close.

    A quoted cell may run over several lines, but not into the next puzzle's: left to itself, the
    csv module would let one stray mark swallow puzzles without a word.
    """
    open_cell = re.compile(rf'(?:^|[{separator}]) *"(?:[^"]|"")*$')
    closed_cell = re.compile(rf'(?:^|(?<=[{separator}])) *"(?:[^"]|"")*"(?!")')
    record, first = "", 0
    for number, line in enumerate(lines, start + 1):
        if record and (len(record) > MAX_LINE // 2 or (FEN.search(record) and FEN.search(line))):
            yield first, None
            record = ""
        first = first if record else number
        record += line
        if '"' not in record or not open_cell.search(closed_cell.sub("x", record)):
            yield first, _cells(record, separator)
            record = ""
    if record:
        yield first, None


def _names(cells: list[str]) -> list[str]:
    return [cell.lstrip("# ").lower() for cell in cells]


def _is_header(cells: list[str], layout: Layout) -> bool:
    """Files that were joined repeat their header."""
    return _names(cells) == layout.header


def _find_layout(head: list[str]) -> Layout:
    """Looks past any title for the header or, in an older dump, for the first puzzle."""
    nearest: set[str] = set()
    for number, line in enumerate(head):
        for separator in SEPARATORS:
            cells = _cells(line, separator)
            names = _names(cells)
            titles = _titles(names)
            if titles.keys() >= REQUIRED:
                columns = _named_columns(names, titles, number + 1)
                return Layout(separator, columns, number + 1, names)
            if titles.keys() & REQUIRED:
                nearest = max(nearest, set(titles), key=len)
            if any(map(FEN.match, cells)) and any(map(_is_moves, cells)):
                if len(nearest) > 1:
                    raise _missing(nearest)
                columns = _unnamed_columns(cells, number + 1)
                return Layout(separator, columns, _first_row(head, number, separator), [])
    if nearest:
        raise _missing(nearest)
    if not "".join(head).strip():
        raise PackError("It is empty.")
    raise PackError(
        f"Its first {LOOK_AHEAD} lines hold no puzzle, no PGN tag, and no header with FEN and "
        "Moves between commas, semicolons, tabs or bars."
    )


def _first_row(head: list[str], good: int, separator: str) -> int:
    """Where a file with no header begins: a broken puzzle at its top must not pass for a title."""
    for number, line in enumerate(head[:good]):
        if any(FEN.match(cell) or UCI.fullmatch(cell) for cell in _cells(line, separator)):
            return number
    return good


def _is_moves(cell: str) -> bool:
    return bool(UCI.fullmatch(cell) or SAN.match(cell))


def _titles(names: list[str]) -> dict[str, str]:
    """The title under which each column that matters is found."""
    return {
        column: title
        for column, titles in COLUMNS.items()
        for title in reversed(titles)
        if title.lower() in names
    }


def _missing(found: set[str]) -> PackError:
    missing = " or ".join(COLUMNS[column][0] for column in sorted(REQUIRED - found))
    return PackError(f"Its header has no {missing} column.")


def _named_columns(names: list[str], titles: dict[str, str], line: int) -> dict[str, int]:
    for title in titles.values():
        if names.count(title.lower()) > 1:
            raise PackError(f"Line {line} names two columns {title}. Remove or rename one.")
    return {column: names.index(title.lower()) for column, title in titles.items()}


def _unnamed_columns(cells: list[str], line: int) -> dict[str, int]:
    """A FEN and moves are known at sight. A rating is known by Lichess's order, or if alone."""
    fen = next(at for at, cell in enumerate(cells) if FEN.match(cell))
    moves = max(
        (at for at, cell in enumerate(cells) if _is_moves(cell)),
        # An id or a note may look like one move.
        key=lambda at: (bool(UCI.fullmatch(cells[at])), len(cells[at])),
    )
    if moves == fen + 1 and fen > 0 and len(cells) >= fen + 7:
        return {"fen": fen, "moves": moves, "rating": fen + 2, "themes": fen + 6}
    numbers = [at for at, cell in enumerate(cells) if parse_rating(cell) is not None]
    if (fen, moves) == (1, 2) and 3 in numbers:
        numbers = [3]
    if not numbers:
        return {"fen": fen, "moves": moves}
    if len(numbers) > 1:
        raise PackError(
            f"It has no header, and {len(numbers)} columns of line {line} could be the rating. "
            "Add a first line that names the columns FEN, Moves and Rating."
        )
    return {"fen": fen, "moves": moves, "rating": numbers[0]}
