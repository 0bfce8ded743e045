"""Reading puzzles from PGN: each game, or chapter of a study, that starts from a FEN."""

import re
from collections.abc import Iterator

from server.cli.pack.row import Row
from server.games import PackError
from shared.games.chessnuts.notation import main_line

TAG = re.compile(r'\s*\[\s*(\w+)\s+"(.*?)"\s*\]')
STANDARD_CHESS = {"", "standard", "chess", "normal", "from position", "fromposition"}
MAX_GAME = 1_000_000  # Characters.


def read_rows(lines: Iterator[str]) -> Iterator[Row]:
    """A game ends where tags follow its moves, or where a tag comes a second time."""
    tags: dict[str, str] = {}
    text, first = "", 0
    for number, line in enumerate(lines, 1):
        end = 0
        while tag := TAG.match(line, end):
            name, end = tag[1].lower(), tag.end()
            if text.strip() or name in tags:
                if tags:
                    yield _row(first, tags, text)
                tags, text = {}, ""
            first = first if tags else number
            tags[name] = tag[2].strip()
        if not line.startswith("%"):
            text += line[end:]
        if len(text) > MAX_GAME:
            raise PackError(f"The game at line {first} is over {MAX_GAME:,} characters long.")
    yield _row(first, tags, text)


def _row(line: int, tags: dict[str, str], text: str) -> Row:
    if tags.get("variant", "").lower() not in STANDARD_CHESS:
        return Row(line, left_out="of another variant of chess")
    # A study often has chapters of prose, and whole games, between its puzzles.
    if "fen" not in tags:
        return Row(line, left_out="without a FEN tag")
    if not main_line(text):
        return Row(line, left_out="without moves")
    themes = tags.get("themes") or tags.get("theme", "")
    return Row(line, tags["fen"], text, tags.get("rating", ""), themes)
