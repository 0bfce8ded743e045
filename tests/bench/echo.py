"""The floor: websockets sending each message back, as its own tutorial would."""

import sys

import uvloop
from websockets.asyncio.server import serve


async def echo(socket):
    async for message in socket:
        await socket.send(message)


async def main():
    server = await serve(echo, "127.0.0.1", int(sys.argv[1]), compression=None)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main())
