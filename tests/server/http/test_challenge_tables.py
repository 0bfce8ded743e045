"""Each challenge link's table of first attempts, and what its sender is told."""

from dataclasses import replace

from server.clock import HOUR, SECOND
from server.rooms.rules import result
from server.store.accounts import moderation
from server.store.races import challenges
from tests.support.challenges import attempt, link_of, received, rows_of, table_of
from tests.support.servers import stored


def brief(rows):
    return [(row["rank"], row["name"], row["beat"]) for row in rows]


async def challenged(server, **moves):
    """A run of two moves, its link, and those who have tried it with that many moves each."""
    (sender,) = await server.finished_race(2)
    link, friends = link_of(sender), [await server.player(name) for name in moves]
    for friend, count in zip(friends, moves.values(), strict=True):
        await attempt(server, friend, link, count)
    return sender, link, *friends


async def test_the_table_ranks_first_attempts_and_the_sender_learns_who_beat_them(server):
    sender, link, ann, bob, cid, _ = await challenged(server, Ann=1, Bob=3, Cid=2, Dee=2)
    await attempt(server, ann, link, 5)
    await attempt(server, sender, link, 5)
    expected = [(1, "Bob", True), (2, "Cid", False), (2, "Dee", False), (4, "Ann", False)]
    assert brief(await rows_of(server, link)) == expected
    page = (await table_of(server, link, ann, "&limit=1&offset=2")).json
    assert (brief([*page["rows"], page["me"]]), page["more"]) == (expected[2:], True)
    assert (await table_of(server, link, cid)).json["me"]["rank"] == 2

    told = await received(server, sender)
    assert [row["name"] for row in told] == ["Dee", "Cid", "Bob", "Ann"]
    assert [(row["race"], row["sent_race"]) for row in told if row["beat"]] == [
        (bob.room["race"], link["race"])
    ]
    assert await received(server, ann) == []
    assert (await server.get("/api/challenges")).status == 401


async def test_an_attempt_that_is_abandoned_in_any_way_is_still_the_first(server):
    _, link = await challenged(server)
    leaver, starter, vanisher = [await server.player() for _ in range(3)]
    firsts = {
        (await c.ask("challenge", "room", **link))["race"] for c in (leaver, starter, vanisher)
    }
    await leaver.send("leave")
    await leaver.settle()
    for client in (leaver, starter):
        await attempt(server, client, link, 3)
    await server.restart()
    await server.advance(HOUR)
    await attempt(server, await server.player(token=vanisher.token), link, 3)
    assert {(row["race"], row["score"]) for row in await rows_of(server, link)} == {
        (race, 0) for race in firsts
    }


async def test_an_attempt_that_was_opened_earlier_wins_although_it_finishes_later(server):
    _, link, ann = await challenged(server, Ann=1)
    later = await attempt(server, ann, link, 3)
    room = server.room(ann.room["room"])
    finished = result.to_store(room, room.race, 0)
    earlier = finished._replace(challenged=replace(finished.challenged, opened_at=1))
    await server.app.db.write(challenges.note, earlier)
    assert [row["race"] for row in await rows_of(server, link)] == [later]


async def test_a_head_start_uses_the_attempt_up_and_other_practice_is_marked(server):
    sender, rival = await server.finished_race(3, 1)
    link, other_link = link_of(sender), link_of(rival)
    ann, bob, cid = [await server.player(name) for name in ("Ann", "Bob", "Cid")]
    await attempt(server, ann, link, 1, n=2)
    await attempt(server, bob, other_link, 1)
    for client in (ann, bob, cid, rival):
        await attempt(server, client, link, 2)
    marks = {row["player"]: row["practised"] for row in await rows_of(server, link)}
    assert marks == {bob.player: True, cid.player: False, rival.player: True}


async def test_bans_void_races_and_erasures_take_effect_at_once(server):
    sender, link, ann, bob, cid, _ = await challenged(server, Ann=4, Bob=3, Cid=2, Dee=1)
    write = server.app.db.write
    await write(moderation.set_banned, ann.player, True)
    await write(moderation.set_void, bob.room["race"], True)
    await attempt(server, bob, link, 5)
    await write(moderation.erase, cid.player)
    assert brief(await rows_of(server, link)) == [(1, "Dee", False)]
    assert [row["name"] for row in await received(server, sender)] == ["Dee"]
    await write(moderation.set_banned, ann.player, False)
    assert [row["name"] for row in await rows_of(server, link)] == ["Ann", "Dee"]

    await server.app.jobs.run_due()
    assert len(stored(server.db, "SELECT 1 FROM challenges")) == 3
    await ann.ask("challenge", "room", **link)
    await write(moderation.erase, sender.player)
    assert (await table_of(server, link)).status == 404
    await server.app.jobs.run_due()
    await server.advance(3 * SECOND)
    await ann.ask("resign", "results")
    assert stored(server.db, "SELECT 1 FROM challenges") == []


async def test_an_unlisted_race_s_table_needs_its_link_and_keeps_its_generated_names(server):
    pupils = await server.lobby(2, unlisted=True, generated_names=True)
    await pupils[1].ask("rename", "welcome", name="Real Name")
    sender, pupil = await server.finished_race(2, 1, clients=pupils)
    link, standings = link_of(sender), pupil.last["results"]["standings"]
    await attempt(server, pupil, link, 3)
    (row,) = await rows_of(server, link)
    assert row["name"] == standings[1]["name"] != "Real Name"
    assert (await server.api(f"players/{pupil.player}"))["history"] == []


async def test_a_table_is_refused_like_its_record(server):
    player = await server.player()
    await player.ask("daily", "board", game="chessmith")
    await player.ask("resign", "results")
    link = link_of(player)
    assert (await table_of(server, link)).status == 403
    assert (await table_of(server, link | {"race": "none"})).status == 404
    assert (await server.get(f"/api/races/{link['race']}/challenges")).status == 400
