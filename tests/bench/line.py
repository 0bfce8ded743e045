"""A relay on loopback that behaves as a mobile line does."""

import asyncio
from contextlib import suppress

ROUND_TRIP_S = 0.150
BYTES_A_SECOND = 200_000
PACKET = 1460


class Direction:
    """One way of the line, which all its connections share."""

    def __init__(self):
        self.bytes = 0
        self._free_at = 0

    def book(self, size):
        """When a packet that is offered now has left."""
        self.bytes += size
        now = asyncio.get_running_loop().time()
        self._free_at = max(now, self._free_at) + size / BYTES_A_SECOND
        return self._free_at


async def sleep_until(moment):
    await asyncio.sleep(moment - asyncio.get_running_loop().time())


class Line:
    """Serves the server on `port` at `url`. A new connection waits a round trip, as TCP's does."""

    def __init__(self, port):
        self.up, self.down = Direction(), Direction()
        self.connections = 0
        self._port = port
        self._tasks = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        # The tests' browser finds this name on loopback. A lobby at 127.0.0.1 shows no QR code.
        self.url = f"http://phone.test:{self._listener.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        await self.reset()

    async def reset(self):
        """Ends every connection, and counts from nothing."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._tasks.clear()
        self.connections = self.up.bytes = self.down.bytes = 0

    async def _serve(self, from_page, to_page):
        self._tasks.add(asyncio.current_task())
        self.connections += 1
        writers = [to_page]
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP_S)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            writers.append(to_server)
            await asyncio.gather(
                _carry(from_page, to_server, self.up), _carry(from_server, to_page, self.down)
            )
        for writer in writers:
            writer.close()


async def _carry(reader, writer, direction):
    in_flight = asyncio.Queue()

    async def send():
        with suppress(OSError):
            while packet := await reader.read(PACKET):
                left = direction.book(len(packet))
                in_flight.put_nowait((left + ROUND_TRIP_S / 2, packet))
                # Booking only a little ahead lets the connections take turns.
                await sleep_until(left - 2 * PACKET / BYTES_A_SECOND)
        in_flight.put_nowait(None)

    async def deliver():
        while item := await in_flight.get():
            await sleep_until(item[0])
            if not writer.is_closing():
                writer.write(item[1])
        writer.close()

    await asyncio.gather(send(), deliver())
