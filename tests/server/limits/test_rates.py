"""Requests that are cheap to make and dear to carry out."""

import asyncio

from server.clock import SECOND
from server.http import endpoints
from server.limits import rates
from server.store.races import records
from tests.server.ws.raw import until
from tests.support.servers import Server


async def test_starts_and_challenges_spend_allowances_of_their_own(server, monkeypatch):
    for name in ("NEW_RACES", "CHALLENGES"):
        monkeypatch.setattr(rates, name, getattr(rates, name)._replace(burst=2))
    (host,), friend = await server.finished_race(1), await server.player()
    race = host.room["race"]
    for _ in range(2):
        await host.ask("start", "room")
        await host.ask("end", "room")
        await friend.ask("challenge", "room", race=race, player=host.player)
        await friend.settle()
    assert await host.refused("start") == "rate_limited"
    assert await friend.refused("challenge", race=race, player=host.player) == "rate_limited"
    await friend.ask("create", "room", game="chessmith")
    await server.advance(SECOND)
    assert (await host.ask("start", "room"))["round"] == 2


async def test_a_crowd_at_the_api_is_bounded_and_keeps_nobody_from_a_room(tmp_path, monkeypatch):
    monkeypatch.setattr(endpoints, "MAX_WAITING_READS", 5)
    async with Server(tmp_path / "test.db") as server:
        db, held, go_on = server.app.db, [], asyncio.Event()
        read = db.read

        async def slow_read(job, *args):
            if job is records.recent:
                held.append(job)
                await go_on.wait()
            return await read(job, *args)

        monkeypatch.setattr(db, "read", slow_read)
        asked = [asyncio.create_task(server.get("/api/recent")) for _ in range(8)]
        await until(lambda: sum(each.done() for each in asked) == 3)
        await server.lobby(2)
        assert len(held) == endpoints.READS_AT_ONCE
        go_on.set()
        assert sorted(each.status for each in await asyncio.gather(*asked)) == [200] * 5 + [503] * 3
