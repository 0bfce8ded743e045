"""What each token is worth when the rivals' next moves are in sight: its best plan's points.

A plan plays tokens of the present hand, one a round, while the rivals do what the view says they
will. Nothing else of the pool is read, not even which tokens are left in it.
"""

from array import array
from collections import Counter
from functools import cache
from math import exp
from typing import NamedTuple

from shared.games.moonpath.odds import chance_to_win, marks_kept, swing
from shared.games.moonpath.path import GOAL, LANDING, POOL, SPACES, START
from shared.games.moonpath.rules import (
    COVER_POINTS,
    MARK_POINTS,
    PLAYER,
    RIVALS,
    SEATS,
    MoonpathState,
    coming,
    legal,
)

# Tuned on simulated games.
PLAN_MOVES = 4
LATER_MOVES = 0.8  # The weight of each later move of a plan, which a new token may change.
POINTS_A_ROUND = 13.0  # What one more round is worth, against ending the game now.
LEAD_A_ROUND = 0.3  # The marks that a choice of tokens gains on the best rival.

Marks = list[int | None]


def rate(state: MoonpathState) -> dict[str, float]:
    planner = Planner(state)
    start = Position(list(state.marks), state.places[PLAYER], state.hand, rounds_played=0)
    return {token: planner.worth(start, token) for token in legal(state)}


class Position(NamedTuple):
    """How far a plan has got."""

    marks: Marks
    place: int
    hand: tuple[str, ...]
    rounds_played: int


class Planner:
    """Tries the plans of one position."""

    def __init__(self, state: MoonpathState) -> None:
        self._state = state
        self._landings = [[step.space for step in steps] for steps in coming(state)]
        self._moves = min(PLAN_MOVES, len(state.hand), state.rounds_left)
        # For each space, the last round in sight in which a rival lands there.
        self._last_landing = {
            space: played for played, spaces in enumerate(self._landings) for space in spaces
        }
        unseen = state.rounds_left - len(self._landings)
        visits = [_visits(space)[unseen] for space in self._landings[-1]]
        self._lasting = [exp(-sum(expected)) for expected in zip(*visits, strict=True)]
        kept = self._lasting_marks()
        self._best_rival = max(RIVALS, key=kept.__getitem__)
        self._marks_at_risk = state.impact[PLAYER] - kept[PLAYER]
        lead = kept[PLAYER] - kept[self._best_rival] + LEAD_A_ROUND * state.rounds_left
        lead += min(len(self._landings), self._moves)  # The rivals have had these turns already.
        self._winning = winning = chance_to_win(lead, state.rounds_left)
        # What one more mark of lead adds to the points to expect from a win.
        self._points_per_lead = (
            state.win.points * winning * (1 - winning) / swing(state.rounds_left)
        )

    def worth(self, position: Position, token: str) -> float:
        """What `token` and the best plan after it add to the final score."""
        marks, place, hand, played = position
        marks, place = marks.copy(), LANDING[token][place]
        if place != GOAL:
            points = self._mark_worth(place, marks[place], played)
            marks[place] = PLAYER
        elif _leads(marks):
            # Once the game is over, no rival can cover a mark.
            win = self._state.win.worth(self._state.rounds_left - played)
            return win + MARK_POINTS * self._marks_at_risk
        else:
            points, place = 0.0, START
        average = self._average_worth(played + 1)
        if played + 1 == self._moves:
            return points + average
        self._move_rivals(marks, played)
        slot = hand.index(token)
        after = Position(marks, place, hand[:slot] + hand[slot + 1 :], played + 1)
        planned = max(self.worth(after, following) for following in set(after.hand))
        return points + average + LATER_MOVES * (planned - average)

    def _mark_worth(self, space: int, holder: int | None, played: int) -> float:
        if holder == PLAYER:
            return 0.0
        points = 0.0 if holder is None else COVER_POINTS
        if self._last_landing.get(space, -1) >= played:
            return points
        lead = 2 if holder == self._best_rival else 1
        return points + self._lasting[space] * (MARK_POINTS + lead * self._points_per_lead)

    def _average_worth(self, played: int) -> float:
        """What the rest of the game adds, without a plan for it."""
        rounds = self._state.rounds_left - played
        return POINTS_A_ROUND * rounds + self._state.win.points * self._winning

    def _move_rivals(self, marks: Marks, played: int) -> None:
        if played < len(self._landings):
            for rival, space in zip(RIVALS, self._landings[played], strict=True):
                marks[space] = rival

    def _lasting_marks(self) -> list[float]:
        """How many marks each seat may expect to keep, of those laid or foreseen."""
        marks = list(self._state.marks)
        for played in range(len(self._landings)):
            self._move_rivals(marks, played)
        return marks_kept(marks, self._lasting)


def _leads(marks: Marks) -> bool:
    return all(marks.count(PLAYER) > marks.count(rival) for rival in RIVALS)


@cache
def _visits(origin: int) -> list["array[float]"]:
    """For each number of rounds, how often a rival on `origin` may expect to land on each space."""
    odds = [(LANDING[token], count / len(POOL)) for token, count in Counter(POOL).items()]
    chances = [float(space == origin) for space in SPACES]
    visits = [array("d", [0.0] * len(SPACES))]
    for _ in range(len(POOL) // len(SEATS)):
        chances[START], chances[GOAL] = chances[START] + chances[GOAL], 0.0
        moved = [0.0] * len(SPACES)
        for landing, odd in odds:
            for space, chance in zip(landing, chances, strict=True):
                moved[space] += chance * odd
        visits.append(array("d", map(sum, zip(visits[-1], moved, strict=True))))
        chances = moved
    return visits
