"""A race of each game, from the invite to the results, in Chromium, Firefox and WebKit."""

import re
from importlib import import_module

import pytest

from shared.games import GAMES
from shared.games.sanddab.wood import SQUARES
from tests.browser.pages import until

SEED = "engines"
MOVES = 6  # After these the time runs out.
ARABIC_LETTER = re.compile("[\N{ARABIC LETTER HAMZA}-\N{ARABIC LETTER YEH}]")

# WebDriver reports no errors of a page, so the page collects its own.
NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", ({message}) => faults.push(message));
  addEventListener("unhandledrejection", ({reason}) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({blockedURI}) => faults.push(blockedURI));
}"""
RACE_FITS = """() => {
  const {scrollWidth, scrollHeight} = document.documentElement;
  const board = document.querySelector(".race .board-root").getBoundingClientRect();
  return scrollWidth <= innerWidth && scrollHeight <= innerHeight
    && board.width >= 280 && board.height >= 280;
}"""


def best(run, allowed=lambda move: True):
    worth = run.deal.game.rate(run.state)
    return max(filter(allowed, worth), key=worth.get)


def chessmith(run):
    return [f'[data-square={best(run)}]:not([aria-disabled="true"])']


def chessnuts(run):
    move = best(run)
    promotion = [f"[data-promote={move[4]}]"] if move[4:] else []
    return [f"[data-square={move[:2]}][data-movable]", f"[data-square={move[2:4]}]", *promotion]


def moonpath(run):
    """The two ends of the hand by turns, since two quick taps on one spot are a double tap."""
    end = ("first", "last")[len(run.moves) % 2]
    return [f'[data-move][aria-disabled="false"]:{end}-of-type']


def sanddab(run):
    words = best(run, lambda move: move != "refill").split()
    squares = [f"[data-square={word}]" for word in words if word in SQUARES]
    tool = " ".join(word for word in words if word not in SQUARES)
    return [f'[data-tool="{tool}"]', *squares]


# For each game, what to click for the next move.
CLICKS = {"chessmith": chessmith, "chessnuts": chessnuts, "moonpath": moonpath, "sanddab": sanddab}


async def text_of(page, selector):
    await page.wait_for_function("(at) => !!document.querySelector(at)?.offsetWidth", arg=selector)
    return await page.evaluate("(at) => document.querySelector(at).textContent.trim()", selector)


async def see_number(page, selector, number):
    await page.wait_for_function(
        r"([at, digits]) => document.querySelector(at)?.textContent.replace(/\D/g, '') === digits",
        arg=[selector, str(abs(number))],
    )


async def race_each_game(server, page):
    """Against a host who makes no move. Returns the headline of each race's results."""
    assert CLICKS.keys() == {game.family for game in GAMES.entries}
    headlines = []
    for game, clicks in CLICKS.items():
        (host,) = await server.lobby(1, game, seed=SEED)
        code = host.room["room"]
        await page.goto(f"{server.url}r/{code}")
        await page.evaluate(NOTE_FAULTS)
        assert await text_of(page, ".invitation .code") == code
        await server.start_race([host])
        player = await page.evaluate("() => JSON.parse(localStorage.sameboard).player")
        run = server.run_of(code, player)
        for made in range(MOVES):
            for selector in clicks(run):
                await page.click(f".race {selector}")
            await until(lambda run=run, made=made: len(run.moves) > made)
            await see_number(page, ".score strong", run.score)
        assert await page.evaluate(RACE_FITS), game

        await server.advance(run.deal.game.seconds * 1000)
        await see_number(page, ".podium li strong", run.score)
        headlines.append(await text_of(page, ".outcome-banner h1"))
        assert await page.evaluate("() => faults") == [], game
    return headlines


@pytest.fixture
def engines():
    """Selenium is slow to import, so only the worker that runs these tests does it."""
    return import_module("tests.browser.engines")


async def test_chromium(server, visit):
    assert set(await race_each_game(server, await visit())) == {"You won!"}


async def test_firefox(server, engines):
    async with engines.firefox_page() as page:
        assert set(await race_each_game(server, page)) == {"You won!"}


# Selenium's own class for WebKitGTK calls a part of Selenium that is deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
async def test_webkit_in_arabic(server, engines, tmp_path):
    async with engines.webkit_page(tmp_path) as page:
        await page.goto(f"{server.url}privacy")
        await page.click(".language-switch option[value=ar]")
        await page.wait_for_function("() => document.documentElement.lang === 'ar'")
        for headline in await race_each_game(server, page):
            assert ARABIC_LETTER.search(headline)
        assert await page.evaluate("() => getComputedStyle(document.body).direction") == "rtl"
