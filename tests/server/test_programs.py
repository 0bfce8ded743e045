"""Declared programs: labelled everywhere, and kept apart from people."""

import csv

import pytest

from server.clock import DAY, MINUTE
from server.store.accounts import moderation
from tests.support import clubs, events


async def listed(server, board, bots):
    answer = await server.api(f"leaderboard?game=chessmith&board={board}&bots={bots}")
    assert answer["total"] == len(answer["rows"])
    return sorted(row["name"] for row in answer["rows"])


async def sheet(server, path, **options):
    text = (await server.get(f"/api/{path}", **options)).body.decode("utf-8-sig")
    return {row["Name"]: row for row in csv.DictReader(text.splitlines())}


async def mixed_room(server, people, programs):
    """The first person is the host."""
    racers = [await server.player(name) for name in people]
    racers += [await server.program(name) for name in programs]
    room = await racers[0].ask("create", "room", game="chessmith")
    for racer in racers[1:]:
        await racer.ask("join", "room", room=room["room"])
    return racers


async def test_only_the_first_hello_says_whether_a_player_is_a_program(server):
    program, person = await server.program(), await server.player()
    await server.restart()
    for known, says in ((program, False), (person, True)):
        again = await server.connect()
        welcome = await again.ask("hello", "welcome", protocol=1, token=known.token, bot=says)
        assert welcome["program"] is (known is program)


async def test_a_host_can_keep_programs_out_and_let_them_in(server):
    (host,), program = await server.lobby(1, allow_programs=False), await server.program()
    code = host.room["room"]
    for watch in (False, True):
        refusal = await program.ask("join", "error", room=code, watch=watch)
        assert refusal["reason"] == "room.no_programs"
    await host.ask("configure", "room", allow_programs=True)
    await program.ask("join", "room", room=code)

    await host.send("configure", allow_programs=False)
    await host.expect("room", allow_programs=False)
    back = await server.player(token=program.token)
    assert (await back.ask("join", "room", room=code))["count"] == 2
    assert await (await server.program()).refused("join", room=code) == "not_allowed"


async def test_a_program_does_not_stand_in_for_the_host(server):
    host, program = await mixed_room(server, ["Ann"], ["Anvil"])
    person = await server.player()
    await person.ask("join", "room", room=host.room["room"])
    await host.send("leave")
    await program.expect("room", host=person.player)


async def test_programs_and_people_never_share_a_quick_match(server):
    person, program, other = await server.player(), await server.program(), await server.program()
    for client in (person, program):
        await client.ask("quick", "room", game="chessmith")
    for stranger, room in ((other, person.room), (await server.player(), program.room)):
        assert await stranger.refused("join", room=room["room"]) == "not_allowed"
    await server.restart()
    other = await server.player(token=other.token)
    assert (await other.ask("quick", "room", game="chessmith"))["room"] == program.room["room"]
    assert program.room["room"] != person.room["room"]


async def test_a_program_is_labelled_wherever_its_race_is_shown(server):
    ann, anvil = racers = await mixed_room(server, ["Ann"], ["Anvil"])
    await server.finished_race(1, 2, clients=racers)
    results = ann.last["results"]
    race, series = results["race"], ann.room["series"]
    runs = (await server.api(f"races/{race}"))["runs"]
    for rows in (ann.room["players"], results["standings"], runs):
        marks = {row["name"]: (row["bot"], row.get("program", False)) for row in rows}
        assert marks == {"Ann": (False, False), "Anvil": (True, True)}
    profiles = [await server.api(f"players/{racer.player}") for racer in racers]
    for rows in (results["series"], (await server.api(f"series/{series}"))["standings"], profiles):
        assert {row["name"]: row["program"] for row in rows} == {"Ann": False, "Anvil": True}
    assert ann.room["programs"] == [anvil.player]
    assert all(len(profile["bests"]) == 1 for profile in profiles)
    for path, column in ((f"races/{race}", "Bot"), (f"series/{series}", "Program")):
        rows = await sheet(server, f"{path}/results.csv")
        assert (rows["Ann"][column], rows["Anvil"][column]) == ("no", "yes")
    recent = await server.api("recent?game=chessmith")
    assert [row["name"] for row in recent["rows"]] == ["Ann"]


