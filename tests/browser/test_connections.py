"""A page keeps its seat and its moves through whatever the network and the server do."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    LANDSCAPE,
    LIT,
    PHONE,
    assert_accessible,
    button,
    heading,
    hidden_walk,
    open_room,
    racing_page,
    resign,
    run_of,
    seat_page,
    see_results,
    see_score,
    storage_of,
    strike,
    until,
    with_token,
)
from tests.browser.proxy import Proxy
from tests.support.servers import write_locked

LABELS = "squares => squares.map((square) => square.ariaLabel)"


async def test_a_reload_or_a_second_tab_has_the_same_seat_and_the_old_tab_yields(server, visit):
    page, _ = await racing_page(server, visit)
    run, walk = await run_of(server, page), await hidden_walk(server, page)
    await strike(page, *walk[:20])
    await see_score(page, run, 20)
    board = await page.locator("[data-square]").evaluate_all(LABELS)
    await server.advance(100_000)
    await page.reload()
    await see_score(page, run, 20)
    await expect(page.locator(".clock")).to_contain_text("1:")
    await expect(page.locator("[data-square]")).to_have_count(36)
    assert await page.locator("[data-square]").evaluate_all(LABELS) == board

    await page.clock.install()
    twin = await page.context.new_page()
    await twin.goto(page.url)
    await expect(heading(page)).to_have_text("This tab has stopped")
    await assert_accessible(page)
    await page.evaluate("dispatchEvent(new Event('online'))")
    await page.clock.fast_forward(5000)
    await expect(twin.locator(LIT).first).to_be_visible()
    await strike(twin, walk[20])
    await see_score(twin, run, 21)

    await button(page, "Play here instead").click()
    await see_score(page, run, 21)
    await expect(heading(twin)).to_have_text("This tab has stopped")


async def test_a_silent_line_is_noticed_and_a_resent_move_counts_once(server, visit):
    async with Proxy(server) as proxy:
        page, rival = await racing_page(server, visit, proxy.url)
        run, walk = await run_of(server, page), await hidden_walk(server, page)
        await page.clock.install()
        await page.reload()
        await expect(page.locator(LIT).first).to_be_visible()
        proxy.go_silent()
        proxy.down = True
        await strike(page, walk[0])
        await until(lambda: len(run.moves) == 1)
        for _ in range(2):
            await page.clock.fast_forward(6000)
        await expect(page.locator(".banner")).to_contain_text("Reconnecting")
        await strike(page, walk[1])
        await assert_accessible(page)
        proxy.down = False
        await page.evaluate("dispatchEvent(new Event('online'))")
        await see_score(page, run, 2)
        await expect(page.locator(".banner")).to_have_count(0)

        proxy.lag_s = 0.15
        await strike(page, *walk[2:6])
        await see_score(page, run, 6)
        assert [move for _, move in run.moves] == walk[:6]

        # The phone sleeps through the end of the race.
        proxy.lag_s, proxy.down = 0, True
        proxy.cut()
        await server.advance(180_000)
        await rival.expect("results")
        proxy.down = False
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(heading(page)).to_have_text("You won!")


async def test_pages_come_back_by_themselves_after_kill_9(process, visit):
    host, rival = await process.lobby(2, countdown=1)
    await host.send("start")
    page = await seat_page(process, visit, host)
    await page.locator(LIT).first.click()
    await rival.expect("progress", lambda frame: any(row[2] == 1 for row in frame["rows"]))
    await rival.ask("resign", "board")
    await process.kill()
    await expect(page.locator(".banner")).to_contain_text("Your moves are kept")
    await page.locator(LIT).last.click()
    await resign(page)
    await process.start()
    await see_results(page)
    (entry,) = (await process.api(f"players/{host.player}"))["history"]
    record = await process.api(f"races/{entry['race']}")
    assert [len(run["moves"]) for run in record["runs"]] == [2, 0]


async def test_moves_and_the_result_wait_for_storage_and_the_player_is_told(server, visit):
    (page,) = await racing_page(server, visit, rivals=0)
    run, walk = await run_of(server, page), await hidden_walk(server, page)
    async with write_locked(server.db):
        await strike(page, walk[0])
        await expect(page.locator(".banner")).to_contain_text("not saved yet")
        await strike(page, walk[1])
        await resign(page)
    await see_results(page)
    await expect(page.locator(".banner")).to_have_count(0)
    assert [move for _, move in run.moves] == walk[:2]
    assert (await server.api("leaderboard?board=all"))["rows"][0]["score"] == run.score


async def test_a_sleeping_tab_follows_a_new_code_but_never_pulls_its_player_back(server, visit):
    async with Proxy(server) as proxy:
        host, guest = await server.lobby(2)
        page = await seat_page(server, visit, guest, proxy.url)
        await expect(page.locator(".code")).to_have_text(host.room["room"])

        async def sleep_through(happening):
            proxy.down = True
            proxy.cut()
            await happening()
            proxy.down = False
            await page.evaluate("dispatchEvent(new Event('online'))")

        async def new_code():
            old = host.room["room"]
            await host.send("new_code")
            await host.expect("room", lambda room: room["room"] != old)

        await sleep_through(new_code)
        await expect(page).to_have_url(f"{proxy.url}r/{host.room['room']}")
        await expect(page.get_by_text("You are in.")).to_be_visible()

        laptop = await server.player(token=guest.token)
        await sleep_through(lambda: laptop.ask("daily", "board", game="chessmith"))
        await expect(page.get_by_text("You are watching.")).to_be_visible()
        assert (await laptop.move())["n"] == 1


async def test_a_tab_that_wakes_leaves_the_seat_with_a_newer_one_until_asked(server, visit):
    async with Proxy(server) as proxy:
        (page,) = await racing_page(server, visit, proxy.url, rivals=0)
        proxy.down = True
        proxy.cut()
        await server.advance(1000)
        laptop = await server.player(token=(await storage_of(page))["token"])
        await laptop.ask("join", "board", room=laptop.last["welcome"]["room"])
        proxy.down = False
        await page.evaluate("dispatchEvent(new Event('online'))")
        await expect(heading(page)).to_have_text("This tab has stopped")
        assert (await laptop.move())["n"] == 1
        await button(page, "Play here instead").click()
        await see_score(page, await run_of(server, page), 1)
        await laptop.expect("error", code="replaced")


async def test_a_forgotten_token_or_another_format_makes_a_new_player(server, visit):
    page = await visit(f"{server.url}daily", script=with_token("forgotten"))
    await expect(page.locator(".banner")).to_contain_text("no longer knows your old player")
    await button(page, "Dismiss").click()
    await expect(page.locator("main")).to_be_focused()
    await page.wait_for_function("() => localStorage.sameboard.includes('name')")
    first = await storage_of(page)
    await page.evaluate("""localStorage.sameboard = localStorage.sameboard.replace(':2', ':3')""")
    await page.reload()
    await expect(page.locator(".masthead .name")).not_to_be_empty()
    assert (await storage_of(page))["player"] != first["player"]


async def test_with_storage_blocked_a_reload_keeps_the_seat(server, visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('No'); }})"
    page = await visit(server.url, script=blocked)
    await open_room(page)
    await page.reload()
    await expect(button(page, "Start race")).to_be_visible()
    await expect(page.locator(".roster li")).to_have_count(1)


@pytest.mark.parametrize("game", ["sanddab", "moonpath"])
async def test_a_notice_covers_neither_the_board_nor_the_clock_of_a_phone(server, visit, game):
    host, _ = await server.race(2, game)
    page = await seat_page(server, visit, host)
    await expect(page.locator(".race .board-root")).to_be_visible()
    await server.stop()
    await expect(page.locator(".banner")).to_contain_text("Connection lost")
    for size in (PHONE, LANDSCAPE):
        await page.set_viewport_size(size)
        covered = await page.evaluate(
            """() => {
              const a = document.querySelector(".banner").getBoundingClientRect();
              return [...document.querySelectorAll(".race :is(button, .clock)")].filter((part) => {
                const b = part.getBoundingClientRect();
                return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
              }).map((part) => part.outerHTML);
            }"""
        )
        assert covered == [], size
