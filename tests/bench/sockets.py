"""The least WebSocket client that will do, so that the load generator is not what gives out."""

import asyncio
import base64
import os
import socket

from websockets.frames import apply_mask

TEXT, BINARY, PING, PONG = 0x81, 0x82, 0x89, 0x8A
MASK = b"\x37\xfa\x21\x3d"
PATIENCE_S = 120


def frame(kind, payload):
    size = len(payload)
    head = bytes((kind, 0x80 + size)) if size < 126 else bytes((kind, 0xFE)) + size.to_bytes(2)
    return head + MASK + apply_mask(payload, MASK)


class Socket(asyncio.Protocol):
    """Calls its subclass's `on_frame` with each message's payload."""

    async def open(self, port, path):
        loop = asyncio.get_running_loop()
        self.received = 0
        self._buffer = b""
        self._opened = loop.create_future()
        await loop.create_connection(lambda: self, "127.0.0.1", port, family=socket.AF_INET)
        key = base64.b64encode(os.urandom(16)).decode()
        self.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {key}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        await asyncio.wait_for(asyncio.shield(self._opened), PATIENCE_S)

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.received += len(data)
        data, at = self._buffer + data, 0
        if not self._opened.done():
            if b"\r\n\r\n" not in data:
                self._buffer = data
                return
            if not data.startswith(b"HTTP/1.1 101"):
                self._opened.set_exception(ConnectionError(data.decode()))
                return
            at = data.index(b"\r\n\r\n") + 4
            self._opened.set_result(None)
        while at + 2 <= len(data):
            size, start = data[at + 1], at + 2
            if size > 125:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            if data[at] == PING:
                self.transport.write(frame(PONG, data[start : start + size]))
            elif data[at] in (TEXT, BINARY):
                self.on_frame(data[start : start + size])
            at = start + size
        self._buffer = data[at:]


async def http(port, path, body=None, token=None):
    """The body of the answer to a GET, or to a POST of `body`."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\nAccept-Encoding: gzip\r\n"
    if body:
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    writer.write(f"{head}\r\n{body or ''}".encode())
    answer = await asyncio.wait_for(reader.read(), PATIENCE_S)
    writer.close()
    assert answer[9:12] == b"200", answer
    return answer.partition(b"\r\n\r\n")[2]
