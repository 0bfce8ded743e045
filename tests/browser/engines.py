"""Firefox and WebKit as Debian packages them, with their background traffic turned off."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.services import program

PATIENCE_S = 60

# geckodriver turns off updates, telemetry and safe browsing. These are the rest.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}
WEBKIT_ENVIRONMENT = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
}


class DriverPage:
    """As much of Playwright's `Page` as a race needs. Selenium blocks, so it runs on a thread."""

    def __init__(self, driver):
        self._driver = driver

    async def goto(self, url):
        await asyncio.to_thread(self._driver.get, url)

    async def resize(self, width, height):
        await asyncio.to_thread(self._driver.set_window_size, width, height)

    async def evaluate(self, function, arg=None):
        return await asyncio.to_thread(self._call, function, arg)

    async def wait_for_function(self, function, arg=None):
        await self._wait(lambda _: self._call(function, arg), f"{function} with {arg}")

    async def click(self, selector):
        element = await self._wait(lambda at: at.find_element(By.CSS_SELECTOR, selector), selector)
        await asyncio.to_thread(element.click)

    def _call(self, function, arg):
        return self._driver.execute_script(f"return ({function})(arguments[0])", arg)

    def _wait(self, condition, what):
        wait = WebDriverWait(self._driver, PATIENCE_S, poll_frequency=0.1)
        return asyncio.to_thread(wait.until, condition, what)


@asynccontextmanager
async def driven(browser, options, service):
    """Since the service names its driver, Selenium downloads none."""
    driver = await asyncio.to_thread(browser, options, service)
    try:
        yield DriverPage(driver)
    finally:
        await asyncio.to_thread(driver.quit)


def firefox_page():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox-esr")
    if not (path := shutil.which("geckodriver")):
        pytest.skip("Left out: it needs geckodriver on the PATH (from Mozilla, or conda-forge).")
    for argument in ("-headless", "--width=500", "--height=800"):
        options.add_argument(argument)
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this, a released Firefox ignores the preference for remote settings.
    service = webdriver.FirefoxService(path, env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"})
    return driven(webdriver.Firefox, options, service)


@asynccontextmanager
async def virtual_display():
    """WebKitGTK has no headless mode."""
    xvfb = await asyncio.create_subprocess_exec(
        *(program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"),
        *("-nolisten", "tcp"),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        yield f":{int(await asyncio.wait_for(xvfb.stdout.readline(), PATIENCE_S))}"
    finally:
        xvfb.terminate()
        await xvfb.wait()


def mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))


@asynccontextmanager
async def webkit_page(home):
    path = program("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    # This is GTK's reduced motion, as the other engines have. Each frame is drawn in software.
    (settings := home / ".config/gtk-3.0/settings.ini").parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    async with virtual_display() as display:
        environment = os.environ | WEBKIT_ENVIRONMENT | {"DISPLAY": display, "HOME": str(home)}
        service = webdriver.WebKitGTKService(path, env=environment)
        async with driven(webdriver.WebKitGTK, options, service) as page:
            await page.resize(500, 800)
            yield page
