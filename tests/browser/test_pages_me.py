"""My page, and the summary of my daily."""

from playwright.async_api import expect

from server.clock import DAY
from tests.browser.archive import AWKWARD_NAMES, archive_of, copied_by, played, signed_in
from tests.browser.pages import assert_accessible, button, heading


async def test_my_history_bests_rating_and_streak(server, visit):
    run = played("chessmith")
    async with archive_of(server) as archive:
        me, rival = await archive.people(AWKWARD_NAMES[1], "Rival")
        for _ in range(50):
            won = await archive.race("chessmith", {me: run[:3], rival: run[:1]})
        await archive.race("chessmith", {me: run}, day="2027-03-09", at=archive.now - DAY)
        await archive.race("chessmith", {me: run}, day="2027-03-10")
    rating = (await server.api(f"players/{me.id}"))["ratings"][0]["rating"]
    page = await visit(f"{server.url}me", script=signed_in(me))
    past = page.locator(".past li")

    await expect(page.locator(".streak")).to_contain_text("2 days")
    await expect(page.locator(".bests .number")).to_have_text(
        ["Score", "Rank", str(won.standings[0].score), "1st"]
    )
    chart = page.get_by_role("img", name="Chessmith rating over 50 races")
    assert f"to {rating:,}," in await chart.get_attribute("aria-label")
    await expect(past.first).to_contain_text("Secret for now")
    await expect(past.first.get_by_role("link")).to_have_count(0)
    await expect(past.nth(1).get_by_role("link", name="Replay")).to_be_visible()
    await expect(past.nth(2)).to_contain_text("1st of 2")
    link = await copied_by(past.nth(2).get_by_role("button"))
    assert link == f"{server.url}challenge/{won.race}?player={me.id}"

    await button(page, "Show older races").click()
    await expect(past).to_have_count(52)
    await expect(button(page, "Show older races")).to_have_count(0)
    await expect(past.nth(50).get_by_role("button")).to_be_focused()
    await assert_accessible(page)


async def test_rename_move_to_another_device_and_erase(server, visit):
    async with archive_of(server) as archive:
        (me,) = await archive.people("Before")
        await archive.race("chessmith", {me: played("chessmith")})
    old = await visit(f"{server.url}me", script=signed_in(me))
    await expect(heading(old)).to_have_text("Before")
    await old.get_by_label("Your name").fill("  ")
    await button(old, "Change").click()
    await expect(old.get_by_text("That name is blank.")).to_be_visible()
    await old.get_by_label("Your name").fill(AWKWARD_NAMES[0])
    await button(old, "Change").click()
    await expect(heading(old)).to_have_text(AWKWARD_NAMES[0])
    await button(old, "Get a recovery code").click()
    code = await copied_by(button(old, "Copy the code"))
    await expect(old.locator(".recovery-code")).to_have_text(code)

    new = await visit(f"{server.url}me")
    await expect(new.get_by_text("You have not finished a race yet.")).to_be_visible()
    field = new.get_by_label("Have a code?")
    await field.fill("WRONG")
    await field.press("Enter")
    await expect(new.get_by_text("That recovery code is not known.")).to_be_visible()
    await field.fill(f" {code.lower()} ")
    await field.press("Enter")
    await expect(heading(new)).to_have_text(AWKWARD_NAMES[0])
    await expect(new.locator(".past li")).to_have_count(1)
    await expect(field).to_be_empty()

    await button(new, "Erase my name and history").click()
    await button(new, "Cancel").click()
    assert (await server.api("leaderboard?board=all"))["total"] == 1
    await button(new, "Erase my name and history").click()
    await button(new, "Erase for good").click()
    for page in (new, old):
        await expect(page.get_by_text("You have not finished a race yet.")).to_be_visible()
        await expect(heading(page)).not_to_have_text(AWKWARD_NAMES[0])
    assert (await server.api("leaderboard?board=all"))["total"] == 0


async def test_the_daily_summary_is_shared_on_plain_http(server, visit):
    run = played("chessmith")
    async with archive_of(server) as archive:
        best, me, last = await archive.people("Best", "Me", "Last")
        await archive.race("chessmith", {me: run}, day="2027-03-09", at=archive.now - DAY)
        await archive.race("chessmith", {best: run}, day="2027-03-10")
        await archive.race("chessmith", {last: run[:1]}, day="2027-03-10")
        mine = [(61_250, move) for _, move in run[:4]]
        result = await archive.race("chessmith", {me: mine}, day="2027-03-10")
    score = result.standings[0].score
    site = f"http://lan.test:{server.port}/"
    page = await visit(f"{site}daily", script=signed_in(me))

    await expect(page.locator(".stats dd")).to_have_text(["2nd of 3", str(score), "2 days"])
    await expect(page.get_by_role("img", name=f"You scored {score}.")).to_be_visible()
    marked = "(bars) => bars.findIndex((bar) => bar.matches('.chart-mine'))"
    bar = (await server.api("daily"))["spread"][
        await page.locator(".chart-bar").evaluate_all(marked)
    ]
    assert bar["low"] <= score <= bar["high"]

    assert not await page.evaluate("isSecureContext")
    await expect(page.locator(".share-text")).to_contain_text("🟩")
    lines = (await copied_by(button(page, "Copy your result"))).splitlines()
    picture = lines.pop(2)
    assert len(picture) == len(mine)
    assert set(picture) <= set("🟩🟨")
    assert lines == [
        "Sameboard · Chessmith daily",
        "2027-03-10 · 2nd of 3",
        f"{score} points in 1:01.2",
        "2 days in a row",
        f"{site}daily?game=chessmith&date=2027-03-10",
    ]
    await assert_accessible(page)
