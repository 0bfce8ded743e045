"""What the readers of CSV, PGN and EPD have in common."""

import re
from typing import NamedTuple

from shared.games.chessnuts.notation import FirstMove

LOOK_AHEAD = 100  # The lines in which a header, or else a puzzle, must come.
MAX_LINE = 65_536
FEN = re.compile(r"(\w{1,8}/){7}\w{1,8}\s")
# 1500, and what a spreadsheet makes of it: 1500.00, 1,500, 1.500,0, 1 500. Ratings are whole
# numbers, so a mark before exactly three digits can only part the thousands.
RATING = re.compile(r"\+?(\d{1,9}|\d[,.'’\s]\d{3})(?:[.,]0{1,2})?")
EXPONENT = re.compile(r"(\d)[.,](\d+)E\+?0*(\d)", re.IGNORECASE)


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


def parse_rating(text: str) -> int | None:
    match = RATING.fullmatch(text)
    if exponent := EXPONENT.fullmatch(text):
        # 2.101E+03 is exact, but 2.10E+03 has lost a digit.
        digits, units = exponent[1] + exponent[2], int(exponent[3]) + 1
        exact = len(digits) >= units and not digits[units:].strip("0")
        return int(digits[:units]) if exact else None
    return int(re.sub(r"\D", "", match[1])) if match else None
