"""ChessNuts: chess, after the two-player board by Conor Finegan and Joshua Blanchette."""

from dataclasses import replace
from pathlib import Path

from shared.games.chessnuts.pack import MAX_PLIES, Pack
from shared.games.chessnuts.race import RUNGS, Tactics
from shared.games.chessnuts.table import CONCESSIONS, Table
from shared.games.chessnuts.words import WORDS

BOARD = Path(__file__).parents[3] / "client_web" / "games" / "chessnuts"

CHESSNUTS = Tactics(
    id="chessnuts",
    version="1",
    family="chessnuts",
    title=WORDS("chessnuts.title").english,
    blurb=WORDS("chessnuts.blurb").english,
    words=WORDS,
    board=BOARD,
    seconds=180,
    max_moves=RUNGS * 3,
    pace_ms=5000,
    fastest_ms=500,  # Each move is two taps, on a position that has only just been shown.
)

CHESSNUTS_TABLE_1 = Table(
    id="chessnuts-table",
    version="1",
    family="chessnuts",
    title=WORDS("chessnuts.table_title").english,
    blurb=WORDS("chessnuts.table_blurb").english,
    words=WORDS,
    board=BOARD,
    seconds=3600,
    max_moves=2000,  # A thousand each. The longest tournament games have under three hundred.
    ranked=False,
    scored=False,
)
CHESSNUTS_TABLE = replace(CHESSNUTS_TABLE_1, version="2", concessions=tuple(CONCESSIONS))

GAMES = [CHESSNUTS, CHESSNUTS_TABLE_1, CHESSNUTS_TABLE]


def custom(pack: Pack) -> Tactics:
    """The race on a host's own pack. Records name the pack by its hash."""
    return replace(
        CHESSNUTS,
        id="chessnuts-custom",
        version=pack.hash,
        title=WORDS("chessnuts.custom_title").english,
        blurb=WORDS("chessnuts.custom_blurb").english,
        max_moves=RUNGS * MAX_PLIES // 2,
        ranked=False,
        pack=pack,
    )
