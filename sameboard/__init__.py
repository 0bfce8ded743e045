"""What Sameboard offers to other programs: the engine, and all that a game's author needs.

Only the names in `__all__` are offered. Importing this loads neither the server nor any socket.
"""

from shared import new_run
from shared.dice import Dice
from shared.game import Game, IllegalMove, Json, Outcome
from shared.registry import UnknownGame
from shared.run import Run
from shared.text import Catalogue, Text

__all__ = [
    "Catalogue",
    "Dice",
    "Game",
    "IllegalMove",
    "Json",
    "Outcome",
    "Run",
    "Text",
    "UnknownGame",
    "new_run",
]
