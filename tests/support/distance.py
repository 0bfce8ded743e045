"""A relay on loopback that makes a service seem far away, and counts what is sent to it."""

import asyncio
from contextlib import suppress


class Distance:
    def __init__(self, service, round_trip_s=0):
        self.round_trip_s = round_trip_s
        self.sent = []  # Each burst of bytes from a client, and so each round trip.
        self._far_port = service.port
        self._transports = []

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for transport in self._transports:
            transport.abort()

    def before(self, url):
        return url.replace(f":{self._far_port}", f":{self.port}")

    async def _serve(self, from_client, to_client):
        from_service, to_service = await asyncio.open_connection("127.0.0.1", self._far_port)
        self._transports += [to_client.transport, to_service.transport]
        await asyncio.gather(
            self._pipe(from_client, to_service, outward=True),
            self._pipe(from_service, to_client, outward=False),
        )

    async def _pipe(self, reader, writer, outward):
        with suppress(ConnectionError):
            while data := await reader.read(2**20):
                if outward:
                    self.sent.append(data)
                    await asyncio.sleep(self.round_trip_s)
                writer.write(data)
        writer.close()
