"""Seeded players for any game, and the promises without which it cannot be played at all."""

import pickle
from collections.abc import Callable

from sameboard.conformance.promise import Failure, Position, failure_of, require
from shared.dice import Dice
from shared.game import AnyGame

PLAYABLE = "Until a run is over `legal` lists moves, and `play` accepts each."
RETURNS = "Every method returns, and only `play` raises."
BY_VALUE = "States compare by value, and can be pickled."
UNCHANGED = "`play` returns a new state, and leaves the old one as it was."
RATED = "`rate` gives each legal move a number, and the same one every time."

Player = Callable[[Position, list[str]], str]


def rate_all(at: Position, legal: list[str]) -> dict[str, float]:
    """What the game says each move is worth. It must rate just the legal ones."""
    worth = at.game.rate(at.state)
    require(sorted(worth) == sorted(legal), f"It rates {sorted(worth)}, of {sorted(legal)}.")
    return worth


def at_random(at: Position, legal: list[str]) -> str:
    return Dice(at.seed).pick(legal, "player", len(at.moves))


def fairly(at: Position, legal: list[str]) -> str:
    """Mostly good moves, to get deep into a game, and every third a random one."""
    if len(at.moves) % 3 == 0 or not at.game.rates_moves:
        return at_random(at, legal)
    return max(legal, key=rate_all(at, legal).__getitem__)


PLAYERS: tuple[Player, ...] = (
    fairly,
    at_random,
    lambda at, legal: legal[0],
    lambda at, legal: legal[-1],
)


def walk(game: AnyGame, seed: str, player: Player, run: list[Position]) -> Failure | None:
    """Add each position of one run to `run`, or tell why the run could not be played."""
    # An error is a breach of whichever promise the step under way relies on.
    at, promise = Position(game, seed, (), None), RETURNS
    try:
        run.append(at := at._replace(state=game.deal(Dice(seed))))
        while True:
            # Asked here first, an error shows at the position that causes it, and only once.
            game.view(at.state), game.score(at.state), game.outcome(at.state)
            legal = game.legal(at.state)
            if game.over(at.state) or len(at.moves) >= game.max_moves:
                return None
            promise = PLAYABLE
            require(legal, "The run is not over, and no move is legal.")
            promise = RATED
            move = player(at, legal)
            promise, before = BY_VALUE, at.state
            copy = pickle.loads(pickle.dumps(before)) if player is fairly else before
            require(copy == before, "A copy differs from its original. Try a NamedTuple.")
            promise, at = PLAYABLE, at.trying(move)
            at = at._replace(state=game.play(before, move))
            promise = UNCHANGED
            require(copy == before, "The last move changed the state that it was played on.")
            promise = RETURNS
            run.append(at)
    except Exception as error:
        return failure_of(promise, error, at)
