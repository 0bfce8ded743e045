"""Repairs in small steps, with races and other repairs falling between the steps."""

import asyncio
import random
from pathlib import Path

import pytest

from server.clock import DAY, day_of
from server.store import chores, jobs
from server.store.accounts import erasure, moderation, players, pruning
from server.store.db import sqlite
from server.store.races import records
from server.store.rankings import ratings, rerating
from tests.server.store.results import GAME, GAMES, do_chores, join, listed, moderate, store_race
from tests.support.clock import NOON

PEOPLE = "abcde"


@pytest.fixture(autouse=True)
def tiny_steps(monkeypatch):
    monkeypatch.setattr(rerating, "RUNS_A_STEP", 7)
    monkeypatch.setattr(rerating, "RACES_A_STEP", 3)
    monkeypatch.setattr(erasure, "RACES_A_STEP", 2)
    monkeypatch.setattr(moderation, "RUNS_A_STEP", 2)
    monkeypatch.setattr(pruning, "PLAYERS_A_STEP", 2)


async def one_step(db):
    for job in await db.read(jobs.upcoming, chores.STEPS, "node", 10):
        await db.write(jobs.advance, job, chores.STEPS[job.kind], "node", NOON)


async def rows(db, sql):
    return [tuple(row) for row in await db.read(lambda tx: tx.run(sql))]


async def standing(db):
    boards = [await listed(db, kind, day_of(NOON)) for kind in ("week", "all", "rating")]
    return boards, [await db.read(ratings.history, player, GAME) for player in PEOPLE]


@pytest.mark.parametrize("seed", range(2))
async def test_any_mix_of_races_repairs_and_steps_ends_as_if_the_cheats_had_never_raced(db, seed):
    dice, races, void, banned = random.Random(seed), {}, set(), set()
    await join(db, *PEOPLE)
    for turn in range(40):
        action = (
            dice.choice(["race", "race", "step", "step", "ban", "void"]) if turn > 5 else "race"
        )
        if action == "race":
            field = dice.sample(PEOPLE, dice.randint(2, 4))
            marks = {player: (dice.randrange(1000), 1) for player in field}
            races[await store_race(db, marks)] = marks
        elif action == "ban":
            banned ^= {player := dice.choice(PEOPLE)}
            await db.write(moderation.set_banned, player, player in banned)
        elif action == "void":
            void ^= {race := dice.choice(list(races))}
            await db.write(moderation.set_void, race, race in void)
        else:
            await one_step(db)
        assert not banned & {row[1] for board in (await standing(db))[0] for row in board}
    await do_chores(db)
    repaired = await standing(db)

    for table in ("races", "runs", "bests", "tallies", "ratings"):
        await db.write(lambda tx, table=table: tx.run(f"DELETE FROM {table}"))
    for marks in (marks for race, marks in races.items() if race not in void):
        if honest := {player: mark for player, mark in marks.items() if player not in banned}:
            await store_race(db, honest)
    assert await standing(db) == repaired


async def test_a_ban_rates_nothing_itself_and_a_step_only_a_few_races(db):
    await join(db, *PEOPLE)
    for _ in range(6):
        await store_race(db, {"a": (3, 1), "b": (2, 1), "c": (1, 1)})
    await db.write(moderation.set_banned, "a", True)
    for left in (6, 4, 2, 0):
        assert len(await db.read(ratings.history, "a", GAME)) == left
        await one_step(db)


@pytest.mark.parametrize("format_1", [False, True])
async def test_an_erased_player_is_gone_at_once_and_no_step_changes_what_anybody_sees(db, format_1):
    async def seen():
        found = [await db.read(records.record, GAMES, race, NOON) for race in races]
        recent = await db.read(records.recent, GAMES, GAME.game, False, NOON)
        return found, recent, await db.read(records.series, "s"), await listed(db)

    await join(db, "a", "b", "c", "leaver")
    marks = {"a": (3, 1), "leaver": (2, 1), "b": (2, 1), "c": (1, 1)}
    races = [await store_race(db, marks) for _ in range(5)]
    if format_1:
        await db.write(lambda tx: tx.run("UPDATE runs SET points = 0, round_won = 0"))
    await db.write(moderation.replace_name, "leaver", "Leaver Two")
    await db.write(moderation.erase, "leaver")
    at_once = found, _, series, _ = await seen()
    assert "leaver" not in str(at_once).lower()
    assert [run.rank for run in found[0].runs] == [1, 2, 3]
    assert [(run.points, run.round_won) for run in series[:3]] == [(4, 1), (2, 0), (1, 0)]
    for left in (3, 1, 0):
        await one_step(db)
        assert len(await rows(db, "SELECT 1 FROM runs WHERE player = 'leaver'")) == left
        assert await seen() == at_once
    assert await rows(db, "SELECT 1 FROM ratings WHERE player = 'leaver'") == []
    assert await rows(db, "SELECT kind FROM jobs") == [(pruning.JOB,)]


