"""The public API: games, leaderboards, players and records."""

import asyncio
from datetime import date
from urllib.parse import unquote

from server.accounts.player import Player
from server.clock import Clock, day_of, end_of
from server.http import answers, bearer, queries, spreadsheets
from server.http.endpoints import ApiReader, Endpoint, Endpoints
from server.http.responses import Problem, Reply, json_reply, zipped_reply
from server.http.spreadsheets import CSV
from server.limits import rates
from server.protocol.api import DailySummary, Leaderboard, RecentRuns
from server.protocol.routes import MAX_LESSON_MOVES, Query, Route
from server.rooms.rules.game_choice import require_ranked
from server.store.accounts import name_search, profiles, streaks
from server.store.db.database import Tx
from server.store.races import changes, dailies, hosted, records
from server.store.rankings import leaderboards
from server.store.rankings.leaderboards import GameVersion
from server.text import words
from server.workers.pool import Workers
from server.workers.work import lesson, qr_code
from shared.game import AnyGame
from shared.record import Record
from shared.registry import Registry


class Api:
    """Answers API requests from the database, and leaves replaying games to the workers."""

    def __init__(self, reader: ApiReader, clock: Clock, games: Registry, workers: Workers) -> None:
        self._read = reader.read
        self._clock = clock
        self._games = games
        self._workers = workers
        self._game_list = json_reply(answers.game_list(games))

    def endpoints(self) -> Endpoints:
        return {
            Route.GAMES: Endpoint(self.games),
            Route.LESSON: Endpoint(self.lesson),
            Route.LEADERBOARD: Endpoint(self.leaderboard),
            Route.DAILY: Endpoint(self.daily),
            Route.RECENT: Endpoint(self.recent),
            Route.PLAYERS: Endpoint(self.players),
            Route.CHANGES: Endpoint(self.changes),
            Route.PLAYER: Endpoint(self.player, personal=True),
            Route.RECORD: Endpoint(self.record, rates.STUDIES),
            Route.REPLAY: Endpoint(self.replay, rates.STUDIES, personal=True),
            Route.DEBRIEF: Endpoint(self.debrief, rates.STUDIES, personal=True),
            Route.RACE_CSV: Endpoint(self.race_csv, rates.STUDIES),
            Route.HOSTED: Endpoint(self.hosted, personal=True),
            Route.SERIES: Endpoint(self.series, rates.STUDIES),
            Route.SERIES_CSV: Endpoint(self.series_csv, rates.STUDIES),
            Route.QR: Endpoint(self.qr, rates.STUDIES),
        }

    async def games(self, query: Query) -> Reply:
        return self._game_list

    async def lesson(self, query: Query) -> Reply:
        game = queries.game(query, self._games)
        moves = tuple(map(unquote, query["moves"].split(","))) if "moves" in query else ()
        if len(moves) > MAX_LESSON_MOVES:
            raise Problem(400, words("http.lesson_too_long", most=MAX_LESSON_MOVES))
        return Reply(await self._workers.quickly(lesson, game.id, game.version, moves))

    async def leaderboard(self, query: Query) -> Reply:
        game = queries.game(query, self._games)
        require_ranked(game, "play_only.leaderboard")
        kind, day, player = query["board"], self._day(query), query.get("player")

        async def read(tx: Tx) -> Leaderboard:
            version = GameVersion(game.id, game.version)
            if kind == "daily" and "version" not in query:
                version = await dailies.version_played(tx, version, day)
            if kind == "month" and "version" not in query:
                today = day_of(self._clock.wall())
                version = await dailies.version_of_month(tx, version, day, today)
            key = leaderboards.key_of(version, kind, day, programs=query["bots"])
            page = await leaderboards.page(tx, key, player, query["limit"], query["offset"])
            return answers.leaderboard(page, kind)

        return json_reply(await self._read(read))

    async def daily(self, query: Query) -> Reply:
        game = queries.current_game(query, self._games)
        require_ranked(game, "play_only.daily")
        now, day, player = self._clock.wall(), self._day(query), query.get("player")

        async def read(tx: Tx) -> DailySummary:
            version = await dailies.version_played(tx, GameVersion(game.id, game.version), day)
            key = leaderboards.key_of(version, "daily", day, programs=query["bots"])
            bars = await leaderboards.histogram(tx, key)
            place = await leaderboards.place_of(tx, key, player) if player else None
            attempt = await dailies.attempt_of(tx, player, game.id, day) if player else None
            return {
                "date": str(day),
                "version": version.version,
                "now": now,
                "next_at": end_of(day_of(now)),
                "total": sum(bar.players for bar in bars),
                "spread": [{"low": low, "high": high, "count": count} for low, high, count in bars],
                "me": answers.leaderboard_row(place) if place else None,
                "attempt": ("done" if attempt.done else "playing") if attempt else None,
                "streak": await streaks.streak(tx, player, now) if player else 0,
                "closed": await records.daily_is_closed(tx, game.id, day, now),
                "played": await dailies.days_played(tx, player, game.id, day) if player else [],
                "open_attempt": await dailies.open_day(tx, player, game.id) if player else None,
            }

        return json_reply(await self._read(read))

    async def players(self, query: Query) -> Reply:
        if not query.get("name", "").strip():
            raise Problem(400, words("http.name_needed"))
        rows, more = await self._read(name_search.find, query["name"])
        return json_reply({"rows": [row._asdict() for row in rows], "more": more})

    async def changes(self, query: Query, race: str) -> Reply:
        found = await self._read(changes.of_run, race, queries.required_player(query))
        return json_reply(answers.changes(found))

    async def player(self, query: Query, player: str, viewer: Player | None) -> Reply:
        current = {GameVersion(game.id, game.version) for game in self._games.current.values()}
        now, own = self._clock.wall(), viewer is not None and viewer.id == player
        found = await self._read(profiles.profile, self._games, player, query["offset"], now, own)
        if found is None:
            raise Problem(404, words("http.no_player"))
        return json_reply(answers.profile(found, current))

    async def recent(self, query: Query) -> Reply:
        game = queries.current_game(query, self._games)
        runs = await self._read(
            records.recent, self._games, game.id, query["won"], self._clock.wall()
        )
        return json_reply(RecentRuns(rows=[answers.recent_row(run) for run in runs]))

    async def record(self, query: Query, race: str) -> Reply:
        return json_reply(await self._record(race))

    async def replay(self, query: Query, race: str, viewer: Player | None) -> Reply:
        record, _, _ = await self._one_run(query, race, viewer)
        return zipped_reply(*await self._workers.replay(record, compact=query["compact"]))

    async def debrief(self, query: Query, race: str, viewer: Player | None) -> Reply:
        runner = viewer if viewer and viewer.id == query.get("player") else None
        record, game, secret = await self._one_run(query, race, runner)
        require_ranked(game, "play_only.debrief")
        return zipped_reply(*await self._workers.debrief(record, secret=secret))

    async def race_csv(self, query: Query, race: str) -> Reply:
        record = await self._record(race)
        return Reply(spreadsheets.race_sheet(record), CSV, download=f"sameboard-race-{race}.csv")

    async def hosted(self, query: Query, viewer: Player | None) -> Reply:
        rows, more = await self._read(hosted.page, bearer.required(viewer).id, query["offset"])
        return json_reply({"rows": [row._asdict() for row in rows], "more": more})

    async def series(self, query: Query, series: str) -> Reply:
        return json_reply(await asyncio.to_thread(answers.series, await self._series(series)))

    async def series_csv(self, query: Query, series: str) -> Reply:
        sheet = await asyncio.to_thread(spreadsheets.series_sheet, await self._series(series))
        return Reply(sheet, CSV, download=f"sameboard-series-{series}.csv")

    async def qr(self, query: Query) -> Reply:
        if "url" not in query:
            raise Problem(400, words("http.url_needed"))
        return Reply(await self._workers.quickly(qr_code, query["url"]), "image/svg+xml")

    async def _series(self, series: str) -> list[records.SeriesRun]:
        runs = await self._read(records.series, series)
        if not runs:
            raise Problem(404, words("http.no_series"))
        return runs

    async def _record(self, race: str) -> Record:
        return await self._read(records.record, self._games, race, self._clock.wall())

    async def _one_run(
        self, query: Query, race: str, viewer: Player | None
    ) -> tuple[Record, AnyGame, bool]:
        """The record with only the query's run, its game, and whether it is still secret."""
        player, now = queries.required_player(query), self._clock.wall()

        async def read(tx: Tx) -> tuple[Record, bool]:
            try:
                return await records.record(tx, self._games, race, now, player), False
            except records.StillSecret as secret:
                game, day = secret.game, date.fromisoformat(secret.day)
                if not (viewer and await dailies.may_watch_early(tx, viewer.id, player, game, day)):
                    raise
            return await records.record(tx, self._games, race, now, player, early=True), True

        record, secret = await self._read(read)
        return record, self._games.find(record.game, record.version), secret

    def _day(self, query: Query) -> date:
        return query.get("date") or day_of(self._clock.wall())
