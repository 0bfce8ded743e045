"""Stopping a server, gently or not, and what the next one makes of its rooms."""

import asyncio
import random
import signal
import sqlite3
from contextlib import closing, suppress

import pytest
from websockets import ConnectionClosed

from server.clock import HOUR, SECOND
from tests.support.clock import HandClock
from tests.support.servers import Server, local_run, sameboard, stored


def after_a_crash(server, outage_ms):
    """A server on what `server` has committed at this instant, with no hand-over."""
    copy = server.db.with_name("crashed.db")
    stored(server.db, "VACUUM INTO ?", str(copy))
    return Server(copy, HandClock(server.clock.now() + outage_ms))


async def come_back(server, client, answer="room"):
    again = await server.player(token=client.token)
    await again.ask("join", answer, room=again.last["welcome"]["room"])
    return again


async def test_a_lobby_survives_however_long_it_was_idle(server):
    host, friend = await server.lobby(2, seconds=45, seed="x")
    await host.send("configure", locked=True)
    before = await host.expect("room", locked=True)
    await server.advance(2 * HOUR)
    async with after_a_crash(server, 24 * HOUR) as restarted:
        await restarted.advance(20 * SECOND)
        await come_back(restarted, friend)
        room = (await come_back(restarted, host)).room
    assert room == before | {"now": room["now"]}


async def test_a_countdown_goes_on_from_where_it_was(server):
    (host,) = await server.lobby(1)
    await host.ask("start", "room")
    await server.advance(2 * SECOND)
    async with after_a_crash(server, HOUR) as restarted:
        again = await come_back(restarted, host)
        assert again.room["starts_at"] - again.room["now"] == 3 * SECOND
        assert again.room["commitment"] == host.room["commitment"]
        await restarted.advance(3 * SECOND)
        await again.expect("board", n=0)


async def test_a_race_goes_on_with_its_moves_its_resignations_and_its_bots(server):
    host, quitter = await server.lobby(2)
    await host.ask("add_bot", "room", strength="hard")
    await server.start_race([host, quitter])
    await quitter.ask("resign", "board")
    await server.advance(5 * SECOND)
    board = await host.move()
    async with after_a_crash(server, HOUR) as restarted:
        assert (await come_back(restarted, quitter, "board")).board["done"]
        again = await come_back(restarted, host, "board")
        assert (again.board, again.room["ends_at"]) == (board, host.room["ends_at"] + HOUR)
        await again.move()
        told = await again.ask("resign", "results")
    await host.move()
    assert told == await host.ask("resign", "results")


async def test_a_race_that_was_over_but_not_yet_recorded_is_recorded_once(server):
    (racer,) = await server.race(1, seconds=10)
    await server.advance(10 * SECOND - 1)
    board = await racer.move()
    server.clock.alarms.clear()
    await server.advance(1)
    async with after_a_crash(server, HOUR) as restarted:
        await restarted.restart()
        await restarted.restart()
        results = (await come_back(restarted, racer, "results")).last["results"]
        assert (results["standings"][0]["ms"], results["series"][0]["wins"]) == (9999, 1)
        assert stored(restarted.db, "SELECT score FROM runs") == [(board["score"],)]
        assert stored(restarted.db, "SELECT * FROM journal") == []


async def test_a_full_rooms_race_survives_kill_after_kill(process):
    racers = await process.lobby(200, seed="kill", countdown=1, seconds=600)
    await racers[0].send("start")
    await asyncio.gather(*(racer.expect("board") for racer in racers))
    deal = local_run("chessmith", "kill").deal
    walk, dice = deal.game.solution(deal.start()), random.Random(9)

    async def play(racer, goal):
        """Sends its moves without waiting, and reads answers for as long as they come."""
        with suppress(ConnectionClosed):
            for n in range(racer.board["n"], goal):
                await racer.send("move", n=n, move=walk[n])
                await asyncio.sleep(0)
            while racer.board["n"] < goal:
                await racer.expect("board")

    async def kill_when_answered(racer, n):
        while racer.board["n"] < n:  # noqa: ASYNC110
            await asyncio.sleep(0)
        await process.kill()

    for goal in (8, 16, 24):
        killing = kill_when_answered(dice.choice(racers), goal - 7)
        await asyncio.gather(killing, *(play(racer, goal) for racer in racers))
        await process.start()
        answered = [racer.board["n"] for racer in racers]
        racers = await asyncio.gather(*(come_back(process, racer, "board") for racer in racers))
        assert all(racer.board["n"] >= n for racer, n in zip(racers, answered, strict=True))

    await asyncio.gather(*(play(racer, 25) for racer in racers))
    await asyncio.gather(*(racer.ask("resign", "board") for racer in racers[1:]))
    await racers[0].send("resign")
    await process.kill()  # Before, during or after the commit of the result.
    await process.start()
    last = await come_back(process, racers[0], "board")
    await last.send("resign")
    await last.expect("results")

    record = await process.api(f"races/{last.room['race']}")
    assert [[move for _, move in run["moves"]] for run in record["runs"]] == [walk[:25]] * 200
    counts = [stored(process.db, f"SELECT COUNT(*) FROM {t}") for t in ("races", "runs", "journal")]
    assert counts == [[(1,)], [(200,)], [(0,)]]
    assert "Traceback" not in process.log


@pytest.mark.parametrize(("how", "locked"), [(signal.SIGTERM, False), (signal.SIGINT, True)])
async def test_a_signal_ends_the_server_in_time_whatever_clients_do(unforked, how, locked):
    process = unforked
    racer, deaf = await process.lobby(2, countdown=1)
    await racer.ask("add_bot", "room", strength="hard")
    await racer.ask("start", "board")
    board = await racer.move()
    deaf.socket.transport.pause_reading()
    (await process.connect()).socket.transport.pause_reading()
    _, half_a_request = await asyncio.open_connection("127.0.0.1", process.port)
    half_a_request.write(b"GET / HT")

    with closing(half_a_request), closing(sqlite3.connect(process.db)) as other:
        if locked:
            other.execute("BEGIN IMMEDIATE")
        assert await asyncio.wait_for(process.kill(how), 5) == 0

    await process.start()
    again = await come_back(process, racer, "board")
    assert again.board == board
    assert again.room["ends_at"] > racer.room["ends_at"]
    await again.move()
    assert "Traceback" not in process.log


async def test_a_second_server_on_the_file_is_refused_and_disturbs_nothing(server, tmp_path):
    (racer,) = await server.race(1)
    (tmp_path / "alias.db").symlink_to(server.db)
    status, output = await sameboard("serve", "--port", 0, "--db", tmp_path / "alias.db")
    assert (status != 0, "Another server" in output, len(output.splitlines())) == (True, True, 1)
    await racer.move()
