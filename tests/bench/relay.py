"""A cluster on this one machine: what a relayed move costs, and how long a failover takes."""

import asyncio
import signal
from contextlib import asynccontextmanager
from time import perf_counter

import psutil

from tests.bench.loads import SEED, begin
from tests.bench.racers import fill_rooms, hang_up, in_waves, play
from tests.bench.report import spread, table
from tests.bench.servers import subject
from tests.support.services import Postgres, Redis

ROOMS = 100


@asynccontextmanager
async def cluster():
    """Two nodes, and a PostgreSQL with its default settings: it syncs every commit to disk."""
    async with Postgres(options=()) as postgres, Redis() as redis:
        env = {"DATABASE_URL": await postgres.new_database(), "REDIS_URL": redis.url}
        async with subject(env=env) as owner, subject(env=env) as edge:
            yield owner, edge, postgres, redis


def service_cpu(service):
    root = psutil.Process(service.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in (root, *root.children()))


async def racing_through(owner, node):
    """`owner` runs every room, and every racer is connected to `node`."""
    rooms = await fill_rooms([owner.port], ROOMS, seed=SEED, countdown=1)
    if node is not owner:

        async def move_over(racer):
            racer.transport.abort()
            await racer.greet(node.port)
            await racer.ask("join", "room", room=racer.last["welcome"]["room"])

        await in_waves(move_over, [racer for room in rooms for racer in room])
    return await begin(rooms)


async def move_cost(relayed):
    async with cluster() as (owner, edge, postgres, redis):
        racers = await racing_through(owner, edge if relayed else owner)
        meters = (owner.cpu, edge.cpu, lambda: service_cpu(postgres), lambda: service_cpu(redis))
        before = [meter() for meter in meters]
        played = await play(racers, moves=45)
        used = [meter() - had for meter, had in zip(meters, before, strict=True)]
        hang_up(racers)
    return [*(1e6 * seconds / len(played.waits) for seconds in used), played.wait_ms(0.99)]


async def failover(how):
    """Seconds from the signal until the last racer, on the other node, has its board again."""
    async with cluster() as (owner, edge, *_):
        racers = await racing_through(owner, edge)
        await play(racers, moves=15)
        for racer in racers:
            del racer.last["board"]
        began = perf_counter()
        owner.process.send_signal(how)
        async with asyncio.timeout(60):
            while not all("board" in racer.last for racer in racers):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        seconds = perf_counter() - began
        assert {racer.last["board"]["n"] for racer in racers} == {15}
        hang_up(racers)
    return seconds


async def relay(options):
    rows = []
    for title, relayed in (("Local", False), ("Relayed", True)):
        trials = [await move_cost(relayed) for _ in range(options.rounds)]
        rows.append([title, *map(spread, zip(*trials, strict=True))])
    parts = ("Room's node", "Other node", "PostgreSQL", "Redis")
    table(["Move", *(f"{part} (µs)" for part in parts), "99th percentile (ms)"], rows)
    table(
        ["Signal to the room's node", "Until all 800 racers have their boards (s)"],
        [
            [how.name, spread([await failover(how) for _ in range(options.rounds)])]
            for how in (signal.SIGTERM, signal.SIGKILL)
        ],
    )
