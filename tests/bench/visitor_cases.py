"""What one visitor does to the rest. A case's docstring is its title in the table."""

import asyncio
import os
import signal
import socket
import sqlite3
import sys
from collections import Counter
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from random import Random
from time import perf_counter

import psutil

from server.clock import DAY, Clock
from tests.bench.racers import SameboardRacer, fill_rooms, hang_up, in_waves, move_frame
from tests.bench.sockets import http
from tests.support.games import long_table_game

TABLE = "chessnuts-table"


class Deaf(SameboardRacer):
    """Once seated it only counts bytes, or parsing would be what the benchmark measures."""

    listening = True

    def data_received(self, data):
        if self.listening:
            super().data_received(data)


def long_name(n):
    """About 900 bytes, of joined emoji."""
    family = "\U0001f468\U0001f3fb\u200d" * 5 + "\U0001f466"
    return family * 15 + f" {n}"


async def crowded_room(port, watchers):
    """200 racers with long names. Returns the host, who alone goes on listening, and everyone."""
    host, others = SameboardRacer(), [Deaf() for _ in range(199 + watchers)]
    await host.greet(port)
    code = (await host.ask("create", "room", game="chessmith", countdown=1))["room"]

    async def enter(numbered):
        n, each = numbered
        await each.open(port, "/ws")
        await each.ask("hello", "welcome", protocol=1, name=long_name(n))
        await each.ask("join", "room", room=code, watch=n >= 199)
        each.listening = False

    await in_waves(enter, list(enumerate(others)), wave=50)
    return host, [host, *others]


async def empty_rounds(host, count):
    """Until the server refuses one."""
    for played in range(count):
        try:
            await host.ask("start", "board")
        except AssertionError:
            return f"{played} rounds, then {host.errors[0]['reason']}"
        await host.ask("end", "results")
    return f"{count} rounds"


async def reconnected(port, racer, answer):
    racer.transport.abort()
    again = SameboardRacer()
    again.last = racer.last
    await again.greet(port)
    await again.ask("join", answer, room=racer.last["room"]["room"])
    return again


async def answered(racers):
    while any(racer.unanswered and not racer.errors for racer in racers):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


def send_moves(racer, moves, first=0):
    racer.unanswered.extend([perf_counter()] * len(moves))
    racer.transport.write(b"".join(move_frame(n, move) for n, move in enumerate(moves, first)))


async def timed(work):
    began = perf_counter()
    await work
    return f"{perf_counter() - began:.2f} s"


async def finished_race(port):
    """The path of a replay or debrief, with `{}` for which."""
    ((racer,),) = await fill_rooms([port], 1, size=1, countdown=1)
    board = await racer.ask("start", "board")
    await racer.ask("move", "board", n=0, move=board["view"]["legal"][0])
    race = (await racer.ask("resign", "results"))["race"]
    racer.transport.abort()
    return f"/api/races/{race}/{{}}?player={racer.last['welcome']['player']}"


def unread_request(port, path):
    connection = socket.create_connection(("127.0.0.1", port))
    connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    return connection


@asynccontextmanager
async def nobody(_):
    """Nobody else"""

    async def work():
        await asyncio.sleep(5)
        return ""

    yield work


