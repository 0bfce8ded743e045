"""What the readers of CSV, PGN and EPD have in common."""

import re
from typing import NamedTuple

from shared.games.chessnuts.notation import FirstMove

LOOK_AHEAD = 100  # The lines in which a header, or else a puzzle, must come.
MAX_LINE = 65_536
FEN = re.compile(r"(\w{1,8}/){7}\w{1,8}\s")


class Row(NamedTuple):
    """One puzzle as the file has it, not yet checked."""

    line: int
    fen: str = ""
    moves: str = ""
    rating: str = ""
    themes: str = ""
    fault: str = ""  # Why its text cannot be trusted.
    left_out: str = ""  # Why it is not meant as a puzzle, in words that can follow a count.
    first_move: FirstMove | None = None  # Set if the form of the file says whose it is.
