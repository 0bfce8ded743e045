"""The moves: which are legal, and what they do."""

from dataclasses import replace

from shared.game import IllegalMove
from shared.games.sanddab import score
from shared.games.sanddab.bench import Bench, Level
from shared.games.sanddab.deal import refill
from shared.games.sanddab.tools import TOOLS, Tool
from shared.games.sanddab.wood import GAP, SQUARES, Rectangle, planks
from shared.games.sanddab.words import WORDS


def play(bench: Bench, level: Level, move: str) -> Bench:
    if not bench.stock.varnish:
        raise IllegalMove(WORDS("sanddab.varnish_gone"))
    match move.split(" "):
        case ["saw", corner, opposite]:
            return _saw(bench, Rectangle.between(_square(corner), _square(opposite)))
        case ["refill"]:
            if not bench.sawing:
                raise IllegalMove(WORDS("sanddab.nothing_to_refill"))
            return refill(bench, level)
        case [verb, variant, centre] if tool := TOOLS.get(f"{verb} {variant}"):
            return _use(bench, tool, _square(centre))
    raise IllegalMove(WORDS("sanddab.not_a_move"))


def legal(bench: Bench) -> list[str]:
    if not bench.stock.varnish:
        return []
    cuts = [saw_move(plank) for plank in planks(bench.tiles)]
    if bench.sawing:
        return [*cuts, "refill"]
    return cuts + [
        f"{name} {SQUARES[centre]}"
        for name, tool in TOOLS.items()
        if bench.stock.left(tool.uses)
        for centre, tile in enumerate(bench.tiles)
        if tile != GAP or tool.effect(bench.tiles, centre)
    ]


def saw_move(plank: Rectangle) -> str:
    corner, opposite = plank.corners
    return f"saw {SQUARES[corner]} {SQUARES[opposite]}"


def _square(name: str) -> int:
    if name not in SQUARES:
        raise IllegalMove(WORDS("sanddab.not_a_square"))
    return SQUARES.index(name)


def _use(bench: Bench, tool: Tool, centre: int) -> Bench:
    if bench.sawing:
        raise IllegalMove(WORDS("sanddab.refill_first"))
    if not bench.stock.left(tool.uses):
        raise IllegalMove(WORDS(f"sanddab.out_of_{tool.uses}"))
    changes = tool.effect(bench.tiles, centre)
    if not changes:
        raise IllegalMove(WORDS("sanddab.no_wood", square=SQUARES[centre]))
    lost = sum(tile == GAP for tile in changes.values())
    return replace(
        bench,
        tiles=_changed(bench.tiles, changes),
        stock=bench.stock.plus(tool.uses, -1),
        bonuses=tuple(bonus for bonus in bench.bonuses if changes.get(bonus[0]) != GAP),
        score=max(0, bench.score - lost * score.LOST_TILE),
    )


def _saw(bench: Bench, plank: Rectangle) -> Bench:
    squares = plank.squares()
    colours = {bench.tiles[square] for square in squares}
    if GAP in colours:
        raise IllegalMove(WORDS("sanddab.cut_crosses_gap"))
    if len(colours) > 1:
        raise IllegalMove(WORDS("sanddab.cut_mixes_colours"))
    points, sawing = score.cut(bench.sawing, colours.pop(), plank.area)
    collected = [supply for square, supply in bench.bonuses if plank.holds(square)]
    stock = bench.stock.plus("varnish", -1)
    for supply in collected:
        stock = stock.plus(supply)
    return replace(
        bench,
        tiles=_changed(bench.tiles, dict.fromkeys(squares, GAP)),
        stock=stock,
        bonuses=tuple(bonus for bonus in bench.bonuses if not plank.holds(bonus[0])),
        sawing=sawing,
        notches_won=bench.notches_won + collected.count("varnish"),
        largest_cut=max(bench.largest_cut, plank.area),
        score=bench.score + points,
    )


def _changed(tiles: str, changes: dict[int, str]) -> str:
    return "".join(changes.get(square, tile) for square, tile in enumerate(tiles))
