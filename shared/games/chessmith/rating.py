"""What each strike is worth: a look-ahead over the symbols in sight."""

from shared.games.chessmith.board import ALL_STRIKES, BAGS, INDEX, LAYERS, NAMES, REACH, WILD
from shared.games.chessmith.score import MILESTONES, Combo, strike

DEPTH = 4
UNSEEN = "?"
# By strikes taken. Squares completed early leave holes, and holes end runs.
WEAR = (0.0, 8.0, 24.0)


def _prospect(struck: int) -> float:
    ahead = sum(points for at, points in MILESTONES.items() if at > struck)
    return 12.0 * (ALL_STRIKES - struck) + 0.5 * ahead


PROSPECTS = tuple(_prospect(struck) for struck in range(ALL_STRIKES + 1))


def rate(faces: str, strikes: str, combo: Combo, legal: tuple[str, ...]) -> dict[str, float]:
    shown = list(faces)
    taken = [int(digit) for digit in strikes]

    def worth(square: int, combo: Combo, struck: int, depth: int) -> float:
        symbol, layer = shown[square], taken[square]
        gain = MILESTONES.get(struck, 0) - WEAR[layer]
        if symbol == UNSEEN:
            bag = BAGS[square]
            alive = sum(any(taken[to] < LAYERS for to in REACH[s][square]) for s in bag)
            return gain + 12 + PROSPECTS[struck] * alive / len(bag)
        combo, points, _ = strike(combo, symbol)
        onward = [to for to in REACH[symbol][square] if taken[to] < LAYERS]
        if not onward:
            return gain + points
        if depth == 1 or symbol == WILD:
            return gain + points + PROSPECTS[struck]
        shown[square], taken[square] = UNSEEN, layer + 1
        best = max([worth(to, combo, struck + 1, depth - 1) for to in onward])
        shown[square], taken[square] = symbol, layer
        return gain + points + best

    return {NAMES[INDEX[name]]: worth(INDEX[name], combo, sum(taken) + 1, DEPTH) for name in legal}
