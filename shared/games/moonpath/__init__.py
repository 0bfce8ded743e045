"""Moonpath: four elements travel a path of moons and leave their marks.

After Pagan Emoji Land by Karl Benbeneck.
"""

from dataclasses import dataclass

from shared.dice import Dice
from shared.game import Game, Json, Outcome
from shared.games.moonpath import deal, rating, rules, view
from shared.games.moonpath.rules import MoonpathState
from shared.games.moonpath.words import WORDS


@dataclass(frozen=True, kw_only=True)
class Moonpath(Game[MoonpathState]):
    """The game: play tokens to leave more marks on the path than three rivals do."""

    hand_size: int
    calm_rounds: int  # No rival reaches the goal this early, so luck alone ends no race at once.

    def deal(self, dice: Dice) -> MoonpathState:
        return deal.deal(dice, self.hand_size, self.calm_rounds)

    def play(self, state: MoonpathState, move: str) -> MoonpathState:
        return rules.play(state, move)

    def legal(self, state: MoonpathState) -> list[str]:
        return rules.legal(state)

    def score(self, state: MoonpathState) -> int:
        return rules.score(state)

    def over(self, state: MoonpathState) -> bool:
        return state.over

    def view(self, state: MoonpathState) -> Json:
        return view.view(state)

    def outcome(self, state: MoonpathState) -> Outcome:
        return view.outcome(state)

    def rate(self, state: MoonpathState) -> dict[str, float]:
        return rating.rate(state)

    def tables(self) -> Json:
        return view.TABLES


MOONPATH = Moonpath(
    id="moonpath",
    version="1",
    family="moonpath",
    title=WORDS("moonpath.title").english,
    blurb=WORDS("moonpath.blurb").english,
    words=WORDS,
    seconds=180,
    max_moves=30,  # The choice of element, and the 29 rounds that the pool can supply.
    pace_ms=3000,
    hand_size=3,
    calm_rounds=16,
)

MOONPATH_CLASSIC = Moonpath(
    id="moonpath-classic",
    version="1",
    family="moonpath",
    title=WORDS("moonpath.classic_title").english,
    blurb=WORDS("moonpath.classic_blurb").english,
    words=WORDS,
    seconds=180,
    max_moves=31,
    ranked=False,
    hand_size=1,
    calm_rounds=0,
)
