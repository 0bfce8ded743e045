"""Shuffling the pool."""

from itertools import count

from shared.dice import Dice
from shared.games.moonpath.path import GOAL, LANDING, POOL, START
from shared.games.moonpath.rules import RIVALS, SEATS, MoonpathState


def deal(dice: Dice, hand_size: int, calm_rounds: int) -> MoonpathState:
    """The first shuffle in which no rival reaches the goal within `calm_rounds`."""
    shuffles = (tuple(dice.shuffled(POOL, "pool", attempt)) for attempt in count())
    deals = (MoonpathState(hand=tokens[:hand_size], pool=tokens[hand_size:]) for tokens in shuffles)
    return next(state for state in deals if _calm(state.pool, calm_rounds))


def _calm(pool: tuple[str, ...], rounds: int) -> bool:
    # Nothing that the player does changes a rival's tokens, so its route is known in advance.
    for first in range(len(RIVALS)):
        space = START
        for token in pool[first :: len(SEATS)][:rounds]:
            space = LANDING[token][space]
            if space == GOAL:
                return False
    return True
