"""A class over real sockets: privacy, watchers, codes, and pupils who try everything."""

import asyncio
import json

from server.clock import MINUTE
from server.store.races import hosted
from tests.support.servers import stored

RUDE = ("Stinky Teacher", "Smelly Sir", "Bum Face")


def bearer(client):
    return {"Authorization": f"Bearer {client.token}"}


async def join(server, name, code, **options):
    client = await server.player(name)
    await client.ask("join", "room", room=code, **options)
    return client


async def try_everything(pupil, code, teacher):
    """Each of these is refused or harmless. The pupil ends up in their seat, if they have one."""
    for type, fields in (
        ("hand_over", {"player": pupil.player}),
        ("relabel", {"player": pupil.player, "name": RUDE[0]}),
        ("readmit", {"player": pupil.player}),
        ("ban", {"player": teacher.player}),
        ("configure", {"unlisted": False}),
        ("configure", {"locked": False}),
        ("join", {"room": code, "watch": True}),
        ("rename", {"name": RUDE[0]}),
        ("join", {"room": code, "watch": False}),
    ):
        await pupil.send(type, **fields)
    await pupil.settle()


async def test_five_rounds_for_thirty_pupils_of_whom_three_try_everything(server):
    teacher = await server.player("Ms Okafor")
    room = await teacher.ask("create", "room", game="chessmith", unlisted=True, watch=True)
    code, series = room["room"], room["series"]
    projector = await join(server, "Projector", code, watch=True)
    renamed, banned, removed = [await join(server, name, code) for name in RUDE]
    others = await asyncio.gather(*(join(server, f"Pupil {n}", code) for n in range(27)))
    races = []

    async def play_round(pupils):
        """The first of them wins."""
        await teacher.send("start")
        room = await teacher.expect("room", phase="countdown")
        await server.advance(5000)
        await asyncio.gather(*(pupil.settle() for pupil in pupils))
        await pupils[0].move()
        await server.advance(room["seconds"] * 1000)
        await teacher.expect("results", race=room["race"])
        races.append(room["race"])

    async def sheets():
        paths = (f"series/{series}/results.csv", *(f"races/{race}/results.csv" for race in races))
        paths += (f"series/{series}", *(f"races/{race}" for race in races))
        return "".join([(await server.get(f"/api/{path}")).body.decode() for path in paths])

    # The rude names are on the podium, and one of them leaves before the teacher can act.
    await play_round([renamed, banned, removed])
    before = await sheets()
    assert all(name in before for name in RUDE)
    await banned.send("leave")
    await banned.settle()
    await teacher.send("relabel", player=renamed.player, name="Seat 1")
    await teacher.send("ban", player=banned.player)
    await teacher.send("remove", player=removed.player)
    await teacher.settle()
    await projector.settle()
    assert projector.last["results"]["standings"][0]["name"] == "Seat 1"
    projector.heard = [projector.last["room"], projector.last["results"]]

    # The removed pupil is back before the teacher has thought of the lock.
    await removed.ask("join", "room", room=code)
    assert RUDE[2] not in await sheets()
    await teacher.send("remove", player=removed.player)
    await teacher.send("configure", locked=True, allow_watchers=False)
    await teacher.expect("room", locked=True)

    for number in range(2, 6):
        if (
            number == 3
        ):  # The teacher plays elsewhere, and a friend lends the role to a troublemaker.
            await teacher.ask("daily", "board", game="chessmith")
            room = await projector.expect("room", lambda room: room["host"] != room["owner"])
            stand_in = next(pupil for pupil in others if pupil.player == room["host"])
            await stand_in.send("hand_over", player=renamed.player)
            await renamed.expect("room", host=renamed.player)
        if number == 4:  # The teacher's laptop sleeps.
            await teacher.close()
            await projector.settle()
            await server.advance(16 * MINUTE)
        for pupil in (renamed, banned, removed):
            await try_everything(pupil, code, teacher)
        if number in (3, 4):
            teacher = await server.player(token=teacher.token)
            assert teacher.last["welcome"]["hosting"] == code
            room = await teacher.ask("join", "room", room=code)
            assert (room["host"], room["count"]) == (teacher.player, 28)
        await play_round([renamed])
        after = await sheets()
        assert not any(name in after for name in RUDE)

    await projector.settle()
    assert not any(name in json.dumps(projector.heard) for name in RUDE)
    assert (projector.room["host"], projector.room["round"]) == (teacher.player, 5)

    # A second try from the debrief is no public trace either.
    pupil = others[0]
    await pupil.send("challenge", race=races[0], player=renamed.player)
    await pupil.expect("room", kind="challenge")
    await server.advance(3000)
    await pupil.settle()
    await pupil.move()
    await pupil.ask("resign", "results")
    for board in ("week", "month", "all", "rating"):
        rows = (await server.api(f"leaderboard?board={board}"))["rows"]
        assert {row["player"] for row in rows} <= {teacher.player}  # From the daily.
    for path in ("recent", "players?name=pupil", "players?name=stinky"):
        assert (await server.api(path))["rows"] == []
    for headers, races_seen in (({}, 0), (bearer(renamed), 0), (bearer(pupil), 6)):
        answer = await server.get(f"/api/players/{pupil.player}", headers=headers)
        assert len(answer.json["history"]) == races_seen
        assert answer.json["bests"] == answer.json["ratings"] == []
    assert answer.headers["cache-control"] == "private, no-store"
    (row,) = (await server.get("/api/hosted", headers=bearer(teacher))).json["rows"]
    assert (row["series"], row["rounds"], row["unlisted"]) == (series, 5, True)
    assert len((await server.api(f"series/{series}"))["standings"]) == 30


