"""The moves: which are legal, and what they do."""

from dataclasses import replace

from shared.game import IllegalMove
from shared.games.sanddab import score
from shared.games.sanddab.bench import Bench, Level
from shared.games.sanddab.deal import refill
from shared.games.sanddab.tools import TOOLS, Tool
from shared.games.sanddab.wood import GAP, SQUARES, Rectangle, planks


def play(bench: Bench, level: Level, move: str) -> Bench:
    if not bench.stock.varnish:
        raise IllegalMove("The varnish is gone: this run is over.")
    match move.split(" "):
        case ["saw", corner, opposite]:
            return _saw(bench, Rectangle.between(_square(corner), _square(opposite)))
        case ["refill"]:
            if not bench.sawing:
                raise IllegalMove("Saw something out before you refill.")
            return refill(bench, level)
        case [verb, variant, centre] if tool := TOOLS.get(f"{verb} {variant}"):
            return _use(bench, tool, _square(centre))
    raise IllegalMove("Moves look like 'enamel red c3', 'plane h c3', 'saw b2 d4' or 'refill'.")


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
        raise IllegalMove("Squares run from a1 to j10.")
    return SQUARES.index(name)


def _use(bench: Bench, tool: Tool, centre: int) -> Bench:
    if bench.sawing:
        raise IllegalMove("The saw is in your hand. Refill before you use another tool.")
    if not bench.stock.left(tool.uses):
        what = "planer strokes" if tool.uses == "strokes" else f"jars of {tool.uses}"
        raise IllegalMove(f"You have no {what} left.")
    changes = tool.effect(bench.tiles, centre)
    if not changes:
        raise IllegalMove(f"There is no wood to work on at {SQUARES[centre]}.")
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
        raise IllegalMove("A cut cannot cross a gap.")
    if len(colours) > 1:
        raise IllegalMove("A cut must be all of one colour.")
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
