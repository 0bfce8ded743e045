import pytest

from server.store.rooms import journal, nodes, tail
from tests.server.store.results import join, store_race

ROOM = journal.RoomRow("room", "CODE", None, "race", "{}")


async def test_a_released_node_is_fenced_and_its_rooms_go_to_one_other(db):
    await db.write(nodes.register, "old", 100)
    await db.write(journal.open_room, ROOM, "old", None)
    await db.write(tail.append, "old", [("race", 0, 1, 9, "b2"), ("race", 0, 0, 5, "a1")], 0)
    await db.write(journal.take_seat, "a", "room")
    assert await db.write(nodes.renew, "old", 1, 250)

    assert not await db.write(nodes.release, "old", 0), "It was renewed since it was last seen."
    assert await db.write(nodes.release, "old", 1)
    with pytest.raises(nodes.Fenced):
        await db.write(nodes.renew, "old", 2, 300)
    assert await db.write(journal.adopt, "new", 10) == (
        [journal.Orphan("room", "CODE", "{}", 250, {"a"})],
        {("race", 0): [(5, "a1"), (9, "b2")]},
    )
    assert await db.write(journal.adopt, "another", 10) == ([], {})


async def test_a_room_stays_paused_from_its_first_nodes_death(db):
    await db.write(journal.open_room, ROOM, "first", None)
    for node, alive_at in (("first", 100), ("second", 900)):
        await db.write(nodes.register, node, alive_at)
        await db.write(journal.adopt, node, 10)
        await db.write(nodes.release, node, 0)
    (orphan,), _ = await db.write(journal.adopt, "third", 10)
    assert orphan.paused_at == 100


async def test_a_batch_whose_reply_was_lost_is_known_again(db):
    await db.write(nodes.register, "node", 0)
    assert [await db.write(nodes.renew, "node", batch, 0) for batch in (1, 1, 2)] == [
        True,
        False,
        True,
    ]


async def test_codes_matches_and_attempts_are_each_given_once(db):
    attempt = journal.Attempt("a", "2027-03-10", "game", "1")
    assert await db.write(journal.open_room, ROOM._replace(gathering="game"), "node", attempt)
    other = ROOM._replace(id="other", code="OTHER")
    assert not await db.write(journal.open_room, other._replace(code="CODE"), "node", None)
    assert not await db.write(journal.open_room, other._replace(gathering="game"), "node", None)
    assert not await db.write(journal.open_room, other, "node", attempt)
    assert await db.write(journal.open_room, other, "node", None)
    assert not await db.write(journal.change_code, "other", "CODE")


async def test_a_seat_names_the_room_that_it_replaces(db):
    rooms = ("one", "one", "two")
    assert [await db.write(journal.take_seat, "a", room) for room in rooms] == [None, None, "one"]


async def test_a_job_that_fails_stores_nothing(db):
    async def half_done(tx):
        await nodes.register(tx, "node", 0)
        raise KeyError

    with pytest.raises(KeyError):
        await db.write(half_done)
    await db.write(nodes.register, "next", 0)
    assert await db.read(nodes.leases) == {"next": (0, False)}


async def test_a_fold_takes_one_nodes_tail_and_leaves_out_finished_races(db):
    await join(db, "a")
    finished = await store_race(db, {"a": (1, 1)})
    await db.write(tail.append, "one", [("live", 0, 0, 5, "a1"), (finished, 0, 0, 1, "a1")], 0)
    await db.write(tail.append, "two", [("other", 0, 0, 7, "b2")], 0)
    await db.write(tail.fold, "one")
    for query, left in (("race FROM journal", "live"), ("node FROM tail", "two")):
        rows = await db.read(lambda tx, query=query: tx.run(f"SELECT {query}"))
        assert [row[0] for row in rows] == [left]


async def test_moves_that_were_stored_without_a_renewal_pause_their_room(db):
    await db.write(nodes.register, "old", 100)
    await db.write(journal.open_room, ROOM, "old", None)
    await db.write_statement(tail.append, "old", [("race", 0, 0, 5, "a1")], 700)
    await db.write(nodes.release, "old", 0)
    (orphan,), moves = await db.write(journal.adopt, "new", 10)
    assert (orphan.paused_at, moves) == (700, {("race", 0): [(5, "a1")]})
