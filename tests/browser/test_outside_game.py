"""The game that `new-game` writes, on the pages, while it is installed and afterwards."""

from playwright.async_api import expect

from shared.games import GAMES
from tests.browser.pages import (
    assert_accessible,
    assert_race_fits,
    race,
    run_of,
    see_results,
    see_score,
)
from tests.support.games import lanterns, with_lanterns  # noqa: F401


async def test_it_is_learned_raced_and_replayed(lanterns, server, visit):  # noqa: F811
    server.games = with_lanterns()
    await server.restart()
    (page,) = await race(server, visit, "lanterns", racers=1)
    await assert_race_fits(page)
    await assert_accessible(page)
    run = await run_of(server, page)
    *presses, last = run.deal.game.solution(run.state)
    for n, square in enumerate(presses, 1):
        await page.locator(f".race [data-square={square}]").click()
        await see_score(page, run, n)
    await expect(page.locator(".race [data-square][aria-pressed=true]")).to_have_count(
        len(run.state.lit)
    )
    await page.locator(f".race [data-square={last}]").click()
    await see_results(page)
    await expect(page.get_by_text("Put out every light").first).to_be_visible()

    # It has only English, which a page in another language shows.
    german = await visit(f"{server.url}learn?game=lanterns", locale="de-DE")
    await german.locator("[data-pointed]").click()
    await expect(german.locator(".coach")).to_contain_text("A second press")
    await expect(german.get_by_text("29 presses left")).to_be_visible()
    await expect(german.locator("html")).to_have_attribute("lang", "de")

    (past,) = (await server.api("recent?game=lanterns"))["rows"]
    await page.goto(f"{server.url}replay/{past['race']}")
    await expect(page.locator("[data-square]")).to_have_count(25)

    server.games = GAMES
    await server.restart()
    await page.reload()
    needed = "This needs version 1 of the game “lanterns”, which is not installed."
    await expect(page.get_by_role("alert").filter(has_text=needed)).to_be_visible()
    await expect(page.get_by_role("link", name="Download the record")).to_be_visible()
    await page.goto(f"{server.url}me")
    await expect(page.get_by_text("This needs the game “lanterns”")).to_be_visible()
