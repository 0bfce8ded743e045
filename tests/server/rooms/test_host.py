"""Hosting over real sockets."""

from server.accounts.player import Player
from server.clock import MINUTE, SECOND
from server.protocol.inbound import Create
from server.rooms.rules.modes import private
from server.store.races import records


async def test_only_the_host_starts_and_need_not_race(server):
    teacher, pupil = await server.lobby(2, watch=True)
    assert await pupil.refused("start") == "not_allowed"
    await teacher.close()
    await server.advance(5 * MINUTE)
    teacher = await server.player(token=teacher.token)
    room = await teacher.ask("join", "room", room=teacher.last["welcome"]["room"])
    assert (room["host"], room["count"]) == (teacher.player, 1)
    await teacher.ask("start", "room")
    await server.advance(5 * SECOND)
    await pupil.expect("board")
    await pupil.move()
    (standing,) = (await teacher.ask("end", "results"))["standings"]
    assert (standing["player"], standing["n"]) == (pupil.player, 1)
    assert "board" not in teacher.last
    assert (await server.api("leaderboard?board=all"))["rows"] == []


async def test_a_room_can_be_opened_without_a_connection(server):
    teacher, registry = await server.player("Ada"), server.app.registry
    settings, host = Create(type="create", game="sanddab"), Player(teacher.player, "Ada")
    room = private.new_room(server.app.factory, settings, host, server.clock.now())
    await registry.open(room)
    await server.restart()
    teacher, pupil = await server.player(token=teacher.token), await server.player()
    for client in (pupil, teacher):
        assert (await client.ask("join", "room", room=room.code))["host"] == teacher.player
    await server.start_race([teacher, pupil])


async def test_the_role_is_lent_after_the_grace_and_comes_back_unless_it_was_handed_over(server):
    host, guest = await server.lobby(2)
    await host.close()
    await guest.expect("room", lambda room: room["players"][0]["away"])
    await server.advance(30 * SECOND)
    await guest.expect("room", host=guest.player)
    host = await server.player(token=host.token)
    assert (await host.ask("join", "room", room=guest.room["room"]))["host"] == host.player
    assert await guest.refused("start") == "not_allowed"
    await host.send("hand_over", player=guest.player)
    await host.expect("room", host=guest.player, owner=guest.player)
    await host.send("leave")
    await host.ask("join", "room", room=guest.room["room"])
    assert await host.refused("start") == "not_allowed"


async def test_remove_ban_and_readmit_are_separate(server):
    host, pupil = await server.race(2)
    code, board = host.room["room"], await pupil.move()
    await host.send("remove", player=pupil.player)
    assert "removed" in (await pupil.expect("left"))["message"]
    await pupil.send("join", room=code)
    assert ((await pupil.next())["type"], await pupil.next()) == ("room", board)

    await host.send("ban", player=pupil.player)
    assert "banned" in (await pupil.expect("left"))["message"]
    assert await pupil.refused("join", room=code, watch=True) == "not_allowed"
    await host.send("configure", locked=True)
    room = await host.expect("room", locked=True)
    assert [(each["player"], each["banned"]) for each in room["put_out"]] == [(pupil.player, True)]

    await host.send("readmit", player=pupil.player)
    await host.expect("room", put_out=[])
    assert await pupil.ask("join", "board", room=code) == board
    assert await (await server.player()).refused("join", room=code) == "not_allowed"


async def test_a_ban_reaches_someone_who_was_removed_and_came_back_to_watch(server):
    host, pupil = await server.lobby(2)
    await host.send("remove", player=pupil.player)
    await pupil.expect("left")
    await pupil.ask("join", "room", room=host.room["room"], watch=True)
    await host.send("ban", player=pupil.player)
    assert "banned" in (await pupil.expect("left"))["message"]


async def test_a_relabelled_racer_has_that_name_in_the_room_and_its_record_only(server):
    host, rude = await server.lobby(2)
    await host.send("relabel", player=rude.player, name="Seat 2")
    await rude.expect("room", lambda room: room["players"][1]["name"] == "Seat 2")
    assert (await rude.ask("rename", "welcome", name="Ruder"))["name"] == "Ruder"
    await server.finished_race(1, 2, clients=[host, rude])
    assert host.last["results"]["standings"][0]["name"] == "Seat 2"
    assert (await server.api(f"races/{host.room['race']}"))["runs"][0]["name"] == "Seat 2"


async def test_a_new_code_ejects_nobody_and_the_old_one_leads_nowhere(server):
    host, guest = await server.race(2)
    old = host.room["room"]
    new = (await host.ask("new_code", "room"))["room"]
    await guest.expect("room", room=new)
    await guest.move()
    await server.restart()
    stranger = await server.player()
    assert await stranger.refused("join", room=old) == "no_such_room"
    assert (await stranger.ask("join", "room", room=new))["series"] == host.room["series"]


async def test_a_series_keeps_its_tally_across_games_and_a_restart(server):
    host, guest = clients = await server.finished_race(2, 1)
    await host.send("configure", game="moonpath")
    await guest.expect("room", game="moonpath")
    await server.restart()
    clients = [await server.player(token=client.token) for client in clients]
    for client in clients:
        assert (await client.ask("join", "results", room=host.room["room"]))["game"] == "chessmith"
    await server.finished_race(0, 0, clients=clients)
    results = clients[1].last["results"]
    assert results["game"] == "moonpath"
    tally = [(row["player"], row["wins"], row["points"]) for row in results["series"]]
    assert tally == [(host.player, 2, 3), (guest.player, 1, 2)]


async def test_the_series_and_its_sheet_agree_after_a_ban_and_the_sheet_is_bounded(
    server, monkeypatch
):
    async def sheet():
        answer = await server.get(f"/api/series/{host.room['series']}/results.csv")
        return [line.split(",") for line in answer.body.decode().splitlines()]

    host, guest = await server.finished_race(1, 3)
    await host.ask("ban", "room", player=guest.player)
    await server.finished_race(1, clients=[host])
    series = {row["player"]: row for row in host.last["results"]["series"]}
    assert series[guest.player]["name"] == "Removed racer"
    points = {row[-1].lstrip("'"): int(row[2]) for row in (await sheet())[1:]}
    assert points == {player: row["points"] for player, row in series.items()}

    monkeypatch.setattr(records, "SERIES_ROUNDS", 1)
    assert (await sheet())[0][4:-1] == ["Round 1 (chessmith)"]
