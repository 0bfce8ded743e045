"""Files that fail to load, a browser that is too old, and a board from outside the bundle."""

from collections import Counter
from dataclasses import replace

from playwright.async_api import expect

from shared.registry import Registry
from tests.browser.pages import LIT, button, seat_page, see_results
from tests.browser.pseudo import TAG, offer_pseudo, pseudo
from tests.support.clock import HandClock
from tests.support.games import STAIRS_1
from tests.support.servers import Server

NO_PAUSES = """const wait = setTimeout;
window.setTimeout = (then, ms) => wait(then, [300, 1000, 3000].includes(ms) ? 0 : ms);"""

OUTSIDE_BOARD = {
    "board.js": """import { html, render } from "../kit.js";
      import { UP } from "./parts/words.js";
      export const mount = (root, { play }) => ({
        show: () => render(html`<button @click=${() => play("up")}>${UP}</button>`, root),
      });""",
    "parts/words.js": 'import { t } from "../../kit.js"; export const UP = t("Climb");',
    "board.css": ".board-root button { letter-spacing: 3px }",
    "picture.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "locales/en.json": '{"Climb": "Climb"}',
}


async def fail_once(page, *names):
    """The first request for each of these files is cut off. Returns how often each is asked for."""
    asked = Counter()

    async def answer(route):
        name = next((name for name in names if route.request.url.endswith(name)), None)
        asked[name] += 1
        await (route.abort() if name and asked[name] == 1 else route.continue_())

    await page.route("**/static/**", answer)
    return asked


async def test_each_file_is_tried_again_and_the_board_comes_in_the_lobby(server, visit):
    (host,) = await server.lobby(1)
    page = await visit()
    files = ("/app.js", "/board.js", "/board.css", "/more.css")
    asked = await fail_once(page, *files)
    await page.goto(f"{server.url}r/{host.room['room']}", wait_until="commit")
    await expect(page.locator(".roster li")).to_have_count(2)
    await page.wait_for_function(
        """() => [...document.styleSheets].some(({href}) => href?.endsWith("board.css"))"""
    )
    await server.start_race([host])
    await expect(page.locator(LIT)).to_have_count(36)
    await host.ask("end", "results")
    await see_results(page)
    assert [name for name in files[:3] if asked[name] < 2] == []


async def test_a_page_whose_script_never_comes_says_so(server, visit):
    page = await visit(script=NO_PAUSES)
    await page.route("**/app.js", lambda route: route.abort())
    await page.goto(server.url)
    await expect(page.get_by_role("status")).to_contain_text("did not load")
    await page.unroute("**/app.js")
    await button(page, "Try again").click()
    await expect(button(page, "Open a room")).to_be_visible()


async def test_an_old_browser_gets_one_line_and_nothing_else(server, visit):
    for options in ({"script": "delete Array.prototype.findLast"}, {"java_script_enabled": False}):
        page, asked = await visit(**options), []
        page.on("request", lambda request, asked=asked: asked.append(request.url))
        await page.goto(server.url)
        await expect(page.locator("main")).to_contain_text("a recent browser: iOS 15.4")
        assert [url for url in asked if url.endswith(".js")] == []


async def test_an_outside_board_runs_as_written_and_shares_the_clients_words(
    visit, tmp_path, monkeypatch
):
    for name, text in OUTSIDE_BOARD.items():
        (tmp_path / "board" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "board" / name).write_text(text)
    offer_pseudo(monkeypatch)
    games = Registry([replace(STAIRS_1, board=tmp_path / "board")])
    async with Server(tmp_path / "test.db", HandClock(flowing=True), games) as server:
        (host,) = await server.lobby(1, "stairs")
        page = await visit(locale=TAG)
        await fail_once(page, "/words.js")
        await page.goto(f"{server.url}r/{host.room['room']}")
        await expect(page.locator(".roster li")).to_have_count(2)
        await server.start_race([host])
        climb = button(page, pseudo("Climb"))
        await expect(climb).to_have_css("letter-spacing", "3px")
        await climb.click()
        await expect(page.locator(".score strong")).to_have_text("1")


async def test_a_refusal_waits_for_its_words_and_the_close_behind_it_waits_too(server, visit):
    (client,) = await server.lobby(1)
    page = await seat_page(server, visit, client, locale="de")
    await expect(page.locator(".roster li")).to_be_visible()
    await page.route("**/locales/server/*", lambda route: None)  # It never comes.
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    other = await server.player(token=client.token)
    await other.ask("join", "room", room=client.room["room"])
    await expect(page.get_by_text("anderen Tab").first).to_be_visible()
    assert sockets == []  # A page that saw the close first would take the seat back.
