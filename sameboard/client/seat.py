"""What the server has said of the player's room and run."""

from dataclasses import dataclass
from time import monotonic

from sameboard.client.errors import Refused, race_over, refusal
from shared.game import Json


@dataclass
class RunState:
    """The latest messages about one race."""

    room: Json
    board: Json
    ends_at: float  # By `time.monotonic`.
    results: Json | None = None
    lost: Refused | None = None  # Why nothing more will be heard of it.

    @property
    def done(self) -> bool:
        return bool(self.board["done"] or self.results or self.lost)


class Seat:
    """Follows one room at a time. `run` is the player's part in its latest race, if any."""

    def __init__(self) -> None:
        self.room: Json | None = None
        self.run: RunState | None = None
        self.left: Refused | None = None  # Why the player is in no room any more.
        self._since = 0
        self._ends_at = 0.0

    def way_back(self) -> Json | None:
        if self.room is None:
            return None
        return {"type": "join", "room": self.room["room"], "since": self._since}

    def receive(self, message: Json) -> None:
        match message["type"]:
            case "room":
                self._on_room(message)
            case "board" if self.run:
                self.run.board = message
            case "board" if self.room:
                self.run = RunState(self.room, message, self._ends_at)
            case "results" if self.run:
                self.run.results = message
            case "left" if self.room:
                self.leave(refusal(message))

    def leave(self, why: Refused) -> None:
        self._drop_run(why)
        self.room, self.left = None, why

    def _on_room(self, room: Json) -> None:
        if self.room is None or self.room["series"] != room["series"]:
            if "id" not in room:
                return  # It answers no request, so it is a late word from a room that was left.
            self._since, self.left = room["now"], None
        self.room = room
        self._ends_at = monotonic() + (room.get("ends_at", 0) - room["now"]) / 1000
        if self.run and self.run.room["race"] == room.get("race"):
            self.run.ends_at = self._ends_at  # An outage gives the lost time back.
        else:
            self._drop_run(race_over("The room has gone on to another race."))

    def _drop_run(self, why: Refused) -> None:
        if self.run:
            self.run.lost, self.run = why, None
