"""No route leads out of a loss, and no host gains by stopping a race. Over real sockets."""

import pytest

from server.clock import SECOND
from server.store.accounts import erasure, moderation
from tests.support.clubs import found_club
from tests.support.events import begin_round, enter, schedule
from tests.support.ratings import chores, gains, play, race_a_bot
from tests.support.servers import stored


async def resigns(server, loser, winner):
    await loser.send("resign")


async def leaves(server, loser, winner):
    await loser.send("leave")


async def sits_down_elsewhere(server, loser, winner):
    await loser.ask("create", "room", game="chessmith")


async def ends_the_race(server, loser, winner):
    await loser.send("end")


async def removes_the_leader_and_passes_them(server, loser, winner):
    await loser.ask("remove", "room", player=winner.player)
    await play(server, {loser: 3})
    await loser.send("resign")


async def has_the_next_host_ban_them(server, loser, winner):
    await loser.ask("hand_over", "room", player=winner.player)
    await winner.ask("ban", "room", player=loser.player)


async def erases_themselves(server, loser, winner):
    await loser.send("erase")
    await loser.socket.wait_closed()
    await chores(server)


@pytest.mark.parametrize(
    "escape",
    [
        resigns,
        leaves,
        sits_down_elsewhere,
        ends_the_race,
        removes_the_leader_and_passes_them,
        has_the_next_host_ban_them,
        erases_themselves,
    ],
)
async def test_a_host_who_is_losing_has_no_way_out(server, escape):
    loser, winner = await server.finished_race(3, 1)
    first = await gains(server, winner.room["race"], winner.player)
    await server.start_race([loser, winner])
    race, who = winner.room["race"], winner.player
    await play(server, {loser: 1, winner: 2})
    await escape(server, loser, winner)
    await server.restart()
    await server.advance(200 * SECOND)
    await server.app.writer.flush()
    (gain,) = await gains(server, race, who)
    assert gain > -first[0] > 0, "More than between equals, since the loser was rated higher."

    await server.advance(10 * SECOND)
    await server.app.db.write(moderation.set_void, race, False)  # It is rated again.
    await chores(server)
    assert await gains(server, race, who) == [gain]
    rated = stored(server.db, "SELECT DISTINCT player FROM ratings")
    assert len(rated) == (1 if escape is erases_themselves else 2)


@pytest.mark.parametrize("command", ["end", "remove"])
@pytest.mark.parametrize("rival_is_done", [False, True])
async def test_a_host_who_is_ahead_beats_only_a_finished_run_by_stopping_it(
    server, command, rival_is_done
):
    host, rival = await server.race(2)
    await play(server, {host: 2, rival: 1})
    if rival_is_done:
        await rival.ask("resign", "board")
    if command == "remove":
        await host.ask("remove", "room", player=rival.player)
    await host.ask("end" if command == "end" else "resign", "results")
    expected = [12, -12] if rival_is_done else [0, 0]
    assert await gains(server, host.room["race"], host.player, rival.player) == expected


@pytest.mark.parametrize("command", ["end", "remove"])
@pytest.mark.parametrize(
    ("seconds", "finished", "expected"),
    [(60, "before", [12, -12]), (10, "before", [0, -12]), (60, "after", [0, -12])],
)
async def test_a_friendly_host_spares_nobody_a_loss_and_earns_nobody_an_early_win(
    server, command, seconds, finished, expected
):
    host, winner, loser = await server.race(3)
    await play(server, {winner: 2, loser: 1})
    if finished == "before":
        await winner.ask("resign", "board")
    await server.advance(seconds * SECOND)
    if command == "remove":
        await host.ask("remove", "room", player=loser.player)
        if finished == "after":
            await play(server, {winner: 1})
            await winner.ask("resign", "board")
    await host.ask("end", "results")
    race = host.room["race"]
    assert await gains(server, race, winner.player, loser.player) == expected

    await erases_themselves(server, loser, winner)
    await server.app.db.write(moderation.set_void, race, False)  # It is rated again.
    await chores(server)
    assert await gains(server, race, winner.player) == expected[:1]


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_friendly_host_who_holds_the_leader_back_does_not_turn_the_result(
    server, comes_back
):
    host, leader, loser = await server.race(3)
    await play(server, {leader: 2, loser: 1})
    await host.ask("remove", "room", player=leader.player)
    await play(server, {loser: 11})
    if comes_back:
        await leader.ask("join", "room", room=host.room["room"])
        await leader.ask("resign", "board")
    await loser.ask("resign", "board")
    results = await host.ask("resign", "results")
    assert results["standings"][0]["player"] == loser.player
    assert await gains(server, results["race"], leader.player, loser.player) == [0, -12]

    await erases_themselves(server, leader, loser)
    await server.app.db.write(moderation.set_void, results["race"], False)  # It is rated again.
    await chores(server)
    assert await gains(server, results["race"], loser.player) == [-12]


