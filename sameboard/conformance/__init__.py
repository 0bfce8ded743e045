"""The conformance suite: it plays a game in many ways, and holds it to what a server relies on."""

from collections.abc import Iterator
from itertools import chain

from sameboard.conformance import board, elsewhere, rules, secrecy
from sameboard.conformance.playing import PLAYERS, RETURNS, fairly, walk
from sameboard.conformance.promise import Failure, Position, Promise, cause_of
from shared.faults import calls_limited
from shared.game import AnyGame
from shared.plugins import check_fit

SEEDS = 5

FIT = "A server can load the game."
PROMISES: tuple[Promise, ...] = (*rules.PROMISES, *secrecy.PROMISES, elsewhere.PROMISE)


def check_game(game: AnyGame, seeds: int = SEEDS) -> list[Failure]:
    """The promises that `game` breaks on that many deals, each with the first case that shows it.

    The seeds and moves are the same every time.
    """
    failures: dict[str, Failure] = {}
    with calls_limited() as endless:
        try:
            check_fit(game)
        except Exception as error:
            return [Failure(FIT, cause_of(error))]
        for failure in chain(board.check(game), _play(game, seeds)):
            if endless:  # Each further check would wait as long.
                return [*failures.values(), failure._replace(promise=RETURNS)]
            failures.setdefault(failure.promise, failure)
    return list(failures.values())


def _play(game: AnyGame, seeds: int) -> Iterator[Failure]:
    for number in range(1, seeds + 1):
        for player in PLAYERS:
            run: list[Position] = []
            if failure := walk(game, f"check-{number}", player, run):
                yield failure
                return  # Whatever else is found in a game that cannot be played would mislead.
            for promise in PROMISES:
                if promise.every_player or player is fairly:
                    yield from promise.check(run)
