"""What a race comes to: the room hands this to the store."""

from collections.abc import Sequence
from typing import NamedTuple

from shared.run import TimedMove

DAILY_SECONDS = 15 * 60
BANNED = "The operator has banned this player from the leaderboards."
VOID = "The operator has declared this race void."


class Standing(NamedTuple):
    rank: int
    seat: int
    player: str
    name: str
    bot: bool
    score: int
    ms: int
    outcome: str
    won: bool
    unranked: str | None  # Why the run is on no leaderboard. A ban can be undone, so is not here.
    moves: Sequence[TimedMove]


class Result(NamedTuple):
    race: str
    game: str
    version: str
    seed: str
    kind: str
    series: str
    at: int
    seconds: int
    day: str | None  # Set for a daily.
    standings: Sequence[Standing]
