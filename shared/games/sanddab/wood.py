"""The board: its squares, its colours, and the lanes along which wood slides."""

from collections.abc import Iterator
from typing import NamedTuple

SIZE = 10
SQUARES = tuple(f"{file}{rank + 1}" for rank in range(SIZE) for file in "abcdefghij")
GAP = "."


class Colour(NamedTuple):
    """A colour of wood: the primaries that mix to it, and its multiplier in a cut."""

    name: str
    primaries: frozenset[str]
    value: int


COLOURS = {
    "t": Colour("tan", frozenset(), 1),
    "r": Colour("red", frozenset("r"), 2),
    "y": Colour("yellow", frozenset("y"), 2),
    "b": Colour("blue", frozenset("b"), 2),
    "o": Colour("orange", frozenset("ry"), 3),
    "g": Colour("green", frozenset("yb"), 3),
    "p": Colour("purple", frozenset("rb"), 3),
    "n": Colour("brown", frozenset("ryb"), 1),
}


class Rectangle(NamedTuple):
    """An area of the board, in squares from the bottom left corner."""

    left: int
    bottom: int
    width: int
    height: int

    @classmethod
    def between(cls, corner: int, opposite: int) -> "Rectangle":
        (y1, x1), (y2, x2) = divmod(corner, SIZE), divmod(opposite, SIZE)
        return cls(min(x1, x2), min(y1, y2), abs(x1 - x2) + 1, abs(y1 - y2) + 1)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def corners(self) -> tuple[int, int]:
        """The bottom left square and the top right one."""
        first = self.bottom * SIZE + self.left
        return first, first + (self.height - 1) * SIZE + self.width - 1

    def squares(self) -> list[int]:
        rows = range(self.bottom, self.bottom + self.height)
        return [y * SIZE + x for y in rows for x in range(self.left, self.left + self.width)]

    def holds(self, square: int) -> bool:
        y, x = divmod(square, SIZE)
        return 0 <= x - self.left < self.width and 0 <= y - self.bottom < self.height


def planks(tiles: str) -> Iterator[Rectangle]:
    """Every rectangle of one colour and no gaps."""
    for square, colour in enumerate(tiles):
        if colour == GAP:
            continue
        bottom, left = divmod(square, SIZE)
        widest = SIZE - left
        for height, start in enumerate(range(square, len(tiles), SIZE), 1):
            widest -= len(tiles[start : start + widest].lstrip(colour))
            if not widest:
                break
            for width in range(1, widest + 1):
                yield Rectangle(left, bottom, width, height)


def _lanes() -> tuple[tuple[int, ...], ...]:
    def depth(line: int) -> int:
        return min(line, SIZE - 1 - line)

    lanes: dict[tuple[str, int, bool], list[int]] = {}
    for square in range(SIZE * SIZE):
        y, x = divmod(square, SIZE)
        lane = ("file", x, y < SIZE / 2) if depth(y) <= depth(x) else ("rank", y, x < SIZE / 2)
        lanes.setdefault(lane, []).append(square)
    return tuple(
        tuple(squares[::-1] if from_low_edge else squares)
        for (_, _, from_low_edge), squares in sorted(lanes.items())
    )


# Each lane lists its squares from the innermost out to the edge.
LANES = _lanes()
