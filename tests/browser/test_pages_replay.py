"""Replays, and the debrief that they offer."""

import pytest
from playwright.async_api import expect

from shared.debrief import debrief
from shared.games import GAMES
from shared.record import read_record, verify
from tests.browser.archive import (
    AWKWARD_NAMES,
    SEED,
    archive_of,
    blundered,
    copied_by,
    played,
    signed_in,
)
from tests.browser.pages import assert_accessible, button, heading
from tests.support.clock import HandClock
from tests.support.servers import Server

FAMILIES = [game.id for game in GAMES.current.values() if game.id == game.family]
MOVE_NAMES = {
    "saw a1 a1": "Saw a1",
    "enamel red d9": "Red enamel on d9",
    "waxing-crescent": "Waxing crescent",
    "new": "New moon",
    "a7a5": "a7\N{EN DASH}a5",
    "e1f1": "e1\N{EN DASH}f1",
}


@pytest.fixture(scope="module")
async def server(tmp_path_factory):
    """One for them all: each test looks only at its own races, and workers are slow to start."""
    async with Server(
        tmp_path_factory.mktemp("replays") / "test.db", HandClock(flowing=True)
    ) as one:
        yield one


async def test_playback_by_keyboard_and_pointer(server, visit):
    first, second, third = [move for _, move in played("chessmith")[:3]]
    async with archive_of(server) as archive:
        quick, slow = await archive.people("Quick", "Slow")
        moves = {
            quick: [(1000, first), (1000, second), (8000, third)],
            slow: [(5000, first)],
        }
        result = await archive.race("chessmith", moves)
    page = await visit(f"{server.url}replay/{result.race}")
    slider, places = page.get_by_role("slider"), page.locator(".lane-tally > span")
    await expect(page.locator(".replay-lane .board-root")).to_have_count(2)

    # Two moves in one millisecond are still two steps.
    await slider.press("ArrowRight")
    await expect(places).to_have_text([f"1 of 3: {first}", "1 move"])
    await button(page, "Forward a move").click()
    await expect(places).to_have_text([f"2 of 3: {second}", "1 move"])
    await slider.fill("6000")
    await expect(places).to_have_text([f"2 of 3: {second}", f"1 of 1: {first}"])
    assert f"0:06.0. Quick: move 2, {second}" in await slider.get_attribute("aria-valuetext")
    await slider.press("Home")
    await expect(places).to_have_text(["3 moves", "1 move"])

    await slider.press("ArrowDown")
    await expect(page.get_by_label("Speed")).to_have_value("0.5")
    await slider.press("Space")
    await button(page, "Pause").click()
    await page.get_by_label("Speed").select_option("16")
    await button(page, "Play").click()
    await expect(slider).to_have_value("8000")
    await expect(button(page, "Play")).to_be_focused()
    scores = [str(standing.score) for standing in result.standings]
    await expect(page.locator(".lane-tally strong")).to_have_text([f"{s} points" for s in scores])
    chart = page.get_by_role("img", name="Score over time")
    assert f"{scores[0]} in the end. Slow: 0 at 0:02" in await chart.get_attribute("aria-label")

    async with page.expect_download() as saving:
        await page.get_by_role("link", name="Download the record").click()
    file = await saving.value
    await expect(page.get_by_text(f"sameboard verify {file.suggested_filename}")).to_be_visible()
    verify(read_record((await file.path()).read_bytes()), GAMES)


async def test_choosing_whom_to_watch_among_200(server, visit):
    run = played("chessmith")
    async with archive_of(server) as archive:
        people = await archive.people(*AWKWARD_NAMES, *(f"Racer {n}" for n in range(3, 200)))
        moves = {person: run[: 5 if person == people[0] else 2] for person in people}
        race = (await archive.race("chessmith", moves)).race
    page = await visit()
    await page.goto(f"{server.url}replay/{race}?player={people[150].id}")
    shown = page.locator(".replay-lane .name")
    await expect(shown).to_have_text(["Racer 150", AWKWARD_NAMES[0]])

    await page.route("**/replay?player=*", lambda route: route.abort(), times=1)
    await page.get_by_label("Find a racer").fill("racer 19")
    await expect(page.locator(".racer-list tbody tr:visible")).to_have_count(11)
    for number in (197, 198, 199):
        await page.locator(".racer-list label:visible", has_text=f"Racer {number}").click()
    await button(page.locator(".replay-lane", has_text="Racer 197"), "Try again").click()
    await expect(page.locator(".replay-lane .board-root")).to_have_count(4)
    await expect(page.locator(".racer-list :checked")).to_have_count(4)

    await page.reload()
    await expect(shown).to_have_text([AWKWARD_NAMES[0], "Racer 197", "Racer 198", "Racer 199"])
    copy = page.locator(".replay-lane", has_text="Racer 198").locator(".copy")
    assert await copied_by(copy) == f"{server.url}challenge/{race}?player={people[198].id}"


async def test_every_game_has_a_replay_and_a_debrief(server, visit):
    async with archive_of(server) as archive:
        me, rival = await archive.people(*AWKWARD_NAMES[1:])
        races = [
            await archive.race(game, {me: blundered(game), rival: played(game)})
            for game in FAMILIES
        ]
    page = await visit(script=signed_in(me))
    for result in races:
        mine, theirs = sorted(result.standings, key=lambda standing: standing.lane)
        await page.goto(f"{server.url}replay/{result.race}?player={me.id}")
        boards = page.locator(".replay-lane .board-root")
        await expect(boards).to_have_count(2)
        start = await boards.first.inner_html()
        await page.get_by_role("slider").press("End")
        await expect(page.locator(".lane-tally strong")).to_have_text(
            [f"{mine.score} points", f"{theirs.score} points"]
        )
        assert await boards.first.inner_html() != start, result.game

        await button(page, "See what cost you most").click()
        worst = debrief(GAMES.find(result.game), SEED, mine.moves)[0]
        for verdict in ("played", "better"):
            name = MOVE_NAMES.get(worst[verdict], worst[verdict])
            await expect(page.locator(f".move-{verdict}")).to_have_text(name)
        await expect(page.locator(".debrief .board-root [class*=better]").first).to_be_attached()
    await assert_accessible(page)


async def test_an_open_daily_stays_secret_and_an_unknown_race_says_so(server, visit):
    async with archive_of(server) as archive:
        (player,) = await archive.people("Daily")
        result = await archive.race("chessmith", {player: played("chessmith")}, day="2027-03-10")
    page = await visit(f"{server.url}replay/{result.race}", timezone_id="UTC")
    await expect(heading(page)).to_have_text("This daily is still secret")
    await expect(page.get_by_text("Come back after Mar 11, 2027, 12:15")).to_be_visible()
    await assert_accessible(page)

    await page.goto(f"{server.url}replay/nothing")
    await expect(page.get_by_role("alert")).to_contain_text("No finished race has that id")
