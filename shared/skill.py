"""How a race moves a rating: Elo, pair by pair, with bots as the fixed points of the scale.

A rating is known as far as it has been tested against bots, directly or through rivals. A rival
counts only as far as their own is known, so identities that race each other prove nothing.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from shared.bots import TOP_LEVEL
from shared.ranking import merit

NEWCOMER = 1000
LOWEST = 100
WEAKEST_BOT = 400
PER_LEVEL = 150
EVIDENCE_TO_SETTLE = 10  # A race against a bot or a settled rival gives 1.

# Each is for a rival of whom nothing is known, and for a bot or a settled one.
WEIGHT = (0.15, 1.0)
REACH = (200, 450)  # With this lead a win is taken for granted, and so gains nothing.

# The most that one rival moves a rating. It is halved by `HALF_STEP_AT` of evidence.
FIRST_STEP = 160
HALF_STEP_AT = 5
LAST_STEP = 20

FULL_FIELD = 3  # More rivals than this share the weight of so many.
# A crowd gives the same order race after race, so it would spread ratings further than small rooms.
CROWD, CROWD_WEIGHT = 8, 2
MOST_RIVALS = 24  # A larger field is sampled evenly, which bounds the work.


class Skill(NamedTuple):
    """A rating before it is rounded, and how well it is known."""

    points: float = NEWCOMER
    evidence: float = 0

    @property
    def rating(self) -> int:
        return round(self.points)

    @property
    def known(self) -> float:
        return min(1, self.evidence / EVIDENCE_TO_SETTLE)

    @property
    def provisional(self) -> bool:
        return self.known < 1


class Contender(NamedTuple):
    """A run in a rated race. It may count one way only, such as a run that a host cut short."""

    skill: Skill
    score: int
    ms: int
    can_win: bool = True
    can_lose: bool = True


def bot_skill(level: int) -> Skill:
    return Skill(WEAKEST_BOT + PER_LEVEL * level, EVIDENCE_TO_SETTLE)


def level_near(rating: int, offset: int = 0) -> int:
    return min(TOP_LEVEL, max(0, round((rating - WEAKEST_BOT) / PER_LEVEL) + offset))


def skills_after(players: Sequence[Contender], anchors: Sequence[Contender]) -> list[Skill | None]:
    """Each player's new skill, or None if nothing counted for them. Anchors do not move."""
    field = sorted((*players, *anchors), key=lambda run: (merit(run.score, run.ms), run))
    stride = ceil(len(field) / MOST_RIVALS)
    places = {run: place for place, run in enumerate(field)}
    return [_after(run, field[places[run] % stride :: stride]) for run in players]


def _after(own: Contender, field: Sequence[Contender]) -> Skill | None:
    met = [(rival.skill, won) for rival in field if (won := _outcome(own, rival)) is not None]
    if not met:
        return None
    points, evidence = own.skill
    surprise, floor, ceiling = 0.0, points, points
    for rival, won in met:
        known = rival.known
        reach = _between(REACH, known)
        expected = min(1, max(0, 0.5 + (points - rival.points) / (2 * reach)))
        surprise += _between(WEIGHT, known) * (won - expected)
        if won > expected:
            ceiling = max(ceiling, rival.points + reach)
        elif won < expected:
            floor = min(floor, rival.points - reach)
    step = max(LAST_STEP, FIRST_STEP / (1 + evidence / HALF_STEP_AT))
    weight = CROWD_WEIGHT if len(met) >= CROWD else min(len(met), FULL_FIELD)
    points += step * surprise * weight / len(met)
    best_known = max((rival for rival, _ in met), key=lambda rival: rival.evidence)
    return Skill(min(ceiling, max(floor, LOWEST, points)), _evidence_after(evidence, best_known))


def _outcome(own: Contender, rival: Contender) -> float | None:
    """1 for a win, 0 for a loss and a half for a tie. None if the pair does not count."""
    if rival is own:
        return None
    mine, theirs = merit(own.score, own.ms), merit(rival.score, rival.ms)
    may_win, may_lose = own.can_win and rival.can_lose, own.can_lose and rival.can_win
    if mine < theirs:
        return 1 if may_win else None
    if mine > theirs:
        return 0 if may_lose else None
    return 0.5 if may_win and may_lose else None


def _evidence_after(evidence: float, rival: Skill) -> float:
    """A provisional rival passes on no more than they have, or two could settle each other."""
    gained = evidence + rival.known
    return max(evidence, min(gained, rival.evidence)) if rival.provisional else gained


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share
