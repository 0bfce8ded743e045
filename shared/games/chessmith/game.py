"""The rules of a strike. Every move on the server runs `play` and `view`, so they stay lean."""

from msgspec import Struct

from shared.dice import Dice
from shared.game import Game, IllegalMove, Json, Outcome
from shared.games.chessmith.board import (
    ALL_STRIKES,
    GONE,
    INDEX,
    LAYERS,
    NAMES,
    REACH,
    SQUARES,
    WILD,
)
from shared.games.chessmith.deal import Layout, deal
from shared.games.chessmith.rating import rate
from shared.games.chessmith.score import MILESTONES, SETS, Bonuses, Combo, strike
from shared.games.chessmith.words import WORDS
from shared.text import Text

# Maps a square's strike count, a digit, to the next count as a number and as a digit.
# A look-up is faster than converting at every strike.
_ONE_MORE = {str(count): (count + 1, str(count + 1)) for count in range(LAYERS)}
# As `REACH`, by name. For most of a run no square is complete, and these are the legal moves.
_REACHED = {
    symbol: [tuple(NAMES[to] for to in reach) for reach in squares]
    for symbol, squares in REACH.items()
}


class ChessmithState(Struct, frozen=True):
    """A position. `faces` and `strikes` have a character a square, as in the view."""

    layout: Layout
    faces: str
    strikes: str
    legal: tuple[str, ...] = NAMES
    last: str | None = None
    struck: str | None = None  # The symbol that `last` was showing.
    n: int = 0
    score: int = 0
    combo: Combo = Combo()
    bonuses: Bonuses = ()


class Chessmith(Game[ChessmithState]):
    """The game: strike each square three times, moving as the last symbol struck allows."""

    def deal(self, dice: Dice) -> ChessmithState:
        layout = deal(dice)
        return ChessmithState(layout, faces=layout.layers[0], strikes="0" * len(SQUARES))

    def play(self, state: ChessmithState, move: str) -> ChessmithState:
        if move not in state.legal:
            raise IllegalMove(_refusal(state, move))
        layout, faces, strikes = state.layout, state.faces, state.strikes
        square = INDEX[move]
        symbol = faces[square]

        before = strikes[square]
        layer, after = _ONE_MORE[before]
        strikes = f"{strikes[:square]}{after}{strikes[square + 1 :]}"
        if layer == LAYERS:
            face = GONE
        elif before in strikes or "0" in strikes:
            face = layout.layers[layer][square]
        else:
            face = WILD  # This square was the last of its layer.
        faces = f"{faces[:square]}{face}{faces[square + 1 :]}"
        legal = _REACHED[symbol][square]
        if GONE in faces:
            legal = tuple([NAMES[to] for to in REACH[symbol][square] if faces[to] != GONE])

        n = state.n + 1
        combo, points, bonuses = strike(state.combo, symbol)
        if n in MILESTONES:
            points += MILESTONES[n]
            bonuses += (("milestone", MILESTONES[n]),)
        score = state.score + points
        return ChessmithState(layout, faces, strikes, legal, move, symbol, n, score, combo, bonuses)

    def legal(self, state: ChessmithState) -> list[str]:
        return list(state.legal)

    def score(self, state: ChessmithState) -> int:
        return state.score

    def over(self, state: ChessmithState) -> bool:
        return not state.legal

    def view(self, state: ChessmithState) -> Json:
        return {
            "faces": state.faces,
            "strikes": state.strikes,
            "last": state.last,
            "legal": list(state.legal),
            "struck": state.struck,
            "set": state.combo.begun,
            "streak": state.combo.streak,
            "bonus": dict(state.bonuses),
        }

    def outcome(self, state: ChessmithState) -> Outcome:
        if state.n == ALL_STRIKES:
            return Outcome(WORDS("chessmith.cleared"), won=True)
        key = "chessmith.stopped" if state.legal else "chessmith.stranded"
        return Outcome(WORDS(key, strikes=state.n, total=ALL_STRIKES), won=False)

    def rate(self, state: ChessmithState) -> dict[str, float]:
        return rate(state.faces, state.strikes, state.combo, state.legal)

    def solution(self, start: ChessmithState) -> list[str]:
        return [NAMES[square] for square in start.layout.walk]

    def tables(self) -> Json:
        return {
            "reach": {symbol: [list(to) for to in reach] for symbol, reach in REACH.items()},
            "milestones": [list(milestone) for milestone in MILESTONES.items()],
            "sets": list(SETS),
        }


def _refusal(state: ChessmithState, move: str) -> Text:
    if not state.legal:
        return WORDS("chessmith.over")
    if move not in INDEX:
        return WORDS("chessmith.not_a_square")
    if state.faces[INDEX[move]] == GONE:
        return WORDS("chessmith.square_complete", square=move)
    if move == state.last:
        return WORDS("chessmith.struck_twice", square=move)
    return WORDS("chessmith.out_of_reach", square=move, squares=", ".join(state.legal))
