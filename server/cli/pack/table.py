"""Reading puzzles from CSV, whatever its separator, title and order of columns."""

import re
from collections.abc import Iterator
from itertools import chain

from server.cli.pack.layout import UCI, find_layout, is_header, split_cells
from server.cli.pack.row import FEN, MAX_LINE, Row
from server.games import PackError


def read_rows(head: list[str], lines: Iterator[str], *, need_themes: bool) -> Iterator[Row]:
    """The rows that should hold puzzles. Raises `PackError` if the columns cannot be told."""
    layout = find_layout(head)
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
        elif any(cells) and not is_header(cells, layout):
            wanted = {name: cells[at] for name, at in layout.columns.items() if at < len(cells)}
            # Rated moves in UCI are the form of Lichess, which lists the opponent's move first.
            as_lichess = "rating" in wanted and UCI.fullmatch(wanted.get("moves", ""))
            yield Row(line, first_move="opponent" if as_lichess else None, **wanted)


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
            yield first, split_cells(record, separator)
            record = ""
    if record:
        yield first, None
