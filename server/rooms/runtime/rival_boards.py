"""Sending racers' boards to those who follow them, within a budget of bytes for each follower.

It looks at the followed runs a few times a second, so a move costs nothing more.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from server.clock import NEVER, SECOND
from server.rooms.rules import following
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.rooms.runtime import frames
from server.rooms.runtime.progress import PACE
from server.rooms.runtime.subscriber import Subscriber
from server.store.commit.outbox import Outbox
from shared.run import Run

# With progress on top, a racer stays within 4 kB a second and a watcher within 12.
RACER_BYTES_A_SECOND = 2000
WATCHER_BYTES_A_SECOND = 7500
MAX_REPLAYED_AT_ONCE = 200  # Moves. A delayed board that is further behind catches up in steps.


@dataclass(slots=True)
class Follower:
    """The last frame that a subscriber was sent of each racer, and when it may have more."""

    sent: dict[str, bytes] = field(default_factory=dict)
    free_at: int = 0


class RivalBoards:
    """The followers of one race under way."""

    def __init__(self, room: Room, race: Race, outbox: Outbox) -> None:
        self.race = race
        self.due = NEVER  # When `tick` should look again.
        self._room = room
        self._outbox = outbox
        self._followers: dict[Subscriber, Follower] = {}
        self._delayed: dict[str, Run] = {}
        # Each is encoded once, however many follow it. It is kept with its `n` and `done`.
        self._frames: dict[str, tuple[tuple[int, bool], bytes]] = {}

    def follow(
        self, subscriber: Subscriber, players: Sequence[str], now: int, request_id: str | None
    ) -> None:
        """In place of whom they followed before. The first player's board answers the request."""
        self._replay(players, now)
        follower = self._followers.setdefault(subscriber, Follower())
        follower.sent = {player: self._frame(self.race.entrants[player]) for player in players}
        first = self.race.entrants[players[0]]
        answer = frames.rival_board(first, self._shown(first), request_id)
        self._send(subscriber, [answer, *list(follower.sent.values())[1:]], now)
        self.due = min(self.due, now + PACE)

    def stop(self, subscriber: Subscriber) -> None:
        self._followers.pop(subscriber, None)

    def tick(self, now: int) -> None:
        self._replay([player for each in self._followers.values() for player in each.sent], now)
        for subscriber, follower in self._followers.items():
            if follower.free_at <= now:
                self._send_changes(subscriber, now)
        self.due = now + PACE if self._followers else NEVER

    def finish(self, now: int) -> None:
        """The last positions go out with no delay, since the record is public from here on."""
        for subscriber in self._followers:
            self._send_changes(subscriber, now)

    def _shown(self, entrant: Entrant) -> Run:
        if self.race.finished or not self._room.board_delay:
            return entrant.run
        if entrant.player not in self._delayed:
            self._delayed[entrant.player] = Run(self.race.deal)
        return self._delayed[entrant.player]

    def _replay(self, players: Sequence[str], now: int) -> None:
        until, left = following.shown_until(self._room, self.race, now), MAX_REPLAYED_AT_ONCE
        for entrant in filter(None, map(self.race.entrants.get, dict.fromkeys(players))):
            left -= following.play_on(self._shown(entrant), entrant, until, left)

    def _frame(self, entrant: Entrant) -> bytes:
        run = self._shown(entrant)
        stage, known = (len(run.moves), entrant.done), self._frames.get(entrant.player)
        if known is None or known[0] != stage:
            known = self._frames[entrant.player] = stage, frames.rival_board(entrant, run)
        return known[1]

    def _send_changes(self, subscriber: Subscriber, now: int) -> None:
        sent = self._followers[subscriber].sent
        # An erased player is no entrant any more.
        entrants = filter(None, map(self.race.entrants.get, sent))
        latest = {entrant.player: self._frame(entrant) for entrant in entrants}
        self._send(subscriber, [new for player, new in latest.items() if new != sent[player]], now)
        sent.update(latest)

    def _send(self, subscriber: Subscriber, boards: list[bytes], now: int) -> None:
        follower = self._followers[subscriber]
        rate = WATCHER_BYTES_A_SECOND if subscriber.watching else RACER_BYTES_A_SECOND
        follower.free_at = max(follower.free_at, now) + sum(map(len, boards)) * SECOND // rate
        for board in boards:
            self._outbox.post(subscriber.client, board)
