"""Two versions of one game in one running server. Version 2 scores tenfold."""

import asyncio

import pytest

from server.clock import DAY, SECOND
from shared.record import Record, verify
from shared.registry import Registry
from tests.support.games import STAIRS_1, STAIRS_2
from tests.support.servers import Server, sameboard, stored

BOTH = Registry([STAIRS_1, STAIRS_2])


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "test.db", games=Registry([STAIRS_1])) as server:
        yield server


async def upgrade(server, games=BOTH):
    server.games = games
    await server.restart()


async def duel(server, tokens=(None, None), winner=0):
    """The winner goes up twice and the loser once. Returns both."""
    host, guest = racers = [await server.player(token=token) for token in tokens]
    await host.ask("create", "room", game="stairs")
    await guest.ask("join", "room", room=host.room["room"])
    await server.finished_race(2 - winner, 1 + winner, clients=racers)
    return racers


async def play_daily(server, *moves, token=None):
    player = await server.player(token=token)
    await player.ask("daily", "board", game="stairs")
    for move in moves:
        await player.move(move)
    return player


async def scores(server, query):
    return [row["score"] for row in (await server.api(f"leaderboard?{query}"))["rows"]]


async def leader(server, query):
    return (await server.api(f"leaderboard?{query}"))["rows"][0]["player"]


async def test_the_game_list_and_lessons_have_each_version(server):
    assert (await server.api("games"))["games"][0]["earlier"] == []
    await upgrade(server)
    (game,) = (await server.api("games"))["games"]
    listed = [(entry["version"], entry["tables"]) for entry in (*game["earlier"], game)]
    assert listed == [("1", {"step": 1}), ("2", {"step": 10})]
    for query, score in (("", 10), ("&version=2", 10), ("&version=1", 1)):
        assert (await server.api(f"lesson?moves=up{query}"))["score"] == score
    for route in ("lesson", "leaderboard"):
        refused = await server.get(f"/api/{route}?version=3")
        assert (refused.status, refused.json["reason"]) == (400, "unknown_version")


async def test_leaderboards_ratings_and_profiles_go_by_version(server):
    ada, bo = await duel(server)
    await upgrade(server)
    assert await scores(server, "board=all") == await scores(server, "board=rating") == []
    await duel(server, (ada.token, bo.token), winner=1)

    for kind in ("week", "all"):
        assert await scores(server, f"board={kind}") == [20, 10]
        assert await scores(server, f"board={kind}&version=1") == [2, 1]
    assert await leader(server, "board=rating") == bo.player
    assert await leader(server, "board=rating&version=1") == ada.player
    first_ratings = await scores(server, "board=rating&version=1")
    assert await scores(server, "board=rating") == first_ratings, "Both began anew."
    keys = {key for (key,) in stored(server.db, "SELECT board FROM bests")}
    assert {"stairs/all", "stairs/rating"} < keys, "Version 1 keeps the keys of format 1."

    profile = await server.api(f"players/{ada.player}")
    assert [(run["version"], run["score"]) for run in profile["history"]] == [("2", 10), ("1", 2)]
    for part, version, score, rank in ((profile, "2", 10, 2), (profile["earlier"], "1", 2, 1)):
        ((best,), (chart,)) = part["bests"], part["ratings"]
        assert (best["version"], best["score"], best["rank"]) == (version, score, rank)
        assert (chart["version"], chart["rating"]) == (version, first_ratings[rank - 1])


async def test_a_ban_and_a_void_race_rebuild_each_version_by_itself(server):
    async def everything():
        kinds, versions = ("week", "all", "rating"), ("1", "2")
        return [await scores(server, f"board={k}&version={v}") for v in versions for k in kinds]

    async def operate(*command):
        status, output = await sameboard(*command, "--db", server.db)
        assert status == 0, output

    ada, bo = await duel(server)
    await upgrade(server)
    await duel(server, (ada.token, bo.token), winner=1)
    before = await everything()
    await operate("ban", ada.player)
    assert await everything() == [[1], [1], [], [20], [20], []]
    await operate("unban", ada.player)
    assert await everything() == before
    await operate("void", ada.room["race"])
    assert await everything() == [[], [], [], *before[3:]]


async def test_an_old_race_is_replayed_and_challenged_on_its_own_version(server):
    ada, _ = await duel(server)
    race = ada.room["race"]
    await upgrade(server)
    verify(Record(**await server.api(f"races/{race}")), BOTH)
    replay = await server.api(f"races/{race}/replay?player={ada.player}")
    assert [frame["score"] for frame in replay["frames"]] == [0, 1, 2]

    rival = await server.player()
    assert (await rival.ask("challenge", "room", race=race, player=ada.player))["version"] == "1"
    await server.advance(3 * SECOND)
    await rival.expect("board")
    assert (await rival.move("up"))["score"] == 1
    assert (await rival.ask("create", "room", game="stairs"))["version"] == "2"


async def test_a_days_daily_keeps_the_version_on_which_it_began(server):
    early = await play_daily(server, "up", "up", "up")
    await early.expect("results")
    interrupted = await play_daily(server, "up")
    await upgrade(server)

    resumed = await play_daily(server, "up", "down", token=interrupted.token)
    late = await play_daily(server, "down", "down", "down")
    await asyncio.gather(resumed.expect("results"), late.expect("results"))
    assert (resumed.room["version"], late.room["version"]) == ("1", "1")
    assert late.room["commitment"] == early.room["commitment"]
    today = await server.api(f"daily?player={late.player}")
    assert (today["version"], today["total"], today["me"]["score"]) == ("1", 3, -3)
    assert [bar["count"] for bar in today["spread"] if bar["low"] <= -3 <= bar["high"]] == [1]
    assert await scores(server, "board=daily") == [3, 1, -3]
    assert await scores(server, "board=daily&version=2") == []

    await server.advance(DAY)
    assert (await server.api("daily"))["version"] == "2"
    next_day = await play_daily(server, "up", "up", "up", token=early.token)
    await next_day.expect("results")
    assert next_day.room["version"] == "2"
    assert await scores(server, "board=daily") == [30]
    assert await scores(server, f"board=daily&date={today['date']}") == [3, 1, -3]


async def test_a_day_that_nobody_has_begun_takes_the_new_version(server):
    assert (await server.api("daily"))["version"] == "1"
    await upgrade(server)
    assert (await play_daily(server)).room["version"] == "2"


async def test_a_daily_whose_version_was_taken_away_is_refused_until_the_next_day(server):
    await (await play_daily(server, "up", "up", "up")).expect("results")
    await upgrade(server, Registry([STAIRS_2]))
    player = await server.player()
    refusal = await player.ask("daily", "error", game="stairs")
    assert (refusal["code"], refusal["reason"]) == ("unavailable", "unknown_version")
    assert refusal["params"]["version"] == "1"
    assert await scores(server, "board=daily") == [3]
    await server.advance(DAY)
    assert (await play_daily(server, token=player.token)).room["version"] == "2"
