"""Telling whose move a file lists first: the solver's, as clubs do, or the opponent's."""

from collections.abc import Sequence
from contextlib import suppress

from server.cli.pack.row import Row
from server.games import PackError
from shared.games.chessnuts.notation import BadPuzzle, FirstMove, Line, main_line, play_through

MAX_STRAY_SHARE = 0.1  # Of rows with an odd number of moves, in a file that is not solver-first.
WHEN_TO_ADD: dict[FirstMove, str] = {
    "solver": "--first-move solver if the solver is to move in each FEN",
    "opponent": "--first-move opponent if the opponent's move is listed first",
}


class Ambiguous(PackError):
    """The rows do not show whose move comes first."""


def infer_first_move(rows: Sequence[Row]) -> FirstMove:
    """Raises `Ambiguous`.

    A solution ends with the solver's move, so an odd number of moves means that the solver began.
    An even number proves less, since books also print a last reply. A mate always proves it.
    """
    by_format = next((row.first_move for row in rows if row.first_move), None)
    lines = _playable(rows)
    if by_format == "solver" or not lines:
        return by_format or "solver"
    odd = [line for line in lines if len(line.moves) % 2]
    even = [line for line in lines if not len(line.moves) % 2]
    first_mates = any(line.ends_in_mate for line in odd)
    second_mates = any(line.ends_in_mate for line in even)
    mostly_odd = len(odd) > len(even) or (len(odd) == len(even) and first_mates)
    if mostly_odd and not second_mates:
        return "solver"
    hints_at_opponent = second_mates or (by_format == "opponent" and not first_mates)
    if hints_at_opponent and len(odd) <= MAX_STRAY_SHARE * len(lines):
        return "opponent"
    if second_mates and not first_mates and len(even) > len(odd):
        return "opponent"
    cause = (
        f"Of its first {len(lines)} puzzles, {len(odd)} end with a move of the side that began "
        f"and {len(even)} with the other side's"
        if odd
        else "Its solutions end with a move of the side that did not begin, and none in mate"
    )
    raise Ambiguous(
        f"{cause}, so it is not clear who the solver is. "
        f"Add {WHEN_TO_ADD['solver']}, or {WHEN_TO_ADD['opponent']}."
    )


def _playable(rows: Sequence[Row]) -> list[Line]:
    lines = []
    for row in rows:
        with suppress(BadPuzzle):
            lines.append(play_through(row.fen, main_line(row.moves)))
    return [line for line in lines if line.moves]
