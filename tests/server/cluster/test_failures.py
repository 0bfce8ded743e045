"""Real processes on the real clock: a race goes on when a node, Redis or PostgreSQL does not."""

import asyncio
import signal
from contextlib import AsyncExitStack

import asyncpg
import pytest

from shared.games import GAMES
from shared.record import Record, verify
from tests.support.servers import Process, local_run

SEED = "failover"
DEAL = local_run("chessmith", SEED).deal
WALK = DEAL.game.solution(DEAL.start())


@pytest.fixture
async def cluster(urls, tmp_path):
    """Two nodes that start together on an empty database, and so must migrate it once."""
    async with AsyncExitStack() as stack:
        nodes = [Process(tmp_path / f"unused-{n}.db", env=urls) for n in range(2)]
        yield await asyncio.gather(*map(stack.enter_async_context, nodes))


async def racing(owner, other):
    """A racer on each node, three moves into a race that `owner` runs."""
    (near,), far = await owner.lobby(1, seed=SEED, countdown=1), await other.player()
    await far.ask("join", "room", room=near.room["room"])
    await near.send("start")
    for racer in (near, far):
        await racer.expect("board")
        await advance(racer, 3)
    return near, far


async def advance(racer, moves):
    for _ in range(moves):
        await racer.move(WALK[racer.board["n"]])


async def told_and_back(racer):
    """The racer hears of the trouble and then, without asking, gets its room and board again."""
    await racer.expect("error", code="unavailable")
    while (await racer.next())["type"] != "room":
        pass
    return await racer.expect("board")


async def reconnect(node, racer):
    again = await node.player(token=racer.token)
    await again.ask("join", "board", room=again.last["welcome"]["room"])
    assert again.board["n"] >= racer.board["n"], "An answered move was lost."
    return again


async def finish(node, racers, urls):
    """Both play on and resign. The one record has every move, and the journal none."""
    for racer in racers:
        await advance(racer, 8 - racer.board["n"])
        await racer.send("resign")
    race = (await racers[0].expect("results"))["race"]
    record = Record(**await node.api(f"races/{race}"))
    verify(record, GAMES)
    assert [[move for _, move in run.moves] for run in record.runs] == [WALK[:8]] * 2
    connection = await asyncpg.connect(urls["DATABASE_URL"])
    counts = [await connection.fetchval(f"SELECT COUNT(*) FROM {t}") for t in ("races", "journal")]
    await connection.close()
    assert counts == [1, 0]


async def test_a_race_outlives_the_node_that_ran_it(cluster, urls):
    owner, other = cluster
    near, far = await racing(owner, other)
    deadline = far.room["ends_at"]
    await owner.kill()
    await far.send("move", n=3, move=WALK[3])
    assert (await told_and_back(far))["n"] in (3, 4)
    assert far.room["ends_at"] >= deadline + 4000, "The wait for the lease cost nobody time."
    await far.send("move", n=3, move=WALK[3])
    await far.expect("board", n=4)
    await finish(other, [await reconnect(other, near), far], urls)


async def test_a_paused_node_that_lost_its_room_answers_no_move(cluster, urls):
    owner, other = cluster
    near, far = await racing(owner, other)
    astray = next(square for square in near.board["view"]["legal"] if square != WALK[3])
    owner.process.send_signal(signal.SIGSTOP)
    await near.send("move", n=3, move=astray)
    await told_and_back(far)
    await advance(far, 2)

    owner.process.send_signal(signal.SIGCONT)
    assert (await told_and_back(near))["n"] == 3
    assert max(message["n"] for message in near.heard if message["type"] == "board") == 3
    assert "lease_lost" in owner.log
    await finish(owner, [near, far], urls)


async def test_a_rolling_restart_hands_rooms_over_without_waiting_for_a_lease(cluster, urls):
    racers = list(await racing(*cluster))
    for going, staying in ((0, 1), (1, 0)):
        assert await cluster[going].kill(signal.SIGTERM) == 0
        if going == 0:
            await told_and_back(racers[1])
            await advance(racers[1], 1)
        racers = [await reconnect(cluster[staying], racer) for racer in racers]
        await advance(racers[0], 1)
        if going == 0:
            await cluster[going].start()
    assert not any("node_given_up" in node.log for node in cluster)
    await finish(cluster[0], racers, urls)


async def test_play_resumes_when_redis_restarts(cluster, redis, urls):
    near, far = await racing(*cluster)
    await redis.crash()
    await advance(near, 1)  # It needs no relay.
    await redis.start()
    assert (await told_and_back(far))["n"] == 3
    await finish(cluster[1], [near, far], urls)


async def test_play_resumes_when_postgres_restarts(cluster, postgres, urls):
    await postgres.ping("CHECKPOINT")  # Or it would replay what earlier tests wrote.
    near, far = await racing(*cluster)
    await postgres.crash()
    try:
        await near.send("move", n=3, move=WALK[3])
        for racer in (near, far):
            await racer.expect("error", code="unavailable")
            assert racer.board["n"] == 3
        assert (await cluster[0].get("/healthz")).status == 503
    finally:
        await postgres.start()  # Other tests share it.

    for racer in (near, far):
        while (await racer.next())["type"] != "room":
            pass
        await racer.expect("board")
    assert (await cluster[0].get("/healthz")).status == 200
    await finish(cluster[1], [near, far], urls)
