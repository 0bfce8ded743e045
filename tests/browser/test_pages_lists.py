"""The leaderboard and the recent games."""

import asyncio

from playwright.async_api import expect

from server.clock import DAY, MINUTE
from tests.browser.archive import AWKWARD_NAMES, archive_of, played, signed_in
from tests.browser.pages import assert_accessible, button, heading


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


async def test_a_long_leaderboard_pages_and_finds_me(server, visit):
    run = played("chessmith", seconds=120)
    async with archive_of(server) as archive:
        people = await archive.people(*AWKWARD_NAMES, *(f"Racer {n}" for n in range(4, 43)))
        moves = {person: run[: 42 - place] for place, person in enumerate(people)}
        *opening, (ms, last) = moves[people[0]]
        moves[people[1]] = [*opening, (ms + 1, last)]
        result = await archive.race("chessmith", moves)
    me = people[34]
    page = await visit(f"{server.url}leaderboard?board=all", script=signed_in(me))
    rows = page.locator("tbody:not(.off-page) tr")

    await expect(page.get_by_text("You are 35th of 42.")).to_be_visible()
    await expect(page.locator(".off-page")).to_contain_text("Racer 35")
    assert (await rows.locator(".name").all_text_contents())[:3] == AWKWARD_NAMES
    times = await rows.locator(".time-taken").all_text_contents()
    assert times[:2] == [f"{t // MINUTE}:{t % MINUTE / 1000:06.3f}" for t in (ms, ms + 1)]

    await link(page, "Next page").press("Enter")
    await expect(page.get_by_text("26\N{EN DASH}42 of 42")).to_be_visible()
    await expect(link(page, "Next page")).to_be_disabled()
    await expect(link(page, "Next page")).to_be_focused()
    await assert_accessible(page)
    await page.go_back()
    await link(page, "Show those around me").click()
    await expect(rows.first).to_contain_text("Racer 23")
    await expect(rows.filter(has_text="Racer 35")).to_be_in_viewport()
    await expect(page.locator(".off-page")).to_have_count(0)

    await link(page, "Rating").click()
    await expect(rows.filter(has_text="provisional")).to_have_count(25)
    await expect(page).to_have_url(f"{server.url}leaderboard?game=chessmith&board=rating")
    await link(page, "Week").click()
    await expect(page.get_by_role("heading", name="week of March 8, 2027")).to_be_visible()
    await expect(page.get_by_text("on different deals")).to_be_visible()
    await link(page, "Previous week").click()
    await link(page.get_by_label("Period"), "Daily").click()
    await expect(page.get_by_label("Date")).to_have_value("2027-03-10")
    await link(page, "Week").click()
    await link(page, "Replay: Racer 4").click()
    await expect(page).to_have_url(f"{server.url}replay/{result.race}?player={people[3].id}")


async def test_a_name_is_found_in_a_large_tie_and_leads_to_its_page(server, visit):
    run = played("chessmith")
    async with archive_of(server) as archive:
        people = await archive.people(*(f"Racer {n}" for n in range(59)), "Zoë <b>Öst")
        await archive.race("chessmith", dict.fromkeys(people, run))
    page = await visit(f"{server.url}leaderboard?board=all")

    held = asyncio.Queue()
    await page.route("**/api/leaderboard?*offset=25*", held.put, times=1)
    await link(page, "Next page").click()
    await expect(page.get_by_role("navigation", name="Pages")).to_contain_text("Loading…")
    await (await held.get()).continue_()
    await expect(page.get_by_text("26\N{EN DASH}50 of 60")).to_be_visible()

    await page.get_by_label("Find a player").fill("zoe")
    await button(page, "Search").click()
    await link(page, "Show their place").click()
    await link(page, "Show those around them").click()
    await page.locator("tbody:not(.off-page) .mine").get_by_role("link").first.click()
    await expect(heading(page)).to_have_text("Zoë <b>Öst")
    await expect(link(page, "Race this run")).to_be_visible()
    await assert_accessible(page)

    await page.goto(f"{server.url}leaderboard?game=moonpath&board=all")
    async with page.expect_response("**/api/leaderboard?*version=1*") as earlier:
        await page.get_by_label("Rules").select_option("1")
    assert (await earlier.value).ok


async def test_the_daily_board_goes_by_the_servers_date_and_links_only_public_replays(
    server, visit
):
    async with archive_of(server) as archive:
        early, late = await archive.people("Early", "Late")
        run = played("chessmith")
        await archive.race("chessmith", {early: run}, day="2027-03-09", at=archive.now - DAY)
        await archive.race("chessmith", {late: run}, day="2027-03-10")
    page = await visit(f"{server.url}leaderboard", timezone_id="Pacific/Kiritimati")

    await expect(page.locator("tbody .name")).to_have_text("Late")
    await expect(page.get_by_label("Date")).to_have_value("2027-03-10")
    await expect(page.get_by_text("Replays open at Mar 11, 2027, 2:15")).to_be_visible()
    await expect(link(page, "Replay: Late")).to_have_count(0)
    await expect(link(page, "Next day")).to_be_disabled()

    await link(page, "Previous day").click()
    await expect(link(page, "Replay: Early")).to_be_visible()
    await page.get_by_label("Date").fill("2027-02-01")
    await expect(page.get_by_text("Nobody has a score for this date.")).to_be_visible()
    await page.get_by_label("Game").select_option("sanddab")
    await expect(page).to_have_url(
        f"{server.url}leaderboard?game=sanddab&board=daily&date=2027-02-01"
    )

    await page.route("**/api/leaderboard?*", lambda route: route.abort(), times=1)
    await link(page, "Go to today").click()
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await button(page, "Try again").click()
    await expect(link(page, "Play the daily")).to_be_visible()

    await page.goto(f"{server.url}leaderboard?date=2027-02-30")
    await expect(page.get_by_role("alert")).to_contain_text("YYYY-MM-DD")


async def test_recent_games_word_the_outcome_and_filter_the_wins(server, visit):
    game = "moonpath-classic"
    async with archive_of(server) as archive:
        people = await archive.people(*AWKWARD_NAMES, *"ABCDEFG")
        standings = []
        for seed, person in zip("0123456789", people, strict=True):
            moves = {person: played(game, seconds=180, seed=seed)}
            standings += (await archive.race(game, moves, seed=seed)).standings
    winners = [standing.name for standing in standings if standing.won]
    assert 0 < len(winners) < len(people)

    # A game that is for play only has these in place of a leaderboard.
    page = await visit(f"{server.url}leaderboard?game={game}")
    await expect(heading(page)).to_have_text("Recent games")
    rows = page.locator("tbody tr")
    await expect(rows).to_have_count(len(people))
    for standing in standings:
        row = rows.filter(has=page.get_by_text(standing.name, exact=True))
        cells = await row.locator(".run-outcome, .number").all_text_contents()
        assert cells == [standing.outcome.english, str(len(standing.moves)), str(standing.score)]
    await assert_accessible(page)

    await link(page, "Goal reached").click()
    await expect(rows).to_have_count(len(winners))
    assert set(await rows.locator(".name").all_text_contents()) == set(winners)
    await page.get_by_label("Game").select_option("chessnuts")
    await expect(page.get_by_text("Nobody has reached the goal of ChessNuts")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_label("Game")).to_have_value(game)
    await page.get_by_role("link", name="Replay").first.click()
    await expect(heading(page)).to_have_text("Moonpath Classic replay")
