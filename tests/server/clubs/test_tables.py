"""A club's dailies and rooms. The clock starts at noon on 10 March 2027."""

import csv

from server.clock import DAY
from server.store.accounts import moderation
from server.store.rankings.leaderboards import BEST_DAILIES
from shared.registry import Registry
from tests.support.clubs import as_player, found_club, play_daily, read
from tests.support.games import STAIRS_1, STAIRS_2
from tests.support.servers import Server


async def test_a_group_joins_by_one_link_and_sees_a_month_of_dailies_in_one_table(server):
    club, members = await found_club(server, "Ada", "=Ben", "Idle")
    ada, ben, idle = members
    stranger, path = await server.player(), f"clubs/{club['club']}"
    second = await ben.ask("create_club", "club", name="Ben alone")
    await play_daily(server, stranger, 2)
    runs = {ada.player: {}, ben.player: {}}
    for day in range(10, 32):
        for client in (ada, ben) if day in (10, 11, 31) else (ada,):
            moves = 1 + (day + (client is ben)) % 2
            runs[client.player][f"2027-03-{day}"] = (await play_daily(server, client, moves))[
                "score"
            ]
        server.clock.advance(DAY)
        if day == 20:
            await server.restart()
            ada, ben = [await server.player(token=each.token) for each in (ada, ben)]

    march = await read(server, idle, f"{path}?game=chessmith&month=2027-03")
    assert [each["name"] for each in march["members"]] == ["Ada", "=Ben", "Idle"]
    assert {row["player"]: row["days"] for row in march["table"]} == runs
    totals = [sum(sorted(days.values())[-BEST_DAILIES:]) for days in runs.values()]
    assert [(row["rank"], row["score"]) for row in march["table"]] == list(enumerate(totals, 1))
    assert totals[0] < sum(runs[ada.player].values())
    assert march["winners"]["2027-03-10"] == [ben.player]
    assert march["winners"]["2027-03-11"] == [ada.player]

    public = (await server.api("leaderboard?board=month&date=2027-03-01"))["rows"]
    assert [row["player"] for row in public] == [ada.player, ben.player, stranger.player]
    assert [row["score"] for row in public[:2]] == totals
    own = await read(server, ben, "clubs?date=2027-03-11")
    assert [(c["club"], c["played"], c["rank"], c["month_rank"]) for c in own["clubs"]] == [
        (club["club"], 2, 2, 2),
        (second["club"], 1, 1, 1),
    ]

    april = await read(server, idle, path)
    assert (april["month"], april["table"], april["winners"]) == ("2027-04", [], {})
    assert (await read(server, idle, f"{path}/months"))["months"] == [
        {"month": "2027-03", "score": totals[0], "winners": [{"player": ada.player, "name": "Ada"}]}
    ]
    sheet = await server.get(f"/api/{path}/table.csv?month=2027-03", headers=as_player(idle))
    head, *rows = csv.reader(sheet.body.decode("utf-8-sig").splitlines())
    assert head == ["Rank", "Name", "Total", *runs[ada.player], "Player"]
    assert [row[:3] for row in rows] == [
        ["1", "Ada", str(totals[0])],
        ["2", "'=Ben", str(totals[1])],
        ["", "Idle", "0"],
    ]
    assert rows[1][3:-1] == [str(runs[ben.player].get(day, "")) for day in head[3:-1]]


async def test_a_bad_month_or_game_is_refused(server):
    club, (owner,) = await found_club(server, "Ada")
    path = f"/api/clubs/{club['club']}"
    for query in ("month=2027-13", "month=0000-01", "month=2027-3", "game=chessnuts-table"):
        assert (await server.get(f"{path}?{query}", headers=as_player(owner))).status == 400
    for month in ("0001-01", "9999-12"):
        assert (await read(server, owner, f"clubs/{club['club']}?month={month}"))["table"] == []


