"""How far a rectangle is from one colour, and how much nearer each use of a tool would bring it.

The search for projects asks that about a thousand times a move, so all squares are answered at
once: the board is translated to a byte of saving a tile, read as one integer, and added to shifted
copies of itself, one for each tile that the tool touches.
"""

from functools import cache

from shared.games.sanddab.tools import PLANED, PRIMARIES, TOOLS
from shared.games.sanddab.wood import COLOURS, GAP, SIZE, Rectangle

# The effort of changing one tile: the fewer tiles a use can change in that way, the greater.
SPLASH, STROKE, CENTRE = 1, 3, 5
RUINED = 24  # A gap in the rectangle, which no tool mends.
BIAS = 40  # Added to each tile's saving, because a byte cannot go below zero.

RIM = " "  # Ends each row and lies above and below the board, so no tool reaches round an edge.
STRIDE = SIZE + 1
PLACES = tuple(STRIDE * (y + 1) + x for y in range(SIZE) for x in range(SIZE))
SQUARE_AT = {place: square for square, place in enumerate(PLACES)}


def _efforts(colour: str) -> dict[str, int]:
    """The least effort that brings a tile of each colour to `colour`."""
    ways = [(STROKE, PLANED)]
    for jar in PRIMARIES:
        centre, side, *_ = TOOLS[f"enamel {jar}"].touches
        ways += [(CENTRE, centre.turns), (SPLASH, side.turns)]
    least = dict.fromkeys(COLOURS, RUINED) | {colour: 0}
    for tile in list(COLOURS) * len(COLOURS):
        least[tile] = min(least[tile], *(cost + least.get(to[tile], RUINED) for cost, to in ways))
    return least


EFFORT = {colour: _efforts(colour) for colour in COLOURS}


@cache
def useful_tools(colour: str) -> tuple[str, ...]:
    """The planer, and the jars that go into `colour`."""
    unwanted = {jar for jar, tile in PRIMARIES.items() if tile not in COLOURS[colour].primaries}
    return tuple(name for name, tool in TOOLS.items() if tool.uses not in unwanted)


@cache
def _reach(tool: str) -> tuple[tuple[int, dict[str, str]], ...]:
    return tuple((up * STRIDE + right, turns) for right, up, turns in TOOLS[tool].touches)


@cache
def _saving_tables(tool: str, colour: str) -> tuple[tuple[bytes, tuple[int, ...]], ...]:
    """Tables from a tile to its saving plus BIAS, each with the shifts at which it applies."""
    effort = EFFORT[colour]
    shifts: dict[bytes, tuple[int, ...]] = {}
    for offset, turns in _reach(tool):
        table = bytearray([BIAS]) * 256
        for tile, turned in turns.items():
            table[ord(tile.upper())] += effort[tile] - effort.get(turned, RUINED)
        if not offset:  # Makes sure that the tool is never best put down where it cannot be.
            table[ord(RIM)] = 0
            table[ord(GAP)] = 0 if TOOLS[tool].needs_centre else BIAS
        shifts[bytes(table)] = (*shifts.get(bytes(table), ()), 8 * (STRIDE - offset))
    return tuple(shifts.items())


class Workpiece:
    """A scratch copy of the board, with the tiles of one rectangle in capitals."""

    def __init__(self, tiles: str, plank: Rectangle, colour: str) -> None:
        rows = (tiles[start : start + SIZE] for start in range(0, len(tiles), SIZE))
        self._board = bytearray(RIM.join([RIM * SIZE, *rows, RIM * STRIDE]).encode())
        self._colour = colour
        self.effort = 0
        for square in plank.squares():
            self._board[PLACES[square]] = ord(tiles[square].upper())
            self.effort += EFFORT[colour][tiles[square]]
        # Tools put down further off than one row do not reach the rectangle.
        first, last = (PLACES[corner] for corner in plank.corners)
        self._near = slice(first - STRIDE, last + STRIDE + 1)

    def savings(self, tool: str) -> list[int]:
        """For each square, the effort that using `tool` there would save. Harm is negative."""
        sums, bias = self._sums(tool), BIAS * len(_reach(tool))
        return [sums[place] - bias for place in PLACES]

    def best_use(self, tool: str) -> tuple[int, int]:
        """The greatest of those savings and its square, or a saving of 0 if none is positive."""
        sums = self._sums(tool)[self._near]
        most = max(sums)
        saving = most - BIAS * len(_reach(tool))
        return (saving, SQUARE_AT[self._near.start + sums.index(most)]) if saving > 0 else (0, 0)

    def use(self, tool: str, square: int) -> None:
        effort = EFFORT[self._colour]
        for offset, turns in _reach(tool):
            place = PLACES[square] + offset
            marked = chr(self._board[place])
            tile = marked.lower()
            turned = turns.get(tile, tile)
            if marked.isupper():
                self.effort += effort.get(turned, RUINED) - effort[tile]
                turned = turned.upper()
            self._board[place] = ord(turned)

    def gaps(self) -> int:
        return self._board.count(ord(GAP))

    def _sums(self, tool: str) -> bytes:
        total = 0
        for table, shifts in _saving_tables(tool, self._colour):
            savings = int.from_bytes(self._board.translate(table), "little")
            for shift in shifts:
                total += savings << shift
        return total.to_bytes(len(self._board) + 2 * STRIDE, "little")[STRIDE:]
