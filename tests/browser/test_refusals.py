"""Refusals and late frames cost a page no move, no seat and no true time."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    LIT,
    button,
    call,
    heading,
    hidden_walk,
    run_of,
    see_score,
    strike,
    until,
    with_token,
)
from tests.browser.tap import Tap


@pytest.fixture
def tap():
    return Tap()


@pytest.fixture
async def racer(server, visit, tap):
    """A tapped page in a race, whose timers can be put forward."""
    (host,) = await server.race(1)
    page = await visit(script=with_token(host.token))
    await page.clock.install()
    await tap.open(page, f"{server.url}r/{host.room['room']}")
    await expect(page.locator(LIT)).to_have_count(36)
    return page


async def test_a_refused_move_is_explained_and_its_echoes_spare_later_moves(server, racer, tap):
    run, walk = await run_of(server, racer), await hidden_walk(server, racer)
    await strike(racer, walk[0])
    await see_score(racer, run, 1)
    tap.holding = True
    for move in (walk[0], "a1", "a2"):
        await call(racer, "core/moves.js", "play", move)
    await until(lambda: sum(frame["type"] == "error" for frame in tap.held) == 3)
    why = next(frame["message"] for frame in tap.held if frame["type"] == "error")
    await tap.release(lambda frame: frame.get("code") == "illegal_move")
    await expect(racer.locator(".banner")).to_have_text(why)

    await strike(racer, *walk[1:3])
    for _ in range(2):
        await tap.release(lambda frame: frame.get("code") == "out_of_order")
    await call(racer, "core/moves.js", "play", walk[3])
    tap.release_all()
    await see_score(racer, run, 4)
    assert [move for _, move in run.moves] == walk[:4]
    await racer.clock.fast_forward(4000)
    await expect(racer.locator(".banner")).to_have_count(0)


async def test_moves_that_came_too_fast_wait_before_they_are_sent_again(server, racer, tap):
    run, walk = await run_of(server, racer), await hidden_walk(server, racer)
    await racer.clock.pause_at(await racer.evaluate("Date.now() / 1000") + 2)
    tap.holding = True
    await call(racer, "core/moves.js", "play", walk[0])
    await until(lambda: len(run.moves) == 1)
    tap.refusals["move"] = {"code": "rate_limited", "about": None, "message": "Too many."}
    await call(racer, "core/moves.js", "play", walk[1])
    await until(lambda: not tap.refusals)
    tap.release_all()
    await see_score(racer, run, 1)
    await call(racer, "core/moves.js", "play", walk[2])
    assert [message["n"] for message in tap.sent if message["type"] == "move"] == [0, 1]
    await racer.clock.fast_forward(1500)
    await see_score(racer, run, 3)


async def test_the_clock_stands_still_only_when_the_server_says_that_it_does(racer, tap):
    tap.holding = True
    clock = racer.locator(".clock")
    for paused in (False, True):
        tap.tell(type="error", code="unavailable", about=None, message=f"{paused}", paused=paused)
        await expect(racer.locator(".banner")).to_have_text(f"{paused}")
        before = await clock.inner_text()
        await racer.clock.run_for(1200)
        assert (await clock.inner_text() == before) == paused


@pytest.mark.parametrize("code", ["unavailable", "rate_limited"])
async def test_a_refused_hello_is_soon_said_again_and_its_notice_goes(server, visit, tap, code):
    page = await visit()
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 60)
    tap.refusals["hello"] = {"code": code, "about": "hello", "message": "Not just now."}
    await tap.open(page, f"{server.url}daily")
    await expect(page.locator(".banner")).to_contain_text("Not just now.")
    await page.clock.fast_forward(2000)
    await expect(page.locator(".masthead .name")).not_to_be_empty()
    await expect(page.locator(".banner")).to_have_count(0)


async def test_a_late_frame_does_not_bring_back_a_room_that_was_left(server, visit, tap):
    host, guest = await server.lobby(2)
    page, code = await visit(script=with_token(guest.token)), host.room["room"]
    await tap.open(page, f"{server.url}r/{code}")
    await expect(page.get_by_text("You are in.")).to_be_visible()
    tap.holding = True
    await host.send("add_bot", strength="easy")
    await until(lambda: any(frame["type"] == "room" for frame in tap.held))
    await button(page, "Leave room").click()
    await expect(heading(page)).to_contain_text("Same board")
    tap.release_all()
    await call(page, "core/player.js", "rename", "Gone")  # Its answer is behind the late frame.
    await expect(page.locator(".banner")).to_have_count(0)

    await page.get_by_label("Room code").fill(code)
    await button(page, "Join").click()
    await expect(page.get_by_text("You are in.")).to_be_visible()


async def test_another_room_message_is_not_taken_for_the_answer_to_a_request(server, visit, tap):
    host, guest = await server.lobby(2)
    page = await visit(script=with_token(host.token))
    await tap.open(page, f"{server.url}r/{host.room['room']}")
    await page.locator("button.seat").click()
    tap.holding = True
    await guest.ask("rename", "welcome", name="Renamed")
    await until(lambda: any(frame["type"] == "room" for frame in tap.held))
    await page.get_by_label("Name in this room").fill(" ")
    await button(page, "Rename").click()
    await until(lambda: any(frame["type"] == "error" for frame in tap.held))
    why = next(frame["message"] for frame in tap.held if frame["type"] == "error")
    tap.release_all()
    await expect(page.get_by_role("dialog").locator(".problem")).to_have_text(why)
