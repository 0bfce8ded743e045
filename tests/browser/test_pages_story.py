"""One more round: what a visitor who arrives alone gets from a single race."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.archive import copied_by
from tests.browser.pages import (
    assert_accessible,
    assert_race_fits,
    button,
    code_of,
    heading,
    resign,
    run_of,
    see_results,
    skip_countdown,
    storage_of,
    until,
)
from tests.support.servers import Server


@pytest.fixture
async def server(tmp_path):
    """Its clock stands still, so that a slow machine adds nothing to the 15 seconds."""
    async with Server(tmp_path / "test.db") as server:
        yield server


async def strike(page, run, square):
    made = len(run.moves)
    await page.locator(f'.race [data-square="{square}"]').click()
    await until(lambda: len(run.moves) > made)


async def test_a_lone_visitor_loses_learns_tries_again_and_challenges_a_friend(server, visit):
    page = await visit(server.url)
    play_now = page.get_by_role("button", name="Play Chessmith now")
    await expect(play_now).to_be_visible()
    clicked_at = server.clock.now()
    await play_now.click()
    await expect(heading(page)).to_have_text("Finding rivals…")
    await assert_accessible(page)
    room = server.room(await code_of(page))
    await server.advance(room.gathers_until - clicked_at)
    await skip_countdown(server, page)
    assert room.race.starts_at - clicked_at <= 15_000
    await expect(page.locator(".lane")).to_have_count(4)
    await expect(page.locator(".lane .visually-hidden", has_text="bot")).to_have_count(3)

    run = await run_of(server, page)
    for _ in range(4):
        await server.advance(1000)
        worth = run.deal.game.rate(run.state)
        await strike(page, run, min(worth, key=worth.get))
    await assert_race_fits(page)
    await assert_accessible(page)
    await resign(page)
    await expect(heading(page)).to_have_text("You came 4th of 4")
    link = await copied_by(button(page, "Challenge a friend"))

    race, player = link.split("challenge/")[1].split("?player=")
    lessons = await server.api(f"races/{race}/debrief?player={player}")
    debrief = page.locator(".debrief")
    for mistake in reversed(lessons["mistakes"]):
        await debrief.get_by_role("button", name=f"Move {mistake['n'] + 1} cost").click()
        for verdict in ("better", "played"):
            square = debrief.locator(f'[data-square="{mistake[verdict]}"]')
            await expect(square).to_have_accessible_name(re.compile(f"^{verdict}", re.IGNORECASE))

    await debrief.get_by_role("button", name="Watch a perfect run").click()
    await expect(button(debrief, "Pause")).to_be_visible()
    await debrief.get_by_role("slider").press("End")
    await expect(
        debrief.get_by_text(f"Move 108: {lessons['solution'][-1]['move']}.")
    ).to_be_visible()
    await page.get_by_text("Your final board").click()
    await expect(page.locator(".final-board [data-square]")).to_have_count(36)
    await assert_accessible(page)

    worst = lessons["mistakes"][0]
    await debrief.get_by_role("button", name=f"Move {worst['n'] + 1} cost").click()
    await button(page, "Try again from here").click()
    await skip_countdown(server, page)
    again = await run_of(server, page)
    await strike(page, again, worst["better"])
    opening = [move for _, move in run.moves[: worst["n"]]]
    assert [move for _, move in again.moves] == [*opening, worst["better"]]
    await resign(page)
    await expect(page.locator(".outcome-banner")).to_contain_text("Not ranked")

    friend = await visit(link)
    await expect(heading(friend)).to_have_text(f"Can you beat {(await storage_of(page))['name']}?")
    await assert_accessible(friend)
    await button(friend, "Take the challenge").click()
    await skip_countdown(server, friend)
    answer = await run_of(server, friend)
    await strike(friend, answer, run.moves[0][1])
    await server.advance(run.ms)
    ghost = (
        friend.get_by_role("list", name="Racers").get_by_role("listitem").filter(has_text="ghost")
    )
    await expect(ghost).to_contain_text(str(run.score))
    await resign(friend)
    await see_results(friend)
    await expect(heading(friend)).to_have_text("You came 2nd of 2")
    await expect(friend.locator(".standings tr", has_text="ghost")).to_contain_text(str(run.score))
    await expect(friend.locator(".unranked")).to_contain_text("Not ranked")
    await button(friend, "Same deal again").click()
    await expect(friend.locator(".countdown")).to_be_visible()
