"""Clubs and events with rude names, dealt with by a moderator or by the operator."""

import pytest

from server.clock import DAY, HOUR
from server.store.accounts import moderation
from tests.server.accounts.test_operator import operate
from tests.support.clubs import found_club, read
from tests.support.events import bearer, lists, page, schedule, wait_until


@pytest.fixture(params=["moderator", "operator"])
async def act(request, server, capsys):
    """Takes an action in either role, and says whether it was done."""
    moderator = await server.player()
    await server.app.writer.do(moderation.set_moderator, moderator.player, True)

    async def by_message(action, target, name=None):
        await moderator.send("moderate", action=action, target=target.lower(), name=name, id="act")
        await moderator.settle()
        return [each for each in moderator.heard if each.get("id") == "act"][-1]["type"] != "error"

    async def by_command(action, target, *name):
        return (await operate(server, capsys, action.replace("_", "-"), target, *name))[0] == 0

    return by_message if request.param == "moderator" else by_command


async def test_a_club_is_renamed_for_good_by_its_invite_and_closed(server, act):
    club, (owner, member) = await found_club(server, "Ada", "Bob", title="Stinky Teacher Fans")
    assert await member.refused("moderate", action="close_club", target=club["club"])
    assert not await act("rename_club", club["code"], "sh1t")
    assert await act("rename_club", club["code"], "Year 8")
    assert await owner.refused("rename_club", club=club["club"], name="Fans") == "not_allowed"
    assert (await owner.ask("new_club_code", "club", club=club["club"]))["name"] == "Year 8"
    assert await act("close_club", club["club"])
    assert (await read(server, member, "clubs"))["clubs"] == []
    assert not await act("close_club", club["club"])


async def test_an_event_is_renamed_and_cancelled_in_every_week(server, act):
    club, (owner,) = await found_club(server, "Ada")
    rude = {"title": "Stinky Cup", "teams": ["Stinky", "Also Stinky"]}
    first = await schedule(server, owner, HOUR, club=club["club"], weekly_in="UTC", **rude)
    await owner.ask("cancel_event", "event", event=first, this_week_only=True)
    second = (await page(server, first, owner))["next"]
    await owner.ask("join_event", "event", event=second, team="Also Stinky")

    assert await act("rename_event", first, "Friday Cup")
    assert await act("rename_teams", first)
    for path in (first, second, f"{second}/calendar.ics"):
        shown = (await server.get(f"/api/events/{path}", **bearer(owner))).body
        assert b"Friday Cup" in shown
        assert b"Stinky" not in shown
    coming = await page(server, second, owner)
    assert coming["standings"][0]["team"] == coming["teams"][1]["name"]

    assert await act("cancel_event", first)
    await wait_until(server.clock.now() + 8 * DAY, server)
    owner = await server.player(token=owner.token)
    assert (await lists(server, owner))["coming"] == []
    assert not await act("cancel_event", "nothing")


async def test_a_club_gives_no_replaced_name_back_and_the_banned_title_no_event(server, act):
    club, (owner,) = await found_club(server, "Stinky")
    own = {"club": club["club"], "player": owner.player, "name": "Stinky"}
    await owner.ask("rename_member", "club", **own)
    assert await act("rename", owner.player, "Pupil")
    assert await owner.refused("rename_member", **own) == "not_allowed"
    assert (await read(server, owner, f"clubs/{club['club']}"))["members"][0]["name"] == "Pupil"

    assert await act("ban", owner.player)
    event = {"starts_at": server.clock.wall() + HOUR, "rounds": [{"game": "chessmith"}]}
    assert await owner.refused("create_event", title="Stinky Cup", **event) == "not_allowed"


async def test_the_operators_commands_know_the_operators_words(server, capsys, tmp_path):
    blocked = tmp_path / "words.txt"
    blocked.write_text("Mr Bean")
    player = (await server.player()).player
    renaming = ("rename", player, "mr b3an", "--blocked-words", str(blocked))
    assert (await operate(server, capsys, *renaming))[0] == 2
