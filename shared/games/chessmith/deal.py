"""Deals that can always be cleared, because each is built along a walk that clears it."""

from itertools import count
from typing import NamedTuple

from shared.dice import Dice
from shared.games.chessmith.board import ALL_STRIKES, BAGS, LAYERS, REACH, SQUARES, WEIGHTS, WILD

# By square: each symbol's share of its bag, and where that symbol leads.
_SHARES = [
    [(symbol * weight, REACH[symbol][square]) for symbol, weight in WEIGHTS.items()]
    for square in SQUARES
]


class Layout(NamedTuple):
    """What the seed decides. All but the top layer is hidden from the player."""

    layers: tuple[str, ...]  # By strikes taken: the symbol of every square.
    walk: bytes  # The 108 squares of one way to clear the board.


def deal(dice: Dice) -> Layout:
    attempts = (_lay_walk(dice, attempt) for attempt in count())
    return next(layout for layout in attempts if layout)


def _lay_walk(dice: Dice, attempt: int) -> Layout | None:
    """Walk the board, choosing each symbol as it is struck. None at a dead end."""
    layers = [[""] * len(SQUARES) for _ in range(LAYERS)]
    strikes = [0] * len(SQUARES)
    at_most = [set(SQUARES) for _ in range(LAYERS)]  # The squares with 0, 1 or 2 strikes at most.
    wilds: set[tuple[int, int]] = set()
    walk = [dice.pick(SQUARES, "first", attempt)]
    for step in range(ALL_STRIKES):
        square = walk[-1]
        layer = strikes[square]
        strikes[square] += 1
        at_most[layer].remove(square)
        if not at_most[layer]:
            wilds.add((square, layer + 1))

        # Other routes meet the wilds elsewhere, so a symbol is dealt beneath them too.
        wild, final = (square, layer) in wilds, step == ALL_STRIKES - 1
        # Asking for the very least-struck would favour the symbols with many destinations.
        little_struck = at_most[1] if at_most[0] else at_most[2]
        bag = BAGS[square] if wild or final else _leading_on(square, little_struck)
        if not bag:
            return None
        symbol = layers[layer][square] = dice.pick(bag, "symbol", attempt, step)
        if final:
            break

        reach = REACH[WILD if wild else symbol][square]
        fewest = min([strikes[to] for to in reach])
        if fewest == LAYERS:
            return None
        walk.append(dice.pick([to for to in reach if strikes[to] == fewest], "to", attempt, step))
    return Layout(tuple("".join(layer) for layer in layers), bytes(walk))


def _leading_on(square: int, little_struck: set[int]) -> str:
    """The part of a square's bag that reaches a little-struck square."""
    misses = little_struck.isdisjoint
    return "".join([share for share, reach in _SHARES[square] if not misses(reach)])
