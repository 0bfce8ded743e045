"""Sanddab: colour rectangles of wood, then saw them out, until the varnish is gone."""

from dataclasses import dataclass
from pathlib import Path

from shared.dice import Dice
from shared.game import Game, Json, Outcome
from shared.games.sanddab import rules, score
from shared.games.sanddab.deal import BONUS_NOTCHES, deal
from shared.games.sanddab.rating import rate
from shared.games.sanddab.state import Level, SanddabState, Stock
from shared.games.sanddab.tools import PRIMARIES, TOOLS
from shared.games.sanddab.wood import COLOURS, LANES, SIZE, SQUARES
from shared.games.sanddab.words import WORDS

BOARD = Path(__file__).parents[3] / "client_web" / "games" / "sanddab"
VARNISH = 10


@dataclass(frozen=True, kw_only=True)
class Sanddab(Game[SanddabState]):
    """The game at one level of difficulty."""

    level: Level

    def deal(self, dice: Dice) -> SanddabState:
        return deal(dice, self.level)

    def play(self, state: SanddabState, move: str) -> SanddabState:
        return rules.play(state, self.level, move)

    def legal(self, state: SanddabState) -> list[str]:
        return rules.legal(state)

    def score(self, state: SanddabState) -> int:
        return state.score

    def over(self, state: SanddabState) -> bool:
        return not state.stock.varnish

    def rate(self, state: SanddabState) -> dict[str, float]:
        return rate(state)

    def view(self, state: SanddabState) -> Json:
        return {
            "tiles": state.tiles,
            "varnish": state.stock.varnish,
            "strokes": state.stock.strokes,
            "jars": {jar: state.stock.left(jar) for jar in PRIMARIES},
            "bonuses": {SQUARES[square]: supply for square, supply in state.bonuses},
            "sawing": state.sawing._asdict() if state.sawing else None,
        }

    def outcome(self, state: SanddabState) -> Outcome:
        if not state.largest_cut:
            return Outcome(WORDS("sanddab.sawed_nothing"), won=False)
        done = self.over(state)
        key = "sanddab.finished" if done else "sanddab.stopped"
        return Outcome(WORDS(key, count=state.largest_cut), won=done)

    def tables(self) -> Json:
        areas = range(SIZE * SIZE + 1)
        return {
            "colours": {
                tile: colour._asdict() | {"primaries": sorted(colour.primaries)}
                for tile, colour in COLOURS.items()
            },
            "tools": {
                name: tool._asdict() | {"touches": [touch._asdict() for touch in tool.touches]}
                for name, tool in TOOLS.items()
            },
            "area_points": [score.worth("t", area) for area in areas],
            "lanes": [list(lane) for lane in LANES],
            "stock": self.level.stock._asdict(),
            "lost_tile": score.LOST_TILE,
            "streak_area": score.STREAK_AREA,
            "longest_streak": score.LONGEST_STREAK,
            "bonus_points": score.BONUS_POINTS,
        }


def _entry(id: str, title: str, blurb: str, *, timber: str, jars: int, strokes: int) -> Sanddab:
    cuts = VARNISH + BONUS_NOTCHES
    tool_uses = len(PRIMARIES) * jars + strokes + cuts * score.BONUSES_A_REFILL
    return Sanddab(
        id=id,
        version="1",
        family="sanddab",
        title=title,
        blurb=blurb,
        words=WORDS,
        board=BOARD,
        seconds=300,
        max_moves=tool_uses + 2 * cuts,  # A refill may follow each cut.
        pace_ms=5000,
        fastest_ms=200,  # Most moves are two taps.
        level=Level(timber, Stock(jars, jars, jars, strokes, VARNISH)),
    )


SANDDAB = _entry(
    "sanddab",
    WORDS("sanddab.title").english,
    WORDS("sanddab.blurb").english,
    timber="tryb" * 3 + "ogp",
    jars=4,
    strokes=8,
)
SANDDAB_EASY = _entry(
    "sanddab-easy",
    WORDS("sanddab.easy_title").english,
    WORDS("sanddab.easy_blurb").english,
    timber="tryb",
    jars=5,
    strokes=10,
)
SANDDAB_HARD = _entry(
    "sanddab-hard",
    WORDS("sanddab.hard_title").english,
    WORDS("sanddab.hard_blurb").english,
    timber="trybogp" * 2 + "n",
    jars=3,
    strokes=6,
)

GAMES = [SANDDAB, SANDDAB_EASY, SANDDAB_HARD]
