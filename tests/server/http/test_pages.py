"""Pages, files and headers."""

import gzip
import json
import re
import shutil
from dataclasses import replace
from urllib.parse import urljoin

import pytest
from websockets import InvalidStatus

from server.http import static
from shared.registry import Registry
from tests.support.games import STAIRS_1
from tests.support.servers import Server

PAGES = ["/", "/r/CDFHJK", "/r/CDFHJK/", "/room", "/daily?game=chessmith", "/leaderboard"]
PAGES += ["/scores", "/replay/abc", "/challenge/abc?player=a", "/me", "/learn", "/embed"]


def assets(page, at):
    html = page.body.decode()
    base = urljoin(at, re.search(r'<base href="(.*?)"', html)[1])
    return [urljoin(base, path) for path in re.findall(r'(?:href|src)="(static/.*?)"', html)]


def copy_of_client(folder):
    return shutil.copytree(static.CLIENT, folder / "client", ignore=lambda *_: ["node_modules"])


async def script(server):
    version = re.search(r'data-version="(\w+)"', (await server.get("/")).body.decode())[1]
    return f"/static/{version}/app.js"


async def test_every_page_finds_its_files_under_any_path(server):
    files = assets(await server.get("/"), "/")
    assert {(await server.get(path)).status for path in files} == {200}
    for path in PAGES:
        page = await server.get(path)
        assert (page.status, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
        assert assets(page, f"/games/race{path}") == [f"/games/race{file}" for file in files]


async def test_the_policy_is_strict_and_only_the_embed_may_be_framed(server):
    picture = (await script(server)).replace("app.js", "logo.svg")
    for path in [*PAGES, "/nowhere", "/embed/x", "/api/games", "/api/none", picture]:
        headers = (await server.get(path)).headers
        policy = headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert not re.search(r"unsafe|data:|\*", policy)
        assert ("frame-ancestors 'none'" in policy) == (path != "/embed")
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["referrer-policy"] == "no-referrer"


async def test_no_file_is_served_from_outside_the_client(server):
    folder = (await script(server)).removesuffix("app.js")
    climbs = ["../", "..%2f", "%2e%2e/", "..\\", "/", "%00"]
    for start in ("/", "/static/", folder):
        for climb in climbs:
            for file in ("pyproject.toml", "server/app.py", str(server.db)):
                answer = await server.get(start + climb + file)
                assert answer.status == 404
                assert not re.search(rb"hatchling|import asyncio|SQLite format", answer.body)
    for inside in ("", "index.html", "core/api.js", "package.json"):
        assert (await server.get(folder + inside)).status == 404


async def test_an_address_is_never_echoed(server):
    for path in ('/r/"><script>alert(1)', "/<script>alert(1)", "/?<script>alert(1)"):
        assert b"alert" not in (await server.get(path)).body


async def test_head_and_http_1_0_get_what_get_gets(server):
    for path in ("/", await script(server), "/api/games", "/healthz", "/nowhere", "/api/none"):
        whole, head = await server.get(path), await server.get(path, method="HEAD")
        old = await server.get(path, version="1.0")
        assert (old.status, old.body) == (whole.status, whole.body)
        assert (head.status, head.body) == (whole.status, b"")
        assert head.headers["content-length"] == str(len(whole.body))


async def test_other_methods_are_refused(server):
    for method in ("POST", "PUT", "DELETE", "OPTIONS"):
        for path in ("/", "/api/games", "/ws"):
            answer = await server.get(path, method=method)
            assert (answer.status, answer.headers["allow"]) == (405, "GET, HEAD")
    no_socket = await server.get("/ws")
    assert (no_socket.status, no_socket.json["reason"]) == (426, "http.bad_handshake")


async def test_validators_and_compression(server):
    for path in ("/", await script(server), "/api/games"):
        plain = await server.get(path)
        packed = await server.get(path, headers={"Accept-Encoding": "br, GZIP;q=0.5"})
        assert gzip.decompress(packed.body) == plain.body
        assert packed.headers["vary"] == "Accept-Encoding"
        unwanted = await server.get(path, headers={"Accept-Encoding": "gzip; q=0.0"})
        assert unwanted.body == plain.body

        fresh = await server.get(path, headers={"If-None-Match": plain.headers["etag"]})
        assert (fresh.status, fresh.body) == (304, b"")
        assert (await server.get(path, headers={"If-None-Match": 'W/"old"'})).status == 200


async def test_an_upgrade_leaves_no_browser_on_stale_files(tmp_path, monkeypatch):
    monkeypatch.setattr(static, "CLIENT", copy_of_client(tmp_path))
    async with Server(tmp_path / "x.db") as server:
        page, old = await server.get("/"), await script(server)
        assert page.headers["cache-control"] == "no-cache"
        assert "immutable" in (await server.get(old)).headers["cache-control"]
        await server.restart()
        assert await script(server) == old

        (static.CLIENT / "bundle" / "more.js").write_text("// Another release.")
        await server.restart()
        again = await server.get("/", headers={"If-None-Match": page.headers["etag"]})
        assert again.status == 200
        assert not set(assets(again, "/")) & set(assets(page, "/"))
        gone = await server.get(old)
        assert (gone.status, gone.headers["cache-control"]) == (404, "no-store")
        assert (await server.player()).last["welcome"]["client"] in await script(server)


async def test_an_invite_unfurls_without_telling_whether_the_room_exists(server):
    (host,) = await server.lobby(1)
    page = (await server.get(f"/r/{host.room['room']}")).body
    assert b'property="og:title" content="Join my race on Sameboard"' in page
    assert b'property="og:description" content="You are invited' in page
    assert page == (await server.get("/r/AAAAAA")).body


async def test_the_socket_admits_only_its_own_pages(tmp_path):
    async with Server(tmp_path / "x.db", public_url="https://example.org/race") as server:
        for origin in (None, server.url[:-1], "https://example.org", "https://EXAMPLE.org:443"):
            await server.connect(origin=origin)
        strangers = ["null", "", "http://127.0.0.1:1", "https://example.org.example.net"]
        for origin in [*strangers, "https://example.org:8443", "http://[", "http://a:b"]:
            with pytest.raises(InvalidStatus, match="403"):
                await server.connect(origin=origin)
        assert (await server.player()).last["welcome"]["address"] == "https://example.org/race/"


async def test_the_page_carries_the_games_as_text_whatever_their_titles(tmp_path):
    games = Registry([replace(STAIRS_1, title="</script><!-- ${site}")])
    async with Server(tmp_path / "x.db", games=games) as server:
        carried = re.search(rb'id="games">(.*?)</script>', (await server.get("/")).body)[1]
        assert json.loads(carried) == await server.api("games")


async def test_only_a_boards_web_files_are_served_from_its_folder(tmp_path):
    for name in ("board.js", "game.py", ".secret.json"):
        (tmp_path / name).write_text("1")
    games = Registry([replace(STAIRS_1, board=tmp_path)])
    async with Server(tmp_path / "x.db", games=games) as server:
        folder = (await script(server)).replace("app.js", "games/stairs/")
        assert (await server.get(f"{folder}board.js")).body == b"1"
        for name in ("game.py", ".secret.json", "x.db"):
            assert (await server.get(folder + name)).status == 404
