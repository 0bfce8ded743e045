"""The moves: which are legal, and what they do."""

from dataclasses import replace

from shared.game import IllegalMove
from shared.games.sanddab import score
from shared.games.sanddab.deal import refill
from shared.games.sanddab.state import Level, SanddabState
from shared.games.sanddab.tools import TOOLS, Tool
from shared.games.sanddab.wood import GAP, SQUARES, Rectangle, planks
from shared.games.sanddab.words import WORDS


def play(state: SanddabState, level: Level, move: str) -> SanddabState:
    if not state.stock.varnish:
        raise IllegalMove(WORDS("sanddab.varnish_gone"))
    match move.split(" "):
        case ["saw", corner, opposite]:
            return _saw(state, Rectangle.between(_square(corner), _square(opposite)))
        case ["refill"]:
            if not state.sawing:
                raise IllegalMove(WORDS("sanddab.nothing_to_refill"))
            return refill(state, level)
        case [verb, variant, centre] if tool := TOOLS.get(f"{verb} {variant}"):
            return _use(state, tool, _square(centre))
    raise IllegalMove(WORDS("sanddab.not_a_move"))


def legal(state: SanddabState) -> list[str]:
    if not state.stock.varnish:
        return []
    cuts = [saw_move(plank) for plank in planks(state.tiles)]
    if state.sawing:
        return [*cuts, "refill"]
    return cuts + [
        f"{name} {SQUARES[centre]}"
        for name, tool in TOOLS.items()
        if state.stock.left(tool.uses)
        for centre, tile in enumerate(state.tiles)
        if tile != GAP or tool.effect(state.tiles, centre)
    ]


def saw_move(plank: Rectangle) -> str:
    corner, opposite = plank.corners
    return f"saw {SQUARES[corner]} {SQUARES[opposite]}"


def _square(name: str) -> int:
    if name not in SQUARES:
        raise IllegalMove(WORDS("sanddab.not_a_square"))
    return SQUARES.index(name)


def _use(state: SanddabState, tool: Tool, centre: int) -> SanddabState:
    if state.sawing:
        raise IllegalMove(WORDS("sanddab.refill_first"))
    if not state.stock.left(tool.uses):
        raise IllegalMove(WORDS(f"sanddab.out_of_{tool.uses}"))
    changes = tool.effect(state.tiles, centre)
    if not changes:
        raise IllegalMove(WORDS("sanddab.no_wood", square=SQUARES[centre]))
    lost = sum(tile == GAP for tile in changes.values())
    return replace(
        state,
        tiles=_changed(state.tiles, changes),
        stock=state.stock.plus(tool.uses, -1),
        bonuses=tuple(bonus for bonus in state.bonuses if changes.get(bonus[0]) != GAP),
        score=max(0, state.score - lost * score.LOST_TILE),
    )


def _saw(state: SanddabState, plank: Rectangle) -> SanddabState:
    squares = plank.squares()
    colours = {state.tiles[square] for square in squares}
    if GAP in colours:
        raise IllegalMove(WORDS("sanddab.cut_crosses_gap"))
    if len(colours) > 1:
        raise IllegalMove(WORDS("sanddab.cut_mixes_colours"))
    points, sawing = score.cut(state.sawing, colours.pop(), plank.area)
    collected = state.bonuses_on(plank)
    stock = state.stock.plus("varnish", -1)
    for supply in collected:
        stock = stock.plus(supply)
    return replace(
        state,
        tiles=_changed(state.tiles, dict.fromkeys(squares, GAP)),
        stock=stock,
        bonuses=tuple(bonus for bonus in state.bonuses if not plank.holds(bonus[0])),
        sawing=sawing,
        notches_won=state.notches_won + collected.count("varnish"),
        largest_cut=max(state.largest_cut, plank.area),
        score=state.score + points,
    )


def _changed(tiles: str, changes: dict[int, str]) -> str:
    return "".join(changes.get(square, tile) for square, tile in enumerate(tiles))
