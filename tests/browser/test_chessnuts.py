"""ChessNuts on real pages."""

import asyncio
import io
from datetime import datetime

import chess.pgn
from playwright.async_api import expect

from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    assert_race_fits,
    button,
    moves_ahead,
    race,
    run_of,
    see_results,
    skip_ahead,
    until,
)

TO_PROMOTE = ["e2e4", "d7d5", "e4d5", "c7c6", "d5c6", "g8f6", "c6b7", "e7e6"]


def square(page, name):
    return page.locator(f'.race [data-square="{name}"]')


async def centre(page, name):
    box = await square(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def promote(page, move):
    if move[4:]:
        await page.locator(f'[data-promote="{move[4]}"]').click()


async def by_click(page, move):
    for name in (move[:2], move[2:4]):
        await page.mouse.click(*await centre(page, name))
    await promote(page, move)


async def by_tap(page, move):
    for name in (move[:2], move[2:4]):
        await page.touchscreen.tap(*await centre(page, name))


async def by_drag(page, move):
    await page.mouse.move(*await centre(page, move[:2]))
    await page.mouse.down()
    await page.mouse.move(*await centre(page, move[2:4]), steps=3)
    await page.mouse.up()
    await promote(page, move)


async def by_typing(page, move):
    await page.keyboard.type(move)


async def by_arrows(page, move):
    """With White at the bottom."""
    for name in (move[:2], move[2:4]):
        at = await page.evaluate("document.activeElement.dataset.square")
        right, up = ord(name[0]) - ord(at[0]), int(name[1]) - int(at[1])
        keys = ["ArrowRight"] * right + ["ArrowLeft"] * -right
        for key in [*keys, *["ArrowUp"] * up, *["ArrowDown"] * -up, "Enter"]:
            await page.keyboard.press(key)


async def tab_to_board(page):
    for _ in range(12):
        if await page.evaluate("document.activeElement.matches('[data-square]')"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError("Tab never reached the board.")


async def play(page, run, gesture, move):
    """Makes a move, and waits until the page can take another."""
    before = len(run.moves)
    await gesture(page, move)
    await until(lambda: len(run.moves) > before)
    assert run.moves[-1][1] == move
    if not run.done:
        await page.wait_for_function("() => document.querySelector('.race [data-movable]')")


async def climb(page, run, gesture, right, wrong=0):
    for choose in [max] * right + [min] * wrong:
        worth = run.deal.game.rate(run.state)
        await play(page, run, gesture, choose(worth, key=worth.get))


async def test_two_pages_race_to_the_end_by_pointer_and_by_keyboard(server, visit):
    pointer, keyboard = pages = await race(server, visit, "chessnuts", seed="ladder")
    runs = [await run_of(server, page) for page in pages]
    await assert_race_fits(pointer)
    await expect(pointer.locator(".cn-frame")).to_be_in_viewport(ratio=0.999)
    corner = "a8" if runs[0].view()["side"] == "white" else "h1"
    await expect(pointer.locator("[data-square]").first).to_have_attribute("data-square", corner)

    await play(pointer, runs[0], by_drag, runs[0].deal.game.solution(runs[0].state)[0])
    await expect(pointer.locator(".cn-verdict")).to_contain_text("+10")
    await expect(pointer.locator(".cn-streak")).to_contain_text("Streak 1")
    await assert_accessible(pointer)

    await tab_to_board(keyboard)
    await asyncio.gather(
        climb(pointer, runs[0], by_click, right=3, wrong=1),
        climb(keyboard, runs[1], by_typing, right=5, wrong=2),
    )
    await skip_ahead(keyboard, runs[1], moves_ahead(runs[1], min)[:-2])
    await climb(keyboard, runs[1], by_typing, right=0, wrong=2)
    await expect(pointer.locator(".cn-verdict")).to_contain_text("Wrong")
    assert [(run.score, run.done) for run in runs] == [(41, False), (0, True)]
    await server.advance(180_000)
    await see_results(*pages)


async def test_a_game_at_the_table_with_every_gesture_and_its_pgn(server, visit):
    (page,) = await race(
        server,
        visit,
        "chessnuts-table",
        1,
        viewport=DESKTOP,
        has_touch=True,
        reduced_motion="no-preference",
    )
    run = await run_of(server, page)

    for cancel in (page.keyboard.press("Escape"), square(page, "e4").click(button="right")):
        await square(page, "e2").click()
        await expect(page.locator(".cn-dot")).to_have_count(2)
        await cancel
        await expect(page.locator(".cn-dot")).to_have_count(0)
    await by_drag(page, "e2e5")
    await expect(square(page, "e2")).to_have_accessible_name("e2, white pawn")
    assert run.moves == []

    for move, gesture in zip(TO_PROMOTE, [by_click, by_drag, by_tap, by_arrows] * 2, strict=True):
        await play(page, run, gesture, move)
    await by_typing(page, "b7a8")
    await expect(button(page, "Queen")).to_be_focused()
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await expect(square(page, "a8")).to_be_focused()
    await button(page, "Flip").click()
    await play(page, run, by_drag, "b7a8n")
    await play(page, run, by_click, "d8d2")
    await expect(square(page, "e1")).to_have_accessible_name("e1, white king, in check")
    await expect(page.locator("[data-last]")).to_have_count(2)

    async with page.expect_download() as saving:
        await button(page, "Save PGN").click()
    saved = await (await saving.value).path()
    game = chess.pgn.read_game(io.StringIO(saved.read_text()))
    assert [move.uci() for move in game.mainline_moves()] == [*TO_PROMOTE, "b7a8n", "d8d2"]
    assert game.headers["Result"] == "*"


async def by_russian_keys(page, move):
    devtools = await page.context.new_cdp_session(page)
    for latin in move:
        code = f"Digit{latin}" if latin.isdigit() else f"Key{latin.upper()}"
        key = latin.translate(str.maketrans("abcdefgh", "фисвуапр"))
        await devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})


