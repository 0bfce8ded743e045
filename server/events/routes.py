"""The API routes of events. docs/api.md describes each."""

from datetime import timedelta
from math import ceil

from server.accounts.player import Player
from server.clock import Clock
from server.events import answers, sign_ups
from server.events.calendar import calendar_file
from server.events.rules import Event
from server.http import bearer
from server.http.endpoints import ApiReader, Endpoint, Endpoints
from server.http.responses import Problem, Reply, json_reply
from server.limits import rates
from server.protocol.events import EventList, EventPage
from server.protocol.routes import Query, Route
from server.rooms.rules.state import DEFAULT_COUNTDOWN
from server.store.db.database import Tx
from server.store.groups import clubs, events
from server.text import words
from shared.registry import Registry

CALENDAR = "text/calendar; charset=utf-8"
COMING_LISTED = 20
FINISHED_A_PAGE = 10


class EventRoutes:
    """Answers for one event, and for the events of a player or a club."""

    def __init__(self, reader: ApiReader, clock: Clock, games: Registry, site: str | None) -> None:
        self._read, self._shared = reader.read, reader.shared
        self._clock = clock
        self._games = games
        self._site = site

    def endpoints(self) -> Endpoints:
        return {
            Route.EVENTS: Endpoint(self.events, personal=True),
            Route.EVENT: Endpoint(self.event, personal=True),
            Route.EVENT_CALENDAR: Endpoint(self.calendar, rates.STUDIES, personal=True),
        }

    async def event(self, query: Query, event: str, viewer: Player | None) -> Reply:
        """All its racers ask for this after each round."""

        async def read(tx: Tx) -> EventPage:
            if found := await events.with_id(tx, event):
                return await answers.page(tx, found, self._clock.wall())
            raise _not_found()

        await self._read(_visible, event, viewer)
        return await self._shared((Route.EVENT, event), read, json_reply)

    async def calendar(self, query: Query, event: str, viewer: Player | None) -> Reply:
        found = await self._read(_visible, event, viewer)
        link = query.get("url") or (self._site and f"{self._site.rstrip('/')}/e/{event}")
        file = calendar_file(found, self._length(found), link, self._clock.wall())
        return Reply(file, CALENDAR, download=f"sameboard-event-{event}.ics")

    async def events(self, query: Query, viewer: Player | None) -> Reply:
        club, page = query.get("club"), (FINISHED_A_PAGE + 1, query["offset"])
        player = query["player"] if "player" in query and not club else bearer.required(viewer).id
        own, now = viewer is not None and viewer.id == player, self._clock.wall()

        async def read(tx: Tx) -> EventList:
            if club is None:
                coming = await events.coming_for(tx, player, COMING_LISTED) if own else []
                finished = await events.finished_by(tx, player, own, *page)
            elif await clubs.with_member(tx, club, player):
                coming = await events.coming_in(tx, club)
                finished = await events.finished_in(tx, club, *page)
            else:
                raise Problem(404, words("http.not_found"))
            return {
                "coming": [
                    await answers.coming(tx, e, player, now) for e in coming if not e.ending
                ],
                "finished": [
                    await answers.finished(tx, e, player) for e in finished[:FINISHED_A_PAGE]
                ],
                "more": len(finished) > FINISHED_A_PAGE,
            }

        return json_reply(await self._read(read))

    def _length(self, event: Event) -> timedelta:
        """At its longest, if nobody pauses it. A game that is no longer installed adds no time."""
        usual = {game.id: game.seconds for game in self._games.current.values()}
        racing = sum(each.seconds or usual.get(each.game, 0) for each in event.plan.rounds)
        between = len(event.plan.rounds) * (event.plan.pause + DEFAULT_COUNTDOWN)
        return timedelta(minutes=ceil((racing + between) / 60))


async def _visible(tx: Tx, event_id: str, viewer: Player | None) -> Event:
    event = await events.with_id(tx, event_id)
    if event is None or not await sign_ups.may_see(tx, event, viewer.id if viewer else None):
        raise _not_found()
    return event


def _not_found() -> Problem:
    return Problem(404, words("event.not_found"))
