"""What a person does on the pages, and what must be true of any of them."""

import asyncio
import json
from pathlib import Path

from playwright.async_api import expect

from shared.run import Run
from tests.support.servers import local_run

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
AXE = Path(__file__).parents[2] / "client_web/node_modules/axe-core/axe.min.js"
INTERNALS = (
    "(await import(new URL(`static/${document.documentElement.dataset.version}/internals.js`,"
    " document.baseURI))).default"
)
LIT = '.race [data-square]:not([aria-disabled="true"])'


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.get_by_role("heading", level=1)


async def storage_of(page):
    """What the browser stores: token, player, name and so on."""
    await page.wait_for_function("() => localStorage.sameboard?.includes('token')")
    return await page.evaluate("JSON.parse(localStorage.sameboard)")


async def code_of(page):
    """The code of the room that the page is in, or was in last."""
    await page.wait_for_function("() => history.state?.room")
    return await page.evaluate("history.state.room")


async def open_room(page, game=None):
    """From the home page to the lobby of a new room. Returns its code."""
    await button(page, "Open a room").click()
    await expect(button(page, "Start race")).to_be_visible()
    if game:
        await page.get_by_role("combobox", name="Game").select_option(game)
    return await code_of(page)


async def skip_countdown(server, *pages):
    """Returns once each page shows its board."""
    await expect(pages[0].locator(".race, .countdown").first).to_be_visible()
    race = server.room(await code_of(pages[0])).race
    await server.advance(max(0, race.starts_at - server.clock.now()))
    for page in pages:
        await expect(page.locator(".race .board-root")).to_be_visible()


async def start_race(server, host, *guests):
    await host.get_by_role("button", name="Start race").or_(button(host, "Rematch")).click()
    await skip_countdown(server, host, *guests)


async def run_of(server, page):
    """The server's own run for this page's player: `.moves`, `.score`, `.legal()`, `.done`."""
    return server.run_of(await code_of(page), (await storage_of(page))["player"])


async def call(page, module, function, *arguments):
    """Calls a function that client_web/internals.js lists, for what no button can bring about."""
    return await page.evaluate(
        f"async ([module, name, args]) => {INTERNALS}[module][name](...args)",
        [module, function, list(arguments)],
    )


async def until(condition):
    """Waits for something on the server's side."""
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110 - The server has no event to wait on.
            await asyncio.sleep(0.005)


async def resign(page):
    await button(page, "Resign").click()
    await button(page.get_by_role("dialog"), "Resign").click()


async def see_results(*pages):
    for page in pages:
        await expect(page.locator(".outcome-banner")).to_be_visible()


async def assert_accessible(page):
    """axe-core finds nothing, in light or dark, and nothing sticks out sideways."""
    if not await page.evaluate("'axe' in window"):
        assert AXE.exists(), "axe-core is missing: run `make check`."
        # As a script of its own it is compiled once in a process. `evaluate` would do so each time.
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Runtime.evaluate", {"expression": f"{AXE.read_text()};0"})
    # Both runs judge colours at rest, not in the middle of an animation.
    for scheme, only in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        await page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found = await page.evaluate(
            """async (only) => {
              const options = {preload: false, resultTypes: ["violations"], ...only};
              return (await axe.run(options)).violations.flatMap(({id, nodes}) =>
                nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
            }""",
            only,
        )
        assert found == [], f"{scheme}, {page.url}: {found}"
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def assert_race_fits(page):
    """The whole board and the clock are in sight, and the page does not scroll."""
    tracks = await page.locator(".race .track").all()  # A racer who is alone has none.
    for part in (page.locator(".race .board-root"), page.locator(".race .clock"), *tracks):
        await expect(part).to_be_in_viewport(ratio=0.999)
    assert await page.evaluate(
        """() => { const {scrollWidth, scrollHeight} = document.documentElement;
          return scrollWidth <= innerWidth && scrollHeight <= innerHeight; }"""
    )


async def strike(page, *squares):
    """Strikes these squares of Chessmith, each as soon as it is lit."""
    await page.evaluate(
        """async (squares) => {
          for (const name of squares) {
            const square = document.querySelector(`.race [data-square=${name}]`);
            while (square.ariaDisabled === "true") await new Promise((on) => setTimeout(on, 5));
            square.click();
          }
        }""",
        squares,
    )


async def skip_ahead(page, run, moves):
    """Makes these moves with no gesture, for the middle of a long race."""
    made = len(run.moves)
    await page.evaluate(
        f"""async (moves) => {{
          const internals = {INTERNALS};
          const {{roomState}} = internals["core/room-state.js"];
          for (const move of moves) {{
            internals["core/moves.js"].play(move);
            while (roomState.pending.length) await new Promise((on) => setTimeout(on));
          }}
        }}""",
        moves,
    )
    assert [move for _, move in run.moves[made:]] == moves


def moves_ahead(run, choose):
    """The rest of `run`, if each move is the one that `choose`, min or max, picks by its worth."""
    plan = Run(run.deal, run.moves)
    while not plan.done:
        worth = plan.deal.game.rate(plan.state)
        plan.play(choose(worth, key=worth.get))
    return [move for _, move in plan.moves[len(run.moves) :]]


async def hidden_walk(server, page):
    """The strikes that clear this page's Chessmith board."""
    race = server.room(await code_of(page)).race
    run = local_run(race.game, race.seed)
    return run.deal.game.solution(run.state)


async def see_score(page, run, moves):
    """The server has that many moves of `run`, and the page shows their score."""
    await until(lambda: len(run.moves) == moves)
    await expect(page.locator(".score strong")).to_have_text(f"{run.score:,}")


def with_token(token):
    """A script that makes a new browser one that has been here before."""
    values = json.dumps({"format": 1, "token": token})
    return f"if (location.host) localStorage.sameboard ??= '{values}'"


async def seat_page(server, visit, client, url=None, **options):
    """A page that takes over from a socket client, in its room."""
    address = f"{url or server.url}r/{client.room['room']}"
    return await visit(address, script=with_token(client.token), **options)


async def racing_page(server, visit, url=None, rivals=1, **options):
    """The host's page in a Chessmith race against socket clients, and those clients."""
    host, *others = await server.race(1 + rivals)
    page = await seat_page(server, visit, host, url, **options)
    await expect(page.locator(".race .board-root")).to_be_visible()
    return page, *others


async def race(server, visit, game="chessmith", racers=2, seed=None, **options):
    """That many new pages, the host's first, in a race that has just begun."""
    clients = await server.race(racers, game, seed=seed)
    pages = await asyncio.gather(*(seat_page(server, visit, each, **options) for each in clients))
    for page in pages:
        await expect(page.locator(".race .board-root")).to_be_visible()
    return pages
