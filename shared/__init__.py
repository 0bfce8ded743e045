"""The Sameboard engine. Only the names in `__all__` are offered to other programs."""

from shared.game import IllegalMove
from shared.games import GAMES, UnknownGame
from shared.run import Deal, Run

__all__ = ["IllegalMove", "UnknownGame", "new_run"]


def new_run(game: str, seed: str) -> Run:
    """Start a run on the board that any server deals for this game and seed."""
    return Run(Deal(GAMES.find(game), seed))
