"""A page shows the field of a race as it began, whoever comes or goes."""

from playwright.async_api import expect

from tests.browser.pages import assert_accessible, call, racing_page, run_of


async def take_the_lead(server, *rivals):
    """Each scores more than a racer who has made one move."""
    for rival in rivals:
        for _ in range(3):
            await server.play(rival)
    await server.advance(600)


async def move_once(server, page):
    await call(page, "core/moves.js", "play", (await run_of(server, page)).legal()[0])


async def test_the_last_of_seventeen_is_still_that_when_one_leaves(server, visit):
    page, *rivals = await racing_page(server, visit, rivals=16)
    await take_the_lead(server, *rivals)
    await move_once(server, page)
    await expect(page.locator(".score .eyebrow")).to_have_text("17th of 17")
    await rivals[0].send("leave")
    await expect(page.locator(".lane", has_text="(left)")).to_have_count(1)
    await expect(page.locator(".score .eyebrow")).to_have_text("17th of 17")


async def test_a_latecomer_is_not_counted(server, visit):
    page, *rivals = await racing_page(server, visit, rivals=29)
    late = await server.player()
    await late.ask("join", "room", room=rivals[0].room["room"])
    await page.get_by_role("button", name="Host's controls").click()
    await expect(page.get_by_role("heading", name="31 racers")).to_be_visible()
    await take_the_lead(server, *rivals[:15])
    await move_once(server, page)
    await expect(page.locator(".score .eyebrow")).to_have_text("16th of 30")


async def test_a_leader_who_leaves_stays_on_the_track(server, visit):
    page, leader, other = await racing_page(server, visit, rivals=2)
    name = leader.last["welcome"]["name"]
    await take_the_lead(server, leader)
    await leader.send("leave")
    lane = page.locator(".lane", has_text=name)
    await expect(lane).to_contain_text("(left)")
    await server.play(other)
    for _ in range(2):
        await expect(page.locator(".lane")).to_have_count(3)
        await expect(lane).to_contain_text("(left)")
        await expect(lane.locator(".place")).to_have_text("1")
        await expect(lane.locator(".points")).to_contain_text(str(leader.board["score"]))
        await assert_accessible(page)
        await page.reload()