async def test_mates_who_have_finished_watch_each_other_and_learn_no_secret(server):
    club, (ada, ben) = await found_club(server, "Ada", "Ben")
    stranger = await server.player()
    await play_daily(server, stranger, 1)
    race = (await play_daily(server, ada, 6))["race"]
    seed = server.room(ada.room["room"]).race.seed

    async def ask(client, part):
        path = f"/api/races/{race}{part}?player={ada.player}"
        answer = await server.get(path, headers=as_player(client))
        assert seed.encode() not in answer.body
        return answer

    assert (await ask(ben, "/replay")).status == 403
    await ben.ask("daily", "board", game="chessmith")
    assert (await ask(ben, "/replay")).status == 403
    await ben.ask("resign", "results")
    (first, _) = (await read(server, ben, f"clubs/{club['club']}/day"))["rows"]
    assert (first["player"], first["race"]) == (ada.player, race)
    assert (await ask(ben, "/replay")).json["frames"][-1]["view"] == ada.board["view"]
    own = (await ask(ada, "/debrief")).json
    assert (own["solution"], own["secret"]) == ([], True)
    assert own["mistakes"]

    for client, part in (
        (stranger, "/replay"),
        (ben, "/debrief"),
        (ada, ""),
        (ada, "/results.csv"),
    ):
        assert (await ask(client, part)).status == 403
    assert (await server.get(f"/api/races/{race}/replay?player={ada.player}")).status == 403
    await ben.ask("leave_club", "club_left", club=club["club"])
    assert (await ask(ben, "/replay")).status == 403
    await server.advance(DAY)
    assert (await ask(ada, "/debrief")).json["solution"]


async def test_a_room_is_announced_to_members_and_its_series_stays(server):
    club, (ada, ben) = await found_club(server, "Ada", "Ben")
    stranger, path = await server.player(), f"clubs/{club['club']}"
    opening = {"club": club["club"], "game": "chessmith"}
    assert await stranger.refused("open_club_room", **opening) == "not_allowed"
    room = await ada.ask("open_club_room", "room", id="open", **opening)
    assert (room["id"], room["host"], room["unlisted"]) == ("open", ada.player, True)
    told = await ben.expect("club_room")
    assert (told["name"], told["room"]) == (club["name"], room["room"])
    await stranger.settle()
    assert "club_room" not in stranger.last
    assert (await read(server, ben, "clubs"))["clubs"][0]["room"] == room["room"]

    await ben.ask("join", "room", room=told["room"])
    for _ in range(2):
        await server.finished_race(1, 3, clients=[ada, ben])
    for client in (ada, ben):
        await client.send("leave")
        await client.settle()
    await server.advance(DAY)
    assert (await read(server, ben, path))["rooms"] == []
    (series,) = (await read(server, ben, f"{path}/series"))["series"]
    assert (series["series"], series["rounds"]) == (room["series"], 2)
    assert [(each["name"], each["points"]) for each in series["leaders"]] == [
        ("Ben", 4),
        ("Ada", 2),
    ]


async def test_a_month_with_new_rules_has_a_table_a_version_and_each_follows_a_ban(tmp_path):
    async with Server(tmp_path / "test.db", games=Registry([STAIRS_1])) as server:
        club, members = await found_club(server, "Ada", "Ben")
        for moves, member in enumerate(members, 1):
            await play_daily(server, member, moves, "stairs")
        server.games = Registry([STAIRS_1, STAIRS_2])
        await server.restart(DAY)
        ada, ben = members = [await server.player(token=each.token) for each in members]
        for moves, member in enumerate(members, 1):
            await play_daily(server, member, moves, "stairs")

        async def shown(query=""):
            month = await read(server, ada, f"clubs/{club['club']}?game=stairs{query}")
            assert month["versions"] == ["1", "2"]
            return [(row["name"], row["days"]) for row in month["table"]], month["winners"]

        old, new = "2027-03-10", "2027-03-11"
        assert await shown() == ([("Ben", {new: 20}), ("Ada", {new: 10})], {new: [ben.player]})
        await server.app.writer.do(lambda tx: moderation.set_banned(tx, ben.player, True))
        assert await shown() == ([("Ada", {new: 10})], {new: [ada.player]})
        assert await shown("&version=1") == ([("Ada", {old: 1})], {old: [ada.player]})
