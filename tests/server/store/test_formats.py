"""A database of each released format must open whole, on SQLite and copied into PostgreSQL.

formats/N.sqlite was written by a server of format N, and formats/N.json holds what that server
answered. At a release, add its format's with `python -m tests.server.store.test_formats`.
"""

import asyncio
import json
import re
import shutil
import tempfile
from pathlib import Path
from urllib.parse import quote

import pytest

from server.app import open_database
from server.clock import DAY
from server.settings import Settings
from server.store.db import schema, sqlite
from server.store.db.database import StorageError
from shared.games import GAMES
from shared.record import Record, verify
from tests.server.store.results import do_chores
from tests.support import clubs, events
from tests.support.clock import HandClock
from tests.support.servers import Server, sameboard, stored

FORMATS = Path(__file__).parent / "formats"
RELEASED = sorted(int(sample.stem) for sample in FORMATS.glob("*.sqlite"))
CURRENT = len(schema.MIGRATIONS)
RATINGS = "leaderboard?board=rating"


def holds(found, expected):
    """Whether `found` has all of `expected`: a later release may add fields."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def but_for_ratings(path, answer):
    """What an upgrade keeps of an answer. Format 2 works ratings out again."""
    return {} if "board=rating" in path else {k: v for k, v in answer.items() if k != "ratings"}


def test_only_the_last_format_may_be_unreleased():
    assert RELEASED in (list(range(1, CURRENT)), list(range(1, CURRENT + 1)))


@pytest.mark.parametrize("number", RELEASED)
async def test_a_database_of_each_format_opens_whole(number, database_url, tmp_path):
    file = shutil.copy(FORMATS / f"{number}.sqlite", tmp_path / "old.db")
    then = json.loads((FORMATS / f"{number}.json").read_text())
    if database_url:
        status, output = await sameboard("copy", "--db", file, env={"DATABASE_URL": database_url})
        assert status == 0, output

    async with Server(file, HandClock(then["now"]), database_url=database_url) as server:
        for path, answer in then["api"].items():
            kept = but_for_ratings(path, answer) if number == 1 else answer
            assert holds(await server.api(path), kept), path
        await do_chores(server.app.db, then["now"], server.app.writer.node)
        rated = [
            [row["player"] for row in page["rows"]]
            for page in (await server.api(RATINGS), then["api"][RATINGS])
        ]
        assert rated[0] == rated[1] != []
        found = await server.api("players?name=" + quote("زهر"))
        assert [row["name"] for row in found["rows"]] == ["زهرة"]
        verify(Record(**await server.api(f"races/{then['race']}")), GAMES)

        racer = await server.player(token=then["token"])
        for path, answer in then.get("private", {}).items():
            assert holds(await clubs.read(server, racer, path), answer), path
        await racer.ask("join", "board", room=racer.last["welcome"]["room"])
        assert holds(racer.board, then["board"])
        await racer.move()
        assert await racer.refused("daily", game="chessmith") == "already_played"

        newcomer = await server.player()
        await newcomer.ask("daily", "board", game="chessmith")
        assert newcomer.room["commitment"] == then["daily"], "The daily's secret came along."
        device = await server.connect()
        await device.ask("hello", "welcome", protocol=1, recovery=then["recovery"])
        assert device.player == racer.player


async def test_the_bots_of_a_quick_match_of_format_1_anchor_its_ratings(tmp_path):
    file = shutil.copy(FORMATS / "1.sqlite", tmp_path / "old.db")
    then = json.loads((FORMATS / "1.json").read_text())
    winner, loser = (row["player"] for row in then["api"][RATINGS]["rows"])
    stored(file, "UPDATE races SET kind = 'quick' WHERE id = ?", then["race"])
    stored(file, "UPDATE runs SET player = 'bot-2', bot = 1 WHERE player = ?", loser)
    async with Server(file, HandClock(then["now"])) as server:
        await do_chores(server.app.db, then["now"], server.app.writer.node)
        (row,) = (await server.api(RATINGS))["rows"]
    assert (row["player"], row["score"]) == (winner, 1133), "A newcomer's win over a medium bot."


async def test_a_newer_format_is_refused_untouched(database_url, tmp_path):
    settings = Settings(db=tmp_path / "test.db", database_url=database_url)
    async with open_database(settings, serving=True) as db:
        await db.write(lambda tx: tx.run("UPDATE meta SET value = '99' WHERE key = 'format'"))
    for _ in range(2):
        with pytest.raises(StorageError, match="format 99, from a newer release"):
            async with open_database(settings, serving=True):
                pass


async def test_a_migration_runs_once_or_not_at_all(db, monkeypatch):
    released, step = schema.MIGRATIONS, "CREATE TABLE extra (n BIGINT)"
    monkeypatch.setattr(
        schema, "MIGRATIONS", (*released, f"{step}; INSERT INTO nowhere VALUES (1)")
    )
    with pytest.raises(Exception, match="nowhere"):
        await db.write(schema.migrate)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, f"{step}; INSERT INTO extra VALUES (1)"))
    for _ in range(2):
        await db.write(schema.migrate)
    assert await db.read(lambda tx: tx.value("SELECT COUNT(*) FROM extra")) == 1


async def test_a_migration_may_outlast_the_servers_patience(database_url, tmp_path, monkeypatch):
    slow = "SELECT pg_sleep(0.6)" if database_url else "SELECT 1"
    settings = Settings(db=tmp_path / "test.db", database_url=database_url)
    if database_url:
        monkeypatch.setattr("server.store.db.postgres.SERVER_PATIENCE_S", 0.5)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, slow))
    async with open_database(settings, serving=True) as db:
        found = await db.read(lambda tx: tx.value("SELECT value FROM meta WHERE key = 'format'"))
    assert int(found) == CURRENT + 1


async def test_a_long_migration_says_how_far_it_is(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("server.store.db.progress.REPORT_EVERY_S", 0)
    file = shutil.copy(FORMATS / "1.sqlite", tmp_path / "old.db")
    async with open_database(Settings(db=file), serving=True):
        steps = [int(step) for step in re.findall(r"migrating format=2 step=(\d+)", caplog.text)]
    assert steps == sorted(steps)
    assert steps[0] < steps[-1]


async def test_a_copy_leaves_out_no_table(server):
    query = "SELECT name FROM sqlite_schema WHERE type = 'table'"
    tables = {name for (name,) in stored(server.db, query)}
    assert tables == {*schema.TABLES, "nodes"}


async def record_current_format(folder):
    async with Server(folder / "new.db") as server:
        host, guest = await server.finished_race(9, 4)
        race = host.last["results"]["race"]
        await host.ask("rename", "welcome", name="زهرة")
        recovery = (await host.ask("recovery", "recovery"))["code"]
        await host.ask("daily", "board", game="chessmith")
        daily = host.room["commitment"]
        await host.move()
        await host.ask("resign", "results")
        club = await host.ask("create_club", "club", name="Tuesday Smiths")
        await guest.ask("join_club", "club", code=club["code"])
        event = await events.schedule(server, host, DAY, club=club["club"], teams=["Red", "Blue"])
        await guest.ask("join_event", "event", event=event)
        await host.ask("join", "results", room=guest.room["room"])
        await server.start_race([host, guest])
        for _ in range(3):
            await host.move()

        paths = [f"leaderboard?board={board}" for board in ("daily", "month", "all", "rating")]
        paths += [f"players/{host.player}", f"races/{race}", "recent"]
        then = {"now": server.clock.now(), "race": race, "token": host.token, "recovery": recovery}
        then |= {"daily": daily, "board": host.board}
        then["api"] = {path: await server.api(path) for path in paths}
        paths = [f"clubs/{club['club']}", f"events/{event}", "hosted"]
        then["private"] = {path: await clubs.read(server, host, path) for path in paths}
        sqlite.backup(server.db, FORMATS / f"{CURRENT}.sqlite")
    return then


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        answers = asyncio.run(record_current_format(Path(scratch)))
    (FORMATS / f"{CURRENT}.json").write_text(json.dumps(answers) + "\n")
