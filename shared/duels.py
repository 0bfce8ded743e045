"""Ratings take a race pair by pair. This decides one pair, which a host may have interrupted.

Two runs are compared as they stood when somebody else stopped one of them, so an interruption
spares nobody a loss. The stopped run might have caught up, so such a win is seldom `earned`.
"""

from typing import NamedTuple

from shared.ranking import merit


class Cut(NamedTuple):
    """How a race stood when somebody else stopped a run. A set of lanes has a bit for each."""

    ms: int
    early: bool  # So soon that even a rival who had finished has earned no win.
    by: int | None  # The lane of whoever stopped it, if they race.
    ahead: int  # The lanes that were ahead of it.
    behind: int  # Those that were behind it, of the racers who had moved.


class Stake(NamedTuple):
    """A run as the ratings take it."""

    lane: int
    score: int
    ms: int
    can_win: bool = True
    cut: Cut | None = None


class Win(NamedTuple):
    """A win that is not `earned` can make up for losses in the same race, but gains nothing."""

    winner: Stake
    earned: bool = True
    costs_loser: bool = True  # Not if the winner stopped them.


def decide(one: Stake, other: Stake) -> Win | None:
    """None for a tie, and for a pair that does not count."""
    first, second = merit(one.score, one.ms), merit(other.score, other.ms)
    if first == second:
        return None
    higher, lower = (one, other) if first < second else (other, one)
    win = _over_stopped(higher, lower, lower.cut) if lower.cut else _over_finished(higher, lower)
    return win if win and win.winner.can_win else None


def is_draw(one: Stake, other: Stake) -> bool:
    whole = all(run.can_win and not run.cut for run in (one, other))
    return whole and (one.score, one.ms) == (other.score, other.ms)


def _over_finished(higher: Stake, lower: Stake) -> Win:
    # A friendly host could otherwise stop a racer while they lead, and let them play on at no risk.
    cut = higher.cut
    return Win(higher, earned=not cut or higher.ms <= cut.ms or cut.by == lower.lane)


def _over_stopped(higher: Stake, lower: Stake, cut: Cut) -> Win | None:
    stopped_it = cut.by == higher.lane
    if cut.behind >> higher.lane & 1:
        return Win(lower, earned=stopped_it)
    if cut.ahead >> higher.lane & 1:
        had_finished = not higher.cut and higher.ms < cut.ms
        return Win(higher, had_finished and not (cut.early or stopped_it), not stopped_it)
    return None
