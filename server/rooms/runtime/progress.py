"""Telling a room how its race stands, in as few writes as will do.

A write costs more than the move that caused it. So in a small room a racer's progress rides along
with the answers to their own moves, and only those who are not moving are written to for it.
"""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass

from server.clock import NEVER
from server.rooms.rules.race import Entrant, Race
from server.rooms.runtime import frames
from server.rooms.runtime.connections import Guest
from shared.ranking import merit, ranks

PACE = 265  # A little over a quarter of a second, since a batch can leave early or late.
PATIENCE = 2 * PACE  # How long progress waits for an answer to ride on; a large room's pace too.
LEADERS, NEIGHBOURS, WATCHED = 5, 2, 20


@dataclass(slots=True, eq=False)
class Follower:
    """One connection, and how much of the race it has been told."""

    guest: Guest
    watching: bool
    _: KW_ONLY
    seen: int = 0  # How many of the changes it knows of.
    told_at: int = -NEVER
    moved_at: int = -NEVER
    named: Collection[tuple[str, str]] = ()  # In a large room, the players and names last shown.


class Progress:
    __slots__ = ("_changes", "_post", "_rows", "due", "large", "race")

    def __init__(self, race: Race, post: Callable[[Guest, bytes], None]) -> None:
        self.race = race
        self.large = False
        self.due = NEVER  # When `pulse` has something to send.
        self._post = post
        self._changes = 1
        # Each seat's row, behind the number of the change that made it.
        self._rows = {each.seat: (1, frames.progress_row(each)) for each in race.entrants.values()}

    def note(self, entrant: Entrant, now: int) -> None:
        self._changes += 1
        self._rows[entrant.seat] = self._changes, frames.progress_row(entrant)
        if self.due == NEVER:
            self.due = now + PACE

    def ride_along(self, follower: Follower, now: int) -> None:
        follower.moved_at = now
        if now >= follower.told_at + PACE and not self.large:
            self._tell_changes(follower, now)

    def catch_up(self, follower: Follower, now: int) -> None:
        """Tell a newcomer all of it."""
        follower.seen, follower.named = 0, ()
        if self.large:
            self._tell_ranking([follower], now)
        else:
            self._tell_changes(follower, now)

    def pulse(self, followers: Collection[Follower], now: int) -> None:
        behind = [follower for follower in followers if follower.seen < self._changes]
        if self.large:
            self._tell_ranking([each for each in behind if now >= each.told_at + PATIENCE], now)
        else:
            for follower in behind:
                moving = now < follower.moved_at + PATIENCE
                if now >= follower.told_at + (PATIENCE if moving else PACE):
                    self._tell_changes(follower, now)
        if all(follower.seen == self._changes for follower in behind):
            self.due = NEVER
        else:
            riding = not self.large and all(now < each.moved_at + PATIENCE for each in followers)
            self.due = now + (PATIENCE if riding else PACE)

    def _tell_changes(self, follower: Follower, now: int) -> None:
        if rows := [row for change, row in self._rows.values() if change > follower.seen]:
            follower.seen, follower.told_at = self._changes, now
            self._post(follower.guest, frames.progress(rows))

    def _tell_ranking(self, followers: Collection[Follower], now: int) -> None:
        if not followers:
            return
        order = sorted(self.race.entrants.values(), key=lambda e: merit(e.run.score, e.run.ms))
        places = ranks([(entrant.run.score, entrant.run.ms) for entrant in order])
        rows = [frames.progress_row(*pair) for pair in zip(order, places, strict=True)]
        names = [(entrant.player, entrant.shown_name) for entrant in order]
        index = {entrant.player: i for i, entrant in enumerate(order)}
        for follower in followers:
            own = None if follower.watching else index.get(follower.guest.player.id)
            shown = list(range(min(WATCHED if own is None else LEADERS, len(order))))
            if own is not None:
                shown += range(
                    max(LEADERS, own - NEIGHBOURS), min(own + NEIGHBOURS + 1, len(order))
                )
            told = [
                rows[i]
                if names[i] in follower.named
                else frames.progress_row(order[i], places[i], order[i].shown_name)
                for i in shown
            ]
            follower.named = [names[i] for i in shown]
            follower.seen, follower.told_at = self._changes, now
            self._post(follower.guest, frames.progress(told))
