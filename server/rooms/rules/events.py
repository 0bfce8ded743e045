"""What can happen in a room. The rules return these, and `runtime/handler.py` acts on each."""

from dataclasses import dataclass
from typing import final

from server.rooms.rules.race import Entrant, Race
from shared.text import Text


@final
@dataclass(slots=True)
class Moved:
    """A person, a bot or a ghost has played move number `n`."""

    race: Race
    entrant: Entrant
    n: int


@dataclass(slots=True)
class RunChanged:
    """A run stopped, went on again or got its script, without a move."""

    entrant: Entrant


@dataclass(slots=True)
class Entered:
    """A race that had begun has one more entrant."""


@dataclass(slots=True)
class RosterChanged:
    """A player's seat was given, changed or freed."""

    player: str


@dataclass(slots=True)
class Renamed:
    """The name that the room shows for a player may have changed."""

    player: str


@dataclass(slots=True)
class Relabelled:
    """The name that a player now has in the series is to be on their finished races too."""

    player: str


@dataclass(slots=True)
class WatchersChanged:
    """Somebody began or ceased to watch, which only the host is told."""


@dataclass(slots=True)
class StoppedRacing:
    """A member gave up their seat, so the connection that held it only watches now."""

    player: str


@dataclass(slots=True)
class Unseated:
    """A player is no member any more. With `why`, their connections have to leave the room too."""

    player: str
    why: Text | None = None


@dataclass(slots=True)
class PlayerErased:
    """The room has forgotten a player, with their run."""


@dataclass(slots=True)
class RoomChanged:
    """Something that everyone is shown has changed: the settings, the host, the times."""


@dataclass(slots=True)
class NewCodeWanted:
    """A code has to be free in the store, so the runtime draws it."""


@dataclass(slots=True)
class CountdownBegan:
    """A race has its seed and its entrants."""

    race: Race


@dataclass(slots=True)
class RaceCancelled:
    """A race was ended in its countdown. It leaves no result."""

    race: Race


@dataclass(slots=True)
class RaceBegan:
    """The racers may see the board and move."""

    race: Race


@dataclass(slots=True)
class RaceFinished:
    """Every run is over."""

    race: Race


@dataclass(slots=True)
class Closed:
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
