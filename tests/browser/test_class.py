"""A teacher's lesson on the pages: who is host, what is public, and what is asked first."""

from playwright.async_api import expect

from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    button,
    code_of,
    heading,
    open_room,
    see_results,
    skip_countdown,
)


async def test_a_lesson_from_the_home_page_to_the_teachers_own(server, visit):
    teacher = await visit(server.url, viewport=DESKTOP)
    await button(teacher, "Host a class or event").click()
    await expect(teacher.locator(".privacy-note")).to_contain_text("Unlisted")
    old = await code_of(teacher)
    pupil = await visit(f"{server.url}r/{old}")
    await expect(pupil.locator(".privacy-note")).to_contain_text("Unlisted")
    rude, viewer = await server.player("Stinky"), await server.player("Viewer")
    await rude.ask("join", "room", room=old)
    await viewer.ask("join", "room", room=old, watch=True)

    await teacher.get_by_label("Lock the room").check()
    await expect(pupil.get_by_text("locked", exact=True)).to_be_visible()
    await pupil.get_by_label("Watch without racing").check()
    await expect(teacher.get_by_role("heading", name="2 watchers")).to_be_visible()
    await pupil.get_by_label("Watch without racing").uncheck()
    await expect(teacher.get_by_role("heading", name="1 watcher")).to_be_visible()
    await assert_accessible(teacher)
    await teacher.locator("button.seat", has_text="Viewer").click()
    await button(teacher.get_by_role("dialog"), "Remove").click()
    await viewer.expect("left")

    # The pupil's page is closed while the code changes, and the Resign question is left open.
    await button(teacher, "Start race").click()
    await skip_countdown(server, pupil)
    await pupil.goto("about:blank")
    await button(teacher, "New code").click()
    new = (await rude.expect("room", lambda room: room["room"] != old))["room"]
    await pupil.goto(f"{server.url}r/{old}")
    await button(pupil, "Resign").click()
    await expect(pupil.get_by_role("dialog", name="Resign?")).to_be_visible()
    await teacher.get_by_role("link", name="Projector").click()
    await expect(teacher.locator(".small-code")).to_contain_text(new)
    await server.advance(180_000)
    await see_results(pupil)
    await expect(pupil.get_by_role("dialog")).to_have_count(0)

    await rude.send("leave")
    await teacher.get_by_role("link", name="Controls").click()
    await teacher.get_by_role("list", name="Other names").get_by_role("button").click()
    await teacher.get_by_label("Name in this room").fill("Seat 2")
    await button(teacher, "Rename").click()
    await expect(pupil.locator(".podium")).to_contain_text("Seat 2")

    await teacher.get_by_role("link", name="Sameboard").click()
    await button(teacher, "Open a room").click()
    await button(teacher.get_by_role("dialog", name="Leave your room?"), "Leave for now").click()
    await expect(pupil.get_by_text("You stand in until the host is back.")).to_be_visible()
    await teacher.get_by_role("link", name="Back to your room").click()
    await expect(button(teacher, "Rematch")).to_be_visible()
    await expect(button(pupil, "Rematch")).to_have_count(0)

    await pupil.goto(f"{server.url}me")
    await expect(pupil.locator(".past")).to_contain_text("unlisted")
    await teacher.goto(f"{server.url}me")
    await teacher.get_by_role("link", name="Standings").click()
    await expect(heading(teacher)).to_have_text("Series of 1")
    await expect(teacher.locator(".series")).to_contain_text("Seat 2")
    await assert_accessible(teacher)


async def test_the_projector_in_a_second_tab_takes_the_host_out_of_the_race(server, visit):
    host = await visit(server.url)
    code = await open_room(host)
    await expect(host.locator(".privacy-note")).to_contain_text("Public")
    projector = await host.context.new_page()
    await projector.goto(f"{server.url}r/{code}?view=projector")
    await expect(projector.get_by_text("Waiting for racers")).to_be_visible()
    await expect(host.get_by_label("Watch without racing")).to_be_checked()
    await expect(button(host, "Start race")).to_be_visible()
