"""What the operator can set, and what they and their moderators can do about a player."""

import asyncio
import logging
import subprocess
import sys

import pytest

from server.accounts.names import generated_name
from server.cli import main
from tests.support.servers import Server


async def operate(server, capsys, *args):
    status = await asyncio.to_thread(main.main, [*args, "--db", str(server.db)])
    await server.app.monitor.look()
    return status, "".join(capsys.readouterr())


async def names_on_board(server):
    await server.app.jobs.run_due()
    return [row["name"] for row in (await server.api("leaderboard?board=all"))["rows"]]


async def names_in(server, race):
    await server.app.jobs.run_due()
    return {run["player"]: run["name"] for run in (await server.api(f"races/{race}"))["runs"]}


async def test_a_rude_name_is_refused_by_every_route(tmp_path):
    blocked = tmp_path / "words.txt"
    blocked.write_text("# The head teacher\r\nMr Bean\r\n", "utf-16")
    async with Server(tmp_path / "db", blocked_words=blocked) as server:
        host, guest = await server.lobby()
        for name in ("sh1t", "mr b3an"):
            assert (
                await (await server.connect()).refused("hello", protocol=1, name=name) == "bad_name"
            )
            again = await server.connect()
            assert (
                await again.refused("hello", protocol=1, token=guest.token, name=name) == "bad_name"
            )
            assert await guest.refused("rename", name=name) == "bad_name"
            assert await host.refused("relabel", player=guest.player, name=name) == "bad_name"
        assert (await guest.ask("rename", "welcome", name="The head teacher"))["naming"] == "chosen"


async def test_the_operators_rename_sticks_until_it_is_released(server, capsys):
    rude = await server.player("Zoë Sly")
    assert (await operate(server, capsys, "find", "zoe s"))[1].split()[0] == rude.player
    assert "No player" in (await operate(server, capsys, "find", "%"))[1]

    await operate(server, capsys, "rename", rude.player, "Pupil")
    assert await rude.refused("rename", name="Zoë Sly") == "not_allowed"
    await server.restart()
    back = await server.player("Zoë Sly", rude.token)
    assert (back.last["welcome"]["name"], back.last["welcome"]["naming"]) == ("Pupil", "fixed")

    await operate(server, capsys, "rename", rude.player, "--release")
    assert (await back.ask("rename", "welcome", name="Zoë"))["name"] == "Zoë"


async def test_a_server_of_generated_names_shows_no_typed_one(server):
    old = await server.player("Ada")
    server.settings["generated_names"] = True
    await server.restart()
    for client in (await server.player("Bob"), await server.player("Ada", old.token)):
        assert client.last["welcome"]["name"] == generated_name(client.player)
        assert await client.refused("rename", name="Eve") == "not_allowed"


async def test_only_the_games_on_offer_can_be_started_but_old_races_still_open(server):
    (racer,) = await server.finished_race(2)
    race = racer.room["race"]
    server.settings["games"] = "chessnuts-table, sanddab"
    await server.restart()
    listed = await server.api("games")
    assert [game["id"] for game in listed["games"]] == ["chessnuts-table", "sanddab"]
    assert (await server.api("leaderboard"))["rows"] == []  # Of the first game that has one.
    assert "chessmith" in [game["id"] for game in listed["withdrawn"]]
    (host,) = await server.lobby(1, "sanddab")
    for request in ("create", "configure", "quick", "daily"):
        assert await host.refused(request, game="chessmith") == "not_allowed"
    assert await host.refused("challenge", race=race, player=racer.player) == "not_allowed"
    assert (await server.api(f"races/{race}"))["game"] == "chessmith"


async def test_the_sites_name_and_contact_are_text_in_every_page(tmp_path):
    async with Server(tmp_path / "db", site_name='<Oak> "$x"', contact='"><b>') as server:
        page = (await server.get("/privacy")).body.decode()
    assert "<title>Privacy on &lt;Oak&gt; &quot;$x&quot;</title>" in page
    assert 'content="&quot;&gt;&lt;b&gt;"' in page
    assert "Sameboard" not in page


@pytest.mark.parametrize(
    ("option", "value"),
    [("--games", "chesmith"), ("--blocked-words", "missing.txt")],
)
def test_a_bad_option_is_named(option, value, tmp_path):
    command = [sys.executable, "-m", "server", "serve", "--port", "0", option, value]
    ended = subprocess.run(
        [*command, "--db", tmp_path / "db"], capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, option in ended.stderr) == (2, True)


async def test_a_moderator_renames_bans_and_voids_and_each_is_logged(server, capsys, caplog):
    caplog.set_level(logging.INFO)
    cheat, honest = await server.finished_race(4, 2)
    race, mod = cheat.room["race"], await server.player()
    assert await mod.refused("moderate", action="ban", target=cheat.player) == "not_allowed"
    await operate(server, capsys, "moderator", mod.player)
    assert (await server.player(token=mod.token)).last["welcome"]["moderator"]

    async def act(action, target, **name):
        await mod.ask("moderate", "moderated", action=action, target=target, **name)
        assert f"moderated by={mod.player} action={action} target={target}" in caplog.text
        return await names_on_board(server)

    both = ["Pupil", honest.last["welcome"]["name"]]
    assert await act("rename", cheat.player, name="Pupil") == both
    assert (await names_in(server, race))[cheat.player] == "Pupil"
    assert await act("ban", cheat.player) == both[1:]
    assert await act("unban", cheat.player) == both
    assert await act("void", race) == []
    assert await act("unvoid", race) == both

    for action, target in (("ban", "nobody"), ("void", "nothing"), ("ban", mod.player)):
        assert await mod.refused("moderate", action=action, target=target) == "not_allowed"
    assert (
        await mod.refused("moderate", action="rename", target=cheat.player, name="a55")
        == "bad_name"
    )
    await operate(server, capsys, "moderator", mod.player, "--remove")
    assert await mod.refused("moderate", action="void", target=race) == "not_allowed"


@pytest.mark.parametrize("when", ["during the race", "after it"])
async def test_an_erased_player_leaves_no_name_on_their_ghost(server, when):
    ada, friend = await server.player("Ada"), await server.player("Bob")
    await ada.ask("create", "room", game="chessmith")
    await server.finished_race(2, clients=[ada])
    room = await friend.ask("challenge", "room", race=ada.room["race"], player=ada.player)
    await server.advance(room["starts_at"] - server.clock.now())
    await friend.expect("board")
    if when == "during the race":
        await ada.ask("erase", "erased")
    await friend.ask("resign", "results")
    if when == "after it":
        await ada.ask("erase", "erased")
    await friend.ask("join", "results", room=room["room"])
    await friend.settle()
    assert {row["name"] for row in friend.last["results"]["standings"]} == {"Bob", "Ghost"}
    assert await names_in(server, room["race"]) == {friend.player: "Bob", "ghost": "Ghost"}

    other_device = await server.connect()
    error = await other_device.ask("hello", "error", protocol=1, token=ada.token, player=ada.player)
    assert (error["code"], error["reason"]) == ("bad_token", "account.erased")
