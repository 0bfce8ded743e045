"""A game keeps its secrets, if it has any. This is checked without knowing what they are.

A twin is the same deal with one roll of the dice changed. While a twin that is played alike still
looks the same, what differs in it is hidden from the player, and so `rate` may not know it either.
"""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from sameboard.conformance.promise import (
    Broken,
    Position,
    Promise,
    Run,
    at_start,
    require,
)
from shared.dice import Dice, Label
from shared.game import IllegalMove
from shared.run import commitment

_ROLLS_TRIED = 60
_TWINS_COMPARED = 5
_TELLING_SOLUTION = 3  # Moves. A shorter one turns up in a view by chance.


class _BentDice(Dice):
    """Notes every roll, and changes the one named `bent`."""

    def __init__(self, seed: str, bent: tuple[Label, ...] | None = None) -> None:
        super().__init__(seed)
        self.bent = bent
        self.rolled: dict[tuple[Label, ...], None] = {}

    def below(self, bound: int, *label: Label) -> int:
        self.rolled[label] = None
        return (super().below(bound, *label) + (label == self.bent) * (bound // 2)) % bound


def _states(run: Run, dice: Dice) -> Iterator[Any]:
    game = run[0].game
    yield (state := game.deal(dice))
    for move in run[-1].moves:
        try:
            yield (state := game.play(state, move))
        except IllegalMove:  # A refusal shows a difference, as a view does.
            return


def twins(run: Run) -> Iterator[tuple[Position, Any]]:
    """Each position that looks like its twin for the last time, and that twin's state."""
    game, seed = run[0].game, run[0].seed
    dice = _BentDice(seed)
    views = [game.view(state) for state in _states(run, dice)]
    for roll in Dice(seed).shuffled(dice.rolled)[:_ROLLS_TRIED]:
        alike = None
        for at, view, twin in zip(run, views, _states(run, _BentDice(seed, roll)), strict=False):
            if game.view(twin) != view:
                yield from [alike] if alike else []
                break
            alike = at, twin


def _rates_blind(start: Position, run: Run) -> None:
    game = start.game
    for at, twin in islice(twins(run), _TWINS_COMPARED if game.rates_moves else 0):
        if game.rate(at.state) != game.rate(twin):
            raise Broken("Another roll of the dice gave the same view, but another rating.", at)


def _names_no_secret(start: Position, run: Run) -> None:
    game, solution = start.game, start.game.solution(start.state)
    for at in run:
        view = json.dumps(game.view(at.state), default=str)
        if at.seed in view or commitment(at.seed) in view:
            raise Broken("The view holds the seed.", at)
    if len(solution) >= _TELLING_SOLUTION:
        listed = json.dumps(solution)[1:-1]
        shown = listed in json.dumps(game.view(start.state), default=str)
        by_chance = listed in json.dumps(game.legal(start.state))
        require(by_chance or not shown, "The first view holds the solution.")


PROMISES = (
    Promise("No view holds the seed or the solution.", _names_no_secret, at_start),
    Promise("`rate` knows no more than the view shows.", _rates_blind, at_start),
)
