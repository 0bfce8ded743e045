"""Followed boards through the relay, and challenge tables on PostgreSQL."""

from server.clock import SECOND
from tests.support.challenges import attempt, link_of, received, rows_of


async def test_a_delayed_board_is_followed_from_another_node_and_after_a_failover(nodes):
    here, there = nodes
    (host,) = await here.lobby(1, show_boards=True, board_delay=10, watch=True)
    racer, watcher = await there.player(), await there.player()
    await racer.ask("join", "room", room=host.room["room"])
    await watcher.ask("join", "room", room=host.room["room"], watch=True)
    await host.send("start")
    await host.expect("room", phase="countdown")
    await here.advance(5 * SECOND)
    await racer.expect("board")
    first = await racer.move()
    assert await racer.refused("follow", player=racer.player) == "not_allowed"
    assert (await watcher.ask("follow", "rival_board", player=racer.player))["n"] == 0
    await here.advance(10 * SECOND)
    assert (await watcher.expect("rival_board"))["view"] == first["view"]
    await racer.move()

    await here.stop()
    assert (await watcher.expect("error"))["code"] == "unavailable"
    await watcher.expect("room")
    assert (await watcher.ask("follow", "rival_board", player=racer.player))["n"] == 1


async def test_a_first_attempt_is_the_first_on_any_node(nodes):
    here, there = nodes
    (sender,), friend = await here.finished_race(2), await there.player("Friend")
    link = link_of(sender)
    first = await attempt(there, friend, link, 3)
    await attempt(here, await here.player(token=friend.token), link, 1)
    (row,) = await rows_of(here, link, friend)
    assert row["race"] == first == (await received(there, sender))[0]["race"]
    await sender.ask("erase", "erased")
    await here.app.jobs.run_due()
    assert await here.app.db.read(lambda tx: tx.run("SELECT 1 FROM challenges")) == []


async def test_a_host_on_another_node_keeps_their_lists_too(nodes):
    here, there = nodes
    first, *_ = await here.lobby(17)
    host = await there.connect()
    await host.ask("hello", "welcome", protocol=1, token=first.token, keeps_lists=True)
    assert len((await host.ask("join", "room", room=first.room["room"]))["players"]) == 17
    assert (await host.ask("configure", "room", locked=True))["lists_kept"]
