"""The daily, over real sockets. The clock starts at noon on 10 March 2027."""

import asyncio

from server.clock import DAY, HOUR, MINUTE
from tests.support.servers import Server


async def daily(server, game="chessmith", token=None):
    client = await server.player(token=token)
    await client.ask("daily", "board", game=game)
    return client


async def on_board(server, date):
    return [row["player"] for row in (await server.api(f"leaderboard?date={date}"))["rows"]]


async def test_one_date_is_one_board_for_each_game_and_installation(server, tmp_path):
    first = await daily(server)
    assert (first.room["phase"], first.room["date"]) == ("racing", "2027-03-10")
    assert first.room["ends_at"] - first.room["now"] == 15 * MINUTE
    await server.restart(12 * HOUR - 1)
    assert (await daily(server)).board == first.board
    others = [await daily(server, "sanddab")]
    await server.advance(1)
    others.append(await daily(server))
    async with Server(tmp_path / "other.db") as elsewhere:
        others.append(await daily(elsewhere))
    assert len({client.room["commitment"] for client in (first, *others)}) == 4


async def test_an_attempt_is_resumed_after_leaving_and_cannot_be_played_twice(server):
    player = await daily(server)
    board, ends_at = await player.move(), player.room["ends_at"]
    await player.ask("create", "room", game="moonpath")
    await server.advance(10 * MINUTE)
    again = await daily(server, token=player.token)
    assert (again.board, again.room["ends_at"]) == (board, ends_at)
    await again.ask("resign", "board")
    assert await again.refused("daily", game="chessmith") == "already_played"
    await server.advance(DAY)
    assert (await again.ask("daily", "board", game="chessmith"))["n"] == 0


async def test_two_devices_that_ask_at_once_get_one_attempt(server):
    one = await server.player()
    two = await server.player(token=one.token)
    await asyncio.gather(*(each.ask("daily", "room", game="chessmith") for each in (one, two)))
    assert one.room["race"] == two.room["race"]
    assert len(server.app.registry.rooms) == 1


async def test_an_abandoned_attempt_ends_by_itself_and_counts(server):
    player = await daily(server)
    await player.move()
    await player.close()
    await server.advance(15 * MINUTE)
    assert await on_board(server, "2027-03-10") == [player.player]
    again = await server.player(token=player.token)
    assert await again.refused("daily", game="chessmith") == "already_played"


async def test_a_run_counts_for_the_day_on_which_it_began(server):
    await server.advance(12 * HOUR - MINUTE)
    player = await daily(server)
    await player.move()
    await server.advance(5 * MINUTE)
    again = await daily(server, token=player.token)
    assert (again.board["n"], again.room["date"]) == (1, "2027-03-10")
    assert (await again.ask("resign", "results"))["seed"] is None
    assert await on_board(server, "2027-03-10") == [player.player]
    assert await on_board(server, "2027-03-11") == []
    assert (await again.ask("daily", "room", game="chessmith"))["date"] == "2027-03-11"


async def test_a_dailys_deal_stays_secret_while_an_outage_has_kept_an_attempt_open(server):
    early, late = await daily(server), await daily(server)
    race = (await early.ask("resign", "results"))["race"]
    await server.restart(13 * HOUR)
    assert (await server.get(f"/api/races/{race}")).status == 403
    late = await daily(server, token=late.token)
    assert late.room["date"] == "2027-03-10"
    await late.ask("resign", "results")
    assert (await server.get(f"/api/races/{race}")).status == 200
