"""Challenges, ghosts and trying again, over real sockets."""

import pytest

from server.clock import DAY, SECOND
from server.rooms.rules.modes import challenge
from shared.games import GAMES


async def test_days_later_a_ghost_moves_in_its_own_time_on_the_same_deal(server):
    (rival,) = await server.finished_race(3)
    first_board = next(m for m in rival.heard if m["type"] == "board")
    await server.advance(3 * DAY)
    friend = await server.player()
    room = await friend.ask("challenge", "room", race=rival.room["race"], player=rival.player)
    assert [seat["ghost"] for seat in room["players"]] == [True, False]
    await server.advance(room["starts_at"] - room["now"])
    assert await friend.expect("board") == first_board
    ghost = server.run_of(room["room"], "ghost")
    for wait, moves in ((999, 0), (1, 1), (SECOND, 2)):
        await server.advance(wait)
        assert len(ghost.moves) == moves
    for _ in range(4):
        await friend.move()
    own, beaten = (await friend.ask("resign", "results"))["standings"]
    assert (beaten["score"], beaten["ms"]) == (rival.board["score"], 3 * SECOND)
    assert own["unranked"]
    rows = (await server.api("leaderboard?board=all"))["rows"]
    assert [row["player"] for row in rows] == [rival.player]


async def test_a_record_keeps_no_name_for_a_ghost_so_none_outlasts_an_erasure(server):
    (rival,), friend = await server.finished_race(3), await server.player()
    await friend.ask("challenge", "room", race=rival.room["race"], player=rival.player)
    await server.advance(3 * SECOND)
    results = await friend.ask("resign", "results")
    assert results["standings"][0]["name"] == rival.last["welcome"]["name"]
    assert (await server.api(f"races/{results['race']}"))["runs"][0]["name"] == "Ghost"


async def test_trying_again_starts_after_the_same_moves_and_outlasts_a_restart(server):
    (racer,) = await server.race(1)
    race, run = racer.room["race"], server.run_of(racer.room["room"], racer.player)
    for n, move in enumerate(run.deal.game.solution(run.state)[:45]):
        await racer.send("move", n=n, move=move)
    at_40 = await racer.expect("board", n=40)
    await racer.ask("resign", "results")

    assert await racer.refused("challenge", race=race, player=racer.player, n=45) == "not_allowed"
    room = await racer.ask("challenge", "room", race=race, player=racer.player, n=40)
    assert [seat["name"] for seat in room["players"] if seat["ghost"]] == ["Earlier run"]
    await server.restart()
    racer = await server.player(token=racer.token)
    await racer.ask("join", "room", room=room["room"])
    await server.advance(3 * SECOND)
    assert await racer.expect("board", n=40) == at_40
    await racer.move()


async def test_a_challenge_needs_a_finished_run_whose_deal_counts_no_more(server):
    (racer,), friend = await server.race(1), await server.player()
    asked = {"race": racer.room["race"], "player": racer.player}
    assert await friend.refused("challenge", **asked) == "no_such_room"
    await racer.ask("resign", "results")
    assert await friend.refused("challenge", **asked | {"player": "nobody"}) == "no_such_room"

    await racer.ask("daily", "board", game="chessmith")
    asked["race"] = (await racer.ask("resign", "results"))["race"]
    assert await friend.refused("challenge", **asked) == "not_allowed"
    await server.advance(DAY)
    assert (await friend.ask("challenge", "room", **asked))["kind"] == "challenge"


async def test_a_ghost_is_bounded_and_a_game_for_play_only_has_no_second_try(server, monkeypatch):
    assert all(
        game.max_moves <= challenge.MAX_GHOST_MOVES
        for game in GAMES.current.values()
        if game.ranked
    )
    (racer,) = await server.finished_race(3, game="chessnuts-table")
    asked = {"race": racer.room["race"], "player": racer.player}
    assert await racer.refused("challenge", **asked, n=1) == "not_allowed"
    await racer.ask("challenge", "room", **asked)
    monkeypatch.setattr(challenge, "MAX_GHOST_MOVES", 2)
    assert await racer.refused("challenge", **asked) == "not_allowed"


@pytest.mark.parametrize("thinks", [SECOND, 179 * SECOND])
async def test_the_ghost_of_a_second_try_starts_level_and_reaches_its_score(server, thinks):
    (racer,), friend = await server.finished_race(4), await server.player()
    await racer.ask("challenge", "room", race=racer.room["race"], player=racer.player, n=3)
    await server.advance(3 * SECOND)
    await racer.expect("board", n=3)
    await server.advance(thinks)
    score = (await racer.move())["score"]
    second_try = (await racer.ask("resign", "results"))["race"]

    room = await friend.ask("challenge", "room", race=second_try, player=racer.player)
    await server.advance(3 * SECOND)
    ghost = server.run_of(room["room"], "ghost")
    assert (await friend.expect("board"))["n"] == len(ghost.moves) == 0
    assert (await friend.ask("resign", "results"))["standings"][0]["score"] == score
