"""A promise that a game makes, and the report that it was broken."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from shared.faults import describe
from shared.game import AnyGame
from shared.plugins import Unfit


class Position(NamedTuple):
    """A state, and the seed and moves that lead to it."""

    game: AnyGame
    seed: str
    moves: tuple[str, ...]
    state: Any

    def trying(self, move: str) -> "Position":
        """With `move` listed but not played, so that a failure names the move that caused it."""
        return self._replace(moves=(*self.moves, move))


class Failure(NamedTuple):
    """A broken promise. Playing `moves` on `seed` shows it, unless it needs no play to show."""

    promise: str
    detail: str
    seed: str | None = None
    moves: tuple[str, ...] = ()

    def __str__(self) -> str:
        lines = [f"Broken: {self.promise}", self.detail]
        if self.seed is not None:
            lines += [f"seed: {self.seed!r}", f"moves: {list(self.moves)!r}"]
        return "\n  ".join(lines)


class Broken(Exception):
    """Raised by a check. `at` is where it shows, if not at the position that is being checked."""

    def __init__(self, detail: str, at: Position | None = None) -> None:
        super().__init__(detail)
        self.at = at


def require(holds: object, detail: str) -> None:
    if not holds:
        raise Broken(detail)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, Broken | Unfit) else describe(error)


def failure_of(promise: str, error: Exception, at: Position) -> Failure:
    at = error.at if isinstance(error, Broken) and error.at else at
    return Failure(promise, cause_of(error), at.seed, at.moves)


Run = Sequence[Position]  # From the deal to the end.


class Promise(NamedTuple):
    """`test` is given each position that `where` picks from a run, and that whole run."""

    sentence: str
    test: Callable[[Position, Run], None]
    where: Callable[[Run], Run]
    every_player: bool = False  # A costly test looks only at the fair player's runs.

    def check(self, run: Run) -> Iterator[Failure]:
        for at in self.where(run):
            try:
                self.test(at, run)
            except Exception as error:
                yield failure_of(self.sentence, error, at)
                return


def everywhere(run: Run) -> Run:
    return run


def here_and_there(run: Run) -> Run:
    return run[:: max(1, len(run) // 6)]


def at_start(run: Run) -> Run:
    return run[:1]


def at_end(run: Run) -> Run:
    return run[-1:]
