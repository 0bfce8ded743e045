"""Reading puzzles from EPD: a position a line, with its best move or its best line."""

import re
from collections.abc import Iterator

from server.cli.pack.row import Row
from shared.games.chessnuts.notation import main_line

# Four fields of a FEN, or all six as many files have them, and then operations.
RECORD = re.compile(
    r"\s*((?:\w+/){7}\w+\s+[wb]\s+[\w-]+\s+[\w-]+(?:\s+\d+\s+\d+)?);?\s+([a-z]\w*\s.*)"
)
OPERATION = re.compile(r'([a-z]\w*)\s+((?:"[^"]*"|[^;])*)')


def is_record(line: str) -> bool:
    """A row with tabs has the same form, so only an opcode that names a move settles it."""
    return bool(RECORD.match(line) and re.search(r"[\s;](?:bm|pv|am) ", line))


def read_rows(lines: Iterator[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if record := RECORD.match(line):
            operations = {code: text.strip('" ') for code, text in OPERATION.findall(record[2])}
            yield _row(number, record[1], operations)
        elif line.count("/") >= 7 and line.lstrip().startswith("#"):
            yield Row(number, left_out="starting with #")
        elif line.count("/") >= 7:
            yield Row(number, fault="it is not a FEN followed by operations, such as bm Ra8#;")


def _row(line: int, fen: str, operations: dict[str, str]) -> Row:
    best = operations.get("bm", "")
    if len(main_line(best)) > 1:
        return Row(line, fault="bm names several best moves, and a puzzle has one")
    if moves := operations.get("pv") or best:
        return Row(line, fen, moves, first_move="solver")
    return Row(line, left_out="without bm or pv")
