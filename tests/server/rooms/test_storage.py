"""What rooms rely on in the store: a job is carried out whole or not at all."""

import asyncio

import pytest

from server.store.db.sqlite import Sqlite


@pytest.fixture
async def db(tmp_path):
    db = await Sqlite.open(tmp_path / "test.db", serving=True)
    await db.write(lambda tx: tx.run("CREATE TABLE notes (n)"))
    yield db
    await db.close()


def notes(tx):
    return tx.run("SELECT n FROM notes")


async def test_a_job_that_is_cancelled_changes_nothing(db):
    begun = asyncio.Event()

    async def job(tx):
        await tx.run("INSERT INTO notes VALUES (1)")
        begun.set()
        await asyncio.Event().wait()

    task = asyncio.create_task(db.write(job))
    await begun.wait()
    assert await db.read(notes) == []
    task.cancel()
    await asyncio.wait([task])
    assert await db.write(notes) == []


async def test_a_job_that_fails_changes_nothing(db):
    async def job(tx):
        await tx.run("INSERT INTO notes VALUES (1)")
        raise LookupError

    with pytest.raises(LookupError):
        await db.write(job)
    assert await db.write(notes) == []


async def test_the_file_is_in_wal_mode_and_syncs_at_checkpoints(db):
    assert await db.write(lambda tx: tx.value("PRAGMA journal_mode")) == "wal"
    assert await db.write(lambda tx: tx.value("PRAGMA synchronous")) == 1