async def test_a_replaced_name_reaches_every_record_the_newest_at_once(db):
    await join(db, "a")
    for _ in range(5):
        await store_race(db, {"a": (1, 1)})
    names = "SELECT name FROM runs ORDER BY number"
    await db.write(moderation.replace_name, "a", "Ada")
    assert await rows(db, names) == [("A",)] * 3 + [("Ada",)] * 2
    await do_chores(db)
    assert await rows(db, names) == [("Ada",)] * 5


async def test_only_visitors_with_nothing_to_lose_are_pruned(db):
    kept = ["banned", "racer", "recoverable", "returned", "revised-last"]
    await join(db, *kept, "gone", "renamed", "went")
    await store_race(db, {"racer": (1, 1)})
    await db.write(players.set_recovery, "recoverable", "code")
    await moderate(db, moderation.set_banned, "banned", True)
    for player in ("renamed", "revised-last"):
        await db.write(players.rename, player, "Ada")
    await db.write(pruning.note_visit, "returned", NOON + DAY)

    await do_chores(db, NOON + pruning.KEPT_FOR - 1)
    assert len(await rows(db, "SELECT 1 FROM players")) == 8
    for days, left in ((0, kept), (1, [player for player in kept if player != "returned"])):
        await do_chores(db, NOON + pruning.KEPT_FOR + days * DAY)
        for ids in ("SELECT id FROM players", "SELECT player FROM tokens"):
            assert sorted(player for (player,) in await rows(db, ids)) == left


async def test_a_visitor_who_comes_back_is_kept(server):
    back, gone = await server.player(), await server.player()
    await server.app.jobs.run_due()
    await server.advance(pruning.KEPT_FOR - DAY)
    await server.player(token=back.token)
    await server.advance(DAY)
    await server.app.jobs.run_due()
    assert (await server.player(token=back.token)).player == back.player
    assert (
        await (await server.connect()).refused("hello", protocol=1, token=gone.token) == "bad_token"
    )


async def test_the_wal_is_cut_back_after_a_large_write(server):
    def write(sql):
        return server.app.db.write(lambda tx: tx.run(sql))

    await write(f"INSERT INTO meta VALUES ('large', zeroblob({2 * sqlite.WAL_BYTES_KEPT}))")
    wal = Path(f"{server.db}-wal")
    for _ in range(100):  # A reader that is under way puts it off to a later commit.
        await server.app.writer.flush()
        if (await asyncio.to_thread(wal.stat)).st_size <= sqlite.WAL_BYTES_KEPT:
            return
    pytest.fail("It kept its size.")


async def test_recent_runs_take_no_more_work_as_history_grows(server):
    async def work(tx, only_wins):
        """In instructions of SQLite's virtual machine."""
        counted = []
        await tx._connection.set_progress_handler(lambda: counted.append(1), 1)
        await records.recent(tx, GAMES, GAME.game, only_wins, NOON)
        await tx._connection.set_progress_handler(None, 1)
        return len(counted)

    db, field, costs = server.app.db, [f"p{n}" for n in range(30)], []
    await join(db, *field)
    for _ in range(2):
        for _ in range(10):
            await store_race(db, dict.fromkeys(field, (1, 1)))
        costs.append([await db.read(work, only_wins) for only_wins in (False, True)])
    (runs, wins), (runs_later, wins_later) = costs
    assert (runs_later < 1.05 * runs, wins_later) == (True, wins)
