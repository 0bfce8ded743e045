"""The limits on clients. Where reaching the real figure would only take time, it is lowered."""

import asyncio
import csv
import io
import socket
from ipaddress import ip_network

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.frames import Opcode

from server.clock import HOUR, SECOND
from server.limits import rates
from server.limits.rates import Addresses, Allowance
from server.rooms.rules.state import DEFAULT_COUNTDOWN
from server.ws.listener import MAX_DISCONNECTS_PER_LOOP_TURN
from tests.server.ws.raw import frame, message, tcp, until, upgraded
from tests.support.clock import HandClock
from tests.support.servers import Server

NO_ROOM = "AAAAAA"


@pytest.fixture
def lower(monkeypatch):
    return lambda name, burst: monkeypatch.setattr(
        rates, name, getattr(rates, name)._replace(burst=burst)
    )


async def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            await client.next()
    return closed.value.rcvd and closed.value.rcvd.code


async def handshake_refusal(server, **options):
    with pytest.raises(InvalidStatus) as refused:
        await server.connect(**options)
    return refused.value.response.status_code, refused.value.response.body.decode()


async def codes_of(client, times, type, **fields):
    for _ in range(times):
        await client.send(type, **fields)
    return [(await client.expect("error"))["code"] for _ in range(times)]


async def test_a_class_of_200_behind_one_address_meets_no_limit(server, caplog):
    teacher = await server.player()
    room = await teacher.ask("create", "room", game="chessmith", watch=True)

    async def arrive(number):
        assert (await server.get(f"/r/{room['room']}")).status == 200
        await server.api("games")
        pupil = await server.player()
        assert await pupil.refused("join", room=NO_ROOM) == "no_such_room"
        await pupil.ask("join", "room", room=room["room"])
        await pupil.ask("rename", "welcome", name=f"Pupil {number}")
        return pupil

    pupils = await asyncio.gather(*map(arrive, range(200)))
    assert await (await server.player()).refused("join", room=room["room"]) == "room_full"
    await teacher.send("start")
    await teacher.expect("room", phase="countdown")
    await server.advance(5 * SECOND)
    await asyncio.gather(*(pupil.expect("board") for pupil in pupils))
    await asyncio.gather(*(pupil.move() for pupil in pupils))
    await asyncio.gather(*(pupil.send("resign") for pupil in pupils))
    race = (await teacher.expect("results"))["race"]

    # Rounds may follow each other at once: one round's bytes sent are earned back in a countdown.
    address = next(iter(server.app.listener.sessions)).address
    assert 0 < address.sent.used < rates.SENT.per_second * DEFAULT_COUNTDOWN
    assert 0 < address.stored.used * 100 < rates.STORED.burst

    sheet = (await server.get(f"/api/races/{race}/results.csv")).body.decode("utf-8-sig")
    names = {row["Name"] for row in csv.DictReader(io.StringIO(sheet))}
    assert names == {f"Pupil {number}" for number in range(200)}
    await asyncio.gather(*(server.api(f"races/{race}/replay?player={p.player}") for p in pupils))
    await asyncio.gather(*(pupil.ask("create", "room", game="chessmith") for pupil in pupils))
    assert "limit_reached" not in caplog.text


async def test_120_messages_at_once_and_30_a_second(server):
    client = await server.connect()
    for allowed in (120, 30):
        for _ in range(allowed + 1):
            await client.send("ping")
        for _ in range(allowed):
            await client.expect("pong")
        assert (await client.next())["code"] == "rate_limited"
        await server.advance(SECOND)


@pytest.mark.parametrize(
    "flood",
    [
        message("ping") * 300,
        frame(b"", Opcode.PING) * 300,
        frame(b"", fin=False) + frame(b"", Opcode.CONT, fin=False) * 300,
    ],
    ids=["messages", "pings", "fragments"],
)
async def test_a_flood_is_told_why_and_hung_up_on(server, flood):
    flooder, other = await server.player(), await server.player()
    flooder.socket.transport.write(flood)
    assert await close_code(flooder) == 1008
    assert flooder.last["error"]["code"] == "rate_limited"
    await other.ask("ping", "pong")


async def test_messages_behind_one_that_waits_for_the_store_keep_their_order(server):
    client = await server.connect()
    client.socket.transport.write(
        message("start")
        + message("hello", protocol=1)
        + frame(b"?")
        + message("create", game="chessmith")
        + message("rename", name="Ada")
    )
    await client.expect("error", code="not_allowed")
    assert [(await client.next())["type"] for _ in range(3)] == ["welcome", "error", "room"]
    await client.expect("welcome", name="Ada")


