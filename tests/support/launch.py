"""A server that is started by any command, in any folder."""

import asyncio
import os
import re
import signal
import socket
from contextlib import asynccontextmanager

from tests.support.client import PATIENCE_S
from tests.support.servers import Served


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@asynccontextmanager
async def launched(*command, cwd, env=None):
    """Afterwards it has been stopped in good order, and has its `output` and its `log`."""
    served = Served()
    process = served.process = await asyncio.create_subprocess_exec(
        *command,
        cwd=cwd,
        env=os.environ | (env or {}),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    first = b""
    try:
        first = await asyncio.wait_for(process.stdout.readline(), 3 * PATIENCE_S)
        assert first, await process.stderr.read()
        served.port = int(re.search(rb":(\d+)/", first)[1])
        yield served
    finally:
        served.drop_clients()
        if process.returncode is None:
            process.send_signal(signal.SIGTERM)
        rest, log = await asyncio.wait_for(process.communicate(), PATIENCE_S)
        served.output, served.log = (first + rest).decode(), log.decode()
