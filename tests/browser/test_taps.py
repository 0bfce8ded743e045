"""Fast taps on a slow line, in every game: each shows at once, and the record is what was meant."""

import asyncio
import time

import pytest
from playwright.async_api import expect

from shared.games import GAMES
from shared.run import Deal, Run
from tests.browser.pages import DESKTOP, INTERNALS, until, with_token
from tests.browser.tap import Tap
from tests.browser.test_chessmith import hottest
from tests.browser.test_sanddab import largest_cut

SEED = "fast taps"
REFUSED = "refused"

# Counts what a tap changes on the board, and the marks that the page puts where it landed.
WATCH = """() => {
  window.seen = {changes: 0, crosses: 0};
  const everything = {subtree: true, childList: true, attributes: true, characterData: true};
  new MutationObserver((changes) => {
    seen.changes += changes.filter(({attributeName}) => attributeName !== "tabindex").length;
  }).observe(document.querySelector(".race .board-root"), everything);
  new MutationObserver((changes) => {
    for (const mark of changes.flatMap(({addedNodes}) => [...addedNodes])) {
      seen.changes += mark.matches(".tap-mark");
      seen.crosses += mark.matches(".tap-mark.refused");
    }
  }).observe(document.body, {childList: true});
}"""

# Blocks the page until the test answers the request.
STALL = """() => {
  const request = new XMLHttpRequest();
  request.open("GET", "stall", false);
  request.send();
}"""

# All that a game's author has to write.
PLAIN_BOARD = """export const mount = (root, {play}) => ({
  show({view}) {
    root.replaceChildren(...view.legal.slice(0, 1).map((move) => Object.assign(
      document.createElement("button"), {textContent: "Go", onclick: () => play(move)})));
  },
});"""


class SlowLine:
    """Taps 200 ms apart at a round trip of 300 ms: a move is answered after one more tap.

    The taps carry their own times and the answers are held, so a busy machine changes nothing.
    """

    async def open(self, server, visit, game, plain_board=False):
        (client,) = await server.race(1, game, seed=SEED)
        self.run = server.run_of(client.room["room"], client.player)
        self.page = await visit(script=with_token(client.token), viewport=DESKTOP, has_touch=True)
        if plain_board:
            await self.page.route(
                f"**/games/{game}/board.js",
                lambda route: route.fulfill(body=PLAIN_BOARD, content_type="text/javascript"),
            )
        self.socket = Tap()
        await self.socket.open(self.page, f"{server.url}r/{client.room['room']}")
        await expect(self.page.locator(".race .board-root button").first).to_be_visible()
        await self.page.evaluate(WATCH)
        self.devtools = await self.page.context.new_cdp_session(self.page)
        self.socket.holding, self.answered, self.now = True, 0, time.time()
        return self

    async def state(self):
        return await self.page.evaluate(f"async () => {INTERNALS}['core/room-state.js'].roomState")

    async def sent(self):
        state = await self.state()
        return state["position"]["n"] + len(state["pending"])

    async def press(self, selector, after_ms=200):
        """Taps, and returns whether the tap was refused."""
        box = await self.page.locator(f".race .board-root {selector}").bounding_box()
        self.now += after_ms / 1000
        await self.page.evaluate("seen = {changes: 0, crosses: 0}")
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self.now}
            await self.devtools.send("Input.dispatchMouseEvent", event | at)
        seen = await self.page.evaluate("seen")
        assert seen["changes"], f"A tap on {selector} showed nothing."
        return seen["crosses"] > 0

    async def touch_while_busy(self, *selectors):
        """The page gets to these taps only once all are made, and so to their clicks last."""
        touches = []
        for selector in selectors:
            box = await self.page.locator(f".race .board-root {selector}").bounding_box()
            at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            self.now += 0.2
            touches += [
                {"type": kind, "touchPoints": points, "timestamp": self.now}
                for kind, points in (("touchStart", [at]), ("touchEnd", []))
            ]

        async def touch_and_answer(route):
            made = asyncio.gather(
                *(self.devtools.send("Input.dispatchTouchEvent", touch) for touch in touches)
            )
            # The browser answers this by itself, once it has taken the touches.
            await asyncio.create_task(self.devtools.send("Page.getNavigationHistory"))
            await route.fulfill()
            done.set_result(await made)

        done = asyncio.get_running_loop().create_future()
        await self.page.route("**/stall", touch_and_answer)
        await self.page.evaluate(STALL)
        await done

    async def answer(self, moves):
        while self.answered < moves:
            self.answered += 1
            await self.socket.release(lambda frame: frame["type"] == "board")
            async with asyncio.timeout(20):  # The next tap could overtake the released frame.
                while (await self.state())["position"]["n"] < self.answered:
                    pass

    async def tap(self, selector):
        earlier = await self.sent()
        # Browsers blur the times of events, and two gaps of 200 ms are just Moonpath's double tap.
        refused = await self.press(selector, after_ms=202)
        await self.answer(earlier)
        return refused

    async def record(self):
        while self.answered < (sent := await self.sent()):
            await self.answer(sent)
        await until(lambda: len(self.run.moves) == sent)
        await expect(self.page.locator(".tap-mark:not(.refused)")).to_have_count(0)
        return [move for _, move in self.run.moves]


