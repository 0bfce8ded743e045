"""What SQLite's transactions must keep, though they leave BEGIN to sqlite3 and can be cancelled."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from server.store.db import sqlite
from server.store.db.database import StorageError
from server.store.db.sqlite import Sqlite

INSERT = "INSERT INTO notes VALUES (2)"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "test.db"


@pytest.fixture
async def db(path, monkeypatch):
    monkeypatch.setattr(sqlite, "SERVER_PATIENCE_S", 0)
    db = await Sqlite.open(path, serving=True)
    await db.write(run, "CREATE TABLE notes (n BIGINT)", "INSERT INTO notes VALUES (1)")
    yield db
    await db.close()


async def run(tx, *statements):
    for statement in statements:
        await tx.run(statement)


async def notes(tx):
    return [n for (n,) in await tx.run("SELECT n FROM notes ORDER BY n")]


@pytest.mark.parametrize(
    "first",
    [
        INSERT,
        "UPDATE notes SET n = 2",
        "DELETE FROM notes RETURNING n",
        "WITH new AS (SELECT 2) INSERT INTO notes SELECT * FROM new",
        f"\n  {INSERT.lower()}",
        "DROP TABLE notes",
    ],
)
async def test_a_job_that_fails_changes_nothing_however_it_begins(db, first):
    async def job(tx):
        await tx.run(first)
        raise KeyError

    with pytest.raises(KeyError):
        await db.write(job)
    await db.write(run)
    assert await db.read(notes) == [1]


async def test_a_write_that_begins_by_reading_holds_the_lock_already(db, path):
    async def job(tx):
        await notes(tx)
        with closing(sqlite3.connect(path, timeout=0)) as other:
            other.execute(INSERT)

    with pytest.raises(StorageError, match="locked"):
        await db.write(job)


async def test_a_read_sees_one_moment_and_holds_no_write_up(db):
    async def job(tx):
        before = await notes(tx)
        await db.write(run, INSERT)
        return before, await notes(tx)

    assert await db.read(job) == ([1], [1])
    assert await db.read(notes) == [1, 2]


async def test_jobs_that_come_together_take_turns(db):
    async def count_up(tx):
        await tx.run("UPDATE notes SET n = ?", 1 + await tx.value("SELECT n FROM notes"))

    await asyncio.gather(*(db.write(count_up) for _ in range(20)))
    assert await db.read(notes) == [21]


@pytest.mark.parametrize("times", [1, 2])
async def test_a_cancelled_job_leaves_nothing_for_the_next_to_commit(db, times):
    began = asyncio.Event()

    async def job(tx):
        began.set()
        await tx.run(INSERT)
        await asyncio.Event().wait()

    writing = asyncio.create_task(db.write(job))
    await began.wait()
    for _ in range(times):
        writing.cancel()
        await asyncio.sleep(0)
    await db.write(run, "INSERT INTO notes VALUES (3)")
    assert writing.cancelled()
    assert await db.read(notes) == [1, 3]


@pytest.mark.parametrize("first", [INSERT, "SELECT 1"])
async def test_a_locked_file_is_an_outage_that_ends_with_the_lock(db, path, first):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            await db.write(run, first)
        assert await db.read(notes) == [1]
    await db.write(run, INSERT)
    assert await db.read(notes) == [1, 2]


async def test_closing_waits_for_a_job_under_way(db, path):
    await asyncio.gather(db.write(run, "SELECT 1", INSERT), db.close())
    with closing(sqlite3.connect(path)) as other:
        assert other.execute("SELECT COUNT(*) FROM notes").fetchone() == (2,)
