"""A node with no room and no socket is nearly silent, and is not taken for dead."""

import asyncio

import pytest

from server import idle
from server import jobs as job_runner
from server.cluster import monitor, pubsub
from server.store.commit import writer
from server.store.rooms import nodes
from tests.server.ws.raw import until
from tests.support.distance import Distance
from tests.support.servers import Server


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(idle, "IDLE_AFTER_S", 0)
    monkeypatch.setattr(idle, "IDLE_EVERY_S", 600)
    monkeypatch.setattr(writer, "STALLED_AFTER", 1000)
    monkeypatch.setattr(job_runner, "LOOK_EVERY_S", 0.02)
    for module, name in ((writer, "HEARTBEAT_S"), (monitor, "EVERY_S"), (pubsub, "PING_S")):
        monkeypatch.setattr(module, name, 0.02)


async def lease_becomes(server, is_idle):
    async with asyncio.timeout(30):
        while (await server.app.db.read(nodes.leases))[server.app.writer.node].idle != is_idle:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_an_idle_node_sends_nothing_until_somebody_connects(postgres, redis, tmp_path):
    async with Distance(postgres) as to_db, Distance(redis) as to_redis:
        urls = {
            "database_url": to_db.before(await postgres.new_database()),
            "redis_url": to_redis.before(redis.url),
        }
        async with Server(tmp_path, **urls) as server:
            await lease_becomes(server, is_idle=True)
            async with asyncio.timeout(30):
                while to_db.sent or to_redis.sent:  # Until ten of its usual beats pass in silence.
                    to_db.sent.clear()
                    to_redis.sent.clear()
                    await asyncio.sleep(0.2)
            await server.player()
            await lease_becomes(server, is_idle=False)
            await until(lambda: any(b"PUBLISH" in sent for sent in to_redis.sent))
            to_db.sent.clear()
            await until(lambda: any(b"READ ONLY" in sent for sent in to_db.sent))


async def test_an_idle_node_has_a_longer_lease(urls, tmp_path, monkeypatch):
    settings = {name.lower(): url for name, url in urls.items()}
    async with Server(tmp_path, **settings) as quiet:
        await lease_becomes(quiet, is_idle=True)
        first = quiet.app.writer.node
        async with Server(tmp_path, **settings) as other:
            monkeypatch.setattr(monitor, "LEASE_S", 0)
            for _ in range(5):
                await other.app.monitor.look()
            assert first in await other.app.db.read(nodes.leases)
            monkeypatch.setattr(monitor, "IDLE_LEASE_S", 0)
            async with asyncio.timeout(30):
                while first in await other.app.db.read(nodes.leases):
                    await other.app.monitor.look()
        await quiet.connect()
        await until(lambda: quiet.app.writer.node not in ("", first))
        assert (await quiet.lobby(1))[0].room
