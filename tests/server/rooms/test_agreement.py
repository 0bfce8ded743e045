"""A fact that is shown in two places, or at two times, is the same in both."""

import csv
import io

from server.clock import SECOND
from tests.support.servers import stored


async def latest(server, *clients):
    """Lets progress catch up, and reads it."""
    for client in clients:
        await client.settle()
    await server.advance(SECOND)
    for client in clients:
        await client.settle()


async def test_the_field_counts_a_leaver_and_no_latecomer(server):
    _, leaver, stayer, *_ = await server.race(17)
    await leaver.send("leave")
    await latest(server, leaver, stayer)
    assert (stayer.room["field"], stayer.room["large"]) == (17, True)
    for _ in range(2):
        late = await server.player()
        await late.ask("join", "room", room=stayer.room["room"])
    assert (late.room["field"], late.room["count"]) == (17, 18)


async def test_a_large_countdown_tells_everyone_of_a_change_in_the_field(server):
    host, leaver, stayer, *_ = await server.lobby(18)
    await host.ask("start", "room")
    await leaver.send("leave")
    await leaver.settle()
    await server.advance(5 * SECOND)
    await stayer.expect("board")
    assert stayer.room["field"] == 17


async def test_a_leader_who_leaves_stays_in_the_progress_as_gone_until_they_return(server):
    host, leader = await server.race(2)
    code, gone = host.room["room"], {leader.player: leader.last["welcome"]["name"]}
    board = await leader.move()
    await leader.send("leave")
    await latest(server, leader, host)
    watcher = await server.player()
    await watcher.ask("join", "progress", room=code, watch=True)
    for client in (host, watcher):
        assert client.last["progress"]["gone"] == gone
        assert [leader.player, board["score"], 1, True] in client.last["progress"]["rows"]
    await leader.ask("join", "room", room=code)
    await latest(server, host)
    assert not host.last["progress"].get("gone")


async def test_a_large_room_marks_a_leader_who_has_left_too(server):
    host, leader, *_ = await server.race(17)
    await leader.move()
    await leader.send("leave")
    await latest(server, leader, host)
    assert host.last["progress"]["rows"][0][0] == leader.player
    assert list(host.last["progress"]["gone"]) == [leader.player]


async def test_a_run_that_ended_by_the_rules_is_not_racing_in_a_second_tab(server):
    racer, _ = await server.race(2)
    while not racer.board["done"]:
        await racer.move()
    welcome = (await server.player(token=racer.token)).last["welcome"]
    assert (welcome["room"], welcome["racing"]) == (racer.room["room"], False)


async def test_only_the_race_on_a_chosen_seed_is_unranked(server):
    (host,) = await server.lobby(1, seed="class 4b")
    assert (host.room["seeded"], host.room["unranked_key"]) == (True, "unranked.chosen_seed")
    await server.finished_race(1, clients=[host])
    assert host.last["results"]["standings"][0]["unranked_key"] == "unranked.chosen_seed"
    assert (host.room["seeded"], host.room["unranked_key"]) == (False, None)
    await server.finished_race(1, clients=[host])
    assert host.last["results"]["standings"][0]["unranked_key"] is None
    rows = (await server.api("leaderboard?board=all"))["rows"]
    assert [row["race"] for row in rows] == [host.room["race"]]


async def test_the_series_and_its_sheet_agree_after_an_erasure(server):
    host, middle, last = clients = await server.finished_race(3, 2, 1)
    await server.finished_race(1, 3, 2, clients=clients)
    await middle.ask("erase", "erased")
    await host.ask("join", "results", room=host.room["room"])
    screen = {row["player"]: (row["points"], row["wins"]) for row in host.last["results"]["series"]}
    sheet = (await server.get(f"/api/series/{host.room['series']}/results.csv")).body
    rows = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    sheet = {row["Player"].lstrip("'"): (int(row["Points"]), int(row["Wins"])) for row in rows}
    assert screen == sheet == {host.player: (4, 1), last.player: (3, 0)}


async def test_a_race_that_is_ended_in_its_countdown_leaves_nothing(server):
    host, guest = await server.lobby(2)
    await host.send("start")
    race = (await host.expect("room", phase="countdown"))["race"]
    await host.send("end")
    await latest(server, host, guest)
    await server.advance(10 * SECOND)
    for client in (host, guest):
        await client.settle()
        assert (client.room["phase"], client.room["round"]) == ("lobby", 0)
        assert not {"board", "results"} & client.last.keys()
    assert (await server.get(f"/api/races/{race}")).status == 404
    assert stored(server.db, "SELECT * FROM races") == []

    await server.restart()
    clients = [await server.player(token=client.token) for client in (host, guest)]
    for client in clients:
        assert (await client.ask("join", "room", room=host.room["room"]))["phase"] == "lobby"
    await server.finished_race(2, 1, clients=clients)
    assert [row["wins"] for row in clients[0].last["results"]["series"]] == [1, 0]
