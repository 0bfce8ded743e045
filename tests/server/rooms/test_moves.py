"""A move's way over a real socket, and what rivals and watchers see of it."""

import asyncio
import json

import pytest

from server.clock import SECOND
from shared.registry import Registry
from shared.run import commitment
from tests.support.games import STAIRS_1, Stairs
from tests.support.servers import Server, local_run, write_locked


def types(client, since=0):
    heard = client.heard[since:]
    return [m.get("code", m["type"]) for m in heard if m["type"] != "progress"]


async def test_a_resend_counts_once_and_a_refusal_is_followed_by_the_board(server):
    (racer,) = await server.race(1)
    first = racer.board["view"]["legal"][0]
    board = await racer.move(first)
    since = len(racer.heard)
    for n, move in ((0, first), (0, "nonsense"), (2, first), (1, "z9"), (10**30, first)):
        await racer.send("move", n=n, move=move)
    await racer.settle()
    assert types(racer, since) == [
        *("board", "board", "out_of_order", "board"),
        *("illegal_move", "board", "out_of_order", "board"),
    ]
    assert all(m == board for m in racer.heard[since:] if m["type"] == "board")


async def test_with_everyone_moving_at_once_and_lag_each_move_is_answered_in_order(server):
    racers = await server.race(8, seed="lag")
    run = local_run("chessmith", "lag")
    walk = run.deal.game.solution(run.state)[:20]

    async def pipeline(racer):
        for n, move in enumerate(walk):
            if n == 10:
                await racer.send("move", n=n, move="z9")
            await racer.send("move", n=n, move=move)
            if n % 5 == 0:  # A tick of lag, in which no answer is read.
                server.clock.advance(300)
                await asyncio.sleep(0)
        since = len(racer.heard)
        await racer.settle()
        return [m.get("code") or m["n"] for m in racer.heard[since:] if m["type"] != "progress"]

    answers = await asyncio.gather(*map(pipeline, racers))
    assert answers == [[*range(1, 11), "illegal_move", *range(10, 21)]] * 8


async def test_a_whole_conversation_can_be_sent_without_waiting(server):
    client = await server.connect()
    await client.send("hello", protocol=1)
    await client.send("daily", game="chessmith")
    await client.send("move", n=0, move="z9")
    await client.send("resign")
    await client.send("daily", game="chessmith")
    await client.settle()
    assert types(client) == [
        *("welcome", "room", "board", "illegal_move", "board"),
        *("board", "room", "results", "already_played"),
    ]


async def test_a_late_timer_admits_no_late_move(server):
    (racer,) = await server.race(1, seconds=10)
    server.clock.alarms.clear()
    server.clock.advance(10 * SECOND)
    await racer.send("move", n=0, move=racer.board["view"]["legal"][0])
    results = await racer.expect("results")
    assert (await racer.expect("error"))["code"] == "not_allowed"
    assert results["standings"][0]["n"] == 0


async def test_moves_need_a_room_a_seat_and_a_race_that_has_begun(server):
    (host,), watcher = await server.lobby(1), await server.player()
    assert await watcher.refused("move", n=0, move="a1") == "not_allowed"
    await watcher.ask("join", "room", room=host.room["room"], watch=True)
    assert await host.refused("move", n=0, move="a1") == "not_allowed"
    await host.ask("start", "room")
    assert await host.refused("resign") == "not_allowed"
    await server.advance(5 * SECOND)
    legal = (await host.expect("board"))["view"]["legal"]
    assert await watcher.refused("move", n=0, move=legal[0]) == "not_allowed"


async def test_rivals_and_watchers_see_progress_only_and_four_times_a_second_at_most(server):
    mover, idle = await server.race(2, seed="a secret")
    watcher = await server.player()
    await watcher.ask("join", "progress", room=mover.room["room"], watch=True)
    told = {client: [] for client in (mover, idle, watcher)}
    run = server.run_of(mover.room["room"], mover.player)
    walk = run.deal.game.solution(run.state)
    for tick in range(30):
        server.clock.advance(90)
        if tick < 22:
            await mover.send("move", n=tick, move=walk[tick])
        before = [len(client.heard) for client in told]
        await asyncio.gather(*(client.settle() for client in told))
        for (client, times), since in zip(told.items(), before, strict=True):
            times += [tick * 90 for m in client.heard[since:] if m["type"] == "progress"]

    for client, times in told.items():
        assert len(times) >= 3
        assert min(b - a for a, b in zip(times, times[1:], strict=False)) >= 250  # noqa: RUF007
        assert client.last["progress"]["rows"] == [[mover.player, run.score, 22, False]]
        assert "a secret" not in json.dumps(client.heard)
    assert "board" not in watcher.last
    assert idle.board["n"] == 0


