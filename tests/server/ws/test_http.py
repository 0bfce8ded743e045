"""HTTP on the listener's port, byte by byte: parsing, keep-alive and the standards' odd cases."""

import re

import pytest

from server.limits import rates
from tests.server.ws.raw import UPGRADE, exchange, tcp


def request(line="GET /healthz", *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: a", *headers, "", ""]).encode()


async def next_status(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
    return int(head.split()[1])


UNREADABLE = {
    "post": (request("POST /api/games", "Content-Length: 2") + b"{}", 405, "Only GET and HEAD"),
    "upload": (request("PUT /", "Content-Length: 99999") + bytes(99999), 405, "Only GET"),
    "chunked": (request("GET /", "Transfer-Encoding: chunked"), 405, "Only GET and HEAD"),
    "address": (request("GET /" + "a" * 9000), 414, "too long"),
    "endless address": (b"GET /" + b"a" * 9000, 414, "too long"),
    "header": (request("GET /", "Cookie: " + "a" * 9000), 431, "too long"),
    "headers": (request("GET /", *["A: " + "a" * 8000] * 5)[:-2], 431, "too long"),
    "129 headers": (request("GET /", *["A: a"] * 128), 431, "too long"),
    "not ascii": (request("GET /r/é"), 400, "Percent-encode"),
    "not http": (b"good morning\r\n\r\n", 400, "not an HTTP/1 request"),
    "tls": (b"\x16\x03\x01", 400, "not an HTTP/1 request"),
    "no host": (b"GET / HTTP/1.1\r\n\r\n", 400, "Host"),
    "broken host": (request("GET http://[/"), 400, "Host"),
    "http/2": (b"PRI * HTTP/2.0\r\n\r\n", 505, "not an HTTP/1 request"),
}


@pytest.mark.parametrize("case", UNREADABLE)
async def test_a_request_that_cannot_be_read_is_told_why(server, case):
    sent, status, cause = UNREADABLE[case]
    answered, body = await exchange(server, sent)
    assert answered == status
    assert cause in body["error"]


async def test_128_headers_are_read_whatever_their_bytes(server):
    sent = request("GET /healthz", "Connection: close", *["A: é"] * 126)
    assert await exchange(server, sent) == (200, {"ok": True})


async def test_a_request_may_come_a_few_bytes_at_a_time(server):
    async with tcp(server) as (reader, writer):
        for piece in (b"GE", b"T /healthz HT", b"TP/1.1\r", b"\nHost: a\r\n\r", b"\n"):
            writer.write(piece)
            await server.get("/healthz")
        assert await next_status(reader) == 200


async def test_one_connection_serves_requests_in_order_and_then_a_socket(server):
    async with tcp(server) as (reader, writer):
        writer.write(request("GET /api/leaderboard") + request("GET /nowhere") + request())
        assert [await next_status(reader) for _ in range(3)] == [200, 404, 200]
        writer.write(request("HEAD /") + UPGRADE)
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 101")


async def test_a_client_that_has_closed_its_side_is_answered(server):
    async with tcp(server) as (reader, writer):
        writer.write(request("GET /api/leaderboard"))
        writer.write_eof()
        assert await next_status(reader) == 200


async def test_an_idle_connection_is_closed(server, monkeypatch):
    monkeypatch.setattr(rates, "KEEP_ALIVE_S", 0.01)
    assert await exchange(server, request()) == (200, {"ok": True})


async def test_a_preflight_lets_any_site_send_authorization(server):
    asked = {
        "Origin": "https://example.org",
        "Access-Control-Request-Method": "GET",
        "Access-Control-Request-Headers": "authorization",
    }
    answer = await server.get("/api/games", method="OPTIONS", headers=asked)
    assert (answer.status, answer.body) == (204, b"")
    assert answer.headers["access-control-allow-origin"] == "*"
    assert "Authorization" in answer.headers["access-control-allow-headers"]


async def test_if_none_match_star_matches_whatever_exists(server):
    for path, status in (("/", 304), ("/api/games", 304), ("/api/none", 404)):
        assert (await server.get(path, headers={"If-None-Match": "*"})).status == status


async def test_an_absolute_target_is_served_and_names_the_host(server):
    page = await server.get("http://example.org")
    named = await server.get("/", headers={"Host": "example.org"})
    assert (page.status, page.headers["etag"]) == (200, named.headers["etag"])
    assert (await server.get("HTTP://example.org/api/leaderboard?limit=0")).status == 400
    upgrade = UPGRADE.replace(b"/ws", b"http://example.org/ws")[:-2]
    for origin, status in ((b"example.org", b"101"), (b"127.0.0.1", b"403")):
        async with tcp(server) as (reader, writer):
            writer.write(upgrade + b"Origin: http://" + origin + b"\r\n\r\n")
            assert (await reader.readline()).split()[1] == status