async def test_the_host_sees_a_watcher_who_learns_no_new_code_and_can_be_put_out(server):
    host, racer = await server.lobby(2)
    old = host.room["room"]
    viewer = await join(server, "Viewer", old, watch=True)
    await host.expect("room", watchers=[{"player": viewer.player, "name": "Viewer"}])
    await racer.close()
    await host.send("new_code")
    new = (await host.expect("room", lambda room: room["room"] != old))["room"]
    assert (await viewer.expect("room", code_changed=True))["room"] == old
    assert await viewer.refused("join", room=old, watch=False) == "no_such_room"
    await host.send("remove", player=viewer.player)
    await viewer.expect("left")
    await host.expect("room", watchers=[])
    assert new not in json.dumps(viewer.heard)

    await server.restart()
    racer = await server.player(token=racer.token)
    assert racer.last["welcome"]["old_codes"] == [old]
    assert (await racer.ask("join", "room", room=old))["room"] == new


async def test_a_host_with_a_projector_open_keeps_the_role_and_a_race_elsewhere(server):
    host, guest = await server.lobby(2)
    code = host.room["room"]
    projector = await server.player(token=host.token)
    await projector.ask("join", "room", room=code, watch=True)
    await host.ask("daily", "board", game="chessmith")
    assert (await guest.expect("room", count=1))["host"] == host.player
    await projector.send("leave")
    await guest.expect("room", host=guest.player)
    await projector.send("join", room=code, watch=True)
    await guest.expect("room", host=host.player)
    await host.move()


async def test_what_a_player_hosted_is_private_paged_and_erased_with_them(server, monkeypatch):
    host, guest = await server.finished_race(1, 1)
    first = host.room["series"]
    await host.send("relabel", player=guest.player, name="Seat 2")
    await host.ask("create", "room", game="chessmith")
    await host.settle()
    await server.finished_race(1, clients=[host])
    monkeypatch.setattr(hosted, "PAGE", 1)
    pages = [await server.get(f"/api/hosted?offset={n}", headers=bearer(host)) for n in (0, 1)]
    found = [(page.json["rows"][0]["series"], page.json["more"]) for page in pages]
    assert found == [(host.room["series"], True), (first, False)]
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Basic YTpi"}):
        assert (await server.get("/api/hosted", headers=headers)).status == 401
    assert (await server.get("/api/hosted", headers=bearer(guest))).json["rows"] == []
    for client, table in ((host, "hosted"), (guest, "labels")):
        assert stored(server.db, f"SELECT 1 FROM {table}")
        await client.ask("erase", "erased")
        assert not stored(server.db, f"SELECT 1 FROM {table}")
