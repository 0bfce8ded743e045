"""The Sameboard engine. Only the names in `__all__` are offered to other programs."""

from shared.game import IllegalMove
from shared.registry import UnknownGame
from shared.run import Deal, Run

__all__ = ["IllegalMove", "UnknownGame", "new_run"]


def new_run(game: str, seed: str) -> Run:
    """Start a run on the board that any server deals for this game and seed."""
    from shared.games import GAMES  # Only now, because each game that it loads imports the engine.

    return Run(Deal(GAMES.find(game), seed))
