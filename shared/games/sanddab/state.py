"""A Sanddab position, and its parts."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shared.dice import Dice
from shared.games.sanddab.wood import Rectangle


class Stock(NamedTuple):
    """Jars, planer strokes and notches of varnish. A bonus piece names one of these fields."""

    red: int
    yellow: int
    blue: int
    strokes: int
    varnish: int

    def left(self, supply: str) -> int:
        return self[self._fields.index(supply)]

    def plus(self, supply: str, amount: int = 1) -> "Stock":
        return self._replace(**{supply: self.left(supply) + amount})


class Level(NamedTuple):
    """A difficulty: the colours of the wood, and the stock at the start."""

    timber: str  # New tiles are drawn from this; a letter's count is its weight.
    stock: Stock


class Sawing(NamedTuple):
    """The cuts since the saw was picked up."""

    earned: int
    colour: str  # Of the last cut.
    next_streak: int  # What a next cut of that colour is multiplied by, if it is large enough.


@dataclass(frozen=True, slots=True, kw_only=True)
class SanddabState:
    """A position. `tiles` has a colour's letter, or a gap, for each square."""

    dice: Dice = field(compare=False, repr=False)
    tiles: str
    stock: Stock
    drawn: tuple[int, ...]  # How many new tiles each lane has taken in.
    bonuses: tuple[tuple[int, str], ...] = ()  # Square and supply.
    sawing: Sawing | None = None
    refills: int = 0
    notches_won: int = 0
    largest_cut: int = 0
    score: int = 0

    def bonuses_on(self, plank: Rectangle) -> list[str]:
        """The supplies that sawing out `plank` would collect."""
        return [supply for square, supply in self.bonuses if plank.holds(square)]
