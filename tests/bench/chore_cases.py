"""The cases of `visitors` that need a year of data. A case's docstring is its title."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from time import perf_counter

from server.app import open_database
from server.clock import SECOND, Clock
from server.store import jobs
from server.store.accounts import pruning
from tests.bench import year_data
from tests.bench.year import served
from tests.bench.year_data import CLASS_RACE, PUPIL, REGULAR
from tests.support.client import Client, fetch
from tests.support.servers import sameboard

SOON = 10 * SECOND  # A job under way is due at its last step, which may be later than the question.


@asynccontextmanager
async def prepared(case, options):
    """A server with the data, and the case's work."""
    async with (
        year_data.installation(options.share, options.postgres) as settings,
        served(settings) as server,
        open_database(settings, serving=False) as db,
    ):
        yield server, lambda: case(server, settings, db)


async def erasure(server, _, db):
    """A player with 200 races in a room of 200 erases themselves"""
    pupil = await Client.connect(server.port)
    await pupil.ask("hello", "welcome", protocol=1, token=PUPIL)
    await pupil.ask("erase", "erased")
    return await _chores_done(db)


async def void(_, settings, db):
    """`void` of a race of 200, half a year old"""
    await _operate(settings, "void", CLASS_RACE)
    return await _chores_done(db)


async def ban(_, settings, db):
    """`ban` of a player who has raced every game all year"""
    await _operate(settings, "ban", REGULAR)
    return await _chores_done(db) + _wal_size(settings)


async def recent(server, *_):
    """`/api/recent` 300 times a second"""

    async def ask(n):
        await asyncio.sleep(n / 300)
        with suppress(OSError):
            return (await fetch(server.port, f"/api/recent?won={bool(n % 2)}")).status
        return "none"

    cpu = server.cpu()
    answers = await asyncio.gather(*map(ask, range(3000)))
    cpu_ms = 1000 * (server.cpu() - cpu) / len(answers)
    return f"{cpu_ms:.1f} ms of CPU a request; statuses {dict(Counter(answers))}"


async def visitors_pruned(_, __, db):
    """Every visitor who never played is pruned"""

    def count(tx):
        return tx.value("SELECT COUNT(*) FROM players")

    before = await db.read(count)
    await db.write(jobs.schedule, pruning.JOB, "", state="begun")
    outcome = await _chores_done(db)
    return f"{outcome}; {before - await db.read(count)} of {before} players went"


def _wal_size(settings):
    wal = Path(f"{settings.db}-wal")
    return f"; a WAL of {wal.stat().st_size / 2**20:.0f} MB" if wal.exists() else ""


async def _operate(settings, *command):
    env = {"DATABASE_URL": settings.database_url} if settings.database_url else None
    status, output = await sameboard(*command, "--db", settings.db, env=env)
    assert status == 0, output


async def _chores_done(db):
    began, due = perf_counter(), "SELECT 1 FROM jobs WHERE due_at <= ?"
    while await db.read(lambda tx: tx.run(due, Clock().wall() + SOON)):  # noqa: ASYNC110
        await asyncio.sleep(0.25)
    return f"Done after {perf_counter() - began:.0f} s"


CASES = [erasure, void, ban, recent, visitors_pruned]
