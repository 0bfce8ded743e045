"""Starting the servers under test on loopback, and reading what they use."""

import asyncio
import json
import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from time import perf_counter

import psutil

from shared.games import GAMES
from shared.run import Deal
from tests.bench.sockets import PATIENCE_S

ROOT = Path(__file__).parents[2]
YARDSTICK = Path(__file__).parent / "yardstick"


class Subject:
    def __init__(self, process, port, db):
        self.process = psutil.Process(process.pid)
        self.port = port
        self.db = db

    def family(self):
        return [self.process, *self.process.children(recursive=True)]

    def cpu(self):
        """Seconds, of every thread of every process."""
        return sum(sum(process.cpu_times()[:4]) for process in self.family())

    def memory(self):
        return sum(process.memory_info().rss for process in self.family())

    def query(self, sql):
        with closing(sqlite3.connect(self.db)) as db:
            return db.execute(sql).fetchall()

    async def start_races(self, rooms, spread=1.0):
        """Ranked races on drawn seeds. Those are read from the database, to play them through."""

        async def start(room, delay):
            await asyncio.sleep(delay)
            room[0].send("start")
            await asyncio.gather(*(racer.hear("board") for racer in room))

        await asyncio.gather(*(start(r, spread * i / len(rooms)) for i, r in enumerate(rooms)))
        states = dict(self.query("SELECT code, state FROM rooms"))
        for room in rooms:
            race = json.loads(states[room[0].last["room"]["room"]])["race"]
            deal = Deal(GAMES.find(race["game"]), race["seed"])
            room[0].learn(deal.game.solution(deal.start()))
            for racer in room:
                racer.script = room[0].script
            await asyncio.sleep(0)


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _command(name, port, db):
    if name == "Colyseus":
        if not (YARDSTICK / "node_modules").exists():
            subprocess.run(
                ["npm", "install", "--silent", "--ignore-scripts"], cwd=YARDSTICK, check=True
            )
        return ["node", YARDSTICK / "colyseus.js", port]
    if name == "Echo":
        return [sys.executable, "-m", "tests.bench.echo", port]
    module = "tests.bench.stepped" if name == "Stepped" else "server"
    return [sys.executable, "-m", module, "serve", "--port", port, "--db", db]


@asynccontextmanager
async def subject(name="Sameboard", *options, db=None, core=None, env=None):
    """A server that listens. `started_in` is how long that took; it is killed at the end."""
    own = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")}
    with tempfile.TemporaryDirectory() as folder:
        port, db = _free_port(), db or Path(folder) / "bench.db"
        pinned = [] if core is None else ["taskset", "-c", core]
        command = [*pinned, *_command(name, port, db), *options]
        began = perf_counter()
        process = await asyncio.create_subprocess_exec(
            *map(str, command),
            cwd=ROOT,
            env=own | {"NODE_ENV": "production"} | (env or {}),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            await _listening(port, process)
            running = Subject(process, port, db)
            running.started_in = perf_counter() - began
            yield running
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _listening(port, process):
    async with asyncio.timeout(PATIENCE_S):
        while process.returncode is None:
            with suppress(OSError):
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                return
            await asyncio.sleep(0.01)
    raise RuntimeError("The server under test did not start.")
