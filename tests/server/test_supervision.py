"""A task that the server needs cannot die or stall unnoticed."""

import asyncio
import sys

import pytest

from server.supervisor import STALLED_AFTER_CHECKS, Supervisor
from tests.support.client import PATIENCE_S
from tests.support.launch import launched
from tests.support.servers import ROOT

FAULTY_SERVER = """
import sys, threading
from server import supervisor
from server.cli.main import main
from server.ws.session import Session

def deliver(self, frames):
    {fault}

Session.deliver = deliver
supervisor.CHECK_EVERY_S = {check_every}
sys.exit(main())
"""


async def test_a_writer_that_dies_turns_healthz_red_and_says_why(server, monkeypatch, caplog):
    def run_out():
        raise MemoryError

    monkeypatch.setattr("server.app.HAND_OVER_WITHIN_S", 0)
    monkeypatch.setattr(server.app.writer, "_answer", lambda _: run_out())
    server.app.writer.after(lambda: None)
    await asyncio.wait_for(server.app.supervisor.failed.wait(), PATIENCE_S)
    assert (await server.get("/healthz")).status == 503
    assert "task_died task=writer" in caplog.text
    assert "MemoryError" in caplog.text


async def test_a_silent_task_has_stalled_unless_it_is_excused(caplog):
    supervisor, excused, beats = Supervisor(), True, []

    async def wait_for_ever(alive):
        beats.append(alive)
        await asyncio.Event().wait()

    async with supervisor.running("sleeper", wait_for_ever, lambda: excused):
        await asyncio.sleep(0)
        for _ in range(2 * STALLED_AFTER_CHECKS):
            supervisor.check()
        excused = False
        for _ in range(2 * STALLED_AFTER_CHECKS):
            beats[0]()
            supervisor.check()
        assert not supervisor.failed.is_set()
        for _ in range(STALLED_AFTER_CHECKS):
            supervisor.check()
        assert supervisor.failed.is_set()
    assert "task_stalled task=sleeper" in caplog.text
    assert "wait_for_ever" in caplog.text


@pytest.mark.parametrize(
    ("fault", "check_every", "logged"),
    [
        ("raise MemoryError", 1, "task_died task=writer"),
        ("supervisor.STALLED_AFTER_CHECKS = 3; threading.Event().wait()", 0.1, "loop_stalled"),
    ],
)
async def test_a_failed_server_exits_for_a_restart(tmp_path, fault, check_every, logged):
    script = FAULTY_SERVER.format(fault=fault, check_every=check_every)
    options = ("serve", "--port", "0", "--db", tmp_path / "test.db")
    async with launched(sys.executable, "-c", script, *options, cwd=ROOT) as served:
        await (await served.connect()).send("hello", protocol=1)
        assert await asyncio.wait_for(served.process.wait(), PATIENCE_S) == 1
    assert logged in served.log
