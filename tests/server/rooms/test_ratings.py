"""Who is rated by a race. Over real sockets."""

import pytest

from server.clock import SECOND
from shared.registry import Registry
from shared.skill import NEWCOMER, level_near
from tests.support.games import STAIRS_1
from tests.support.ratings import changes, gains, play, race_a_bot
from tests.support.servers import Server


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


async def test_in_a_game_without_rate_a_hard_bot_counts_as_the_weakest(tmp_path):
    async with Server(tmp_path / "test.db", games=Registry([STAIRS_1])) as server:
        host, _ = await race_a_bot(server, "stairs", "hard")
        for _ in range(2):
            await host.move("up")  # The best run, in no time.
        found = await changes(server, (await host.expect("results"))["race"], host.player)
        assert found["rating"] == {"before": NEWCOMER, "after": NEWCOMER, "provisional": True}
