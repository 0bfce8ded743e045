"""Finds projects: rectangles that the tools in stock can bring to one colour, and how.

The search is greedy, so what it finds can be built, but it does not find all that could be.
"""

from collections.abc import Iterator
from operator import add
from typing import NamedTuple

from shared.games.sanddab.effort import EFFORT, Workpiece, useful_tools
from shared.games.sanddab.state import Stock
from shared.games.sanddab.tools import TOOLS
from shared.games.sanddab.wood import COLOURS, GAP, SIZE, Rectangle

SHORTEST_SIDE = 2
BLOCKED = 10_000  # The effort of a gap, or of running off the board.


class Project(NamedTuple):
    """A rectangle, and the uses of tools that bring it to one colour."""

    plank: Rectangle
    colour: str
    steps: tuple[tuple[str, int], ...]  # Each a tool and the square to put it down on.
    lost_tiles: int


def projects(tiles: str, stock: Stock) -> Iterator[Project]:
    """For each colour and height, the easiest rectangles, ever wider until one cannot be built."""
    for colour in COLOURS:
        for planks in _easiest_planks(tiles, colour):
            found = False
            for plank in planks:
                project = _plan(tiles, stock, plank, colour)
                if not project:
                    break
                found = True
                yield project
            if not found:
                break


def _easiest_planks(tiles: str, colour: str) -> Iterator[Iterator[Rectangle]]:
    """By height and then by width, the rectangle whose tiles need the least effort in all."""
    stride = SIZE + 1
    efforts = [EFFORT[colour].get(tile, BLOCKED) for tile in tiles]
    for end_of_row in range(SIZE * SIZE, 0, -SIZE):
        efforts.insert(end_of_row, BLOCKED)

    def of_height(columns: list[int], height: int) -> Iterator[Rectangle]:
        totals = columns
        for width in range(SHORTEST_SIDE, SIZE + 1):
            totals = list(map(add, totals, columns[width - 1 :]))
            if (least := min(totals)) >= BLOCKED:
                return
            bottom, left = divmod(totals.index(least), stride)
            yield Rectangle(left, bottom, width, height)

    columns = efforts
    for height in range(SHORTEST_SIDE, SIZE + 1):
        columns = list(map(add, columns, efforts[stride * (height - 1) :]))
        yield of_height(columns, height)


def _plan(tiles: str, stock: Stock, plank: Rectangle, colour: str) -> Project | None:
    """Takes the step that saves the most effort, until none is needed or none helps."""
    piece = Workpiece(tiles, plank, colour)
    left = stock._asdict()
    steps: list[tuple[str, int]] = []
    while piece.effort:
        tools = [tool for tool in useful_tools(colour) if left[TOOLS[tool].uses]]
        saving, square, tool = max(((*piece.best_use(t), t) for t in tools), default=(0, 0, ""))
        if saving <= 0:
            return None
        piece.use(tool, square)
        left[TOOLS[tool].uses] -= 1
        steps.append((tool, square))
    return Project(plank, colour, tuple(steps), piece.gaps() - tiles.count(GAP))
