"""Absent racers and sleeping phones, over real sockets."""

import asyncio

import pytest

from server.clock import MINUTE, SECOND
from server.rooms.rules.absence import WARNING
from tests.server.ws.raw import until
from tests.support.events import begin_round, enter, schedule


def warned(room):
    return "last_call" in room


async def back(server, client):
    again = await server.player(token=client.token)
    await again.ask("join", "room", room=client.room["room"])
    return again


async def two_racing(server, kind):
    if kind == "private":
        return await server.race(2)
    racers = [await server.player(), await server.player()]
    if kind == "event":
        event = await schedule(server, await server.player(), MINUTE)
        for racer in racers:
            await enter(racer, event)
        await begin_round(racers, server)
        return racers
    racers += [await server.player(), await server.player()]  # With four there are no bots.
    for racer in racers:
        await racer.ask("quick", "room", game="chessmith")
    await server.advance(6 * SECOND)
    await server.advance(3 * SECOND)
    await asyncio.gather(*(racer.expect("board") for racer in racers))
    await asyncio.gather(*(racer.ask("resign", "board") for racer in racers[2:]))
    return racers[:2]


@pytest.mark.parametrize("kind", ["private", "quick", "event"])
async def test_both_sides_are_told_and_the_race_ends(server, kind):
    ann, bob = await two_racing(server, kind)
    await ann.send("resign")
    for racer in (ann, bob):
        assert (await racer.expect("room", warned))["last_call"] == server.clock.now() + WARNING
    await server.advance(WARNING)
    await ann.expect("results")
    assert not warned(ann.room)


@pytest.mark.parametrize("moves", [True, False])
async def test_a_racer_who_answers_may_think_to_the_end_even_through_a_restart(server, moves):
    ann, bob = await server.race(2)
    await ann.send("resign")
    await bob.expect("room", warned)
    await (bob.move() if moves else bob.ask("still_here", "board"))
    assert not warned(await bob.expect("room"))
    await server.restart(MINUTE)
    await server.advance(WARNING)
    ann = await back(server, ann)
    await ann.settle()
    assert warned(ann.room)
    await server.advance(WARNING - 1)
    bob = await back(server, bob)
    await server.advance(MINUTE)
    await bob.settle()
    assert not warned(bob.room)
    await bob.move()


async def wait_for_a_dead_connection(server, done, thinking, dead):
    """`thinking` answers pings and nothing else, and is waited for until they resign."""
    for racer in (thinking, dead):
        await racer.move()
    await done.ask("resign", "board")
    dead.socket.transport.pause_reading()
    for _ in range(5):
        await server.advance(5 * SECOND)
        await done.ask("still_here", "board")  # Time for the pongs.
    members = server.room(done.room["room"]).members
    await until(lambda: members[dead.player].away_since)
    await thinking.move()
    await thinking.ask("resign", "board")
    await done.expect("room", warned)
    await server.advance(WARNING)
    await done.expect("results")


async def test_a_connection_that_dies_silently_is_waited_for_under_a_minute(server):
    await wait_for_a_dead_connection(server, *await server.race(3))


async def test_the_wait_for_one_who_does_not_return_after_a_restart_ends(server):
    ann, bob = await server.race(2)
    await bob.move()
    await ann.ask("resign", "board")
    await server.restart(MINUTE)
    ann = await back(server, ann)
    await ann.settle()
    await server.advance(WARNING)
    assert (await ann.expect("results"))["standings"][0]["score"] == bob.board["score"]


async def test_a_phone_that_slept_through_the_start_races_in_the_time_that_is_left(server):
    ann, bob = await server.lobby(2)
    await bob.close()
    await ann.expect("room", lambda room: any(seat["away"] for seat in room["players"]))
    await server.advance(20 * SECOND)
    await server.start_race([ann])
    await server.restart()
    ann = await back(server, ann)
    await server.advance(MINUTE)
    bob = await back(server, bob)
    assert (bob.room["field"], bob.room["ends_at"] - bob.room["now"]) == (2, 2 * MINUTE)
    await ann.expect("room", field=2)
    await server.advance(SECOND)
    await ann.expect("progress", lambda told: bob.player in [row[0] for row in told["rows"]])
    await bob.expect("board", n=0)
    await bob.move()
    await bob.send("resign")
    winner, _ = (await ann.ask("resign", "results"))["standings"]
    assert (winner["player"], winner["ms"], winner["unranked"]) == (bob.player, 61_000, None)
