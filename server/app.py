"""The one place where the parts are wired together."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from server.accounts.service import Accounts
from server.clock import Clock
from server.cluster.monitor import Monitor
from server.games import load_games
from server.http.api import Api
from server.http.routes import Routes
from server.http.static import StaticFiles
from server.limits.rates import Addresses
from server.rooms.runtime.matchmaker import Matchmaker
from server.rooms.runtime.registry import RoomRegistry
from server.settings import Settings
from server.store.commit.writer import Writer
from server.store.db import schema
from server.store.db.database import Database, StorageError
from server.store.db.sqlite import Sqlite
from server.workers.pool import Workers
from server.ws.listener import Listener
from server.ws.session import Services
from shared.run import Deal

log = logging.getLogger(__name__)

HAND_OVER_WITHIN_S = 2


@dataclass(frozen=True)
class App:
    port: int
    listener: Listener
    registry: RoomRegistry
    monitor: Monitor


@asynccontextmanager
async def open_database(settings: Settings, *, serving: bool) -> AsyncIterator[Database]:
    """The installation's database, at this release's format."""
    db: Database
    if settings.database_url:
        _need_extra("asyncpg", "DATABASE_URL")
        from server.store.db.postgres import Postgres

        db = await Postgres.open(settings.database_url, serving=serving)
    else:
        db = await Sqlite.open(settings.db, serving=serving)
    try:
        await db.write(schema.migrate)
        yield db
    finally:
        await db.close()


@asynccontextmanager
async def running(settings: Settings, clock: Clock) -> AsyncIterator[App]:
    """A server that has recovered its rooms and is listening. Leaving stops it in good order."""
    if settings.redis_url:
        _need_extra("redis", "REDIS_URL")
        if not settings.database_url:
            raise StorageError("REDIS_URL needs DATABASE_URL too: nodes share one PostgreSQL.")
    games, site = load_games(settings.puzzles), StaticFiles()
    for game in games.current.values():
        Deal(game, "").start()  # A game reads its packaged data now, not during a race.

    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(open_database(settings, serving=True))
        workers, writer = Workers(games), Writer(db, clock)
        stack.callback(workers.close)
        hall = RoomRegistry(db, writer, clock, games, workers)
        watch = Monitor(hall)
        if settings.redis_url:
            await _join_cluster(settings.redis_url, hall, watch, stack)
        services = Services(
            hall,
            Matchmaker(hall, await db.read(schema.secret)),
            Accounts(db, writer, clock, watch.spread_revisions),
            site.version,
        )
        routes = Routes(site, Api(db, clock, games, workers), clock, writer.is_storing)
        addresses = Addresses(settings.max_per_address, settings.trusted_proxies, clock)
        gate = Listener(services, routes, addresses, settings.public_url)
        watch.on_revised.append(gate.revise)

        await writer.register()
        await stack.enter_async_context(_background(writer.run()))
        stack.push_async_callback(gate.close)
        stack.push_async_callback(_hand_over, hall, gate)
        await watch.begin()
        await stack.enter_async_context(_background(watch.run()))
        yield App(await gate.listen(settings.host, settings.port), gate, hall, watch)


async def _join_cluster(
    url: str, hall: RoomRegistry, watch: Monitor, stack: AsyncExitStack
) -> None:
    from server.cluster.pubsub import Post
    from server.cluster.relay import Relay

    post = Post(url, hall.writer.name)
    stack.push_async_callback(post.close)
    await post.check()
    relay = hall.peers = Relay(hall, post)
    watch.on_node_gone.append(relay.node_gone)
    await stack.enter_async_context(_background(post.run()))


async def _hand_over(hall: RoomRegistry, gate: Listener) -> None:
    gate.stop_listening()
    try:
        async with asyncio.timeout(HAND_OVER_WITHIN_S):
            await hall.close()
    except (TimeoutError, StorageError):
        log.error("hand_over_failed: the rooms go on from what was last stored")


@asynccontextmanager
async def _background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


def _need_extra(package: str, variable: str) -> None:
    if find_spec(package) is None:
        raise StorageError(
            f"{variable} needs the extra sameboard[cluster]. "
            f"In a clone: {sys.executable} -m pip install '.[cluster]'"
        )
