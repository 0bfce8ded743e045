"""What the player is told: the view, the board's tables, and words for the outcome."""

from shared.game import Json, Outcome
from shared.games.moonpath.path import FULL_MOONS, GOAL, PHASES, TOKENS
from shared.games.moonpath.rules import PLAYER, SEATS, Journey, Turn, legal, score, take_turn

TABLES: Json = {
    "phases": list(PHASES),
    "tokens": list(TOKENS),
    "full_moons": [[space, *pair] for space, pair in FULL_MOONS.items()],
}
TOKEN_NUMBERS = {token: number for number, token in enumerate(TOKENS)}


def view(journey: Journey) -> Json:
    return {
        "legal": legal(journey),
        "elements": list(journey.elements),
        "places": list(journey.places),
        "marks": "".join(["." if seat is None else str(seat) for seat in journey.marks]),
        "impact": journey.impact,
        "leaders": journey.leaders,
        "hand": [] if journey.over else [_preview(journey, token) for token in journey.hand],
        "rounds_left": journey.rounds_left,
        "log": [_log_entry(turn) for turn in journey.turns],
        "winner": journey.winner,
    }


def _preview(journey: Journey, token: str) -> Json:
    after = take_turn(journey, PLAYER, token)
    turn = after.turns[-1]
    if turn.space == GOAL:
        effect = "win" if after.winner == PLAYER else "restart"
    elif turn.covered is not None:
        effect = "cover"
    else:
        effect = "own" if journey.marks[turn.space] == PLAYER else "mark"
    points = score(after) - score(journey)
    return {"token": token, "space": turn.space, "effect": effect, "points": points}


def _log_entry(turn: Turn) -> list[int]:
    """Numbers, not names: every view carries the whole log."""
    entry = [TOKEN_NUMBERS[turn.token], turn.space]
    return entry if turn.covered is None else [*entry, turn.covered]


def outcome(journey: Journey) -> Outcome:
    if not journey.elements:
        return Outcome("No element was chosen", won=False)
    names, impact = [element.title() for element in journey.elements], journey.impact
    name, mine, best = names[PLAYER], impact[PLAYER], max(impact)
    if journey.winner == PLAYER:
        return Outcome(f"{name} won with an impact of {mine}", won=True)
    if journey.winner is not None:
        text = f"{name} lost to {names[journey.winner]}, with an impact of {mine} to {best}"
    elif not journey.over:
        current = len(journey.turns) // len(SEATS) + 1
        text = f"{name} stopped in round {current} with an impact of {mine}"
    elif mine == best:
        text = f"{name} drew with an impact of {mine}"
    else:
        text = f"{name} had an impact of {mine}, and rivals drew at {best}"
    return Outcome(text, won=False)
