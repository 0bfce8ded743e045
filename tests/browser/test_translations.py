"""The real catalogues, where the pseudo-language cannot tell."""

import re

import pytest
from playwright.async_api import Error, expect

from tests.browser.pages import call, seat_page


async def test_racers_of_one_race_read_it_each_in_their_own_language(server, visit):
    clients = await server.finished_race(2, 1)
    german = await seat_page(server, visit, clients[1], locale="de")
    chinese = await seat_page(server, visit, clients[0], locale="zh-CN")
    for page, outcome, time in (
        (german, "2 von 108 Schlägen", r"0:0\d,\d$"),
        (chinese, r"[\u4e00-\u9fff].*108|108.*[\u4e00-\u9fff]", r"0:0\d\.\d$"),
    ):
        winner = page.locator(".standings tbody tr").first
        await expect(winner.locator(".outcome")).to_contain_text(re.compile(outcome))
        await expect(winner.locator("td").last).to_have_text(re.compile(time))
    await expect(chinese.locator(".podium .name").first).not_to_contain_text(re.compile("[a-z]"))

    with pytest.raises(Error, match="Das Spiel „darts“ gibt es nicht"):
        await call(german, "core/membership.js", "enterRoom", {"type": "create", "game": "darts"})
