"""One player's play of one deal. Live play, recovery, replays, ghosts and `verify` all use it."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from shared.dice import Dice
from shared.game import AnyGame, IllegalMove, Json, Outcome
from shared.words import WORDS

TimedMove = tuple[int, str]  # Milliseconds since the start, and the move.


def commitment(seed: str) -> str:
    """Published before a race, so that the seed cannot be swapped afterwards."""
    return sha256(seed.encode()).hexdigest()


class Deal:
    """A game and a seed. The racers of a room share one, so the board is dealt once."""

    __slots__ = ("_start", "game", "seed")

    def __init__(self, game: AnyGame, seed: str) -> None:
        self.game = game
        self.seed = seed
        self._start: Any = None

    def start(self) -> Any:
        """The first position. Dealing takes milliseconds, so it waits until somebody asks."""
        if self._start is None:
            self._start = self.game.deal(Dice(self.seed))
        return self._start


class Run:
    """The moves played on a deal so far, and where they have led."""

    __slots__ = ("_score", "_state", "deal", "done", "moves", "ms")

    def __init__(self, deal: Deal, moves: Iterable[TimedMove] = ()) -> None:
        self.deal = deal
        self.moves: list[TimedMove] = []
        self.ms = 0  # From the start to the last move.
        self.done = False
        self._score: int | None = None
        self._state: Any = None
        for ms, move in moves:
            self.play(move, ms)

    @property
    def state(self) -> Any:
        return self.deal.start() if self._state is None else self._state

    @property
    def score(self) -> int:
        """The game's score. Before the first move, asking for it deals the board."""
        if self._score is None:
            self._score = self.deal.game.score(self.state)
        return self._score

    def play(self, move: str, ms: int = 0) -> None:
        """Play `move`, or raise `IllegalMove` and change nothing."""
        if self.done:
            raise IllegalMove(WORDS("run_over"))
        game = self.deal.game
        # `state` would do, here and in `view`, but a property is slow for something on every move.
        state = self._state = game.play(self._state if self.moves else self.state, move)
        self.moves.append((ms, move))
        self.ms = ms
        self._score = game.score(state)
        self.done = game.over(state) or len(self.moves) >= game.max_moves

    def legal(self) -> list[str]:
        """The moves that can be played now."""
        return [] if self.done else self.deal.game.legal(self.state)

    def view(self) -> Json:
        """What the player sees: the `view` of a `board` message."""
        return self.deal.game.view(self._state if self.moves else self.state)

    def outcome(self) -> Outcome:
        return self.deal.game.outcome(self.state)
