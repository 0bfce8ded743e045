"""Latin names among right-to-left words, which the pseudo-language's letters cannot show."""

from playwright.async_api import expect

from server.clock import DAY
from tests.support.events import schedule


async def test_a_games_name_does_not_take_the_number_that_follows_it(server, visit):
    event = await schedule(server, await server.player(), ahead=DAY)
    page = await visit(f"{server.url}e/{event}", locale="ar")
    title = page.locator("li strong", has_text="Chessmith").first
    duration = title.locator("+ span")
    await expect(duration).to_have_text("3 دقائق")
    name, time = await title.bounding_box(), await duration.bounding_box()
    assert time["x"] + time["width"] <= name["x"]
