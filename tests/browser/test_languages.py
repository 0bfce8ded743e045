"""The pages in another language: ours, by a pseudo-language, and a browser's own translation."""

import re

import pytest
from playwright.async_api import expect

from server.clock import DAY
from server.http.static import CLIENT
from shared.games import GAMES
from tests.browser.pages import (
    hidden_walk,
    race,
    run_of,
    seat_page,
    see_results,
    see_score,
    strike,
)
from tests.browser.pseudo import FIND_FAULTS, TAG, offer_pseudo, pseudo
from tests.support.clubs import found_club, play_daily
from tests.support.events import schedule

# To add a screen: its address, and something that shows once it has loaded. `{race}` is a race
# that the visitor has finished in `{room}`, and `furnish` makes the rest. A screen that needs
# more gets a step in the walk.
SCREENS = {
    "./": ".lesson .board-root *",
    "daily": ".next-daily",
    "leaderboard?board=all": ".sheet :is(table, .state .button)",
    "scores": ".sheet table",
    "me": ".past",
    "players/{mate}": ".past",
    "replay/{race}": ".lane-board .board-root *",
    "challenge/{race}": ".challenge",
    "r/{room}?view=projector": ".projector .podium",
    "series/{series}": ".series-rounds li",
    "new-event": ".planned-rounds li",
    "e/{event}": ".event-countdown",
    "clubs": ".own-clubs a",
    "clubs/{club}": ".month-table tbody th",
    "runs/{club}?game=chessmith&player={mate}": ".lane-board .board-root *",
    "c/{invite}": ".club-invite",
    "privacy": ".privacy section",
    "r/0000": ".state h1",
    **{f"learn?game={game.id}": ".lesson .board-root *" for game in GAMES.entries},
    "embed": ".embed",
}

# As Chrome does: each text node gives way to a <font>, now and whenever a new one appears.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || !node.parentElement.translate) continue;
      if (node.parentElement.closest("font")) continue;
      const font = document.createElement("font");
      font.append(node.data.toUpperCase());
      node.replaceWith(font);
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.fixture(autouse=True)
def pseudo_language(monkeypatch):
    offer_pseudo(monkeypatch, "zh-Hans")


async def follow(page, address):
    await page.evaluate(
        """(address) => {
          history.pushState(history.state, "", new URL(address, document.baseURI));
          document.querySelector("main").replaceChildren();
          dispatchEvent(new Event("popstate"));
        }""",
        address,
    )


async def furnish(server, visitor):
    """A club in which `visitor` and a mate have played the daily, another club, and an event."""
    club, (mate,) = await found_club(server, None, title=pseudo("Tuesday Smiths"))
    await visitor.ask("join_club", "club", code=club["code"])
    for member in (mate, visitor):
        await play_daily(server, member, 1)
    other = await mate.ask("create_club", "club", name=pseudo("Night Owls"))
    event = await schedule(server, mate, ahead=DAY, title=pseudo("Friday Cup"))
    return {"club": club["club"], "mate": mate.player, "invite": other["code"], "event": event}


async def test_no_screen_has_untranslated_or_clipped_text(server, visit):
    host, rival = await server.player(), await server.player()
    ids = await furnish(server, host)
    room = await host.ask("create", "room", game="chessmith", countdown=30)
    await rival.ask("join", "room", room=room["room"])
    await host.ask("add_bot", "room", strength="easy")
    page = await seat_page(server, visit, host, locale=TAG)
    faults = {}

    async def inspect(name, ready):
        await expect(page.locator(ready).first).to_be_visible()
        if found := await page.evaluate(FIND_FAULTS):
            faults[name] = found

    await inspect("lobby", ".roster li")
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    await page.locator(".lobby-header .primary").click()
    await inspect("countdown", ".countdown")
    await server.advance(30_000)
    await inspect("race", ".race [data-square]")
    a1, f1 = [await page.locator(f"[data-square={at}]").bounding_box() for at in ("a1", "f1")]
    assert a1["x"] < f1["x"]
    await strike(page, *(await hidden_walk(server, page))[:3])
    await see_score(page, await run_of(server, page), 3)
    await inspect("race, after a move", "#announcer p")
    await server.advance(GAMES.find("chessmith").seconds * 1000)
    await see_results(page)
    await inspect("results", ".debrief p:not(.waiting p)")

    results = await rival.expect("results")
    ids |= {"race": results["race"], "room": room["room"], "series": rival.room["series"]}
    await rival.send("leave")  # Or else the owner is asked before going to another room.
    for address, ready in SCREENS.items():
        await follow(page, address.format(**ids))
        await inspect(address, ready)
    assert faults == {}

    await page.locator("h1").evaluate("""(heading) => {
      heading.style = "width: 2em; overflow: hidden";
      heading.append(" Plain");
    }""")
    kinds = {fault.partition(":")[0] for fault in await page.evaluate(FIND_FAULTS)}
    assert kinds == {"clipped", "untranslated"}


def test_the_walk_visits_every_screen():
    table = re.search(r"SCREENS = \{(.*?)\};", (CLIENT / "core/router.js").read_text(), re.S)[1]
    routes = set(re.findall(r'^  "?([\w-]+)', table, re.M)) - {"room"}
    assert routes - {re.split("[/?]", address)[0] for address in SCREENS} == set()


async def test_the_browser_chooses_until_the_player_does_and_one_catalogue_is_loaded(server, visit):
    script = 'Object.defineProperty(navigator, "languages", {value: ["zh-TW", "x_y", "zh-SG"]})'
    page = await visit(script=script)
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"locales/.*", request.url)))
    await page.goto(f"{server.url}me")
    switch = page.locator(".language-switch select")
    await expect(switch).to_have_value("zh-Hans")
    await expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    await expect(page.locator(".my-banner .eyebrow")).to_have_text(pseudo("My page"))
    await expect(page.locator("h1")).not_to_have_text(pseudo("A new player"))
    name = await page.locator("h1").inner_text()

    await switch.select_option("en")
    await expect(page.locator(".my-banner .eyebrow")).to_have_text("My page")
    await expect(page.locator("h1")).to_have_text(re.compile("^[A-Za-z ]+$"))
    assert pseudo(await page.locator("h1").inner_text()) == name
    assert asked == ["locales/zh-Hans.json", "locales/more/zh-Hans.json"]


async def test_a_catalogue_that_will_not_come_leaves_a_working_page_in_english(server, visit):
    page = await visit(locale=TAG)
    await page.route("**/locales/*", lambda route: route.abort())
    await page.goto(f"{server.url}daily")
    await expect(page.get_by_role("button", name="Start the daily")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("dir", "ltr")


async def test_a_browsers_own_translation_keeps_the_clock_score_and_side_to_move(server, visit):
    (page,) = await race(server, visit, racers=1)
    await page.evaluate(TRANSLATE)
    await strike(page, *(await hidden_walk(server, page))[:2])
    await see_score(page, await run_of(server, page), 2)
    await expect(page.locator(".clock")).not_to_have_text(await page.locator(".clock").inner_text())

    await follow(page, "learn?game=chessnuts-table")
    await expect(page.locator(".cn-heading strong")).to_have_text("WHITE TO MOVE")
    for square in ("e2", "e4"):
        await page.locator(f"[data-square={square}]").click()
    await expect(page.locator(".cn-heading strong")).to_have_text("BLACK TO MOVE")
