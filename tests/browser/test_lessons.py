"""Each lesson, played on a phone by what it marks, and the offer of one in a lobby."""

import re

from playwright.async_api import expect

from tests.browser.pages import (
    assert_accessible,
    button,
    call,
    heading,
    resign,
    seat_page,
    see_results,
    start_race,
)

TOUCH = {"has_touch": True, "is_mobile": True}


async def tap(page, *selectors):
    for selector in selectors:
        await page.locator(f".lesson .board-root {selector}").first.tap()


async def see_step(page, n):
    await expect(page.locator(".lesson-bar")).to_contain_text(f"Step {n} of")
    await expect(page.locator(".lesson")).to_be_in_viewport(ratio=0.999)


async def follow(page, game, moves):
    """`moves` has the taps of each step that asks for some. The others are read."""
    await call(page, "core/router.js", "navigate", f"learn?game={game}")
    await expect(page.locator(f".lesson .{game.split('-')[0]}")).to_be_visible()
    await see_step(page, 1)
    steps = int(re.search(r"of (\d+)", await page.locator(".lesson-bar").inner_text())[1])
    for n in range(1, steps):
        await (tap(page, *moves[n]) if n in moves else button(page, "Next").press("Enter"))
        await see_step(page, n + 1)
        await expect(page.locator(".coach")).not_to_contain_text(re.compile("click|keyboard"))
        if "framed" in await page.locator(".coach").inner_text():
            await expect(page.locator("[data-pointed]").first).to_be_visible()
    await expect(page.locator(".coach")).to_contain_text("You are ready.")


async def test_each_lesson_can_be_followed_to_a_race(server, visit):
    page = await visit(f"{server.url}learn", **TOUCH)
    await button(page, "Skip").tap()
    await see_step(page, 3)
    await tap(page, "[data-square=e4]")
    await expect(page.locator("#announcer")).to_contain_text(
        "For now, play the move that is framed."
    )

    marked = "[data-square][data-pointed]"
    strikes = {1: [".cs-lit"], 2: [".cs-lit"]} | {n: [marked] for n in (3, 4, 5, 6, 8, 10)}
    await follow(page, "chessmith", strikes)

    use = ["[data-tool][data-pointed]", "[data-square=c3]", "[data-square=c3]"]
    plane = ["[data-tool][data-pointed]", "[data-square=h8]", "[data-square=h8]"]
    cut = [f"{marked} >> nth=0", f"{marked} >> nth=1"]
    await follow(page, "sanddab", {1: cut, 4: [".refill"], 5: use, 7: plane})

    move = [f"{marked}[data-movable]", f"{marked}:not([data-held])"]
    wrong = ["[data-square=b7]", "[data-square=b6]"]
    await follow(page, "chessnuts", {1: move, 2: wrong, 3: move})

    promote = [*move, "[data-promote=n]"]
    await follow(page, "chessnuts-table", {1: move, 2: move, 3: move, 4: promote})
    await button(page, "Start a game").tap()
    await expect(heading(page)).to_have_text("ChessNuts table race")


async def test_the_right_moves_that_chessnuts_shows_are_right(server, visit):
    page = await visit(f"{server.url}learn?game=chessnuts", **TOUCH)
    move = ["[data-pointed][data-movable]", "[data-pointed]:not([data-held])"]
    await tap(page, *move)
    await see_step(page, 2)
    await button(page, "Skip").tap()
    await see_step(page, 3)
    await tap(page, *move)
    await expect(page.locator(".cn-streak")).to_contain_text("Streak 2")


async def test_a_double_tap_turns_one_step(server, visit):
    page = await visit(f"{server.url}learn?game=chessnuts")
    # Both are made at once, so they bear the same time however slow the machine is.
    taps = await page.evaluate_handle(
        "[1, 2].map(() => new MouseEvent('click', {bubbles: true, detail: 1}))"
    )
    for _ in range(2):
        await button(page, "Skip").evaluate("(skip, taps) => skip.dispatchEvent(taps.pop())", taps)
        await see_step(page, 2)
    await button(page, "Back").press("Enter")
    await see_step(page, 1)


async def test_a_lobby_offers_the_lesson_until_the_game_has_been_played(server, visit):
    (client,) = await server.lobby(1, "sanddab")
    page = await seat_page(server, visit, client)
    await button(page, "Learn while you wait").click()
    await see_step(page, 1)
    await assert_accessible(page)

    await start_race(server, page)
    await expect(page.locator(".lesson")).to_have_count(0)
    await page.locator("[data-square=a1]").dblclick()
    await expect(page.locator(".score strong")).not_to_have_text("0")
    await resign(page)
    await see_results(page)
    for game, offers in (("sanddab", 0), ("chessnuts", 1)):
        await call(page, "core/membership.js", "enterRoom", {"type": "create", "game": game})
        await expect(heading(page)).to_have_text(re.compile(f"^{game}$", re.I))
        await expect(button(page, "Learn while you wait")).to_have_count(offers)
