"""What the player is told: the view, the board's tables, and words for the outcome."""

from shared.game import Json, Outcome
from shared.games.moonpath.path import FULL_MOONS, GOAL, PHASES, TOKENS
from shared.games.moonpath.rules import (
    COVER_POINTS,
    MARK_POINTS,
    PLAYER,
    SEATS,
    MoonpathState,
    Turn,
    Win,
    coming,
    legal,
    score,
    take_turn,
)
from shared.games.moonpath.words import WORDS

TOKEN_NUMBERS = {token: number for number, token in enumerate(TOKENS)}


def tables(win: Win) -> Json:
    return {
        "phases": list(PHASES),
        "tokens": list(TOKENS),
        "full_moons": [[space, *pair] for space, pair in FULL_MOONS.items()],
        "points": {
            "mark": MARK_POINTS,
            "cover": COVER_POINTS,
            "win": win.points,
            "round_left": win.per_round_left,
        },
    }


def view(state: MoonpathState) -> Json:
    shown: Json = {
        "legal": legal(state),
        "elements": list(state.elements),
        "places": list(state.places),
        "marks": "".join(["." if seat is None else str(seat) for seat in state.marks]),
        "impact": state.impact,
        "leaders": state.leaders,
        "hand": [] if state.over else previews(state),
        "rounds_left": state.rounds_left,
        "log": [_log_entry(turn) for turn in state.turns],
        "winner": state.winner,
    }
    if state.foresight:
        shown["coming"] = [
            [[TOKEN_NUMBERS[token], space] for token, space in steps] for steps in coming(state)
        ]
    return shown


def previews(state: MoonpathState) -> list[Json]:
    """What each token in hand would do."""
    before = score(state)
    by_token = {token: _preview(state, token, before) for token in set(state.hand)}
    return [by_token[token] for token in state.hand]


def _preview(state: MoonpathState, token: str, score_before: int) -> Json:
    after = take_turn(state, PLAYER, token)
    turn = after.turns[-1]
    if turn.space == GOAL:
        effect = "win" if after.winner == PLAYER else "restart"
    elif turn.covered is not None:
        effect = "cover"
    else:
        effect = "own" if state.marks[turn.space] == PLAYER else "mark"
    points = score(after) - score_before
    return {"token": token, "space": turn.space, "effect": effect, "points": points}


def _log_entry(turn: Turn) -> list[int]:
    """Numbers, not names: every view carries the whole log."""
    entry = [TOKEN_NUMBERS[turn.token], turn.space]
    return entry if turn.covered is None else [*entry, turn.covered]


def outcome(state: MoonpathState) -> Outcome:
    """Each element has its own sentences, because in many languages its name changes the verb."""
    if not state.elements:
        return Outcome(WORDS("moonpath.no_element"), won=False)
    element, mine, best = state.elements[PLAYER], state.impact[PLAYER], max(state.impact)
    if state.winner == PLAYER:
        return Outcome(WORDS(f"moonpath.{element}_won", impact=mine), won=True)
    if state.winner is not None:
        winner = state.elements[state.winner]
        text = WORDS(f"moonpath.{element}_lost_to_{winner}", impact=mine, best=best)
    elif not state.over:
        current = len(state.turns) // len(SEATS) + 1
        text = WORDS(f"moonpath.{element}_stopped", round=current, impact=mine)
    elif mine == best:
        text = WORDS(f"moonpath.{element}_drew", impact=mine)
    else:
        text = WORDS(f"moonpath.{element}_behind_draw", impact=mine, best=best)
    return Outcome(text, won=False)
