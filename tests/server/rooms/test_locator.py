import asyncio

from server.rooms.runtime.locator import NodeLookup
from server.store.rooms import journal


async def test_all_who_ask_together_share_one_look_up_even_if_one_gives_up(server, monkeypatch):
    rooms = [(await server.lobby(1))[0].room["series"] for _ in range(2)] + ["nowhere"]
    node, looks, nodes_of = server.app.writer.node, [], journal.nodes_of
    monkeypatch.setattr(journal, "nodes_of", lambda *args: looks.append(1) or nodes_of(*args))
    lookup = NodeLookup(server.app.db, recovery=None, wait_s=0.01)
    impatient, *asked = [asyncio.create_task(lookup.node_of(r)) for r in [rooms[0], *rooms * 100]]
    await asyncio.sleep(0)
    impatient.cancel()
    assert await asyncio.gather(*asked) == [node, node, None] * 100
    assert looks == [1]
