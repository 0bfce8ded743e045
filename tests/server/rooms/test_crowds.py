"""A room of 200 behind one address, and a thousand rooms that are abandoned."""

import asyncio
import gc

import pytest
from websockets.server import ServerProtocol

from server.clock import HOUR, SECOND
from server.rooms.rules.state import Room
from server.rooms.runtime.runner import RoomRunner
from server.ws.connection import Connection
from server.ws.session import Session
from tests.support.audience import size
from tests.support.servers import local_run, stored


async def heard_by(clients, since):
    await asyncio.gather(*(client.settle() for client in clients))
    return [client.heard[start:] for client, start in zip(clients, since, strict=True)]


async def test_a_class_of_200_gets_in_races_cheaply_and_is_ranked(server):
    (teacher,) = await server.lobby(1, watch=True, seed="class")
    code = teacher.room["room"]
    pupils = await asyncio.gather(*(server.player(f"Pupil with long name {n}") for n in range(200)))
    totals = []
    for start in range(0, 200, 10):  # Ten a second.
        await asyncio.gather(
            *(p.ask("join", "room", room=code) for p in pupils[start : start + 10])
        )
        await server.advance(SECOND)
        if start in (90, 190):
            totals.append(sum(map(size, await heard_by([teacher, *pupils], [0] * 201))))
    assert totals[1] < 2 * totals[0]
    assert await (await server.player()).refused("join", room=code) == "room_full"
    rosters = [m for m in teacher.heard if m["type"] in ("room", "roster")]
    assert len({seat["player"] for m in rosters for seat in m.get("players", ())}) == 200
    assert [seat["player"] for seat in pupils[-1].room["players"]] == [pupils[-1].player]

    await teacher.ask("start", "room")
    await server.advance(5 * SECOND)
    await asyncio.gather(*(pupil.expect("board") for pupil in pupils))
    since, seconds = [len(pupil.heard) for pupil in pupils], 4
    runs = [local_run("chessmith", "class") for _ in pupils]
    for tick in range(4 * seconds):  # Each pupil moves at every other tick.
        server.clock.advance(SECOND // 4)
        moving = range(tick % 2, 200, 2)
        for i in moving:
            legal, n = runs[i].legal(), len(runs[i].moves)
            runs[i].play(move := legal[(i // 2 >> n) % len(legal)])
            await pupils[i].send("move", n=n, move=move)
        await asyncio.gather(*(pupils[i].expect("board", n=len(runs[i].moves)) for i in moving))
    await server.advance(SECOND)
    assert max(map(size, await heard_by(pupils, since))) <= 4000 * seconds

    results = await teacher.ask("end", "results")
    ranks = {row["player"]: row["rank"] for row in results["standings"]}
    assert len(ranks) == 200
    assert [row[4] for row in teacher.last["progress"]["rows"]] == sorted(ranks.values())[:20]
    for pupil in pupils:
        shown = {row[0]: row[4] for row in pupil.last["progress"]["rows"]}
        assert pupil.player in shown
        assert shown.items() <= ranks.items()


async def test_a_rude_name_leaves_the_projector_when_the_host_deals_with_it(server):
    host, rude, ruder, *_ = await server.race(17)
    await rude.move()
    await ruder.move()
    for order, fields, name in (
        ("relabel", {"player": rude.player, "name": "Seat 2"}, "Seat 2"),
        ("remove", {"player": ruder.player}, "Removed racer"),
    ):
        await server.advance(SECOND)
        await host.settle()
        await host.ask(order, "room", **fields)
        await server.advance(SECOND)
        rows = (await host.expect("progress"))["rows"]
        assert [row[5:] for row in rows if row[0] == fields["player"]] == [[name]]


async def test_a_room_that_shrinks_to_16_has_whole_rosters_again(server):
    _, leaver, stayer, *_ = await server.lobby(17)
    await leaver.send("leave")
    await leaver.settle()
    await stayer.settle()
    assert len(stayer.room["players"]) == 16


async def abandon_rooms(server, how):
    """Ten rooms, the last of which is left in the way that `how` picks."""
    client = await server.player()
    for _ in range(9):
        await client.ask("create", "room", game="sanddab")
    await client.ask("daily" if how == 0 else "create", "room", game="chessmith")
    if how == 1:
        await client.ask("start", "room")
    elif how == 2:
        await client.send("leave")
    client.socket.transport.abort()


@pytest.fixture
def no_collector():
    """A server hardly ever collects its oldest objects, so what it drops must hold no cycle."""
    gc.collect()
    gc.disable()
    yield
    gc.enable()


async def test_1000_abandoned_rooms_leave_nothing_behind(server, no_collector):
    def census():
        kinds = (Room, RoomRunner, Session, Connection, ServerProtocol)
        return sum(type(each) in kinds for each in gc.get_objects())

    before, tasks = census(), asyncio.all_tasks()
    await asyncio.gather(*(abandon_rooms(server, n % 4) for n in range(100)))
    assert len(server.app.registry.rooms) == 1000
    while server.app.listener.sessions:
        await server.advance(0)
    for _ in range(4):
        await server.advance(HOUR)
    assert not server.app.registry.rooms
    assert census() <= before  # Those of earlier tests may have gone meanwhile.
    # The one alarm that may stay is for the next pruning.
    assert [alarm.callback for alarm in server.clock.alarms] in ([], [server.app.jobs.wake])
    assert asyncio.all_tasks() <= tasks
    for table in ("rooms", "seats", "tail", "journal"):
        assert stored(server.db, f"SELECT * FROM {table}") == []
