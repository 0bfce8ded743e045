"""What an event is: its plan, its phase, its teams and its weekly repeat. Nothing here awaits."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from server.clock import MINUTE, SECOND
from server.protocol.errors import Refusal
from server.protocol.outbound import EventPhase
from server.rooms.rules.state import Round
from server.text import words

OPENS_BEFORE = 15 * MINUTE
MAX_COMING = 20  # Events that one host has ahead.
MAX_MISSED_WEEKS = 4  # In a row. Then a weekly event stops, so a forgotten one costs nothing.

Ending = Literal["finished", "cancelled", "missed"]
TeamRound = Sequence[tuple[int, int]]  # For each team: the points of its racers, and their number.


@dataclass(frozen=True, slots=True)
class Weekly:
    """How an event repeats. Moving one week's event leaves `local`, and so the later weeks."""

    zone: str
    local: datetime  # The usual start on the clocks of that zone.
    missed: int = 0  # The weeks in a row before this one in which nobody raced.

    @classmethod
    def beginning(cls, starts_at: int, zone: str) -> "Weekly":
        try:
            clocks = ZoneInfo(zone)
        except (KeyError, ValueError, OSError):
            raise Refusal("bad_message", words("event.unknown_zone", zone=zone)) from None
        return cls(zone, datetime.fromtimestamp(starts_at // SECOND, clocks).replace(tzinfo=None))

    @property
    def start(self) -> datetime:
        """A time that the clocks skip comes that much later; one that they repeat is the first."""
        return self.local.replace(tzinfo=ZoneInfo(self.zone), fold=0)

    @property
    def starts_at(self) -> int:
        return int(self.start.timestamp()) * SECOND

    def following(self, after: int, ending: Ending) -> "Weekly | None":
        missed = self.missed + 1 if ending == "missed" else 0
        if missed >= MAX_MISSED_WEEKS:
            return None
        week = replace(self, local=self.local + timedelta(weeks=1), missed=missed)
        while week.starts_at <= after:
            week = replace(week, local=week.local + timedelta(weeks=1))
        return week


@dataclass(frozen=True, slots=True)
class Plan:
    """What is raced, and by which teams. It is stored as JSON, so a new field needs a default."""

    rounds: tuple[Round, ...]
    pause: int
    teams: tuple[str, ...] = ()
    deal_teams: bool = False  # Nobody chooses their team.
    weekly: Weekly | None = None
    allow_programs: bool = True  # Once the room is open, its own setting decides.
    show_boards: bool = False
    board_delay: int = 0

    def team_name(self, team: int | None) -> str | None:
        return None if team is None else self.teams[team]


class Event(NamedTuple):
    """An event, with what the store knows of its room."""

    id: str
    title: str
    host: str  # Of a club's event, whoever owns the club now. Empty once they are erased.
    club: str | None
    starts_at: int
    unlisted: bool
    plan: Plan
    first: str  # The first event of a weekly run, or else this one.
    revision: int = 0  # Counts the changes that a calendar has to follow.
    ended: Ending | None = None
    played: int = 0  # Rounds that have a result.
    room: str | None = None  # From its opening on. It is also the id of the series.
    code: str | None = None  # The room's, while it can be joined.
    room_has_race: bool = False

    @property
    def opens_at(self) -> int:
        return self.starts_at - OPENS_BEFORE

    @property
    def ending(self) -> Ending | None:
        """A room that has closed or failed has ended its event, a moment before that is stored."""
        if self.ended is None and self.room and self.code is None:
            return "finished" if self.played else "missed"
        return self.ended

    @property
    def phase(self) -> EventPhase:
        if self.ending:
            return "finished" if self.ending == "finished" else "cancelled"
        return "running" if self.played or self.room_has_race else "scheduled"


class SignUp(NamedTuple):
    """A player's part in an event."""

    team: int | None  # Its place in the plan's teams.
    raced: bool = False
    removed: bool = False  # By the host, for good.


def team_for(
    plan: Plan, wanted: str | None, own: SignUp | None, others: Iterable[int | None]
) -> int | None:
    """The team that a player asks for, the one that they have, or else the smallest."""
    if wanted is None:
        if own or not plan.teams:
            return own.team if own else None
        sizes = Counter(others)
        return min(range(len(plan.teams)), key=lambda team: sizes[team])
    if wanted not in plan.teams:
        raise Refusal("bad_message", words("event.no_such_team", team=wanted))
    team = plan.teams.index(wanted)
    if own and own.team == team:
        return team
    if plan.deal_teams:
        raise Refusal("not_allowed", words("event.teams_are_dealt"))
    if own and own.raced:
        raise Refusal("not_allowed", words("event.team_is_settled"))
    return team


def even_out(teams: int, racers: Mapping[str, int], movable: Sequence[str]) -> dict[str, int]:
    """The fewest changes of team that leave a round's teams as even as they can be.

    `racers` has each racer's team. Of the `movable`, the first in a team is the first to go.
    """
    sizes, moved = Counter(racers.values()), {}
    waiting = list(movable)
    while waiting:
        player = max(waiting, key=lambda each: sizes[racers[each]])
        smallest = min(range(teams), key=lambda team: sizes[team])
        if sizes[racers[player]] - sizes[smallest] < 2:
            break
        waiting.remove(player)
        moved[player] = smallest
        sizes[racers[player]] -= 1
        sizes[smallest] += 1
    return moved


def team_round(teams: int, runs: Iterable[tuple[int | None, int]]) -> TeamRound:
    """`runs` has the team and the points of each run in the round."""
    sums, sizes = [0] * teams, [0] * teams
    for team, points in runs:
        if team is not None:
            sums[team] += points
            sizes[team] += 1
    return list(zip(sums, sizes, strict=True))


def team_points(teams: int, rounds: Iterable[TeamRound]) -> list[Fraction]:
    """Each round gives a team the mean of its racers' points, so that size gives no edge."""
    totals = [Fraction()] * teams
    for scored in rounds:
        for team, (points, racers) in enumerate(scored):
            totals[team] += Fraction(points, racers or 1)
    return totals
