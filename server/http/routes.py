"""HTTP as a plain function from request to response."""

import asyncio
import logging
from collections.abc import Callable, Generator
from urllib.parse import parse_qsl

from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import TypeAdapter, ValidationError
from websockets.http11 import Request, Response

from server import metrics
from server.clock import Clock
from server.http import bearer
from server.http.endpoints import ApiReader, Endpoint, Endpoints
from server.http.responses import (
    CHUNK_BYTES,
    PRIVATE,
    READ_ONLY,
    LongResponse,
    Problem,
    Reply,
    json_reply,
    problem_reply,
    response,
)
from server.http.static import StaticFiles
from server.limits import rates
from server.protocol.errors import Refusal
from server.protocol.routes import Query, find_route
from server.store.db.database import StorageError
from server.store.races.records import NoRecord, StillSecret
from server.text import words
from server.workers.queue import Busy, asker
from shared.game import IllegalMove
from shared.registry import UnknownGame
from shared.validation import explain

log = logging.getLogger(__name__)

_QUERY = TypeAdapter(Query)
# A larger body is hashed and compressed on a thread, so that it does not delay moves.
_MAX_BYTES_ON_LOOP = 32 * 1024


class Routes:
    """Sends each request to the API, a static file or a page, and turns errors into refusals."""

    def __init__(
        self,
        static: StaticFiles,
        endpoints: Endpoints,
        reader: ApiReader,
        clock: Clock,
        is_healthy: Callable[[], bool],
    ) -> None:
        self._static = static
        self._clock = clock
        self._is_healthy = is_healthy
        self._endpoints = endpoints
        self._reader = reader

    async def respond(self, request: Request, address: rates.Address) -> Response:
        asker.set(address.name)
        try:
            reply = await self._route(request, address)
            if reply.etag is None and len(reply.body) > _MAX_BYTES_ON_LOOP:
                self._require_budget(address)
                with address.buffering(len(reply.body)):
                    await asyncio.to_thread(reply.prepare)
            answer = response(reply if reply.etag else reply.prepare(), request)
            if request.method == "GET" and request.path.startswith("/api/"):
                self._charge(address, answer)
        except Exception as error:
            return response(problem_reply(_as_problem(error)).prepare(), request)
        return answer

    def _charge(self, address: rates.Address, answer: Response) -> None:
        """Only a long answer is refused, so an address that is over its budget can still play."""
        size = int(answer.headers.get("Content-Length", "0"))
        if size > CHUNK_BYTES:
            self._require_budget(address)
        address.sent.used += size
        if isinstance(answer, LongResponse):
            answer.chunks = _while_buffering(address, answer.held, answer.chunks)

    def _require_budget(self, address: rates.Address) -> None:
        now = self._clock.now()
        address.require(address.sent, now)
        if address.buffers_too_much(now):
            raise Refusal("rate_limited", words(rates.SENT.key))

    async def _route(self, request: Request, address: rates.Address) -> Reply:
        if request.method not in ("GET", "HEAD"):
            raise Problem(405, READ_ONLY)
        path, _, query = request.path.partition("?")
        if path == "/healthz":
            if not self._is_healthy():
                raise Problem(503, words("http.unhealthy"))
            return json_reply({"ok": True})
        if path == "/metrics":
            address.spend(rates.REQUESTS, self._clock.now())
            return Reply(metrics.report(), CONTENT_TYPE_LATEST)
        if found := find_route(path):
            route, ids = found
            endpoint = self._endpoints[route]
            address.spend(endpoint.rate, self._clock.now())
            return await self._call(
                endpoint, request, _QUERY.validate_python(dict(parse_qsl(query))), ids
            )
        if file := self._static.file(path):
            return file
        if path.startswith(("/api/", "/static/")):
            raise Problem(404, words("http.not_found"))
        return self._static.page.reply(request.path, request.headers)

    async def _call(
        self, endpoint: Endpoint, request: Request, query: Query, ids: dict[str, str]
    ) -> Reply:
        if not endpoint.personal:
            return await endpoint.handler(query, **ids)
        token = bearer.token_of(request)
        viewer = None if token is None else await self._reader.read(bearer.player_of, token)
        reply = await endpoint.handler(query, viewer=viewer, **ids)
        if viewer:
            reply.cache = PRIVATE
        return reply


def _while_buffering(
    address: rates.Address, size: int, chunks: Generator[bytes, None, None]
) -> Generator[bytes, None, None]:
    with address.buffering(size):
        yield from chunks


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case ValidationError():
            return Problem(400, words("http.bad_parameter", fault=explain(error)))
        case UnknownGame() | IllegalMove():
            return Problem(400, error.text)
        case NoRecord():
            return Problem(404, error.text)
        case StillSecret():
            return Problem(403, error.text, game=error.game, date=error.day)
        case Refusal(code="not_allowed"):
            return Problem(400, error.text, code=error.code)
        case Refusal():
            metrics.REFUSALS.labels(error.code).inc()
            return Problem(429, error.text)
        case Busy():
            return Problem(503, words("http.busy"))
        case StorageError():
            return Problem(503, words("http.no_database"))
    log.error("request_failed", exc_info=error)
    return Problem(500, words("http.failed"))
