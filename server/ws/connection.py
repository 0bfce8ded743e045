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
from server.limits.turns import Queue, Steps
from server.protocol import encoding
from server.protocol.errors import Refusal
from server.protocol.inbound import Move
from server.rooms.runtime.connections import Answer
from server.text import words
from server.ws import framing, moves
from server.ws.poller import READ_BYTES, Poller

TOO_LARGE = Refusal("bad_message", words("message.too_large", bytes=rates.MAX_FRAME_BYTES))
PARSED_AT_ONCE = 512  # Bytes: a dozen moves, which take as long to parse as one does to play.
MAX_WRITTEN_AT_ONCE = 16 * 1024  # More waits for its turn, since a whole room may be sent as much.


class Receiver(typing.Protocol):
    """What a connection needs of its session."""

    def receive(self, message: bytes | None, waited: int, /) -> None:
        """Takes a text message in UTF-8, or None for a binary one, that arrived `waited` ms ago."""

    def play(self, move: Move, now: int, /) -> Answer | None:
        """Plays a move that has just arrived. None if it cannot, and has done nothing."""

    def count_frame(self, waited: int, /) -> None:
        """Counts a frame that completes no message. Raises `Refusal` if it came too fast."""


class Connection(asyncio.Protocol):
    """Everything that arrives passes `play` or `receive`, and everything that leaves `_send`."""

    __slots__ = (
        "_backed_up",
        "_close_timer",
        "_fragments",
        "_on_lost",
        "_parser",
        "_poller",
        "_session",
        "_silent",
        "_unhandled",
        "_unparsed",
        "_unread",
        "_unwritten",
        "polled",
        "queue",
        "reading",
        "transport",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        queue: Queue,
        poller: Poller,
        open_session: Callable[["Connection"], Receiver],
        on_lost: Callable[["Connection"], None],
    ) -> None:
        self.transport = transport
        self.queue = queue
        self.reading = True  # False once nothing that the peer sends matters any more.
        self.polled: int | None = None
        self._poller = poller
        self._silent = 0  # Calls of `check_alive` since anything arrived.
        self._on_lost = on_lost
        # A parser is kept only while it holds part of a message. It is a reference cycle, and one
        # that grew old with its connection would wait hours for the garbage collector.
        self._parser: Protocol | None = None
        self._unparsed = 0  # The parser holds no more bytes than this.
        self._fragments: Frame | None = None  # Those of an unfinished message, joined.
        self._unhandled = 0  # Bytes that have arrived, and wait in the queue.
        self._unwritten = 0  # Writes that wait in the queue. Later ones must follow them.
        self._unread = 0  # Bytes that the transport held after the last write.
        self._backed_up = False
        self._close_timer: asyncio.TimerHandle | None = None  # Set once a close frame is sent.
        self._session = open_session(self)

    def data_received(self, data: bytes) -> None:
        if self._poller.is_on and self.polled is None and len(data) < READ_BYTES:
            self._poller.take_over(self)
        turns = self.queue.turns
        turns.start()
        move = moves.decode(data)
        if move and turns.is_free and (answer := self.play(move, turns.clock.now())):
            answer()
            turns.charge(self.queue.address)
        else:
            self.receive(data)

    def play(self, move: Move, now: int) -> Answer | None:
        """Plays a move that came as a whole frame, while nothing waits for its turn.

        None if its frame has to go through `receive` instead.
        """
        if self._parser or not self.reading:
            return None
        self._silent = 0
        return self._session.play(move, now)

    def receive(self, data: bytes) -> None:
        self._silent = 0
        if not self.reading:
            return
        queue = self.queue
        now = queue.turns.clock.now()
        self._count_unhandled(len(data))
        queue.add(self._receive_in_steps(data, now), now, brief=len(data) <= PARSED_AT_ONCE)
        if self._unhandled > rates.MAX_UNHANDLED_BYTES:
            self._poller.give_back(self)
            self.transport.pause_reading()
            if queue.address.buffers_too_much(now):
                self._cut_off()

    def connection_lost(self, exc: Exception | None) -> None:
        self._poller.give_back(self)
        if self._close_timer:
            self._close_timer.cancel()
        self._count_unread(0)
        self._after_queued_work(self._end)  # A last `leave` or move still counts.

    def pause_writing(self) -> None:
        self._backed_up = True

    def resume_writing(self) -> None:
        self._backed_up = False
        self._count_unread(0)

    def write(self, messages: list[bytes]) -> None:
        """Sends text messages, without waiting."""
        parts, size = framing.encode_texts(messages)
        self.queue.address.sent.used += size
        if size <= MAX_WRITTEN_AT_ONCE and not self._unwritten:
            self._send(b"".join(parts))
        else:
            self._unwritten += 1
            self.queue.add(_one_step(self._send_queued, parts))

    def check_alive(self) -> None:
        """Pings a silent peer, which any client answers by itself. One that never does is cut."""
        if self._silent >= rates.SILENT_CHECKS:
            self.transport.abort()
        elif self._silent:
            protocol = Protocol(Side.SERVER)
            protocol.send_ping(b"")
            self._flush(protocol)
        self._silent += 1

    def hang_up(self, code: int, reason: str = "") -> None:
        """Sends a close frame and reads no more. A peer that does not then close is cut off."""
        protocol = Protocol(Side.SERVER)
        protocol.fail(code, reason)
        self.reading = False
        self._after_queued_work(self._flush, protocol)

    def _after_queued_work(self, work: Callable[..., None], *args: object) -> None:
        if self.queue.work:
            self.queue.add(_one_step(work, *args))
        else:
            work(*args)

    def _end(self) -> None:
        self.reading = False
        del self._session  # It refers back to this connection.
        self._on_lost(self)

    def _receive_in_steps(self, data: bytes, arrived: int) -> Steps:
        try:
            if self._parser is None and (text := framing.decode_short_text(data)) is not None:
                if self.reading:
                    self._receive_text(text, self.queue.turns.clock.now() - arrived)
                return
            for start in range(0, len(data), PARSED_AT_ONCE):
                if self.reading:
                    yield from self._parse(data[start : start + PARSED_AT_ONCE], arrived)
        finally:
            self._count_unhandled(-len(data))
            has_room = self._unhandled <= rates.MAX_UNHANDLED_BYTES
            if has_room and self.polled is None and not self.transport.is_closing():
                self.transport.resume_reading()

    def _count_unhandled(self, more: int) -> None:
        self._unhandled += more
        self.queue.address.buffered += more

    def _count_unread(self, size: int) -> None:
        self.queue.address.buffered += size - self._unread
        self._unread = size

    def _parse(self, data: bytes, arrived: int) -> Steps:
        parser = self._parser or Protocol(Side.SERVER, max_size=rates.MAX_FRAME_BYTES)
        parser.receive_data(data)
        self._unparsed += len(data)
        for frame in typing.cast(list[Frame], parser.events_received()):
            self._unparsed -= framing.least_size(frame)
            if self.reading:
                self._receive_frame(frame, self.queue.turns.clock.now() - arrived)
                yield
        if parser.close_expected():
            parser.receive_eof()  # Only then does it tell why it closed.
            if (close := parser.close_exc.sent) and close.code == CloseCode.MESSAGE_TOO_BIG:
                self.write([encoding.error(TOO_LARGE)])
            self.reading = False
            self._after_queued_work(self._flush, parser)
        else:
            self._flush(parser)
        self._parser = parser if self._unparsed or self._fragments else None

    def _receive_frame(self, frame: Frame, waited: int) -> None:
        if frame.opcode is Opcode.CONT and (earlier := self._fragments):
            frame = Frame(earlier.opcode, b"".join([earlier.data, frame.data]), frame.fin)
        is_data = frame.opcode in (Opcode.TEXT, Opcode.BINARY)
        if is_data:
            self._fragments = None if frame.fin else frame
        if not (is_data and frame.fin):
            # Pings and fragments must not be a way round the limit on messages.
            with suppress(Refusal):
                self._session.count_frame(waited)
        elif frame.opcode is Opcode.TEXT:
            self._receive_text(bytes(frame.data), waited)
        else:
            self._session.receive(None, waited)

    def _receive_text(self, text: bytes, waited: int) -> None:
        try:
            text.decode()
        except UnicodeDecodeError:
            self.hang_up(CloseCode.INVALID_DATA, "Text must be UTF-8.")  # RFC 6455, 8.1.
        else:
            self._session.receive(text, waited)

    def _flush(self, protocol: Protocol) -> None:
        output = protocol.data_to_send()
        if data := b"".join(output):
            self._send(data)
        if SEND_EOF in output:
            self._half_close()

    def _send_queued(self, parts: list[bytes]) -> None:
        self._unwritten -= 1
        self._send(parts)

    def _send(self, data: bytes | list[bytes]) -> None:
        """A list is not joined, so that a room's clients share one copy of a message."""
        transport = self.transport
        if self._close_timer or transport.is_closing():
            return
        if self._backed_up and transport.get_write_buffer_size() > rates.MAX_UNREAD_BYTES:
            transport.abort()
            return
        if isinstance(data, list):
            transport.writelines(data)
        else:
            transport.write(data)
        if self._backed_up:
            self._count_unread(transport.get_write_buffer_size())
            if self.queue.address.buffers_too_much(self.queue.turns.clock.now()):
                self._cut_off()

    def _cut_off(self) -> None:
        self.reading = False
        self.transport.abort()

    def _half_close(self) -> None:
        """Closing with unread data would reset the connection, and could lose the close frame."""
        self.reading = False
        if self._close_timer or self.transport.is_closing():
            return
        loop = asyncio.get_running_loop()
        self._close_timer = loop.call_later(rates.CLOSE_WITHIN_S, self.transport.abort)
        with suppress(OSError):  # The peer has gone already.
            self.transport.write_eof()


def _one_step(work: Callable[..., None], *args: object) -> Steps:
    work(*args)
    yield from ()
