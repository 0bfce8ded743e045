"""The public API: a function for each route. docs/api.md describes them."""

import asyncio
import re
from datetime import date as Date
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from server.clock import Clock, day_of
from server.http import spreadsheets
from server.http.responses import Problem, Reply, json_reply
from server.protocol.inbound import Id
from server.store import leaderboards, profiles, ratings, records
from server.store.db.database import Database, Job, P, T, Tx
from server.workers.pool import Workers, lesson, qr_code, replay, review
from server.workers.queue import WorkQueue
from shared.game import MAX_MOVE_LENGTH, AnyGame, IllegalMove, Json
from shared.games import Registry
from shared.record import Record

CSV = "text/csv; charset=utf-8"
LESSON_MOVES = 120
READS_AT_ONCE = 2  # `hello` and `join` read too, and wait behind no more than these.
MAX_WAITING_READS = 1000


def _only_dates(text: object) -> object:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", str(text)):
        raise ValueError("write it as YYYY-MM-DD")
    return text


def _only_digits(text: object) -> object:
    # pydantic would also read "1_0" and "1.0".
    if not re.fullmatch("-?[0-9]+", str(text)):
        raise ValueError("write it as a whole number")
    return text


class Query(BaseModel):
    """Every parameter of every route, so that each is checked in one way."""

    game: Id | None = None
    board: leaderboards.Period = "daily"
    date: Annotated[Date, BeforeValidator(_only_dates)] | None = None
    player: Id | None = None
    limit: Annotated[int, Field(ge=1, le=200), BeforeValidator(_only_digits)] = 50
    offset: Annotated[int, Field(ge=0, le=10_000), BeforeValidator(_only_digits)] = 0
    won: bool = False
    moves: Annotated[str, Field(max_length=LESSON_MOVES * MAX_MOVE_LENGTH)] = ""
    url: (
        Annotated[str, Field(max_length=300, pattern=r"^https?://[!-~]+/r/[A-Za-z0-9-]+$")] | None
    ) = None


class Api:
    def __init__(self, db: Database, clock: Clock, games: Registry, workers: Workers) -> None:
        self._db = db
        self._reads = WorkQueue(READS_AT_ONCE, MAX_WAITING_READS)
        self._clock = clock
        self._games = games
        self._workers = workers
        facts = ("id", "version", "family", "title", "blurb", "seconds", "ranked", "scored")
        listed = [
            {**{fact: getattr(game, fact) for fact in facts}, "tables": game.tables()}
            for game in games.current.values()
        ]
        self._catalogue = json_reply({"games": listed})

    async def games(self, query: Query) -> Reply:
        return self._catalogue

    async def lesson(self, query: Query) -> Reply:
        moves = query.moves.split(",") if query.moves else []
        if len(moves) > LESSON_MOVES:
            raise Problem(400, f"A lesson has {LESSON_MOVES} moves at most.")
        try:
            return Reply(await self._workers.quickly(lesson, self._game(query).id, tuple(moves)))
        except IllegalMove as illegal:
            raise Problem(400, str(illegal)) from None

    async def leaderboard(self, query: Query) -> Reply:
        game = self._ranked(self._game(query), "leaderboard")
        board = leaderboards.board_name(game.id, query.board, self._day(query))

        async def read(tx: Tx) -> Json:
            page = await leaderboards.page(tx, board, query.player, query.limit, query.offset)
            if query.board == "rating":
                await ratings.mark_provisional(
                    tx, game.id, [*page["rows"], *filter(None, [page["me"]])]
                )
            return page

        return json_reply(await self._read(read))

    async def daily(self, query: Query) -> Reply:
        game, now = self._ranked(self._game(query), "daily"), self._clock.now()
        return json_reply(
            await self._read(profiles.daily, game.id, self._day(query), query.player, now)
        )

    async def player(self, query: Query, player: str) -> Reply:
        games = [game.id for game in self._games.current.values() if game.ranked]
        found = await self._read(profiles.profile, player, games, query.offset, self._clock.now())
        if found is None:
            raise Problem(404, "No player has that id.")
        return json_reply(found)

    async def recent(self, query: Query) -> Reply:
        game, now = self._game(query), self._clock.now()
        return json_reply({"rows": await self._read(records.recent, game.id, query.won, now)})

    async def record(self, query: Query, race: str) -> Reply:
        return json_reply(await self._read(records.record, race, self._clock.now()))

    async def replay(self, query: Query, race: str) -> Reply:
        return Reply(await self._workers.study(replay, await self._run(query, race)))

    async def debrief(self, query: Query, race: str) -> Reply:
        record = await self._run(query, race)
        self._ranked(self._games.find(record.game, record.version), "debrief")
        return Reply(await self._workers.study(review, record))

    async def race_sheet(self, query: Query, race: str) -> Reply:
        record = await self._read(records.record, race, self._clock.now())
        return Reply(spreadsheets.race_sheet(record), CSV, download=f"sameboard-race-{race}.csv")

    async def series_sheet(self, query: Query, series: str) -> Reply:
        runs = await self._read(records.series, series)
        if not runs:
            raise Problem(404, "No race of that series has finished.")
        sheet = await asyncio.to_thread(spreadsheets.series_sheet, runs)
        return Reply(sheet, CSV, download=f"sameboard-series-{series}.csv")

    async def qr(self, query: Query) -> Reply:
        if query.url is None:
            raise Problem(400, "url: Give the address of an invite.")
        return Reply(await self._workers.quickly(qr_code, query.url), "image/svg+xml")

    async def _read(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._reads.take(lambda: self._db.read(job, *args, **kwargs))

    async def _run(self, query: Query, race: str) -> Record:
        if query.player is None:
            raise Problem(400, "player: Say whose run you mean.")
        record = await self._read(records.record, race, self._clock.now(), query.player)
        self._games.find(record.game, record.version)
        return record

    def _game(self, query: Query) -> AnyGame:
        return self._games.find(query.game or next(iter(self._games.current)))

    def _day(self, query: Query) -> Date:
        return query.date or day_of(self._clock.now())

    @staticmethod
    def _ranked(game: AnyGame, wanted: str) -> AnyGame:
        if not game.ranked:
            raise Problem(400, game.why_no(wanted), code="not_allowed")
        return game
