"""A board is drawn with the tables of the version that was played."""

from playwright.async_api import expect

from shared.registry import Registry
from tests.browser.pages import button, skip_countdown
from tests.support.clock import HandClock
from tests.support.games import STAIRS_1, STAIRS_2
from tests.support.servers import Server

STAIRS_FILES = {
    "board.js": (
        "text/javascript",
        """export const mount = (root, { game }) => ({
          show() { root.textContent = `A step is worth ${game.tables.step}.`; },
        });""",
    ),
    "board.css": ("text/css", ".board-root { min-height: 2rem }"),
    "picture.svg": ("image/svg+xml", '<svg xmlns="http://www.w3.org/2000/svg"/>'),
}


async def serve_stairs(route):
    kind, body = STAIRS_FILES[route.request.url.rpartition("/")[2]]
    await route.fulfill(content_type=kind, body=body)


async def test_a_page_follows_a_new_version_and_an_old_race_keeps_its_own(visit, tmp_path):
    games = Registry([STAIRS_1])
    async with Server(tmp_path / "test.db", HandClock(flowing=True), games) as server:
        (racer,) = await server.finished_race(2, game="stairs")
        race, page = racer.last["results"]["race"], await visit()
        await page.route("**/games/stairs/*", serve_stairs)
        board = page.locator(".board-root")
        await page.goto(f"{server.url}r/{racer.room['room']}")
        await expect(page.locator(".outcome-banner")).to_be_visible()

        server.games = Registry([STAIRS_1, STAIRS_2])
        await server.restart()
        host = await server.player(token=racer.token)
        await host.ask("join", "room", room=racer.room["room"])
        await server.start_race([host])
        await expect(board).to_have_text("A step is worth 10.")
        await host.ask("end", "results")

        await page.goto(f"{server.url}replay/{race}")
        await expect(board).to_have_text("A step is worth 1.")
        await page.goto(f"{server.url}challenge/{race}")
        await button(page, "Take the challenge").click()
        await skip_countdown(server, page)
        await expect(board).to_have_text("A step is worth 1.")
