"""What a game is: a handful of pure functions over an immutable state."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from shared.dice import Dice
from shared.text import Catalogue, Text
from shared.words import TextError

State = TypeVar("State")
Json = dict[str, Any]

MAX_MOVE_LENGTH = 40
MIN_SECONDS, MAX_SECONDS = 10, 3600  # Of a race.


class IllegalMove(TextError, ValueError):
    """The rules refuse a move. Its text tells the player why."""


class Outcome(NamedTuple):
    """How a run ended or where it stopped, such as "Cleared the board", and whether it won."""

    text: Text
    won: bool


@dataclass(frozen=True, kw_only=True)
class Game(ABC, Generic[State]):
    """One registry entry. States are immutable, compare by value and can be pickled."""

    id: str
    version: str  # A released version's deals and scores never change.
    family: str  # Levels and variants share a family, and with it a board and a card at home.
    title: str
    blurb: str
    words: Catalogue  # Its family's sentences. Each key starts with the family and a dot.
    board: Path  # Its family's folder of board.js, board.css and picture.svg.
    seconds: int  # The default time of a race.
    max_moves: int  # No run is longer, whatever is played.
    ranked: bool = True  # False: no daily, leaderboard, quick match, bots or debrief.
    scored: bool = True  # False: its score is always 0, and is not worth showing.
    pace_ms: int = 1500  # What a fair player needs for a move; bots play at about this pace.
    fastest_ms: int = 125  # No person keeps up a shorter mean time for a move, over a long run.

    @abstractmethod
    def deal(self, dice: Dice) -> State:
        """The position that every racer starts from."""

    @abstractmethod
    def play(self, state: State, move: str) -> State:
        """The position after `move`, which may be any text. Raises `IllegalMove`."""

    @abstractmethod
    def legal(self, state: State) -> list[str]:
        """Every move that `play` accepts, in one spelling each. Empty once the run is over.

        A move that only gives the game up is left out, so that no program picks it by lot.
        """

    @abstractmethod
    def score(self, state: State) -> int:
        """Higher is better. It may start anywhere, and may go below 0."""

    @abstractmethod
    def over(self, state: State) -> bool:
        """Whether the rules have ended the run."""

    @abstractmethod
    def view(self, state: State) -> Json:
        """All that the player may see. Game state has no other way out while a race runs."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome:
        """The outcome of a run that stopped here, whether or not it is over.

        Records hold its key and values, so a released version never changes those.
        """

    def rate(self, state: State) -> dict[str, float]:
        """What each legal move is worth, in points, judged from what the player can see.

        Only the differences matter. Bots choose by it and debriefs are held against it. If a
        game leaves this out, its bots play at random and its debriefs name no mistakes.
        """
        return dict.fromkeys(self.legal(state), 0.0)

    @property
    def rates_moves(self) -> bool:
        return type(self).rate is not Game.rate

    def solution(self, start: State) -> list[str]:
        """A perfect run that the deal was built around, if it has one. Shown after the race."""
        return []

    def tables(self) -> Json:
        """Static facts that the browser board looks up, so that it needs no rules."""
        return {}


AnyGame = Game[Any]
