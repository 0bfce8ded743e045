"""The client behind a proxy, on plain HTTP, in another site's frame, and across an upgrade."""

import asyncio
import gzip
import json
import re
from pathlib import Path

from playwright.async_api import expect

from server.http.languages import offered
from server.http.static import CLIENT, StaticFiles
from shared.games import GAMES
from tests.browser.pages import (
    LIT,
    assert_accessible,
    button,
    open_room,
    resign,
    see_results,
    start_race,
)
from tests.browser.proxy import Proxy

MANUAL = Path(__file__).parents[2] / "docs/embedding.md"


async def test_plain_http_under_a_sub_path(server, visit):
    async with Proxy(server, "/games/race/") as proxy:
        page = await visit(proxy.url)
        assert await page.evaluate("!isSecureContext && !navigator.clipboard")
        code = await open_room(page)
        await button(page, "Copy invite").click()
        name = page.get_by_label("Your name")
        await name.fill("")
        await name.press("ControlOrMeta+v")
        await expect(name).to_have_value(f"{proxy.url}r/{code}")
        await page.reload()
        await start_race(server, page)
        await page.locator(LIT).first.click()
        await resign(page)
        await page.get_by_role("link", name="Replay").click()
        await expect(page.locator("[data-square]")).to_have_count(36)
        assert page.url.startswith(f"{proxy.url}replay/")
        assert proxy.strays == []


async def test_a_proxy_that_blocks_websockets_is_named(server, visit):
    async with Proxy(server) as proxy:
        proxy.blocks_sockets = True
        page = await visit(f"{proxy.url}daily")
        await expect(page.locator(".banner")).to_contain_text("WebSocket is blocked")
        await button(page, "Start the daily").click()
        await expect(page.get_by_role("dialog")).to_contain_text("no connection")
        await assert_accessible(page)
        proxy.blocks_sockets = False
        await page.evaluate("dispatchEvent(new Event('online'))")
        await expect(page.locator(".banner")).to_have_count(0)


async def test_a_first_visit_to_a_chessmith_room_moves_80_kb_at_most(server, visit):
    """In the language whose catalogues weigh most."""

    def weight(language):
        names = (f"{folder}/{language}.json" for folder in ("locales", "games/chessmith/locales"))
        replies = (files.file(f"/static/{files.version}/{name}") for name in names)
        return sum(len(gzip.compress(reply.body)) for reply in replies)

    files = StaticFiles(GAMES)
    heaviest = max(offered(CLIENT)[1:], key=weight)
    async with Proxy(server) as proxy:
        (host,) = await server.lobby(1)
        page = await visit(f"{proxy.url}r/{host.room['room']}", locale=heaviest)
        await expect(page.locator(".qr")).to_be_visible()
        await expect(page.locator("html")).to_have_attribute("lang", heaviest)
        await server.start_race([host])
        await expect(page.locator(LIT)).to_have_count(36)
        assert 20_000 < proxy.bytes_to_page <= 80_000
        fetched = await page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        assert not [name for name in fetched if re.search(r"/more\b|/server/|/api/games", name)]
        assert set(re.findall(r"/games/(\w+)/", " ".join(fetched))) == {"chessmith"}


async def test_the_manuals_line_embeds_a_game_and_no_other_page_can_be_framed(
    server, visit, faults
):
    line = re.search(r"```html\n(.*)\n", MANUAL.read_text())[1]
    line = line.replace("https://sameboard.example/", server.url)
    blog = f'<!doctype html>{line}<iframe name="home" src="{server.url}"></iframe>'

    async def serve_blog(reader, writer):
        if await reader.read(65536):
            writer.write(f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{blog}".encode())
        writer.close()

    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('No'); }})"
    other_site = await asyncio.start_server(serve_blog, "127.0.0.1", 0)
    try:
        address = f"http://blog.test:{other_site.sockets[0].getsockname()[1]}/"
        page = await visit(address, script=blocked, viewport={"width": 800, "height": 700})
    finally:
        other_site.close()
    game = page.frame_locator("[title=Chessmith]")
    await button(game, "Play now").click()
    await expect(game.get_by_text("Finding rivals…")).to_be_visible()
    await server.advance(8000)
    await expect(game.locator(".race")).to_be_visible()
    await server.advance(5000)
    await game.locator(LIT).first.click()
    await expect(game.locator(".score strong")).not_to_have_text("0")
    await server.advance(180_000)
    await see_results(game)
    async with page.context.expect_page() as opened:
        await game.get_by_role("link", name="Leaderboard").click()
    await expect(await opened.value).to_have_url(re.compile("/leaderboard"))
    await button(game, "Choose another game").click()
    await expect(button(game, "Play now")).to_be_visible()

    assert await page.frame_locator("[name=home]").locator(".masthead").count() == 0
    assert "frame-ancestors" in faults.pop()
    await page.goto(f"{server.url}embed")
    await expect(button(page, "Play now")).to_be_visible()
    await assert_accessible(page)


async def test_a_newer_release_reloads_the_page_once(server, visit):
    page = await visit()
    loads, greetings = [], asyncio.Queue()
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))

    def claim_another_release(socket):
        def pass_on(text):
            message = json.loads(text)
            if message["type"] == "welcome":
                greetings.put_nowait(message)
            socket.send(json.dumps(message | {"client": "newer"}))

        socket.connect_to_server().on_message(pass_on)

    await page.route_web_socket("**/ws", claim_another_release)
    await page.goto(server.url, wait_until="commit")
    async with asyncio.timeout(20):
        first, second = await greetings.get(), await greetings.get()
    await open_room(page)
    assert (len(loads), first["player"]) == (2, second["player"])


async def test_a_screen_of_a_release_that_is_gone_reloads_the_page(server, visit, faults):
    page = await visit(f"{server.url}daily")
    await expect(button(page, "Start the daily")).to_be_visible()
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await page.route(
        "**/static/**", lambda route: route.continue_() if loads else route.fulfill(status=404)
    )
    async with page.expect_event("load"):
        await page.get_by_role("link", name="How to play").click()
    await expect(page.locator(".coach")).to_be_visible()
    faults[:] = [fault for fault in faults if not re.search("404.*/static/", fault)]
