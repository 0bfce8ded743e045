"""Recovery after a kill, and what a long run of rooms coming and going leaves behind."""

import asyncio
import re
import shutil
import tempfile
from itertools import count
from pathlib import Path
from statistics import median
from time import monotonic

from tests.bench.loads import SEED, begin
from tests.bench.racers import fill_room, fill_rooms, hang_up, play
from tests.bench.report import table
from tests.bench.servers import subject
from tests.bench.sockets import http
from tests.support.servers import journalled

UNLIMITED = ("Sameboard", "--max-per-address", 0)


async def gauge(server, name):
    text = (await http(server.port, "/metrics")).decode()
    return int(float(re.search(rf"^sameboard_{name} (\S+)", text, re.MULTILINE)[1]))


async def start_up(killed, rooms):
    """Seconds until a server listens, on a copy of what a killed one left."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(killed, folder, dirs_exist_ok=True)
        async with subject(db=Path(folder) / "bench.db") as server:
            assert await gauge(server, "rooms") == rooms
            return server.started_in


async def recovery(options):
    rows, empty = [], None
    for size in (0, 100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            async with subject(*UNLIMITED, db=Path(folder) / "bench.db") as server:
                rooms = await fill_rooms([server.port], size, countdown=1)
                await server.start_races(rooms)
                racers = [racer for room in rooms for racer in room]
                await play(racers, moves=50)
                moves = len(journalled(server.query))
            hang_up(racers)
            seconds = median([await start_up(folder, size) for _ in range(options.rounds)])
        empty = empty or seconds
        each = f"{1e6 * (seconds - empty) / moves:.1f}" if moves else ""
        rows.append([f"{size:,}", f"{moves:,}", f"{seconds:.2f}", each])
    table(["Live rooms", "Moves in the journal", "Start to listening (s)", "µs a move"], rows)


async def visit(server, number):
    """One room's life. Every fourth is abandoned in its lobby, and every fourth in its race."""
    room = await fill_room([server.port], 8, seed=SEED, countdown=1, seconds=60)
    if number % 4:
        await play(await begin([room]), moves=30)
    if number % 4 > 1:
        for racer in room:
            racer.send("leave")
        await asyncio.sleep(0.5)
    hang_up(room)


async def soak(options):
    """Two new rooms of eight new players each second."""
    rows, began = [], monotonic()
    async with subject(*UNLIMITED) as server, asyncio.TaskGroup() as visits:
        for number in count():
            await asyncio.sleep(began + number / 2 - monotonic())
            visits.create_task(visit(server, number))
            if number % 240 == 0:
                journal = len(journalled(server.query))
                gauges = [await gauge(server, name) for name in ("rooms", "tasks")]
                rows.append([number // 120, f"{server.memory() / 1e6:.1f}", *gauges, journal])
            if number >= options.minutes * 120:
                break
    table(["Minute", "Memory (MB)", "Rooms", "Tasks", "Moves in the journal"], rows)
