"""The API's answers about challenges."""

from typing_extensions import TypedDict


class ChallengeAttempt(TypedDict):
    """A challenger's first attempt on a run. `race` is the attempt's own."""

    player: str
    name: str
    score: int
    ms: int
    race: str
    at: int
    beat: bool  # Whether it is better than the run.
    practised: bool  # Whether they had played the deal before, by another way than this link.


class ChallengeRow(ChallengeAttempt):
    """An attempt's place among the challengers."""

    rank: int


class ChallengeTable(TypedDict):
    """One page of the attempts on one run, the best first, and the row of whoever asks."""

    rows: list[ChallengeRow]
    more: bool
    me: ChallengeRow | None


class ReceivedAttempt(ChallengeAttempt):
    """An attempt on the player's run in the race `sent_race`, which scored `sent_score`."""

    game: str
    sent_race: str
    sent_score: int


class ReceivedAttempts(TypedDict):
    """One page of the attempts on a player's runs, newest first."""

    rows: list[ReceivedAttempt]
    more: bool
