"""What is worth saying about a race. It goes by scores and outcomes, so it suits any game."""

from typing import NamedTuple

from server.protocol.outbound import HighlightKind
from server.rooms.rules.race import Entrant, Race

COMBO_TIMES_USUAL = 3  # A combo scores this many times what a scoring move of the race does.
USUAL_AFTER_MOVES = 5


class Highlight(NamedTuple):
    """Something that a racer has just done. `points` is a combo's gain, and else their score."""

    kind: HighlightKind
    entrant: Entrant
    points: int


class Commentary:
    """Follows one race from the moment at which it is made."""

    def __init__(self, race: Race) -> None:
        self._race = race
        self._known = {
            p: (len(each.run.moves), each.run.score) for p, each in race.entrants.items()
        }
        self._leader = self._sole_leader()
        self._scoring_moves = self._points = 0

    def of_run(self, entrant: Entrant) -> Highlight | None:
        """To be asked after each change to a run."""
        run = entrant.run
        moves_before, score_before = self._known[entrant.player]
        self._known[entrant.player] = len(run.moves), run.score
        played, gain = len(run.moves) - moves_before, run.score - score_before
        if played and run.done and run.outcome().won:
            return Highlight("won", entrant, run.score)
        if played != 1 or gain <= 0:
            return None
        usual = self._points / self._scoring_moves if self._scoring_moves else 0
        is_combo = self._scoring_moves >= USUAL_AFTER_MOVES and gain >= COMBO_TIMES_USUAL * usual
        self._scoring_moves += 1
        self._points += gain
        return Highlight("combo", entrant, gain) if is_combo else None

    def of_lead(self) -> Highlight | None:
        """Drawing level takes the lead from nobody."""
        leader = self._sole_leader()
        if leader is None or leader is self._leader:
            return None
        self._leader = leader
        return Highlight("lead", leader, leader.run.score)

    def _sole_leader(self) -> Entrant | None:
        field = self._race.entrants.values()
        best = max((each.run.score for each in field), default=0)
        first = [each for each in field if each.run.score == best]
        return first[0] if len(first) == 1 and len(field) > 1 else None