@asynccontextmanager
async def start_and_end(server):
    """The host of 200 racers and 500 watchers: `start`, `end` 15 times at once, then 3 rounds"""
    host, everyone = await crowded_room(server.port, watchers=500)

    async def work():
        for _ in range(15):
            host.send("start")
            host.send("end")
        host.send("hello", protocol=1)  # Its refusal comes behind all their answers.
        while not (host.errors or host.transport.is_closing()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        dropped = "The host is dropped for unread data; " if host.transport.is_closing() else ""
        everyone.append(await reconnected(server.port, host, "room"))
        return dropped + await empty_rounds(everyone[-1], 3)

    yield work
    hang_up(everyone)


@asynccontextmanager
async def burst_of_moves(server):
    """300 sockets each send 100 moves of chess at once"""
    rooms = await fill_rooms([server.port], 300, size=1, game=TABLE, countdown=1)
    racers, moves = [racer for (racer,) in rooms], long_table_game(100)
    await asyncio.gather(*(racer.ask("start", "board") for racer in racers))

    async def work():
        for racer in racers:
            send_moves(racer, moves)
        took = await timed(answered(racers))
        return f"{sum(len(racer.waits) for racer in racers)} answered in {took}"

    yield work
    hang_up(racers)


@asynccontextmanager
async def stored_bytes(server):
    """Empty rounds in a room of 200 with long names"""
    host, everyone = await crowded_room(server.port, watchers=0)

    async def work():
        outcome = await empty_rounds(host, 150)
        ((size,),) = server.query(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        return f"{outcome}; {size / 2**20:.0f} MB stored"

    yield work
    hang_up(everyone)


@asynccontextmanager
async def unread_replays(server):
    """100 clients ask for the replay of 2,000 moves of chess, and do not read"""
    ((racer,),) = await fill_rooms([server.port], 1, size=1, game=TABLE, countdown=1)
    await racer.ask("start", "board")
    moves = long_table_game(2000)
    for first in range(0, len(moves), 20):
        if first % 100 == 0:  # A new connection has a new allowance of messages.
            racer = await reconnected(server.port, racer, "board")
        send_moves(racer, moves[first : first + 20], first)
        await answered([racer])
    path = (
        f"/api/races/{racer.last['room']['race']}/replay?player={racer.last['welcome']['player']}"
    )

    async def work():
        compact = await http(server.port, f"{path}&compact=true")
        with ExitStack() as stack:
            asked = [stack.enter_context(unread_request(server.port, path)) for _ in range(100)]
            await asyncio.sleep(8)
            statuses = Counter(each.recv(12)[9:].decode() for each in asked)
        told = ", ".join(f"{count} got {status}" for status, count in sorted(statuses.items()))
        return f"{told}; compact, it is {len(compact) / 2**20:.1f} MB"

    yield work


async def start_with_bots(host, bots):
    for _ in range(bots):
        await host.ask("add_bot", "room", strength="hard")
    host.last.pop("results", None)
    await host.ask("start", "board")


@asynccontextmanager
async def many_bots(server):
    """40 rooms of seven bots, and then a quick match"""
    rooms = await fill_rooms([server.port], 40, size=1, game="sanddab", countdown=1)
    stranger = SameboardRacer()
    await stranger.greet(server.port)

    async def work():
        await stranger.ask("quick", "room", game="chessmith")
        await asyncio.gather(*(start_with_bots(host, 7) for (host,) in rooms))
        await stranger.hear("board")
        took = await timed(stranger.ask("resign", "results"))
        moved = [row["n"] > 0 for row in stranger.last["results"]["standings"] if row["bot"]]
        return f"{sum(moved)} of its {len(moved)} bots had played {took} after the start"

    yield work
    hang_up([stranger, *(host for (host,) in rooms)])


@asynccontextmanager
async def lost_worker(server):
    """The bots' worker is killed, and later frozen"""
    ((host,),) = await fill_rooms([server.port], 1, size=1, countdown=1)
    await start_with_bots(host, 1)
    await host.ask("resign", "results")

    async def work():
        outcomes = []
        for number in (signal.SIGKILL, signal.SIGSTOP):
            for child in server.process.children():
                with suppress(psutil.NoSuchProcess):
                    if "--multiprocessing-fork" in child.cmdline():
                        child.send_signal(number)
            await start_with_bots(host, 0)
            took = await timed(host.ask("resign", "results"))
            outcomes.append(f"{host.last['results']['standings'][0]['n']} bot moves after {took}")
        return "; ".join(outcomes)

    yield work
    hang_up([host])


@asynccontextmanager
async def abandoned_debriefs(server):
    """300 debriefs are asked for and abandoned"""
    *paths, wanted = await asyncio.gather(*(finished_race(server.port) for _ in range(301)))

    async def work():
        with ExitStack() as stack:
            for path in paths:
                stack.enter_context(unread_request(server.port, path.format("debrief")))
            await asyncio.sleep(0.5)
        replay = await timed(http(server.port, wanted.format("replay")))
        debrief = await timed(http(server.port, wanted.format("debrief")))
        return f"A replay then takes {replay}, a debrief {debrief}"

    yield work


@asynccontextmanager
async def busy_machine(server):
    """Other programs keep every core busy"""
    path = await finished_race(server.port)
    spin = "import time\nend = time.monotonic() + 30\nwhile time.monotonic() < end: pass"
    others = [
        await asyncio.create_subprocess_exec(sys.executable, "-c", spin)
        for _ in range(os.cpu_count())
    ]

    async def work():
        first = await timed(http(server.port, "/api/lesson"))
        lesson = await timed(http(server.port, "/api/lesson?game=moonpath"))
        replay = await timed(http(server.port, path.format("replay")))
        await asyncio.sleep(3)
        return f"The first lesson takes {first}, the next {lesson}, a replay {replay}"

    try:
        yield work
    finally:
        for other in others:
            with suppress(ProcessLookupError):
                other.kill()
            await other.wait()


@asynccontextmanager
async def club_and_event(server):
    """200 at once read the full month of a club of 500, and then its event of 200"""
    port, members = server.port, [SameboardRacer() for _ in range(500)]
    await in_waves(lambda each: each.greet(port), members, wave=50)
    club = await members[0].ask("create_club", "club", name="Smiths")
    await in_waves(lambda each: each.ask("join_club", "club", code=club["code"]), members, wave=50)
    plan = {"title": "Cup", "starts_at": Clock().wall() + DAY, "rounds": [{"game": "chessmith"}]}
    event = (await members[0].ask("create_event", "event", club=club["club"], **plan))["event"]
    await in_waves(
        lambda each: each.ask("join_event", "event", event=event), members[:200], wave=50
    )
    welcomes, luck = [each.last["welcome"] for each in members], Random(1)
    boards = ["chessmith/month/2026-01", *(f"chessmith/daily/2026-01-{d:02}" for d in range(1, 32))]
    scores = [(each["player"], key, luck.randrange(999)) for each in welcomes for key in boards]
    with closing(sqlite3.connect(server.db)) as db, db:
        db.executemany("INSERT INTO bests VALUES (?, ?, ?, 1, 'race')", scores)

    def read(path):
        return timed(asyncio.gather(*(http(port, path, token=w["token"]) for w in welcomes[:200])))

    async def work():
        month = await read(f"/api/clubs/{club['club']}?month=2026-01")
        return f"All have the month in {month}, the event in {await read(f'/api/events/{event}')}"

    yield work
    hang_up(members)


@asynccontextmanager
async def wall_clock_steps(server):
    """The wall clock steps back 60 s in a race of 10 s"""
    ((racer,),) = await fill_rooms([server.port], 1, size=1, seconds=10, countdown=1)

    async def work():
        await racer.ask("start", "board")
        server.process.send_signal(signal.SIGUSR1)
        return f"The race lasts {await timed(racer.hear('results'))}"

    yield work
    hang_up([racer])


CASES = [
    nobody,
    start_and_end,
    burst_of_moves,
    stored_bytes,
    unread_replays,
    many_bots,
    lost_worker,
    abandoned_debriefs,
    busy_machine,
    club_and_event,
    wall_clock_steps,
]
SERVERS = {wall_clock_steps: "Stepped"}
