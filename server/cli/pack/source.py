"""Reading a puzzle CSV as a stream, however a spreadsheet or an editor last saved it."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple, TextIO

from server.games import PackError

SEPARATORS = ",;\t|"
LOOK_AHEAD = 100  # The lines in which the header, or else a puzzle, must come.
MAX_LINE = 65_536
REQUIRED = {"fen": "FEN", "moves": "Moves", "rating": "Rating"}
COMPRESSED = {b"\x28\xb5\x2f\xfd": "zstd", b"\x1f\x8b": "gzip", b"BZh9": "bzip2"}
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

FEN = re.compile(r"(\w{1,8}/){7}\w{1,8}\s")
MOVES = re.compile(r"([a-h][1-8][a-h][1-8][qrbn]?\s*)+", re.IGNORECASE)
# 1500, and what a spreadsheet makes of it: 1500.00, 1,500, 1.500,0, 1 500. Ratings are whole
# numbers, so a mark before exactly three digits can only part the thousands.
RATING = re.compile(r"\+?(\d{1,9}|\d[,.'’\s]\d{3})(?:[.,]0{1,2})?")
EXPONENT = re.compile(r"(\d)[.,](\d+)E\+?0*(\d)", re.IGNORECASE)
# Joined files have a byte-order mark in the middle, DOS ends a file with Ctrl-Z, and editors
# turn the hyphens of a FEN into dashes.
TIDY = str.maketrans("\u2013\u2014\u2212", "---", "\ufeff\x1a")


class Row(NamedTuple):
    """One puzzle's cells as the file has them, not yet checked."""

    line: int
    fen: str = ""
    moves: str = ""
    rating: str = ""
    themes: str = ""
    fault: str = ""  # Why its cells cannot be trusted.
    commented_out: bool = False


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


def decode(source: io.BufferedReader) -> TextIO:
    """The text of a file. What matters in it is ASCII, so only a character's width is at stake."""
    head = source.peek(4096)[:4096]
    for magic, tool in COMPRESSED.items():
        if head.startswith(magic):
            raise PackError(f"It is compressed. Unpack it first, with {tool} -d.")
    if head.startswith(WORKBOOKS):
        raise PackError("It is a workbook or a zip archive. Save or unpack it as CSV first.")
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    return io.TextIOWrapper(source, encoding, errors="replace")


def read_rows(text: TextIO, *, need_themes: bool) -> Iterator[Row]:
    """The rows that should hold puzzles. Raises `PackError` if the columns cannot be told."""
    lines = _lines(text)
    head = list(islice(lines, LOOK_AHEAD))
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
                yield Row(line, commented_out=True)
        elif any(cells) and not _is_header(cells, layout):
            wanted = {name: cells[at] for name, at in layout.columns.items() if at < len(cells)}
            yield Row(line, commented_out=False, **wanted)


def _lines(text: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE), ""), 1):
        if len(line) == MAX_LINE:
            raise PackError(f"Line {number} is over {MAX_LINE:,} characters long. Is this a CSV?")
        yield line.translate(TIDY)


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
    nearest: list[str] = []
    for number, line in enumerate(head):
        for separator in SEPARATORS:
            cells = _cells(line, separator)
            names = _names(cells)
            if all(name in names for name in REQUIRED):
                return Layout(separator, _named_columns(names, number + 1), number + 1, names)
            if len(REQUIRED.keys() & names) > len(REQUIRED.keys() & nearest):
                nearest = names
            if any(map(FEN.match, cells)) and any(map(MOVES.fullmatch, cells)):
                if len(REQUIRED.keys() & nearest) > 1:
                    raise _missing(nearest)
                columns = _unnamed_columns(cells, number + 1)
                return Layout(separator, columns, _first_row(head, number, separator), [])
    if nearest:
        raise _missing(nearest)
    if not "".join(head).strip():
        raise PackError("It is empty.")
    raise PackError(
        f"Its first {LOOK_AHEAD} lines hold no puzzle, and no header with FEN, Moves and Rating "
        "between commas, semicolons, tabs or bars."
    )


def _first_row(head: list[str], good: int, separator: str) -> int:
    """Where a file with no header begins: a broken puzzle at its top must not pass for a title."""
    for number, line in enumerate(head[:good]):
        if any(FEN.match(cell) or MOVES.fullmatch(cell) for cell in _cells(line, separator)):
            return number
    return good


def _missing(names: list[str]) -> PackError:
    missing = " or ".join(title for name, title in REQUIRED.items() if name not in names)
    return PackError(f"Its header has no {missing} column.")


def _named_columns(names: list[str], line: int) -> dict[str, int]:
    for name, title in (REQUIRED | {"themes": "Themes"}).items():
        if names.count(name) > 1:
            raise PackError(f"Line {line} names two columns {title}. Remove or rename one.")
    return {name: names.index(name) for name in [*REQUIRED, "themes"] if name in names}


def _unnamed_columns(cells: list[str], line: int) -> dict[str, int]:
    """A FEN and moves are known at sight. A rating is known by Lichess's order, or if alone."""
    fen = next(at for at, cell in enumerate(cells) if FEN.match(cell))
    moves = max(
        (at for at, cell in enumerate(cells) if MOVES.fullmatch(cell)),
        key=lambda at: len(cells[at]),  # An id may look like one move.
    )
    if moves == fen + 1 and fen > 0 and len(cells) >= fen + 7:
        return {"fen": fen, "moves": moves, "rating": fen + 2, "themes": fen + 6}
    numbers = [at for at, cell in enumerate(cells) if parse_rating(cell) is not None]
    if (fen, moves) == (1, 2) and 3 in numbers:
        numbers = [3]
    if len(numbers) != 1:
        raise PackError(
            f"It has no header, and {len(numbers)} columns of line {line} could be the rating. "
            "Add a first line that names the columns FEN, Moves and Rating."
        )
    return {"fen": fen, "moves": moves, "rating": numbers[0]}
