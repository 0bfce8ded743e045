"""What rooms rely on in the store: their rows' shape, and whole jobs on aiosqlite's thread."""

import asyncio
import json
import threading
from pathlib import Path

import pytest

from server.rooms.rules import race_flow, timers
from server.rooms.rules.state import load
from server.store.db.sqlite import Sqlite
from shared.games import GAMES
from tests.server.rooms.rules.plain import founder, order, play, run_until, standings

# Each was written by a release, and stays as it is. When a room gains a field, add a file.
PINNED = sorted(Path(__file__).with_name("stored").glob("*.json"))


def holds(now, then):
    """Whether `now` has all that `then` has; it may have more fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


@pytest.mark.parametrize("file", PINNED, ids=lambda file: file.stem)
def test_a_row_of_every_release_loads_and_its_race_goes_on(file):
    pinned = json.loads(file.read_text())
    room = load(json.dumps(pinned["state"]), "CODE", GAMES, founder().draw)
    room.restore({(room.race.id, seat): moves for seat, moves in pinned["moves"]})
    assert holds(json.loads(room.dump()), pinned["state"])
    assert {who: run.score for who, run in standings(room).items()} == pinned["scores"]

    timers.resume(room, 9000, 100_000)
    play(room, room.host, 100_000)
    race_flow.resign(room.race.entrants[room.host])
    assert "RaceFinished" in run_until(room, room.race.ends_at)
    order(room, "start", by=room.host, now=room.race.ends_at)


@pytest.fixture
async def db(tmp_path):
    db = await Sqlite.open(tmp_path / "test.db", serving=True)
    await db.write(lambda tx: tx.run("CREATE TABLE notes (n)"))
    yield db
    await db.close()


def notes(tx):
    return tx.run("SELECT n FROM notes")


async def test_a_job_runs_whole_on_aiosqlites_thread_even_if_its_task_is_cancelled(db):
    """This fails if aiosqlite's private `_execute` or `_conn` changes."""
    begun, cancelled = threading.Event(), threading.Event()

    async def job(tx):
        await tx.run("INSERT INTO notes VALUES (1)")
        begun.set()
        cancelled.wait(5)
        await tx.run("INSERT INTO notes VALUES (?)", int(cancelled.is_set()) + 1)

    task = asyncio.create_task(db.write(job))
    await asyncio.to_thread(begun.wait, 5)
    assert await db.read(notes) == []
    task.cancel()
    await asyncio.wait([task])
    cancelled.set()
    assert await db.write(notes) == [(1,), (2,)]


async def test_a_job_that_fails_or_awaits_anything_else_changes_nothing(db):
    async def job(tx, then):
        await tx.run("INSERT INTO notes VALUES (1)")
        await then()

    for then, error in (
        (lambda: 1 / 0, ZeroDivisionError),
        (lambda: asyncio.sleep(0), RuntimeError),
    ):
        with pytest.raises(error):
            await db.write(job, then)
    assert await db.read(notes) == []


async def test_the_file_is_in_wal_mode_and_syncs_at_checkpoints(db):
    assert await db.write(lambda tx: tx.value("PRAGMA journal_mode")) == "wal"
    assert await db.write(lambda tx: tx.value("PRAGMA synchronous")) == 1
