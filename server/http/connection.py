"""One client's HTTP connection, until it closes or becomes a WebSocket."""

import asyncio
from contextlib import suppress
from typing import Protocol, cast

from websockets.http11 import Request, Response

from server.http import responses
from server.http.requests import RequestParser
from server.limits import rates


class Handler(Protocol):
    """What an `HttpConnection` needs of the server that accepted it."""

    def connected(self, transport: asyncio.Transport) -> None: ...

    def disconnected(self, transport: asyncio.Transport) -> None:
        """Not called for a connection that was upgraded."""

    async def respond(self, request: Request, connection: "HttpConnection") -> Response | None:
        """Returns None if the connection has closed, or after calling its `upgrade`."""

    def allows_keep_alive(self) -> bool: ...


class HttpConnection(asyncio.Protocol):
    """Answers requests in order. It reads the next one only when the last answer has left."""

    transport: asyncio.Transport

    def __init__(self, handler: Handler) -> None:
        self._handler = handler
        self._buffer = bytearray()
        self._parser: RequestParser | None = None  # None between requests.
        self._deadline: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._closing = False
        self._sent = asyncio.Event()
        self._sent.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(0)  # So that `resume_writing` means "all is sent".
        self._begin_request()
        self._handler.connected(self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._set_deadline(None)
        if self._task:
            self._task.cancel()
            self._task = None
        self._handler.disconnected(self.transport)

    def pause_writing(self) -> None:
        self._sent.clear()

    def resume_writing(self) -> None:
        self._sent.set()

    def data_received(self, data: bytes) -> None:
        if self._closing:
            return
        self._buffer += data
        parser = self._parser or self._begin_request()
        try:
            request = parser.parse(self._buffer)
        except responses.Problem as problem:
            self._send_last(responses.refusal(problem.status, problem.text))
            self._set_deadline(rates.CLOSE_WITHIN_S)
            return
        if request:
            self.transport.pause_reading()
            self._task = asyncio.create_task(self._answer(request, parser.keep_alive))

    def upgrade(self, response: Response, protocol: asyncio.Protocol) -> None:
        """Sends the 101 response and hands `protocol` the transport, with what is still unread."""
        self._set_deadline(None)
        self._task = None
        self._send(response)
        self.transport.set_protocol(protocol)
        self.transport.resume_reading()
        if self._buffer:
            protocol.data_received(bytes(self._buffer))

    async def _answer(self, request: Request, keep_alive: bool) -> None:
        response = await self._handler.respond(request, self)
        if response is None or self.transport.is_closing():
            return
        if request.method == "HEAD":
            response.body = b""
        keep_alive &= "close" not in response.headers.get_all("Connection")
        if not (keep_alive and self._handler.allows_keep_alive()):
            self._send_last(response)
            return
        self._send(response)
        await self._sent.wait()
        self._parser = self._task = None
        self._set_deadline(rates.KEEP_ALIVE_S)
        self.transport.resume_reading()
        if self._buffer:
            self.data_received(b"")

    def _begin_request(self) -> RequestParser:
        self._set_deadline(rates.REQUEST_WITHIN_S)
        self._parser = RequestParser()
        return self._parser

    def _send(self, response: Response) -> None:
        lines = [f"HTTP/1.1 {response.status_code} {response.reason_phrase}"]
        lines += [f"{name}: {value}" for name, value in response.headers.raw_items()]
        self.transport.write("\r\n".join([*lines, "", ""]).encode("latin-1") + response.body)

    def _send_last(self, response: Response) -> None:
        """Closing with unread data would reset the connection and could lose the response.

        So this closes only the sending side, and discards what comes until the client closes too.
        """
        self._closing = True
        self._buffer.clear()
        if "Connection" not in response.headers:
            response.headers["Connection"] = "close"
        self._send(response)
        with suppress(OSError):  # The client has gone already.
            self.transport.write_eof()
        self.transport.resume_reading()

    def _set_deadline(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.transport.abort)
