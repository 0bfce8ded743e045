"""Events that run by themselves, over real sockets."""

import asyncio

from server.clock import DAY, HOUR, MINUTE, SECOND
from tests.support.events import (
    bearer,
    begin_round,
    enter,
    finish_in_order,
    lists,
    page,
    schedule,
    table,
    wait_until,
)
from tests.support.servers import stored

GAMES = ["chessmith", "chessnuts", "moonpath", "chessmith", "sanddab-easy"]


async def players(server, *names):
    return [await server.player(name) for name in names]


async def again(server, clients):
    return [await server.player(token=client.token) for client in clients]


async def test_a_club_s_team_event_runs_next_week_through_restarts_to_its_champion(server):
    owner, *racers = await players(server, "Owner", "Ann", "Bob", "Cid")
    club = await owner.ask("create_club", "club", name="Smiths")
    rounds = [{"game": game} for game in GAMES]
    event = await schedule(
        server,
        owner,
        7 * DAY,
        club=club["club"],
        teams=["Red", "Blue"],
        weekly_in="America/New_York",
        rounds=rounds,
    )
    for racer, team in zip(racers, ["Red", None, "Blue"], strict=True):
        await racer.ask("join_club", "club", code=club["code"])
        await racer.ask("join_event", "event", event=event, team=team)
    before = await page(server, event, owner)
    assert (before["phase"], before["room"]) == ("scheduled", None)
    assert sorted((row["name"], row["team"]) for row in before["standings"]) == [
        ("Ann", "Red"), ("Bob", "Blue"), ("Cid", "Blue"),
    ]  # fmt: skip

    await server.restart(DAY)
    await wait_until(before["opens_at"] - 1, server)
    assert not server.app.registry.rooms
    await wait_until(before["opens_at"], server)
    assert len(server.app.registry.rooms) == 1
    for n, game in enumerate(GAMES):
        if n == 3:
            await server.restart(2 * HOUR)
        if n in (0, 3):
            racers = await again(server, racers)
            await asyncio.gather(*(enter(racer, event) for racer in racers))
        await begin_round(racers, server)
        assert racers[0].room["game"] == game
        assert n or racers[0].room["starts_at"] == before["starts_at"] + 5 * SECOND
        assert (await page(server, event, owner))["phase"] == "running"
        await finish_in_order(racers[::-1] if n == 1 else racers, server)

    after = await page(server, event, owner)
    assert after["phase"] == "finished"
    assert table(after) == [(1, "Ann", 13), (2, "Bob", 10), (3, "Cid", 7)]
    assert table(after) == table({"standings": racers[0].last["results"]["series"]})
    # Blue's two racers have 17 points between them.
    assert [(team["name"], team["points"]) for team in after["teams"]] == [
        ("Red", 13),
        ("Blue", 8.5),
    ]
    assert [
        (await server.api(f"races/{each['race']}"))["game"] for each in after["rounds"]
    ] == GAMES

    await wait_until(server.clock.now() + 4 * HOUR, server)
    assert not server.app.registry.rooms
    for query in ("", f"club={club['club']}"):
        listed = await lists(server, racers[1], query)
        (result,), (coming,) = listed["finished"], listed["coming"]
        assert [each["name"] for each in result["champions"]] == ["Ann"]
        assert result["winning_teams"] == ["Red"]
        assert (result["rank"], result["racers"]) == (2, 3)
        assert coming["starts_at"] == before["starts_at"] + 7 * DAY
    assert (await page(server, event, owner))["next"] == coming["event"]
    assert (await server.api(f"events?player={racers[0].player}"))["finished"] == []
    assert (await server.api("leaderboard?board=all"))["rows"] == []


async def test_an_event_whose_start_fell_in_an_outage_begins_when_its_racers_are_back(server):
    (ann,) = await players(server, "Ann")
    event = await schedule(server, ann, HOUR, rounds=1, unlisted=False)
    await server.restart(HOUR + 40 * MINUTE)
    (ann,) = await again(server, [ann])
    await enter(ann, event)
    await wait_until(server.clock.now(), server)
    await begin_round([ann], server)
    await finish_in_order([ann], server)
    (result,) = (await server.api(f"events?player={ann.player}"))["finished"]
    assert result["champions"] == [{"player": ann.player, "name": "Ann", "program": False}]
    assert (await server.api("leaderboard?board=all"))["total"] == 1
    assert await ann.refused("start") == "not_allowed"
    assert await ann.refused("join_event", event=event) == "not_allowed"


async def test_an_event_that_cannot_begin_within_an_hour_is_missed_and_later_forgotten(server):
    (ann,) = await players(server, "Ann")
    unopened, opened = await schedule(server, ann, HOUR), await schedule(server, ann)
    await enter(ann, opened)
    await server.restart(2 * HOUR)
    await wait_until(server.clock.now(), server)
    deserted = await schedule(server, *await again(server, [ann]))
    await wait_until(server.clock.now() + 10 * MINUTE, server)
    assert (await page(server, deserted))["phase"] == "scheduled"
    await wait_until(server.clock.now() + HOUR, server)
    for event in (unopened, opened, deserted):
        shown = await page(server, event)
        assert (shown["phase"], shown["missed"]) == ("cancelled", True)
    assert not server.app.registry.rooms
    await wait_until(server.clock.now() + 30 * DAY, server)
    assert stored(server.db, "SELECT id FROM events UNION SELECT event FROM event_racers") == []


