"""Quick matches and bots, over real sockets and with the real workers."""

import asyncio
from collections import Counter

from server.clock import SECOND
from server.workers.pool import Workers
from shared.games import GAMES


async def test_a_crowd_fills_one_room_after_another_and_each_game_has_its_own(server):
    *crowd, other = await asyncio.gather(*(server.player() for _ in range(45)))
    await asyncio.gather(*(client.ask("quick", "room", game="chessmith") for client in crowd))
    await other.ask("quick", "room", game="moonpath")
    sizes = Counter(client.room["room"] for client in (*crowd, other))
    assert sorted(sizes.values()) == [1, 4, 8, 8, 8, 8, 8]
    await other.send("leave")
    await other.settle()
    await server.advance(6 * SECOND)
    await server.advance(3 * SECOND)
    await asyncio.gather(*(client.expect("board") for client in crowd))
    assert not any(seat["bot"] for client in crowd for seat in client.room["players"])
    assert len(server.app.registry.rooms) == 6


async def test_asking_twice_keeps_the_seat_and_a_match_that_has_begun_is_only_watched(server):
    first, second = await server.player(), await server.player()
    code = (await first.ask("quick", "room", game="chessmith"))["room"]
    assert (await first.ask("quick", "room", game="chessmith"))["room"] == code
    assert await first.refused("start") == "not_allowed"
    await server.advance(6 * SECOND)
    assert (await second.ask("join", "room", room=code))["count"] == 4
    assert (await second.ask("quick", "room", game="chessmith"))["room"] != code


async def test_every_ranked_game_has_bots_that_are_labelled_and_on_no_leaderboard(server):
    for game in [game for game in GAMES.current.values() if game.ranked]:
        (host,) = await server.lobby(1, game.id)
        room = await host.ask("add_bot", "room", strength="easy")
        assert [(s["bot"], s["strength"]) for s in room["players"]] == [
            (False, None),
            (True, "easy"),
        ]
        await server.start_race([host])
        bot, own = (await host.ask("resign", "results"))["standings"]
        assert (bot["bot"], bot["score"] > 0, bool(bot["unranked"])) == (True, True, True)
        rows = (await server.api(f"leaderboard?game={game.id}&board=all"))["rows"]
        assert [row["player"] for row in rows] == [own["player"]]


async def test_a_game_for_play_only_has_rooms_and_nothing_else(server):
    for game in [game for game in GAMES.current.values() if not game.ranked]:
        (host,) = await server.finished_race(2, game=game.id)
        assert "play only" in host.last["results"]["standings"][0]["unranked"]
        assert await host.refused("add_bot", strength="easy") == "not_allowed"
        for request in ("quick", "daily"):
            assert await host.refused(request, game=game.id) == "not_allowed"


async def test_a_restart_drops_nobody_from_a_quick_lobby(server):
    racer = await server.player()
    code = (await racer.ask("quick", "room", game="chessmith"))["room"]
    await server.restart(outage_ms=20 * SECOND)
    await server.advance(6 * SECOND)
    assert racer.player in server.room(code).race.entrants


async def test_bots_stop_thinking_when_their_race_ends_or_their_room_does(server, monkeypatch):
    thinking = set()

    async def think_for_ever(*_, **__):
        thinking.add(asyncio.current_task())
        try:
            await asyncio.Event().wait()
        finally:
            thinking.remove(asyncio.current_task())

    monkeypatch.setattr(Workers, "bot_script", think_for_ever)
    (host,) = await server.lobby(1)
    for _ in range(7):
        await host.ask("add_bot", "room", strength="hard")
    for countdown_spent in (0, 5 * SECOND, 0):
        await host.ask("start", "room")
        assert len(thinking) == 7
        await server.advance(countdown_spent)
        await host.send("end")
        await host.settle()
        assert not thinking
    await host.ask("start", "room")
    server.app.writer.park(host.room["series"])
    await host.expect("left")
    assert not thinking