async def test_sockets_of_one_address(tmp_path, caplog):
    async with Server(tmp_path / "x.db", max_per_address=2) as server:
        first, _ = await server.connect(), await server.connect()
        for _ in range(3):
            status, cause = await handshake_refusal(server)
        assert (status, "too many open connections" in cause) == (429, True)
        assert caplog.messages == ["limit_reached address=127.0.0.1 of='open sockets'"]
        assert (await server.get("/")).status == 200
        await first.close()
        await until(lambda: len(server.app.listener.sessions) == 1)
        await server.player()


async def test_sockets_in_all(server):
    server.app.listener.max_connections = 1
    await server.connect()
    status, cause = await handshake_refusal(server)
    assert (status, "server is full" in cause) == (503, True)


async def test_connections_that_ask_for_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(rates, "PAGE_CONNECTIONS", 1)
    async with (
        Server(tmp_path / "x.db", max_per_address=1) as server,
        upgraded(server),
        tcp(server) as (allowed, _),
        tcp(server) as (one_too_many, _),
    ):
        assert await one_too_many.read() == b""
        assert not allowed.at_eof()


async def test_a_request_that_never_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(rates, "REQUEST_WITHIN_S", 0.05)
    async with Server(tmp_path / "x.db") as server, tcp(server) as (reader, writer):
        writer.write(b"GET / HTTP/1.1\r\n")
        assert await reader.read() == b""


async def test_new_players_rooms_and_names_of_one_address(server, lower):
    for rate in ("NEW_PLAYERS", "NEW_ROOMS", "CHANGES"):
        lower(rate, 1)
    first, second = await server.player(), await server.connect()
    assert await second.refused("hello", protocol=1) == "rate_limited"
    assert "new players" in second.last["error"]["message"]
    await server.player(token=first.token)

    await first.ask("create", "room", game="chessmith")
    await first.ask("rename", "welcome", name="Ada")
    for type in ("create", "quick", "daily", "rename", "recovery"):
        assert await first.refused(type, game="chessmith", name="Bo") == "rate_limited"
    await server.advance(2 * SECOND)
    await second.ask("hello", "welcome", protocol=1)
    await second.ask("join", "room", room=first.room["room"])


@pytest.mark.parametrize(
    ("rate", "path"), [("REQUESTS", "/metrics"), ("STUDIES", "/api/races/none")]
)
async def test_requests_of_one_address(server, lower, rate, path):
    lower(rate, 1)
    await server.restart()
    await server.get(path)
    refused = await server.get(path)
    assert (refused.status, refused.headers["retry-after"]) == (429, "2")
    assert refused.json["error"].startswith("Too many")
    assert (await server.get("/healthz")).status == 200


async def test_max_per_address_0_lifts_every_limit_of_an_address(tmp_path, lower, monkeypatch):
    for rate in ("NEW_PLAYERS", "NEW_ROOMS", "CHANGES", "GUESSES", "OWN_GUESSES", "REQUESTS"):
        lower(rate, 0)
    lower("STUDIES", 0)
    monkeypatch.setattr(rates, "PAGE_CONNECTIONS", 0)
    async with Server(tmp_path / "x.db", max_per_address=0) as server:
        host, _ = await server.finished_race(1, 1)
        await host.ask("recovery", "recovery")
        assert await host.refused("join", room=NO_ROOM) == "no_such_room"
        await server.api("leaderboard")
        await server.api(f"races/{host.room['race']}")


async def test_one_guesser_cannot_use_up_the_guesses_of_the_class(server):
    (host,) = await server.lobby(1)
    guesser, pupil = await server.player(), await server.player()
    codes = await codes_of(guesser, 31, "join", room=NO_ROOM)
    assert codes == ["no_such_room"] * 30 + ["rate_limited"]
    assert await guesser.refused("join", room=host.room["room"]) == "rate_limited"
    await pupil.ask("join", "room", room=host.room["room"])


async def test_a_new_connection_brings_no_new_guesses_but_finds_its_own_seat(server, lower):
    lower("GUESSES", 3)
    (host,) = await server.lobby(1)
    for _ in range(5):
        await host.ask("join", "room", room=host.room["room"])  # Right ones cost nothing.
    codes = [
        await (await server.connect()).refused("hello", protocol=1, recovery="CCCCC")
        for _ in range(4)
    ]
    assert codes == ["bad_token"] * 3 + ["rate_limited"]
    assert await host.refused("join", room=NO_ROOM) == "rate_limited"
    await (await server.player(token=host.token)).ask("join", "room", room=host.room["room"])


async def test_hello_must_come_within_15_seconds(server):
    slow, mute = await server.connect(), await server.connect()
    await server.advance(15 * SECOND - 1)
    await slow.ask("hello", "welcome", protocol=1)
    await mute.ask("ping", "pong")
    await server.advance(1)
    assert await close_code(mute) == 1008
    assert "hello in time" in mute.last["error"]["message"]
    await slow.ask("ping", "pong")


