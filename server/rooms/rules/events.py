"""What can happen in a room. The room returns these, and its shell stores and tells them."""

from dataclasses import dataclass

from server.rooms.rules.race import Entrant, Race


@dataclass(slots=True)
class Moved:
    race: Race
    entrant: Entrant
    n: int


@dataclass(slots=True)
class RunChanged:
    """A run stopped, went on again or got its script, without a move."""

    entrant: Entrant


@dataclass(slots=True)
class RosterChanged:
    player: str


@dataclass(slots=True)
class Renamed:
    """The name that the room shows for a player may have changed."""

    player: str


@dataclass(slots=True)
class Unseated:
    """`why` is set if the player's connections have to leave the room too."""

    player: str
    why: str | None = None


@dataclass(slots=True)
class RoomChanged:
    """Something that everyone is shown: the settings, the host, the times."""


@dataclass(slots=True)
class NewCodeWanted:
    """It has to be free in the store, so the shell draws it."""


@dataclass(slots=True)
class CountdownBegan:
    race: Race


@dataclass(slots=True)
class RaceBegan:
    race: Race


@dataclass(slots=True)
class RaceFinished:
    race: Race


@dataclass(slots=True)
class Closed:
    pass


Event = (
    Moved
    | RunChanged
    | RosterChanged
    | Renamed
    | Unseated
    | RoomChanged
    | NewCodeWanted
    | CountdownBegan
    | RaceBegan
    | RaceFinished
    | Closed
)
