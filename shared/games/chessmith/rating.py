"""What each strike is worth: a look-ahead over the symbols in sight."""

from shared.games.chessmith.board import ALL_STRIKES, BAGS, INDEX, LAYERS, REACH, SQUARES, WILD
from shared.games.chessmith.score import MILESTONES, STRIKE, Combo, strike

UNSEEN = "?"  # The face of a square that the look-ahead has struck.
POINTS_PER_STRIKE = 12  # What good play earns a strike, combos included.
SAFE_UNTIL = 88  # Good play is seldom stranded before this strike.
SURVIVAL = 0.975  # From then on, each strike multiplies the chance of one more by this.
UNEVEN_COST = 10  # The cost of a strike, for each layer by which its square is ahead of the board.


def _prospects() -> list[float]:
    """By strikes made: the points still to come, for a run that has somewhere to go."""
    prospects = [0.0] * (ALL_STRIKES + 1)
    for n in reversed(range(ALL_STRIKES)):
        survival = SURVIVAL ** max(0, n - SAFE_UNTIL)
        prospects[n] = POINTS_PER_STRIKE + MILESTONES.get(n + 1, 0) + survival * prospects[n + 1]
    return prospects


PROSPECTS = _prospects()


def _depth(complete: int) -> int:
    """How many strikes to look ahead. Complete squares leave fewer choices, so more fit."""
    return 4 + complete // 5


def rate(faces: str, strikes: str, combo: Combo, legal: tuple[str, ...]) -> dict[str, float]:
    """The worth of each legal strike. It gets only what the view shows, so uses no secret."""
    shown = list(faces)
    taken = [int(digit) for digit in strikes]
    made = sum(taken)
    horizon = made + _depth(taken.count(LAYERS))

    def worth(square: int, combo: Combo, n: int, penalty: float) -> float:
        """The points from here on, if the nth strike lands on `square`."""
        symbol, layer = shown[square], taken[square]
        penalty += UNEVEN_COST * (layer + 1 - n / len(SQUARES))
        prospect = max(PROSPECTS[n] - penalty, PROSPECTS[n] / 2)  # Going on beats stopping.
        milestone = MILESTONES.get(n, 0)
        if symbol == UNSEEN:
            return milestone + STRIKE + prospect * _chance_to_go_on(square, taken)
        combo, points, _ = strike(combo, symbol)
        onward = [to for to in REACH[symbol][square] if taken[to] < LAYERS]
        if not onward:
            return milestone + points
        if n == horizon or symbol == WILD:
            return milestone + points + prospect
        shown[square], taken[square] = UNSEEN, layer + 1
        best = max([worth(to, combo, n + 1, penalty) for to in onward])
        shown[square], taken[square] = symbol, layer
        return milestone + points + best

    return {name: worth(INDEX[name], combo, made + 1, 0) for name in legal}


def _chance_to_go_on(square: int, taken: list[int]) -> float:
    """How likely a symbol not yet seen is to have a destination."""
    bag = BAGS[square]
    open_ways = (s for s in set(bag) if any(taken[to] < LAYERS for to in REACH[s][square]))
    return sum(map(bag.count, open_ways)) / len(bag)
