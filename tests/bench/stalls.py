"""The longest that a server's event loop keeps anybody waiting, seen from a process of its own."""

import asyncio
import select
import sys
import time
from contextlib import ExitStack, asynccontextmanager
from itertools import cycle
from types import SimpleNamespace

from websockets.sync.client import connect

from tests.bench.servers import ROOT


@asynccontextmanager
async def probed(port):
    """`ms` is set on leaving: the slowest answer to a `ping`, sent every 5 ms."""
    probe = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.bench.stalls", str(port)),
        cwd=ROOT,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    await probe.stdout.readline()
    stall = SimpleNamespace()
    try:
        yield stall
    finally:
        stall.ms = float((await probe.communicate(b"\n"))[0])


def main(port):
    worst = 0
    with ExitStack() as stack:
        # Several sockets in turn, since each may send only 30 messages a second.
        url = f"ws://127.0.0.1:{port}/ws"
        sockets = [stack.enter_context(connect(url, proxy=None)) for _ in range(8)]
        for socket in sockets:
            socket.send('{"type": "hello", "protocol": 1}')
            socket.recv()
        print("ready", flush=True)
        for socket in cycle(sockets):
            if select.select([sys.stdin], [], [], 0.005)[0]:
                break
            began = time.perf_counter()
            socket.send('{"type": "ping"}')
            socket.recv()
            worst = max(worst, time.perf_counter() - began)
    print(1000 * worst)


if __name__ == "__main__":
    main(int(sys.argv[1]))
