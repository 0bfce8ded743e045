"""Real Chromium. A test fails if any of its pages throws, logs an error or breaks the CSP."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import Error, async_playwright, expect

from scripts import bundle
from tests.browser.pages import PHONE
from tests.browser.profiles import Profiles
from tests.support.clock import HandClock
from tests.support.find_browser import installed_chromium
from tests.support.servers import Server
from tests.support.static import read_once

# With the first three on, every new visitor also costs processes that draw the browser's address
# bar, and one in reserve. Naming any replaces Playwright's own list, so the rest repeats that.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsFirstBalancedModeAutoEnable,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch,Translate"
)
FLAGS = [
    f"--disable-features={FEATURES_OFF}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # An emulated one costs more than drawing without.
    "--disable-software-rasterizer",
    "--in-process-gpu",
    # No test reads pixels. With no memory for them, pages are laid out and painted but not
    # rasterised, which is a third of the cost of a click.
    "--force-gpu-mem-available-mb=0",
    "--js-flags=--max-opt=1",  # No page lives long enough to repay an optimising compiler.
    "--renderer-process-limit=1",  # A profile's pages share a process; see profiles.py.
    "--audio-buffer-size=8192",  # A page with sound wakes for each buffer.
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    # A .test name is not localhost, and so not "secure". No other name resolves.
    "--host-resolver-rules=MAP *.test 127.0.0.1,MAP * ~NOTFOUND,"
    "EXCLUDE localhost,EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 20_000


def is_fault(message):
    """Chromium also logs each refused or cut request, which tests cause on purpose."""
    if message.type != "error" or message.text.startswith("WebSocket connection to"):
        return False
    if message.text.startswith("Failed to load resource"):
        return "status of 500" in message.text or (
            "status of 404" in message.text and "/static/" in message.location["url"]
        )
    return True


@pytest.fixture(scope="session", autouse=True)
def fresh_bundle():
    """The pages run the source as it is now. `make check` is what fails on a stale bundle."""
    bundle.write()
    read_once.cache_clear()


@pytest.fixture(scope="session")
async def browser():
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        try:
            chromium = await playwright.chromium.launch(
                executable_path=installed_chromium(), args=FLAGS
            )
        except Error as error:
            advice = "Install Chromium, set $CHROMIUM, or run `playwright install chromium`."
            pytest.fail(f"{advice} ({error.message.splitlines()[0]})", pytrace=False)
        yield chromium
        await chromium.close()


@pytest.fixture(scope="session")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
async def server(tmp_path):
    """Its clock runs, as pages expect, and can also be put forward."""
    async with Server(tmp_path / "test.db", HandClock(flowing=True)) as server:
        yield server


@pytest.fixture
def faults():
    """What the pages have done wrong so far. A test that expects an entry takes it out."""
    return []


@pytest.fixture
async def visit(profiles, faults):
    """`await visit(url)` gives the page of a new visitor, on a phone unless told otherwise.

    Motion is reduced unless told otherwise, since a click waits for its target to stand still.

    Keywords go to Playwright's `new_context`; `script` runs before each of the page's own.
    """
    loans = AsyncExitStack()

    def log(message):
        if is_fault(message):
            faults.append(f"{message.text} ({message.location['url']})")

    def log_thrown(thrown):
        faults.append(thrown.error.stack or thrown.error)

    async def open_page(url=None, *, script=None, **options):
        usual = {"viewport": PHONE, "reduced_motion": "reduce"}
        listeners = {"console": log, "weberror": log_thrown}
        page = await loans.enter_async_context(profiles.lend(usual | options, script, listeners))
        page.context.set_default_timeout(PATIENCE_MS)
        if url:
            await page.goto(url)
        return page

    async with loans:
        yield open_page
    assert faults == []
