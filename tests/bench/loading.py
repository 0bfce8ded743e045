"""How long Chromium waits on a mobile line, and how much it fetches before a first move."""

from statistics import median

from playwright.async_api import async_playwright

from server.http.languages import offered
from server.http.static import CLIENT
from tests.bench.line import Line
from tests.bench.racers import fill_room, hang_up
from tests.bench.report import table
from tests.bench.servers import subject
from tests.browser.conftest import FLAGS
from tests.browser.pages import LIT, PHONE
from tests.support.find_browser import installed_chromium

# Each page's address, and what shows once it can be used.
PAGES = {
    "Invite, to the lobby": ("r/{room}", ".qr"),
    "Home, to Play": ("", ".hero button"),
    "Daily, to Start": ("daily", ".daily-header button.big"),
}
# The smallest catalogues and the largest. The other languages are only invited.
EVERY_PAGE_IN = ("en", "ar")
# The page notes the time itself, so the driver's own delays do not count.
STOPWATCH = """new MutationObserver((_, observer) => {
  if (!document.querySelector(%r)) return;
  observer.disconnect();
  requestAnimationFrame(() => { window.readyAt = performance.now(); });
}).observe(document, {childList: true, subtree: true});"""


async def timed_visit(context, line, address, ready):
    """The page, and the milliseconds from the start of its navigation until `ready` showed."""
    await line.reset()
    page = await context.new_page()
    await page.add_init_script(STOPWATCH % ready)
    await page.goto(line.url + address, wait_until="commit")
    await page.wait_for_function("() => window.readyAt")
    return page, await page.evaluate("readyAt")


async def two_visits(browser, port, language, path, ready):
    """Milliseconds for a new browser, and for the same one again, invited to another room."""
    rooms = [await fill_room([port], 1, countdown=1) for _ in range(2)]
    first, second = (path.format(room=host.last["room"]["room"]) for (host,) in rooms)
    context = await browser.new_context(viewport=PHONE, locale=language)
    async with Line(port) as line:
        page, cold = await timed_visit(context, line, first, ready)
        assert await page.get_attribute("html", "lang") == language
        to_first_move = None
        if first != second:
            (host,) = rooms[0]
            host.send("start")
            await page.locator(LIT).first.click()
            await page.wait_for_function(
                "() => document.querySelector('.score strong').textContent !== '0'"
            )
            to_first_move = (line.down.bytes, line.connections)
            await host.ask("end", "results")
        await page.wait_for_function("() => localStorage.sameboard?.includes('token')")
        await page.close()
        _, warm = await timed_visit(context, line, second, ready)
        await context.close()
    hang_up([host for (host,) in rooms])
    return cold, warm, to_first_move


def seconds(times):
    return f"{median(times) / 1000:.2f} ({min(times) / 1000:.2f}-{max(times) / 1000:.2f})"


async def loading(options):
    waits, sizes = [], []
    async with subject() as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
        for language in offered(CLIENT):
            for title, page in PAGES.items():
                if language not in EVERY_PAGE_IN and "{room}" not in page[0]:
                    continue
                trials = [
                    await two_visits(browser, server.port, language, *page)
                    for _ in range(options.rounds)
                ]
                cold, warm, moved = zip(*trials, strict=True)
                waits.append([title, language, seconds(cold), seconds(warm)])
                if all(moved):
                    size, connections = max(moved)
                    sizes.append([language, f"{size / 1000:.1f}", connections])
        await browser.close()
    table(["Page", "Language", "First visit (s)", "Second visit (s)"], waits)
    table(["Language", "From an invite to the first Chessmith move (kB)", "Connections"], sizes)
