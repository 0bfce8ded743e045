"""Who beat whom, for ratings, which take a race pair by pair.

Usually the better run wins. If somebody else stopped a run, the pair is compared as it stood at
that moment, so an interruption spares nobody a loss. The stopped run might have caught up, so such
a win seldom gains rating. docs/ratings.md gives the rules.
"""

from typing import NamedTuple

from shared.ranking import merit


class Cut(NamedTuple):
    """How a race stood when somebody else cut a run short. A set of lanes has a bit for each."""

    ms: int
    early: bool  # So soon that even a rival who had finished has earned no win.
    by: int | None  # The lane of whoever stopped it, if they race.
    ahead: int  # The lanes that were ahead of it.
    behind: int  # The lanes that were behind it. Both runs must have had a move for that.

    def was_ahead(self, rival: "Stake") -> bool:
        return bool(self.ahead >> rival.lane & 1)

    def was_behind(self, rival: "Stake") -> bool:
        return bool(self.behind >> rival.lane & 1)


class Stake(NamedTuple):
    """A run as the ratings take it."""

    lane: int
    score: int
    ms: int
    can_win: bool = True  # Not if it was too fast for a person.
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
    better, worse = (one, other) if first < second else (other, one)
    if worse.cut:
        win = _when_worse_was_cut(better, worse, worse.cut)
    else:
        win = _when_worse_was_whole(better, worse)
    return win if win and win.winner.can_win else None


def is_draw(one: Stake, other: Stake) -> bool:
    both_count = all(run.can_win and not run.cut for run in (one, other))
    return both_count and (one.score, one.ms) == (other.score, other.ms)


def _when_worse_was_whole(better: Stake, worse: Stake) -> Win:
    # One who was stopped while ahead can no longer lose, so to play on must earn them nothing.
    cut = better.cut
    return Win(better, earned=not cut or better.ms <= cut.ms or cut.by == worse.lane)


def _when_worse_was_cut(better: Stake, worse: Stake, cut: Cut) -> Win | None:
    stopped_by_better = cut.by == better.lane
    # A leader who was held back may have been passed only for that reason.
    led_when_held = better.cut and better.cut.ms < cut.ms and better.cut.was_behind(worse)
    if cut.was_behind(better) and not led_when_held:
        return Win(worse, earned=stopped_by_better)
    # A stop before both had moved decides nothing, so whoever comes back and plays on can lose.
    played_on = worse.ms > cut.ms
    if not (cut.was_ahead(better) or led_when_held or played_on):
        return None
    had_finished = not better.cut and better.ms < cut.ms
    earned = had_finished and not cut.early and not stopped_by_better
    return Win(better, earned, costs_loser=not stopped_by_better)
