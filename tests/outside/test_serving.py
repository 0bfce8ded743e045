"""All that a server gives an outside game, and what is left once the game is uninstalled."""

import asyncio
from urllib.parse import quote

import pytest

from server.cli.main import main
from server.clock import DAY, HOUR, MINUTE, SECOND
from shared.games import GAMES
from tests.support import clubs, events
from tests.support.games import edit, with_lanterns
from tests.support.servers import Server

NEEDS_VERSION = "This needs version '1' of the game 'lanterns', which is not installed."
NEEDS_GAME = "This needs the game 'lanterns', which is not installed."


@pytest.fixture
async def server(tmp_path, lanterns):
    """The game is loaded here, so a test that changes it lists its own fixture first."""
    async with Server(tmp_path / "test.db", games=with_lanterns()) as server:
        yield server


@pytest.fixture
def bare(lanterns):
    """No rating and no solution, and a comma in every move."""
    rules = lanterns / "__init__.py"
    edit(rules, "def rate(", "def _rate(")
    edit(rules, "def solution(", "def _solution(")
    edit(rules, "list(SQUARES)", '[",".join(square) for square in SQUARES]')
    edit(rules, "CROSS[move]", "CROSS[move[::2]]")


async def install(server, games):
    server.games = games
    await server.restart()


async def quick_match(server):
    player = await server.player()
    await player.ask("quick", "room", game="lanterns")
    await server.advance(6 * SECOND)
    room = await player.expect("room", phase="countdown")
    await server.advance(room["starts_at"] - server.clock.now())
    await player.expect("board", n=0)
    return player


async def test_it_has_quick_matches_debriefs_dailies_clubs_and_events(server):
    player = await quick_match(server)
    run = server.run_of(player.room["room"], player.player)
    solution = run.deal.game.solution(run.state)
    needless = next(move for move in run.legal() if move not in solution)
    for move in (needless, needless, *solution):
        server.clock.advance(SECOND)
        await player.move(move)
    results = await player.expect("results")
    (own,) = [row for row in results["standings"] if not row["bot"]]
    assert (own["outcome"], own["unranked"]) == ("Put out every light", None)
    assert len(results["standings"]) > 1
    debrief = await server.api(f"races/{results['race']}/debrief?player={player.player}")
    assert {mistake["played"] for mistake in debrief["mistakes"]} == {needless}
    assert debrief["solution"][-1]["view"]["lit"] == []
    board = await server.api("leaderboard?game=lanterns&board=all")
    assert [row["score"] for row in board["rows"]] == [own["score"]]

    club, (ann, bob) = await clubs.found_club(server, "Ann", "Bob")
    await clubs.play_daily(server, ann, 2, "lanterns")
    day = await clubs.read(server, bob, f"clubs/{club['club']}/day?game=lanterns")
    assert [row["name"] for row in day["rows"] if row["rank"]] == ["Ann"]

    event = await events.schedule(server, ann, MINUTE, [{"game": "lanterns"}])
    for racer in (ann, bob):
        await events.enter(racer, event)
    await events.begin_round([ann, bob], server)
    await events.finish_in_order([bob, ann], server)
    assert [name for _, name, _ in events.table(await events.page(server, event))] == ["Bob", "Ann"]


async def test_a_game_with_no_rating_has_bots_a_leaderboard_and_a_lesson(bare, server):
    assert (await server.api("games"))["games"][-1]["rates_moves"] is False
    assert (await server.api(f"lesson?game=lanterns&moves={quote('a%2C1,b%2C2')}"))["n"] == 2
    player = await quick_match(server)
    await player.move()
    race = (await player.ask("resign", "results"))["race"]
    bots = [run for run in (await server.api(f"races/{race}"))["runs"] if run["bot"]]
    assert bots
    for bot in bots:
        moves = [move for _, move in bot["moves"]]
        assert moves.count("a,1") <= len(moves) / 3
    debrief = await server.api(f"races/{race}/debrief?player={player.player}")
    assert (debrief["mistakes"], debrief["solution"]) == ([], [])
    assert (await server.api("leaderboard?game=lanterns&board=all"))["total"] == 1


async def test_its_races_outlast_it_and_say_what_they_need(server):
    installed = server.games
    ann, bob = await server.finished_race(2, 1, game="lanterns")
    race, series = ann.last["results"]["race"], ann.room["series"]
    club, (cid,) = await clubs.found_club(server, "Cid")
    await clubs.play_daily(server, cid, 2, "lanterns")
    (racing,) = await server.race(1, "lanterns")
    await racing.move("c3")
    kept = [
        f"{board}&game=lanterns" for board in ("leaderboard?board=all", "leaderboard?board=rating")
    ]
    before = [await server.api(route) for route in kept]

    await install(server, GAMES)
    (past,) = (await server.api(f"players/{ann.player}"))["history"]
    assert (past["race"], past["game"]) == (race, "lanterns")
    assert past["outcome"].startswith("Still lit (count: ")
    for route in (f"races/{race}", f"races/{race}/results.csv", f"series/{series}"):
        assert (await server.get(f"/api/{route}")).status == 200
    for route in ("replay", "debrief"):
        answer = await server.get(f"/api/races/{race}/{route}?player={ann.player}")
        assert (answer.status, answer.json["error"]) == (400, NEEDS_VERSION)
    for route in ("clubs", f"clubs/{club['club']}", f"clubs/{club['club']}/series", "hosted"):
        await clubs.read(server, cid, route)
    back = await server.player(token=racing.token)
    refusal = await back.ask("join", "error", room=racing.room["room"])
    assert refusal["message"] == NEEDS_VERSION
    refusal = await back.ask("challenge", "error", race=race, player=ann.player)
    assert refusal["message"] == NEEDS_VERSION
    for command in ("ban", "unban"):
        assert await asyncio.to_thread(main, [command, bob.player, "--db", str(server.db)]) == 0
        await server.app.jobs.run_due()

    await install(server, installed)
    assert [await server.api(route) for route in kept] == before
    back = await server.player(token=racing.token)
    assert (await back.ask("join", "board", room=racing.room["room"]))["n"] == 1


async def test_an_event_waits_for_its_game(server):
    installed, host = server.games, await server.player()
    rounds = [{"game": "chessmith"}, {"game": "lanterns"}]
    opened, saved, missed = [
        await events.schedule(server, host, ahead, rounds) for ahead in (MINUTE, HOUR, DAY)
    ]
    code = (await events.enter(host, opened))["room"]

    await install(server, GAMES)
    host = await server.player(token=host.token)
    assert (await host.ask("join", "error", room=code))["message"] == NEEDS_GAME
    await events.wait_until(server.clock.now() + HOUR, server)
    await host.ask("join_event", "event", event=saved)
    waiting = await events.page(server, saved)
    assert (waiting["phase"], waiting["room"]) == ("scheduled", None)

    await install(server, installed)
    await events.wait_until(server.clock.now() + MINUTE, server)
    assert (await events.page(server, saved))["room"]

    await install(server, GAMES)
    await events.wait_until(server.clock.now() + 2 * DAY, server)
    assert (await events.page(server, missed))["missed"]
