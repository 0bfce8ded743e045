"""Events on PostgreSQL: across nodes, and after a copy."""

from server.app import open_database
from server.clock import DAY, MINUTE
from server.settings import Settings
from server.store.db import sqlite, transfer
from tests.support.events import (
    begin_round,
    enter,
    finish_in_order,
    lists,
    page,
    schedule,
    table,
    wait_until,
)
from tests.support.servers import Server


async def test_an_event_runs_once_on_two_nodes_and_goes_on_when_its_own_stops(nodes):
    owner = await nodes[0].player("Owner")
    club = await owner.ask("create_club", "club", name="Smiths")
    event = await schedule(
        nodes[0], owner, 7 * DAY, club=club["club"], teams=["Red", "Blue"], weekly_in="UTC"
    )
    opens_at = (await page(nodes[1], event, owner))["opens_at"]
    await wait_until(opens_at, *nodes)
    other, own = sorted(nodes, key=lambda node: len(node.app.registry.rooms))
    assert [len(node.app.registry.rooms) for node in (other, own)] == [0, 1]

    ann, bob = racers = [await other.player("Ann"), await own.player("Bob")]
    for racer in racers:
        await racer.ask("join_club", "club", code=club["code"])
        await enter(racer, event)
    owner, soon = await other.player(token=owner.token), opens_at + MINUTE
    await owner.ask("move_event", "event", event=event, starts_at=soon)
    await ann.expect("room", lambda room: room["schedule"]["next_at"] == soon)
    await begin_round(racers, *nodes)
    await finish_in_order(racers, own)

    await own.stop()
    racers = [await other.player(token=racer.token) for racer in (bob, ann)]
    for racer in racers:
        await enter(racer, event)
    await begin_round(racers[::-1], other)
    await finish_in_order(racers[::-1], other)
    await own.start()
    await wait_until(soon + DAY, *nodes)

    shown = await page(own, event, owner)
    assert (shown["phase"], table(shown)) == ("finished", [(1, "Ann", 4), (2, "Bob", 2)])
    assert [(team["name"], team["points"]) for team in shown["teams"]] == [("Red", 4), ("Blue", 2)]
    assert await own.app.db.read(lambda tx: tx.value("SELECT COUNT(*) FROM races")) == 2
    listed = await lists(own, owner)
    assert (len(listed["coming"]), len(listed["finished"])) == (1, 1)


async def test_an_event_opens_on_time_after_a_backup_and_a_copy(server, postgres, tmp_path):
    ann, backup = await server.player("Ann"), tmp_path / "backup.db"
    event = await schedule(server, ann, DAY, teams=["Red", "Blue"])
    await ann.ask("join_event", "event", event=event, team="Blue")
    sqlite.backup(server.db, backup)
    url = await postgres.new_database()
    async with open_database(Settings(database_url=url), serving=False) as db:
        await db.write(transfer.copy_from, backup)

    async with Server(backup, database_url=url) as moved:
        before = await page(server, event)
        assert await page(moved, event) == before
        await wait_until(before["opens_at"], moved)
        assert (await page(moved, event))["room"]
