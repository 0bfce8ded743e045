"""What the HTTP API can be asked: its paths and its query. The answers are in `api.py`."""

import re
from datetime import date as Date
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field
from typing_extensions import TypedDict

from server.protocol.message import Id
from shared.game import MAX_MOVE_LENGTH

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
