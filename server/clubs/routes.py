"""The API's club routes. Only a member gets an answer; to others a club does not exist."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from server.accounts.player import Player
from server.clock import Clock, day_of
from server.clubs import tables
from server.http import bearer, queries, spreadsheets
from server.http.endpoints import ApiReader, Endpoint, Endpoints
from server.http.responses import Problem, Reply, json_reply
from server.limits import rates
from server.protocol.clubs import ClubMonth
from server.protocol.routes import Query, Route
from server.rooms.rules.game_choice import require_ranked
from server.store.groups import clubs
from server.store.groups.clubs import Club
from server.store.races import dailies
from server.store.rankings.leaderboards import GameVersion
from server.text import words
from shared.registry import Registry


@dataclass(frozen=True)
class ClubRoutes:
    """Answers `/api/clubs` and all below it."""

    reader: ApiReader
    clock: Clock
    games: Registry

    def endpoints(self) -> Endpoints:
        return {
            Route.CLUBS: Endpoint(self.own, personal=True),
            Route.CLUB: Endpoint(self.month, rates.CLUB_TABLES, personal=True),
            Route.CLUB_CSV: Endpoint(self.month_csv, rates.CLUB_TABLES, personal=True),
            Route.CLUB_DAY: Endpoint(self.day, rates.CLUB_TABLES, personal=True),
            Route.CLUB_MONTHS: Endpoint(self.past_months, rates.CLUB_TABLES, personal=True),
            Route.CLUB_SERIES: Endpoint(self.past_series, rates.CLUB_TABLES, personal=True),
        }

    async def own(self, query: Query, viewer: Player | None) -> Reply:
        player, day = bearer.required(viewer), query.get("date") or self._today()
        return json_reply(await self.reader.read(tables.of_player, player, self._game(query), day))

    async def month(self, query: Query, club: str, viewer: Player | None) -> Reply:
        return await self._month(query, await self._club(club, viewer), json_reply)

    async def month_csv(self, query: Query, club: str, viewer: Player | None) -> Reply:
        return await self._month(query, await self._club(club, viewer), _as_sheet)

    async def day(self, query: Query, club: str, viewer: Player | None) -> Reply:
        found = await self._club(club, viewer)
        game, day = self._game(query), query.get("date") or self._today()
        if "version" not in query:
            game = await self.reader.read(dailies.version_played, game, day)
        return json_reply(await self.reader.read(tables.day, found, game, day, query["bots"]))

    async def past_months(self, query: Query, club: str, viewer: Player | None) -> Reply:
        found, game = await self._club(club, viewer), self._game(query).game
        months = await self.reader.read(
            tables.past_months, found, game, self._today(), query["bots"]
        )
        return json_reply(months)

    async def past_series(self, query: Query, club: str, viewer: Player | None) -> Reply:
        found = await self._club(club, viewer)
        return json_reply(await self.reader.read(tables.past_series, found, query["offset"]))

    async def _club(self, club: str, viewer: Player | None) -> Club:
        found = await self.reader.read(clubs.with_member, club, bearer.required(viewer).id)
        if found is None:
            raise Problem(404, words("club.not_a_member"))
        return found

    async def _month(self, query: Query, club: Club, render: Callable[[ClubMonth], Reply]) -> Reply:
        game, today = self._game(query), self._today()
        first = date.fromisoformat(f"{query['month']}-01") if "month" in query else today
        if "version" not in query:
            game = await self.reader.read(dailies.version_of_month, game, first, today)
        asked = club, game, first.replace(day=1), today, query["bots"]
        return await self.reader.shared(
            (render, *asked), lambda tx: tables.month(tx, *asked), render
        )

    def _game(self, query: Query) -> GameVersion:
        game = require_ranked(queries.game(query, self.games), "play_only.daily")
        return GameVersion(game.id, game.version)

    def _today(self) -> date:
        return day_of(self.clock.wall())


def _as_sheet(month: ClubMonth) -> Reply:
    name = f"sameboard-club-{month['game']}-{month['month']}.csv"
    return Reply(spreadsheets.club_sheet(month), spreadsheets.CSV, download=name)
