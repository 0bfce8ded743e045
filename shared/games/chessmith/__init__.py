"""Chessmith: a strike puzzle after the blacksmithing puzzle of Puzzle Pirates (Three Rings)."""

from pathlib import Path

from shared.games.chessmith.game import Chessmith
from shared.games.chessmith.words import WORDS

BOARD = Path(__file__).parents[3] / "client_web" / "games" / "chessmith"

CHESSMITH = Chessmith(
    id="chessmith",
    version="1",
    family="chessmith",
    title=WORDS("chessmith.title").english,
    blurb=WORDS("chessmith.blurb").english,
    words=WORDS,
    board=BOARD,
    seconds=180,
    max_moves=108,
    pace_ms=1500,
)

GAMES = [CHESSMITH]
