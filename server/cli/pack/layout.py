"""Telling how a CSV file is laid out: its separator, its header and what each column holds."""

import csv
import re
from typing import NamedTuple

from server.cli.pack.row import FEN, LOOK_AHEAD, parse_rating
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
# In a dump of Lichess's puzzles, how far each column lies after the FEN.
LICHESS = {"fen": 0, "moves": 1, "rating": 2, "themes": 6}

SAN = re.compile(r"(\d+\.+\s*)?([KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h](x[a-h])?[1-8]|O-O)(?![a-z\d])")
UCI = re.compile(r"([a-h][1-8][a-h][1-8][qrbn]?\s*)+", re.IGNORECASE)


class Layout(NamedTuple):
    """How a file separates its cells, and which column holds what."""

    separator: str
    columns: dict[str, int]
    start: int  # The lines before the first puzzle.
    header: list[str]  # Empty if the file has none.


def split_cells(text: str, separator: str) -> list[str]:
    reader = csv.reader([text], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(reader)]


def _names(cells: list[str]) -> list[str]:
    return [cell.lstrip("# ").lower() for cell in cells]


def is_header(cells: list[str], layout: Layout) -> bool:
    """Files that were joined repeat their header."""
    return _names(cells) == layout.header


def find_layout(head: list[str]) -> Layout:
    """Looks past any title for the header or, in an older dump, for the first puzzle."""
    nearest: set[str] = set()  # The columns of the line that came closest to being a header.
    for number, line in enumerate(head):
        for separator in SEPARATORS:
            cells = split_cells(line, separator)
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
        if any(FEN.match(cell) or UCI.fullmatch(cell) for cell in split_cells(line, separator)):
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
    if moves == fen + 1 and fen > 0 and len(cells) > fen + LICHESS["themes"]:
        return {column: fen + offset for column, offset in LICHESS.items()}
    numbers = [at for at, cell in enumerate(cells) if parse_rating(cell) is not None]
    if (fen, moves) == (1, 2) and 3 in numbers:
        numbers = [3]  # Such a dump without its last columns.
    if not numbers:
        return {"fen": fen, "moves": moves}
    if len(numbers) > 1:
        raise PackError(
            f"It has no header, and {len(numbers)} columns of line {line} could be the rating. "
            "Add a first line that names the columns FEN, Moves and Rating."
        )
    return {"fen": fen, "moves": moves, "rating": numbers[0]}
