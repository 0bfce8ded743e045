"""The one order of results: higher score first, then the earlier last move."""

from collections.abc import Sequence

Mark = tuple[int, int]  # A score, and the milliseconds that it took.


def merit(score: int, ms: int) -> tuple[int, int]:
    """A sort key that puts the best first."""
    return -score, ms


def ranks(marks: Sequence[Mark]) -> list[int]:
    """The rank of each mark, in the order given. Full ties share one: 1, 1, 3."""
    first: dict[Mark, int] = {}
    for place, mark in enumerate(sorted(marks, key=lambda mark: merit(*mark)), 1):
        first.setdefault(mark, place)
    return [first[mark] for mark in marks]


def series_points(rank: int, field: Sequence[int]) -> int:
    """One for racing, and one for each of the `field`'s ranks that `rank` beats."""
    return 1 + sum(other > rank for other in field)
