"""Sanddab's board in real pages, by mouse, touch and keyboard."""

import asyncio
import re

from playwright.async_api import expect

from shared.games.sanddab import SANDDAB
from shared.games.sanddab.wood import COLOURS, SIZE, SQUARES, planks
from tests.browser.pages import (
    LANDSCAPE,
    assert_accessible,
    assert_race_fits,
    run_of,
    see_results,
    skip_countdown,
    until,
)
from tests.support.servers import local_run

SEED = "workshop"
KEYS = {tool: str(key) for key, tool in enumerate([*SANDDAB.tables()["tools"], "saw"], 1)}


async def racing(server, visit, *visitors):
    """A host, and a page for each set of options, racing on a known deal."""
    (host,) = await server.lobby(1, "sanddab", seed=SEED)
    url = f"{server.url}r/{host.room['room']}"
    pages = await asyncio.gather(*(visit(url, **options) for options in visitors))
    for page in pages:
        await expect(page.locator(".roster li")).to_have_count(len(pages) + 1)
    await host.send("start")
    await skip_countdown(server, *pages)
    return host, *pages


def tile(page, name):
    return page.locator(f".race [data-square={name}]")


def tool(page, name):
    return page.locator(f'.race [data-tool="{name}"]')


def status(page):
    return page.locator(".race .sanddab .status")


def advice(run):
    rates = SANDDAB.rate(run.state)
    return max(rates, key=rates.get)


def largest_cut(run):
    plank = max(planks(run.state.tiles), key=lambda plank: plank.area)
    return [SQUARES[corner] for corner in plank.corners]


def short_run():
    """One project and its refill, then cuts alone until the varnish is gone."""
    run = local_run("sanddab", SEED)
    while not run.state.refills:
        run.play(advice(run))
    while not run.done:
        run.play(" ".join(["saw", *largest_cut(run)]))
    return run


