"""The HTTP API's answers. docs/api.md describes them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from server.protocol import challenges, clubs, events
from server.protocol.outbound import Outcome, SeriesRow, Unranked
from server.protocol.routes import Route
from shared.game import Json
from shared.record import Record
from shared.text import Params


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
