"""Live boards, commentary and the top two on the projector, and a challenge's table."""

import re

from playwright.async_api import expect

from server.clock import SECOND
from tests.browser.pages import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    resign,
    seat_page,
    see_results,
    skip_countdown,
    with_token,
)
from tests.support.challenges import attempt, link_of


async def test_the_projector_and_a_finished_racer_follow_boards_through_a_restart(server, visit):
    teacher, ann, bob, cid = [await server.player(name) for name in ("T", "Ann", "Bob", "Cid")]
    code = (await teacher.ask("create", "room", game="chessmith", watch=True))["room"]
    for racer in (ann, bob, cid):
        await racer.ask("join", "room", room=code)
    screen = await seat_page(server, visit, teacher, viewport=DESKTOP)
    await screen.get_by_label("Show racers' boards live").check()
    await expect(screen.get_by_text("a watcher's screen is helped by it")).to_be_visible()
    await screen.get_by_role("link", name="Projector").click()
    phone = await seat_page(server, visit, cid)
    await button(screen, "Start race").click()
    await skip_countdown(server, phone)
    await bob.expect("board")
    await bob.move()
    await expect(screen.locator(".commentary")).to_have_text("Bob takes the lead")
    await expect(screen.locator(".rival .board-root")).to_have_count(2)
    await expect(screen.get_by_role("group", name="Bob").locator(".rival-name")).to_contain_text(
        "10"
    )

    await resign(phone)
    await button(phone, "Watch the others").click()
    await expect(phone.locator(".rival-name")).to_contain_text("Bob")
    await button(phone, "Choose a racer").click()
    await button(phone, "Ann").click()
    await expect(phone.locator(".rival-name")).to_have_text(re.compile(r"Ann\s+0"))
    await assert_accessible(phone)

    await server.restart()
    ann = await server.player(token=ann.token)
    await ann.ask("join", "board", room=code)
    await ann.move()
    await expect(phone.locator(".rival-name")).to_have_text(re.compile(r"Ann\s+10"))
    await button(screen, "End race").click()
    await button(screen.get_by_role("dialog"), "End race").click()
    await see_results(phone)
    await button(screen, "Replay the top two").click()
    await expect(screen.locator(".top-two .who")).to_have_text(["Bob", "Ann"])
    await expect(screen.locator(".top-two .board-root")).to_have_count(2)
    await button(screen, "Rematch").click()
    await expect(screen.locator(".top-two")).to_have_count(0)


async def test_a_wide_screen_has_the_scores_beside_two_boards_and_a_narrow_one_has_one_board(
    server, visit
):
    host, _ = await server.race(2, show_boards=True)
    page = await visit(f"{server.url}r/{host.room['room']}", viewport=DESKTOP)
    await expect(page.locator(".rival .board-root")).to_have_count(2)
    await expect(page.locator(".ranking")).to_be_in_viewport(ratio=1)
    await page.set_viewport_size(PHONE)
    await expect(page.locator(".rival")).to_have_count(1, timeout=3000)  # Within the boards' hold.


async def test_a_sender_is_told_once_on_the_home_page_and_finds_the_table(server, visit):
    (sender,) = await server.finished_race(2)
    for name, moves in (("<b>Ann</b>", 3), ("Bob", 1)):
        server.clock.advance(SECOND)
        await attempt(server, await server.player(name), link_of(sender), moves)
    page = await visit(server.url, script=with_token(sender.token))
    await page.get_by_role("link", name=re.compile("<b>Ann.* beat you.*1 more attempt")).click()
    await expect(page.locator(".challenge-table li")).to_contain_text(["Ann", "to beat", "Bob"])
    await assert_accessible(page)
    async with page.expect_response(re.compile("api/challenges")):
        await page.go_back()
    await expect(page.locator(".challenge-notice")).to_be_hidden()
    await page.goto(f"{server.url}me")
    await expect(page.locator(".received-list li")).to_contain_text(["Bob tried", "beat you"])
