"""A teacher or a streamer runs a room."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    assert_race_fits,
    button,
    code_of,
    heading,
    open_room,
    seat_page,
    see_results,
    start_race,
    storage_of,
)
from tests.browser.proxy import Proxy
from tests.support.clock import HandClock
from tests.support.servers import Server


async def manage(host, name, verb):
    await host.locator("button.seat", has_text=name).click()
    await button(host.get_by_role("dialog"), verb).click()


async def test_the_hosts_controls(server, visit):
    host = await visit(server.url, viewport=DESKTOP)
    code = await open_room(host)
    guest = await visit(f"{server.url}r/{code.lower()}")
    name = guest.get_by_label("Your name")
    await name.fill("\u200b")
    await name.press("Enter")
    await expect(guest.locator(".problem")).not_to_be_empty()
    await name.fill("<img src=x>")
    await name.press("Enter")
    await assert_accessible(guest)

    await host.locator("button.seat", has_text="<img src=x>").click()
    await assert_accessible(host)
    await host.get_by_label("Name in this room").fill("مرحبا")
    await button(host, "Rename").click()
    await expect(guest.locator(".roster bdi", has_text="مرحبا")).to_be_visible()

    await host.get_by_role("combobox", name="Time").select_option("60")
    await expect(guest.locator(".lobby-header")).to_contain_text("1 minute. Not ranked")
    await host.get_by_text("More settings").click()
    await host.get_by_label("Seed:").fill("class 5b")
    await button(host, "Use seed").click()
    await expect(guest.locator(".lobby-header")).to_contain_text("The host chose")
    await button(host, "Add easy bot").click()
    await expect(guest.locator(".roster")).to_contain_text("easy bot")

    await manage(host, "مرحبا", "Remove")
    await button(guest, "Try to rejoin").click()
    await expect(guest.get_by_text("You are in.")).to_be_visible()
    await host.get_by_label("Lock the room").check()
    await manage(host, "مرحبا", "Ban")
    await expect(heading(guest)).to_have_text("You are out of the room")
    await assert_accessible(guest)
    await button(guest, "Try to rejoin").click()
    await expect(guest.get_by_role("alert").first).to_contain_text("banned")
    await assert_accessible(host)
    await host.get_by_role("button", name=re.compile("Readmit.*مرحبا")).click()
    await expect(host.locator(".removed")).to_have_count(0)
    await button(guest, "Try again").click()

    await expect(guest.get_by_text("You are in.")).to_be_visible()
    await manage(host, "مرحبا", "Make host")
    await button(host, "Hand over the room").click()
    await start_race(server, guest, host)
    await button(guest, "Host's controls").click()
    await assert_accessible(guest)
    await button(guest, "End race").click()
    await button(guest.get_by_role("dialog", name="End the race now?"), "End race").click()
    await see_results(host, guest)
    await expect(host.locator(".unranked")).to_be_visible()


async def test_a_latecomer_watches_races_next_and_inherits_the_room(server, visit):
    (host,) = await server.race(1)
    page = await visit(f"{server.url}r/{host.room['room']}")
    await expect(page.get_by_text("You are in the next one.")).to_be_visible()
    await host.move()
    await expect(page.locator(".ranking strong")).to_contain_text(str(host.board["score"]))
    await assert_accessible(page)
    await host.ask("resign", "results")
    await see_results(page)
    await host.close()
    await expect(page.locator(".roster")).to_contain_text("away")
    await server.advance(31_000)
    await start_race(server, page)


async def test_two_hundred_race_and_the_host_follows_on_a_projector(server, visit):
    async with Proxy(server) as proxy:
        projector = await visit(proxy.url, viewport={"width": 1280, "height": 720})
        code = await open_room(projector)
        await projector.get_by_role("link", name="Projector").click()
        await expect(projector.get_by_text("Waiting for racers")).to_be_visible()
        pupils = await asyncio.gather(*(server.player(f"Pupil {i}") for i in range(200)))
        await asyncio.gather(*(pupil.ask("join", "room", room=code) for pupil in pupils))
        await expect(projector.get_by_role("heading", name="200 racers")).to_be_visible()
        await expect(projector.locator(".code")).to_have_text(code)
        await projector.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
        await assert_accessible(projector)

        await projector.get_by_role("link", name="Controls").click()
        await projector.get_by_label("Find a racer").fill("pupil 199")
        await expect(projector.locator(".roster li")).to_have_count(1)
        await projector.go_back()
        phone = await seat_page(server, visit, pupils.pop())
        await expect(phone.get_by_text("and 199 others")).to_be_visible()
        server.room(code).countdown = 30  # So that a busy page cannot miss it.
        await button(projector, "Start race").click()
        await expect(projector.locator(".count")).to_be_visible()
        await server.advance(30_000)

        first, second = pupils[50:52]
        for pupil, moves, name in ((first, 1, "Pupil 50"), (second, 3, "Pupil 51")):
            await pupil.expect("board")
            for _ in range(moves):
                await pupil.move()
            await server.advance(600)
            await expect(projector.locator(".ranking li").first).to_contain_text(name)
        await expect(projector.locator(".board-root")).to_have_count(0)
        await expect(button(projector, "End race")).to_be_in_viewport(ratio=1)
        await assert_accessible(projector)
        await expect(phone.locator(".lane").first).to_contain_text("Pupil 51")
        await expect(phone.locator(".lane.mine")).to_be_visible()
        await assert_race_fits(phone)

        await server.advance(180_000)
        await expect(projector.locator(".podium li").first).to_contain_text("Pupil 51")
        await assert_accessible(projector)
        async with projector.expect_download() as download:
            await projector.get_by_role("link", name="Race CSV").click()
        assert len((await (await download.value).path()).read_text().splitlines()) == 201
        await expect(phone.locator(".standings .mine")).to_contain_text("Pupil 199")


async def test_a_streamer_shows_the_code_nowhere_and_changes_it(server, visit):
    page = await visit(server.url)
    old = await open_room(page)
    guest = await server.player()
    await guest.ask("join", "room", room=old)
    await button(page, "Hide code").click()
    await button(page, "New code").click()
    new = (await guest.expect("room", lambda room: room["room"] != old))["room"]
    await page.get_by_role("link", name="Projector").click()
    await expect(page.get_by_role("heading", name="1 racer")).to_be_visible()
    assert await code_of(page) == new
    for address in (f"r/{new}?view=projector", "room"):
        await page.goto(server.url + address)
        await expect(page.get_by_text("The code is hidden")).to_be_visible()
        assert new not in page.url + await page.content()
    await expect(page.get_by_label("Watch without racing")).to_be_checked()
    assert (await storage_of(page))["streamer"]


async def test_an_invite_never_says_localhost(server, visit, tmp_path):
    page = await visit(f"http://localhost:{server.port}/")
    code = await open_room(page)
    await expect(page.locator(".invite-link")).to_have_text(f"{server.url}r/{code}")
    await expect(page.locator(".reach")).to_contain_text("only on this computer")

    public = "http://classroom.test/race/"
    async with Server(tmp_path / "lan.db", HandClock(flowing=True), public_url=public) as lan:
        await page.goto(lan.url)
        code = await open_room(page)
        await expect(page.locator(".invite-link")).to_have_text(f"{public}r/{code}")
        await expect(page.locator(".qr")).to_have_attribute("src", re.compile("classroom.test"))
        await expect(page.locator(".reach")).to_have_count(0)


async def test_a_host_who_ends_a_race_in_the_lead_sees_an_unchanged_rating(server, visit):
    host, guest = await server.race(2)
    for racer in (guest, host, host):
        await server.advance(2000)
        await racer.move()
    await host.ask("end", "results")
    page = await seat_page(server, visit, host)
    await expect(page.locator(".rating-change")).to_contain_text("1,000 unchanged")
