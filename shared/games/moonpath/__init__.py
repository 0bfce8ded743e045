"""Moonpath: four elements travel a path of moons and leave their marks.

After Pagan Emoji Land by Karl Benbeneck.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from shared.dice import Dice
from shared.game import Game, Json, Outcome
from shared.games.moonpath import deal, planning, rating, rules, view
from shared.games.moonpath.rules import MoonpathState, Win
from shared.games.moonpath.words import WORDS

BOARD = Path(__file__).parents[3] / "client_web" / "games" / "moonpath"


@dataclass(frozen=True, kw_only=True)
class Moonpath(Game[MoonpathState]):
    """The game: play tokens to leave more marks on the path than three rivals do."""

    hand_size: int
    foresight: int  # For how many rounds the rivals' tokens are in sight.
    win: Win
    shuffle: Callable[[Dice, int], deal.Tokens]

    def deal(self, dice: Dice) -> MoonpathState:
        size = self.hand_size
        tokens = self.shuffle(dice, size)
        return MoonpathState(tokens[:size], tokens[size:], self.foresight, self.win)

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
        if not state.elements or state.over:
            return super().rate(state)
        return planning.rate(state) if state.foresight else rating.rate(state)

    def tables(self) -> Json:
        return view.tables(self.win)


MOONPATH_1 = Moonpath(
    id="moonpath",
    version="1",
    family="moonpath",
    title=WORDS("moonpath.title").english,
    blurb=WORDS("moonpath.blurb").english,
    words=WORDS,
    board=BOARD,
    seconds=180,
    max_moves=30,  # The choice of element, and the 29 rounds that the pool can supply.
    pace_ms=3000,
    hand_size=3,
    foresight=0,
    win=Win(100),
    shuffle=deal.calm_opening,
)

# `python -m tests.bench.moonpath --rules` compares these numbers with others.
MOONPATH = replace(
    MOONPATH_1,
    version="2",
    hand_size=5,
    foresight=3,
    win=Win(30, per_round_left=8),
    shuffle=deal.calm_throughout,
)

MOONPATH_CLASSIC = Moonpath(
    id="moonpath-classic",
    version="1",
    family="moonpath",
    title=WORDS("moonpath.classic_title").english,
    blurb=WORDS("moonpath.classic_blurb").english,
    words=WORDS,
    board=BOARD,
    seconds=180,
    max_moves=31,
    ranked=False,
    hand_size=1,
    foresight=0,
    win=Win(100),
    shuffle=deal.any_shuffle,
)

GAMES = [MOONPATH_1, MOONPATH, MOONPATH_CLASSIC]
