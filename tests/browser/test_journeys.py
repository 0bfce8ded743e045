"""The main paths through the site, as a newcomer takes them."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.pages import (
    DESKTOP,
    LANDSCAPE,
    LIT,
    PHONE,
    assert_accessible,
    button,
    call,
    code_of,
    heading,
    hidden_walk,
    open_room,
    racing_page,
    resign,
    run_of,
    see_results,
    see_score,
    skip_countdown,
    start_race,
    storage_of,
    strike,
    until,
)


async def test_two_pages_race_then_the_daily_and_both_results_outlive_a_restart(server, visit):
    host = await visit(server.url, viewport=DESKTOP)
    await open_room(host)
    guest = await visit(await host.locator(".invite-link").inner_text())
    await expect(host.locator(".roster li")).to_have_count(2)
    await expect(button(guest, "Start race")).to_have_count(0)
    await start_race(server, host, guest)
    faces = "squares => squares.map((square) => square.ariaLabel)"
    boards = [await page.locator("[data-square]").evaluate_all(faces) for page in (host, guest)]
    assert boards[0] == boards[1]

    walk = await hidden_walk(server, host)
    await strike(host, walk[0])  # Or the race would not wait for them.
    await strike(guest, *walk[:3])
    await resign(guest)
    await expect(guest.locator(".finish-note")).to_contain_text("Waiting for 1 rival")
    await server.advance(60_000)  # Or the host's run would be too fast to be ranked.
    await strike(host, *walk[1:])
    await see_results(host, guest)
    await expect(heading(host)).to_have_text("You won!")
    await expect(heading(guest)).to_have_text("You came 2nd of 2")
    race_score = (await run_of(server, host)).score

    await host.get_by_role("link", name="Daily", exact=True).click()
    await button(host, "Start the daily").click()
    await button(host, "Leave for now").click()
    await host.locator(LIT).first.click()
    daily = await run_of(server, host)
    await see_score(host, daily, 1)
    await resign(host)
    await see_results(host)
    await assert_accessible(host)

    await server.restart()
    name = (await storage_of(host))["name"]
    for board, score in (("daily", daily.score), ("week", race_score)):
        await host.goto(f"{server.url}leaderboard?board={board}")
        await expect(host.get_by_role("row").filter(has_text=name)).to_contain_text(f"{score:,}")
    await host.get_by_role("link", name="Daily", exact=True).first.click()
    await expect(host.get_by_text("You have played today's board.")).to_be_visible()
    await assert_accessible(host)


async def test_a_daily_gives_the_rank_of_the_day_and_no_medal_for_racing_alone(server, visit):
    leader = await server.player()
    await leader.ask("daily", "board", game="chessmith")
    await leader.move()
    await leader.move()
    await leader.ask("resign", "results")
    page = await visit(f"{server.url}daily")
    await button(page, "Start the daily").click()
    await page.locator(LIT).first.click()
    await see_score(page, await run_of(server, page), 1)
    await resign(page)
    await expect(page.locator(".daily-summary dd").first).to_have_text("2nd of 2")
    await expect(page.locator(".rank-1")).to_have_count(0)


async def test_a_challenge_from_an_open_daily_leads_to_the_daily(server, visit):
    player = await server.player()
    await player.ask("daily", "board", game="moonpath")
    race = (await player.ask("resign", "results"))["race"]
    page = await visit(f"{server.url}challenge/{race}?player={player.player}")
    await expect(heading(page)).to_contain_text(player.last["welcome"]["name"])
    await assert_accessible(page)
    await page.get_by_role("link", name="Play the daily").click()
    await expect(heading(page)).to_have_text("Moonpath daily")


async def test_pages_have_addresses_titles_and_a_way_back(server, visit):
    page = await visit(server.url)
    coach = page.locator(".coach")
    advice = await coach.inner_text()
    await assert_accessible(page)
    await page.locator("[data-square=c3]").click()
    await expect(coach).not_to_have_text(advice)

    await page.get_by_role("link", name="Learn Sanddab").press("Enter")
    await expect(page).to_have_title("How to play Sanddab · Sameboard")
    await expect(page.locator("main")).to_be_focused()
    await expect(coach).to_be_visible()
    await assert_accessible(page)
    await page.go_back()
    await page.get_by_label("Room code").fill("xxx-xxx")
    await button(page, "Join").click()
    await expect(page.locator(".problem")).to_contain_text("room")

    await button(page, "Moonpath Classic").click()
    await skip_countdown(server, page)
    code = await code_of(page)
    await page.go_back()
    await expect(heading(page)).to_contain_text("Same board")
    await page.reload()
    await page.get_by_role("link", name="Back to your race").click()
    await expect(page.locator(".race .board-root")).to_be_visible()

    await resign(page)
    await until(lambda: not server.room(code).running)

    for path, words in (("r/XXXXXX", "No way into"), ("learn?game=go", "cannot be shown")):
        await page.goto(server.url + path)
        await expect(heading(page)).to_contain_text(words)
        await assert_accessible(page)


async def test_a_rematch_on_another_game_keeps_the_tally_and_shows_ties(server, visit):
    page = await visit(server.url)
    code = await open_room(page)
    rival = await server.player()
    await rival.ask("join", "room", room=code)
    await start_race(server, page)
    await rival.expect("board")
    move = rival.board["view"]["legal"][0]
    await rival.move(move)
    await server.advance(1000)
    await strike(page, move)
    await see_score(page, await run_of(server, page), 1)
    await server.advance(180_000)
    await expect(heading(page)).to_have_text("You came 2nd of 2")
    await expect(page.get_by_text("the earlier last move wins")).to_be_visible()

    await page.get_by_role("combobox", name="Game").select_option("moonpath")
    await expect(page.get_by_text("Next: Moonpath")).to_be_visible()
    await start_race(server, page)
    await expect(page).to_have_title(re.compile("Moonpath race"))
    await asyncio.gather(rival.send("resign"), resign(page))
    await expect(page.locator(".series tbody tr")).to_have_count(2)
    await assert_accessible(page)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Series CSV").click()
    assert (await storage_of(page))["name"] in (await (await download.value).path()).read_text()


async def test_every_way_into_another_room_asks_before_it_resigns_a_race(server, visit):
    (other,) = await server.lobby(1)
    page, rival = await racing_page(server, visit)
    entrant = server.room(rival.room["room"]).race.entrants[(await storage_of(page))["player"]]
    question = page.get_by_role("dialog")

    async def think_better():
        await expect(question).to_contain_text("Resign your race?")
        await button(question, "Cancel").click()

    await page.goto(f"{server.url}r/{other.room['room']}")
    await think_better()
    await expect(page.locator(".race .board-root")).to_be_visible()
    await call(page, "core/router.js", "navigate", "./")
    await page.get_by_label("Room code").fill(other.room["room"])
    for way in ("Join", "Open a room", "ChessNuts table"):
        await button(page, way).click()
        await think_better()
    assert not entrant.done
    await button(page, "Play Chessmith now").click()
    await button(question, "Resign and go on").click()
    await expect(heading(page)).to_have_text("Finding rivals…")
    await until(lambda: entrant.done)

    await server.advance(15_000)
    await skip_countdown(server, page)
    await resign(page)
    await button(page, "Play again").click()
    await expect(heading(page)).to_have_text("Finding rivals…")
    await button(page, "Cancel").click()


async def test_a_phone_shows_the_whole_of_every_lesson(server, visit):
    page = await visit(f"{server.url}learn")
    for game in ("chessmith", "sanddab", "moonpath", "chessnuts"):
        await call(page, "core/router.js", "navigate", f"learn?game={game}")
        await expect(page.locator(f".lesson .{game}")).to_be_visible()
        for size in (PHONE, LANDSCAPE):
            await page.set_viewport_size(size)
            await expect(page.locator(".lesson")).to_be_in_viewport(ratio=0.999)
