"""Holds in place the internals of websockets that connection.py leans on."""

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
from websockets.server import ServerProtocol

from server.limits import rates
from server.ws import connection
from server.ws.connection import Connection
from tests.server.ws.raw import UPGRADE, exchange, frame, message, tcp, until, upgraded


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

    def is_closing(self):
        return self.aborted


def opened(behind_the_request=b""):
    """A wire past its handshake, and the list of what it has received."""
    protocol = ServerProtocol(max_size=rates.MAX_FRAME_BYTES)
    connection, received = Connection(protocol, SimpleNamespace()), []
    connection.transport = Transport()
    connection.data_received(UPGRADE + behind_the_request)
    protocol.send_response(protocol.accept(connection.request))
    protocol.data_to_send()
    connection.on_message = received.append
    return connection, received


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


def unmasked(payload, length=None):
    """A mask of zeros changes nothing, so what is inside can look like a frame itself."""
    return b"\x81" + (length or bytes([0x80 + len(payload)])) + bytes(4) + payload


payloads = st.sampled_from([0, 1, 30, 124, 125, 126, 127, 1000]).map(lambda size: b"x" * size)
sendings = st.one_of(
    st.builds(
        fragments,
        st.sampled_from([Opcode.TEXT, Opcode.TEXT, Opcode.BINARY]),
        st.lists(payloads | st.binary(max_size=20), min_size=1, max_size=3),
    ),
    st.just([frame(b"", Opcode.PING)]),
    st.just([frame(b"a", fin=False), frame(b"", Opcode.PONG), frame(b"b", Opcode.CONT)]),
    st.just([unmasked(b"roomy", b"\xfe\x00\x05")]),
    st.just([unmasked(unmasked(b"inner"))[:6], unmasked(b"inner")]),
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


async def test_a_short_whole_frame_takes_the_fast_path_also_after_slow_ones():
    connection, received = opened()
    for slow in (frame(b"x" * 200), frame(b"", Opcode.PING), unmasked(b"ab", b"\xfe\x00\x02")):
        connection.data_received(slow)
        parser, connection.protocol.parser = connection.protocol.parser, None
        connection.data_received(frame(b"fast"))
        connection.protocol.parser = parser
        assert received[-1] == b"fast"


async def test_half_a_frame_behind_the_request_keeps_its_place():
    inner = unmasked(b"inner")
    connection, received = opened(unmasked(inner)[:6])
    connection.data_received(inner)
    assert received == [inner]


async def test_it_writes_what_the_library_reads_at_every_size():
    connection, _ = opened()
    messages = [b"x" * size for size in (0, 125, 126, 2**16 - 1, 2**16)]
    connection.write(messages)
    assert library_reads(connection.transport.sent, Side.CLIENT) == messages


async def test_pongs_cannot_pile_up_for_a_peer_that_only_pings():
    connection, _ = opened()
    connection.transport.unread = rates.MAX_UNREAD_BYTES + 1
    connection.data_received(frame(b"x" * 125, Opcode.PING))
    assert connection.transport.aborted


async def test_binary_and_invalid_utf8_are_refused_and_the_socket_goes_on(server):
    client = await server.player()
    await client.socket.send(b'{"type": "ping"}')
    assert "not binary" in (await client.next())["message"]
    for text in (b"\xff", b'{"type": "ping", "ignored": "\xc3"}'):
        await client.socket.send(text, text=True)
        assert (await client.next())["code"] == "bad_message"
    await client.socket.send(['{"type": ', '"ping"}'])
    assert (await client.next())["type"] == "pong"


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
    monkeypatch.setattr(connection, "CLOSE_WITHIN_S", 0.01)
    async with upgraded(server) as (reader, writer):
        writer.write(bad)
        assert b"\x88" in await reader.read()
        await until(lambda: not server.app.listener.sessions)


async def test_a_message_that_arrives_together_with_the_close_counts(server):
    host, guest = await server.lobby(2)
    guest.socket.transport.write(message("leave") + frame(b"", Opcode.CLOSE))
    await host.expect("room", count=2)
    assert [seat["player"] for seat in (await host.expect("room"))["players"]] == [host.player]


@pytest.mark.parametrize(
    ("request_", "status", "cause"),
    [
        (b"POST /api/games HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}", 405, "Only GET and HEAD"),
        (b"PUT / HTTP/1.1\r\nContent-Length: 99999\r\n\r\n" + bytes(99999), 405, "Only GET"),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 405, "Only GET and HEAD"),
        (b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n", 414, "too long"),
        (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 9000 + b"\r\n\r\n", 431, "too long"),
        (b"GET / HTTP/1.1\r\n" + (b"A: " + b"a" * 8000 + b"\r\n") * 5, 431, "too long"),
        ("GET /r/é HTTP/1.1\r\n\r\n".encode(), 400, "Percent-encode"),
        (b"good morning\r\n", 400, "not an HTTP/1 request"),
    ],
    ids=["post", "upload", "chunked", "address", "header", "headers", "not ascii", "not http"],
)
async def test_a_request_that_the_library_cannot_read_is_told_why(server, request_, status, cause):
    answered, body = await exchange(server, request_)
    assert answered == status
    assert cause in body["error"]


async def test_a_request_may_come_a_few_bytes_at_a_time(server):
    async with tcp(server) as (reader, writer):
        for piece in (b"GE", b"T /healthz HT", b"TP/1.1\r", b"\n\r\n"):
            writer.write(piece)
            await server.get("/healthz")
        assert (await reader.read()).startswith(b"HTTP/1.1 200")


async def test_one_large_read_is_parsed_no_further_than_the_session_lasts():
    connection, received = opened()

    def end_at_once(text):
        received.append(text)
        connection.reading = False

    connection.on_message = end_at_once
    connection.data_received(frame(b"") * 40_000)
    assert 0 < len(received) <= rates.MAX_FRAME_BYTES // len(frame(b""))
