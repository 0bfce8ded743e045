"""A WebSocket that calls back with each message and sends many in one write.

websockets' own `recv` and `send` wake a task and make a system call for every frame, which costs
several times what a move does. It also hangs up without a word on a request that it cannot read.
All that leans on its internals is here, and tests/server/net/test_wire.py fails when they change.
"""

import asyncio
import struct
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from websockets import CloseCode, PayloadTooBig
from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Response
from websockets.protocol import CONNECTING, OPEN, Event

from server.http import responses
from server.limits.rates import MAX_FRAME_BYTES, MAX_REQUEST_BYTES, MAX_UNREAD_BYTES
from server.protocol.inbound import Refusal
from server.rooms.runtime import frames

CLOSE_WITHIN_S = 1.0
TOO_LARGE = Refusal(
    "bad_message", f"That message is too large. Send {MAX_FRAME_BYTES} bytes at most."
)

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_SHORT = 125


def _ignore(_: bytes | None) -> None:
    pass


class Connection(ServerConnection):
    # What every move reads lies together, and not all over the base class's large dictionary.
    __slots__ = ("_between_messages", "heard", "on_message", "paused", "protocol", "transport")

    on_connect: Callable[["Connection"], None]
    on_lost: Callable[[], None] | None = None
    on_control: Callable[[], None] | None = None
    reading = True  # False once nothing that the peer sends matters any more.
    _request_bytes = 0
    _fragments = b""
    _is_text = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.on_message: Callable[[bytes | None], None] = _ignore  # None: it was binary.
        self.heard = True  # Set by anything that arrives.
        self._between_messages = False  # The socket is open, and websockets' parser holds nothing.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.on_connect(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_lost:
            self.on_lost()
        # Each of these holds its holder, and an old cycle waits hours for the garbage collector.
        self.on_lost, self.on_control, self.on_message = None, None, _ignore
        self.protocol.parser_exc = None
        self.protocol.parser.close()

    def data_received(self, data: bytes) -> None:
        self.heard = True
        size = len(data) - 6
        # Nearly always, what arrives is exactly one short text frame.
        if (
            self._between_messages
            and 0 <= size <= _SHORT
            and data[0] == _WHOLE_TEXT
            and data[1] == _MASKED + size
        ):
            self.on_message(apply_mask(data[6:], data[2:6]))
        elif self.protocol.state is CONNECTING:
            self._read_request(data)
        else:
            # In slices, so that a flood of tiny frames meets its limit before all are parsed.
            for start in range(0, len(data), MAX_FRAME_BYTES):
                if self.reading:
                    self._read_frames(data[start : start + MAX_FRAME_BYTES])

    def _read_request(self, data: bytes) -> None:
        protocol = self.protocol
        if protocol.eof_sent:
            return  # It has had its answer.
        self._request_bytes += len(data)
        protocol.receive_data(data)
        if protocol.handshake_exc:
            self._turn_away(responses.unreadable(protocol.handshake_exc))
        elif self._request_bytes > MAX_REQUEST_BYTES:
            self._turn_away(responses.too_long(431))
        else:
            for event in protocol.events_received():
                self.process_event(event)
            self.send_data()

    def _turn_away(self, answer: Response) -> None:
        self.protocol.data_to_send()  # websockets' own answer, if it has one, is about sockets.
        self.transport.write(answer.serialize())
        self.protocol.fail(CloseCode.ABNORMAL_CLOSURE)
        self.transport.write_eof()
        self._cut_off_soon()

    def _read_frames(self, data: bytes) -> None:
        protocol = self.protocol
        if protocol.state is not OPEN:
            return
        protocol.receive_data(data)
        if isinstance(protocol.parser_exc, PayloadTooBig):
            self.transport.write(_framed([frames.error(TOO_LARGE)]))
        self.send_data()
        if protocol.state is not OPEN:
            self._cut_off_soon()
        elif self._is_unread():  # Pongs pile up too.
            self.transport.abort()
        for event in protocol.events_received():
            self.process_event(event)
        self._between_messages = (
            protocol.state is OPEN and protocol.current_size is None and _is_idle(protocol.parser)
        )

    def process_event(self, event: Event) -> None:
        if not isinstance(event, Frame):
            super().process_event(event)
            return
        is_data = event.opcode in DATA_OPCODES
        # These are no messages, but must not be a way round the limit on messages.
        if self.on_control and not (is_data and event.fin):
            self.on_control()
        if not is_data:
            return
        if event.opcode is not Opcode.CONT:
            self._is_text = event.opcode is Opcode.TEXT
        self._fragments += event.data
        if event.fin:
            message, self._fragments = self._fragments, b""
            self.on_message(message if self._is_text else None)

    def write(self, messages: list[bytes]) -> None:
        """Send text messages, without waiting. Whoever stops reading is cut off."""
        transport = self.transport
        if self.protocol.state is not OPEN or transport.is_closing():
            return
        if self.paused and self._is_unread():
            transport.abort()
        else:
            transport.write(_framed(messages))

    def probe(self) -> None:
        """Send a ping, which any client answers by itself."""
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.protocol.send_ping(b"")
            self.send_data()

    def hang_up(self, code: int) -> None:
        """Say goodbye and read no more. A peer that does not then close is cut off."""
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self._between_messages = False
            self.protocol.fail(code)
            self.send_data()
            self._cut_off_soon()

    def forget_handshake(self) -> None:
        """Its headers are a third of an idle connection's memory."""
        for message in (self.request, self.response):
            if message:
                message.headers.clear()

    @property
    def peer(self) -> str:
        return cast(str, (self.remote_address or ("",))[0])

    def _is_unread(self) -> bool:
        return self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES

    def _cut_off_soon(self) -> None:
        # Not at once: closing on unread data resets the connection, and the last words are lost.
        timer = self.loop.call_later(CLOSE_WITHIN_S, self.transport.abort)
        self.connection_lost_waiter.add_done_callback(lambda _: timer.cancel())


def _is_idle(parser: Any) -> bool:
    """Whether websockets' parser, a stack of generators, waits for the first byte of a frame."""
    while parser.gi_yieldfrom:
        parser = parser.gi_yieldfrom
    return bool(parser.__name__ == "at_eof")


def _framed(messages: list[bytes]) -> bytes:
    parts: list[bytes] = []
    for message in messages:
        parts += _header(len(message)), message
    return b"".join(parts)


@lru_cache(maxsize=1024)
def _header(size: int) -> bytes:
    if size <= _SHORT:
        return bytes((_WHOLE_TEXT, size))
    if size < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
