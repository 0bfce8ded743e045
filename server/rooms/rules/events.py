"""What can happen in a room. The rules return these, and `runtime/handler.py` acts on each.

Every move makes one, and a `Struct` is made in a third of the time that a dataclass takes.
"""

from typing import final

from msgspec import Struct

from server.rooms.rules.race import Entrant, Race
from shared.text import Text


@final
class Moved(Struct):
    """A person, a bot or a ghost has played move number `n`."""

    race: Race
    entrant: Entrant
    n: int


class RunChanged(Struct):
    """A run stopped, went on again or got its script, without a move."""

    entrant: Entrant


class Entered(Struct):
    """A race that had begun has one more entrant."""


class RosterChanged(Struct):
    """A player's seat was given, changed or freed."""

    player: str


class Renamed(Struct):
    """The name that the room shows for a player may have changed."""

    player: str


class Relabelled(Struct):
    """The name that a player now has in the series is to be on their finished races too."""

    player: str


class WatchersChanged(Struct):
    """Somebody began or ceased to watch, which only the host is told."""


class StoppedRacing(Struct):
    """A member gave up their seat, so the connection that held it only watches now."""

    player: str


class Unseated(Struct):
    """A player is no member any more. With `why`, their connections have to leave the room too."""

    player: str
    why: Text | None = None


class PlayerErased(Struct):
    """The room has forgotten a player, with their run."""


class RoomChanged(Struct):
    """Something that everyone is shown has changed: the settings, the host, the times."""


class NewCodeWanted(Struct):
    """A code has to be free in the store, so the runtime draws it."""


class CountdownBegan(Struct):
    """A race has its seed and its entrants."""

    race: Race


class RaceCancelled(Struct):
    """A race was ended in its countdown. It leaves no result."""

    race: Race


class RaceBegan(Struct):
    """The racers may see the board and move."""

    race: Race


class RaceFinished(Struct):
    """Every run is over."""

    race: Race


class Closed(Struct):
    """The room is over for good."""

    why: Text | None = None


Event = (
    Moved
    | RunChanged
    | Entered
    | RosterChanged
    | Renamed
    | Relabelled
    | WatchersChanged
    | StoppedRacing
    | Unseated
    | PlayerErased
    | RoomChanged
    | NewCodeWanted
    | CountdownBegan
    | RaceCancelled
    | RaceBegan
    | RaceFinished
    | Closed
)
