"""The answers of the API's club routes. docs/api.md describes them."""

from typing_extensions import TypedDict


class ClubMember(TypedDict):
    """A member, under the name that they have in the club."""

    player: str
    name: str


class ListedMember(ClubMember):
    """A member, and whether it is a declared program."""

    program: bool


class JoinableRoom(TypedDict):
    """The code of a room that can still be joined, and when it was opened."""

    room: str
    at: int


class ClubRow(ClubMember):
    """A member's month: the sum of their best dailies, and the score of each by its date."""

    rank: int
    score: int
    days: dict[str, int]


class ClubMonth(TypedDict):
    """A club, and one month of one game's dailies. `counted` of them make a member's total."""

    club: str
    name: str
    code: str
    owner: str
    members: list[ListedMember]
    rooms: list[JoinableRoom]
    game: str
    version: str
    versions: list[str]  # All on which that month had a daily. Each has a table of its own.
    month: str
    today: str
    counted: int
    bots: bool  # The table is that of the club's programs, in place of its people's.
    table: list[ClubRow]
    winners: dict[str, list[str]]  # Players, by date.


class ClubDayRow(ClubMember):
    """A member's run of one daily."""

    rank: int
    score: int
    ms: int
    race: str


class ClubDay(TypedDict):
    """One daily among a club's members, best first."""

    version: str
    rows: list[ClubDayRow]


class PastMonth(TypedDict):
    """Who led a month at its end, and with what total."""

    month: str
    score: int
    winners: list[ClubMember]


class ClubMonths(TypedDict):
    """The months before this one in which a member played, newest first."""

    months: list[PastMonth]


class SeriesLeader(TypedDict):
    """One of the first in a series, under the name that they raced with."""

    rank: int
    player: str
    name: str
    program: bool
    points: int


class ClubSeries(TypedDict):
    """The races of one room that was opened from the club's page."""

    series: str
    at: int
    rounds: int
    leaders: list[SeriesLeader]


class ClubSeriesList(TypedDict):
    """One page of a club's series, newest first."""

    series: list[ClubSeries]
    more: bool


class OwnClub(TypedDict):
    """One of a player's clubs: how many played a daily, their own places, and its newest room."""

    club: str
    name: str
    size: int
    played: int
    rank: int | None
    month_rank: int | None
    room: str | None


class OwnClubs(TypedDict):
    """A player's clubs, in the order in which they joined."""

    clubs: list[OwnClub]
