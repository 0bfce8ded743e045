"""WebSocket frames, compared with what the library alone makes of them."""

import asyncio
import json
from itertools import accumulate, pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets import ConnectionClosed
from websockets.frames import Opcode
from websockets.protocol import OPEN, Protocol, Side

from server.limits import rates
from server.limits.turns import Queue, Turns
from server.ws.connection import Connection
from tests.server.ws.raw import UPGRADE, frame, message, tcp, until, upgraded
from tests.support.clock import HandClock


@pytest.fixture(autouse=True, scope="module")
def endless_turn():
    """So that a connection has done all its work when a call returns."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("server.limits.turns.TURN_S", float("inf"))
        yield


class Transport(asyncio.Transport):
    def __init__(self):
        self.sent = b""
        self.unread = 0
        self.aborted = False

    def write(self, data):
        self.sent += data

    def get_write_buffer_size(self):
        return self.unread

    def abort(self):
        self.aborted = True

    def pause_reading(self):
        pass

    def resume_reading(self):
        pass

    def is_closing(self):
        return self.aborted


def opened(receive=None):
    """A connection past its handshake, and the list of what it has received."""
    received = []
    take = receive or received.append
    session = SimpleNamespace(receive=lambda text, _: take(text), count_frame=lambda _: None)
    queue = Queue(Turns(HandClock()), rates.Address("test", 0, limited=True))
    poller = SimpleNamespace(is_on=False, give_back=lambda _: None)
    return Connection(Transport(), queue, poller, lambda _: session, lambda _: None), received


def library_reads(stream, side=Side.SERVER):
    protocol, messages = Protocol(side, state=OPEN), []
    protocol.receive_data(stream)
    for event in protocol.events_received():
        if event.opcode is Opcode.CONT and messages[-1] is not None:
            messages[-1] += event.data
        elif event.opcode in (Opcode.TEXT, Opcode.BINARY):
            messages.append(bytes(event.data) if event.opcode is Opcode.TEXT else None)
    assert protocol.parser_exc is None
    return messages


def fragments(opcode, parts):
    opcodes = [opcode] + [Opcode.CONT] * (len(parts) - 1)
    return [frame(part, opcodes[n], n == len(parts) - 1) for n, part in enumerate(parts)]


def unmasked(payload, length=None, opcode=b"\x81"):
    """A mask of zeros changes nothing, so what is inside can look like a frame itself."""
    return opcode + (length or bytes([0x80 + len(payload)])) + bytes(4) + payload


payloads = st.sampled_from([0, 1, 30, 124, 125, 126, 127, 1000]).map(lambda size: b"x" * size)
sendings = st.one_of(
    st.builds(
        fragments,
        st.sampled_from([Opcode.TEXT, Opcode.TEXT, Opcode.BINARY]),
        st.lists(payloads | st.text(max_size=20).map(str.encode), min_size=1, max_size=3),
    ),
    st.just([frame(b"", Opcode.PING)]),
    st.just([frame(b"a", fin=False), frame(b"", Opcode.PONG), frame(b"b", Opcode.CONT)]),
    st.just([unmasked(b"roomy", b"\xfe\x00\x05")]),
    st.just([unmasked(unmasked(b"inner"), opcode=b"\x82")[:6], unmasked(b"inner")]),
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(sendings, max_size=8), st.sets(st.integers(0, 300)), st.sets(st.integers(0, 12)))
async def test_it_reads_what_the_library_reads_however_the_bytes_are_split(sent, split, joined):
    pieces = [piece for sending in sent for piece in sending]
    stream = b"".join(pieces)
    ends = {end for n, end in enumerate(accumulate(map(len, pieces))) if n not in joined}
    connection, received = opened()
    for start, end in pairwise(sorted({0, len(stream)} | ends | split)):
        if stream[start:end]:
            connection.data_received(stream[start:end])
    assert received == library_reads(stream)


async def test_a_short_whole_frame_needs_no_parser_also_after_other_frames(monkeypatch):
    connection, received = opened()
    for other in (frame(b"x" * 200), frame(b"", Opcode.PING), frame(b"a") * 2):
        connection.data_received(other[:3])
        connection.data_received(other[3:])
        with monkeypatch.context() as patch:
            patch.delattr(Protocol, "receive_data")
            connection.data_received(frame(b"fast"))
        assert received[-1] == b"fast"


async def test_frames_behind_the_request_keep_their_place(server):
    second = message("ping")
    async with tcp(server) as (reader, writer):
        writer.write(UPGRADE + message("ping") + second[:4])
        await reader.readuntil(b"pong")
        writer.write(second[4:])
        assert b"error" not in await reader.readuntil(b"pong")


async def test_it_writes_what_the_library_reads_at_every_size():
    connection, _ = opened()
    messages = [b"x" * size for size in (0, 125, 126, 2**16 - 1, 2**16)]
    connection.write(messages)
    assert library_reads(connection.transport.sent, Side.CLIENT) == messages


async def test_pongs_cannot_pile_up_for_a_peer_that_only_pings():
    connection, _ = opened()
    connection.transport.unread = rates.MAX_UNREAD_BYTES + 1
    connection.pause_writing()
    connection.data_received(frame(b"x" * 125, Opcode.PING))
    assert connection.transport.aborted


async def test_a_binary_message_is_refused_and_the_socket_goes_on(server):
    client = await server.player()
    await client.socket.send(b'{"type": "ping"}')
    assert "not binary" in (await client.next())["message"]
    await client.socket.send([b'{"type": "ping", "ignored": "\xc3', b'\xa9"}'], text=True)
    assert (await client.next())["type"] == "pong"


@pytest.mark.parametrize("text", [b"\xff", b" " * 200 + b"\xed\xa0\x80", [b"{", b"\xc3"]])
async def test_text_that_is_not_utf8_closes_the_socket(server, text):
    client = await server.player()
    await client.socket.send(text, text=True)
    with pytest.raises(ConnectionClosed) as closed:
        await client.next()
    assert closed.value.rcvd.code == 1007


@pytest.mark.parametrize("parts", [1, 3])
async def test_a_message_of_4_kb_is_read_and_one_byte_more_is_refused(server, parts):
    client = await server.player()
    fits = json.dumps({"type": "ping"}).ljust(rates.MAX_FRAME_BYTES)
    await client.socket.send(fits)
    await client.expect("pong")
    await client.socket.send(fits + " " if parts == 1 else [fits[:2000], fits[2000:] + " "])
    assert "4096 bytes at most" in (await client.next())["message"]
    with pytest.raises(ConnectionClosed) as closed:
        await client.next()
    assert closed.value.rcvd.code == 1009


@pytest.mark.parametrize("bad", [b"\x81\xff" + (2**40).to_bytes(8), b"\x81\x01x", b"\x8f\x80abcd"])
async def test_a_peer_that_breaks_the_protocol_and_stays_is_cut_off(server, monkeypatch, bad):
    monkeypatch.setattr(rates, "CLOSE_WITHIN_S", 0.01)
    async with upgraded(server) as (reader, writer):
        writer.write(bad)
        assert b"\x88" in await reader.read()
        await until(lambda: not server.app.listener.sessions)


async def test_a_message_that_arrives_together_with_the_close_counts(server):
    host, guest = await server.lobby(2)
    guest.socket.transport.write(message("leave") + frame(b"", Opcode.CLOSE))
    await host.expect("room", count=2)
    assert [seat["player"] for seat in (await host.expect("room"))["players"]] == [host.player]


async def test_one_large_read_is_parsed_no_further_than_the_session_lasts():
    def end_at_once(text):
        connection.reading = False

    connection, _ = opened(end_at_once)
    ping = frame(b"", Opcode.PING)
    connection.data_received(frame(b"") + ping * 40_000)
    pongs = len(connection.transport.sent) // 2
    assert 0 < pongs <= rates.MAX_FRAME_BYTES // len(ping)


async def test_bytes_may_come_as_a_bytearray_as_they_do_on_windows(server, monkeypatch):
    data_received = Connection.data_received
    monkeypatch.setattr(
        Connection, "data_received", lambda self, data: data_received(self, bytearray(data))
    )
    (racer,) = await server.race(1)
    assert (await server.play(racer))["n"] == 1
