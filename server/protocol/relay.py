"""What the nodes of a cluster send each other. It is not offered: they run the same release."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from server.accounts.player import Player
from server.protocol.errors import Code
from server.protocol.links import DetachReason, JoinOptions
from shared.text import Text


@dataclass(slots=True)
class _Addressed:
    """A message about one client's link to one room."""

    client: str
    room: str


@dataclass(slots=True)
class Join(_Addressed):
    """To the room's node: let this client in."""

    player: Player
    options: JoinOptions
    keeps_lists: bool = False
    kind: Literal["join"] = "join"


@dataclass(slots=True)
class Command(_Addressed):
    """To the room's node: a client's message, as JSON."""

    message: str
    waited: int  # Milliseconds, on the client's node.
    kind: Literal["command"] = "command"


@dataclass(slots=True)
class Close(_Addressed):
    """To the room's node: the client has left, or has lost its connection."""

    leaving: bool
    kind: Literal["close"] = "close"


@dataclass(slots=True)
class Vacate(_Addressed):
    """To the room's node: the player took a seat in another room at `at`, through this client."""

    player: str
    at: int
    kind: Literal["vacate"] = "vacate"


@dataclass(slots=True)
class CompareSeats:
    """To every node: a `Vacate` may have been lost, so check the seats against the store."""

    kind: Literal["compare_seats"] = "compare_seats"


@dataclass(slots=True)
class Joined(_Addressed):
    """To the client's node: the room has let it in."""

    watching: bool
    kind: Literal["joined"] = "joined"


@dataclass(slots=True)
class Refused(_Addressed):
    """To the client's node: the room has not let it in."""

    code: Code
    text: Text
    paused: bool
    kind: Literal["refused"] = "refused"


@dataclass(slots=True)
class Frames(_Addressed):
    """To the client's node: send these on."""

    frames: list[bytes]
    kind: Literal["frames"] = "frames"


@dataclass(slots=True)
class Stored(_Addressed):
    """To the client's node: count these bytes against its address."""

    size: int
    kind: Literal["stored"] = "stored"


@dataclass(slots=True)
class CheckAlive(_Addressed):
    """To the client's node: others wait for this racer, so see whether they are still there."""

    kind: Literal["check_alive"] = "check_alive"


@dataclass(slots=True)
class Detached(_Addressed):
    """To the client's node: the room has ended the link."""

    why: DetachReason
    kind: Literal["detached"] = "detached"


ToRoom = Join | Command | Close | Vacate | CompareSeats
ToClient = Joined | Refused | Frames | Stored | CheckAlive | Detached
RelayMessage = ToRoom | ToClient

# What one publication holds: the sending node's name, and its messages in order.
BUNDLE: TypeAdapter[tuple[str, list[RelayMessage]]] = TypeAdapter(
    tuple[str, list[Annotated[RelayMessage, Field(discriminator="kind")]]]
)