async def test_a_newcomer_is_told_of_the_lanes_in_their_order_whoever_moved_last(server):
    racers = await server.race(3)
    for mover in (racers[2], racers[0], racers[0]):
        await mover.move()
    watcher = await server.player()
    told = await watcher.ask("join", "progress", room=racers[0].room["room"], watch=True)
    lanes = [(racer.player, racer.board["n"]) for racer in racers]
    assert [(player, n) for player, _, n, _ in told["rows"]] == lanes


async def test_a_tie_has_one_rank_in_the_room_and_on_the_leaderboard(server):
    racers = await server.finished_race(2, 2, 1)
    ranks = {row["player"]: row["rank"] for row in racers[0].last["results"]["standings"]}
    assert [ranks[racer.player] for racer in racers] == [1, 1, 3]
    for racer in racers:
        board = await server.api(f"leaderboard?board=week&player={racer.player}")
        assert {row["player"]: row["rank"] for row in board["rows"]} == ranks
        assert board["me"]["rank"] == ranks[racer.player]


async def test_clearing_the_board_ends_the_race_and_haste_keeps_it_off_the_leaderboard(server):
    (racer,) = await server.race(1)
    run = server.run_of(racer.room["room"], racer.player)
    for n, move in enumerate(run.deal.game.solution(run.state)):
        await racer.send("move", n=n, move=move)
    (standing,) = (await racer.expect("results"))["standings"]
    assert (racer.board["done"], standing["won"], standing["rank"]) == (True, True, 1)
    assert standing["unranked_key"] == "unranked.too_fast_for_game"
    assert (await server.api("leaderboard?board=all"))["rows"] == []


async def test_100_rematches_are_100_deals_each_true_to_its_commitment(server):
    (host,) = await server.lobby(1, countdown=1)
    for _ in range(100):
        await host.ask("start", "room")
        server.clock.advance(SECOND)
        await host.send("resign")
        assert commitment((await host.expect("results"))["seed"]) == host.room["commitment"]
    seeds = {m["seed"] for m in host.heard if m["type"] == "results"}
    deals = {json.dumps(m["view"]) for m in host.heard if m["type"] == "board"}
    assert len(seeds) == len(deals) == host.room["round"] == 100
    assert all(len(bytes.fromhex(seed)) == 16 for seed in seeds)


async def test_an_error_names_the_move_and_says_if_the_clock_stands_still(server):
    (racer,), stray = await server.race(1), await server.player()
    for client, n, move in ((racer, 0, "zz"), (racer, 7, "a1"), (stray, 3, "a1")):
        error = await client.ask("move", "error", n=n, move=move)
        assert (error["about"], error["n"], "paused" in error) == ("move", n, False)

    async with write_locked(server.db):
        await racer.send("move", n=0, move="a1")
        assert (await racer.expect("error", code="unavailable"))["paused"]
        error = await racer.ask("move", "error", n=1, move="b2")
        assert (error["n"], error["paused"]) == (1, True)
        assert (await stray.ask("join", "error", room=racer.room["room"]))["paused"]


async def test_racers_who_all_stop_moving_are_still_told_the_last_of_it(server):
    first, second = await server.race(2)
    for _ in range(4):
        await server.advance(200)
        await first.move()
        await second.move()
    for _ in range(4):
        await server.advance(265)
    await first.settle()
    rows = [
        row for message in first.heard if message["type"] == "progress" for row in message["rows"]
    ]
    assert [row[2] for row in rows if row[0] == second.player][-1] == 4


async def test_a_change_just_after_all_were_told_waits_no_longer_than_any_other(server):
    (racer,) = await server.race(1)
    await racer.move()
    await server.advance(270)
    await racer.ask("still_here", "board")
    since = len(racer.heard)
    await server.advance(265)
    await racer.settle()
    assert [message["type"] for message in racer.heard[since:]] == ["progress"]


@pytest.mark.parametrize("command", ["resign", "still_here"])
async def test_a_repeated_command_is_answered_and_no_rival_hears_of_it(server, command):
    racer, rival = await server.race(2)
    await rival.move()
    board = await racer.ask(command, "board")
    await server.advance(SECOND)
    await rival.settle()
    since = len(rival.heard)
    await racer.send(command, id="again")
    assert await racer.expect("board") == {**board, "id": "again"}
    await server.advance(SECOND)
    await rival.settle()
    assert rival.heard[since:] == []


async def test_a_view_may_hold_any_key_that_check_game_allows(tmp_path, monkeypatch):
    view = {"lit": {True: 1, False: 2}, "owners": {None: 3, 4: 5, 0.5: 6}}
    monkeypatch.setattr(Stairs, "view", lambda game, state: view)
    async with Server(tmp_path / "test.db", games=Registry([STAIRS_1])) as server:
        (racer,) = await server.race(1, "stairs")
        sent = (await racer.move("up"))["view"]
    assert sent == {"lit": {"true": 1, "false": 2}, "owners": {"None": 3, "4": 5, "0.5": 6}}
