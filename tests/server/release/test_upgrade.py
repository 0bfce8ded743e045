"""All that the first release stored opens with today's code, races in progress included.

The files in sample/ were written by that release. Where git has its commit, the same tests also run
on files that it writes afresh, with other deals. To replace the stored ones, run
`python -m tests.server.release.test_upgrade`.
"""

import csv
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from server.clock import DAY
from server.games import load_games
from shared.record import Record, verify
from tests.server.store.test_formats import but_for_ratings, holds
from tests.support.clock import HandClock
from tests.support.servers import ROOT, Server, sameboard

RELEASE = "f648bc3"
HERE = Path(__file__).parent


def has_history():
    look_up = ["git", "-C", ROOT, "cat-file", "-e", f"{RELEASE}^{{commit}}"]
    return shutil.which("git") and subprocess.run(look_up, capture_output=True).returncode == 0


def write_with_release(folder):
    with tempfile.TemporaryDirectory() as scratch:
        code = Path(scratch).resolve()
        parts = ["server", "shared", "client_web", "tests/support"]
        archive = ["git", "-C", ROOT, "archive", "-o", code / "release.zip", RELEASE, *parts]
        subprocess.run(archive, check=True)
        shutil.unpack_archive(code / "release.zip", code)
        subprocess.run(
            [sys.executable, HERE / "write_sample.py", folder],
            cwd=code,
            env=os.environ | {"PYTHONPATH": str(code)},
            check=True,
            timeout=120,
        )


@pytest.fixture(scope="module", params=["stored", "fresh"] if has_history() else ["stored"])
def sample(request, tmp_path_factory):
    """The folder of what the release wrote. Its seen.json has what that server answered."""
    if request.param == "stored":
        return HERE / "sample"
    folder = tmp_path_factory.mktemp("release")
    write_with_release(folder)
    return folder


@pytest.fixture
def seen(sample):
    return json.loads((sample / "seen.json").read_text())


@pytest.fixture
async def upgraded(sample, seen, tmp_path):
    database = shutil.copy(sample / "database.sqlite", tmp_path / "old.db")
    async with Server(database, HandClock(seen["now"]), puzzles=sample / "puzzles.pack") as server:
        yield server


async def test_its_record_verifies(sample):
    status, output = await sameboard("verify", sample / "record.json")
    assert status == 0, output


async def test_the_api_gives_the_same_answers_and_adds_keys(upgraded, sample, seen):
    games, runs = load_games(sample / "puzzles.pack"), []
    for path, before in seen["api"].items():
        answer = await upgraded.api(path)
        assert holds(answer, but_for_ratings(path, before)), path
        if path.startswith("races/"):
            verify(Record(**before), games)
            verify(Record(**answer), games)
            runs += answer["runs"]
    reasons = {run["unranked_key"] for run in runs if run["unranked"]}
    assert len(reasons) >= 7
    assert "unranked.other" not in reasons
    assert "untranslated" not in {run["outcome_key"] for run in runs}


async def test_its_moonpath_is_ranked_replayed_and_challenged_as_version_1(upgraded, seen):
    (record,) = (
        answer
        for path, answer in seen["api"].items()
        if path.startswith("races/") and answer["game"] == "moonpath"
    )
    race, (run,) = record["race"], record["runs"]
    (row,) = (await upgraded.api("leaderboard?game=moonpath&version=1&board=all"))["rows"]
    assert (row["race"], row["score"]) == (race, run["score"])
    replay = await upgraded.api(f"races/{race}/replay?player={run['player']}")
    assert replay["frames"][-1]["score"] == run["score"]

    rival = await upgraded.player()
    await rival.ask("challenge", "room", race=race, player=run["player"])
    await upgraded.advance(3000)
    await rival.expect("board")
    for _, move in run["moves"]:
        await rival.move(move)
    assert rival.board["view"] == replay["frames"][-1]["view"]


async def test_its_races_in_progress_go_on_to_a_record(upgraded, sample, seen):
    standings = {}
    for kind, before in seen["racers"].items():
        racer = await upgraded.player(token=before["token"])
        await racer.ask("join", "board", room=racer.last["welcome"]["room"])
        assert holds(racer.board, before["board"]), kind
        assert racer.room["race"] == before["race"]
        if not racer.board["done"]:
            await upgraded.play(racer)
        results = await racer.ask("resign", "results")
        standings[kind] = {row["player"] == racer.player: row for row in results["standings"]}

    is_ranked = {kind: rows[True]["unranked"] is None for kind, rows in standings.items()}
    assert is_ranked == {
        "private": True,
        "daily": True,
        "seeded": False,
        "challenge": False,
        "custom": False,
    }
    for kind in ("private", "challenge"):
        assert standings[kind][False]["n"] > 0, "The bot or the ghost has kept its moves."
    for leaderboard, kind in (("all", "private"), ("daily", "daily")):
        own = standings[kind][True]
        page = await upgraded.api(f"leaderboard?board={leaderboard}&player={own['player']}")
        assert page["me"]["score"] == own["score"]

    await upgraded.advance(DAY)
    games = load_games(sample / "puzzles.pack")
    for before in seen["racers"].values():
        verify(Record(**await upgraded.api(f"races/{before['race']}")), games)


async def test_its_series_goes_on_and_the_spreadsheet_agrees(upgraded, seen):
    before = seen["series"]
    racers = [await upgraded.player(token=token) for token in before["tokens"]]
    for racer in racers:
        assert holds(await racer.ask("join", "results", room=before["room"]), before["results"])
    path = f"/api/series/{racers[0].room['series']}/results.csv"
    assert (await upgraded.get(path)).body.decode() == before["csv"]

    await upgraded.finished_race(1, 2, 3, clients=racers)
    sheet = csv.DictReader(io.StringIO((await upgraded.get(path)).body.decode("utf-8-sig")))
    in_sheet = {row["Player"].lstrip("'"): (int(row["Points"]), int(row["Wins"])) for row in sheet}
    series = racers[0].last["results"]["series"]
    assert in_sheet == {row["player"]: (row["points"], row["wins"]) for row in series}
    assert sum(points for points, _ in in_sheet.values()) == 3 * (3 + 2 + 1)


if __name__ == "__main__":
    shutil.rmtree(HERE / "sample", ignore_errors=True)
    (HERE / "sample").mkdir()
    write_with_release(HERE / "sample")
