"""The one port: it admits connections within the limits, and leads them to pages or a session."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from websockets import CloseCode
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from server import metrics
from server.accounts.player import Player
from server.http import responses
from server.http.connection import HttpConnection
from server.http.routes import Routes
from server.limits import rates
from server.limits.turns import Queue, Turns
from server.text import words
from server.ws import origins
from server.ws.connection import Connection
from server.ws.keepalive import Keepalive
from server.ws.poller import Poller
from server.ws.port import Port
from server.ws.session import Services, Session

log = logging.getLogger(__name__)
# websockets would log a line for every connection that closes.
logging.getLogger("websockets.server").setLevel(logging.WARNING)

# When a crowd's network fails, telling its rooms must not hold up the other rooms.
MAX_DISCONNECTS_PER_LOOP_TURN = 20


class _Socket(NamedTuple):
    """What has to be ended when a WebSocket closes."""

    session: Session
    keepalive: Keepalive
    address: rates.Address


class Sessions(set[Session]):
    """The open sessions of this node."""

    def revise(self, players: Mapping[str, Player]) -> None:
        for player in players.values():
            log.info("player_changed player=%s banned=%s", player.id, player.banned)
        for session in [each for each in self if each.player.id in players]:
            session.revise(players[session.player.id])


class Machine(NamedTuple):
    """What the process has found out about the machine that it serves from."""

    max_connections: int = rates.MAX_CONNECTIONS
    lan_host: str | None = None  # Its address on the local network, if it listens there.


class Listener:
    """Accepts connections, counts them by address, and upgrades those that ask for `/ws`."""

    def __init__(
        self,
        sessions: Sessions,
        services: Services,
        routes: Routes,
        addresses: rates.Addresses,
        public_url: str | None,
        machine: Machine,
    ) -> None:
        self.sessions = sessions
        self.lan_url: str | None = None
        self.max_connections = machine.max_connections
        self._lan_host = machine.lan_host
        self._services = services
        self._routes = routes
        self._addresses = addresses
        self._public_url = public_url
        self._clock = services.clock
        self.turns = Turns(services.clock)
        self.poller = Poller(self.turns)
        self._handshakes = ServerProtocol()  # It only checks requests, so one serves for all.
        self._transports: dict[asyncio.Transport, rates.Address] = {}
        self._sockets: dict[Connection, _Socket] = {}
        self._lost: deque[Connection] = deque()  # Their sessions are still to be told.
        self._all_closed = asyncio.Event()
        self._port = Port(partial(HttpConnection, self))

    async def listen(self, host: str, port: int) -> int:
        """Returns the port, which the system chooses if asked for 0."""
        port = await self._port.open(host, port)
        self.lan_url = self._lan_host and url_of(self._lan_host, port)
        return port

    def stop_listening(self) -> None:
        self._port.close()

    async def close(self) -> None:
        """Tells every socket that the server restarts, and gives all connections time to close."""
        self.stop_listening()
        for connection in self._sockets:
            connection.hang_up(CloseCode.SERVICE_RESTART)
        await self._wait_until_closed()
        for transport in list(self._transports):
            transport.abort()
        await self._wait_until_closed()

    def connected(self, transport: asyncio.Transport) -> None:
        """Bounds the connections that have not even sent a request."""
        peer = _peer(transport)
        address = self._transports[transport] = self._addresses.client(peer)
        address.connections += 1
        most = self._addresses.max_sockets + rates.PAGE_CONNECTIONS
        greedy = address.limited and address.connections > most
        full = len(self._transports) > self.max_connections + rates.SPARE_CONNECTIONS
        if full or (greedy and not self._addresses.is_proxy(peer)):
            address.note_limit("open connections", self._clock.now())
            transport.abort()

    def disconnected(self, transport: asyncio.Transport) -> None:
        self._transports.pop(transport).connections -= 1
        if not self._transports:
            self._all_closed.set()

    def allows_keep_alive(self) -> bool:
        """Idle connections must not take the places that players need."""
        return self._port.is_open and len(self._transports) < self.max_connections // 2

    async def respond(self, request: Request, connection: HttpConnection) -> Response | None:
        if connection.transport.is_closing():
            return None
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        address = self._addresses.client(_peer(connection.transport), forwarded_for)
        if responses.is_preflight(request):
            return responses.preflight()
        if request.path.partition("?")[0] != "/ws" or request.method != "GET":
            return await self._routes.respond(request, address)
        response = self._refusal(request, address) or self._handshake(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            return response
        # The LAN's address is for the host at this machine, whose own would be no use in an invite.
        site = self._public_url or (self.lan_url if origins.is_local(request.headers) else None)
        open_session = partial(self._open_session, address, site)
        queue = Queue(self.turns, address)
        connection.upgrade(
            response,
            Connection(connection.transport, queue, self.poller, open_session, self._on_lost),
        )
        return None

    def _refusal(self, request: Request, address: rates.Address) -> Response | None:
        if not origins.is_own_page(request.headers, self._public_url):
            return responses.refusal(403, words("http.foreign_origin"))
        if address.limited and address.sockets >= self._addresses.max_sockets:
            metrics.REFUSALS.labels("rate_limited").inc()
            address.note_limit("open sockets", self._clock.now())
            return responses.refusal(429, words("http.too_many_sockets"))
        if len(self.sessions) >= self.max_connections:
            metrics.REFUSALS.labels("unavailable").inc()
            address.note_limit("sockets in all", self._clock.now())
            return responses.refusal(503, words("http.full"))
        if not self._port.is_open:
            return responses.refusal(503, words("http.stopping"))
        return None

    def _handshake(self, request: Request) -> Response:
        response = self._handshakes.accept(request)
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            return response
        refusal = responses.refusal(response.status_code, words("http.bad_handshake"))
        if response.status_code == HTTPStatus.UPGRADE_REQUIRED:
            refusal.headers["Upgrade"] = "websocket"
        return refusal

    def _open_session(
        self, address: rates.Address, site: str | None, connection: Connection
    ) -> Session:
        session = Session(connection, address, self._services, site)
        keepalive = Keepalive(connection, session, self._clock)
        self._sockets[connection] = _Socket(session, keepalive, address)
        self.sessions.add(session)
        address.sockets += 1
        metrics.CONNECTIONS.inc()
        return session

    def _on_lost(self, connection: Connection) -> None:
        if not self._lost:
            asyncio.get_running_loop().call_soon(self._close_lost_sessions)
        self._lost.append(connection)

    def _close_lost_sessions(self) -> None:
        count = min(len(self._lost), MAX_DISCONNECTS_PER_LOOP_TURN)
        loop = asyncio.get_running_loop()
        for _ in range(count):
            # A callback each, so that a fault in one leaves no other session open.
            loop.call_soon(self._close_session, self._lost.popleft())
        if self._lost:
            loop.call_soon(self._close_lost_sessions)

    def _close_session(self, connection: Connection) -> None:
        session, keepalive, address = self._sockets.pop(connection)
        self.disconnected(connection.transport)
        self.sessions.discard(session)
        address.sockets -= 1
        metrics.CONNECTIONS.dec()
        keepalive.stop()
        session.closed()

    async def _wait_until_closed(self) -> None:
        if self._transports:
            self._all_closed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._all_closed.wait(), rates.CLOSE_WITHIN_S)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _peer(transport: asyncio.Transport) -> str:
    """Empty if the peer was gone before the system was asked for its address."""
    return str((transport.get_extra_info("peername") or ("",))[0])