async def test_the_table_castles_onto_the_rook_agrees_a_draw_and_replays_it_whole(server, visit):
    (page,) = await race(server, visit, "chessnuts-table", 1)
    run = await run_of(server, page)
    await tab_to_board(page)
    for move in ("e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5"):
        await play(page, run, by_russian_keys, move)
    await play(page, run, lambda page, _: by_drag(page, "e1h1"), "e1g1")
    await button(page, "Resign").click()
    await button(page, "Agree a draw").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Drawn by agreement")

    await page.goto(f"{server.url}me")
    await page.get_by_role("link", name="Replay").click()
    async with page.expect_download() as saving:
        await button(page, "Save PGN").click()
    saved = (await (await saving.value).path()).read_text()
    assert saved.endswith("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1/2-1/2\n\n")
    record = await server.api(f"races/{page.url.split('/')[-1].split('?')[0]}")
    assert f'[Date "{datetime.fromtimestamp(record["at"] / 1000):%Y.%m.%d}"]' in saved


async def test_a_game_at_the_table_shows_no_score_and_can_be_saved_when_over(server, visit):
    (page,) = await race(server, visit, "chessnuts-table", 1)
    run = await run_of(server, page)
    await assert_race_fits(page)
    await expect(page.locator(".score:visible, .track")).to_have_count(0)
    for move in ("f2f3", "e7e5", "g2g4", "d8h4"):
        await play(page, run, by_click, move)
    await see_results(page)
    await expect(page.get_by_role("heading", level=1)).to_have_text("Black won by checkmate")
    await expect(page.locator(".lone-score, .standings")).to_have_count(0)
    await expect(button(page, "Challenge a friend")).to_have_count(0)
    async with page.expect_download() as saving:
        await button(page, "Save PGN").click()
    assert (await (await saving.value).path()).read_text().endswith("1. f3 e5 2. g4 Qh4# 0-1\n\n")

    await page.goto(f"{server.url}scores?game=chessnuts-table")
    await expect(page.get_by_role("columnheader")).to_have_text(["Player", "Moves", "Replay"])
    await page.goto(f"{server.url}me")
    await expect(page.get_by_text("Black won by checkmate")).to_be_visible()
    await expect(page.locator(".past-score strong")).to_have_count(0)
    await page.get_by_role("link", name="Replay").click()
    await expect(page.locator(".lane-tally")).to_have_text("4 moves", use_inner_text=True)
    await expect(button(page, "Challenge link")).to_have_count(0)