async def test_a_silent_peer_is_dropped_but_not_one_that_answers_pings(server):
    quiet, gone = await server.player(), await server.player()
    gone.socket.transport.pause_reading()
    for _ in range(1 + rates.SILENT_CHECKS):
        assert len(server.app.listener.sessions) == 2
        await server.advance(rates.CHECK_EVERY)
        await server.get("/healthz")  # Time for the pong.
    await until(lambda: len(server.app.listener.sessions) == 1)
    await quiet.ask("ping", "pong")


async def test_a_watcher_who_stops_reading_is_dropped_alone(server, monkeypatch):
    monkeypatch.setattr(rates, "MAX_UNREAD_BYTES", 0)
    host, *others = await server.lobby(8)
    watcher = await server.player()
    await watcher.ask("join", "room", room=host.room["room"], watch=True)
    watcher.socket.transport.pause_reading()
    sessions = server.app.listener.sessions
    sockets = server.app.listener._sockets
    (stalled,) = (each for each in sockets if sockets[each].session.player.id == watcher.player)
    # The system's own buffers would take megabytes first.
    stalled.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    for _ in range(20):
        for _ in range(30):
            await host.send("configure", locked=not host.room["locked"])
            host.room["locked"] = not host.room["locked"]
        await host.settle()
        await server.advance(2 * SECOND)
        if len(sessions) == 8:
            break
    assert {session.player.id for session in sessions} == {c.player for c in (host, *others)}


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("203.0.113.1", ["198.51.100.1"], "203.0.113.1"),
        ("10.0.0.1", ["198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.66, 198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.66", "198.51.100.1, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.66, unknown"], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1:5000"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["[2001:db8::1]:5000"], "2001:db8::/64"),
        ("2001:db8::ffff", [], "2001:db8::/64"),
        ("fe80::1%eth0", [], "fe80::/64"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_named_proxies(peer, forwarded, believed):
    addresses = Addresses(1, [ip_network("10.0.0.0/8")], HandClock())
    assert addresses.client(peer, forwarded).name == believed


@pytest.mark.parametrize("named", [True, False])
async def test_sockets_are_counted_by_forwarded_address_if_the_proxy_is_named(tmp_path, named):
    proxies = "private" if named else ""
    async with Server(tmp_path / "x.db", max_per_address=1, trusted_proxies=proxies) as server:
        one, two = ({"additional_headers": {"X-Forwarded-For": f"192.0.2.{n}"}} for n in (1, 2))
        await server.connect(**one)
        if named:
            await server.connect(**two)
        assert (await handshake_refusal(server, **two))[0] == 429


def test_idle_addresses_are_forgotten_and_busy_ones_kept():
    clock = HandClock()
    addresses = Addresses(1, [], clock)
    busy, idle = addresses.client("192.0.2.1"), addresses.client("192.0.2.2")
    busy.sockets = 1
    clock.advance(HOUR)
    for number in range(1100):
        addresses.client(f"2001:db8:{number:x}::1")
    assert addresses.client("192.0.2.1") is busy
    assert addresses.client("192.0.2.2") is not idle


def test_an_allowance_saves_up_no_more_than_its_burst():
    allowance = Allowance(rates.MESSAGES)
    assert allowance.take(0)
    assert sum(allowance.take(HOUR) for _ in range(500)) == 120


def test_an_allowance_fills_at_its_rate_and_takes_back_what_was_not_used():
    allowance = Allowance(rates.OWN_GUESSES)
    assert sum(allowance.take(HOUR) for _ in range(50)) == 30
    assert [allowance.take(HOUR + ms) for ms in (1999, 2000, 2000)] == [False, True, False]
    allowance.give_back()
    assert [allowance.take(HOUR + 2000) for _ in range(2)] == [True, False]


def test_a_clock_that_is_set_back_does_not_stop_an_allowance_filling():
    allowance = Allowance(rates.MESSAGES)
    assert sum(allowance.take(HOUR) for _ in range(500)) == 120
    assert not allowance.take(0)
    assert sum(allowance.take(SECOND) for _ in range(500)) == 30


async def test_a_crowd_that_drops_at_once_is_seen_off_a_few_at_a_turn(server):
    await server.lobby(5 * MAX_DISCONNECTS_PER_LOOP_TURN)
    sessions, most = server.app.listener.sessions, 0
    server.drop_clients()
    async with asyncio.timeout(10):
        while before := len(sessions):
            await asyncio.sleep(0)
            most = max(most, before - len(sessions))
    assert (
        0 < most <= 2 * MAX_DISCONNECTS_PER_LOOP_TURN
    )  # This task's turn can straddle two of theirs.
