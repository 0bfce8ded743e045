"""A class that meets in an event or a club: its names stay clean, and strangers find nothing."""

import pytest

from server.clock import DAY
from tests.support.clubs import found_club, read
from tests.support.events import begin_round, enter, finish_in_order, page, schedule


async def race_once(server, *racers):
    await begin_round(racers, server)
    await finish_in_order(racers, server)


async def test_the_list_of_who_is_coming_follows_the_host_at_once(server):
    host, renamed, banned = [await server.player(name) for name in ("Ms Ito", "Stinky", "Smelly")]
    event = await schedule(server, host)
    await enter(host, event, watch=True)
    for pupil in (renamed, banned):
        await enter(pupil, event)
    await host.send("relabel", player=renamed.player, name="Seat 1")
    await host.send("ban", player=banned.player)
    await host.settle()
    assert [row["name"] for row in (await page(server, event))["standings"]] == ["Seat 1"]


@pytest.mark.parametrize("unlisted", [False, True])
async def test_a_listed_event_is_not_found_through_a_racer_if_its_room_is_not(server, unlisted):
    host = await server.player()
    event = await schedule(server, host, rounds=1, unlisted=False)
    await enter(host, event)
    await host.ask("configure", "room", unlisted=unlisted)
    await race_once(server, host)
    found = (await server.api(f"events?player={host.player}"))["finished"]
    assert len(found) == (0 if unlisted else 1)


async def test_a_clubs_name_for_a_member_reaches_its_finished_races(server):
    club, (owner, rude) = await found_club(server, "Ms Ito", "Stinky")
    club = club["club"]
    event = await schedule(server, owner, rounds=1, club=club)
    await enter(rude, event)
    await race_once(server, rude)
    series = [rude.room["series"]]
    await rude.send("open_club_room", club=club, game="chessmith")
    series.append((await rude.expect("room", kind="private"))["series"])
    await server.finished_race(1, clients=[rude])

    await owner.ask("rename_member", "club", club=club, player=rude.player, name="Seat 1")
    await rude.ask("leave_club", "club_left", club=club)
    pages = (f"events/{event}", f"events?club={club}", f"clubs/{club}/series")
    shown = [str(await read(server, owner, path)) for path in pages]
    for each in series:
        shown.append((await server.get(f"/api/series/{each}/results.csv")).body.decode())
    assert [("Seat 1" in text, "Stinky" in text) for text in shown] == [(True, False)] * 5


async def test_a_clubs_room_shows_members_under_the_clubs_names(server):
    club, (owner, rude, other) = await found_club(server, "Ms Ito", "Stinky", "Smelly")
    for member, name in ((rude, "Seat 1"), (other, "Seat 2")):
        await owner.ask("rename_member", "club", club=club["club"], player=member.player, name=name)
    code = (await rude.ask("open_club_room", "room", club=club["club"], game="chessmith"))["room"]
    seats = (await other.ask("join", "room", room=code))["players"]
    assert [seat["name"] for seat in seats] == ["Seat 1", "Seat 2"]


async def test_two_who_are_coming_under_one_name_are_told_apart(server):
    pupils = [await server.player("Max") for _ in range(2)]
    event = await schedule(server, pupils[0], DAY)
    for pupil in pupils:
        await pupil.ask("join_event", "event", event=event)
    assert [row["name"] for row in (await page(server, event))["standings"]] == ["Max", "Max 2"]
