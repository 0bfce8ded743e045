"""Moonpath's board, in real races."""

from itertools import count

from playwright.async_api import expect

from shared.dice import Dice
from shared.games.moonpath import MOONPATH, MOONPATH_1
from tests.browser.pages import (
    DESKTOP,
    INTERNALS,
    LANDSCAPE,
    PHONE,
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
from tests.shared.games.test_moonpath import playthrough

READY = '.moonpath .token[aria-disabled="false"]'
SEED = "moons"  # Luck can end a game of Moonpath within a few moves.


def rounds(page):
    return page.locator(".moonpath .log tbody tr")


async def choose(page, element):
    await button(page, element).click()
    await expect(page.get_by_role("toolbar", name="Your tokens")).to_be_visible()


async def play_until(page, run, press, moves):
    """Presses the best rated token, each time as soon as the last answer is drawn."""
    while not run.done and (played := len(run.moves)) < moves:
        await page.wait_for_function(
            "(n) => document.querySelectorAll('.moonpath .log tbody tr').length === n",
            arg=played - 1,
        )
        worth = MOONPATH.rate(run.state)
        await press((await hand_of(page)).index(max(worth, key=worth.get)))
        await until(lambda: len(run.moves) > played)


async def play_out(page, run, press):
    await skip_ahead(page, run, moves_ahead(run, max)[:-2])
    await play_until(page, run, press, moves=MOONPATH.max_moves)


def spaces_of(page, selector):
    return page.locator(selector).evaluate_all(
        "(all) => all.map((part) => +part.closest('[data-space]').dataset.space)"
    )


def hand_of(page):
    return page.locator(".token").evaluate_all("(all) => all.map((token) => token.dataset.move)")


async def assert_shows(page, view):
    """Every mark, count, flag and threat of `view` is drawn."""
    await expect(page.locator(".impact b")).to_have_text([str(n) for n in view["impact"]])
    for seat, element in enumerate(view["elements"]):
        marked = page.locator(f".space.{element}")
        await expect(marked).to_have_count(view["impact"][seat])
        spaces = await marked.evaluate_all("(all) => all.map((tile) => +tile.dataset.space)")
        assert {view["marks"][space] for space in spaces} <= {str(seat)}
    flags = await page.locator(".flag").evaluate_all("(all) => all.map((f) => +f.dataset.lands)")
    assert sorted(flags) == sorted(preview["space"] for preview in view["hand"])
    coming = [space for steps in view.get("coming", []) for _, space in steps]
    assert await spaces_of(page, ".space .ring") == sorted(coming)
    threatened = {space for space in coming if view["marks"][space] == "0"}
    assert await spaces_of(page, ".threatened") == sorted(threatened)


async def test_a_finger_and_a_keyboard_race_to_the_end(server, visit):
    finger, typist = await race(server, visit, "moonpath", seed=SEED, has_touch=True)
    tapped, typed = await run_of(server, finger), await run_of(server, typist)

    async def tap(slot):
        # At each end of the token by turns, or two quick taps would be a double tap.
        box = await finger.locator(READY).nth(slot).bounding_box()
        along = (0.2, 0.8)[len(tapped.moves) % 2]
        await finger.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] * along)

    async def type_number(slot):
        await typist.keyboard.press(str(slot + 1))

    await choose(finger, "Water")
    # The four elements give way to the hand, and the focus must survive it.
    for key in ("End", "Enter"):
        await typist.keyboard.press(key)
    await expect(typist.locator('[aria-label="Your tokens"] :focus')).to_have_count(1)
    await expect(typist.locator('.token[tabindex="0"]')).to_have_count(1)
    third = typed.state.hand[2]
    for key in ("Home", "ArrowRight", "ArrowRight", "Enter"):
        await typist.keyboard.press(key)
    await until(lambda: len(typed.moves) == 2)
    assert [move for _, move in typed.moves] == ["earth", third]
    await expect(typist.locator("#announcer")).to_contain_text(f"to {typed.state.places[0]}")

    await play_until(finger, tapped, tap, moves=6)
    await assert_shows(finger, tapped.view())
    await assert_race_fits(finger)
    await assert_accessible(finger)

    await play_until(typist, typed, type_number, moves=6)
    await play_out(typist, typed, type_number)
    await expect(typist.locator(".ending")).to_be_focused()
    for key in ("Tab", "Enter"):
        await typist.keyboard.press(key)
    await expect(rounds(typist).first).to_be_visible()
    await expect(rounds(typist)).to_have_count(len(typed.moves) - 1)

    await play_out(finger, tapped, tap)
    await see_results(finger, typist)
    assert tapped.done
    assert typed.done


