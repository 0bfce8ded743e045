"""What each move is worth, judged from the board and the stock alone.

Jars, strokes and notches have a price: about what they would earn if kept for later. A cut is worth
its points less its notch. A use of a tool is worth the project that it advances, less all that the
project still needs. The prices were chosen by simulation.
"""

from heapq import nlargest

from shared.games.sanddab import score
from shared.games.sanddab.effort import Workpiece
from shared.games.sanddab.projects import Project, projects
from shared.games.sanddab.rules import saw_move
from shared.games.sanddab.state import SanddabState
from shared.games.sanddab.tools import TOOLS
from shared.games.sanddab.wood import GAP, LANES, SQUARES, Rectangle, planks

NOTCH = 30.0
TOOL = 32.0
LATENESS = 0.6  # The larger, the sooner the price of tools falls as the varnish runs out.
BONUS = 5.0  # A piece that is yet to be reached.
PATIENCE = 0.5  # The share of a project's profit that counts while another cut comes first.
SHORTLIST = 4

# A cut moves the wood behind it in its lanes.
BEHIND = {square: lane[depth:] for lane in LANES for depth, square in enumerate(lane)}

Profits = list[tuple[float, Project]]


def rate(state: SanddabState) -> dict[str, float]:
    if not state.stock.varnish:
        return {}
    if state.sawing:
        rates = {saw_move(plank): worth for plank, worth in _rate_cuts(state, []).items()}
        return rates | {"refill": 0.0}
    profits = [(_profit(state, project), project) for project in projects(state.tiles, state.stock)]
    unfinished = [(profit, project) for profit, project in profits if project.steps]
    shortlist = nlargest(SHORTLIST, unfinished, key=lambda entry: entry[0])
    cuts = _rate_cuts(state, shortlist)
    rates = {saw_move(plank): worth for plank, worth in cuts.items()}
    return rates | _rate_tools(state, shortlist, cuts)


def _tool_price(varnish: int) -> float:
    return TOOL * varnish / (varnish + LATENESS)


def _cut_profit(state: SanddabState, plank: Rectangle, colour: str, tools_used: int = 0) -> float:
    """The points and bonuses of a cut, less the fall in what the stock is worth."""
    points, sawing = score.cut(state.sawing, colour, plank.area)
    collected = state.bonuses_on(plank)
    notches_won = collected.count("varnish")
    varnish = state.stock.varnish - 1 + notches_won
    tools = sum(state.stock) - state.stock.varnish
    tools_after = tools - tools_used + len(collected) - notches_won
    bonuses = score.bonuses_due(sawing) - score.bonuses_due(state.sawing) if varnish else 0
    return (
        points
        + BONUS * bonuses
        + NOTCH * (notches_won - 1)
        + tools_after * _tool_price(varnish)
        - tools * _tool_price(state.stock.varnish)
    )


def _profit(state: SanddabState, project: Project) -> float:
    profit = _cut_profit(state, project.plank, project.colour, len(project.steps))
    return profit - project.lost_tiles * score.LOST_TILE


def _rate_cuts(state: SanddabState, shortlist: Profits) -> dict[Rectangle, float]:
    """Each cut's own profit, and a share of the best project's that it leaves undisturbed."""
    waiting = [
        (profit, set(project.plank.squares()))
        for profit, project in shortlist
        if profit > 0 and state.stock.varnish > 1
    ]
    rates = {}
    for plank in planks(state.tiles):
        moved = [behind for square in plank.squares() for behind in BEHIND[square]]
        kept = next((profit for profit, squares in waiting if squares.isdisjoint(moved)), 0.0)
        own = _cut_profit(state, plank, state.tiles[plank.corners[0]])
        rates[plank] = own + PATIENCE * kept
    return rates


def _rate_tools(
    state: SanddabState, shortlist: Profits, cuts: dict[Rectangle, float]
) -> dict[str, float]:
    """Each use by the project that it serves best. One that serves none is a tool thrown away."""
    price = _tool_price(state.stock.varnish)
    best_cut = max(cuts, key=cuts.__getitem__)
    ready = set(best_cut.squares())
    rates = {}
    for name, tool in TOOLS.items():
        if not state.stock.left(tool.uses):
            continue
        served = [_rate_for(state, profit, project, name) for profit, project in shortlist]
        for centre, square in enumerate(SQUARES):
            changes = tool.effect(state.tiles, centre)
            if not changes:
                continue
            spoils = any(changes[at] != state.tiles[at] for at in ready.intersection(changes))
            wasted = (min(cuts[best_cut], 0) if spoils else cuts[best_cut]) - price
            worth = max([wasted, *(worths[centre] for worths in served)])
            rates[f"{name} {square}"] = worth - list(changes.values()).count(GAP) * score.LOST_TILE
    # Only a first step is known to lead all the way, so it is rated in full.
    for profit, project in shortlist:
        name, centre = project.steps[0]
        move = f"{name} {SQUARES[centre]}"
        rates[move] = max(rates[move], profit)
    return rates


def _rate_for(state: SanddabState, profit: float, project: Project, tool: str) -> list[float]:
    """The project's profit after a use on each square, by how it compares with the planned step."""
    piece = Workpiece(state.tiles, project.plank, project.colour)
    planned, _ = piece.best_use(project.steps[0][0])
    price = _tool_price(state.stock.varnish)
    # A point less, so that the planned step comes before any that only looks as good.
    return [
        profit - 1 - price * max(0, planned - saving) / planned for saving in piece.savings(tool)
    ]
