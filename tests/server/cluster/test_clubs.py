"""Clubs on PostgreSQL: across nodes, and after a copy."""

from server.app import open_database
from server.settings import Settings
from server.store.db import sqlite, transfer
from tests.server.events import test_class
from tests.support.clubs import found_club, play_daily, read
from tests.support.servers import Server


async def test_a_club_is_one_club_on_every_node(nodes):
    one, two = nodes
    club, (ada,) = await found_club(one, "Ada")
    ben, path = await two.player("Ben"), f"clubs/{club['club']}"
    await ben.ask("join_club", "club", code=club["code"])
    await ada.ask("rename_member", "club", club=club["club"], player=ben.player, name="Seat 2")
    await play_daily(one, ada, 1)
    await play_daily(two, ben, 2)
    month = await read(one, ben, path)
    assert month == await read(two, ada, path)
    assert [row["name"] for row in month["table"]] == ["Seat 2", "Ada"]
    assert month["winners"] == {"2027-03-10": [ben.player]}
    assert (await read(two, ada, "clubs"))["clubs"][0]["rank"] == 2

    await ada.ask("open_club_room", "room", club=club["club"], game="chessmith")
    await ben.ask("join", "room", room=(await ben.expect("club_room"))["room"])
    assert ben.room["series"] == ada.room["series"]
    for part in ("months", "series"):
        assert (await read(two, ben, f"{path}/{part}"))[part] == []
    anvil = await two.program()
    room = await anvil.ask("join", "room", room=ada.room["room"])
    assert [seat["program"] for seat in room["players"]] == [False, False, True]
    await ada.ask("erase", "erased")
    assert (await read(two, ben, path))["owner"] == ben.player


async def test_a_club_comes_through_a_backup_and_a_copy(server, postgres, tmp_path):
    club, (ada, ben) = await found_club(server, "Ada", "Ben")
    await play_daily(server, ada, 1)
    await ada.ask("remove_member", "club", club=club["club"], player=ben.player)
    path, backup = f"clubs/{club['club']}", tmp_path / "backup.db"
    sqlite.backup(server.db, backup)
    url = await postgres.new_database()
    async with open_database(Settings(database_url=url), serving=False) as db:
        await db.write(transfer.copy_from, backup)

    async with Server(backup, database_url=url) as moved:
        assert await read(moved, ada, path) == await read(server, ada, path)
        removed = await moved.player(token=ben.token)
        assert await removed.refused("join_club", code=club["code"]) == "not_allowed"


async def test_a_clubs_name_for_a_member_reaches_its_finished_races(nodes):
    await test_class.test_a_clubs_name_for_a_member_reaches_its_finished_races(nodes[0])