async def test_a_program_is_a_ghost_only_for_programs(server):
    ann, anvil = await server.finished_race(2, 2, clients=await mixed_room(server, "A", "B"))
    run = {"race": ann.last["results"]["race"], "player": anvil.player}
    assert (await ann.ask("challenge", "error", **run))["reason"] == "challenge.program"
    await anvil.send("challenge", **run)
    await anvil.expect("room", kind="challenge", programs=[anvil.player])


async def test_programs_move_no_persons_rating(server):
    async def ratings(people, programs, *moves):
        racers = await mixed_room(server, people, programs)
        await server.finished_race(*moves, clients=racers)
        pages = [await server.api(f"players/{racer.player}") for racer in racers[:2]]
        return sorted(page["ratings"][0]["rating"] for page in pages)

    alone = await ratings(["Ann", "Bob"], [], 1, 2)
    assert await ratings(["Cat", "Dan"], ["Anvil", "Tongs"], 1, 2, 4, 1) == alone


async def test_every_leaderboard_has_a_twin_for_programs_that_outlasts_a_rebuild(server):
    racers = await mixed_room(server, ["Ann", "Bob"], ["Anvil", "Tongs"])
    await server.finished_race(1, 2, 3, 4, clients=racers)
    race = racers[0].last["results"]["race"]
    dailies = [await clubs.play_daily(server, racer, 2) for racer in racers]

    async def check(people, programs):
        await server.app.jobs.run_due()
        for board in ("daily", "month", "week", "all", "rating"):
            assert await listed(server, board, "false") == people, board
            assert await listed(server, board, "true") == programs, board
        assert (await server.api("daily?game=chessmith"))["total"] == len(people)
        assert (await server.api("daily?game=chessmith&bots=true"))["total"] == len(programs)

    await check(["Ann", "Bob"], ["Anvil", "Tongs"])
    for void, left in ((True, ([], [])), (False, (["Ann", "Bob"], ["Anvil", "Tongs"]))):
        for each in (race, *(daily["race"] for daily in dailies)):
            await server.app.writer.do(moderation.set_void, each, void)
        await check(*left)
    for banned in (True, False):
        await server.app.writer.do(moderation.set_banned, racers[2].player, banned)
    await check(["Ann", "Bob"], ["Anvil", "Tongs"])


async def test_no_pace_is_too_fast_for_a_program(server):
    reasons = []
    for client in (await server.player(), await server.program()):
        await client.ask("daily", "board", game="chessmith")
        run = server.run_of(client.room["room"], client.player)
        for n, move in enumerate(run.deal.game.solution(run.state)[:60]):
            await client.send("move", n=n, move=move)
        reasons.append((await client.ask("resign", "results"))["standings"][0]["unranked_key"])
    assert reasons == ["unranked.too_fast_for_game", None]


async def test_a_club_lists_its_programs_and_gives_them_a_table_of_their_own(server):
    club, (ann,) = await clubs.found_club(server, "Ann")
    anvil = await server.program("Anvil")
    await anvil.ask("join_club", "club", code=club["code"])
    for member in (ann, anvil):
        await clubs.play_daily(server, member, 2)
    path = f"clubs/{club['club']}"
    for query, name in (("", "Ann"), ("?bots=true", "Anvil")):
        month = await clubs.read(server, ann, path + query)
        assert [member["program"] for member in month["members"]] == [False, True]
        day = await clubs.read(server, ann, f"{path}/day{query}")
        rows = await sheet(server, f"{path}/table.csv{query}", headers=clubs.as_player(ann))
        assert [row["name"] for row in month["table"] + day["rows"]] + list(rows) == [name] * 3
    (own,) = (await clubs.read(server, ann, "clubs"))["clubs"]
    assert (own["size"], own["played"], own["rank"]) == (1, 1, 1)


@pytest.mark.parametrize("ahead", [10 * MINUTE, DAY], ids=["room open", "room not yet open"])
async def test_an_event_takes_programs_unless_its_host_says_no(server, ahead):
    host, anvil = await server.player(), await server.program("Anvil")
    closed = await events.schedule(server, host, ahead, allow_programs=False)
    assert (await anvil.ask("join_event", "error", event=closed))["reason"] == "room.no_programs"
    assert (await events.page(server, closed))["standings"] == []

    opened = await events.schedule(server, host, ahead)
    await anvil.ask("join_event", "event", event=opened)
    (row,) = (await events.page(server, opened))["standings"]
    assert (row["name"], row["bot"], row["program"]) == ("Anvil", True, True)
