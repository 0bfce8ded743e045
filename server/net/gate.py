"""The one port: it admits connections within the limits, and leads them to pages or a session."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from typing import Any, cast
from urllib.parse import urlsplit

from websockets import CloseCode, Headers
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from server import metrics
from server.clock import Timer
from server.net import http, limits
from server.net.routes import Routes
from server.net.session import NOBODY, Services, Session
from server.net.wire import CLOSE_WITHIN_S, Wire
from server.store.players import Player
from shared.messages import Refusal

log = logging.getLogger(__name__)
# websockets logs every request, and a stranger's broken one with a traceback.
_quiet = logging.getLogger(f"{__name__}.websockets")
_quiet.setLevel(logging.CRITICAL)


class Gate:
    def __init__(
        self,
        services: Services,
        routes: Routes,
        addresses: limits.Addresses,
        public_url: str | None,
    ) -> None:
        self.sessions: set[Session] = set()
        self.lan_url: str | None = None
        self.max_connections = limits.MAX_CONNECTIONS
        self._services = services
        self._routes = routes
        self._addresses = addresses
        self._public_url = public_url
        self._clock = services.hall.clock
        self._wires: set[Wire] = set()
        self._server: Server | None = None

    async def listen(self, host: str, port: int) -> int:
        """Returns the port, which the system chooses if asked for 0."""
        self._server = await serve(
            self._converse,
            host,
            port,
            create_connection=cast(type[ServerConnection], self._new_wire),
            process_request=self._on_request,
            compression=None,  # It costs four times the memory, for frames that are small anyway.
            ping_interval=None,  # Its pings bunch, and never time out on a peer that does not read.
            open_timeout=limits.REQUEST_WITHIN_S,
            close_timeout=limits.REQUEST_WITHIN_S,
            max_size=limits.MAX_FRAME_BYTES,
            server_header=None,
            backlog=4096,
            logger=_quiet,
        )
        return int(self._server.sockets[0].getsockname()[1])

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

    def revise(self, player: Player) -> None:
        for session in [each for each in self.sessions if each.player.id == player.id]:
            session.revise(player)

    def _new_wire(self, *args: Any, **kwargs: Any) -> Wire:
        wire = Wire(*args, **kwargs)
        wire.on_connect = self._on_connect
        return wire

    def _on_connect(self, wire: Wire) -> None:
        """Bounds the connections that have not even sent a request."""
        address = self._addresses.client(wire.peer)
        address.connections += 1
        self._wires.add(wire)
        wire.on_lost = partial(self._on_lost, wire, address)
        most = self._addresses.max_sockets + limits.PAGE_CONNECTIONS
        greedy = address.limited and address.connections > most
        full = len(self._wires) > self.max_connections + limits.SPARE_CONNECTIONS
        if full or (greedy and not self._addresses.is_proxy(wire.peer)):
            wire.transport.abort()

    def _on_lost(self, wire: Wire, address: limits.Address) -> None:
        address.connections -= 1
        self._wires.discard(wire)
        wire.on_lost = None

    async def _on_request(self, wire: ServerConnection, request: Request) -> Response | None:
        address = self._address_of(wire, request.headers)
        if request.path.partition("?")[0] != "/ws" or request.method != "GET":
            return await self._routes.respond(request, address)
        # Nothing is awaited from here until `_converse` has counted the socket.
        if not self._is_own_page(request.headers):
            return http.refusal(403, "Only this site's own pages may use its socket.")
        if address.limited and address.sockets >= self._addresses.max_sockets:
            metrics.REFUSALS.labels("rate_limited").inc()
            return http.refusal(429, "This address has too many open connections. Close some.")
        if len(self.sessions) >= self.max_connections:
            metrics.REFUSALS.labels("unavailable").inc()
            return http.refusal(503, "This server is full. Try again later.")
        return None

    def _address_of(self, wire: ServerConnection, headers: Headers) -> limits.Address:
        return self._addresses.client(cast(Wire, wire).peer, headers.get_all("X-Forwarded-For"))

    def _is_own_page(self, headers: Headers) -> bool:
        own = {_site(f"//{host}") for host in headers.get_all("Host")}
        own.add(_site(self._public_url or ""))
        return all(_site(origin) in own - {None} for origin in headers.get_all("Origin"))

    async def _converse(self, connection: ServerConnection) -> None:
        wire = cast(Wire, connection)
        headers = wire.request.headers if wire.request else Headers()
        address = self._address_of(wire, headers)
        # The LAN's address is for the host at this machine, whose own would be no use in an invite.
        site = self._public_url or (self.lan_url if _is_local(headers) else None)
        session = Session(wire, address, self._services, site)
        wire.forget_handshake()
        wire.on_message = session.receive
        wire.on_control = partial(_count_control, session)
        sentry = Sentry(wire, session, self._services)
        address.sockets += 1
        self.sessions.add(session)
        metrics.CONNECTIONS.inc()
        try:
            await wire.wait_closed()
        finally:
            metrics.CONNECTIONS.dec()
            self.sessions.discard(session)
            address.sockets -= 1
            sentry.timer.cancel()
            session.closed()
            del wire.on_message, wire.on_control  # A cycle would wait for the garbage collector.


class Sentry:
    """Hangs up on a connection that never says hello, or has gone silent."""

    __slots__ = ("_clock", "_session", "_silent", "_wire", "timer")

    def __init__(self, wire: Wire, session: Session, services: Services) -> None:
        self._wire = wire
        self._session = session
        self._clock = services.hall.clock
        self._silent = 0
        self.timer: Timer = self._clock.call_at(
            self._clock.now() + limits.HELLO_WITHIN, self._check
        )

    def _check(self) -> None:
        if self._session.player is NOBODY:
            late = Refusal("not_allowed", "This connection did not say hello in time.")
            self._session.end(late, CloseCode.POLICY_VIOLATION)
        self._silent = 0 if self._wire.heard else self._silent + 1
        self._wire.heard = False
        if self._silent >= limits.SILENT_CHECKS:
            self._wire.transport.abort()
        elif self._silent:
            self._wire.probe()
        # Uneven, so that a crowd that came together is not pinged together.
        pause = limits.CHECK_EVERY - secrets.randbelow(limits.CHECK_EVERY // 4)
        self.timer = self._clock.call_at(self._clock.now() + pause, self._check)


def _count_control(session: Session) -> None:
    with suppress(Refusal):
        session.count_frame()


def _site(url: str) -> tuple[str, int | None] | None:
    """Host and port. The scheme is left out, since a proxy ends TLS."""
    try:
        parts = urlsplit(url)
        port = None if parts.port in (80, 443) else parts.port
    except ValueError:
        return None
    return (parts.hostname, port) if parts.hostname else None


def _is_local(headers: Headers) -> bool:
    host, _ = _site("//" + "".join(headers.get_all("Host"))) or ("", None)
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
