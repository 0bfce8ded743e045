"""The rooms that this node runs, and what befalls them all at once."""

from collections.abc import Mapping

from server import metrics
from server.accounts.player import Player
from server.clock import Clock
from server.protocol import encoding
from server.protocol.links import DetachReason
from server.rooms.runtime.runner import RoomRunner, not_storing


class LocalRooms:
    """This node's runners. It is the writer's `Owner`."""

    def __init__(self, clock: Clock) -> None:
        self.by_id: dict[str, RoomRunner] = {}
        self._clock = clock

    def add(self, runner: RoomRunner) -> None:
        self.by_id[runner.room.id] = runner
        metrics.ROOMS.inc()

    def forget(self, room: str) -> None:
        if self.by_id.pop(room, None):
            metrics.ROOMS.dec()

    def all(self) -> list[RoomRunner]:
        """A copy, since whatever is done to a room may end it."""
        return list(self.by_id.values())

    def revise(self, players: Mapping[str, Player]) -> None:
        for runner in self.all():
            for player in runner.room.known_among(players.keys()):
                runner.revise(players[player])

    def end_all(self, why: DetachReason) -> None:
        """Their rows stay as they are, for whichever node runs them next."""
        for runner in self.all():
            runner.end(why)

    def storage_lost(self) -> None:
        notice = encoding.error(not_storing())
        for runner in self.all():
            for subscriber in runner.broadcast.everyone.values():
                subscriber.client.deliver([notice])

    def storage_back(self, lost_at: int) -> None:
        for runner in self.all():
            runner.resume(lost_at, self._clock.now())

    def lease_lost(self) -> None:
        self.end_all("moved")

    def room_failed(self, room: str) -> None:
        if runner := self.by_id.get(room):
            runner.end_as_failed()
