"""Work that a visitor can ask for is bounded, done once, and ends with the server."""

import asyncio
import os
import time
from contextlib import closing, suppress

import psutil
import pytest

from server.workers import pool
from server.workers.pool import Worker, Workers, replay
from server.workers.queue import Busy
from shared.games import GAMES
from shared.record import read_record
from tests.server.ws.raw import until
from tests.support.servers import ROOT

RECORD = read_record((ROOT / "tests" / "shared" / "records" / "format-1.json").read_bytes())


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


async def test_a_worker_is_bounded_replaced_if_it_dies_and_ends_in_mid_work(monkeypatch):
    monkeypatch.setattr(pool, "MAX_WAITING", 2)
    with closing(Worker(GAMES)) as worker:
        asked = [worker.run(os.getpid) for _ in range(3)]
        first, second, third = await asyncio.gather(*asked, return_exceptions=True)
        assert first == second != os.getpid()
        assert isinstance(third, Busy)
        assert psutil.Process(first).nice() >= min(os.nice(0) + 10, 19)

        with pytest.raises(Busy, match="stopped"):
            await worker.run(os._exit, 1)
        successor = psutil.Process(await worker.run(os.getpid))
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
            await crew.study(replay, RECORD)
        first, *others = await asyncio.gather(*(crew.study(replay, RECORD) for _ in range(200)))
        assert all(other is first for other in others)
        assert await crew.study(replay, RECORD) is first

        monkeypatch.setattr(pool, "KEPT_BYTES", len(first))
        await crew.study(replay, RECORD.model_copy(update={"race": "another"}))
        assert await crew.study(replay, RECORD) is not first


async def test_no_process_outlives_a_killed_server(process):
    await process.api("lesson")
    children = psutil.Process(process.process.pid).children(recursive=True)
    assert children
    await process.kill()
    await until(lambda: all(map(has_ended, children)))
