"""Chains, sets and milestones."""

from functools import cache
from typing import NamedTuple

from shared.games.chessmith.board import NUMBERS, WILD

STRIKE = 10
CHAIN_STEP = 2
LONGEST_CHAIN = 6
SETS = (15, 30, 45, 60)  # By streak.
IN_ORDER = 10
MILESTONES = {92: 50, 102: 100, 108: 200}

Bonuses = tuple[tuple[str, int], ...]  # What a strike earned beyond its 10 points, by name.


class Combo(NamedTuple):
    """What the strikes so far mean for the next one."""

    symbol: str = ""  # The last one struck, wilds aside.
    chain: int = 0
    begun: str = ""  # The latest strikes that could become a set.
    streak: int = 0  # The last set's, for as long as the next set can still build on it.


@cache  # There are only a few thousand combos, so in play this is one look-up.
def strike(combo: Combo, symbol: str) -> tuple[Combo, int, Bonuses]:
    """The combo after striking `symbol`, the points for it, and the bonuses among them."""
    if symbol == WILD:
        return combo, STRIKE, ()
    chain = min(combo.chain + 1, LONGEST_CHAIN) if symbol == combo.symbol else 1
    same_family = (symbol in NUMBERS) == (combo.symbol in NUMBERS)
    begun = (combo.begun.rpartition(symbol)[2] if same_family else "") + symbol
    unbroken = begun == combo.begun + symbol if combo.begun else not same_family
    streak = combo.streak if unbroken else 0

    earned = {"chain": CHAIN_STEP * (chain - 1)}
    if len(begun) == len(NUMBERS):
        streak = min(streak + 1, len(SETS))
        earned["set"] = SETS[streak - 1]
        earned["order"] = IN_ORDER if begun in (NUMBERS, NUMBERS[::-1]) else 0
        begun = ""
    bonuses = tuple((name, points) for name, points in earned.items() if points)
    return Combo(symbol, chain, begun, streak), STRIKE + sum(earned.values()), bonuses
