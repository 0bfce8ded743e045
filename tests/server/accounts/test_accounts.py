"""Tokens, names, recovery codes and erasure, over real sockets."""

import logging
from collections import Counter

import pytest
from websockets import ConnectionClosed

from tests.support.servers import write_locked


async def recovered(server, code):
    client = await server.connect()
    await client.ask("hello", "welcome", protocol=1, recovery=code)
    return client


async def test_a_token_brings_the_player_back_and_a_refused_hello_can_be_tried_again(server):
    first, second = await server.player("Ада"), await server.connect()
    assert await second.refused("create", game="chessmith") == "not_allowed"
    assert await second.refused("hello", protocol=2) == "bad_message"
    assert await second.refused("hello", protocol=1, token="") == "bad_token"
    assert await second.refused("hello", protocol=1, token=first.token, name=" ") == "bad_name"
    welcome = await second.ask("hello", "welcome", protocol=1, token=first.token)
    assert (welcome["player"], welcome["name"]) == (first.player, "Ада")
    assert await second.refused("hello", protocol=1) == "not_allowed"


async def test_a_page_that_reloads_while_nothing_can_be_stored_is_told_so(server):
    (racer,) = await server.race(1)
    async with write_locked(server.db):
        await racer.send("move", n=0, move=racer.board["view"]["legal"][0])
        await racer.expect("error", code="unavailable")
        reloaded = await server.player(token=racer.token)
        assert await reloaded.refused("join", room=racer.room["room"]) == "unavailable"
        assert await (await server.connect()).refused("hello", protocol=1) == "unavailable"


async def test_a_copy_of_a_rivals_name_is_made_distinct(server):
    host, copycat = await server.player("Max"), await server.player()
    await host.ask("create", "room", game="chessmith")
    await copycat.ask("join", "room", room=host.room["room"])
    assert await copycat.refused("rename", name="\u202exaM") == "bad_name"
    await copycat.send("rename", name="Мах")
    await host.expect("room", lambda room: room["players"][-1]["name"] == "Мах 2")


async def test_a_recovery_code_brings_name_streak_and_history_but_no_second_daily(server):
    phone = await server.player("Ada")
    await phone.ask("daily", "board", game="chessmith")
    await phone.move()
    race = (await phone.ask("resign", "results"))["race"]
    old, code = [(await phone.ask("recovery", "recovery"))["code"] for _ in range(2)]
    assert await (await server.connect()).refused("hello", protocol=1, recovery=old) == "bad_token"

    laptop = await recovered(server, f" {code.lower().replace('-', ' ')} ")
    assert laptop.token != phone.token
    me = await server.api(f"players/{laptop.player}")
    assert (me["name"], me["streak"], me["history"][0]["race"]) == ("Ada", 1, race)
    assert await laptop.refused("daily", game="chessmith") == "already_played"
    for device in (phone, laptop):
        assert (await server.player(token=device.token)).player == phone.player


async def test_erasing_takes_name_and_history_from_every_device_and_route(server):
    leaver, rival = await server.lobby(2)
    await leaver.ask("rename", "welcome", name="Forget Me")
    await server.finished_race(3, 2, clients=[leaver, rival])
    code = (await leaver.ask("recovery", "recovery"))["code"]
    devices, race = [leaver, await recovered(server, code)], f"races/{rival.room['race']}"
    await server.api(f"{race}/replay?player={leaver.player}")

    await leaver.send("erase")
    for device in devices:
        await device.expect("erased")
        with pytest.raises(ConnectionClosed):
            await device.expect("nothing more")
    routes = ["leaderboard?board=all", "leaderboard?board=rating", "recent", race]
    for route in [*routes, f"{race}/results.csv", f"series/{rival.room['series']}/results.csv"]:
        body = (await server.get(f"/api/{route}")).body.decode()
        assert rival.player in body
        assert "Forget Me" not in body
        assert leaver.player not in body
    for route in (f"players/{leaver.player}", f"{race}/replay?player={leaver.player}"):
        assert (await server.get(f"/api/{route}")).status == 404
    latecomer = await server.player()
    await latecomer.ask("join", "results", room=rival.room["room"])
    assert "Forget Me" not in str(latecomer.heard)
    for key in ({"token": leaver.token}, {"recovery": code}):
        assert await (await server.connect()).refused("hello", protocol=1, **key) == "bad_token"


async def test_the_log_has_a_line_an_event_and_neither_it_nor_the_file_a_secret(server, caplog):
    caplog.set_level(logging.DEBUG, "server")
    host, guest = await server.finished_race(3, 2)
    code = (await host.ask("recovery", "recovery"))["code"]
    laptop = await recovered(server, code)
    await server.get(f"/api/leaderboard?player={host.token}")
    await guest.refused("rename", name=guest.token)
    await guest.ask("erase", "erased")

    events = Counter(line.split()[0] for line in caplog.messages)
    expected = ("room_opened", "race_started", "race_finished", "player_recovered", "player_erased")
    assert [events[event] for event in expected] == [1] * 5
    assert len(caplog.text.splitlines()) == len(caplog.records) < 10
    stored = b"".join(file.read_bytes() for file in server.db.parent.glob("*.db*"))
    assert host.player.encode() in stored
    for secret in (host.token, guest.token, laptop.token, code, code.replace("-", "")):
        assert secret not in caplog.text
        assert secret.encode() not in stored
    assert host.room["room"] not in caplog.text
