"""Taking challenges, and reading their tables."""

from server.clock import SECOND
from tests.support.events import bearer


def link_of(racer):
    return {"race": racer.room["race"], "player": racer.player}


async def attempt(server, client, link, moves, n=0):
    """Plays that many first legal moves, a second apart, and resigns. Returns the race's id."""
    await client.send("challenge", **link, n=n, id="attempt")
    room = await client.expect("room", id="attempt")
    await server.advance(room["starts_at"] - room["now"])
    await client.expect("board", n=n)
    for _ in range(moves):
        server.clock.advance(SECOND)
        await client.move()
    return (await client.ask("resign", "results"))["race"]


async def table_of(server, link, viewer=None, query=""):
    path = f"/api/races/{link['race']}/challenges?player={link['player']}{query}"
    return await server.get(path, **(bearer(viewer) if viewer else {}))


async def rows_of(server, link, viewer=None):
    return (await table_of(server, link, viewer)).json["rows"]


async def received(server, sender):
    return (await server.get("/api/challenges", **bearer(sender))).json["rows"]
