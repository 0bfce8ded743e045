"""Who is rated by a race, and that no route leads out of a loss. Over real sockets."""

import pytest

from server.clock import SECOND
from server.store.accounts import erasure, moderation
from shared.registry import Registry
from shared.skill import NEWCOMER, level_near
from tests.server.store.results import do_chores
from tests.server.ws.raw import until
from tests.support.clubs import found_club
from tests.support.events import begin_round, enter, schedule
from tests.support.games import STAIRS_1
from tests.support.servers import Server, stored


async def changes(server, race, player):
    return await server.api(f"races/{race}/changes?player={player}")


async def gains(server, race, *players):
    found = [(await changes(server, race, player))["rating"] for player in players]
    return [each and each["after"] - each["before"] for each in found]


async def play(server, moves):
    for client, count in moves.items():
        for _ in range(count):
            server.clock.advance(SECOND)
            await server.play(client)


async def chores(server):
    await do_chores(server.app.db, server.clock.wall(), server.app.writer.node)


async def quick_match(server, client):
    """Lost after one move. Returns the levels of its bots."""
    room = await client.ask("quick", "room", game="chessmith")
    await server.advance(6 * SECOND)
    await server.advance(3 * SECOND)
    await client.expect("board")
    await play(server, {client: 1})
    await client.ask("resign", "results")
    return [each.level for each in server.room(room["room"]).race.entrants.values() if each.bot]


async def test_a_lone_player_has_a_rating_from_the_first_match_and_then_gets_bots_near_it(server):
    alone = await server.player()
    assert await quick_match(server, alone) == [3, 6, 9]
    found = await changes(server, alone.last["results"]["race"], alone.player)
    (row,) = (await server.api("leaderboard?board=rating"))["rows"]
    rating = {"before": NEWCOMER, "after": row["score"], "provisional": True}
    assert found == {"rating": rating, "best": True}
    assert row["score"] < NEWCOMER
    level = level_near(row["score"])
    assert await quick_match(server, alone) == [level - 1, level, level + 1]


async def test_only_a_better_run_is_a_personal_best(server):
    clients, bests = await server.lobby(1), []
    for moves in (2, 1, 3):
        (racer,) = await server.finished_race(moves, clients=clients)
        bests.append((await changes(server, racer.last["results"]["race"], racer.player))["best"])
    assert bests == [True, False, True]
    assert (await server.get(f"/api/races/none/changes?player={racer.player}")).status == 404


async def test_a_racer_who_never_moved_is_not_rated_and_not_beaten(server):
    awake, asleep = await server.finished_race(2, 0)
    assert await gains(server, awake.room["race"], awake.player, asleep.player) == [None, None]
    assert (await server.api("leaderboard?board=rating"))["rows"] == []


async def test_twenty_wins_over_fresh_identities_give_next_to_nothing(server):
    (farmer,) = await server.lobby(1)
    for _ in range(20):
        fresh = await server.player()
        await fresh.ask("join", "room", room=farmer.room["room"])
        await server.finished_race(2, 1, clients=[farmer, fresh])
        await fresh.send("leave")
        await fresh.settle()
    found = (await changes(server, farmer.room["race"], farmer.player))["rating"]
    assert found["provisional"]
    assert NEWCOMER < found["after"] <= NEWCOMER + 300


@pytest.mark.parametrize("setting", [{"seed": "known"}, {"unlisted": True}, {"seconds": 60}])
async def test_a_race_that_is_not_ranked_changes_nothing_and_tells_nothing(server, setting):
    racers = await server.finished_race(2, 1, clients=await server.lobby(2, **setting))
    for racer in racers:
        found = await changes(server, racer.room["race"], racer.player)
        assert found == {"rating": None, "best": False}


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


async def race_a_bot(server, game, strength):
    """A host who has made one move, and the bot, which has yet to make its first."""
    (host,) = await server.lobby(1, game)
    await host.ask("add_bot", "room", strength=strength)
    await server.start_race([host])
    bot = server.room(host.room["room"]).race.entrants["bot-1"]
    await until(lambda: bot.script)
    await server.play(host)
    return host, bot


@pytest.mark.parametrize("command", ["end", "remove"])
async def test_a_host_who_stops_a_slower_bot_is_rated_against_its_whole_run(server, command):
    host, bot = await race_a_bot(server, "chessmith", "easy")
    if command == "remove":
        await host.ask("remove", "room", player=bot.player)
    results = await host.ask("end" if command == "end" else "resign", "results")
    assert results["standings"][0]["player"] == host.player
    assert await gains(server, results["race"], host.player) == [-107]


async def test_in_a_game_without_rate_a_hard_bot_counts_as_the_weakest(tmp_path):
    async with Server(tmp_path / "test.db", games=Registry([STAIRS_1])) as server:
        host, _ = await race_a_bot(server, "stairs", "hard")
        for _ in range(2):
            await host.move("up")  # The best run, in no time.
        found = await changes(server, (await host.expect("results"))["race"], host.player)
        assert found["rating"] == {"before": NEWCOMER, "after": NEWCOMER, "provisional": True}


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
