"""What each token is worth when the rivals' tokens are hidden: the final score to expect.

Which tokens are left in the pool follows from the moves so far, so they may be counted. Their
order may not be used.
"""

from collections import Counter
from math import exp

from shared.games.moonpath.odds import chance_to_win, marks_kept
from shared.games.moonpath.path import GOAL, LANDING, SPACES, START
from shared.games.moonpath.rules import (
    COVER_POINTS,
    MARK_POINTS,
    PLAYER,
    RIVALS,
    MoonpathState,
    legal,
    score,
    take_turn,
)

# Tuned on simulated games.
POINTS_A_ROUND = 9.0  # What one more round adds to the final score.
RIVAL_PACE = 0.7  # The lasting marks that a rival gains in a round.
LEAD_A_ROUND = 0.15  # The marks that a choice of tokens gains on the best rival.
LATER_MOVES = 0.7  # The weight of each later move of a plan, which a new token may change.


def rate(state: MoonpathState) -> dict[str, float]:
    lasting = _chances_to_last(state)
    return {token: _worth(state, token, state.hand, lasting) for token in legal(state)}


def _worth(state: MoonpathState, token: str, hand: tuple[str, ...], lasting: list[float]) -> float:
    """The outlook after `token`, drawn towards that of the best plan for the rest of `hand`."""
    after = take_turn(state, PLAYER, token)
    waited = len(state.hand) - len(hand)
    if after.winner == PLAYER:
        mine, *others = after.impact
        # A win that has to wait is a toss-up, unless no rival can catch up meanwhile.
        return score(after) - (0 if mine > max(others) + waited else state.win.points / 2)
    slot = hand.index(token)
    rest = hand[:slot] + hand[slot + 1 :]
    outlook = _outlook(after, waited + 1, lasting)
    if not rest or waited + 1 == state.rounds_left:
        return outlook
    planned = max(_worth(after, following, rest, lasting) for following in rest)
    return outlook + LATER_MOVES * (planned - outlook)


def _outlook(state: MoonpathState, planned: int, lasting: list[float]) -> float:
    """The final score to expect, when only the player has moved in the last `planned` rounds."""
    rounds = state.rounds_left - planned
    kept = marks_kept(state.marks, lasting)
    best_rival = max(kept[rival] for rival in RIVALS) + RIVAL_PACE * planned
    lead = kept[PLAYER] - best_rival + LEAD_A_ROUND * rounds
    return (
        MARK_POINTS * kept[PLAYER]
        + COVER_POINTS * state.covered
        + POINTS_A_ROUND * rounds
        + state.win.points * chance_to_win(lead, rounds)
    )


def _chances_to_last(state: MoonpathState) -> list[float]:
    """For each space, the chance that no rival lands on it again: slim on a full moon."""
    # Sorted, or the pool's order would show in the rounding of the sums.
    counts = sorted(Counter(state.pool).items())
    odds = [(LANDING[token], count / len(state.pool)) for token, count in counts]
    crowd = [float(state.places[RIVALS[0] :].count(space)) for space in SPACES]
    visits = [0.0] * len(SPACES)
    for _ in range(state.rounds_left):
        moved = [0.0] * len(SPACES)
        for landing, chance in odds:
            for space, rivals in zip(landing, crowd, strict=True):
                moved[space] += rivals * chance
        moved[START], moved[GOAL] = moved[GOAL], 0.0
        visits = [before + now for before, now in zip(visits, moved, strict=True)]
        crowd = moved
    return [exp(-expected) for expected in visits]
