"""What Sameboard offers to other programs: the engine, what a game's author needs, and a client.

Only the names in `__all__` are offered. Importing this loads neither the server nor any socket.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from sameboard.conformance import check_game
from sameboard.conformance.promise import Failure
from shared import new_run
from shared.dice import Dice
from shared.game import Game, IllegalMove, Json, Outcome
from shared.registry import UnknownGame
from shared.run import Run
from shared.text import Catalogue, Text

if TYPE_CHECKING:
    from sameboard.client import Player, Race, Refused, Result, Unreachable, connect
else:  # A type checker that saw this function would accept any misspelt name.

    def __getattr__(name: str) -> object:
        """The client is loaded when it is first used, since every game imports this package."""
        if name in __all__:
            return getattr(import_module("sameboard.client"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Catalogue",
    "Dice",
    "Failure",
    "Game",
    "IllegalMove",
    "Json",
    "Outcome",
    "Player",
    "Race",
    "Refused",
    "Result",
    "Run",
    "Text",
    "UnknownGame",
    "Unreachable",
    "check_game",
    "connect",
    "new_run",
]
