"""Other loads: a room of 200, the other games, a crowd that reconnects, and leaderboard readers."""

import asyncio
from functools import cache
from time import perf_counter

from shared.bots import bot_moves
from shared.games import GAMES
from tests.bench.racers import fill_room, fill_rooms, hang_up, in_waves, play
from tests.bench.report import spread, table
from tests.bench.servers import subject
from tests.bench.sockets import http
from tests.bench.stalls import probed
from tests.bench.standings import fill_board

SEED = "bench"


async def in_turn(racers, type):
    """Over a second or so: strangers do not all act within one millisecond."""
    for racer in racers:
        racer.send(type)
        await asyncio.sleep(min(0.01, 1 / len(racers)))


@cache
def strong_run(game, seed=SEED, label="bench", seconds=3600):
    return [move for _, move in bot_moves(GAMES.find(game), seed, "hard", label, seconds)]


async def begin(rooms):
    """Start rooms. A racer with no moves of their own plays Chessmith on `SEED`."""
    racers = [racer for room in rooms for racer in room]
    for racer in racers:
        if not racer.script:
            racer.learn(strong_run("chessmith"))
    await in_turn([room[0] for room in rooms], "start")
    await asyncio.gather(*(racer.hear("board") for racer in racers))
    return racers


async def finish(racers):
    await in_turn(racers, "resign")
    await asyncio.gather(*(racer.hear("results") for racer in racers))
    hang_up(racers)
    await asyncio.sleep(0.5)


async def large_room(server):
    filled = {}
    for size in (50, 100, 200):
        room = await fill_room([server.port], size, countdown=1)
        await asyncio.sleep(2.5)
        filled[size] = sum(racer.received for racer in room) / size / 1000
        if size < 200:
            hang_up(room)
    await server.start_races([room])
    before, began = [racer.received for racer in room], perf_counter()
    played = await play(room, per_second=2, moves=40, room_size=200)
    most = max(racer.received - had for racer, had in zip(room, before, strict=True))
    rate = most / (perf_counter() - began) / 1000
    await finish(room)
    filling = ", ".join(f"{kb:.1f}" for kb in filled.values())
    return (
        played,
        f"{rate:.1f} kB a second to a racer; {filling} kB a racer to fill 50, 100, 200 seats",
    )


def other_game(game):
    """A deal a room and a bot a racer, or the server's caches would flatter it."""
    seconds = 20 * game.pace_ms // 1000
    runs = {
        seed: [strong_run(game.id, seed, f"racer {seat}", seconds) for seat in range(8)]
        for seed in map(str, range(100))
    }

    async def load(server):
        rooms = []

        async def fill(seed):
            rooms.append(room := await fill_room([server.port], 8, game.id, seed=seed, countdown=1))
            for racer, run in zip(room, runs[seed], strict=True):
                racer.learn(run)

        await in_waves(fill, list(runs), wave=12)
        racers = await begin(rooms)
        cpu = server.cpu()
        played = await play(racers, per_second=2, moves=20)
        cpu = server.cpu() - cpu
        await finish(racers)
        return played, f"{1e6 * cpu / len(played.waits):.0f} µs of CPU a move"

    return load


async def reconnecting(server):
    rooms = await fill_rooms([server.port], 125, countdown=1)
    await server.start_races(rooms)
    racers = [racer for room in rooms for racer in room]

    async def come_back(racer):
        await racer.greet(server.port)
        await racer.ask("join", "board", room=racer.last["welcome"]["room"])

    hang_up(racers)
    began = perf_counter()
    await asyncio.gather(*map(come_back, racers))
    back = perf_counter() - began
    played = await play(racers, moves=9)
    await finish(racers)
    return played, f"all have their boards in {back:.1f} s"


async def readers(server):
    rooms = await fill_rooms([server.port], 100, countdown=1)
    await server.start_races(rooms)
    racers, pages = [racer for room in rooms for racer in room], 0
    playing, began = asyncio.create_task(play(racers, moves=30)), perf_counter()

    async def read():
        nonlocal pages
        while not playing.done():
            pages += 1
            await http(server.port, f"/api/leaderboard?board=all&player=p{pages * 7919 % 100_000}")

    await asyncio.gather(*(read() for _ in range(8)))
    rate = pages / (perf_counter() - began)
    await finish(racers)
    return playing.result(), f"{rate:.0f} pages a second from 100,000 rows"


async def under(load):
    async with subject("Sameboard", "--max-per-address", 0) as server:
        if load is readers:
            fill_board(server.db, 100_000)
        async with probed(server.port) as stall:
            played, note = await load(server)
    return stall.ms, played.wait_ms(0.99), note


async def loads(options):
    every = {
        "A room of 200, 2 moves a second": large_room,
        **{
            f"800 in {game.title}, 2 moves a second": other_game(game)
            for game in map(GAMES.find, ("sanddab", "moonpath", "chessnuts"))
        },
        "1,000 reconnect at once": reconnecting,
        "800 race while 8 read leaderboards": readers,
    }
    rounds = [[await under(load) for load in every.values()] for _ in range(options.rounds)]
    rows = []
    for title, *trials in zip(every, *rounds, strict=True):
        stalls, waits, notes = zip(*trials, strict=True)
        rows.append([title, spread(stalls), spread(waits), " / ".join(notes)])
    table(["Load", "Longest stall (ms)", "99th percentile (ms)", "Also"], rows)
