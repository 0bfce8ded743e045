from server.store import chores, jobs
from server.store.accounts import erasure, moderation
from server.store.rankings import rerating


async def test_another_node_finishes_the_chores_of_one_that_stops(nodes, monkeypatch):
    monkeypatch.setattr(erasure, "RACES_A_STEP", 1)
    monkeypatch.setattr(rerating, "RACES_A_STEP", 1)
    first, second = nodes
    cheat, leaver, *honest = clients = await first.lobby(4)
    for _ in range(3):
        await first.finished_race(4, 3, 2, 1, clients=clients)
    race = cheat.last["results"]["race"]

    await first.app.writer.do(moderation.set_banned, cheat.player, True)
    await leaver.ask("erase", "erased")
    record = await second.api(f"races/{race}")
    assert sorted(run["player"] for run in record["runs"]) == sorted(
        client.player for client in (cheat, *honest)
    )

    node, now = first.app.writer.node, first.clock.wall()
    for job in await first.app.db.read(jobs.upcoming, chores.STEPS, node, 10):
        await first.app.db.write(jobs.advance, job, chores.STEPS[job.kind], node, now)
    first.drop_clients()
    await first.stop()
    await second.app.jobs.run_due()
    assert await second.api(f"races/{race}") == record
    rated = "SELECT player, COUNT(*) FROM ratings GROUP BY player"
    counts = dict(await second.app.db.read(lambda tx: tx.run(rated)))
    assert counts == {client.player: 3 for client in honest}
