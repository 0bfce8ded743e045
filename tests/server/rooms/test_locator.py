import asyncio

from server.rooms.runtime.locator import RoomLocator
from server.store import journal


async def test_all_who_ask_together_share_one_look_up_even_if_one_gives_up(server, monkeypatch):
    rooms = [(await server.lobby(1))[0].room["series"] for _ in range(2)] + ["nowhere"]
    hall, looks, nodes_of = server.app.registry, [], journal.nodes_of
    monkeypatch.setattr(journal, "nodes_of", lambda *args: looks.append(1) or nodes_of(*args))
    finder = RoomLocator(hall, 0.01)
    impatient, *asked = [asyncio.create_task(finder.node_of(r)) for r in [rooms[0], *rooms * 100]]
    await asyncio.sleep(0)
    impatient.cancel()
    assert await asyncio.gather(*asked) == [hall.writer.node, hall.writer.node, None] * 100
    assert looks == [1]
