"""The squares, the symbols, and where each symbol sends the hammer."""

SIZE = 6
LAYERS = 3
SQUARES = range(SIZE * SIZE)
ALL_STRIKES = LAYERS * len(SQUARES)
NAMES = tuple(f"{file}{rank}" for rank in "123456" for file in "abcdef")
INDEX = {name: square for square, name in enumerate(NAMES)}

NUMBERS = "1234"
PIECES = "NBRQ"
WILD = "*"
GONE = "."  # The face of a complete square.
WEIGHTS = {"1": 5, "2": 4, "3": 3, "4": 2, "N": 3, "B": 3, "R": 3, "Q": 3}

_STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
_DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_STEPS = {"N": _LEAPS, "B": _DIAGONAL, "R": _STRAIGHT}


def _line(square: int, across: int, up: int) -> list[int]:
    """The squares met by repeating one step, as far as the border."""
    rank, file = divmod(square, SIZE)
    stops = ((file + across * steps, rank + up * steps) for steps in range(1, SIZE))
    return [y * SIZE + x for x, y in stops if 0 <= x < SIZE and 0 <= y < SIZE]


def _reach(symbol: str, square: int) -> tuple[int, ...]:
    if symbol == WILD:
        return tuple(other for other in SQUARES if other != square)
    lines = [_line(square, *step) for step in _STEPS.get(symbol, _STRAIGHT + _DIAGONAL)]
    if symbol in "BRQ":
        return tuple(sorted(line[-1] for line in lines if line))
    steps = 1 if symbol == "N" else int(symbol)
    return tuple(sorted(line[steps - 1] for line in lines if len(line) >= steps))


# By symbol and square: the destinations while no square is complete.
REACH = {
    symbol: tuple(_reach(symbol, square) for square in SQUARES)
    for symbol in NUMBERS + PIECES + WILD
}

# By square: the symbols that may be dealt there, each as many times as its weight.
# A 4 has no move from the centre, so it is left out there.
BAGS = tuple(
    "".join(symbol * weight for symbol, weight in WEIGHTS.items() if REACH[symbol][square])
    for square in SQUARES
)
