"""The one order of results: higher score first, then the earlier last move."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

ScoreAndTime = tuple[int, int]  # The time is in milliseconds.


def merit(score: int, ms: int) -> tuple[int, int]:
    """A sort key that puts the best first."""
    return -score, ms


def ranks(results: Sequence[ScoreAndTime]) -> list[int]:
    """The rank of each result, in the order given. Full ties share one: 1, 1, 3."""
    first: dict[ScoreAndTime, int] = {}
    for place, result in enumerate(sorted(results, key=lambda result: merit(*result)), 1):
        first.setdefault(result, place)
    return [first[result] for result in results]


def series_points(places: Sequence[int]) -> list[int]:
    """What each rank of one race earns: a point for racing, and one for each racer beaten."""
    in_order = sorted(places)
    return [1 + len(places) - bisect_right(in_order, place) for place in places]


def series_ranks(points: Iterable[int]) -> list[int]:
    """The rank of each total in a series. Equal totals share one."""
    return ranks([(total, 0) for total in points])


@dataclass(slots=True)
class Tally:
    """One player's part in a series."""

    name: str
    wins: int = 0
    points: int = 0
    program: bool = False

    def add(self, name: str, points: int, won: bool) -> None:
        """Count one more round. The series shows the name under which they last raced."""
        self.name = name
        self.points += points
        self.wins += won
