"""The HTTP API's answers about events. docs/api.md describes them."""

from typing_extensions import TypedDict

from server.protocol.outbound import EventPhase, SeriesRow


class EventHeading(TypedDict):
    """What every answer says of an event."""

    event: str
    title: str
    starts_at: int
    phase: EventPhase


class EventRound(TypedDict):
    """`seconds` is null for the game's usual time, and `race` until the round has a result."""

    game: str
    seconds: int | None
    race: str | None


class EventStanding(SeriesRow):
    """A racer's total. Until a round has a result, these rows list who is coming."""

    bot: bool
    team: str | None


class TeamStanding(TypedDict):
    """A team's total, to two decimals. `gained` is its part from the latest round."""

    rank: int
    name: str
    points: float
    gained: float


class EventClub(TypedDict):
    """The club that an event belongs to."""

    club: str
    name: str


class EventPage(EventHeading):
    """An event. `room` is its room's code while that is open; `next` is a later week's event."""

    now: int
    opens_at: int
    missed: bool  # It is cancelled because nobody raced in time.
    host: str | None
    club: EventClub | None
    unlisted: bool
    pause: int
    deal_teams: bool
    weekly_in: str | None
    next: str | None
    room: str | None
    series: str | None
    rounds: list[EventRound]
    standings: list[EventStanding]
    teams: list[TeamStanding]


class ComingEvent(EventHeading):
    """An event that is scheduled or running, and the viewer's part in it."""

    open: bool  # Its room is.
    hosting: bool
    signed_up: bool


class Champion(TypedDict):
    """One who has first place in an event, alone or shared."""

    player: str
    name: str
    program: bool


class FinishedEvent(EventHeading):
    """An event's result. `rank` is that of the player who was asked about, if they raced."""

    champions: list[Champion]
    winning_teams: list[str]
    rank: int | None
    racers: int


class EventList(TypedDict):
    """Coming events, soonest first, and a page of finished ones, newest first."""

    coming: list[ComingEvent]
    finished: list[FinishedEvent]
    more: bool