async def test_a_host_gains_no_win_by_finishing_first_and_then_stopping_the_race(server):
    host, rival = await server.race(2)
    await play(server, {host: 2, rival: 1})
    await host.ask("resign", "board")
    await server.advance(100 * SECOND)
    await host.ask("end", "results")
    assert await gains(server, host.room["race"], host.player, rival.player) == [0, 0]


async def test_a_racer_who_was_removed_and_came_back_can_be_beaten_as_usual(server):
    host, rival = await server.race(2)
    await play(server, {host: 2, rival: 1})
    await host.ask("remove", "room", player=rival.player)
    await rival.ask("join", "room", room=host.room["room"])
    await rival.send("resign")
    await host.ask("resign", "results")
    assert await gains(server, host.room["race"], host.player, rival.player) == [12, -12]


@pytest.mark.parametrize("command", ["end", "remove"])
async def test_a_host_who_stops_a_slower_bot_is_rated_against_its_whole_run(server, command):
    host, bot = await race_a_bot(server, "chessmith", "easy")
    if command == "remove":
        await host.ask("remove", "room", player=bot.player)
    results = await host.ask("end" if command == "end" else "resign", "results")
    assert results["standings"][0]["player"] == host.player
    assert await gains(server, results["race"], host.player) == [-107]


@pytest.mark.parametrize(
    ("route", "expected"),
    [("remove_from_event", 0), ("remove_member", 0), ("leave_club", 12)],
)
async def test_a_racer_in_an_event_is_beaten_if_they_leave_but_not_if_put_out(
    server, route, expected
):
    club, (host, rival) = await found_club(server, None, None)
    event = await schedule(server, host, club=club["club"], unlisted=False)
    for racer in (host, rival):
        await enter(racer, event)
    await begin_round([host, rival], server)
    await play(server, {host: 2, rival: 1})
    if route == "leave_club":
        await rival.send(route, club=club["club"])
    else:
        where = {"event": event} if route == "remove_from_event" else {"club": club["club"]}
        await host.send(route, player=rival.player, **where)
    await rival.expect("left", reason="event.removed")
    await host.ask("resign", "results")
    assert await gains(server, host.room["race"], host.player) == [expected]


@pytest.mark.parametrize(
    "route", ["cancel_event", "remove_from_event", "remove_member", "close_club"]
)
async def test_an_events_host_cannot_pass_a_stop_off_as_the_leaders(server, route):
    club, (host, leader, loser) = await found_club(server, None, None, None)
    event = await schedule(server, host, club=club["club"], unlisted=False)
    for racer in (host, leader, loser):
        await enter(racer, event)
    await begin_round([host, leader, loser], server)
    race = leader.room["race"]
    await play(server, {leader: 2, loser: 1})
    await host.ask("hand_over", "room", player=leader.player)
    where = {"event": event} if "event" in route else {"club": club["club"]}
    await host.send(route, **where, **({"player": loser.player} if "remove" in route else {}))
    await loser.expect("left")
    await server.advance(200 * SECOND)
    await server.app.writer.flush()
    assert await gains(server, race, leader.player, loser.player) == [0, -12]


async def test_an_events_host_gains_no_win_by_stopping_it_from_outside_its_room(server):
    host, rival = await server.player(), await server.player()
    event = await schedule(server, host, unlisted=False)
    for racer in (host, rival):
        await enter(racer, event)
    await begin_round([host, rival], server)
    race = host.room["race"]
    await play(server, {host: 2, rival: 1})
    await host.send("leave")
    await host.settle()
    await server.advance(70 * SECOND)
    await host.send("cancel_event", event=event)
    await rival.expect("left")
    assert await gains(server, race, host.player, rival.player) == [0, 0]


@pytest.mark.parametrize("doubt", ["void", "ban"])
async def test_a_racer_who_is_erased_while_a_race_does_not_count_is_beaten_once_it_does(
    server, monkeypatch, doubt
):
    monkeypatch.setattr(erasure, "RACES_A_STEP", 1)
    loser, _ = await server.finished_race(3, 1)
    await loser.send("leave")
    await loser.settle()
    (winner,) = await server.lobby(1)
    await loser.ask("join", "room", room=winner.room["room"])
    await server.finished_race(2, 1, clients=[winner, loser])
    race = winner.room["race"]
    before = await gains(server, race, winner.player)
    action = (
        (moderation.set_void, race) if doubt == "void" else (moderation.set_banned, winner.player)
    )
    await server.app.db.write(*action, True)
    await chores(server)
    await erases_themselves(server, loser, winner)
    await server.app.db.write(*action, False)
    await chores(server)
    assert await gains(server, race, winner.player) == before
