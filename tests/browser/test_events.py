"""An event from its form to its champion, on a phone and on the projector."""

import re

import icalendar
from playwright.async_api import expect

from server.clock import SECOND
from tests.browser.pages import assert_accessible, button, heading, resign, until, with_token
from tests.support.events import begin_round, enter, page, schedule, wait_until

DESKTOP = {"width": 1280, "height": 800}


async def test_an_event_is_scheduled_joined_by_its_link_and_runs_to_its_champion(server, visit):
    host = await visit(server.url, timezone_id="Europe/Berlin", viewport=DESKTOP)
    await button(host, "Host a class or event").click()
    await host.get_by_role("link", name="Schedule an event").click()
    await host.get_by_label("Title").fill("Friday <b>Cup</b>")
    await host.get_by_label("Start, in the time of Europe/Berlin").fill("2027-03-17T19:00")
    await button(host, "Remove round 3").click()
    await host.get_by_label("Game of round 2").select_option("Chessmith")
    await host.get_by_label("Pause between rounds").select_option("300")
    await host.get_by_label("Teams, if any").fill("Red, Blue")
    await host.get_by_label("Put its races on the public leaderboards").check()
    await host.get_by_label("Show racers' boards live").check()
    await host.get_by_label("Delay").select_option("30")
    await assert_accessible(host)
    await button(host, "Schedule it").click()
    await expect(heading(host)).to_have_text("Friday <b>Cup</b>")
    event = host.url.rpartition("/")[2]

    phone = await visit(host.url, timezone_id="Asia/Tokyo")
    await expect(phone.locator("time")).to_have_text(re.compile(r"March 18.*3:00\sAM"))
    await expect(phone.get_by_role("timer")).to_contain_text("7 days 5:")
    await button(phone, "Blue").click()
    await expect(phone.get_by_role("heading", name="1 is coming")).to_be_visible()
    async with phone.expect_download() as saving:
        await button(phone, "Add to calendar").click()
    (entry,) = icalendar.Calendar.from_ical((await (await saving.value).path()).read_bytes()).events
    assert entry["url"] == host.url
    await assert_accessible(phone)
    await phone.goto(server.url)
    link = phone.get_by_role("link", name="Friday <b>Cup</b>")
    await expect(link).to_be_visible()

    await wait_until((await page(server, event))["opens_at"], server)
    await link.click()
    await expect(phone.get_by_role("timer")).to_contain_text("1 of 2, Chessmith, starts in 14:")
    await host.reload()
    await host.get_by_role("link", name="Projector").click()
    await expect(heading(host)).to_have_text("Friday <b>Cup</b>")
    ann = await server.player("Ann")
    room = server.room((await enter(ann, event))["room"])
    assert (room.show_boards, room.board_delay) == (True, 30)
    for last in (False, True):
        await wait_until(room.schedule.next_at, server)
        await until(lambda: room.running)
        await wait_until(room.race.starts_at + SECOND, server)
        await ann.expect("board", n=0)
        await ann.move()
        await ann.send("resign")
        await resign(phone)
        await expect(heading(phone)).to_have_text("You came 2nd of 2")
        if not last:
            await expect(host.get_by_role("list", name="Podium")).to_be_visible()
            await expect(host.locator(".spotlight")).to_have_text(re.compile(r"round 1\s+Ann"))
            await button(host, "Pause").click()
            await expect(phone.get_by_role("timer")).to_contain_text("paused")
            await assert_accessible(phone)
            await button(host, "Go on").click()
            await expect(phone.get_by_role("timer")).to_contain_text("2 of 2, Chessmith, starts in")

    winners = [re.compile(r"Champion\s+Ann"), re.compile(r"Winning team\s+Red")]
    await expect(phone.locator(".spotlight")).to_have_text(winners)
    await expect(host.locator(".spotlight")).to_have_text(winners)
    await phone.goto(f"{server.url}me")
    await link.click()
    await expect(phone.locator(".spotlight")).to_have_text(winners)
    await phone.goto(f"{server.url}players/{ann.player}")
    await expect(phone.locator(".event-list li")).to_contain_text("1st of 2")


async def test_the_projector_of_an_ordinary_series_shows_its_table_and_its_winner(server, visit):
    racers = [await server.player(name) for name in ("Ann", "Bob", "Cid")]
    code = (await racers[0].ask("create", "room", game="chessmith"))["room"]
    for guest in racers[1:]:
        await guest.ask("join", "room", room=code)
    await server.finished_race(2, 1, 0, clients=racers)
    await server.finished_race(1, 0, 2, clients=racers)
    screen = await visit(f"{server.url}r/{code}?view=projector", viewport=DESKTOP)
    winners = [re.compile(r"after 2 rounds\s+Ann"), re.compile(r"round 2\s+Cid")]
    await expect(screen.locator(".spotlight")).to_have_text(winners)
    rows = screen.get_by_role("list", name="Standings").get_by_role("listitem")
    await expect(rows).to_have_text(["1 Ann +2 5", "2 Cid +3 4", "3 Bob +1 3"])


async def test_a_program_is_labelled_in_the_commentary_the_chooser_and_as_champion(server, visit):
    host, anvil = await server.player(), await server.program("Anvil")
    event = await schedule(server, host, rounds=1, show_boards=True)
    await enter(host, event)
    code = (await enter(anvil, event))["room"]
    await begin_round([host, anvil], server)
    screen = await visit(f"{server.url}r/{code}?view=projector", viewport=DESKTOP)
    await button(screen, "Choose a racer").click()
    await expect(button(screen, "Anvil program")).to_be_visible()
    await anvil.move()
    await expect(screen.locator(".commentary")).to_have_text("Anvil (program) takes the lead")
    await anvil.send("resign")
    await host.ask("resign", "results")
    own = await visit(f"{server.url}me", script=with_token(host.token))
    await expect(own.get_by_text("Champion: Anvil (program)")).to_be_visible()
