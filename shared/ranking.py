"""The one order of results: higher score first, then the earlier last move."""

from collections.abc import Sequence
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


@dataclass(slots=True)
class Tally:
    """One player's part in a series."""

    name: str
    wins: int = 0
    points: int = 0


def add_race(series: dict[str, Tally], field: Sequence[tuple[str, str, int]]) -> None:
    """Each player, name and rank gets a point for racing, and one for each racer beaten."""
    for player, name, rank in field:
        tally = series.setdefault(player, Tally(name))
        tally.name = name
        tally.wins += rank == 1
        tally.points += 1 + sum(other > rank for _, _, other in field)
