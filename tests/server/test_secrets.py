"""Every frame and route of a running race and an open daily, searched for what must not be there.

That a view holds no secret is tested with the games. Here: that nothing but a racer's own views
leaves the server.
"""

import json
from collections import defaultdict

import pytest

from server.clock import SECOND
from server.protocol.routes import Route
from server.store.db import schema
from shared.games import GAMES
from tests.support.servers import local_run

RANKED = [game.id for game in GAMES.current.values() if game.ranked]
PAGES = ("", "r/{code}", "replay/{race}", "challenge/{race}", "daily", "healthz", "metrics")
# These two know of no race: one gives the lesson's deal, and the other draws what it is given.
UNRELATED = (Route.LESSON, Route.QR)


async def everything_public(server, room, player):
    """The answer of every route that the server has, asked about this room and this player."""
    paths = [f"/{page.format(code=room['room'], race=room['race'])}" for page in PAGES]
    ids = defaultdict(lambda: "none", room, player=player)
    paths += [f"/api/{route.format_map(ids)}" for route in {*Route} - {*UNRELATED}]
    paths += [f"/api/leaderboard?board={board}&" for board in ("week", "month", "all", "rating")]
    query = f"game={room['game']}&player={player}"
    return {path: await server.get(path + "?" * ("?" not in path) + query) for path in paths}


def check_routes(answers, secrets):
    for path, answer in answers.items():
        text = f"{answer.headers} {answer.body.decode()}"
        assert not any(secret in text for secret in secrets), path
        assert not any(f'"{key}":' in text for key in ("view", "moves", "seed")), path
        if path.endswith("/changes"):  # A finished daily has it, while its deal is still secret.
            assert answer.status == 404 or answer.json == {"rating": None, "best": False}
        elif path.startswith(("/api/races/", "/api/series/")):
            assert answer.status in (403, 404), path


def check_frames(client, secrets, own_views):
    for frame in client.heard:
        assert not any(secret in json.dumps(frame) for secret in secrets - {client.token})
        if frame["type"] == "board":
            assert frame["view"] == own_views[frame["n"]]
        elif frame["type"] == "progress":
            assert all(type(cell) in (int, bool) for row in frame["rows"] for cell in row[1:])
        else:
            assert not any(f'"{key}":' in json.dumps(frame) for key in ("view", "move", "moves"))


async def play(server, client, seed, moves):
    """Plays on the server and beside it, and returns the views that the player has earned."""
    run = local_run(client.room["game"], seed)
    views = [run.view()]
    while len(run.moves) < moves and not run.done:
        server.clock.advance(SECOND)
        run.play(run.legal()[0])
        await client.move(run.moves[-1][1])
        views.append(run.view())
    return json.loads(json.dumps(views))


@pytest.mark.parametrize("game", GAMES.current)
async def test_a_running_race(server, game):
    leader, idler = await server.race(2, game)
    room, watcher = leader.room, await server.player()
    seed = server.room(room["room"]).race.seed
    await watcher.ask("join", "room", room=room["room"], watch=True)
    views = await play(server, leader, seed, 3)
    await leader.ask("resign", "board")
    for move in ({"n": 0, "move": "?"}, {"n": 2, "move": "a1"}):
        await idler.refused("move", **move)
    await watcher.refused("challenge", race=room["race"], player=leader.player)
    latecomer = await server.player()
    await latecomer.ask("join", "progress", room=room["room"])
    await server.advance(SECOND)

    earned = {leader: views, idler: views[:1], watcher: [], latecomer: []}
    secrets = {seed, *(client.token for client in earned)}
    for client, own_views in earned.items():
        await client.settle()
        check_frames(client, secrets, own_views)
    check_routes(await everything_public(server, room, leader.player), secrets)
    assert (await idler.ask("resign", "results"))["seed"] == seed


@pytest.mark.parametrize("game", RANKED)
async def test_an_open_daily(server, game):
    early, spy = await server.player(), await server.player()
    room = await early.ask("daily", "room", game=game)
    seed = server.room(room["room"]).race.seed
    secrets = {seed, early.token, spy.token, await server.app.db.read(schema.secret)}
    await early.expect("board")
    await spy.send("join", room=room["room"], watch=True)
    views = await play(server, early, seed, 3)
    await early.ask("resign", "results")
    for client in (early, spy):
        await client.send("join", room=room["room"])
        await client.send("challenge", race=room["race"], player=early.player)
        await client.settle()
        assert client.last["error"]["about"] == "hello"
        assert client.heard[-1]["code"] == "not_allowed"

    check_frames(early, secrets, views)
    check_frames(spy, secrets, [])
    check_routes(await everything_public(server, room, early.player), secrets)


async def test_a_seed_that_the_host_chose_is_not_told_before_the_end(server):
    _, guest = await server.race(2, seed="the teacher's own")
    await guest.settle()
    assert "teacher" not in str(guest.heard)


async def test_two_installations_have_different_dailies(server):
    async def commitment():
        return (await (await server.player()).ask("daily", "room", game=RANKED[0]))["commitment"]

    first = await commitment()
    server.db = server.db.with_name("another.db")
    await server.restart()
    assert await commitment() != first
