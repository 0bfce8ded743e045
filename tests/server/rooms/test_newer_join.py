"""A join that was kept waiting does not take the seat from the same player's newer connection."""

import asyncio

import pytest


@pytest.mark.parametrize("newer_is_elsewhere", [False, True])
async def test_a_join_that_waited_for_a_failover_yields(server, monkeypatch, newer_is_elsewhere):
    (host,) = await server.lobby(1)
    code, rooms = host.room["room"], server.app.registry.rooms
    older = await server.player()
    newer = await server.player(token=older.token)
    waiting, moved = asyncio.Event(), asyncio.Event()
    runner = rooms.pop(host.room["series"])

    async def wait_for_failover(*_):
        rooms[runner.room.id] = runner
        waiting.set()
        await moved.wait()
        return server.app.writer.node

    monkeypatch.setattr("server.rooms.runtime.locator.NodeLookup.node_of", wait_for_failover)
    await older.send("join", room=code)
    await waiting.wait()
    await server.advance(1000)
    if newer_is_elsewhere:
        await newer.ask("create", "room", game="chessmith")
    else:
        await newer.ask("join", "room", room=code)
    moved.set()
    await older.expect("error", code="replaced")
    await newer.settle()
    assert server.room(newer.room["room"]).has_seat(newer.player)
