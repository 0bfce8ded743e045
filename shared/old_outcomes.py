"""The outcomes of the first release, which stored English sentences and no keys.

This table is frozen. It repeats wordings from the catalogues on purpose: those may change, and
the sentences in old databases and records never do.
"""

import re
from itertools import permutations

from shared.text import Params

_ELEMENTS = ("Fire", "Water", "Air", "Earth")

# Each sentence with its key. Every `{name}` stands for a whole number.
SENTENCES = {
    "Cleared the board": "chessmith.cleared",
    "{strikes} of {total} strikes": "chessmith.stopped",
    "Stranded after {strikes} of {total} strikes": "chessmith.stranded",
    "Solved {solved} of {total}": "chessnuts.solved",
    "White won by checkmate": "chessnuts.white_won",
    "Black won by checkmate": "chessnuts.black_won",
    "Drawn by stalemate": "chessnuts.stalemate",
    "Drawn by insufficient material": "chessnuts.insufficient_material",
    "Drawn by threefold repetition": "chessnuts.threefold_repetition",
    "Drawn by the fifty-move rule": "chessnuts.fifty_moves",
    "Left unfinished": "chessnuts.unfinished",
    "Sawed nothing out": "sanddab.sawed_nothing",
    "Used all the varnish; largest cut one tile": "sanddab.finished",
    "Used all the varnish; largest cut {count} tiles": "sanddab.finished",
    "Stopped with varnish left; largest cut one tile": "sanddab.stopped",
    "Stopped with varnish left; largest cut {count} tiles": "sanddab.stopped",
    "No element was chosen": "moonpath.no_element",
    **{
        f"{element} {rest}": f"moonpath.{element.lower()}_{ending}"
        for element in _ELEMENTS
        for rest, ending in {
            "won with an impact of {impact}": "won",
            "stopped in round {round} with an impact of {impact}": "stopped",
            "drew with an impact of {impact}": "drew",
            "had an impact of {impact}, and rivals drew at {best}": "behind_draw",
        }.items()
    },
    **{
        f"{loser} lost to {winner}, with an impact of {{impact}} to {{best}}": (
            f"moonpath.{loser.lower()}_lost_to_{winner.lower()}"
        )
        for loser, winner in permutations(_ELEMENTS, 2)
    },
}

_NAME = re.compile(r"\{(\w+)\}")
_NUMBER = re.compile(r"(0|[1-9][0-9]{0,8})")

# By the words between a sentence's numbers: its key, and the names of those numbers.
_BY_WORDS = {
    tuple(_NAME.split(sentence)[::2]): (key, _NAME.findall(sentence))
    for sentence, key in SENTENCES.items()
}


def parse_old_outcome(game_id: str, sentence: str) -> tuple[str, Params] | None:
    """The key and values of a sentence, or None if that release's game never said it."""
    parts = _NUMBER.split(sentence)
    key, names = _BY_WORDS.get(tuple(parts[::2]), ("", []))
    family = game_id.partition("-")[0]  # True of every id in that release.
    if not key.startswith(f"{family}."):
        return None
    if sentence.endswith("one tile"):
        return key, {"count": 1}
    return key, dict(zip(names, map(int, parts[1::2]), strict=True))
