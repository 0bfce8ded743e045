"""The one place where the parts are wired together."""

import asyncio
import logging
import secrets
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

from server.accounts.changes import PlayerChanges
from server.accounts.moderators import Moderators
from server.accounts.policy import NamePolicy
from server.accounts.service import Accounts
from server.clock import Clock
from server.clubs.announcer import RoomAnnouncer
from server.clubs.commands import ClubCommands
from server.clubs.routes import ClubRoutes
from server.cluster.monitor import Monitor
from server.commands import Commands
from server.events.commands import EventCommands
from server.events.lifecycle import Lifecycle
from server.events.rooms import EventRooms
from server.events.routes import EventRoutes
from server.games import load_games, offering
from server.http.api import Api
from server.http.challenges import ChallengeRoutes
from server.http.endpoints import ApiReader
from server.http.routes import Routes
from server.http.static import StaticFiles
from server.idle import Idleness
from server.jobs import JobRunner
from server.limits.rates import Addresses
from server.rooms.rules.state import RoomFactory
from server.rooms.runtime.local import LocalRooms
from server.rooms.runtime.locator import RoomLocator
from server.rooms.runtime.matchmaker import Matchmaker
from server.rooms.runtime.preparation import Preparer
from server.rooms.runtime.recovery import Recovery
from server.rooms.runtime.registry import RoomRegistry, draw
from server.rooms.runtime.runner import RunnerServices
from server.rooms.runtime.seats import Seats
from server.settings import Settings
from server.store import chores
from server.store.commit.writer import Writer
from server.store.db import schema
from server.store.db.database import Database, StorageError
from server.store.db.sqlite import Sqlite
from server.store.groups import events
from server.supervisor import Supervisor, Work
from server.tasks import Tasks
from server.wordlists import WordFilter
from server.workers.pool import Workers
from server.ws.listener import Listener, Machine, Sessions
from server.ws.session import Services
from shared.registry import Registry

if TYPE_CHECKING:
    from server.cluster.relay import Relay

log = logging.getLogger(__name__)

HAND_OVER_WITHIN_S = 2


