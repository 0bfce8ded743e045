"""A database that is locked, full or failing, and faults within one room."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import aiosqlite
import pytest

from server.clock import HOUR, MINUTE, SECOND
from server.rooms.rules import race_flow, result, timers
from server.rooms.rules import stored as rows
from server.rooms.runtime.progress import Progress
from server.store.commit import writer as writing
from server.store.db import sqlite
from server.store.races import results
from server.workers.pool import Workers
from tests.support.client import PATIENCE_S
from tests.support.servers import journalled, stored


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "SERVER_PATIENCE_S", 0.05)
    monkeypatch.setattr(writing, "RETRY_S", 0.02)


async def on_writer(server, sql):
    """A PRAGMA holds for one connection, and some cannot be set within a transaction."""
    shared = server.app.db._writer
    async with shared.turn:
        await shared._connection.execute_fetchall(sql)


@asynccontextmanager
async def locked(server):
    # On a thread: the server needs this event loop to end a transaction that holds the lock.
    async with aiosqlite.connect(server.db, timeout=PATIENCE_S, isolation_level=None) as other:
        await other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(server):
    """Ballast takes up what room the file's pages still have: a move brings some more along."""
    await on_writer(server, "CREATE TABLE ballast (weight BLOB)")
    for n, change in enumerate(("INSERT ON tail", "UPDATE ON rooms", "INSERT ON rooms")):
        weigh = "INSERT INTO ballast VALUES (zeroblob(100000))"
        await on_writer(server, f"CREATE TRIGGER heavy_{n} AFTER {change} BEGIN {weigh}; END")
    await on_writer(server, "PRAGMA max_page_count = 1")  # Stands for the present size.
    yield
    await on_writer(server, "PRAGMA max_page_count = 1000000")


@asynccontextmanager
async def read_only(server):
    await on_writer(server, "PRAGMA query_only = 1")
    yield
    await on_writer(server, "PRAGMA query_only = 0")


FAULTS = pytest.mark.parametrize("fault", [locked, full, read_only])


async def told_of_outage(*clients):
    return all([(await client.expect("error"))["code"] == "unavailable" for client in clients])


@FAULTS
async def test_nothing_is_answered_unstored_and_play_goes_on_afterwards(server, fault):
    racer, rival = await server.race(2, seconds=60)
    stranger, ends_at = await server.player(), racer.room["ends_at"]
    async with fault(server):
        await racer.send("move", n=0, move=racer.board["view"]["legal"][0])
        assert await told_of_outage(racer, rival)
        assert (await server.get("/healthz")).status == 503
        assert (await server.get("/api/leaderboard")).status == 200
        assert (
            await rival.refused("move", n=0, move=rival.board["view"]["legal"][0]) == "unavailable"
        )
        assert await stranger.refused("create", game="chessmith") == "unavailable"
        assert await stranger.refused("join", room=racer.room["room"]) == "unavailable"
        server.clock.advance(HOUR)
        await racer.settle()
        assert (racer.board["n"], journalled(partial(stored, server.db))) == (0, [])

    await racer.expect("board", n=1)
    assert (await rival.expect("room", ends_at=ends_at + HOUR))["phase"] == "racing"
    assert (await rival.expect("board"))["n"] == 0
    assert (await server.get("/healthz")).status == 200
    await rival.move()
    assert [move[1:4] for move in journalled(partial(stored, server.db))] == [(0, 0, 0), (1, 0, 0)]
    await server.advance(MINUTE)
    await racer.expect("results")


@FAULTS
async def test_a_daily_that_ends_in_an_outage_is_saved_later_for_its_own_day(server, fault):
    await server.advance(12 * HOUR - MINUTE)
    player = await server.player()
    await player.ask("daily", "board", game="chessmith")
    await player.move()
    async with fault(server):
        assert "not saved yet" in (await player.ask("resign", "error"))["message"]
        server.clock.advance(HOUR)
    await player.expect("results")
    assert (await server.api("leaderboard?date=2027-03-10"))["total"] == 1
    assert (await server.api("leaderboard"))["total"] == 0


async def test_a_disk_that_hangs_is_an_outage_too(server, monkeypatch):
    (racer,) = await server.race(1)
    monkeypatch.setattr(writing, "HEARTBEAT_S", 0.05)
    ends_at, freed = racer.room["ends_at"], asyncio.Event()

    async def hang(_):
        await asyncio.wait_for(freed.wait(), PATIENCE_S)

    server.app.writer.add(None, hang)
    assert await told_of_outage(racer)
    assert (await server.get("/healthz")).status == 503
    server.clock.advance(HOUR)
    monkeypatch.undo()
    freed.set()
    await racer.expect("room", ends_at=ends_at + HOUR)


