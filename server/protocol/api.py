"""The HTTP API's routes, query and answers. docs/api.md describes them."""

import re
from datetime import date as Date
from enum import StrEnum
from typing import Annotated, Literal, NotRequired

from pydantic import BeforeValidator, Field
from typing_extensions import TypedDict

from server.protocol import challenges, clubs, events
from server.protocol.inbound import Id
from server.protocol.outbound import Outcome, SeriesRow, Unranked
from shared.game import MAX_MOVE_LENGTH, Json
from shared.record import Record
from shared.text import Params

MAX_LESSON_MOVES = 120

LeaderboardKind = Literal["daily", "week", "month", "all", "rating"]


class Route(StrEnum):
    """Every path under `/api/`. A name in braces stands for an id."""

    GAMES = "games"
    LESSON = "lesson"
    LEADERBOARD = "leaderboard"
    DAILY = "daily"
    RECENT = "recent"
    PLAYERS = "players"
    PLAYER = "players/{player}"
    RECORD = "races/{race}"
    REPLAY = "races/{race}/replay"
    DEBRIEF = "races/{race}/debrief"
    CHANGES = "races/{race}/changes"
    RACE_CSV = "races/{race}/results.csv"
    CHALLENGE_TABLE = "races/{race}/challenges"
    CHALLENGES = "challenges"
    HOSTED = "hosted"
    SERIES = "series/{series}"
    SERIES_CSV = "series/{series}/results.csv"
    QR = "qr"
    CLUBS = "clubs"
    CLUB = "clubs/{club}"
    CLUB_CSV = "clubs/{club}/table.csv"
    CLUB_DAY = "clubs/{club}/day"
    CLUB_MONTHS = "clubs/{club}/months"
    CLUB_SERIES = "clubs/{club}/series"
    EVENTS = "events"
    EVENT = "events/{event}"
    EVENT_CALENDAR = "events/{event}/calendar.ics"


_PATHS = {
    route: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[a-z0-9-]{1,40})", re.escape(route)))
    for route in Route
}


def find_route(path: str) -> tuple[Route, dict[str, str]] | None:
    """The route of a path such as `/api/players/abc`, with the ids in it by name."""
    if path.startswith("/api/"):
        for route, pattern in _PATHS.items():
            if found := pattern.fullmatch(path, len("/api/")):
                return route, found.groupdict()
    return None


def _only_dates(text: object) -> object:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", str(text)):
        raise ValueError("write it as YYYY-MM-DD")
    return text


def _only_months(text: object) -> object:
    if not re.fullmatch("(?!0000)[0-9]{4}-(0[1-9]|1[0-2])", str(text)):
        raise ValueError("write it as YYYY-MM")
    return text


def _only_digits(text: object) -> object:
    # pydantic would also read "1_0" and "1.0".
    if not re.fullmatch("-?[0-9]+", str(text)):
        raise ValueError("write it as a whole number")
    return text


class Query(TypedDict, total=False):
    """Every parameter of every route, so that each is checked in one way.

    Validation fills in those that have a default.
    """

    game: Id
    version: Annotated[str, Field(max_length=64, pattern="^[!-~]+$")]
    board: Annotated[LeaderboardKind, Field(default="daily")]
    date: Annotated[Date, BeforeValidator(_only_dates)]
    month: Annotated[str, BeforeValidator(_only_months)]
    player: Id
    name: Annotated[str, Field(max_length=400)]
    club: Id
    limit: Annotated[int, Field(default=50, ge=1, le=200), BeforeValidator(_only_digits)]
    offset: Annotated[int, Field(default=0, ge=0, le=10_000), BeforeValidator(_only_digits)]
    bots: Annotated[bool, Field(default=False)]  # Declared programs' boards, in place of people's.
    won: Annotated[bool, Field(default=False)]
    compact: Annotated[bool, Field(default=False)]
    moves: Annotated[str, Field(max_length=MAX_LESSON_MOVES * MAX_MOVE_LENGTH)]
    url: Annotated[str, Field(max_length=300, pattern=r"^https?://[!-~]+/[cer]/[A-Za-z0-9-]+$")]


class ApiRefusal(TypedDict):
    """Why a request is refused: in English, and as a key with its values."""

    error: str
    reason: str
    params: Params
    code: NotRequired[Literal["not_allowed"]]  # The game is for play only.
    game: NotRequired[str]  # With `date`: the daily that is still secret.
    date: NotRequired[str]


class ListedVersion(TypedDict):
    """One version of a game, with the tables that its browser board looks up."""

    id: str
    version: str
    family: str
    title: str
    blurb: str
    seconds: int
    ranked: bool
    scored: bool
    rates_moves: bool
    tables: Json


class ListedGame(ListedVersion):
    """A game's current version, and the older ones that are still installed, oldest first."""

    earlier: list[ListedVersion]


class Limits(TypedDict):
    """A daily attempt's length, and the most moves in a challenged run and in a lesson."""

    daily_seconds: int
    challenge_moves: int
    lesson_moves: int


class GameList(TypedDict):
    """The games on offer, in the order of the home page."""

    games: list[ListedGame]
    withdrawn: list[ListedGame]  # Installed but not on offer. Older rooms and records name them.
    limits: Limits


class Position(TypedDict):
    """What the player sees after `n` moves."""

    n: int
    score: int
    done: bool
    view: Json


class Frame(Position):
    """A position, and the move that led to it. The first frame of a run has no move."""

    ms: int
    move: str | None
    # With `compact`: the texts that `view` lacks, as what follows those of the frame before.
    appended: NotRequired[dict[str, str]]


