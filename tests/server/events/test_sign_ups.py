"""Who can make, see and join an event, and what is refused."""

import asyncio
from datetime import UTC, datetime

import icalendar

from server.clock import DAY
from server.events.rules import MAX_COMING
from server.rooms.rules import membership
from tests.support.events import bearer, enter, lists, page, schedule, table, wait_until
from tests.support.servers import stored


async def club_of(owner, *members):
    club = await owner.ask("create_club", "club", name="Smiths")
    for member in members:
        await member.ask("join_club", "club", code=club["code"])
    return club["club"]


async def test_a_bad_event_is_refused_with_its_cause(server):
    ann, now = await server.player(), server.clock.wall()
    good = {"title": "Cup", "starts_at": now + DAY, "rounds": [{"game": "chessmith"}]}
    for change, reason in [
        ({"title": " "}, "name.blank"),
        ({"title": "x" * 61}, "name.too_long"),
        ({"starts_at": now}, "event.in_the_past"),
        ({"starts_at": 10**18}, "message.unreadable"),
        ({"rounds": []}, "message.unreadable"),
        ({"rounds": good["rounds"] * 21}, "message.unreadable"),
        ({"rounds": [{"game": "chessnuts-table"}]}, "play_only.event"),
        ({"pause": 4}, "message.unreadable"),
        ({"teams": ["Red"]}, "event.one_team"),
        ({"teams": ["Red", " red"]}, "event.teams_alike"),
        ({"weekly_in": "UTC"}, "event.weekly_needs_club"),
        ({"club": "nobodys"}, "event.club_owner_only"),
    ]:
        assert (await ann.ask("create_event", "error", **good | change))["reason"] == reason
    assert await ann.refused("join_event", event="unknown") == "no_such_room"
    assert stored(server.db, "SELECT * FROM events") == []

    for n in range(MAX_COMING):
        await ann.send("create_event", **good | {"starts_at": now + (n + 1) * 3650 * DAY})
    assert (await ann.ask("create_event", "error", **good))["reason"] == "event.too_many"
    assert len((await lists(server, ann))["coming"]) == MAX_COMING


async def test_places_are_limited_and_the_host_decides_who_has_one(server, monkeypatch):
    monkeypatch.setattr(membership, "MAX_RACERS", 2)
    host, ann, bob, cid = [await server.player(name) for name in ("Host", "Ann", "Bob", "Cid")]
    event = await schedule(server, host, DAY)
    for racer in (ann, ann, bob):
        await racer.ask("join_event", "event", event=event)
    assert await cid.refused("join_event", event=event) == "room_full"
    assert [each["signed_up"] for each in (await lists(server, bob))["coming"]] == [True]
    await bob.ask("leave_event", "event", event=event)
    assert (await lists(server, bob))["coming"] == []
    await cid.ask("join_event", "event", event=event)
    for command in ("cancel_event", "move_event", "remove_from_event"):
        assert await ann.refused(command, event=event, player=cid.player) == "not_allowed"

    await host.ask("move_event", "event", event=event, starts_at=server.clock.wall() + 60_000)
    code = (await enter(cid, event))["room"]
    await host.ask("remove_from_event", "event", event=event, player=cid.player)
    await cid.expect("left")
    for command in ("leave_event", "join_event", "join"):
        assert await cid.refused(command, event=event, room=code) == "not_allowed"
    await enter(host, event, watch=True)
    await host.ask("configure", "room", locked=True)
    assert await bob.refused("join_event", event=event) == "not_allowed"
    assert table(await page(server, event)) == [(1, "Ann", 0)]


async def test_a_club_s_event_exists_only_for_its_members(server):
    owner, member, stranger = await asyncio.gather(*(server.player() for _ in range(3)))
    club = await club_of(owner, member)
    event = await schedule(server, owner, club=club)
    code = (await enter(member, event))["room"]
    unknown = await server.get("/api/events/unknown")
    for asking in ({}, bearer(stranger)):
        for path in (event, f"{event}/calendar.ics"):
            answer = await server.get(f"/api/events/{path}", **asking)
            assert (answer.status, answer.body) == (404, unknown.body)
        assert (await server.get(f"/api/events?club={club}", **asking)).status in (401, 404)
    assert await stranger.refused("join_event", event=event) == "no_such_room"
    assert await stranger.refused("join", room=code, watch=True) == "no_such_room"
    assert (await server.api(f"events?player={member.player}"))["coming"] == []

    await member.send("leave_club", club=club)
    await member.expect("left", reason="event.removed")
    assert (await page(server, event, owner))["standings"] == []
    await owner.send("close_club", club=club)
    await owner.settle()
    await wait_until(server.clock.now(), server)
    assert stored(server.db, "SELECT id FROM events UNION SELECT event FROM event_racers") == []


async def test_a_member_s_name_in_the_club_is_on_the_page_and_in_the_room(server):
    owner, ann, bob = [await server.player(name) for name in ("Owner", "Ann", "Bob")]
    club = await club_of(owner, ann, bob)
    await owner.ask("rename_member", "club", club=club, player=ann.player, name="Desk 1")
    event = await schedule(server, owner, club=club)
    for racer in (ann, bob):
        await enter(racer, event)
    for shown in (bob.room["players"], (await page(server, event, ann))["standings"]):
        assert sorted(row["name"] for row in shown) == ["Bob", "Desk 1"]


async def test_a_week_can_be_moved_or_cancelled_alone_or_the_repeat_ended(server):
    owner = await server.player()
    club, start = await club_of(owner), server.clock.wall() + DAY
    first = await schedule(server, owner, DAY, club=club, weekly_in="America/New_York")
    await owner.ask("move_event", "event", event=first, starts_at=start + DAY)
    await owner.ask("cancel_event", "event", event=first, this_week_only=True)
    await wait_until(server.clock.now(), server)
    (second,) = (await lists(server, owner))["coming"]
    assert second["starts_at"] == start + 7 * DAY - 3_600_000  # Daylight saving has begun.
    await owner.ask("cancel_event", "event", event=second["event"])
    await wait_until(server.clock.now(), server)
    assert (await lists(server, owner))["coming"] == []


async def test_the_link_and_the_calendar_file_work_from_the_start(server):
    event = await schedule(server, await server.player(), DAY, title="Cup, <b>")
    assert (await server.get(f"/e/{event}")).status == 200
    link = f"https://example.org/play/e/{event}"
    answer = await server.get(f"/api/events/{event}/calendar.ics?url={link}")
    assert answer.headers["content-type"].startswith("text/calendar")
    (entry,) = icalendar.Calendar.from_ical(answer.body).events
    assert (entry["summary"], entry["url"]) == ("Cup, <b>", link)
    assert entry.start == datetime(2027, 3, 11, 12, tzinfo=UTC) < entry.end
