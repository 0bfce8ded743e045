"""Teams when people do not come, or come and do not play."""

from tests.support.events import begin_round, enter, finish_in_order, page, schedule, wait_until
from tests.support.servers import Server


def teams_of(event):
    return {row["name"]: row["team"] for row in event["standings"]}


async def test_dealt_teams_are_evened_out_among_those_who_come(database_url, tmp_path):
    async with Server(tmp_path / "test.db", database_url=database_url) as server:
        people = {name: await server.player(name) for name in "ABCDEFG"}
        event = await schedule(server, people["A"], teams=["Red", "Blue"])
        for each in people.values():
            server.clock.advance(1)
            await enter(each, event)
        await enter(people["G"], event, team="Red")  # They were dealt there, and now choose it.
        for name in "BDF":
            await people[name].send("leave")
            await people[name].settle()
        dealt = teams_of(await page(server, event))
        assert [name for name, team in dealt.items() if team == "Red"] == [*"ACEG"]

        racers = [people[name] for name in "ACEG"]
        await begin_round(racers, server)
        await finish_in_order(racers, server)
        first = await page(server, event)
        assert teams_of(first) == {"A": "Red", "C": "Blue", "E": "Blue", "G": "Red"}
        assert [team["points"] for team in first["teams"]] == [2.5, 2.5]

        await people["A"].send("leave")
        await people["A"].settle()
        await enter(people["B"], event)
        racers = [people[name] for name in "BCEG"]
        await begin_round(racers, server)
        await finish_in_order(racers, server)
        assert teams_of(await page(server, event)) == teams_of(first) | {"B": "Red"}


async def test_a_racer_who_never_moves_costs_their_team_nothing(server):
    ann, idle, bob = racers = [await server.player(name) for name in ("Ann", "Idle", "Bob")]
    event = await schedule(server, ann, rounds=1, teams=["Red", "Blue"])
    for racer, team in zip(racers, ["Red", "Red", "Blue"], strict=True):
        await enter(racer, event, team=team)
    await begin_round(racers, server)
    for racer in (ann, bob):
        server.clock.advance(100)
        await racer.move()
        await racer.ask("resign", "board")
    await idle.settle()
    await wait_until(idle.room["last_call"], server)
    shown = await page(server, event)
    assert shown["phase"] == "finished"
    assert [(team["name"], team["points"]) for team in shown["teams"]] == [("Red", 3), ("Blue", 2)]
