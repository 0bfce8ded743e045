"""How a client's link to a room begins and ends, within a node or across the relay."""

from typing import Literal, NamedTuple

# left: the room has told the client why. replaced: a newer connection has the seat. moved: this
# node no longer runs the room, so look for it again. stopping: the same, as this node shuts down.
DetachReason = Literal["left", "replaced", "moved", "stopping"]


class JoinOptions(NamedTuple):
    """How a client comes into a room."""

    at: int  # When it first asked to.
    watch: bool | None = None
    request_id: str | None = None  # Echoed on the `room` that answers.
    only_gathering: bool = False  # Refuse it if the room no longer gathers racers.
    again: bool = False  # The room has moved, and the client follows. It yields to a newer one.
    yields: bool = False  # It gives way to any seat that the player took after `at`.
    elsewhere_at: int = 0  # When the player took the seat that they have in another room.
    code: str | None = None  # The code that it gave, which may be an old one by now.
    rating: int | None = None  # The player's, for a quick match.
