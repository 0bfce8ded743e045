"""Shuffling the pool, so that luck alone ends no game early."""

from collections.abc import Iterator
from itertools import count

from shared.dice import Dice
from shared.games.moonpath.path import GOAL, LANDING, POOL, START
from shared.games.moonpath.rules import RIVALS, SEATS

Tokens = tuple[str, ...]


def any_shuffle(dice: Dice, hand_size: int) -> Tokens:
    return tuple(next(_shuffles(dice)))


def calm_opening(dice: Dice, hand_size: int) -> Tokens:
    """The first shuffle in which no rival reaches the goal within 16 rounds."""
    return next(
        tuple(tokens)
        for tokens in _shuffles(dice)
        if _keep_from_goal(tokens, hand_size, rounds=16, reach=1)
    )


def calm_throughout(dice: Dice, hand_size: int) -> Tokens:
    """A shuffle in which no rival ever reaches the goal. Chance alone rarely gives one."""
    return next(
        tuple(tokens)
        for tokens in _shuffles(dice)
        if _keep_from_goal(tokens, hand_size, rounds=len(POOL), reach=len(POOL))
    )


def _shuffles(dice: Dice) -> Iterator[list[str]]:
    return (dice.shuffled(POOL, "pool", attempt) for attempt in count())


def _keep_from_goal(tokens: list[str], hand_size: int, rounds: int, reach: int) -> bool:
    """Give each rival the first of the next `reach` tokens that does not lead it to the goal.

    False if there is none. Nothing that the player does changes a rival's tokens or its route.
    """
    places = [START] * len(RIVALS)
    for first in range(hand_size, len(tokens) - len(RIVALS), len(SEATS))[:rounds]:
        for rival, place in enumerate(places):
            due = first + rival
            nearby = range(due, len(tokens))[:reach]
            safe = next((i for i in nearby if LANDING[tokens[i]][place] != GOAL), None)
            if safe is None:
                return False
            tokens[due], tokens[safe] = tokens[safe], tokens[due]
            places[rival] = LANDING[tokens[due]][place]
    return True
