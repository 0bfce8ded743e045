"""One client's WebSocket, after the handshake: bytes in, messages out, and the other way round.

It is an `asyncio.Protocol` over websockets' sans-I/O core. The library's own asyncio layer wakes a
task and makes a system call for every frame, which costs several times what a move does.
"""

import asyncio
import typing
from collections.abc import Callable
from contextlib import suppress

from websockets import CloseCode
from websockets.frames import Frame, Opcode
from websockets.protocol import SEND_EOF, Protocol, Side

from server.limits import rates
from server.protocol import outbound
from server.protocol.errors import Refusal
from server.text import words
from server.ws import framing

TOO_LARGE = Refusal("bad_message", words("message.too_large", bytes=rates.MAX_FRAME_BYTES))


class Receiver(typing.Protocol):
    """What a connection needs of its session."""

    def receive(self, message: bytes | None, /) -> None:
        """Takes a text message in UTF-8, or None for a binary one."""

    def count_frame(self) -> None:
        """Counts a frame that completes no message. Raises `Refusal` if it came too fast."""


class Connection(asyncio.Protocol):
    """Everything that arrives passes `data_received`, and everything that leaves `_send`."""

    __slots__ = (
        "_backed_up",
        "_close_timer",
        "_fragments",
        "_on_lost",
        "_parser",
        "_session",
        "_unparsed",
        "heard",
        "reading",
        "transport",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        open_session: Callable[["Connection"], Receiver],
        on_lost: Callable[["Connection"], None],
    ) -> None:
        self.transport = transport
        self.reading = True  # False once nothing that the peer sends matters any more.
        self.heard = True  # Set by anything that arrives, and cleared by `Keepalive`.
        self._on_lost = on_lost
        # A parser is kept only while it holds part of a message. It is a reference cycle, and one
        # that grew old with its connection would wait hours for the garbage collector.
        self._parser: Protocol | None = None
        self._unparsed = 0  # The parser holds no more bytes than this.
        self._fragments: Frame | None = None  # Those of an unfinished message, joined.
        self._backed_up = False
        self._close_timer: asyncio.TimerHandle | None = None  # Set once a close frame is sent.
        self._session = open_session(self)

    def data_received(self, data: bytes) -> None:
        self.heard = True
        if not self.reading:
            return
        if self._parser is None and (text := framing.decode_short_text(data)) is not None:
            self._receive_text(text)
            return
        # In slices, so that a flood of tiny frames meets its limit before all are parsed.
        for start in range(0, len(data), rates.MAX_FRAME_BYTES):
            if self.reading:
                self._parse(data[start : start + rates.MAX_FRAME_BYTES])

    def connection_lost(self, exc: Exception | None) -> None:
        if self._close_timer:
            self._close_timer.cancel()
        del self._session  # It refers back to this connection.
        self._on_lost(self)

    def pause_writing(self) -> None:
        self._backed_up = True

    def resume_writing(self) -> None:
        self._backed_up = False

    def write(self, messages: list[bytes]) -> None:
        """Sends text messages, without waiting."""
        self._send(framing.encode_texts(messages))

    def ping(self) -> None:
        """Sends a ping frame, which any client answers by itself."""
        protocol = Protocol(Side.SERVER)
        protocol.send_ping(b"")
        self._flush(protocol)

    def hang_up(self, code: int, reason: str = "") -> None:
        """Sends a close frame and reads no more. A peer that does not then close is cut off."""
        protocol = Protocol(Side.SERVER)
        protocol.fail(code, reason)
        self._flush(protocol)

    def _parse(self, data: bytes) -> None:
        parser = self._parser or Protocol(Side.SERVER, max_size=rates.MAX_FRAME_BYTES)
        parser.receive_data(data)
        self._unparsed += len(data)
        for frame in typing.cast(list[Frame], parser.events_received()):
            self._unparsed -= framing.least_size(frame)
            if self.reading:
                self._receive_frame(frame)
        if parser.close_expected():
            parser.receive_eof()  # Only then does it tell why it closed.
            if (close := parser.close_exc.sent) and close.code == CloseCode.MESSAGE_TOO_BIG:
                self.write([outbound.error(TOO_LARGE)])
        self._flush(parser)
        self._parser = parser if self._unparsed or self._fragments else None

    def _receive_frame(self, frame: Frame) -> None:
        if frame.opcode is Opcode.CONT and (earlier := self._fragments):
            frame = Frame(earlier.opcode, b"".join([earlier.data, frame.data]), frame.fin)
        is_data = frame.opcode in (Opcode.TEXT, Opcode.BINARY)
        if is_data:
            self._fragments = None if frame.fin else frame
        if not (is_data and frame.fin):
            # Pings and fragments must not be a way round the limit on messages.
            with suppress(Refusal):
                self._session.count_frame()
        elif frame.opcode is Opcode.TEXT:
            self._receive_text(bytes(frame.data))
        else:
            self._session.receive(None)

    def _receive_text(self, text: bytes) -> None:
        try:
            text.decode()
        except UnicodeDecodeError:
            self.hang_up(CloseCode.INVALID_DATA, "Text must be UTF-8.")  # RFC 6455, 8.1.
        else:
            self._session.receive(text)

    def _flush(self, protocol: Protocol) -> None:
        output = protocol.data_to_send()
        if data := b"".join(output):
            self._send(data)
        if SEND_EOF in output:
            self._half_close()

    def _send(self, data: bytes) -> None:
        transport = self.transport
        if self._close_timer or transport.is_closing():
            return
        if self._backed_up and transport.get_write_buffer_size() > rates.MAX_UNREAD_BYTES:
            transport.abort()
        else:
            transport.write(data)

    def _half_close(self) -> None:
        """Closing with unread data would reset the connection, and could lose the close frame."""
        self.reading = False
        if self._close_timer or self.transport.is_closing():
            return
        loop = asyncio.get_running_loop()
        self._close_timer = loop.call_later(rates.CLOSE_WITHIN_S, self.transport.abort)
        with suppress(OSError):  # The peer has gone already.
            self.transport.write_eof()
