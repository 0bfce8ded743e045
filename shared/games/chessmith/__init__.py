"""Chessmith: a strike puzzle after the blacksmithing puzzle of Puzzle Pirates (Three Rings)."""

from shared.games.chessmith.game import Chessmith
from shared.games.chessmith.words import WORDS

CHESSMITH = Chessmith(
    id="chessmith",
    version="1",
    family="chessmith",
    title=WORDS("chessmith.title").english,
    blurb=WORDS("chessmith.blurb").english,
    words=WORDS,
    seconds=180,
    max_moves=108,
    pace_ms=1500,
)
