"""Example Game: a press switches a light and its neighbours. Put them all out."""

from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from sameboard import Catalogue, Dice, Game, IllegalMove, Json, Outcome

HERE = Path(__file__).parent
WORDS = Catalogue(HERE / "locales")

SIZE = 5
SQUARES = [f"{column}{row + 1}" for row in range(SIZE) for column in "abcdefgh"[:SIZE]]
SCRAMBLES = 6  # The deal is a dark board with this many squares pressed.
LIGHT_POINTS = 10  # For each light fewer than at the start.
SPARE_POINTS = 5  # For each press that is left once all is dark.


class State(NamedTuple):
    lit: frozenset[str]
    lit_at_start: int
    presses_left: int


def steps(start: str, end: str) -> int:
    return abs(ord(start[0]) - ord(end[0])) + abs(int(start[1]) - int(end[1]))


# The lights that each press switches.
CROSS = {press: frozenset(s for s in SQUARES if steps(press, s) <= 1) for press in SQUARES}


def fewest_presses(lit: frozenset[str]) -> list[str]:
    """Try every choice in the first row. After that, a light can only go out from the next row."""
    ways = []
    for first in (row for n in range(SIZE + 1) for row in combinations(SQUARES[:SIZE], n)):
        presses, left = [], lit
        for i, square in enumerate(SQUARES):
            if square in first or (i >= SIZE and SQUARES[i - SIZE] in left):
                presses.append(square)
                left ^= CROSS[square]
        if not left:
            ways.append(presses)
    return min(ways, key=len)


class LightsOut(Game[State]):
    def deal(self, dice: Dice) -> State:
        lit: frozenset[str] = frozenset()
        for press in dice.shuffled(SQUARES, "scramble")[:SCRAMBLES]:
            lit ^= CROSS[press]
        return State(lit, len(lit), self.max_moves)

    def play(self, state: State, move: str) -> State:
        if move not in self.legal(state):
            raise IllegalMove(WORDS("example-game.not_a_light", last=SQUARES[-1]))
        return state._replace(lit=state.lit ^ CROSS[move], presses_left=state.presses_left - 1)

    def legal(self, state: State) -> list[str]:
        return [] if self.over(state) else list(SQUARES)

    def over(self, state: State) -> bool:
        return not state.lit or not state.presses_left

    def score(self, state: State) -> int:
        bonus = 0 if state.lit else SPARE_POINTS * state.presses_left
        return LIGHT_POINTS * max(0, state.lit_at_start - len(state.lit)) + bonus

    def view(self, state: State) -> Json:
        return {"lit": sorted(state.lit), "left": state.presses_left, "legal": self.legal(state)}

    def outcome(self, state: State) -> Outcome:
        if state.lit:
            return Outcome(WORDS("example-game.still_lit", count=len(state.lit)), won=False)
        return Outcome(WORDS("example-game.dark"), won=True)

    def tables(self) -> Json:
        return {"size": SIZE}

    # The last two are optional. They give the game able bots and a debrief.

    def rate(self, state: State) -> dict[str, float]:
        """A needless press costs itself, and the press that undoes it."""
        needed = fewest_presses(state.lit)
        return {move: 0 if move in needed else -2 * SPARE_POINTS for move in self.legal(state)}

    def solution(self, start: State) -> list[str]:
        return fewest_presses(start.lit)


GAME = LightsOut(
    id="example-game",
    version="1",
    family="example-game",
    title=WORDS("example-game.title").english,
    blurb=WORDS("example-game.blurb").english,
    words=WORDS,
    board=HERE / "board",
    seconds=120,
    max_moves=30,
    pace_ms=3000,
)
GAMES = [GAME]