@dataclass(frozen=True)
class App:
    """A running server's parts, for the process around it and for tests."""

    port: int
    listener: Listener
    registry: RoomRegistry
    monitor: Monitor
    writer: Writer
    db: Database
    factory: RoomFactory
    relay: "Relay | None"
    supervisor: Supervisor
    jobs: JobRunner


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
async def running(
    settings: Settings, clock: Clock, games: Registry | None = None, machine: Machine | None = None
) -> AsyncIterator[App]:
    """A server that has recovered its rooms and is listening. Leaving stops it in good order."""
    if settings.redis_url:
        _need_extra("redis", "REDIS_URL")
        if not settings.database_url:
            raise StorageError("REDIS_URL needs DATABASE_URL too: nodes share one PostgreSQL.")
    games = offering(games or load_games(settings.puzzles), settings.games)
    site = StaticFiles(games, settings.site_name, settings.contact, settings.public_url)
    rude = WordFilter(settings.read_blocked_words())

    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(open_database(settings, serving=True))
        workers = Workers(games)
        stack.callback(workers.close)
        rooms, sessions = LocalRooms(clock), Sessions()
        idleness = Idleness(lambda: bool(sessions or rooms.by_id))
        writer = Writer(db, clock, rooms, secrets.token_hex(6), idleness)
        supervisor = Supervisor()
        relay = await _connect_relay(settings, db, writer, rooms, supervisor, idleness, stack)
        peers = relay.rooms if relay else None

        factory, preparer = RoomFactory(games, draw, rude), Preparer(workers)
        seats = Seats(rooms, writer, peers)
        runners = RunnerServices(clock, writer, preparer, seats.vacate, rooms.forget)
        registry = RoomRegistry(rooms, runners)
        recovery = Recovery(db, writer, clock, factory, registry)
        locator = RoomLocator(db, writer, rooms, recovery, peers)
        secret = await db.read(schema.secret)
        lifecycle, event_rooms = Lifecycle(factory, clock), EventRooms(db, clock, rooms, idleness)
        event_commands = EventCommands(
            db, writer, clock, games, rude, locator, lifecycle, event_rooms
        )
        matchmaker = Matchmaker(
            db, writer, clock, factory, registry, locator, preparer, event_commands.admit, secret
        )

        jobs = JobRunner(
            db, clock, {**chores.STEPS, events.JOB: lifecycle.step}, lambda: writer.node, idleness
        )
        changes = PlayerChanges(db, [rooms.revise, sessions.revise])
        accounts = Accounts(db, writer, clock, changes, NamePolicy(rude, settings.generated_names))
        moderators = Moderators(writer, clock, changes, rude)
        monitor = Monitor(db, writer, recovery, changes, relay, idleness)

        def is_healthy() -> bool:
            return writer.is_storing() and not supervisor.failed.is_set()

        async def keep_running(name: str, work: Work) -> None:
            """For a task that uses the database, and so may have to wait out an outage."""
            running = supervisor.running(name, work, lambda: not writer.is_storing())
            await stack.enter_async_context(running)

        reader = ApiReader(db)
        club_commands = ClubCommands(db, writer, clock, matchmaker, rude)
        commands: Commands = {
            **moderators.commands(),
            **club_commands.commands(),
            **event_commands.commands(),
        }
        endpoints = {
            **Api(reader, clock, games, workers).endpoints(),
            **EventRoutes(reader, clock, games, settings.public_url).endpoints(),
            **ChallengeRoutes(reader, clock, games).endpoints(),
            **ClubRoutes(reader, clock, games).endpoints(),
        }
        listener = Listener(
            sessions,
            Services(clock, writer, accounts, matchmaker, locator, site.version, commands),
            Routes(site, endpoints, reader, clock, is_healthy),
            Addresses(settings.max_per_address, settings.trusted_proxies, clock),
            settings.public_url,
            machine or Machine(),
        )

        await writer.register()
        stack.callback(listener.poller.close)
        write = partial(writer.run, listener.poller.pause)
        await stack.enter_async_context(supervisor.running("writer", write))
        stack.push_async_callback(listener.close)
        stack.push_async_callback(_hand_over, registry, listener)
        await monitor.begin()
        await keep_running("monitor", monitor.run)
        await keep_running("club_rooms", RoomAnnouncer(db, clock, sessions).run)
        await keep_running("event_rooms", event_rooms.run)
        await keep_running("jobs", jobs.run)
        port = await listener.listen(settings.host, settings.port)
        yield App(port, listener, registry, monitor, writer, db, factory, relay, supervisor, jobs)


async def _connect_relay(
    settings: Settings,
    db: Database,
    writer: Writer,
    rooms: LocalRooms,
    supervisor: Supervisor,
    idleness: Idleness,
    stack: AsyncExitStack,
) -> "Relay | None":
    if not settings.redis_url:
        return None
    from server.cluster.pubsub import PubSubLink
    from server.cluster.relay import Relay
    from server.cluster.remote_clients import RemoteClients
    from server.cluster.remote_rooms import RemoteRooms

    pubsub = PubSubLink(settings.redis_url, settings.redis_verify, writer.name, idleness)
    tasks = Tasks()
    stack.push_async_callback(pubsub.close)
    stack.callback(tasks.cancel)
    await pubsub.check()
    remote_rooms = RemoteRooms(db, pubsub, tasks)
    seats, clients = Seats(rooms, writer, remote_rooms), RemoteClients(rooms, writer, pubsub)
    relay = Relay(db, writer, pubsub, tasks, seats, remote_rooms, clients)
    await stack.enter_async_context(supervisor.running("relay", partial(pubsub.run, relay)))
    return relay


async def _hand_over(registry: RoomRegistry, listener: Listener) -> None:
    listener.stop_listening()
    try:
        async with asyncio.timeout(HAND_OVER_WITHIN_S):
            await registry.close()
    except (TimeoutError, StorageError):
        log.error("hand_over_failed: the rooms go on from what was last stored")


def _need_extra(package: str, variable: str) -> None:
    if find_spec(package) is None:
        raise StorageError(
            f"{variable} needs the extra sameboard[cluster]. "
            f"In a clone: {sys.executable} -m pip install '.[cluster]'"
        )
