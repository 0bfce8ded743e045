"""Opening a file of puzzles as a stream, however a spreadsheet or an editor last saved it."""

import codecs
import io
from collections.abc import Generator, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from tqdm import tqdm

from server.cli.pack import epd, pgn, table
from server.cli.pack.row import FEN, LOOK_AHEAD, MAX_LINE, Row
from server.games import PackError

COMPRESSED = {b"\x28\xb5\x2f\xfd": "zstd", b"\x1f\x8b": "gzip", b"BZh9": "bzip2"}
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Joined files have a byte-order mark in the middle, DOS ends a file with Ctrl-Z, and editors
# turn the hyphens of a FEN into dashes.
TIDY = str.maketrans("\u2013\u2014\u2212", "---", "\ufeff\x1a")


def read_rows(path: Path, *, need_themes: bool) -> Generator[Row, None, None]:
    """The rows of a file or a pipe, under a progress bar. Raises `PackError` and `OSError`."""
    with path.open("rb") as source, _decode(source) as text:
        size = path.stat().st_size if source.seekable() else None
        with tqdm(total=size, unit="B" if size else " rows", unit_scale=True, delay=0.2) as bar:
            for row in _rows(_lines(text), need_themes=need_themes):
                bar.update(source.tell() - bar.n if size else 1)
                yield row


def _rows(lines: Iterator[str], *, need_themes: bool) -> Iterator[Row]:
    """A pipe has no file name, so the first tag or position tells the format."""
    head = list(islice(lines, LOOK_AHEAD))
    first = next((line for line in head if pgn.TAG.match(line) or FEN.search(line)), "")
    if pgn.TAG.match(first):
        return pgn.read_rows(chain(head, lines))
    if epd.is_record(first):
        return epd.read_rows(chain(head, lines))
    return table.read_rows(head, lines, need_themes=need_themes)


def _decode(source: io.BufferedReader) -> TextIO:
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


def _lines(text: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE), ""), 1):
        if len(line) == MAX_LINE:
            raise PackError(f"Line {number} is over {MAX_LINE:,} characters long.")
        yield line.translate(TIDY)