async def centres(page):
    boxes = await page.locator(".race [data-square]").evaluate_all(
        "(all) => all.map((tile) => [tile.dataset.square, tile.getBoundingClientRect()])"
    )
    return {name: (b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for name, b in boxes}


async def refilled(page):
    await expect(page.locator(".race .wood")).to_have_count(len(SQUARES))


async def play_by_mouse(page, moves):
    at = await centres(page)
    for n, move in enumerate(moves):
        match move.split():
            case ["refill"]:
                await page.get_by_role("button", name="Refill").click()
                await refilled(page)
            case ["saw", corner, opposite]:
                if not moves[n - 1].startswith("saw"):
                    await tool(page, "saw").click()
                await page.mouse.move(*at[corner])
                await page.mouse.down()
                await page.mouse.move(*at[opposite])
                await page.mouse.up()
            case [verb, variant, centre]:
                await tool(page, f"{verb} {variant}").click()
                await page.mouse.click(*at[centre])


async def play_by_keyboard(page, moves):
    while not (focus := await page.evaluate("document.activeElement.dataset.square")):
        await page.keyboard.press("Tab")
    keys = page.keyboard
    for move in moves:
        words = move.split()
        targets = [word for word in words if word in SQUARES]
        held = " ".join(word for word in words if word not in targets)
        if move == "refill":
            await keys.press(KEYS["saw"])
            await refilled(page)
        elif not await page.locator(".race .refill").count():
            await keys.press(KEYS[held])
        for target in targets:
            (y, x), (to_y, to_x) = (divmod(SQUARES.index(name), SIZE) for name in (focus, target))
            steps = {"Right": to_x - x, "Left": x - to_x, "Up": to_y - y, "Down": y - to_y}
            arrows = [f"Arrow{way}" for way, count in steps.items() for _ in range(count)]
            await asyncio.gather(*map(keys.press, [*arrows, "Enter"]))
            focus = target


async def test_two_pages_race_to_the_end_by_mouse_and_by_keyboard(server, visit):
    host, mouse, keyboard = await racing(server, visit, {}, {})
    runs = [await run_of(server, page) for page in (mouse, keyboard)]
    planned = short_run()
    moves = [move for _, move in planned.moves]
    await asyncio.gather(play_by_mouse(mouse, moves), play_by_keyboard(keyboard, moves))
    await host.send("resign")  # Any sooner, and a slow page would meet the last call.
    await see_results(mouse, keyboard)
    for run in runs:
        assert ([move for _, move in run.moves], run.score) == (moves, planned.score)


async def test_a_first_touch_previews_and_new_wood_slides_in(server, visit):
    _, page = await racing(server, visit, {"has_touch": True, "is_mobile": True})
    run = await run_of(server, page)
    await assert_race_fits(page)

    await tool(page, "enamel red").tap()
    await tile(page, "e5").tap()
    previewed = await page.locator(".race [data-square]:has(.next)").evaluate_all(
        "(all) => all.map((t) => [t.dataset.square, t.querySelector('.next').className.at(-1)])"
    )
    before = run.state.tiles
    assert run.moves == []
    await tile(page, "e5").tap()
    await until(lambda: run.moves)
    changes = zip(SQUARES, before, run.state.tiles, strict=True)
    assert dict(previewed) == {square: new for square, old, new in changes if new != old}

    corner, opposite = largest_cut(run)
    await tool(page, "saw").tap()
    await tile(page, corner).tap()
    worth = await tile(page, opposite).locator(".worth").get_attribute("data-figure")
    await assert_accessible(page)
    await page.emulate_media(reduced_motion="no-preference")
    await tile(page, opposite).tap()
    await until(lambda: run.state.sawing)
    assert run.score == int(worth)

    # Animations stand still at their start, where new tiles lie beyond the edge.
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    gaps = run.state.tiles.count(".")
    await tool(page, "plane h").tap()
    await refilled(page)
    outside = await page.locator(".race .tiles").evaluate(
        """(grid) => [...grid.querySelectorAll(".wood")].filter((wood) => {
          const [box, frame] = [wood.getBoundingClientRect(), grid.getBoundingClientRect()];
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          return x < frame.left || x > frame.right || y < frame.top || y > frame.bottom;
        }).length"""
    )
    assert outside == gaps
    await expect(tool(page, "plane h")).to_have_attribute("aria-pressed", "true")
    await expect(tile(page, corner)).to_have_accessible_name(
        f"{corner}, {COLOURS[run.state.tiles[SQUARES.index(corner)]].name}"
    )

    await page.set_viewport_size(LANDSCAPE)
    await assert_race_fits(page)
    await expect(page.locator(".race .vat")).to_be_in_viewport(ratio=0.999)


async def test_a_bad_drag_cuts_nothing_and_previews_agree_with_the_engine(server, visit):
    _, page = await racing(server, visit, {})
    run = await run_of(server, page)
    at = await centres(page)
    await page.mouse.move(*at["a1"])
    await page.mouse.down()
    await page.mouse.move(*at["j10"])
    await expect(status(page)).to_have_text("A cut must be one colour, with no gaps")
    await page.mouse.move(*at["a1"])
    await page.mouse.up()
    await expect(page.locator(".race .worth")).to_have_count(0)
    assert run.moves == []

    # At a score of 0 there is nothing to lose.
    await tool(page, "plane h").click()
    await page.mouse.move(*at[SQUARES[run.state.tiles.index("t")]])
    await expect(status(page)).to_have_text(re.compile(r"loses \d tan tiles?$"))
    await expect(page.locator(".race .lost").first).not_to_have_attribute("data-figure", "−5")

    await page.emulate_media(forced_colors="active")
    stains = await page.locator(".race .wood").evaluate_all(
        "(all) => all.map((wood) => getComputedStyle(wood).backgroundColor)"
    )
    assert len(set(stains)) == len(set(run.state.tiles))
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    for part in (".score strong", ".score .eyebrow", ".clock", ".frame", ".vat"):
        await expect(page.locator(f".race {part}")).to_be_in_viewport(ratio=0.999)

    # Along a whole run: its own moves, and a spread of all the others.
    model, cases = local_run("sanddab", SEED), []
    while not model.done:
        best = advice(model)
        for move in {best, *model.legal()[len(model.moves) :: 150]} - {"refill"}:
            cases.append([model.view(), move, SANDDAB.view(SANDDAB.play(model.state, move))])
        model.play(best)
    foreseen = await page.evaluate(
        """async ([tables, cases]) => {
          const styles = document.querySelector("link[href$='sanddab/board.css']").href;
          const { after, moveEffect } = await import(new URL("preview.js", styles));
          return cases.map(([view, move]) =>
            after(tables, view, moveEffect(tables, view, move, 0)));
        }""",
        [SANDDAB.tables(), cases],
    )
    assert foreseen == [view for *_, view in cases]
