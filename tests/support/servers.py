"""Real servers for tests: one in this process on a hand clock, and one in a process of its own."""

import asyncio
import json
import os
import re
import signal
import sqlite3
import sys
from contextlib import AsyncExitStack, asynccontextmanager, closing, nullcontext
from pathlib import Path

import aiosqlite
import pytest

from server.app import running
from server.settings import Settings
from shared.games import GAMES
from shared.run import Deal, Run
from tests.support.client import PATIENCE_S, Client, fetch
from tests.support.clock import HandClock

ROOT = Path(__file__).parents[2]


class Served:
    """What a test can do with any server."""

    port = 0

    def __init__(self):
        self.clients = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    async def connect(self, **options):
        self.clients.append(await Client.connect(self.port, **options))
        return self.clients[-1]

    async def player(self, name=None, token=None):
        """A connection that has said hello."""
        client = await self.connect()
        await client.ask("hello", "welcome", protocol=1, name=name, token=token)
        return client

    async def program(self, name=None):
        """A connection that has declared itself a program."""
        client = await self.connect()
        await client.ask("hello", "welcome", protocol=1, name=name, bot=True)
        return client

    async def lobby(self, racers=2, game="chessmith", **settings):
        """That many players in a new room, the host first."""
        host, *guests = await asyncio.gather(*(self.player() for _ in range(racers)))
        await host.ask("create", "room", game=game, **settings)
        await asyncio.gather(*(each.ask("join", "room", room=host.room["room"]) for each in guests))
        return [host, *guests]

    async def get(self, path, **options):
        return await fetch(self.port, path, **options)

    async def api(self, path):
        answer = await self.get(f"/api/{path}")
        assert answer.status == 200, answer.body
        return answer.json

    def drop_clients(self):
        for client in self.clients:
            client.socket.transport.abort()


class Server(Served):
    def __init__(self, db, clock=None, games=None, **settings):
        super().__init__()
        self.db = db
        self.clock = clock or HandClock()
        self.games = games
        self.settings = settings
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.drop_clients()
        await self.stop()

    async def start(self):
        """Again on the same port and database, after a stop."""
        settings = Settings(db=self.db, port=self.port, **self.settings)
        self.app = await self._stack.enter_async_context(running(settings, self.clock, self.games))
        self.port = self.app.port

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, outage_ms=0):
        await self.stop()
        self.clock.advance(outage_ms)
        await self.start()

    async def advance(self, ms):
        """Moves the clock on, and waits until what that caused is stored and sent."""
        self.clock.advance(ms)
        await self.app.writer.flush()

    async def start_race(self, clients):
        """The first client starts; returns once every racer has a board."""
        await clients[0].send("start")
        room = await clients[0].expect("room", phase="countdown")
        await self.advance(room["starts_at"] - self.clock.now())
        await asyncio.gather(*(client.expect("board", n=0) for client in clients))

    async def race(self, racers=2, game="chessmith", **settings):
        """That many players in a race that has just begun."""
        clients = await self.lobby(racers, game, **settings)
        await self.start_race(clients)
        return clients

    async def finished_race(self, *moves, game="chessmith", clients=None):
        """Each racer plays that many first legal moves, a second apart, and resigns."""
        clients = clients or await self.lobby(len(moves), game)
        await self.start_race(clients)
        for n in range(max(moves)):
            self.clock.advance(1000)
            playing = [c for c, most in zip(clients, moves, strict=True) if n < most]
            await asyncio.gather(*(self.play(c) for c in playing if not c.board["done"]))
        for client in clients:
            await client.send("resign")
        await asyncio.gather(*(client.expect("results") for client in clients))
        return clients

    async def play(self, client):
        """A first legal move in any game, also one whose view lists none."""
        return await client.move(self.run_of(client.room["room"], client.player).legal()[0])

    def room(self, code):
        """The server's own state of a room, for a test that needs to know a secret."""
        return next(
            live.room for live in self.app.registry.rooms.values() if live.room.code == code
        )

    def run_of(self, code, player):
        return self.room(code).race.entrants[player].run


async def new_interpreter(args, cwd, env, log):
    """Starts `sameboard` as a shell would. With no `log`, its errors join its output."""
    with log.open("ab") if log else nullcontext(asyncio.subprocess.STDOUT) as errors:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "server", *args),
            cwd=cwd,
            env=env,
            stdout=asyncio.subprocess.PIPE,
            stderr=errors,
        )


start_command = new_interpreter  # Under pytest it is a fork: see tests/conftest.py.


class Process(Served):
    """`sameboard serve` on the real clock, for signals and the command line."""

    def __init__(self, db, *options, env=None):
        super().__init__()
        self.db = db
        self.options = options
        self.env = env or {}
        self.process = None
        self._log = Path(f"{db}.log")

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.drop_clients()
        if self.process.returncode is None:
            await self.kill()

    @property
    def log(self):
        return self._log.read_text()

    async def start(self):
        """Again on the same port and database, after a kill."""
        args = ["serve", "--port", str(self.port), "--db", str(self.db), *self.options]
        self.process = await start_command(args, ROOT, os.environ | self.env, self._log)
        line = await asyncio.wait_for(self.process.stdout.readline(), 3 * PATIENCE_S)
        assert line, self.log
        self.port = int(re.search(rb":(\d+)/", line)[1])

    async def kill(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), PATIENCE_S)


async def sameboard(*args, env=None):
    """Runs a command to its end, and returns its status and all that it printed."""
    process = await start_command(list(map(str, args)), ROOT, os.environ | (env or {}), None)
    try:
        async with asyncio.timeout(3 * PATIENCE_S):
            output = await process.stdout.read()
            await process.wait()
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGKILL)
    return process.returncode, output.decode()


def stored(db, sql, *values):
    """Runs a statement on a server's SQLite file, as another program would."""
    with closing(sqlite3.connect(db, timeout=PATIENCE_S, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


@asynccontextmanager
async def write_locked(db):
    """Holds the file's write lock. Waiting for it on the loop would stop the server that has it."""
    async with aiosqlite.connect(db, timeout=PATIENCE_S, isolation_level=None) as other:
        await other.execute("BEGIN IMMEDIATE")
        yield


def local_run(game, seed):
    return Run(Deal(GAMES.find(game), seed))


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "test.db") as server:
        yield server


@pytest.fixture
async def process(tmp_path):
    async with Process(tmp_path / "test.db") as process:
        yield process


@pytest.fixture
async def unforked(tmp_path, monkeypatch):
    """A `process` in an interpreter of its own, for tests of how one ends."""
    monkeypatch.setitem(globals(), "start_command", new_interpreter)
    async with Process(tmp_path / "test.db") as process:
        yield process


def journalled(query):
    """Every stored move of the races under way, as race, seat, n, ms and move. `query` runs SQL."""
    moves = [
        tuple(move) for (text,) in query("SELECT moves FROM tail") for move in json.loads(text)
    ]
    for race, text in query("SELECT race, moves FROM journal"):
        moves += [(race, *move) for move in json.loads(text)]
    return sorted(moves)
