"""A WebSocket that calls back with each message and sends many in one write.

websockets' own `recv` and `send` wake a task and make a system call for every frame, which costs
several times what a move does. All that leans on its internals is here, and
tests/server/net/test_wire.py fails when they change.
"""

import asyncio
import struct
from collections.abc import Callable
from typing import cast

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN, Event

from server.net.limits import MAX_UNREAD_BYTES

CLOSE_WITHIN_S = 1.0

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_SHORT = 125


def _ignore(_: bytes | None) -> None:
    pass


class Wire(ServerConnection):
    on_connect: Callable[["Wire"], None]
    on_lost: Callable[[], None] | None = None
    on_message: Callable[[bytes | None], None] = staticmethod(_ignore)  # None: it was binary.
    on_control: Callable[[], None] | None = None
    heard = True  # Set by anything that arrives.
    _unparsed = 0  # Bytes of a frame that websockets' parser is still in the middle of.
    _parts: list[Frame] | None = None  # Of a fragmented message.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.on_connect(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_lost:
            self.on_lost()

    def data_received(self, data: bytes) -> None:
        self.heard = True
        size = len(data) - 6
        is_open = self.protocol.state is OPEN
        # Nearly always, what arrives is exactly one short text frame.
        if (
            0 <= size <= _SHORT
            and data[0] == _WHOLE_TEXT
            and data[1] == _MASKED + size
            and is_open
            and not (self._unparsed or self._parts)
        ):
            self.on_message(apply_mask(data[6:], data[2:6]))
            return
        if is_open:
            self._unparsed += len(data)
        super().data_received(data)

    def process_event(self, event: Event) -> None:
        if not isinstance(event, Frame):
            super().process_event(event)
            return
        self._unparsed -= len(event.data) + (6 if len(event.data) <= _SHORT else 8)
        if event.opcode not in DATA_OPCODES or not event.fin:
            # These are no messages, but must not be a way round the limit on messages.
            if self.on_control:
                self.on_control()
            if event.opcode not in DATA_OPCODES:
                return
        parts = self._parts or []
        parts.append(event)
        self._parts = None if event.fin else parts
        if event.fin and self.protocol.state is OPEN:
            is_text = parts[0].opcode is Opcode.TEXT
            self.on_message(b"".join(part.data for part in parts) if is_text else None)

    def write(self, messages: list[bytes]) -> None:
        """Send text messages, without waiting. Whoever stops reading is cut off."""
        transport = self.transport
        if self.protocol.state is not OPEN or transport.is_closing():
            return
        if self.paused and transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            transport.abort()
            return
        transport.write(b"".join([_header(len(message)) + message for message in messages]))

    def probe(self) -> None:
        """Send a ping, which any client answers by itself."""
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.protocol.send_ping(b"")
            self.send_data()

    def hang_up(self, code: int, reason: str = "") -> None:
        """Close in good order if the peer plays along, and soon in any case."""
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.protocol.send_close(code, reason)
            self.send_data()
            self.loop.call_later(CLOSE_WITHIN_S, self.transport.abort)

    def forget_handshake(self) -> None:
        """Its headers are a third of an idle connection's memory."""
        for message in (self.request, self.response):
            if message:
                message.headers.clear()

    @property
    def peer(self) -> str:
        return cast(str, (self.remote_address or ("",))[0])


def _header(size: int) -> bytes:
    if size <= _SHORT:
        return bytes((_WHOLE_TEXT, size))
    if size < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
