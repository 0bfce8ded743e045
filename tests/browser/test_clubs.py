"""A club from its founding to its table, on two phones."""

from playwright.async_api import expect

from tests.browser.pages import assert_accessible, button, heading, resign, with_token
from tests.support.clubs import play_daily


def link(page, name):
    return page.get_by_role("link", name=name)


async def test_a_club_is_started_joined_played_in_and_run(server, visit):
    ada = await server.player("Ada")
    score = (await play_daily(server, ada, 3))["score"]
    owner = await visit(server.url, script=with_token(ada.token))
    await link(owner, "Start a club").click()
    await owner.get_by_label("The club's name").fill("<b>Smiths</b>")
    await button(owner, "Start it").click()
    await expect(heading(owner)).to_have_text("<b>Smiths</b>")

    friend = await visit(await owner.locator(".invite-link").inner_text())
    await friend.get_by_label("Your name").fill("Ben")
    await button(friend, "Join the club").click()
    await expect(friend.locator(".month-table tbody th")).to_have_text(["1 Ada", "Ben"])
    await expect(friend.locator(".month-table mark")).to_have_text(str(score))
    await expect(link(friend, "Watch Ada")).to_have_count(0)
    await expect(link(friend, "Go to the daily of March 10, 2027")).to_have_attribute(
        "href", "daily?game=chessmith&date=2027-03-10"
    )
    await assert_accessible(friend)

    await link(friend, "Play the daily").click()
    await button(friend, "Start the daily").click()
    await resign(friend)
    await expect(friend.locator(".debrief")).to_be_visible()
    await link(friend, "2nd of 2 in the daily").click()
    await link(friend, "Watch Ada").click()
    await expect(friend.locator(".replay-lane .board-root")).to_have_count(2)
    await link(friend, "Back to the club").click()
    async with friend.expect_download() as sheet:
        await button(friend, "CSV").click()
    assert (await sheet.value).suggested_filename == "sameboard-club-chessmith-2027-03.csv"

    await owner.reload()
    await owner.get_by_text("Members and settings").click()
    await button(owner, "Manage Ben").click()
    await owner.get_by_label("Name in this club").fill("Seat 2")
    await button(owner.get_by_role("dialog"), "Rename").click()
    await expect(owner.locator(".month-table tbody th")).to_have_text(["1 Ada", "2 Seat 2"])
    await button(owner, "Open a room").click()
    await link(friend.locator(".banner"), "Join").click()
    await expect(owner.locator(".roster")).to_contain_text("Seat 2")
