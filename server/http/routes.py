"""HTTP as a plain function from request to response."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import ValidationError
from websockets.http11 import Request, Response

from server import metrics
from server.clock import Clock
from server.http.api import Api, Query
from server.http.responses import READ_ONLY, Problem, Reply, json_reply, response
from server.http.static import StaticFiles
from server.limits import rates
from server.protocol.inbound import Refusal
from server.store.db.database import StorageError
from server.store.records import NoRecord, StillSecret
from server.workers.queue import Busy
from shared.games import UnknownGame
from shared.validation import explain

log = logging.getLogger(__name__)

_ID = "([a-z0-9-]{1,40})"
_TOO_LARGE_FOR_THE_LOOP = 32 * 1024


class Routes:
    def __init__(
        self, site: StaticFiles, api: Api, clock: Clock, is_healthy: Callable[[], bool]
    ) -> None:
        self._site = site
        self._clock = clock
        self._is_healthy = is_healthy
        self._api: dict[str, tuple[Callable[..., Awaitable[Reply]], rates.Rate]] = {
            "/api/games": (api.games, rates.REQUESTS),
            "/api/lesson": (api.lesson, rates.REQUESTS),
            "/api/leaderboard": (api.leaderboard, rates.REQUESTS),
            "/api/daily": (api.daily, rates.REQUESTS),
            "/api/recent": (api.recent, rates.REQUESTS),
            "/api/qr": (api.qr, rates.STUDIES),
            f"/api/players/{_ID}": (api.player, rates.REQUESTS),
            f"/api/races/{_ID}": (api.record, rates.STUDIES),
            f"/api/races/{_ID}/replay": (api.replay, rates.STUDIES),
            f"/api/races/{_ID}/debrief": (api.debrief, rates.STUDIES),
            rf"/api/races/{_ID}/results\.csv": (api.race_sheet, rates.STUDIES),
            rf"/api/series/{_ID}/results\.csv": (api.series_sheet, rates.STUDIES),
        }

    async def respond(self, request: Request, address: rates.Address) -> Response:
        try:
            reply = await self._route(request, address)
        except Exception as error:
            problem = _as_problem(error)
            reply = json_reply({"error": str(problem), **problem.more}, problem.status)
        if reply.etag is None and len(reply.body) > _TOO_LARGE_FOR_THE_LOOP:
            await asyncio.to_thread(reply.prepare)
        return response(reply if reply.etag else reply.prepare(), request)

    async def _route(self, request: Request, address: rates.Address) -> Reply:
        if request.method not in ("GET", "HEAD"):
            raise Problem(405, READ_ONLY)
        path, _, query = request.path.partition("?")
        if path == "/healthz":
            if not self._is_healthy():
                raise Problem(503, "The server cannot store moves.")
            return json_reply({"ok": True})
        if path == "/metrics":
            address.spend(rates.REQUESTS, self._clock.now())
            return Reply(generate_latest(), CONTENT_TYPE_LATEST)
        for pattern, (handler, rate) in self._api.items() if path.startswith("/api/") else ():
            if found := re.fullmatch(pattern, path):
                address.spend(rate, self._clock.now())
                return await handler(Query.model_validate(dict(parse_qsl(query))), *found.groups())
        if file := self._site.file(path):
            return file
        if path.startswith(("/api/", "/static/")):
            raise Problem(404, "There is nothing at this address.")
        return self._site.page(path)


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case ValidationError():
            return Problem(400, explain(error))
        case UnknownGame():
            return Problem(400, str(error))
        case NoRecord():
            return Problem(404, str(error))
        case StillSecret():
            return Problem(403, str(error), game=error.game, date=error.day)
        case Refusal():
            metrics.REFUSALS.labels(error.code).inc()
            return Problem(429, error.message)
        case Busy():
            return Problem(503, str(error))
        case StorageError():
            return Problem(503, "The database cannot be read just now. Try again.")
    log.error("request_failed", exc_info=error)
    return Problem(500, "The server failed at that. Its log says why.")
