"""Whatever is sent to a live server: no traceback, no hang, and a refusal changes nothing."""

import json
import logging
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.clock import DAY
from server.protocol.routes import Query, Route
from server.rooms.rules.timers import IDLE_EMPTY
from server.store.db.schema import TABLES
from tests.support.clubs import as_player, found_club
from tests.support.events import schedule
from tests.support.garbage import TEXTS, fuzz, messages

# `settle` marks the end of the answers with a hello, and after `erase` none comes.
MESSAGES = messages().filter(lambda message: message.get("type") not in ("hello", "erase"))
QUERIES = st.dictionaries(
    st.sampled_from(list(Query.__annotations__)),
    TEXTS
    | st.dates().map(str)
    | st.dates().map(lambda date: date.isoformat()[:7])
    | st.integers().map(str)
    | st.sampled_from(["week", "month", "rating"]),
    max_size=3,
).map(lambda query: urlencode(query, errors="surrogatepass"))


async def stored(server):
    """Every table, once the jobs that would change one by themselves are done."""

    async def tables(tx):
        return {table: await tx.run(f"SELECT * FROM {table}") for table in TABLES}

    await server.app.jobs.run_due()
    return await server.app.db.read(tables)


def faults(caplog):
    return [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.fixture
def hosts():
    """The host of a room that no example has changed yet, if there is one."""
    return []


@pytest.mark.parametrize("situation", ["lobby", "race"])
@fuzz(70)
@given(message=MESSAGES)
async def test_any_message(server, caplog, hosts, situation, message):
    if not hosts:
        hosts += await getattr(server, situation)(1, seconds=3600)
        await hosts[0].settle()
    host = hosts.pop()
    server.clock.advance(100)
    before, read = await stored(server), len(host.heard)
    await host.socket.send(json.dumps(message))
    await host.settle()

    assert not faults(caplog)
    if errors := [answer for answer in host.heard[read:] if answer["type"] == "error"]:
        assert errors[0]["code"] != "unavailable"
        assert len(errors[0]["message"]) < 250
        assert await stored(server) == before
        hosts.append(host)
    else:
        # Or a quick match that this example opened would start in the middle of a later one.
        await host.send("leave")
        await host.settle()
        await server.advance(IDLE_EMPTY)


@fuzz(30)
@given(fields=st.dictionaries(st.sampled_from(["name", "token", "recovery"]), TEXTS, min_size=1))
async def test_any_hello(server, caplog, fields):
    client, before = await server.connect(), await stored(server)
    await client.send("hello", protocol=1, **fields)
    answer = await client.next()
    if answer["type"] != "welcome":
        assert answer["code"] in ("bad_message", "bad_name", "bad_token")
        assert await stored(server) == before
    assert not faults(caplog)


async def furnished(server):
    """A player's headers, and an id of theirs for each name that a route has in braces."""
    club, (host,) = await found_club(server, "Ada")
    event = await schedule(server, host, ahead=DAY)
    await host.ask("create", "room", game="chessmith")
    await server.finished_race(2, clients=[host])
    return as_player(host), host.room | {
        "player": host.player,
        "club": club["club"],
        "event": event,
    }


@fuzz(250)
@given(route=st.sampled_from(Route), query=QUERIES | st.from_regex("[!-~]*", fullmatch=True))
async def test_any_query(server, caplog, hosts, route, query):
    hosts[:] = hosts or await furnished(server)
    headers, ids = hosts
    before = await stored(server)
    path = f"/api/{route.format(**ids)}?player={ids['player']}&{query}"
    answer = await server.get(path, headers=headers)
    assert answer.status == 200 or (400 <= answer.status < 500 and len(answer.json["error"]) < 250)
    assert not faults(caplog)
    assert await stored(server) == before
