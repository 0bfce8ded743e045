"""The operator's commands, on a server that is running."""

import asyncio
import shutil

import pytest

from server.accounts.changes import PlayerChanges
from server.cli import main
from server.store.accounts import players
from tests.support.servers import Server, stored


@pytest.fixture
def operate(server, capsys):
    async def operate(*args):
        status = await asyncio.to_thread(main.main, [*map(str, args), "--db", str(server.db)])
        await server.app.jobs.run_due()
        await server.app.monitor.look()
        return status, "".join(capsys.readouterr())

    return operate


async def listed(server):
    """The players of each board that a race counts for."""
    boards = [await server.api(f"leaderboard?board={name}") for name in ("week", "all", "rating")]
    return [[row["player"] for row in board["rows"]] for board in boards]


async def test_a_backup_taken_in_a_race_is_restored_whole(server, operate, tmp_path):
    winner, _ = await server.finished_race(4, 2)
    boards, record = await listed(server), await server.api(f"races/{winner.room['race']}")
    daily = await winner.ask("daily", "room", game="chessmith")
    (racer,) = await server.race(1)
    board = await racer.move()

    backup = tmp_path / "backup.db"
    assert (await operate("backup", backup))[0] == 0
    assert backup.stat().st_mode & 0o077 == 0
    await racer.move()
    assert "exists already" in (await operate("backup", backup))[1]
    assert "Cannot back" in (await operate("backup", tmp_path / "missing" / "backup.db"))[1]

    async with Server(shutil.copy(backup, tmp_path / "restored.db"), server.clock) as restored:
        assert await listed(restored) == boards
        assert await restored.api(f"races/{record['race']}") == record
        again = await restored.player(token=racer.token)
        assert await again.ask("join", "board", room=racer.room["room"]) == board
        newcomer = await restored.player()
        same_day = await newcomer.ask("daily", "room", game="chessmith")
        assert same_day["commitment"] == daily["commitment"]


async def test_a_ban_takes_hold_at_once_and_can_be_undone(server, operate):
    cheat, honest = await server.finished_race(4, 2)
    before = await listed(server)
    assert before == [[cheat.player, honest.player]] * 3

    status, said = await operate("ban", cheat.player)
    assert (status, "is off the leaderboards" in said) == (0, True)
    assert (await listed(server))[:2] == [[honest.player]] * 2
    assert cheat.player not in (await listed(server))[2]
    assert await cheat.refused("quick", game="chessmith") == "not_allowed"
    assert await cheat.refused("rename", name="Somebody Else") == "not_allowed"

    assert (await operate("unban", cheat.player))[0] == 0
    assert await listed(server) == before
    await cheat.ask("quick", "room", game="chessmith")


async def test_a_void_race_leaves_every_board_and_can_come_back(server, operate):
    host, _ = await server.finished_race(4, 2)
    race, before = host.room["race"], await listed(server)
    assert (await operate("void", race))[0] == 0
    assert await listed(server) == [[], [], []]
    assert "void" in (await server.api(f"races/{race}"))["runs"][0]["unranked"]
    assert (await operate("unvoid", race))[0] == 0
    assert await listed(server) == before


@pytest.mark.parametrize("given", [["Ada"], []])
async def test_a_rude_name_is_replaced_in_the_room_the_boards_and_the_past(server, operate, given):
    rude, other = await server.lobby(2)
    await rude.ask("rename", "welcome", name="Rude Word")
    await server.finished_race(4, 2, clients=[rude, other])
    status, said = await operate("rename", rude.player, *given)
    name = (await other.expect("room"))["players"][0]["name"]
    assert (status, f"now called {name}" in said, name == "Ada") == (0, True, bool(given))
    assert (await server.api("leaderboard?board=all"))["rows"][0]["name"] == name
    assert (await server.api(f"races/{rude.room['race']}"))["runs"][0]["name"] == name


async def test_an_unknown_id_or_a_bad_name_changes_nothing(server, operate):
    player = await server.player("Ada")
    for command in ("ban", "unban", "void", "unvoid", "rename"):
        status, said = await operate(command, "unknown")
        assert (status, "has the id 'unknown'" in said) == (1, True)
    assert (await operate("rename", player.player, "\u200b"))[0] == 2
    assert (await server.api(f"players/{player.player}"))["name"] == "Ada"


async def test_on_postgresql_backup_points_to_pg_dump(operate, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://127.0.0.1:0/sameboard")
    status, said = await operate("backup", "out.db")
    assert (status, "pg_dump" in said) == (1, True)


async def test_a_rename_reaches_a_racer_who_has_left_the_race(server, operate):
    other, rude = await server.race(2)
    await rude.ask("rename", "welcome", name="Rude Word")
    await rude.send("leave")
    await rude.settle()
    await operate("rename", rude.player)
    race = (await other.ask("resign", "results"))["race"]
    assert "Rude" not in str(await server.api(f"races/{race}"))


@pytest.mark.parametrize("offset", [0, -4096])
async def test_a_backup_of_a_damaged_file_says_so(server, tmp_path, capsys, offset):
    await server.stop()
    with server.db.open("r+b") as file:
        file.seek(offset % server.db.stat().st_size)
        file.write(b"\xff" * 4096)
    assert main.main(["backup", "--db", str(server.db), str(tmp_path / "out.db")]) == 1
    assert f"{server.db} is damaged" in capsys.readouterr().err
    assert not list(tmp_path.glob("out.db*"))


async def test_changes_that_come_together_are_spread_together(server):
    clients, told = await server.lobby(3), []
    changes = PlayerChanges(server.app.db, [told.append])
    await changes.skip_past()

    async def rename_all(tx):
        for name, client in zip(("Old", "Ada", "Bo", "Cy"), [clients[0], *clients], strict=True):
            await players.rename(tx, client.player, name)

    await server.app.db.write(rename_all)
    await server.app.monitor.look()
    await changes.publish()
    await clients[0].settle()
    assert sorted(seat["name"] for seat in clients[0].room["players"]) == ["Ada", "Bo", "Cy"]
    assert [len(news) for news in told] == [3]


async def test_with_no_server_up_a_command_does_its_own_chores(server):
    cheat, honest = await server.finished_race(4, 2)
    await server.finished_race(1, 3, clients=[cheat, honest])
    await server.stop()
    assert await asyncio.to_thread(main.main, ["ban", cheat.player, "--db", str(server.db)]) == 0
    assert stored(server.db, "SELECT player FROM ratings") == []
    assert stored(server.db, "SELECT kind FROM jobs") == [("prune",)]
