"""Enamel and planer as tables, which the rules, the rating and the browser's preview all read."""

from typing import NamedTuple

from shared.games.sanddab.wood import COLOURS, GAP, SIZE

PRIMARIES = {"red": "r", "yellow": "y", "blue": "b"}
PLANED = {"r": "t", "y": "t", "b": "t", "n": "t", "g": "b", "p": "b", "o": "r", "t": GAP}


class Touch(NamedTuple):
    """What a tool does to the tile at an offset from where it is put down."""

    right: int
    up: int
    turns: dict[str, str]


class Tool(NamedTuple):
    """A jar of enamel or a direction of the planer: its cost, and the tiles that it changes."""

    uses: str  # The field of the stock that pays for it.
    touches: tuple[Touch, ...]
    needs_centre: bool  # Otherwise any wood within reach will do.

    def effect(self, tiles: str, centre: int) -> dict[int, str]:
        """The new colour of all wood that it touches. Empty where it cannot be used."""
        if self.needs_centre and tiles[centre] == GAP:
            return {}
        y, x = divmod(centre, SIZE)
        return {
            square: turns[tiles[square]]
            for right, up, turns in self.touches
            if 0 <= x + right < SIZE and 0 <= y + up < SIZE
            if tiles[square := centre + up * SIZE + right] != GAP
        }


def _enamel(jar: str) -> Tool:
    primary = PRIMARIES[jar]
    mixes = {colour.primaries: tile for tile, colour in COLOURS.items()}
    splashed = {tile: mixes[colour.primaries | {primary}] for tile, colour in COLOURS.items()}
    sides = (Touch(right, up, splashed) for right, up in ((-1, 0), (1, 0), (0, -1), (0, 1)))
    return Tool(jar, (Touch(0, 0, dict.fromkeys(COLOURS, primary)), *sides), needs_centre=True)


def _planer(right: int, up: int) -> Tool:
    stroke = tuple(Touch(right * step, up * step, PLANED) for step in (-1, 0, 1))
    return Tool("strokes", stroke, needs_centre=False)


# By the words that start their moves.
TOOLS = {f"enamel {jar}": _enamel(jar) for jar in PRIMARIES} | {
    "plane h": _planer(1, 0),
    "plane v": _planer(0, 1),
}
