"""A reverse proxy between a page and the test's own server, which can be a bad network."""

import asyncio
from contextlib import suppress


class Proxy:
    """Serves the site at `url`: plain HTTP, under a name that is not localhost, below `prefix`."""

    def __init__(self, server, prefix="/"):
        self.server = server
        self.prefix = prefix
        self.blocks_sockets = False
        self.down = False
        self.lag_s = 0
        self.bytes_to_page = 0
        self.strays = []  # Requests from outside the prefix.
        self._transports = set()
        self._deaf = set()
        self._tasks = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://classroom.test:{port}{self.prefix}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def cut(self):
        for transport in self._transports:
            transport.abort()

    def go_silent(self):
        """What the open connections carry to the page is lost, and they do not close."""
        self._deaf |= self._transports

    async def _serve(self, from_page, to_page):
        self._tasks.add(asyncio.current_task())
        self._transports.add(to_page.transport)
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await from_page.readuntil(b"\r\n\r\n")
            path = head.split()[1].decode()
            if not path.startswith(self.prefix):
                self.strays.append(path)
            elif not self.down:
                if self.blocks_sockets:
                    head = head.replace(b"Upgrade: websocket\r\n", b"")
                # Only a connection's first request is rewritten, so it must carry no second.
                head = head.replace(b"Connection: keep-alive\r\n", b"Connection: close\r\n")
                from_server, to_server = await asyncio.open_connection(
                    "127.0.0.1", self.server.port
                )
                self._transports.add(to_server.transport)
                to_server.write(head.replace(self.prefix.encode(), b"/", 1))
                await asyncio.gather(
                    self._pipe(from_page, to_server, towards_page=False),
                    self._pipe(from_server, to_page, towards_page=True),
                )
        to_page.close()

    async def _pipe(self, reader, writer, towards_page):
        with suppress(OSError):
            while data := await reader.read(65536):
                if towards_page and writer.transport in self._deaf:
                    continue
                self.bytes_to_page += len(data) * towards_page
                await asyncio.sleep(self.lag_s)
                writer.write(data)
        writer.close()
