"""How a race moves a rating: Elo, pair by pair, with bots as the fixed points of the scale.

A rating is known as far as it has been tested against bots, directly or through rivals. A rival
counts only as far as their own is known, so identities that race each other prove nothing.
"""

from collections.abc import Sequence
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from shared.bots import TOP_LEVEL
from shared.duels import Stake, decide, is_draw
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
    """A run in a rated race, and its racer's skill before it."""

    skill: Skill
    stake: Stake


def bot_skill(level: int) -> Skill:
    return Skill(WEAKEST_BOT + PER_LEVEL * level, EVIDENCE_TO_SETTLE)


def level_near(rating: int, offset: int = 0) -> int:
    return min(TOP_LEVEL, max(0, round((rating - WEAKEST_BOT) / PER_LEVEL) + offset))


class _Rival(NamedTuple):
    """What every pair needs of a run. It is worked out once, since a rebuild is mostly pairs."""

    skill: Skill
    stake: Stake
    weight: float
    reach: float


def skills_after(players: Sequence[Contender], anchors: Sequence[Contender]) -> list[Skill | None]:
    """Each player's new skill, or None if they are in no pair that counts. Anchors do not move."""
    order = sorted(
        (*players, *anchors), key=lambda run: (merit(run.stake.score, run.stake.ms), run.skill)
    )
    field = [
        _Rival(skill, stake, _between(WEIGHT, skill.known), _between(REACH, skill.known))
        for skill, stake in order
    ]
    stride = ceil(len(field) / MOST_RIVALS)
    places = {run: place for place, run in enumerate(order)}
    return [_after(run, field[places[run] % stride :: stride]) for run in players]


def _after(own: Contender, field: Sequence[_Rival]) -> Skill | None:
    (points, evidence), mine = own
    surprise, unearned, floor, ceiling = 0.0, 0.0, points, points
    met: list[Skill] = []
    pairs, takes_part = 0, False
    for skill, theirs, weight, reach in field:
        win = decide(mine, theirs)
        takes_part |= win is not None
        if win and win.winner is mine:
            won = 1.0
        elif win and win.costs_loser:
            won = 0.0
        elif not win and theirs is not mine and is_draw(mine, theirs):
            won = 0.5
        else:
            continue
        pairs += 1
        expected = min(1, max(0, 0.5 + (points - skill.points) / (2 * reach)))
        if win and won == 1 and not win.earned:
            unearned += weight * (won - expected)
            continue
        met.append(skill)
        surprise += weight * (won - expected)
        if won > expected:
            ceiling = max(ceiling, skill.points + reach)
        elif won < expected:
            floor = min(floor, skill.points - reach)
    if not met:
        return own.skill if takes_part else None
    if surprise < 0:  # Unearned wins make up for losses, and no more.
        surprise = min(0, surprise + unearned)
    step = max(LAST_STEP, FIRST_STEP / (1 + evidence / HALF_STEP_AT))
    points += step * surprise * (CROWD_WEIGHT if pairs >= CROWD else min(pairs, FULL_FIELD)) / pairs
    best_known = max(met, key=attrgetter("evidence"))
    return Skill(min(ceiling, max(floor, LOWEST, points)), _evidence_after(evidence, best_known))


def _evidence_after(evidence: float, rival: Skill) -> float:
    """A provisional rival passes on no more than they have, or two could settle each other."""
    gained = evidence + rival.known
    return max(evidence, min(gained, rival.evidence)) if rival.provisional else gained


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share
