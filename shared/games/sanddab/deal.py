"""All that the seed decides: the first board, each lane's supply, and the bonus pieces."""

from collections.abc import Iterator
from dataclasses import replace

from shared.dice import Dice
from shared.games.sanddab.score import bonuses_due
from shared.games.sanddab.state import Level, SanddabState
from shared.games.sanddab.tools import PRIMARIES
from shared.games.sanddab.wood import GAP, LANES, SQUARES

BONUS_NOTCHES = 3  # The most varnish that bonuses give in one run, so that every run ends.


def deal(dice: Dice, level: Level) -> SanddabState:
    tiles = "".join(dice.pick(level.timber, "tile", square) for square in SQUARES)
    return SanddabState(dice=dice, tiles=tiles, stock=level.stock, drawn=(0,) * len(LANES))


def refill(state: SanddabState, level: Level) -> SanddabState:
    """Slides each lane's wood inwards, bonuses and all, and feeds new tiles in behind it."""
    tiles, drawn = list(state.tiles), list(state.drawn)
    slid_to: dict[int, int] = {}
    fresh: list[int] = []
    for number, lane in enumerate(LANES):
        kept = [square for square in lane if state.tiles[square] != GAP]
        for source, square in zip(kept, lane, strict=False):
            tiles[square] = state.tiles[source]
            slid_to[source] = square
        for square in lane[len(kept) :]:
            tiles[square] = state.dice.pick(level.timber, "lane", number, drawn[number])
            drawn[number] += 1
            fresh.append(square)
    bonuses = [(slid_to[square], supply) for square, supply in state.bonuses]
    return replace(
        state,
        tiles="".join(tiles),
        drawn=tuple(drawn),
        bonuses=tuple(sorted([*bonuses, *_new_bonuses(state, fresh)])),
        sawing=None,
        refills=state.refills + 1,
    )


def _new_bonuses(state: SanddabState, fresh: list[int]) -> Iterator[tuple[int, str]]:
    dice, free = state.dice, sorted(fresh)
    notches = state.notches_won + sum(supply == "varnish" for _, supply in state.bonuses)
    for piece in range(bonuses_due(state.sawing)):
        label = ("bonus", state.refills, piece)
        jar = dice.pick(tuple(PRIMARIES), *label, "jar")
        supply = dice.pick((jar, "strokes", "varnish"), *label, "kind")
        if supply == "varnish":
            notches += 1
            if notches > BONUS_NOTCHES:
                supply = jar
        yield free.pop(dice.below(len(free), *label, "tile")), supply
