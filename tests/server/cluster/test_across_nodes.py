"""What holds on one node holds across two."""

import asyncio

import pytest
from websockets import ConnectionClosed

from tests.server.rooms.test_absence import wait_for_a_dead_connection
from tests.support.servers import Server, sameboard


async def split_room(nodes):
    """A host on the node that runs the room, and a player on the other."""
    (host,), friend = await nodes[0].lobby(1), await nodes[1].player()
    await friend.ask("join", "room", room=host.room["room"])
    return host, friend


async def test_a_race_across_nodes_is_on_both_leaderboards(nodes):
    host, friend = await split_room(nodes)
    await nodes[0].finished_race(2, 5, clients=[host, friend])
    assert friend.last["results"] == host.last["results"]
    assert not nodes[1].app.registry.rooms
    for node in nodes:
        for board in ("all", "week", "rating"):
            rows = (await node.api(f"leaderboard?board={board}"))["rows"]
            assert [row["player"] for row in rows] == [friend.player, host.player]


async def test_a_dead_connection_to_another_node_is_waited_for_under_a_minute(nodes):
    host, friend = await split_room(nodes)
    thinking = await nodes[0].player()
    await thinking.ask("join", "room", room=host.room["room"])
    await nodes[0].start_race([host, thinking, friend])
    await wait_for_a_dead_connection(nodes[0], host, thinking, friend)


async def test_relayed_moves_are_answered_in_order(nodes):
    host, friend = await split_room(nodes)
    await nodes[0].start_race([host, friend])
    for n, move in ((0, "a1"), (0, "a1"), (5, "a1"), (1, "zz")):
        await friend.send("move", n=n, move=move)
    answers = []
    while len(answers) < 6:
        if (message := await friend.next())["type"] != "progress":
            answers.append(message.get("code") or message["n"])
    assert answers == [1, 1, "out_of_order", 1, "illegal_move", 1]


async def test_a_remote_host_has_every_power(nodes):
    host, friend = await split_room(nodes)
    assert await friend.refused("start") == "not_allowed"
    await host.ask("hand_over", "room", player=friend.player)
    await friend.send("configure", seconds=60)
    await friend.send("configure", locked=True)
    assert (await friend.expect("room", locked=True))["seconds"] == 60
    assert await (await nodes[1].player()).refused("join", room=host.room["room"]) == "not_allowed"
    await friend.send("ban", player=host.player)
    await host.expect("left")


async def test_a_remote_player_can_watch_leave_and_be_put_out(nodes):
    host, friend = await split_room(nodes)
    code = host.room["room"]
    await friend.send("join", room=code, watch=True)
    await friend.expect("room", count=1)
    await friend.send("join", room=code)
    await friend.expect("room", count=2)
    await host.send("remove", player=friend.player)
    await friend.expect("left")
    await friend.ask("join", "room", room=code)
    await host.settle()
    await friend.send("leave")
    await host.expect("room", count=1)


@pytest.mark.parametrize("first", [0, 1])
async def test_a_seat_has_one_connection(nodes, first):
    code = (await nodes[0].lobby(1))[0].room["room"]
    older = await nodes[first].player()
    await older.ask("join", "room", room=code)
    newer = await nodes[1 - first].player(token=older.token)
    assert newer.last["welcome"]["room"] == code
    assert (await newer.ask("join", "room", room=code))["count"] == 2
    await older.expect("error", code="replaced")
    with pytest.raises(ConnectionClosed):
        await older.expect("nothing")


async def test_a_player_has_one_seat(nodes):
    host, friend = await split_room(nodes)
    await host.settle()
    elsewhere = await nodes[1].player(token=friend.token)
    await elsewhere.ask("create", "room", game="chessmith")
    await friend.expect("error", code="replaced")
    await host.expect("room", count=1)


async def test_quick_match_finds_people_on_other_nodes(nodes):
    players = [await nodes[n % 2].player() for n in range(12)]
    rooms = await asyncio.gather(*(each.ask("quick", "room", game="chessmith") for each in players))
    codes = [room["room"] for room in rooms]
    assert sorted(map(codes.count, set(codes))) == [4, 8]


async def test_the_daily_is_one_attempt_on_one_board(nodes):
    here = await nodes[0].player()
    there = await nodes[1].player(token=here.token)
    rooms = await asyncio.gather(*(c.ask("daily", "room", game="chessmith") for c in (here, there)))
    assert rooms[0]["race"] == rooms[1]["race"]

    third = await nodes[1].player(token=here.token)
    await third.ask("daily", "board", game="chessmith")
    await third.ask("resign", "results")
    for node in nodes:
        again, other = await node.player(token=here.token), await node.player()
        assert await again.refused("daily", game="chessmith") == "already_played"
        room = await other.ask("daily", "room", game="chessmith")
        assert room["commitment"] == rooms[0]["commitment"]


async def test_the_operators_commands_reach_every_node(nodes, urls, tmp_path):
    host, friend = await split_room(nodes)
    await nodes[0].finished_race(2, 5, clients=[host, friend])
    assert (await sameboard("ban", friend.player, env=urls))[0] == 0
    assert (await sameboard("rename", friend.player, "Polite", env=urls))[0] == 0
    await host.expect("room", lambda room: "Polite" in [seat["name"] for seat in room["players"]])
    await nodes[1].app.monitor.look()
    assert await friend.refused("quick", game="chessmith") == "not_allowed"
    assert (await nodes[1].api("leaderboard?board=all"))["total"] == 1
    assert (await sameboard("void", host.last["results"]["race"], env=urls))[0] == 0
    assert (await nodes[1].api("leaderboard?board=all"))["total"] == 0

    status, output = await sameboard("backup", tmp_path / "out.db", env=urls)
    assert (status, "pg_dump" in output) == (1, True)


async def test_a_remote_player_who_hangs_up_leaves_nothing_behind(nodes):
    host, friend = await split_room(nodes)
    await friend.close()
    await host.expect("room", lambda room: room["players"][-1]["away"])
    (runner,) = nodes[0].app.registry.rooms.values()
    assert len(runner.broadcast.everyone) == 1


@pytest.mark.parametrize("back", [0, 1])
async def test_a_seat_whose_vacating_was_lost_is_freed_when_the_relay_is_back(
    nodes, back, monkeypatch
):
    host, friend = await split_room(nodes)
    monkeypatch.setattr(nodes[1].app.relay.rooms, "vacate", lambda *_: None)
    await (await nodes[1].player(token=friend.token)).ask("create", "room", game="chessmith")
    await host.settle()
    assert host.room["count"] == 2
    nodes[back].app.relay.link_up()
    await host.expect("room", count=1)
    await friend.expect("error", code="replaced")


async def test_nodes_without_redis_say_once_that_they_need_it(urls, tmp_path, caplog):
    one, other = [Server(tmp_path / "unused.db", database_url=urls["DATABASE_URL"]) for _ in "ab"]
    async with one, other:
        for _ in range(3):
            await other.advance(0)
            await one.app.monitor.look()
        said = f"relay_needed node={other.app.writer.node}"
        assert (caplog.text.count(said), "REDIS_URL" in caplog.text) == (1, True)


async def test_a_remote_watcher_takes_a_seat_under_their_present_name(nodes):
    (host,), friend = await nodes[0].lobby(1), await nodes[1].player()
    await friend.ask("join", "room", room=host.room["room"], watch=True)
    await friend.ask("rename", "welcome", name="Ada")
    await friend.send("join", room=host.room["room"], watch=False)
    assert (await friend.expect("room", count=2))["players"][1]["name"] == "Ada"
