"""Scheduling events, and letting them run."""

import asyncio

from server.clock import MINUTE


def bearer(client):
    return {"headers": {"Authorization": f"Bearer {client.token}"}}


async def schedule(server, host, ahead=10 * MINUTE, rounds=2, **fields):
    """Returns the event's id."""
    usual = {"title": "Friday Cup", "starts_at": server.clock.wall() + ahead}
    planned = [{"game": "chessmith"}] * rounds if isinstance(rounds, int) else rounds
    usual |= {"rounds": planned, "pause": 5}
    return (await host.ask("create_event", "event", **usual | fields))["event"]


async def page(server, event, viewer=None):
    answer = await server.get(f"/api/events/{event}", **(bearer(viewer) if viewer else {}))
    assert answer.status == 200, answer.body
    return answer.json


async def lists(server, viewer, query=""):
    answer = await server.get(f"/api/events?{query}", **bearer(viewer))
    assert answer.status == 200, answer.body
    return answer.json


async def enter(client, event, **fields):
    await client.ask("join_event", "event", event=event, **fields)
    return await client.expect("room")


async def wait_until(moment, *servers):
    """Put the clock forward, and have every node do at once what it would do within a second."""
    clock = servers[0].clock
    clock.advance(max(0, moment - clock.now()))
    await asyncio.gather(*(server.app.writer.flush() for server in servers))
    await asyncio.gather(*(server.app.jobs.run_due() for server in servers))
    await asyncio.gather(*(server.app.monitor.look() for server in servers))
    await asyncio.gather(*(server.app.writer.flush() for server in servers))


async def begin_round(racers, *servers):
    """Wait for the next round, with nobody pressing anything, until every racer has a board."""
    await racers[0].settle()
    await wait_until(racers[0].room["schedule"]["next_at"], *servers)
    room = await racers[0].expect("room", phase="countdown")
    await wait_until(room["starts_at"], *servers)
    await asyncio.gather(*(racer.expect("board", n=0) for racer in racers))


async def finish_in_order(racers, server):
    """All make the same move, so they rank by who made it first."""
    for racer in racers:
        server.clock.advance(100)
        await server.play(racer)
        await racer.send("resign")
    await asyncio.gather(*(racer.expect("results") for racer in racers))


def table(event):
    return [(row["rank"], row["name"], row["points"]) for row in event["standings"]]
