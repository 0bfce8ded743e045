"""Sameboard beside Colyseus and a bare echo: the cost of a move, and the players a core holds."""

import asyncio
import os
from dataclasses import dataclass
from statistics import median

from tests.bench.racers import (
    STRIKES,
    ColyseusRacer,
    EchoRacer,
    Play,
    fill_rooms,
    hang_up,
    in_waves,
    play,
)
from tests.bench.report import chart, spread, table
from tests.bench.servers import subject

SERVERS = ("Sameboard", "Colyseus", "Echo")
PLAYERS = 800
BEARABLE_MS = 50
STEPS = range(2000, 16_001, 500)


@dataclass
class Trial:
    cpu_us: float  # A move.
    memory_kb: float  # A player.
    play: Play


async def trial(name, players, moves=STRIKES, core=None):
    """Whole races: dealing, and storing and ranking the results, count towards Sameboard's CPU."""
    options = ["--max-per-address", 0] if name == "Sameboard" and players > 1000 else []
    async with subject(name, *options, core=core) as server:
        await asyncio.sleep(1)
        idle = server.memory()
        if name == "Sameboard":
            rooms = await fill_rooms([server.port], players // 8, countdown=1)
            racers = [racer for room in rooms for racer in room]
        else:
            racers = [
                (ColyseusRacer if name == "Colyseus" else EchoRacer)() for _ in range(players)
            ]
            await in_waves(lambda racer: racer.sit(server.port), racers, wave=8)
        await asyncio.sleep(1)

        cpu = server.cpu()
        if name == "Sameboard":
            await server.start_races(rooms, spread=players / 800)
        playing, most = asyncio.create_task(play(racers, moves=moves, spread=2)), idle
        while not (await asyncio.wait([playing], timeout=2))[0]:
            most = max(most, server.memory())
        played = playing.result()
        if name == "Sameboard" and moves == STRIKES:
            await asyncio.gather(*(racer.hear("results") for racer in racers))
        cpu = server.cpu() - cpu
        hang_up(racers)
    return Trial(1e6 * cpu / len(played.waits), (most - idle) / 1000 / players, played)


async def cost(options):
    servers = SERVERS[:2] if options.no_echo else SERVERS
    trials = {name: [] for name in servers}
    for _ in range(options.rounds):
        for name in servers:
            trials[name].append(await trial(name, PLAYERS))
    figures = {
        "CPU a move (µs)": {name: [t.cpu_us for t in trials[name]] for name in servers},
        "Memory a player (kB)": {name: [t.memory_kb for t in trials[name]] for name in servers},
        "Answer, 99th percentile (ms)": {
            name: [t.play.wait_ms(0.99) for t in trials[name]] for name in servers
        },
    }
    table(
        [f"{PLAYERS} players", *servers, "Sameboard / Colyseus"],
        [
            [
                what,
                *map(spread, by.values()),
                f"{median(by['Sameboard']) / median(by['Colyseus']):.2f}",
            ]
            for what, by in figures.items()
        ],
    )
    if options.chart:
        options.chart.write_text(chart(figures))


async def capacity(options):
    """The server has one core and the generator another. Each step is 15 seconds of moves."""
    cores = os.sched_getaffinity(0)
    server_core, *others = sorted(cores)
    os.sched_setaffinity(0, others)
    rows, holding = [], list(SERVERS[:2])
    try:
        for players in options.steps or STEPS:
            for name in list(holding):
                step = await trial(name, players, moves=45, core=server_core)
                p99 = step.play.wait_ms(0.99)
                rows.append(
                    [
                        name,
                        players,
                        f"{p99:.0f}",
                        f"{step.cpu_us:.0f}",
                        f"{1000 * step.play.lag:.0f}",
                    ]
                )
                if p99 >= BEARABLE_MS:
                    holding.remove(name)
    finally:
        os.sched_setaffinity(0, cores)
    table(
        ["Server", "Players", "99th percentile (ms)", "CPU a move (µs)", "Generator late (ms)"],
        rows,
    )
