"""How a client and a room know each other, whether or not they are on the same node."""

from collections.abc import Callable
from typing import Protocol

from server.accounts.player import Player
from server.protocol.inbound import Move, RoomCommand
from server.protocol.links import DetachReason, JoinOptions

Answer = Callable[[], None]  # The second half of a move: telling the store and the clients of it.


class RoomMoved(Exception):
    """The room is not where it was looked for. Look again."""


class Client(Protocol):
    """A connection, as a room sees it."""

    id: str
    player: Player
    origin: str  # Its address, or the node that it came through. Workers are shared out by it.
    keeps_lists: bool  # As it said in `hello`.

    def deliver(self, frames: list[bytes]) -> None:
        """Send these at once."""

    def waiting_since(self) -> int:
        """When the oldest message that the server has yet to handle arrived, or else `NEVER`."""

    def charge_stored(self, size: int) -> None:
        """Count the bytes of a race that it caused against its address."""

    def check_alive(self) -> None:
        """Ping it if it is silent. After a few unanswered checks it is disconnected."""

    def detach(self, link: "RoomLink", why: DetachReason) -> None:
        """The room has ended `link`."""


class RoomLink(Protocol):
    """A room, as a connection sees it."""

    room_id: str
    watching: bool

    def send(self, command: RoomCommand, waited: int = 0) -> None:
        """It arrived `waited` ms ago. The answer, or the refusal, comes through `deliver`."""

    def play(self, move: Move, now: int) -> Answer:
        """As `send`, in two halves. Call the answer before anything but another client's move."""

    def close(self, *, leaving: bool) -> None:
        """A client that is not `leaving` has only lost its connection, and keeps the seat."""


class Peers(Protocol):
    """The way to rooms that other nodes run."""

    async def join(self, node: str, room: str, client: Client, options: JoinOptions) -> RoomLink:
        """Raises `RoomMoved` if the room does not answer there."""

    def vacate(self, room: str, player: str, client: str, at: int) -> None:
        """Tell a room that `player` has taken a seat elsewhere."""