class Replay(TypedDict):
    """One run from its start."""

    frames: list[Frame]


class Mistake(TypedDict):
    """A move that cost points, with the score and the view before it."""

    n: int
    ms: int
    played: str
    better: str
    cost: int
    score: int
    view: Json


class Debrief(TypedDict):
    """A run's costliest mistakes, and a perfect run if the game has one.

    While a daily is `secret`, only its player gets this, without the perfect run.
    """

    n: int  # The run's moves.
    mistakes: list[Mistake]
    solution: list[Frame]
    secret: NotRequired[bool]


class LeaderboardRow(TypedDict):
    """A player's place. On the rating leaderboard `score` is the rating."""

    rank: int
    player: str
    name: str
    score: int
    ms: int
    race: str
    provisional: NotRequired[bool]


class Leaderboard(TypedDict):
    """One page of a leaderboard, and the row of the player who was asked about."""

    rows: list[LeaderboardRow]
    total: int
    me: LeaderboardRow | None
    position: int | None  # The `offset` at which `me` is the first row.


class FoundPlayer(TypedDict):
    """A player whose name was searched for."""

    player: str
    name: str
    program: bool


class FoundPlayers(TypedDict):
    """The first players with a matching name. `more` says whether there are others."""

    rows: list[FoundPlayer]
    more: bool


class RatingChange(TypedDict):
    """A rating before and after a race."""

    before: int
    after: int
    provisional: bool


class Changes(TypedDict):
    """What a race did for one racer. `best` says whether that run is their all-time best."""

    rating: RatingChange | None
    best: bool


class ScoreRange(TypedDict):
    """How many players scored from `low` to `high`, both included."""

    low: int
    high: int
    count: int


class DailySummary(TypedDict):
    """One day's daily: how everybody did, and how far one player has got."""

    date: str
    version: str
    now: int
    next_at: int
    total: int
    spread: list[ScoreRange]
    me: LeaderboardRow | None
    attempt: Literal["playing", "done"] | None
    streak: int
    closed: bool  # Its deal is public, and can be played unranked.
    played: list[str]  # The days of the week before on which the player had an attempt.
    open_attempt: str | None  # The day of an attempt of theirs that is under way.


class PersonalBest(LeaderboardRow):
    """A player's row on the all-time leaderboard of one version of a game."""

    game: str
    version: str


class RatingChart(TypedDict):
    """A player's rating in one version of a game. `history` pairs a time with the rating then."""

    game: str
    version: str
    rating: int
    provisional: bool
    history: list[tuple[int, int]]


class Achievements(TypedDict):
    """A player's bests and ratings in some versions of games."""

    bests: list[PersonalBest]
    ratings: list[RatingChart]


class DayPlace(TypedDict):
    """A daily's day, and the run's place on its leaderboard. An unranked run has no `rank`."""

    date: str
    rank: int | None
    total: int


class HistoryRow(Outcome, Unranked):
    """One of a player's finished runs. `public` says whether its record can be read yet."""

    race: str
    game: str
    version: str
    kind: str
    at: int
    rank: int
    racers: int
    score: int
    n: int
    ms: int
    public: bool
    daily: DayPlace | None


class Profile(Achievements):
    """A player's page. `bests` and `ratings` are of current versions, `earlier` of older ones."""

    player: str
    name: str
    program: bool
    streak: int
    earlier: Achievements
    history: list[HistoryRow]
    more: bool


class HostedRow(TypedDict):
    """A series, as of the last race that the player hosted in it."""

    series: str
    at: int
    game: str
    rounds: int
    racers: int
    unlisted: bool


class Hosted(TypedDict):
    """One page of the series that a player has hosted, newest first."""

    rows: list[HostedRow]
    more: bool


class SeriesRound(TypedDict):
    """One race of a series."""

    race: str
    game: str


class Series(TypedDict):
    """A room's finished races, and the tally over them with the best first."""

    rounds: list[SeriesRound]
    standings: list[SeriesRow]


class RecentRow(Outcome):
    """A person's run in a public record."""

    race: str
    version: str
    at: int
    player: str
    name: str
    score: int
    n: int
    won: bool


class RecentRuns(TypedDict):
    """The latest runs of one game, newest first."""

    rows: list[RecentRow]


# The routes that are missing here answer with a file, not with JSON.
ANSWERS: dict[str, type] = {
    Route.GAMES: GameList,
    Route.LESSON: Position,
    Route.LEADERBOARD: Leaderboard,
    Route.DAILY: DailySummary,
    Route.RECENT: RecentRuns,
    Route.PLAYERS: FoundPlayers,
    Route.PLAYER: Profile,
    Route.CHANGES: Changes,
    Route.HOSTED: Hosted,
    Route.SERIES: Series,
    Route.RECORD: Record,
    Route.REPLAY: Replay,
    Route.DEBRIEF: Debrief,
    Route.CHALLENGE_TABLE: challenges.ChallengeTable,
    Route.CHALLENGES: challenges.ReceivedAttempts,
    Route.CLUBS: clubs.OwnClubs,
    Route.CLUB: clubs.ClubMonth,
    Route.CLUB_DAY: clubs.ClubDay,
    Route.CLUB_MONTHS: clubs.ClubMonths,
    Route.CLUB_SERIES: clubs.ClubSeriesList,
    Route.EVENTS: events.EventList,
    Route.EVENT: events.EventPage,
}
