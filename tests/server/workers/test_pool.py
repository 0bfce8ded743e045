"""Work that a visitor can ask for is bounded, done once, and ends with the server."""

import asyncio
import os
import signal
import time
from contextlib import closing, suppress

import psutil
import pytest

from server.limits import rates
from server.workers import pool
from server.workers.pool import Workers
from server.workers.process import Worker
from server.workers.queue import Busy, asker
from shared.games import GAMES
from shared.record import read_record
from tests.server.ws.raw import tcp, until
from tests.support.servers import ROOT

RECORD = read_record((ROOT / "tests" / "shared" / "records" / "format-1.json").read_bytes())


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


async def test_a_worker_is_bounded_replaced_if_it_dies_or_freezes_and_ends_in_mid_work(monkeypatch):
    with closing(Worker(GAMES, niceness=5, share=2)) as worker:
        asked = [worker.run(os.getpid) for _ in range(3)]
        first, second, third = await asyncio.gather(*asked, return_exceptions=True)
        assert first == second != os.getpid()
        assert isinstance(third, Busy)
        assert psutil.Process(first).nice() >= min(os.nice(0) + 5, 19)
        with pytest.raises(ValueError, match="invalid literal"):
            await worker.run(int, "x")

        os.kill(first, signal.SIGKILL)
        frozen = psutil.Process(await worker.run(os.getpid))
        frozen.suspend()
        with monkeypatch.context() as hurry:
            hurry.setattr(worker._process, "_beats_left", 1)
            successor = psutil.Process(await worker.run(os.getpid))
        assert len({first, frozen.pid, successor.pid}) == 3
        await until(lambda: has_ended(frozen))
        endless = [asyncio.create_task(worker.run(time.sleep, 3600)) for _ in range(2)]
        await asyncio.to_thread(successor.status)
    await until(lambda: has_ended(successor))
    outcomes = await asyncio.gather(*endless, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Busy, Busy]


async def test_a_study_is_made_once_outlives_an_impatient_asker_and_is_not_kept_for_ever(
    monkeypatch,
):
    monkeypatch.setattr(pool, "MAX_WAITING", 1)
    with closing(Workers(GAMES)) as crew:
        with monkeypatch.context() as hurry, pytest.raises(Busy, match="being made"):
            hurry.setattr(pool, "PATIENCE_S", 0)
            await crew.replay(RECORD, compact=False)
        first, *others = await asyncio.gather(
            *(crew.replay(RECORD, compact=False) for _ in range(200))
        )
        assert all(other is first for other in others)
        assert await crew.replay(RECORD, compact=False) is first

        monkeypatch.setattr(pool, "KEPT_BYTES", len(first.data))
        await crew.replay(RECORD.model_copy(update={"race": "another"}), compact=False)
        assert await crew.replay(RECORD, compact=False) is not first


async def test_no_process_outlives_a_killed_server(unforked):
    await unforked.api("lesson")
    children = psutil.Process(unforked.process.pid).children(recursive=True)
    assert children
    assert {child.nice() for child in children} == {os.nice(0)}, "A lesson is not low priority."
    await unforked.kill()
    await until(lambda: all(map(has_ended, children)))


async def test_a_debrief_is_dropped_when_its_last_asker_has_gone(server, monkeypatch):
    (racer,) = await server.finished_race(1)
    begun, dropped = [], []

    async def never(*work):
        begun.append(work)
        try:
            await asyncio.Event().wait()
        finally:
            dropped.append(work)

    monkeypatch.setattr(Worker, "run", never)
    monkeypatch.setattr(rates, "CLOSE_WITHIN_S", 0)
    path = f"/api/races/{racer.room['race']}/debrief?player={racer.player}"
    async with tcp(server) as (_, writer):
        writer.write(f"GET {path} HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        await until(lambda: begun)
    await until(lambda: dropped)


async def test_the_bots_of_a_quick_match_are_urgent(server, monkeypatch):
    asked = []

    async def think(*_, urgent):
        asked.append((asker.get(), urgent))
        return [], 0

    monkeypatch.setattr(Workers, "bot_script", think)
    (host,) = await server.lobby(1)
    await host.ask("add_bot", "room", strength="easy")
    await host.send("start")
    await until(lambda: asked)
    room = await (await server.player()).ask("quick", "room", game="chessmith")
    await server.advance(room["gathers_until"] - server.clock.now())
    await until(lambda: len(asked) > 1)
    assert asked[:2] == [("127.0.0.1", False), ("127.0.0.1", True)]
