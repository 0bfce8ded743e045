"""Names, several tabs and players in one browser, links, embeds and moderators."""

import json

from playwright.async_api import expect

from server.clock import HOUR
from server.store.accounts import moderation
from tests.browser.pages import (
    assert_accessible,
    button,
    call,
    heading,
    resign,
    see_results,
    skip_countdown,
    storage_of,
    with_token,
)
from tests.support.codes import CODE, TYPED
from tests.support.events import schedule


def name_field(page):
    return page.get_by_role("textbox", name="Your name")


async def test_a_pasted_link_joins_and_a_name_typed_as_the_host_starts_counts(server, visit):
    (host,) = await server.lobby(1)
    page = await visit(f"{server.url}r/%E0%A4")
    await expect(page.get_by_role("alert").first).to_contain_text("No room has that code")
    for typed in TYPED:
        assert await call(page, "core/membership.js", "normalizeCode", typed) == CODE
    await page.get_by_label("Room code").fill(f"Join me: {server.url}r/{host.room['room']}.")
    await button(page, "Join").click()

    await expect(page.locator(".name-prompt")).to_be_visible()
    await name_field(page).fill("sh1t")
    await button(page, "Save").click()
    await expect(page.locator(".name-prompt .problem")).to_contain_text("not allowed")
    await assert_accessible(page)
    await name_field(page).fill("Ada")
    await server.start_race([host])
    await resign(page)
    results = await host.ask("resign", "results")
    assert "Ada" in [row["name"] for row in results["standings"]]


async def test_two_pupils_share_a_browser_of_the_first_format_and_its_tabs_follow(server, visit):
    ada = await server.player("Ada")
    old = {"format": 1, "token": ada.token, "player": ada.player, "name": "Ada", "muted": True}
    script = f"if (location.host) localStorage.sameboard ??= '{json.dumps(old)}'"
    page = await visit(f"{server.url}daily", script=script)
    await button(page, "Start the daily").click()
    await skip_countdown(server, page)
    await resign(page)
    await expect(page.locator(".recovery-offer")).to_be_visible()
    assert (await storage_of(page)).items() >= (old | {"format": 2}).items()

    await page.goto(f"{server.url}daily")
    tab = await page.context.new_page()
    await tab.goto(f"{server.url}me")
    await button(page, "Switch player").click()
    await button(page, "New player").click()
    await expect(button(page, "Start the daily")).to_be_visible()
    await expect(heading(tab)).not_to_have_text("Ada")
    await name_field(tab).fill("Bob")
    await button(tab, "Change").click()
    await expect(page.locator(".masthead")).to_contain_text("Bob")

    # A tab that still runs the first release overwrites what it knows, and Bob must outlast that.
    await page.evaluate("(old) => { localStorage.sameboard = JSON.stringify(old) }", old)
    await expect(heading(tab)).to_have_text("Ada")
    await button(tab, "Switch player").click()
    await assert_accessible(tab)
    await button(tab.get_by_role("dialog"), "Bob").click()
    await expect(heading(tab)).to_have_text("Bob")

    # The link in a recovery code's QR code brings Ada back, in every tab.
    code = (await ada.ask("recovery", "recovery"))["code"]
    await tab.goto(f"{server.url}me#recover={code}")
    await button(tab.get_by_role("dialog"), "Recover").click()
    await expect(page.get_by_text("You have played today's board.")).to_be_visible()
    assert code not in tab.url
    await button(tab, "Get a recovery code").click()
    await expect(tab.locator(".recovery-qr")).to_be_visible()

    await tab.close()
    await page.goto("about:blank")
    await ada.ask("erase", "erased")
    await page.goto(f"{server.url}privacy")
    await expect(page.locator(".banners")).to_contain_text("has been erased")
    await assert_accessible(page)


async def test_an_embed_keeps_its_seat_and_links_to_its_own_run(server, visit):
    page = await visit(f"{server.url}embed?game=chessmith")
    await button(page, "Play now").click()
    await expect(page.locator(".matchmaking")).to_be_visible()
    await server.advance(15_000)
    await server.advance(5_000)
    await expect(page.locator(".race .board-root")).to_be_visible()
    await page.reload()
    await page.locator('.race [data-square]:not([aria-disabled="true"])').first.click()
    await resign(page)
    await see_results(page)

    # A browser keeps a framed site's storage apart, so its links open as another player.
    name, stranger = (await storage_of(page))["name"], await visit()
    for link, place in (("Replay", ".replay-lanes"), ("Leaderboard", "tr.mine")):
        path = await page.get_by_role("link", name=link, exact=True).get_attribute("href")
        await stranger.goto(server.url + path)
        await expect(stranger.locator(place)).to_contain_text(name)


async def test_a_moderator_renames_bans_and_voids_from_a_phone(server, visit):
    cheat, honest = await server.finished_race(4, 2)
    mod, name = await server.player(), honest.last["welcome"]["name"]
    await server.app.writer.do(moderation.set_moderator, mod.player, True)
    page = await visit(f"{server.url}leaderboard?board=all", script=with_token(mod.token))
    dialog, rows = page.get_by_role("dialog"), page.locator("tbody .name")

    await page.locator(".moderate").first.click()
    await assert_accessible(page)
    await button(dialog, "Rename").click()
    await dialog.get_by_label("New name").fill("Pupil")
    await button(dialog, "Rename").click()
    await expect(rows).to_have_text(["Pupil", name])
    await button(page, "Moderate Pupil").click()
    for step in ("Ban", "Ban", "Done"):
        await button(dialog, step).click()
    await expect(rows).to_have_text([name])

    await page.goto(f"{server.url}replay/{cheat.room['race']}.")
    await button(page, f"Moderate {name}").click()
    for step in ("Void", "Void", "Done"):
        await button(dialog, step).click()
    assert (await server.api("leaderboard?board=all"))["rows"] == []

    club = await honest.ask("create_club", "club", name="Stinky Fans")
    event = await schedule(server, honest, HOUR, title="Stinky Cup")
    for path in (f"c/{club['code']}", f"e/{event}"):
        await page.goto(server.url + path)
        await page.locator(".moderate").click()
        await button(dialog, "Rename").click()
        await dialog.get_by_label("New name").fill("Year 8")
        await button(dialog, "Rename").click()
        await expect(heading(page)).to_have_text("Year 8")
