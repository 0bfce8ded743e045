"""The estimates that both ways of rating a move share."""

from collections.abc import Sequence
from math import exp, sqrt

from shared.games.moonpath.rules import SEATS

SWING = 0.5  # How far luck moves the lead, times the root of the rounds left. Tuned by simulation.


def marks_kept(marks: Sequence[int | None], lasting: Sequence[float]) -> list[float]:
    """How many marks each seat may expect to keep, given each space's chance to stay as it is."""
    kept = [0.0] * len(SEATS)
    for seat, chance in zip(marks, lasting, strict=True):
        if seat is not None:
            kept[seat] += chance
    return kept


def swing(rounds_left: int) -> float:
    return SWING * sqrt(rounds_left + 1)


def chance_to_win(lead: float, rounds_left: int) -> float:
    # Half a mark lies between a tie, which wins nothing, and the narrowest win.
    return 1 / (1 + exp((0.5 - lead) / swing(rounds_left)))
