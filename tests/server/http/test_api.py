"""Every route of the API, and how each refuses."""

import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from server.clock import DAY, MINUTE, day_of, end_of
from server.text import words
from shared.games import GAMES
from shared.record import read_record, verify
from tests.support.servers import Server, local_run

PLAY_ONLY = next(game.id for game in GAMES.entries if not game.ranked)


@pytest.fixture(scope="module")
async def raced(tmp_path_factory):
    """A server that is only read from, after one race."""
    async with Server(tmp_path_factory.mktemp("api") / "x.db") as server:
        winner, loser = await server.finished_race(5, 3)
        server.winner, server.loser = winner.player, loser.player
        server.race_id, server.series = winner.room["race"], winner.room["series"]
        yield server


async def test_games_are_open_to_any_origin(raced):
    answer = await raced.get("/api/games", headers={"Origin": "https://example.org"})
    assert answer.headers["access-control-allow-origin"] == "*"
    assert [game["id"] for game in answer.json["games"]] == list(GAMES.current)
    assert answer.json["games"][0]["tables"] == json.loads(json.dumps(GAMES.entries[0].tables()))


async def test_a_lesson_is_the_engine_on_a_fixed_seed(raced):
    run = local_run("chessmith", "lesson")
    for _ in range(3):
        run.play(run.legal()[0])
    lesson = await raced.api(f"lesson?moves={','.join(move for _, move in run.moves)}")
    assert (lesson["n"], lesson["score"]) == (3, run.score)


async def test_a_leaderboard_is_paged_and_knows_me(raced):
    page = await raced.api(f"leaderboard?board=week&limit=1&offset=1&player={raced.winner}")
    assert [(row["rank"], row["player"]) for row in page["rows"]] == [(2, raced.loser)]
    assert (page["total"], page["me"]["rank"], page["me"]["race"]) == (2, 1, raced.race_id)
    assert (await raced.api("leaderboard?board=rating"))["rows"][0]["provisional"] is True
    nothing = {"rows": [], "total": 0, "me": None, "position": None}
    for query in ("game=&date=&player=&utm=1", "board=week&date=0001-01-01", "date=9999-12-31"):
        assert await raced.api(f"leaderboard?limit=200&offset=10000&{query}") == nothing


async def test_a_race_can_be_read_in_every_form(raced):
    race, player = f"races/{raced.race_id}", f"?player={raced.winner}"
    record = read_record((await raced.get(f"/api/{race}")).body)
    verify(record, GAMES)
    frames = (await raced.api(f"{race}/replay{player}"))["frames"]
    assert [(frame["ms"], frame["move"]) for frame in frames[1:]] == record.runs[0].moves
    assert (await raced.api(f"{race}/debrief{player}"))["solution"][-1]["done"]
    recent = (await raced.api("recent"))["rows"]
    assert [row["player"] for row in recent] == [raced.winner, raced.loser]
    assert (await raced.api("recent?won=true"))["rows"] == []
    history = (await raced.api(f"players/{raced.loser}"))["history"]
    assert [(row["race"], row["rank"]) for row in history] == [(raced.race_id, 2)]
    for sheet in (race, f"series/{raced.series}"):
        answer = await raced.get(f"/api/{sheet}/results.csv")
        assert answer.headers["content-type"] == "text/csv; charset=utf-8"
        assert answer.headers["content-disposition"].startswith("attachment")
        assert len(answer.body.splitlines()) == 3


async def test_an_invite_has_a_qr_code(raced):
    answer = await raced.get("/api/qr?url=https://example.org/games/race/r/CDFHJK")
    assert (answer.headers["content-type"], answer.body[:4]) == ("image/svg+xml", b"<svg")


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        *((f"leaderboard?limit={n}", 400, "limit") for n in (0, 201, -1, "x", "1_0", "1.0", "%00")),
        *((f"leaderboard?offset={n}", 400, "offset") for n in (-1, 10_001, "9" * 5000)),
        *((f"daily?date={d}", 400, "date") for d in ("2027-02-30", "20270310", "0000-01-01", 0)),
        ("leaderboard?board=year", 400, "'daily', 'week', 'month', 'all' or 'rating'"),
        ("leaderboard?game=go", 400, "Choose from chessmith"),
        ("leaderboard?player=%27%20OR%201", 400, "player"),
        (f"leaderboard?game={PLAY_ONLY}", 400, "for play only"),
        (f"daily?game={PLAY_ONLY}", 400, "for play only"),
        ("lesson?moves=" + "a1," * 121, 400, "120 moves"),
        ("lesson?moves=z9", 400, "square"),
        ("recent?won=perhaps", 400, "won"),
        ("qr", 400, "url"),
        ("qr?url=https://example.org/anything", 400, "url"),
        ("players/nobody", 404, "No player"),
        ("races/none", 404, "No finished race"),
        ("races/none/results.csv", 404, "No finished race"),
        ("races/{race}/replay", 400, "whose run"),
        ("races/{race}/debrief?player=nobody", 404, "no run"),
        ("series/none/results.csv", 404, "No race"),
        ("races/NONE", 404, "nothing at this address"),
    ],
    ids=lambda value: str(value)[:32],
)
async def test_a_refusal_names_its_cause(raced, path, status, cause):
    answer = await raced.get(f"/api/{path.format(race=raced.race_id)}")
    assert (answer.status, answer.headers["access-control-allow-origin"]) == (status, "*")
    error, reason, params = (answer.json[field] for field in ("error", "reason", "params"))
    assert cause in error
    assert reason != "untranslated"
    assert (
        error
        == (words(reason, **params) if reason in words else GAMES.text(reason, params)).english
    )


async def test_a_game_for_play_only_has_no_debrief(server):
    (racer,) = await server.finished_race(1, game=PLAY_ONLY)
    answer = await server.get(f"/api/races/{racer.room['race']}/debrief?player={racer.player}")
    assert (answer.status, answer.json["code"]) == (400, "not_allowed")


async def test_a_daily_opens_when_the_last_attempt_must_have_ended(server):
    player, today = await server.player(), day_of(server.clock.now())
    await player.ask("daily", "board", game="chessmith")
    assert (await server.api(f"daily?player={player.player}"))["attempt"] == "playing"
    await player.move()
    race = (await player.ask("resign", "results"))["race"]
    daily = await server.api(f"daily?player={player.player}")
    assert (daily["attempt"], daily["streak"], daily["next_at"] % DAY) == ("done", 1, 0)

    await server.advance(end_of(today) + 15 * MINUTE - 1 - server.clock.now())
    secret = await server.get(f"/api/races/{race}")
    assert (secret.status, secret.json["date"]) == (403, str(today))
    await server.advance(1)
    assert (await server.api(f"races/{race}"))["kind"] == "daily"


async def test_metrics_count_what_happens(server):
    async def read():
        text = (await server.get("/metrics")).body.decode()
        return {
            (sample.name.removeprefix("sameboard_"), *sample.labels.values()): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    before = await read()
    host, _ = await server.finished_race(2, 1)
    await host.refused("join", room="AAAAAA")
    grown = {key: value - before.get(key, 0) for key, value in (await read()).items()}
    counted = ("connections", "rooms", "moves_total", "races_total")
    assert [grown[name,] for name in counted] == [2, 1, 3, 1]
    assert grown["tasks",] >= 2  # One for each socket.
    assert grown["refusals_total", "no_such_room"] == 1
    assert 0 < grown["answer_seconds_count",] < grown["commit_seconds_count",]
