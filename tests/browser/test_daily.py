"""The daily across midnight, a missed day, a racer who is slow to come, and lists on a phone."""

import re
from pathlib import Path

from playwright.async_api import expect

from server.clock import HOUR, MINUTE, SECOND
from tests.browser.pages import (
    LIT,
    assert_accessible,
    button,
    heading,
    racing_page,
    resign,
    run_of,
    see_results,
    see_score,
    storage_of,
)
from tests.support.clock import NOON

PHONE = {"viewport": {"width": 360, "height": 640}}
PICTURE = Path(__file__).parents[2] / "client_web/daily/picture.js"
PICTURES = """async ([source, runs]) =>
    runs.map((await import(`data:text/javascript,${encodeURIComponent(source)}`)).runPicture)"""


async def test_each_page_stays_on_its_day_and_a_closed_daily_is_played_unranked(server, visit):
    await server.advance(NOON + 12 * HOUR - MINUTE - server.clock.now())
    page = await visit(f"{server.url}daily", timezone_id="America/Los_Angeles", **PHONE)
    await button(page, "Start the daily").click()
    await page.locator(LIT).first.click()
    await see_score(page, await run_of(server, page), 1)
    await server.advance(MINUTE)

    await page.goto(f"{server.url}daily")
    await expect(page.locator(".daily-header")).to_contain_text(
        re.compile("March 11.*Start the daily", re.S)
    )
    await page.get_by_role("link", name="Go to it").click()
    await button(page, "Resume the daily").click()
    await resign(page)
    await expect(page.locator(".share-text")).to_contain_text(re.compile("2027-03-10.*🟩", re.S))
    await expect(
        page.get_by_role("main").get_by_role("link", name="Leaderboard")
    ).to_have_attribute("href", re.compile("date=2027-03-10"))

    me = await storage_of(page)
    (run,) = (await server.api(f"players/{me['player']}"))["history"]
    await page.goto(f"{server.url}me")
    await expect(page.locator(".past-score")).to_contain_text("1st of 1")
    await page.goto(f"{server.url}challenge/{run['race']}?player={me['player']}")
    await expect(heading(page)).to_have_text(f"Can you beat {me['name']}?")
    await expect(page.locator(".challenge")).to_contain_text(re.compile(r"From Mar 10, 2027, 4:15"))

    await page.get_by_role("link", name="Today's daily").click()
    await page.get_by_role("link", name="Mar 9 missed").click()
    await expect(button(page, "Play it unranked")).to_be_visible()
    await assert_accessible(page)
    await button(page, "Play it unranked").click()
    await resign(page)
    await expect(page.locator(".outcome-banner")).to_contain_text(
        re.compile("March 9.*Not ranked", re.S)
    )
    await expect(page.locator(".debrief")).to_contain_text("You made no move")

    await page.goto("about:blank")
    runs = [[0, 10, 20, 30, 40, 41, 41, 36], [0], list(range(-50, 58))]
    assert await page.evaluate(PICTURES, [PICTURE.read_text("utf-8"), runs]) == [
        "🟩🟩🟩🟩🟨⬜🟥",
        "",
        "🟩" * 10,
    ]


async def test_a_racer_who_has_not_moved_is_warned_and_can_ask_for_time(server, visit):
    page, rival = await racing_page(server, visit, **PHONE)
    await rival.send("resign")
    await expect(page.locator(".last-call")).to_contain_text(re.compile(r"ends in [23]\d seconds"))
    await assert_accessible(page)
    for uncovered in (page.locator(LIT).first, button(page, "Resign"), page.locator(".clock")):
        await uncovered.click(trial=True)
    await button(page, "I'm here").click()
    await expect(page.locator(".last-call")).to_be_hidden()
    await server.advance(45 * SECOND)
    await page.locator(LIT).first.click()
    await see_score(page, await run_of(server, page), 1)
    await resign(page)
    await see_results(page)


async def test_a_badge_does_not_cut_a_short_name_on_a_phone(server, visit):
    racer = await server.player("Patient Marten")
    await racer.ask("create", "room", game="chessmith")
    await racer.ask("add_bot", "room", strength="easy")
    await server.start_race([racer])
    run = server.run_of(racer.room["room"], racer.player)
    for n, move in enumerate(run.deal.game.solution(run.state)):
        await racer.send("move", n=n, move=move)
    race = (await racer.expect("results"))["race"]
    page = await visit(f"{server.url}scores", **PHONE)
    for path, rows in (("scores", ".scores"), (f"replay/{race}", ".racer-list")):
        await page.goto(f"{server.url}{path}")
        await expect(page.locator(f"{rows} .who .badge")).to_be_visible()
        names = page.locator(f"{rows} .who .name")
        assert await names.evaluate_all("(all) => all.every((n) => n.scrollWidth <= n.clientWidth)")
    await expect(page.get_by_text("That command is part of Sameboard")).to_be_visible()