async def test_a_daily_that_is_opened_as_an_outage_begins_has_its_whole_time(server):
    player = await server.player()
    async with full(server):
        await player.send("daily", game="chessmith")
        async with asyncio.timeout(PATIENCE_S):
            while (await server.get("/healthz")).status == 200:
                pass
        server.clock.advance(HOUR)
    room = await player.expect("room")
    assert room["ends_at"] - room["now"] == 15 * MINUTE


async def test_a_stop_during_an_outage_loses_no_answered_move_and_no_time(server):
    (racer,) = await server.race(1)
    board = await racer.move()
    async with locked(server):
        assert await racer.refused("move", n=1, move=board["view"]["legal"][0]) == "unavailable"
        server.clock.advance(HOUR)
        await server.stop()
    await server.start()
    again = await server.player(token=racer.token)
    assert await again.ask("join", "board", room=racer.room["room"]) == board
    assert again.room["ends_at"] == racer.room["ends_at"] + HOUR


def break_for(monkeypatch, owner, name, concerns):
    """Makes a function fail whenever `concerns` says that its call is for the one room."""
    sound = getattr(owner, name)

    def faulty(*args, **kwargs):
        if concerns(*args, **kwargs):
            raise ValueError("planted")
        return sound(*args, **kwargs)

    monkeypatch.setattr(owner, name, faulty)


BUGS = {
    "in a move": (race_flow, "move", lambda id: lambda race, *_: race.id == id),
    "in progress": (Progress, "tick", lambda id: lambda self, *_: self.race.id == id),
    "within the finish": (result, "standings", lambda id: lambda race: race.id == id),
    "in the row": (rows, "dump", lambda id: lambda room: room.race and room.race.id == id),
    "in storing the result": (results, "finish", lambda id: lambda _, result: result.race == id),
}


@pytest.mark.parametrize("bug", BUGS)
async def test_a_fault_parks_its_room_alone_and_the_next_start_takes_it_up(
    server, bug, monkeypatch
):
    (unlucky,), (other,) = await server.race(1), await server.race(1)
    await unlucky.move()
    owner, name, concerns = BUGS[bug]
    with monkeypatch.context() as patch:
        break_for(patch, owner, name, concerns(unlucky.room["race"]))
        await unlucky.send("move", n=1, move=unlucky.board["view"]["legal"][0])
        await other.move()
        await server.advance(SECOND)
        await unlucky.send("resign")
        assert "failed" in (await unlucky.expect("left"))["message"]
        await other.move()
        assert (await server.get("/healthz")).status == 200
        assert "results" not in unlucky.last
        stranger = await server.player()
        assert await stranger.refused("join", room=unlucky.room["room"]) == "no_such_room"

    await server.restart(HOUR)
    again = await server.player(token=unlucky.token)
    board = await again.ask("join", "board", room=again.last["welcome"]["room"])
    assert (board["n"] >= unlucky.board["n"], board["done"]) == (True, False)
    await again.ask("resign", "results")
    assert (await server.api("leaderboard?board=all"))["rows"][0]["player"] == unlucky.player


async def test_a_room_that_cannot_go_on_keeps_no_other_from_it(server, monkeypatch):
    (garbled,), (faulty,), (sound,) = [await server.race(1) for _ in range(3)]
    await server.stop()
    stored(server.db, "UPDATE rooms SET state = '{' WHERE code = ?", garbled.room["room"])
    break_for(monkeypatch, timers, "resume", lambda room, *_: room.code == faulty.room["room"])
    await server.start()
    again = await server.player(token=sound.token)
    await again.ask("join", "board", room=sound.room["room"])
    await again.move()
    assert stored(server.db, "SELECT COUNT(*) FROM rooms WHERE node = 'parked'") == [(2,)]


async def test_a_bot_that_cannot_think_sits_the_race_out(server, monkeypatch):
    break_for(monkeypatch, Workers, "bot_script", lambda *_: True)
    (host,) = await server.lobby(1)
    await host.ask("add_bot", "room", strength="hard")
    await server.finished_race(1, clients=[host])
    assert [row["n"] for row in host.last["results"]["standings"]] == [1, 0]


async def test_a_stop_while_a_fold_is_due_does_not_pass_for_a_lost_lease(server, caplog):
    (racer,) = await server.race(1)
    for _ in range(2):  # The first move is folded at once.
        await racer.move()
    server.clock.advance(writing.FOLD_WITHIN)
    await server.stop()
    assert "lease_lost" not in caplog.text
    assert stored(server.db, "SELECT id FROM nodes") == []
