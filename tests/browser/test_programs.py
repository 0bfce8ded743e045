"""A declared program among people, as the people see it."""

import asyncio

from playwright.async_api import expect

import sameboard
from tests.browser.pages import button, open_room, resign, start_race, until, with_token
from tests.support.clubs import found_club, play_daily


async def test_a_host_lets_a_program_in_and_sees_it_labelled_throughout(server, visit):
    host = await visit(server.url)
    code = await open_room(host)
    await host.get_by_text("More settings").click()
    await host.get_by_label("Let programs in").uncheck()
    await until(lambda: not server.room(code).allow_programs)
    await host.get_by_label("Let programs in").check()
    await until(lambda: server.room(code).allow_programs)

    def labelled(place):
        return expect(host.locator(place, has_text="Anvil")).to_contain_text("program")

    async with sameboard.connect(server.url, name="Anvil", bot=True) as player:
        joining = asyncio.create_task(player.join(code))
        await labelled(".roster li")
        await host.get_by_role("button", name="Anvil").click()
        await expect(button(host, "Ban")).to_be_visible()
        await button(host, "Close").click()
        await start_race(server, host)
        race = await joining
        await race.play(race.view["legal"][0])
        await race.resign()
        await labelled(".track .lane")
        await resign(host)
        await labelled(".standings tr")
    await labelled(".standings tr")

    await host.goto(f"{server.url}replay/{race.id}")
    await labelled(".racer-list tr")
    await expect(host.get_by_role("link", name="Race this run: Anvil")).to_be_hidden()

    await host.goto(f"{server.url}leaderboard?board=all")
    await host.get_by_role("link", name="Programs' leaderboard").click()
    await host.get_by_role("link", name="Anvil", exact=True).click()
    await expect(host.get_by_text("program", exact=True)).to_be_visible()


async def test_a_club_shows_its_programs_table_on_request(server, visit):
    club, (ann,) = await found_club(server, "Ann")
    anvil = await server.program("Anvil")
    await anvil.ask("join_club", "club", code=club["code"])
    for member in (ann, anvil):
        await play_daily(server, member, 2)
    page = await visit(f"{server.url}clubs/{club['club']}", script=with_token(ann.token))
    rows = page.locator(".month-table tbody th")
    await expect(rows).to_have_text(["1 Ann"])
    await page.get_by_role("link", name="Programs' leaderboard").click()
    await expect(rows).to_have_text(["1 Anvil"])
    await page.get_by_role("link", name="Watch Anvil").click()
    await expect(page.locator(".replay-lane")).to_contain_text("program")
    await page.get_by_role("link", name="Back to the club").click()
    await page.get_by_role("link", name="People's leaderboard").click()
    await expect(rows).to_have_text(["1 Ann"])
