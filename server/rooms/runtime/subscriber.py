"""One client's place in one room."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from server.clock import NEVER
from server.protocol.inbound import Move, RoomCommand
from server.protocol.outbound import Seat, Watcher
from server.rooms.runtime.connections import Answer, Client


class Commands(Protocol):
    """What a subscriber needs of its room's runner."""

    def handle_command(self, sender: "Subscriber", command: RoomCommand, waited: int) -> None: ...

    def play_move(self, sender: "Subscriber", move: Move, now: int) -> None: ...

    def answer_move(self) -> None: ...

    def disconnect(self, subscriber: "Subscriber", *, leaving: bool) -> None: ...


@dataclass(slots=True, eq=False)
class Subscriber:
    """The `RoomLink` to a room on this node, and how much of the race its client has been told."""

    client: Client
    runner: Commands
    room_id: str
    watching: bool = True
    seen: int = 0  # How much of the log in `Progress` it has been told.
    came_after: int = 0  # How long that log was when it came. What is before is no news.
    told_at: int = -NEVER
    moved_at: int = -NEVER
    named: Collection[tuple[str, str]] = ()  # In a large room, the players and names last shown.
    # As a host was last told them. Without `seats`, the next `room` has both lists whole.
    seats: dict[str, Seat] | None = None
    watchers: Sequence[Watcher] = ()

    def send(self, command: RoomCommand, waited: int = 0) -> None:
        self.runner.handle_command(self, command, waited)

    def play(self, move: Move, now: int) -> Answer:
        self.runner.play_move(self, move, now)
        return self.runner.answer_move

    def close(self, *, leaving: bool) -> None:
        self.runner.disconnect(self, leaving=leaving)


class Request(NamedTuple):
    """A request with an `id`, which the message of type `answer` echoes to its sender alone."""

    sender: Subscriber
    id: str
    answer: Literal["room", "board"]


def request_of(
    sender: Subscriber, request_id: str | None, answer: Literal["room", "board"]
) -> Request | None:
    return None if request_id is None else Request(sender, request_id, answer)


def id_to_echo(request: Request | None, to: Subscriber, message_type: str) -> str | None:
    return (
        request.id if request and request.sender is to and request.answer == message_type else None
    )
