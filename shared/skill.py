"""How a race moves a rating: Elo, pair by pair, with bots as the fixed points of the scale.

A rating is known as far as it has been tested against bots, directly or through rivals. A rival
counts only as far as their own is known, so identities that race each other prove nothing.
"""

from collections.abc import Sequence
from math import ceil
from operator import attrgetter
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

UNCUT = -1  # In place of the time at which somebody else stopped a run.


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
    hosted: bool = False  # They could stop the others, so they beat no run that was cut short.
    cut_at: int = UNCUT  # A run that was cut short loses only to those that were over by then.


def bot_skill(level: int) -> Skill:
    return Skill(WEAKEST_BOT + PER_LEVEL * level, EVIDENCE_TO_SETTLE)


def level_near(rating: int, offset: int = 0) -> int:
    return min(TOP_LEVEL, max(0, round((rating - WEAKEST_BOT) / PER_LEVEL) + offset))


class _Pairing(NamedTuple):
    """What every pair needs of a run. It is worked out once, since a rebuild is mostly pairs."""

    merit: tuple[int, int]
    run: Contender
    weight: float
    reach: float


def _pairing(run: Contender) -> _Pairing:
    known = run.skill.known
    return _Pairing(merit(run.score, run.ms), run, _between(WEIGHT, known), _between(REACH, known))


def skills_after(players: Sequence[Contender], anchors: Sequence[Contender]) -> list[Skill | None]:
    """Each player's new skill, or None if nothing counted for them. Anchors do not move."""
    field = sorted(map(_pairing, (*players, *anchors)))
    stride = ceil(len(field) / MOST_RIVALS)
    places = {each.run: place for place, each in enumerate(field)}
    return [_after(run, field[places[run] % stride :: stride]) for run in players]


def _after(own: Contender, field: Sequence[_Pairing]) -> Skill | None:
    (points, evidence), mine = own.skill, merit(own.score, own.ms)
    surprise, floor, ceiling = 0.0, points, points
    met: list[Skill] = []
    for theirs, rival, weight, reach in field:
        if mine < theirs:
            won, counts = 1.0, _may_beat(own, rival)
        elif mine > theirs:
            won, counts = 0.0, _may_beat(rival, own)
        else:
            won, counts = 0.5, rival is not own and _may_beat(own, rival) and _may_beat(rival, own)
        if not counts:
            continue
        met.append(rival.skill)
        against = rival.skill.points
        expected = min(1, max(0, 0.5 + (points - against) / (2 * reach)))
        surprise += weight * (won - expected)
        if won > expected:
            ceiling = max(ceiling, against + reach)
        elif won < expected:
            floor = min(floor, against - reach)
    if not met:
        return None
    step = max(LAST_STEP, FIRST_STEP / (1 + evidence / HALF_STEP_AT))
    field_weight = CROWD_WEIGHT if len(met) >= CROWD else min(len(met), FULL_FIELD)
    points += step * surprise * field_weight / len(met)
    best_known = max(met, key=attrgetter("evidence"))
    return Skill(min(ceiling, max(floor, LOWEST, points)), _evidence_after(evidence, best_known))


def _may_beat(run: Contender, rival: Contender) -> bool:
    if rival.cut_at == UNCUT:
        return run.can_win
    return run.can_win and not run.hosted and run.cut_at == UNCUT and run.ms < rival.cut_at


def _evidence_after(evidence: float, rival: Skill) -> float:
    """A provisional rival passes on no more than they have, or two could settle each other."""
    gained = evidence + rival.known
    return max(evidence, min(gained, rival.evidence)) if rival.provisional else gained


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share
