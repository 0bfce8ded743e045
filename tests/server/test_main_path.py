"""From a first visit to the leaderboard, over real sockets."""

import json

from server.clock import DAY
from shared.run import commitment
from tests.support.servers import sameboard


async def test_a_race_and_a_daily_outlast_a_restart(server, tmp_path):
    host, guest = await server.finished_race(5, 3)
    results = host.last["results"]
    assert [row["player"] for row in results["standings"]] == [host.player, guest.player]
    assert commitment(results["seed"]) == host.room["commitment"]

    await guest.ask("daily", "board", game="chessmith")
    await guest.move()
    daily = await guest.ask("resign", "results")
    assert daily["seed"] is None

    await server.restart()
    overall = await server.api(f"leaderboard?board=all&player={guest.player}")
    assert [row["score"] for row in overall["rows"]] == [s["score"] for s in results["standings"]]
    assert overall["me"]["rank"] == 2
    assert [row["player"] for row in (await server.api("leaderboard"))["rows"]] == [guest.player]

    await server.advance(DAY)
    for race in (results["race"], daily["race"]):
        file = tmp_path / "record.json"
        file.write_text(json.dumps(await server.api(f"races/{race}")))
        status, output = await sameboard("verify", file)
        assert (status, output.startswith("The record holds")) == (0, True)


async def test_a_lone_visitor_races_bots_and_a_friend_races_their_ghost(server):
    visitor = await server.player()
    await visitor.ask("quick", "room", game="chessmith")
    asked_at = server.clock.now()
    await server.advance(visitor.room["gathers_until"] - asked_at)
    room = await visitor.expect("room", phase="countdown")
    assert room["starts_at"] - asked_at <= 15_000
    assert [seat["strength"] for seat in room["players"]] == [None, "easy", "medium", "hard"]
    await server.advance(3000)
    await visitor.expect("board")
    for _ in range(6):
        await server.advance(1000)
        await visitor.move()
    results = await visitor.ask("resign", "results")
    assert results["standings"][-1]["player"] == visitor.player
    race, score = results["race"], visitor.board["score"]
    assert (
        len((await server.api(f"races/{race}/debrief?player={visitor.player}"))["solution"]) == 109
    )

    friend = await server.player()
    await friend.ask("challenge", "room", race=race, player=visitor.player)
    await server.advance(3000)
    await friend.expect("board")
    await server.advance(2000)
    await server.advance(300)
    await friend.expect("progress", lambda m: ["ghost", 2] in [[r[0], r[2]] for r in m["rows"]])
    ghost, own = (await friend.ask("resign", "results"))["standings"]
    assert (ghost["score"], ghost["bot"]) == (score, True)
    assert own["unranked"]