async def test_a_latecomer_races_from_the_next_round_and_an_abandoned_event_has_a_champion(server):
    host, ann, late = await players(server, "Host", "Ann", "Late")
    event = await schedule(server, host, rounds=3, teams=["Red", "Blue"])
    room = await enter(ann, event)
    await begin_round([ann], server)
    seats = (await late.ask("join", "room", room=room["room"]))["players"]
    assert [(seat["name"], seat["racing"]) for seat in seats] == [("Ann", True), ("Late", False)]
    await finish_in_order([ann], server)
    assert await ann.refused("join_event", event=event, team="Blue") == "not_allowed"
    await begin_round([ann, late], server)
    await finish_in_order([late, ann], server)
    for racer in (ann, late):
        await racer.send("leave")
        await racer.settle()
    await wait_until(server.clock.now() + 5 * SECOND, server)
    await wait_until(server.clock.now() + 15 * MINUTE, server)
    shown = await page(server, event)
    assert (shown["phase"], shown["rounds"][2]["race"]) == ("finished", None)
    assert [(r["rank"], r["team"], r["points"], r["gained"]) for r in shown["standings"]] == [
        (1, "Red", 2, 1), (1, "Blue", 2, 2),
    ]  # fmt: skip


async def test_the_host_starts_early_and_pauses_and_the_role_never_passes_to_a_racer(server):
    host, ann = await players(server, "Host", "Ann")
    event = await schedule(server, host, DAY, rounds=3)
    await host.ask("move_event", "event", event=event, starts_at=server.clock.wall() + 14 * MINUTE)
    await enter(ann, event)
    assert (await enter(host, event, watch=True))["count"] == 1
    assert await ann.refused("pause", paused=True) == "not_allowed"
    assert await host.refused("configure", game="moonpath") == "not_allowed"

    await host.ask("start", "room")
    await host.ask("end", "room")
    assert (await page(server, event))["phase"] == "scheduled"
    await host.send("start")
    await wait_until((await host.expect("room", phase="countdown"))["starts_at"], server)
    await ann.expect("board")
    assert await host.refused("move_event", event=event) == "not_allowed"
    await host.ask("pause", "room", paused=True)
    await finish_in_order([ann], server)
    assert (await page(server, event))["starts_at"] <= server.clock.wall()
    await wait_until(server.clock.now() + 10 * MINUTE, server)
    await ann.settle()
    assert (ann.room["phase"], ann.room["schedule"]["paused"]) == ("finished", True)
    await host.send("pause", paused=False)
    await wait_until((await ann.expect("room", phase="countdown"))["starts_at"], server)
    await ann.expect("board")

    await host.send("pause", paused=True)
    await host.send("leave")
    await host.settle()
    await finish_in_order([ann], server)
    await wait_until(server.clock.now() + 31 * MINUTE, server)
    assert (await ann.expect("room", phase="countdown"))["host"] is None
    room = await host.ask("join", "room", room=ann.room["room"])
    assert (room["host"], room["count"]) == (host.player, 1)


async def test_moving_an_event_takes_its_open_room_along_or_closes_it(server):
    host, ann = await players(server, "Host", "Ann")
    event = await schedule(server, host)
    await enter(ann, event)
    soon = server.clock.wall() + 2 * MINUTE
    await host.ask("move_event", "event", event=event, starts_at=soon)
    await ann.expect("room", lambda room: room["schedule"]["next_at"] == soon)
    await host.ask("move_event", "event", event=event, starts_at=soon + DAY)
    await ann.expect("left")
    assert not server.app.registry.rooms
    assert table(await page(server, event)) == [(1, "Ann", 0)]

    await host.ask("move_event", "event", event=event)
    await enter(ann, event)
    await wait_until(server.clock.now(), server)
    await begin_round([ann], server)
    assert (await host.ask("cancel_event", "event", event=event))["phase"] == "cancelled"
    await ann.expect("left")
    assert (await page(server, event))["missed"] is False
    assert stored(server.db, "SELECT id FROM rooms UNION SELECT race FROM journal") == []


async def test_erasure_takes_a_racer_out_of_the_result_and_leaves_the_winning_team(server):
    ann, bob, cid = racers = await players(server, "Ann", "Bob", "Cid")
    event = await schedule(server, ann, rounds=1, teams=["Red", "Blue"])
    coming = await schedule(server, ann, DAY)
    for racer, team in zip(racers, ["Red", "Blue", "Blue"], strict=True):
        await enter(racer, event, team=team)
    await bob.ask("join_event", "event", event=coming)
    await begin_round(racers, server)
    await finish_in_order(racers, server)
    await ann.ask("relabel", "room", player=cid.player, name="Clean")
    await ann.ask("erase", "erased")
    await wait_until(server.clock.now(), server)
    shown = await page(server, event)
    assert (shown["host"], table(shown)) == (None, [(1, "Bob", 2), (2, "Clean", 1)])
    assert [team["name"] for team in shown["teams"]] == ["Red", "Blue"]
    assert (await server.get(f"/api/events/{coming}", **bearer(bob))).status == 404
    rows = stored(server.db, "SELECT * FROM events") + stored(
        server.db, "SELECT * FROM event_racers"
    )
    assert ann.player not in repr(rows)
