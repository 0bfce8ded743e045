"""One client's HTTP connection, until it closes or becomes a WebSocket."""

import asyncio
from contextlib import closing, suppress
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
    """Answers requests in order. It parses the next one only when the last answer has left."""

    transport: asyncio.Transport

    def __init__(self, handler: Handler) -> None:
        self._handler = handler
        self._buffer = bytearray()
        self._parser: RequestParser | None = None  # None between requests.
        self._deadline: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._closing = False
        self._client_closed = False
        self._answering = False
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
        if self._task:  # Reading goes on meanwhile only to notice a client that gives up.
            self.transport.pause_reading()
            return
        parser = self._parser or self._begin_request()
        try:
            request = parser.parse(self._buffer)
        except responses.Problem as problem:
            self._send(responses.refusal(problem.status, problem.text), last=True)
            self._half_close()
            self._set_deadline(rates.CLOSE_WITHIN_S)
            return
        if request:
            self._task = asyncio.create_task(self._answer(request, parser.keep_alive))

    def eof_received(self) -> bool:
        """A client that closes its side has mostly gone, so its answer gets only a short while."""
        if self._task is None:
            return False
        self._client_closed = True
        if not self._answering:
            self._set_deadline(rates.CLOSE_WITHIN_S)
        return True

    def upgrade(self, response: Response, protocol: asyncio.Protocol) -> None:
        """Sends the 101 response and hands `protocol` the transport, with what is still unread."""
        self._set_deadline(None)
        self._task = None
        self._send(response)
        self.transport.set_protocol(protocol)
        self.transport.resume_reading()
        if self._buffer:
            protocol.data_received(bytes(self._buffer))
        if self._client_closed:
            self.transport.close()

    async def _answer(self, request: Request, keep_alive: bool) -> None:
        response = await self._handler.respond(request, self)
        if response is None or self.transport.is_closing():
            return
        if self._client_closed:
            self._set_deadline(rates.REQUEST_WITHIN_S)
        if request.method == "HEAD":
            response = Response(response.status_code, response.reason_phrase, response.headers)
        keep_alive &= "close" not in response.headers.get_all("Connection")
        keep_alive &= self._handler.allows_keep_alive()
        self._answering = True
        self._send(response, last=not keep_alive)
        if isinstance(response, responses.LongResponse):
            await self._send_chunks(response)
        await self._sent.wait()
        self._parser = self._task = None
        self._answering = False
        if not keep_alive:
            self._half_close()
            return
        self._set_deadline(rates.KEEP_ALIVE_S)
        self.transport.resume_reading()
        if self._buffer:
            self.data_received(b"")
        if self._client_closed and self._task is None:
            self.transport.close()

    async def _send_chunks(self, response: responses.LongResponse) -> None:
        with closing(response.chunks) as chunks:
            for chunk in chunks:
                if self.transport.is_closing():
                    return
                self.transport.write(chunk)
                await self._sent.wait()
                await asyncio.sleep(0)  # A fast reader must not keep the event loop either.

    def _begin_request(self) -> RequestParser:
        self._set_deadline(rates.REQUEST_WITHIN_S)
        self._parser = RequestParser()
        return self._parser

    def _send(self, response: Response, *, last: bool = False) -> None:
        if last and "Connection" not in response.headers:
            response.headers["Connection"] = "close"
        lines = [f"HTTP/1.1 {response.status_code} {response.reason_phrase}"]
        lines += [f"{name}: {value}" for name, value in response.headers.raw_items()]
        self.transport.write("\r\n".join([*lines, "", ""]).encode("latin-1") + response.body)

    def _half_close(self) -> None:
        """Closing with unread data would reset the connection and could lose the response.

        So this closes only the sending side, and discards what comes until the client closes too.
        """
        self._closing = True
        self._buffer.clear()
        if self._client_closed:
            self.transport.close()
            return
        with suppress(OSError):  # The client has gone already.
            self.transport.write_eof()
        self.transport.resume_reading()

    def _set_deadline(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.transport.abort)
