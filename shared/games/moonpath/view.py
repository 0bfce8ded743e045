"""What the player is told: the view, the board's tables, and words for the outcome."""

from shared.game import Json, Outcome
from shared.games.moonpath.path import FULL_MOONS, GOAL, PHASES, TOKENS
from shared.games.moonpath.rules import PLAYER, SEATS, Journey, Turn, legal, score, take_turn
from shared.games.moonpath.words import WORDS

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
    """Each element has its own sentences, because in many languages its name changes the verb."""
    if not journey.elements:
        return Outcome(WORDS("moonpath.no_element"), won=False)
    element, mine, best = journey.elements[PLAYER], journey.impact[PLAYER], max(journey.impact)
    if journey.winner == PLAYER:
        return Outcome(WORDS(f"moonpath.{element}_won", impact=mine), won=True)
    if journey.winner is not None:
        winner = journey.elements[journey.winner]
        text = WORDS(f"moonpath.{element}_lost_to_{winner}", impact=mine, best=best)
    elif not journey.over:
        current = len(journey.turns) // len(SEATS) + 1
        text = WORDS(f"moonpath.{element}_stopped", round=current, impact=mine)
    elif mine == best:
        text = WORDS(f"moonpath.{element}_drew", impact=mine)
    else:
        text = WORDS(f"moonpath.{element}_behind_draw", impact=mine, best=best)
    return Outcome(text, won=False)
