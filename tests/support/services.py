"""Real PostgreSQL, PgBouncer and Redis, on loopback in a temporary folder."""

import asyncio
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import asyncpg
import pytest
from redis import RedisError
from redis.asyncio import Redis as RedisClient

from tests.support.client import PATIENCE_S


def program(name, package):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None:
        pytest.skip(f"Left out: it needs {name} (Debian: apt install {package}).")
    return found


def roomy_memory():
    """A folder in memory that can hold a run's databases, or None."""
    memory = Path("/dev/shm")
    return memory if memory.is_dir() and shutil.disk_usage(memory).free > 4 * 2**30 else None


class Service:
    user = None

    def __init__(self, within=None):
        self.folder = Path(tempfile.mkdtemp(dir=within))
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.crash()
        shutil.rmtree(self.folder)

    async def spawn(self, *command):
        return await asyncio.create_subprocess_exec(
            *(["setpriv", f"--reuid={self.user}"] if self.user else []),
            *map(str, command),
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    async def start(self):
        self.process = await self.spawn(*self.command)
        async with asyncio.timeout(3 * PATIENCE_S):
            while True:
                assert self.process.returncode is None, f"{self.command[0]} did not start."
                with suppress(OSError, asyncpg.PostgresError, RedisError):
                    return await self.ping()
                await asyncio.sleep(0.05)

    async def crash(self):
        with suppress(ProcessLookupError):
            self.process.send_signal(self.fatal)
        await self.process.wait()


class Postgres(Service):
    fatal = signal.SIGQUIT  # Ends every backend at once, with no checkpoint.

    async def __aenter__(self):
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        initdb, postgres = (program(name, "postgresql") for name in ("initdb", "postgres"))
        data = self.folder / "data"
        made = await self.spawn(initdb, data, "-Utest", "-Atrust", "-EUTF8", "--no-locale", "-N")
        assert await made.wait() == 0
        self.command = [postgres, "-D", data, "-h127.0.0.1", "-p", self.port, "-k", self.folder]
        self.command += self.options
        return await super().__aenter__()

    def __init__(self, options=("-F",)):
        """-F spares the disk, and only a power cut could tell."""
        # Each database is hundreds of files. On a disk, deleting a run's can take a minute.
        super().__init__(roomy_memory() if "-F" in options else None)
        self.options = options

    async def ping(self, sql="SELECT 1"):
        connection = await asyncpg.connect(f"postgres://test@127.0.0.1:{self.port}/postgres")
        await connection.execute(sql)
        await connection.close()

    async def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        await self.ping(f"CREATE DATABASE {name}")
        return f"postgres://test@127.0.0.1:{self.port}/{name}"


class PgBouncer(Service):
    """In transaction mode. It hands its sessions out in turn, and wipes each after every use."""

    fatal = signal.SIGKILL

    def __init__(self, postgres):
        self.command = [program("pgbouncer", "pgbouncer"), "pgbouncer.ini"]
        super().__init__()
        (self.folder / "users").write_text('"test" ""')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = trust\nauth_file = users\npool_mode = transaction\n"
            "server_round_robin = 1\nserver_reset_query_always = 1\n"
        )
        if postgres.user:  # It refuses to run as root, too.
            self.user = postgres.user
            shutil.chown(self.folder, self.user)

    ping = Postgres.ping
    new_database = Postgres.new_database


class Redis(Service):
    fatal = signal.SIGKILL

    def __init__(self, *options):
        server = program("redis-server", "redis-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", self.port, "--save", "", *options]
        self.url = f"redis://127.0.0.1:{self.port}"

    async def ping(self):
        async with RedisClient.from_url(self.url) as client:
            await client.ping()


@pytest.fixture(scope="session")
async def postgres():
    async with Postgres() as service:
        yield service


@pytest.fixture
async def redis():
    async with Redis() as service:
        yield service


@pytest.fixture(params=["sqlite", "postgres"])
def maybe_postgres(request):
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
async def database_url(maybe_postgres):
    """Runs the test twice: with None for SQLite, and with a new PostgreSQL database."""
    return maybe_postgres and await maybe_postgres.new_database()
