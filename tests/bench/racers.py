"""Racers for each server under test, and the metronome that makes them all move alike."""

import asyncio
import json
import random
from collections import deque
from dataclasses import dataclass
from time import perf_counter

from tests.bench.sockets import BINARY, PATIENCE_S, TEXT, Socket, frame, http

STRIKES = 108


class Racer(Socket):
    def __init__(self):
        self.script = []  # The frames of its moves.
        self.waits = []  # Seconds from each move to its answer.
        self.unanswered = deque()

    def answered(self):
        if self.unanswered:
            self.waits.append(perf_counter() - self.unanswered.popleft())


class EchoRacer(Racer):
    async def sit(self, port):
        await self.open(port, "/")
        self.script = [move_frame(n, "c3") for n in range(STRIKES)]

    def on_frame(self, payload):
        self.answered()


class ColyseusRacer(Racer):
    async def sit(self, port):
        seat = json.loads(await http(port, "/matchmake/joinOrCreate/race", "{}"))
        self._joined = asyncio.Event()
        await self.open(port, "/{processId}/{roomId}?sessionId={sessionId}".format(**seat))
        await asyncio.wait_for(self._joined.wait(), PATIENCE_S)
        self.transport.write(frame(BINARY, b"\x0a"))
        self.script = [
            frame(BINARY, b"\x0d\xa4move\x82\xa1n%c\xa6square%c" % (n, n % 36))
            for n in range(STRIKES)
        ]

    def on_frame(self, payload):
        if payload[0] == 13:
            self.answered()
        elif payload[0] == 10:
            self._joined.set()


class SameboardRacer(Racer):
    def __init__(self):
        super().__init__()
        self.last = {}
        self.errors = []
        self._news = asyncio.Event()

    async def greet(self, port):
        token = self.last.get("welcome", {}).get("token")
        self.last = {}
        await self.open(port, "/ws")
        await self.ask("hello", "welcome", protocol=1, token=token)

    def send(self, type, **fields):
        self.transport.write(frame(TEXT, json.dumps({"type": type, **fields}).encode()))

    async def ask(self, type, answer, **fields):
        self.last.pop(answer, None)
        self.send(type, **fields)
        return await self.hear(answer)

    async def hear(self, type):
        async with asyncio.timeout(PATIENCE_S):
            while type not in self.last:
                assert not self.errors, self.errors
                self._news.clear()
                await self._news.wait()
        return self.last[type]

    def learn(self, moves):
        self.script = [move_frame(n, move) for n, move in enumerate(moves)]

    def on_frame(self, payload):
        if self.unanswered and payload.startswith(b'{"type":"board"'):
            self.answered()
        elif not payload.startswith(b'{"type":"progress"'):
            message = json.loads(payload)
            self.last[message["type"]] = message
            if message["type"] == "error":
                self.errors.append(message)
            self._news.set()


def move_frame(n, move):
    return frame(TEXT, b'{"type":"move","n":%d,"move":"%b"}' % (n, move.encode()))


async def in_waves(work, items, wave=100):
    for start in range(0, len(items), wave):
        await asyncio.gather(*map(work, items[start : start + wave]))


async def fill_room(ports, size, game="chessmith", **settings):
    """The host, who comes first, is on the first port; the others take the ports in turn."""
    room = [SameboardRacer() for _ in range(size)]
    await asyncio.gather(*(racer.greet(ports[i % len(ports)]) for i, racer in enumerate(room)))
    code = (await room[0].ask("create", "room", game=game, **settings))["room"]
    await asyncio.gather(*(racer.ask("join", "room", room=code) for racer in room[1:]))
    return room


async def fill_rooms(ports, count, size=8, game="chessmith", **settings):
    rooms = []

    async def fill(_):
        rooms.append(await fill_room(ports, size, game, **settings))

    await in_waves(fill, range(count), wave=max(1, 100 // size))
    return rooms


@dataclass
class Play:
    waits: list
    lag: float  # How late the generator itself was, at the 99th percentile.

    def wait_ms(self, share):
        return 1000 * self.waits[min(len(self.waits) - 1, int(share * len(self.waits)))]


async def play(racers, per_second=3, moves=STRIKES, spread=1.0, room_size=8):
    """Each racer moves on a beat of its own, answered or not. Rooms begin over `spread` seconds."""
    luck, gap = random.Random(1), 1 / per_second
    begins = [luck.uniform(0, spread) for _ in range(0, len(racers), room_size)]
    beats = sorted(
        (begins[i // room_size] + offset + n * gap, i, n)
        for i, offset in enumerate(luck.uniform(0, gap) for _ in racers)
        for n in range(min(moves, len(racers[i].script)))
    )
    start, lags = perf_counter(), []
    for count, (moment, i, n) in enumerate(beats):
        early = start + moment - perf_counter()
        if early > 0:
            await asyncio.sleep(max(early, 0.001))
        elif count % 64 == 0:
            await asyncio.sleep(0)
            lags.append(-early)
        racers[i].unanswered.append(perf_counter())
        racers[i].transport.write(racers[i].script[n])
    async with asyncio.timeout(PATIENCE_S):
        while any(racer.unanswered for racer in racers):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    refused = [error for racer in racers for error in getattr(racer, "errors", ())]
    assert not refused, refused[0]
    lag = sorted(lags)[int(0.99 * len(lags))] if lags else 0
    return Play(sorted(wait for racer in racers for wait in racer.waits), lag)


def hang_up(racers):
    for racer in racers:
        racer.transport.abort()
