"""The race on any screen, and with a finger, a keyboard or a screen reader."""

from playwright.async_api import expect

from tests.browser.pages import (
    DESKTOP,
    LANDSCAPE,
    LIT,
    PHONE,
    assert_accessible,
    assert_race_fits,
    button,
    hidden_walk,
    racing_page,
    run_of,
    see_results,
    see_score,
    strike,
)

TABLET = {"width": 768, "height": 1024}
COUNT_TONES = """
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""


async def test_sixteen_racers_fit_every_screen_and_fast_taps_all_count(server, visit):
    page, *_ = await racing_page(
        server, visit, rivals=15, has_touch=True, is_mobile=True, reduced_motion="no-preference"
    )
    for size in (DESKTOP, TABLET, LANDSCAPE, PHONE):
        await page.set_viewport_size(size)
        await assert_race_fits(page)
        await expect(page.locator(".lane").last).to_be_in_viewport(ratio=0.99)
    await assert_accessible(page)

    walk = (await hidden_walk(server, page))[:12]
    boxes = [await page.locator(f"[data-square={name}]").bounding_box() for name in walk]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    for box in boxes:
        await page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    await see_score(page, await run_of(server, page), 12)
    assert await page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    viewport = await page.locator("meta[name=viewport]").get_attribute("content")
    assert viewport == "width=device-width, initial-scale=1"  # Pinch zoom stays.


async def test_the_keyboard_keeps_its_place_and_rivals_never_interrupt(server, visit):
    page = await visit(server.url)
    await button(page, "Open a room").press("Enter")
    await expect(button(page, "Start race")).to_be_visible()
    rival = await server.player("Rival")
    await rival.ask("join", "room", room=await page.locator(".code").inner_text())
    await button(page, "Start race").press("Enter")
    await expect(page.locator("main")).to_be_focused()
    await assert_accessible(page)
    await server.advance(5000)
    await expect(page.locator("[data-square]:focus")).to_be_visible()
    spoken = page.locator("#announcer")
    await expect(spoken).to_contain_text("Go!")

    await page.keyboard.press("Enter")
    await see_score(page, await run_of(server, page), 1)
    live = page.locator("[aria-live], [role=status], [role=alert]")
    said = await live.all_text_contents()
    await rival.expect("board")
    await rival.move()
    await expect(page.locator(".lane:not(.mine) .points")).to_have_text(str(rival.board["score"]))
    assert await live.all_text_contents() == said

    await rival.send("resign")
    await button(page, "Resign").press("Enter")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await see_results(page)
    await expect(spoken).to_contain_text("point")
    await expect(page.locator("main")).to_be_focused()
    for stop in (page.get_by_role("link", name="Rating"), button(page, "Rematch")):
        await expect(stop).to_be_visible()  # The rating comes after the results.
        await page.keyboard.press("Tab")
        await expect(stop).to_be_focused()


async def test_strikes_are_heard_until_muted_and_the_mute_is_remembered(server, visit):
    page, _ = await racing_page(server, visit)
    run, walk = await run_of(server, page), await hidden_walk(server, page)
    await page.evaluate(f"() => {{ {COUNT_TONES} }}")
    await page.locator(f"[data-square={walk[0]}]").click()
    await see_score(page, run, 1)
    assert await page.evaluate("tones") > 0

    await button(page, "Mute").click()
    await page.reload()
    await expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    await page.evaluate(f"() => {{ {COUNT_TONES} }}")
    await expect(page.locator(LIT).first).to_be_visible()
    await page.locator(".clock").click()
    await strike(page, walk[1])
    await see_score(page, run, 2)
    assert await page.evaluate("tones") == 0
