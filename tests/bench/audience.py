"""Bytes a second in a room of 200 with 500 watchers. They do not depend on the machine, so the
server runs in this process on a controlled clock."""

import tempfile
from pathlib import Path

from tests.bench.report import table
from tests.support.audience import Audience
from tests.support.servers import Server

SECONDS = 10


async def audience(options):
    rows = []
    for game in ("chessmith", "moonpath"):  # The smallest views, and the largest.
        with tempfile.TemporaryDirectory() as folder:
            async with Server(Path(folder) / "bench.db") as server:
                room = await Audience.gather(server, game, racers=200, watchers=500)
                most = await room.bytes_a_second(SECONDS)
        rows.append([game, *(f"{each / 1000:.1f}" for each in most.values())])
    table(["Game", *(f"To a {kind} (kB/s)" for kind in most)], rows)