def square(name):
    return f"[data-square={name}]"


def tool(name):
    return f'[data-tool="{name}"]'


def token(slot):
    return f".token >> nth={slot}"


# Each gives a game's taps: where, and the move that the tap completes, None, or REFUSED.


def chessmith(meant):
    for _ in range(8):
        yield square(name := hottest(meant)), name


def chess_table(_):
    for move in ("e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5"):
        yield square(move[:2]), None
        yield square(move[2:]), move
    yield square("e1"), None
    yield square("h1"), "e1g1"


def chess_race(meant):
    for move in meant.deal.game.solution(meant.state)[:2]:
        yield square(move[:2]), None
        yield square(move[2:4]), move
        yield square(move[:2]), REFUSED


def sanddab(meant):
    yield tool("enamel red"), None
    for name in ("b2", "d2", "f2", "h2", "j2")[: meant.view()["jars"]["red"]]:
        yield square(name), f"enamel red {name}"
    yield square("e8"), REFUSED  # No red is left, and the saw must not take its place.
    yield square("e8"), REFUSED
    yield tool("saw"), None
    corner, opposite = largest_cut(meant)
    yield square(corner), None
    yield square(opposite), f"saw {corner} {opposite}"
    yield tool("saw"), "refill"
    yield square(corner), REFUSED


def moonpath(meant):
    yield token(0), meant.legal()[0]
    yield token(0), REFUSED

    def hand():
        return [card["token"] for card in meant.view()["hand"]]

    # Of two equal tokens the engine replaces the earlier, and the board the one that was tapped.
    shown = hand()
    for turn in range(12):
        slot = turn % len(shown)
        replaced = hand().index(shown[slot])
        yield token(slot), shown[slot]
        shown[slot] = hand()[replaced]


# By game, or else by family.
TAPS = {
    "chessmith": chessmith,
    "chessnuts": chess_race,
    "chessnuts-table": chess_table,
    "moonpath": moonpath,
    "sanddab": sanddab,
}


@pytest.mark.parametrize("game", GAMES.current)
async def test_each_tap_is_played_as_meant_or_visibly_refused(server, visit, game):
    line = await SlowLine().open(server, visit, game)
    meant = Run(Deal(GAMES.find(game), SEED))
    for selector, move in (TAPS.get(game) or TAPS[meant.deal.game.family])(meant):
        assert await line.tap(selector) == (move == REFUSED), (selector, move)
        if move not in (None, REFUSED):
            meant.play(move)
    assert await line.record() == [move for _, move in meant.moves]


async def test_a_busy_phone_plays_its_taps_in_order(server, visit):
    line = await SlowLine().open(server, visit, "chessnuts-table")
    await line.touch_while_busy(square("e2"), square("e4"))
    assert await line.record() == ["e2e4"]


async def test_a_double_tap_on_a_busy_phone_uses_one_jar(server, visit):
    line = await SlowLine().open(server, visit, "sanddab")
    await line.press(tool("enamel red"))
    await line.touch_while_busy(*[square("c3")] * 4)
    await line.page.wait_for_function("() => seen.crosses === 2")
    assert await line.record() == ["enamel red c3"]


async def test_a_double_click_uses_one_jar(server, visit):
    line = await SlowLine().open(server, visit, "sanddab")
    await line.press(tool("enamel red"))
    assert [await line.press(square("c3"), ms) for ms in (200, 350)] == [False, True]
    assert await line.record() == ["enamel red c3"]


async def test_a_board_that_only_plays_has_its_taps_shown_and_guarded(server, visit):
    line = await SlowLine().open(server, visit, "chessmith", plain_board=True)
    first = line.run.legal()[0]
    assert [await line.press("button", ms) for ms in (200, 100)] == [False, True]
    await expect(line.page.locator(".tap-mark:not(.refused)")).to_have_count(1)

    # The same square again is no double tap, so it is the server that refuses it.
    assert not await line.press("button")
    await line.socket.release(lambda frame: frame["type"] == "error")
    await line.page.wait_for_function("() => seen.crosses")
    assert [move for _, move in line.run.moves] == [first]