async def test_a_fast_player_waits_for_neither_answers_nor_hops(server, visit):
    [page] = await race(
        server,
        visit,
        "moonpath",
        seed=SEED,
        racers=1,
        viewport=LANDSCAPE,
        reduced_motion="no-preference",
    )
    run = await run_of(server, page)
    await choose(page, "Air")
    hand = run.state.hand
    # In one task, so that no answer can come between the clicks. The sixth finds no token left.
    await page.evaluate(
        """(ready) => { for (let i = 0; i < 6; i++) document.querySelector(ready)?.click(); }""",
        READY,
    )
    await expect(rounds(page)).to_have_count(5)
    assert tuple(move for _, move in run.moves[1:]) == hand
    await assert_shows(page, run.view())

    # With every hop frozen at its start, the next move can still be made.
    await page.evaluate(
        """() => { const {animate} = Element.prototype;
          Element.prototype.animate = function (...how) {
            const animation = animate.apply(this, how);
            animation.pause();
            return animation;
          }; }"""
    )
    for played in (6, 7):
        await page.locator(READY).nth(played - 6).click()
        await expect(rounds(page)).to_have_count(played)
    assert await page.locator(".sky").evaluate("(sky) => sky.getAnimations({subtree: true}).length")
    await assert_race_fits(page)


async def test_classic_has_one_token_and_a_reload_keeps_the_moves_so_far(server, visit):
    [page] = await race(server, visit, "moonpath-classic", seed=SEED, racers=1, viewport=DESKTOP)
    run = await run_of(server, page)
    await choose(page, "Fire")
    await page.keyboard.press("1")
    await expect(rounds(page)).to_have_count(1)
    await page.reload()
    landings = [str(turn.space) for turn in run.state.turns]
    await expect(rounds(page).locator("b")).to_have_text(landings)
    await expect(rounds(page)).to_be_visible()
    await assert_shows(page, run.view())
    await assert_accessible(page)

    await expect(page.locator(".moonpath .star")).to_be_visible()
    await page.set_viewport_size(PHONE)
    await expect(page.locator(".moonpath .calendar")).to_be_visible()
    await assert_shows(page, run.view())


def seed_with_equal_tokens():
    """Its first hand holds a token twice, and the first draw is another."""
    deals = ((str(n), MOONPATH.deal(Dice(str(n)))) for n in count())
    return next(seed for seed, deal in deals if deal.hand[0] == deal.hand[3] != deal.pool[3])


async def test_a_double_click_spends_one_token_and_it_is_the_one_clicked(server, visit):
    [page] = await race(server, visit, "moonpath", seed=seed_with_equal_tokens(), racers=1)
    run = await run_of(server, page)
    hand, drawn = list(run.state.hand), run.state.pool[3]
    await button(page, "Fire").dblclick()
    await expect(page.locator(".flag")).to_have_count(5)
    await page.locator(".token").nth(3).dblclick()
    await expect(page.locator(".token").nth(3)).to_have_attribute("data-move", drawn)
    assert await hand_of(page) == [*hand[:3], drawn, hand[4]]

    # A space where a token lands plays it too.
    landing = run.view()["hand"][1]
    await page.locator(f'.space[data-space="{landing["space"]}"]').click()
    await expect(rounds(page)).to_have_count(2)
    assert [move for _, move in run.moves[:2]] == ["fire", hand[0]]
    assert (len(run.moves), run.state.places[0]) == (3, landing["space"])


async def test_a_position_of_version_1_is_drawn_with_its_own_hand_and_no_forecast(server, visit):
    page = await visit(server.url)
    view = MOONPATH_1.view(playthrough(MOONPATH_1, SEED)[9])
    await page.evaluate(
        """async ([view, internals]) => {
          const {findVersion} = internals["core/api.js"];
          const {mountBoard} = internals["ui/mount-board.js"];
          const root = document.body.appendChild(document.createElement("div"));
          const game = await findVersion({game: "moonpath", version: "1"});
          const board = await mountBoard(root, game, new AbortController().signal);
          board.show({view, n: 10, score: 0, done: false});
        }""",
        [view, await page.evaluate_handle(f"async () => {INTERNALS}")],
    )
    await expect(page.locator(".moonpath .token")).to_have_count(3)
    await assert_shows(page, view)


async def test_the_lesson_points_at_what_it_teaches_and_leads_to_a_win(server, visit):
    page = await visit(f"{server.url}learn?game=moonpath")
    for step in range(1, 11):
        await expect(page.get_by_text(f"Step {step} of 12")).to_be_visible()
        await expect(page.locator("[data-pointed]").first).to_be_visible()
        # A piece would hide the stripes that the lesson points at.
        await expect(page.locator(".threatened[data-pointed] .pawn")).to_have_count(0)
        await page.locator(".token[data-pointed]").or_(button(page, "Next")).first.press("Enter")
    await expect(page.get_by_text("Step 11 of 12")).to_be_visible()
    await expect(page.locator(".ending")).to_contain_text("You win")
