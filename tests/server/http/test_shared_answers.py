"""An answer that a crowd asks for at once is made once for many, and is never stale."""

import asyncio
from itertools import count

from server.http.endpoints import ApiReader
from server.http.responses import PRIVATE, json_reply
from tests.support.clubs import as_player, found_club
from tests.support.events import schedule

CROWD = 40


async def test_a_crowd_gets_each_club_s_own_answer_and_a_stranger_in_it_none(server):
    asked = []
    for name in ("Smiths", "Owls"):
        club, (member,) = await found_club(server, "Ada", title=name)
        event = await schedule(server, member, club=club["club"], title=name)
        for path in (f"clubs/{club['club']}", f"events/{event}"):
            asked += [(path, member, name), (path, await server.player(), None)]

    async def ask(path, client, name):
        answer = await server.get(f"/api/{path}", headers=as_player(client))
        assert answer.status == (200 if name else 404)
        assert (answer.json.get("name") or answer.json.get("title")) == name
        assert answer.headers["cache-control"] == (PRIVATE if name else "no-store")

    await asyncio.gather(*(ask(*each) for each in asked * 5))


async def test_those_who_wait_together_share_one_reading(server):
    reader, readings = ApiReader(server.app.db), count(1)

    async def read(tx):
        return next(readings)

    await asyncio.gather(*(reader.shared("key", read, json_reply) for _ in range(CROWD)))
    assert next(readings) == 2


async def test_nobody_gets_an_answer_that_was_begun_before_they_asked(server):
    reader, begun, go_on = ApiReader(server.app.db), asyncio.Event(), asyncio.Event()

    async def count_notes(tx):
        notes = await tx.value("SELECT COUNT(*) FROM meta WHERE key = 'note'")
        begun.set()
        await go_on.wait()
        return notes

    def ask():
        return asyncio.create_task(reader.shared("key", count_notes, json_reply))

    early = ask()
    await begun.wait()
    await server.app.db.write(lambda tx: tx.insert("meta", [("note", "")]))
    late = ask()
    await asyncio.sleep(0)
    go_on.set()
    assert [(await each).body for each in (early, late)] == [b"0", b"1"]
