"""How a connection and a room know each other, whether or not they are on the same node."""

from typing import Literal, NamedTuple, Protocol

from server.protocol.inbound import RoomCommand
from server.store.players import Player

# left: the room has said why. replaced: a newer connection has the seat. moved: look for the room
# again, since this node no longer runs it.
Parting = Literal["left", "replaced", "moved"]


class RoomMoved(Exception):
    """The room is not where it was looked for. Look again."""


class Entry(NamedTuple):
    """How a connection comes into a room."""

    at: int  # When it first asked to.
    watch: bool | None = None
    quick: bool = False  # Only while the room still gathers racers.
    again: bool = False  # Not by its own wish, so it yields to a newer connection.
    yields: bool = False  # A tab that wakes: it gives way to any seat that was taken after `at`.
    elsewhere_at: int = 0  # When the player took the seat that they have in another room.


class Guest(Protocol):
    """A connection, as a room sees it."""

    id: str
    player: Player

    def deliver(self, frames: list[bytes]) -> None:
        """Send these at once."""

    def part(self, link: "RoomLink", why: Parting) -> None:
        """The room has ended `link`."""


class RoomLink(Protocol):
    """A room, as a connection sees it."""

    room_id: str
    watching: bool

    def send(self, command: RoomCommand) -> None:
        """The answer, or the refusal, comes through `deliver`."""

    def close(self, *, leaving: bool) -> None:
        """A guest who is not `leaving` has only lost the connection, and keeps the seat."""


class Peers(Protocol):
    """The way to rooms that other nodes run."""

    async def enter(self, node: str, room: str, guest: Guest, entry: Entry) -> RoomLink:
        """Raises `RoomMoved` if the room does not answer there."""

    def vacate(self, room: str, player: str, guest: str, at: int) -> None:
        """Tell a room that `player` has taken a seat elsewhere."""
