"""One race, as a program plays it."""

import asyncio
from dataclasses import dataclass
from time import monotonic

from sameboard.client.connection import Connection
from sameboard.client.errors import Refused, race_over
from sameboard.client.seat import RunState
from shared.game import Json


@dataclass(frozen=True)
class Result:
    """How a run did. `unranked` says why it is on no leaderboard, and is None if it is on one."""

    rank: int
    racers: int
    score: int
    outcome: str
    unranked: str | None


class Race:
    """The player's run in a race that has begun. It is kept up to date as the server speaks."""

    def __init__(self, connection: Connection, run: RunState, player: str) -> None:
        self.id: str = run.room["race"]
        self.game: str = run.room["game"]
        self.version: str = run.room["version"]
        self._connection = connection
        self._run = run
        self._player = player
        self._one_move = asyncio.Lock()
        self._end_reported = False

    @property
    def view(self) -> Json:
        """The position, as the game's page describes it."""
        view: Json = self._run.board["view"]
        return view

    @property
    def n(self) -> int:
        """The number of moves played."""
        return int(self._run.board["n"])

    @property
    def score(self) -> int:
        return int(self._run.board["score"])

    @property
    def done(self) -> bool:
        """Whether the run is over: by the rules, by the clock, or by resigning or leaving."""
        return self._run.done

    @property
    def seconds_left(self) -> float:
        return 0 if self.done else max(0, self._run.ends_at - monotonic())

    async def play(self, move: str) -> bool:
        """Returns once the move is stored and `view` shows it, with True.

        It returns False if the move did not count because the race ended first, which no program
        can rule out. Raises `Refused` for an illegal move, and for any move after that end.
        """
        async with self._one_move:
            if self._end_reported:
                raise race_over("This run is over. Stop playing when `race.done` is true.")
            n = self.n

            def moot() -> bool:
                return self.done or self.n != n

            try:
                await self._connection.request({"type": "move", "n": n, "move": move}, moot)
            except Refused as refused:
                if not (self.done or refused.reason in ("race.over", "race.out_of_order")):
                    raise
                await self._connection.until(moot)
            self._end_reported = self.done
            return self.n > n

    async def resign(self) -> None:
        """Ends the run. The score so far stands."""
        await self._connection.request({"type": "resign"}, lambda: self.done)

    async def result(self) -> Result:
        """Waits for the other racers. Raises `Refused` if the player is out of the room by then."""
        run = self._run
        await self._connection.until(lambda: run.results or run.lost)
        if run.results is None:
            raise run.lost or race_over("The race has no result.")
        standings = run.results["standings"]
        own = next(row for row in standings if row["player"] == self._player)
        return Result(own["rank"], len(standings), own["score"], own["outcome"], own["unranked"])
