"""Runs the programs and commands of docs/write-a-bot.md as they are written."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager

import pytest

from server.clock import SECOND
from tests.support.client import PATIENCE_S
from tests.support.clock import HandClock
from tests.support.servers import ROOT, Server

PAGE = (ROOT / "docs/write-a-bot.md").read_text()
STEPS = re.findall(r"```python\n(.*?)```\n\n```\npython (.*?)\n```", PAGE, re.DOTALL)


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "test.db", HandClock(flowing=True)) as server:
        yield server


@asynccontextmanager
async def running(step, server, folder, code=""):
    """Only the port and the room's code differ from the page."""
    source, command = step
    arguments = command.replace("8000", str(server.port)).replace("CODE", code).split()
    (folder / arguments[0]).write_text(source)
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=folder, stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(3 * PATIENCE_S):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def output(process):
    printed, _ = await process.communicate()
    assert process.returncode == 0
    return printed.decode().strip()


async def test_the_three_programs_do_what_the_page_says(server, tmp_path):
    first, second, third = STEPS
    assert PAGE.count("```python") == len(STEPS)

    async with running(first, server, tmp_path) as process:
        printed = await output(process)
    (row,) = (await server.api("leaderboard?game=chessmith&bots=true"))["rows"]
    assert printed == f"Anvil scored {row['score']}"

    rival = await server.program()
    await rival.ask("quick", "room", game="chessmith")
    gathering = server.room(rival.room["room"])
    gathering.gathers_until += 60 * SECOND  # Python may be slow to start.
    async with running(second, server, tmp_path) as process:
        await rival.expect("room", count=2)
        await server.advance(gathering.gathers_until - server.clock.now())
        await server.advance(3 * SECOND)
        await rival.expect("board")
        await rival.send("resign")
        printed = await output(process)
    tongs = (await server.api("leaderboard?game=chessmith&board=all&bots=true"))["rows"][0]
    assert re.fullmatch(f"Rank [1-3] of 4 with {tongs['score']}", printed)

    (host,) = await server.lobby(1)
    async with running(third, server, tmp_path, host.room["room"]) as process:
        await host.expect("room", count=2)
        for _ in range(2):
            await server.start_race([host])
            await host.expect("progress", lambda told: any(row[2] for row in told["rows"]))
            winner = (await host.ask("end", "results"))["standings"][0]
            assert (winner["player"], winner["name"]) == (tongs["player"], "Tongs")
        await host.send("remove", player=tongs["player"])
        assert await output(process) == "The host has removed you from this room."
