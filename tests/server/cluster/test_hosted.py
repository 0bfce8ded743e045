"""PostgreSQL as platforms host it: behind a pooler, or in another region."""

import asyncio

import asyncpg
import pytest

from server.store.commit import writer
from server.store.db.postgres import Postgres
from server.store.db.postgres_tx import BufferedTx
from tests.support.distance import Distance
from tests.support.servers import Server
from tests.support.services import PgBouncer


async def test_a_race_is_stored_through_pgbouncer_in_transaction_mode(postgres, tmp_path, caplog):
    async with (
        PgBouncer(postgres) as pooler,
        Server(tmp_path, database_url=await pooler.new_database()) as server,
    ):
        racers = await server.finished_race(3, 2)
        await server.restart()
        path = f"races/{racers[0].room['race']}"
        for record in await asyncio.gather(*(server.api(path) for _ in range(4))):
            assert sorted(len(run["moves"]) for run in record["runs"]) == [2, 3]
    assert "storage_lost" not in caplog.text


async def test_a_database_80_ms_away_is_warned_of_and_is_no_outage(
    postgres, tmp_path, caplog, monkeypatch
):
    async with Distance(postgres, 0.08) as far:
        url = far.before(await postgres.new_database())
        await (await Postgres.open(url, serving=True)).close()
        assert "database_far" in caplog.text

        far.round_trip_s = 0
        monkeypatch.setattr(writer, "HEARTBEAT_S", 0.4)
        async with Server(tmp_path, database_url=url) as server:
            racers = await server.race(2)
            far.round_trip_s = 0.08
            far.sent.clear()
            await server.play(racers[0])
            (trip,) = [sent for sent in far.sent if b"INSERT INTO tail" in sent]
            assert b"BEGIN" in trip and b"UPDATE nodes" in trip and b"COMMIT" in trip

            # One batch that takes longer than a commit may hang.
            jobs = [server.app.writer.do(lambda tx: tx.value("SELECT 1")) for _ in range(22)]
            assert await asyncio.gather(*jobs) == [1] * 22
    assert "storage_lost" not in caplog.text


@pytest.fixture
async def db(postgres):
    db = await Postgres.open(await postgres.new_database(), serving=True)
    await db.write(lambda tx: tx.run("CREATE TABLE t (n BIGINT UNIQUE, x FLOAT8, s TEXT)"))
    yield db
    await db.close()


@pytest.mark.parametrize("conforming", ["on", "off"])
async def test_values_in_statements_that_are_sent_together_stay_values(db, conforming):
    texts = ["", "'", "\\", "\\'", "'); DROP TABLE t; --", "?", "$1", "$$", "\n'\n", "¿'😀", None]
    rows = [(n - 2**62, 0.1 * n - 1e-300, text) for n, text in enumerate(texts)]

    async def store(tx):
        await tx.run(f"SET LOCAL standard_conforming_strings = {conforming}")
        await tx.insert("t", rows)
        assert isinstance(tx, BufferedTx), "It had to be run again."

    await db.write(store)
    assert [*map(tuple, await db.read(lambda tx: tx.run("SELECT * FROM t ORDER BY n")))] == rows


@pytest.mark.parametrize("bad", [(1, 0, "taken"), (2, 0, "\0"), (2, 0, "\ud800")])
async def test_a_statement_that_was_held_back_fails_where_it_stands(db, bad):
    stored = []

    async def store(tx):
        stored.clear()
        for row in [(1, 0, ""), bad, (3, 0, "")]:
            await tx.insert("t", [row])
            stored.append(row[0])

    with pytest.raises(asyncpg.PostgresError):
        await db.write(store)
    assert stored == [1]
    assert await db.write(lambda tx: tx.value("SELECT COUNT(*) FROM t")) == 0
