"""The Chessmith board, in real races."""

import asyncio

from playwright.async_api import expect

from shared.games.chessmith import CHESSMITH
from shared.games.chessmith.board import INDEX, NAMES
from shared.run import Deal, Run
from tests.browser.pages import (
    LIT,
    assert_accessible,
    assert_race_fits,
    open_room,
    race,
    run_of,
    see_results,
    start_race,
    until,
)
from tests.shared.playing import best_rated, steps

LIT_NAMES = f"[...document.querySelectorAll('{LIT}')].map((square) => square.dataset.square)"


def square(page, name):
    return page.locator(f'.race [data-square="{name}"]')


def hottest(run):
    """Soon back on a square that it has only just left."""
    return max(run.legal(), key=lambda name: run.state.strikes[INDEX[name]])


def shortest_run(deal):
    """Reckless play from every opening square, to keep a race short."""
    runs = [Run(deal, [(0, name)]) for name in NAMES]
    while not any(run.done for run in runs):
        for run in runs:
            fatal = (to for to in run.legal() if CHESSMITH.over(CHESSMITH.play(run.state, to)))
            run.play(next(fatal, hottest(run)))
    return next(run for run in runs if run.done)


async def walk_to(page, name):
    """Moves the focus with the arrow keys."""
    here = await page.evaluate("document.activeElement.dataset.square")
    up, right = (a - b for a, b in zip(divmod(INDEX[name], 6), divmod(INDEX[here], 6), strict=True))
    for key in ["Up"] * up + ["Down"] * -up + ["Right"] * right + ["Left"] * -right:
        await page.keyboard.press(f"Arrow{key}")


async def test_one_racer_by_pointer_and_one_by_keyboard_reach_the_results(server, visit):
    pointer, keyboard = await race(server, visit, seed="e")  # It can end in 12 strikes.
    pointed, typed = await run_of(server, pointer), await run_of(server, keyboard)
    plan = shortest_run(pointed.deal)
    route = [name for _, name in plan.moves]

    async def point():
        for name in route:
            box = await square(pointer, name).bounding_box()
            await pointer.mouse.click(box["x"] + 20, box["y"] + 20)

    async def type_():
        for name in route[:2]:
            await walk_to(keyboard, name)
            await keyboard.keyboard.press("Enter")
        await keyboard.keyboard.type("".join(route[2:]))

    await asyncio.gather(point(), type_())
    await see_results(pointer, keyboard)
    assert pointed.state == typed.state == plan.state


async def test_it_fits_a_phone_speaks_and_calls_out_points(server, visit):
    (page,) = await race(server, visit, racers=1, has_touch=True, reduced_motion="no-preference")
    run = await run_of(server, page)
    await assert_race_fits(page)
    corner = await square(page, "f1").bounding_box()
    assert min(corner["width"], corner["height"]) >= 44
    await expect(square(page, "f1")).to_be_in_viewport(ratio=1)
    await expect(page.locator('.race [data-square][tabindex="0"]')).to_have_count(1)

    # A call-out is gone within a second, so note each as it appears.
    await page.evaluate("""() => { window.called = [];
      addEventListener("animationstart", ({target}) => {
        if (target.matches(".cs-callout")) called.push(target.textContent); }); }""")
    plan = next(r for r in steps(CHESSMITH, run.deal.seed, best_rated) if r.view()["bonus"])
    for _, name in plan.moves:
        await square(page, name).tap()
    points = sum(plan.view()["bonus"].values())
    await page.wait_for_function(f"() => called.includes('+{points}')")
    await expect(page.get_by_text(f"plus {points}. Next: ")).to_be_attached()
    assert sorted(await page.evaluate(LIT_NAMES)) == sorted(plan.legal())
    assert ", just struck" in await square(page, name).get_attribute("aria-label")
    await assert_accessible(page)

    await square(page, name).tap(force=True)
    await expect(page.locator("#announcer")).to_contain_text(f"{name} is out of reach.")
    assert run.state == plan.state


async def test_strikes_run_ahead_of_a_slow_server_and_all_count(server, visit):
    page = await visit(reduced_motion="no-preference")
    sockets, held, slow = [], [], False

    def lag(socket):
        upstream = socket.connect_to_server()
        upstream.on_message(lambda text: held.append(text) if slow else socket.send(text))
        sockets.append(socket)

    await page.route_web_socket("**/ws", lag)
    await page.goto(server.url)
    await open_room(page)
    await start_race(server, page)
    run = await run_of(server, page)
    slow = True

    plan, seen, blind = Run(Deal(CHESSMITH, run.deal.seed)), set(), 0
    while blind < 3 and not plan.done:
        name = hottest(plan)
        blind += bool(blind) or name in seen  # From here on, the page cannot know the way.
        seen.add(name)
        plan.play(name)
        lit = await square(page, name).evaluate(f"(square) => (square.click(), {LIT_NAMES})")
        assert sorted(lit) == ([] if blind else sorted(plan.legal()))

    slow = False
    for text in held:
        sockets[-1].send(text)
    await until(lambda: len(run.moves) == len(plan.moves))
    assert run.state == plan.state
