"""The one port: it admits connections within the limits, and leads them to pages or a session."""

import asyncio
import errno
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, cast

from websockets import CloseCode, Headers
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from server import metrics
from server.http import responses
from server.http.routes import Routes
from server.limits import rates
from server.protocol.inbound import Refusal
from server.store.players import Player
from server.ws import origins
from server.ws.connection import CLOSE_WITHIN_S, Connection
from server.ws.keepalive import Keepalive
from server.ws.session import Services, Session

log = logging.getLogger(__name__)
# websockets logs every request, and a stranger's broken one with a traceback.
_quiet = logging.getLogger(f"{__name__}.websockets")
_quiet.setLevel(logging.CRITICAL)

# Of the event loop. When a crowd's network fails, telling its rooms must not hold up the others.
MAX_DISCONNECTS_PER_LOOP_TURN = 20


class CannotListen(Exception):
    """The message says why, and what to do."""


class Listener:
    def __init__(
        self,
        services: Services,
        routes: Routes,
        addresses: rates.Addresses,
        public_url: str | None,
    ) -> None:
        self.sessions: set[Session] = set()
        self.lan_url: str | None = None
        self.max_connections = rates.MAX_CONNECTIONS
        self._services = services
        self._routes = routes
        self._addresses = addresses
        self._public_url = public_url
        self._clock = services.hall.clock
        self._wires: set[Connection] = set()
        self._departures = asyncio.Semaphore(MAX_DISCONNECTS_PER_LOOP_TURN)
        self._server: Server | None = None

    async def listen(self, host: str, port: int) -> int:
        """Returns the port, which the system chooses if asked for 0."""
        try:
            # Asked for "::", asyncio would leave IPv4 out.
            self._server = await self._serve(None if host == "::" else host, port)
        except (OSError, ValueError) as error:
            raise CannotListen(_why_not(error, host, port)) from None
        first = min(self._server.sockets, key=lambda each: each.family)  # IPv4, if there is one.
        return int(first.getsockname()[1])

    async def _serve(self, host: str | None, port: int) -> Server:
        return await serve(
            self._converse,
            host,
            port,
            create_connection=cast(type[ServerConnection], self._new_wire),
            process_request=self._on_request,
            compression=None,  # It costs four times the memory, for frames that are small anyway.
            ping_interval=None,  # Its pings bunch, and never time out on a peer that does not read.
            open_timeout=rates.REQUEST_WITHIN_S,
            close_timeout=rates.REQUEST_WITHIN_S,
            max_size=rates.MAX_FRAME_BYTES,
            server_header=None,
            backlog=4096,
            logger=_quiet,
        )

    def stop_listening(self) -> None:
        if self._server:
            self._server.close(close_connections=False)

    async def close(self) -> None:
        self.stop_listening()
        for wire in self._wires:
            wire.hang_up(CloseCode.SERVICE_RESTART)
        if self._server:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._server.wait_closed(), CLOSE_WITHIN_S)
        for wire in list(self._wires):
            wire.transport.abort()

    def revise(self, players: Mapping[str, Player]) -> None:
        for player in players.values():
            log.info("player_changed player=%s banned=%s", player.id, player.banned)
        for session in [each for each in self.sessions if each.player.id in players]:
            session.revise(players[session.player.id])

    def _new_wire(self, *args: Any, **kwargs: Any) -> Connection:
        wire = Connection(*args, **kwargs)
        wire.on_connect = self._on_connect
        return wire

    def _on_connect(self, wire: Connection) -> None:
        """Bounds the connections that have not even sent a request."""
        address = self._addresses.client(wire.peer)
        address.connections += 1
        self._wires.add(wire)
        wire.on_lost = partial(self._on_lost, wire, address)
        most = self._addresses.max_sockets + rates.PAGE_CONNECTIONS
        greedy = address.limited and address.connections > most
        full = len(self._wires) > self.max_connections + rates.SPARE_CONNECTIONS
        if full or (greedy and not self._addresses.is_proxy(wire.peer)):
            address.note_limit("open connections", self._clock.now())
            wire.transport.abort()

    def _on_lost(self, wire: Connection, address: rates.Address) -> None:
        address.connections -= 1
        self._wires.discard(wire)

    async def _on_request(self, wire: ServerConnection, request: Request) -> Response | None:
        address = self._address_of(wire, request.headers)
        if request.path.partition("?")[0] != "/ws" or request.method != "GET":
            return await self._routes.respond(request, address)
        # Nothing is awaited from here until `_converse` has counted the socket.
        if not origins.is_own_page(request.headers, self._public_url):
            return responses.refusal(403, "Only this site's own pages may use its socket.")
        if address.limited and address.sockets >= self._addresses.max_sockets:
            metrics.REFUSALS.labels("rate_limited").inc()
            address.note_limit("open sockets", self._clock.now())
            return responses.refusal(429, "This address has too many open connections. Close some.")
        if len(self.sessions) >= self.max_connections:
            metrics.REFUSALS.labels("unavailable").inc()
            address.note_limit("sockets in all", self._clock.now())
            return responses.refusal(503, "This server is full. Try again later.")
        return None

    def _address_of(self, wire: ServerConnection, headers: Headers) -> rates.Address:
        return self._addresses.client(
            cast(Connection, wire).peer, headers.get_all("X-Forwarded-For")
        )

    async def _converse(self, connection: ServerConnection) -> None:
        wire = cast(Connection, connection)
        headers = wire.request.headers if wire.request else Headers()
        address = self._address_of(wire, headers)
        # The LAN's address is for the host at this machine, whose own would be no use in an invite.
        site = self._public_url or (self.lan_url if origins.is_local(headers) else None)
        session = Session(wire, address, self._services, site)
        wire.forget_handshake()
        wire.on_message = session.receive
        wire.on_control = partial(_count_control, session)
        sentry = Keepalive(wire, session, self._clock)
        address.sockets += 1
        self.sessions.add(session)
        metrics.CONNECTIONS.inc()
        try:
            await wire.wait_closed()
            async with self._departures:
                await asyncio.sleep(0)
        finally:
            metrics.CONNECTIONS.dec()
            self.sessions.discard(session)
            address.sockets -= 1
            sentry.stop()
            session.closed()


def _count_control(session: Session) -> None:
    with suppress(Refusal):
        session.count_frame()


def _why_not(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return f"Port {port} is taken. Stop what uses it, or set --port or PORT."
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port."
    cause = getattr(error, "strerror", None) or error
    return f"Cannot listen on {host!r}: {cause}. Give --host an address of this machine."
