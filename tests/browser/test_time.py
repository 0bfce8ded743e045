"""Every time that a page shows is the server's."""

import re

from playwright.async_api import expect

from server.clock import DAY, HOUR
from tests.browser.pages import LIT, button, call, resign, run_of, seat_page, see_score
from tests.support.clock import NOON


async def assert_in_step(server, page):
    before = server.clock.now()
    shown = await call(page, "core/clock.js", "serverNow")
    assert before - 250 < shown < server.clock.now() + 250


async def test_a_wrong_device_clock_and_a_hidden_tab_change_nothing(server, visit):
    host, guest = await server.lobby(2, countdown=30)
    page = await seat_page(server, visit, guest)
    device_time = (server.clock.now() + 300_000) / 1000
    await page.clock.install(time=device_time)
    await page.reload()
    await expect(page.get_by_text("You are in.")).to_be_visible()
    await host.send("start")
    await expect(page.locator(".count")).to_have_text(re.compile(r"[23]\d"))
    await assert_in_step(server, page)

    # Hidden or asleep: the page's timers and its monotonic clock stop, and the server's go on.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 2)
    await server.advance(30_000 + 61_000)
    await page.clock.resume()
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(page.locator(".clock")).to_have_text(re.compile(r"1:[345]\d"))
    await assert_in_step(server, page)
    await page.locator(LIT).first.click()
    await see_score(page, await run_of(server, page), 1)


async def test_the_daily_is_one_date_everywhere_and_the_next_is_told_in_local_time(server, visit):
    page = await visit(f"{server.url}daily", timezone_id="America/Los_Angeles", locale="en-US")
    date, next_daily = page.locator(".daily-header .eyebrow"), page.locator(".next-daily")
    await expect(date).to_have_text("March 10, 2027")
    await expect(next_daily).to_contain_text(re.compile(r"Mar 10, 2027, 4:00\sPM.*11:59:", re.S))

    # Over the next four days the clocks there go forward. The page turns over with no reload.
    await server.advance(NOON + 3 * DAY + 13 * HOUR - server.clock.now())
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(date).to_have_text("March 14, 2027")
    await expect(next_daily).to_contain_text(re.compile(r"Mar 14, 2027, 5:00\sPM"))


async def test_a_daily_that_an_outage_moves_past_midnight_keeps_its_date(server, visit):
    await server.advance(NOON + 12 * HOUR - 60_000 - server.clock.now())
    page = await visit(f"{server.url}daily")
    await button(page, "Start the daily").click()
    await page.locator(LIT).first.click()
    await see_score(page, await run_of(server, page), 1)
    await server.restart(outage_ms=120_000)
    await page.reload()
    async with page.expect_request(re.compile(r"api/daily\?.*date=2027-03-10")):
        await resign(page)
    await expect(page.locator(".daily-summary .stats")).to_be_visible()
