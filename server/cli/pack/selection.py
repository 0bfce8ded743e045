"""From a file's rows to the puzzles that the options ask for."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from tqdm import tqdm

from server.cli.pack.first_move import WHEN_TO_ADD, infer_first_move
from server.cli.pack.row import LOOK_AHEAD, Row, parse_rating
from server.games import PackError
from shared.games.chessnuts.notation import BadPuzzle, FirstMove, main_line, play_through
from shared.games.chessnuts.pack import MAX_RATING, Puzzle, WrongSide

THEME = r"\w+(?:-\w+)*"


class Selection:
    """The puzzles that pass the filters, and a count of the rest. Raises `PackError`.

    The first rows settle whose move comes first, and whether the puzzles have ratings.
    """

    def __init__(self, rows: Iterator[Row], options: argparse.Namespace) -> None:
        head = list(islice(rows, LOOK_AHEAD))
        self.first_move: FirstMove = options.first_move or infer_first_move(head)
        self.rated = any(row.rating for row in head)
        self.good = 0
        self.left_out: Counter[str] = Counter()
        self._rows = chain(head, rows)
        self._options = options
        self._themes = {theme.lower() for theme in options.theme}
        self._themes_met: set[str] = set()
        if head and not self.rated and (options.min_rating > 0 or options.max_rating < MAX_RATING):
            raise PackError("It has no ratings, which --min-rating and --max-rating need.")

    def __iter__(self) -> Iterator[Puzzle]:
        for row in self._rows:
            try:
                if why := row.left_out or self._filtered(row):
                    self.left_out[why] += 1
                    continue
                # Playing the moves through is the slow part, so the filters come before it.
                line = play_through(row.fen, main_line(row.moves))
                yield Puzzle.of(self._rating(row), line, self.first_move)
                self.good += 1
            except BadPuzzle as error:
                self._report(row, error)
        if self._themes_met and (unmet := self._themes - self._themes_met):
            print(f"No row has the theme {' or '.join(sorted(unmet))}.", file=sys.stderr)

    def _filtered(self, row: Row) -> str:
        """Why the options leave a row out, if they do. Raises `BadPuzzle` if it is not whole."""
        themes = self._wanted_themes(row)
        self._themes_met |= themes
        if row.fault:
            raise BadPuzzle(row.fault)
        for name, cell in {"FEN": row.fen, "Moves": row.moves}.items():
            if not cell:
                raise BadPuzzle(f"there is nothing under {name}")
        if not self._options.min_rating <= self._rating(row) <= self._options.max_rating:
            return "outside the ratings"
        return "without the theme" if self._themes and not themes else ""

    def _wanted_themes(self, row: Row) -> set[str]:
        if not self._themes:
            return set()
        return self._themes & set(re.findall(THEME, row.themes.lower()))

    def _rating(self, row: Row) -> int:
        if not self.rated:
            return 0
        if not row.rating:
            raise BadPuzzle("there is nothing under Rating, and other puzzles have one")
        rating = parse_rating(row.rating)
        if rating is None or rating > MAX_RATING:
            raise BadPuzzle(
                f"the rating {row.rating[:20]!r} is not a whole number up to {MAX_RATING}"
            )
        return rating

    def _report(self, row: Row, error: BadPuzzle) -> None:
        report = f"Line {row.line}: {error}."
        if self._options.skip_bad_rows:
            self.left_out["bad"] += 1
            tqdm.write(f"{report} Skipped.", file=sys.stderr)
        else:
            raise PackError(f"{report} {self._advice(error)}") from None

    def _advice(self, error: BadPuzzle) -> str:
        if not isinstance(error, WrongSide):
            return "Mend it, or add --skip-bad-rows."
        # If the side is what is wrong, skipping would pack the other rows for the wrong side.
        if self._options.first_move:
            return "Check --first-move, or mend that line."
        other = WHEN_TO_ADD["opponent" if self.first_move == "solver" else "solver"]
        return f"Add {other}. If not, mend that line, or add --skip-bad-rows."
