import pytest

from server.clock import DAY, day_of
from server.store.accounts import moderation, players, profiles
from server.store.db.schema import TABLES
from server.store.races import records
from tests.server.store.results import GAMES, join, listed, moderate, store_race
from tests.support.clock import NOON

TODAY = day_of(NOON)


async def all_leaderboards(db):
    return [await listed(db, period, TODAY) for period in ("daily", "week", "all", "rating")]


async def season(db, cheat="cheat"):
    """The same races among `a` and `b`, with or without a cheat in them."""
    races = []
    for marks in ({"a": (50, 1), "b": (40, 1)}, {"a": (20, 1), "b": (45, 1)}):
        races.append(await store_race(db, marks | ({cheat: (999, 1)} if cheat else {})))
    for player in filter(None, ("a", cheat)):
        await store_race(db, {player: (30, 1)}, day=str(TODAY))
    return races


async def test_a_ban_leaves_the_leaderboards_as_if_the_cheat_had_never_raced(db):
    await join(db, "a", "b", "cheat")
    races = await season(db)
    before = await all_leaderboards(db)
    assert all("cheat" in [row[1] for row in board] for board in before)

    await moderate(db, moderation.set_banned, "cheat", True)
    banned = await all_leaderboards(db)
    assert (await db.read(records.record, GAMES, races[0], NOON)).runs[
        0
    ].unranked_key == "unranked.banned"
    await moderate(db, moderation.set_banned, "cheat", False)
    assert await all_leaderboards(db) == before

    for table in ("races", "runs", "bests", "tallies", "ratings"):
        await db.write(lambda tx, table=table: tx.run(f"DELETE FROM {table}"))
    await season(db, cheat=None)
    assert await all_leaderboards(db) == banned


async def test_a_run_made_during_a_ban_counts_once_that_is_undone(db):
    await join(db, "a")
    await moderate(db, moderation.set_banned, "a", True)
    await store_race(db, {"a": (50, 1)})
    assert await listed(db) == []
    await moderate(db, moderation.set_banned, "a", False)
    assert await listed(db) == [(1, "a", 50)]


async def test_a_void_race_gives_way_to_each_players_next_best(db):
    await join(db, "a", "b")
    await store_race(db, {"a": (20, 1), "b": (30, 1)})
    before = await all_leaderboards(db)
    race = await store_race(db, {"a": (90, 1), "b": (10, 1)})
    after = await all_leaderboards(db)
    await moderate(db, moderation.set_void, race, True)
    assert await all_leaderboards(db) == before != after
    assert (await db.read(records.record, GAMES, race, NOON)).runs[
        0
    ].unranked_key == "unranked.void"
    await moderate(db, moderation.set_void, race, False)
    assert await all_leaderboards(db) == after


async def test_erasure_leaves_only_a_bare_id(db):
    await join(db, "a", "b", "cheat")
    races = await season(db)
    await db.write(players.set_recovery, "cheat", "code")
    await moderate(db, moderation.erase, "cheat")
    await store_race(db, {"cheat": (5, 1), "a": (1, 1)})  # It was under way at the time.

    for table in TABLES:
        rows = await db.read(lambda tx, table=table: tx.run(f"SELECT * FROM {table}"))
        left = [tuple(row)[:2] for row in rows if "cheat" in str(tuple(row)).lower()]
        assert left == ([("cheat", "")] if table == "players" else [])
    assert await db.read(players.with_token, "token-cheat") is None
    assert await db.read(players.with_recovery, "code") is None
    assert await db.read(profiles.profile, GAMES, "cheat", 0, NOON + DAY) is None
    assert [run.rank for run in (await db.read(records.record, GAMES, races[0], NOON)).runs] == [
        1,
        2,
    ]
    assert await listed(db) == [(1, "a", 50), (2, "b", 45)]


async def test_a_series_keeps_its_points_and_wins_when_a_rival_is_erased(db):
    await join(db, "a", "b", "cheat")
    await season(db)
    await moderate(db, moderation.erase, "cheat")
    runs = [(run.player, run.points, run.round_won) for run in await db.read(records.series, "s")]
    assert runs == [("a", 2, False), ("b", 1, False), ("b", 2, False), ("a", 1, False)]


async def test_an_operators_rename_reaches_records_and_running_nodes(db):
    await join(db, "a")
    race = await store_race(db, {"a": (1, 1)})
    await moderate(db, moderation.replace_name, "a", "'); DROP TABLE runs; -- ?")
    (run,) = (await db.read(records.record, GAMES, race, NOON)).runs
    ((_, revised),) = await db.read(players.revised_since, 0)
    assert run.name == revised.name == "'); DROP TABLE runs; -- ?"


@pytest.mark.parametrize("job", [moderation.set_banned, moderation.set_void])
async def test_an_unknown_id_is_named(db, job):
    with pytest.raises(moderation.NotFound, match="nope"):
        await db.write(job, "nope", True)
