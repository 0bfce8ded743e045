"""`sameboard.connect` against a real server, through a network that can be cut."""

import asyncio
import os
import socket
import stat
from contextlib import asynccontextmanager, suppress

import pytest

import sameboard
from sameboard.client import connection
from sameboard.client.address import socket_url
from server.clock import MINUTE, SECOND
from server.limits import rates
from shared.games import GAMES
from tests.support import events
from tests.support.client import PATIENCE_S
from tests.support.servers import write_locked


class Network:
    """Carries connections to the server. It can lose the next bytes in one direction."""

    def __init__(self, server):
        self.server = server
        self.loses = None
        self.up = asyncio.Event()
        self.up.set()
        self._writers = []

    async def carry(self, reader, writer):
        await self.up.wait()
        answers, requests = await asyncio.open_connection("127.0.0.1", self.server.port)
        self._writers += [writer, requests]
        await asyncio.gather(
            self._pass_on(reader, requests, "request"), self._pass_on(answers, writer, "answer")
        )

    async def _pass_on(self, reader, writer, direction):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                if self.loses == direction:
                    self.loses = None
                    self.cut()
                    break
                writer.write(data)
        writer.close()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()


@pytest.fixture
async def network(server):
    network = Network(server)
    async with await asyncio.start_server(network.carry, "127.0.0.1", 0) as listener:
        network.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield network
        network.cut()


@asynccontextmanager
async def program(where, **options):
    async with (
        asyncio.timeout(PATIENCE_S),
        sameboard.connect(where.url, **{"bot": True, **options}) as player,
    ):
        yield player


def step(race):
    return race.play(race.view["legal"][0])


async def refusal(awaitable):
    with pytest.raises(sameboard.Refused) as caught:
        await awaitable
    return caught.value


async def joined(server, player):
    """A host, and the program's race in their room."""
    (host,) = await server.lobby(1)
    joining = asyncio.create_task(player.join(host.room["room"].lower()))
    await host.expect("room", count=2)
    await server.start_race([host])
    return host, await joining


async def test_a_daily_is_played_once(server):
    async with program(server, name="Anvil") as player:
        race = await player.daily("chessmith")
        assert (race.game, race.n, race.done) == ("chessmith", 0, False)
        assert 14 * 60 < race.seconds_left <= 15 * 60
        assert await step(race)
        await race.resign()
        result = await race.result()
        assert (result.rank, result.racers, result.score, result.unranked) == (1, 1, 10, None)
        assert (await refusal(player.daily("chessmith"))).code == "already_played"
    (row,) = (await server.api("leaderboard?game=chessmith&bots=true"))["rows"]
    assert (row["player"], row["name"], row["race"]) == (player.id, "Anvil", race.id)


async def test_a_refusal_says_why_and_the_run_goes_on(server):
    async with program(server) as player:
        assert "nonesuch" in str(await refusal(player.quick("nonesuch")))
        assert (await refusal(player.join("QQQQQQ"))).code == "no_such_room"
        (host,) = await server.lobby(1, allow_programs=False)
        assert (await refusal(player.join(host.room["room"]))).reason == "room.no_programs"
        race = await player.daily("chessmith")
        assert (await refusal(race.play("z9"))).code == "illegal_move"
        for unfit in (7, "a" * 5000):
            assert (await refusal(race.play(unfit))).code == "bad_message"
        assert await step(race)
        assert race.n == 1


@pytest.mark.parametrize("heard", [False, True], ids=["before it is told", "after it is told"])
async def test_a_move_that_the_clock_overtakes_is_no_error_but_the_next_is(server, heard):
    async with program(server) as player:
        race = await player.daily("chessmith")
        server.clock.advance(15 * MINUTE)
        if heard:
            await race.result()
        assert await step(race) is False
        assert (race.done, race.n, race.seconds_left) == (True, 0, 0)
        assert (await refusal(step(race))).reason == "race.over"


@pytest.mark.parametrize("lost", ["request", "answer"])
async def test_a_request_counts_once_whichever_half_is_lost(server, network, lost):
    async with program(network) as player:
        network.loses = lost
        race = await player.daily("chessmith")
        for n in (1, 2, 3):
            network.loses = lost
            assert await step(race)
            assert race.n == n
        network.loses = lost
        await race.resign()
        assert (await race.result()).score == race.score >= 30


@pytest.mark.parametrize(("moves", "reason"), [(0, "room.not_found"), (1, "room.failed")])
async def test_a_room_that_fails_ends_the_wait(server, monkeypatch, moves, reason):
    game = type(GAMES.find("chessmith"))
    view, seen = game.view, []

    def failing(self, state):
        if state not in seen:
            seen.append(state)
        return view(self, state) if len(seen) <= moves else 1 / 0

    monkeypatch.setattr(game, "view", failing)
    async with program(server) as player:
        with pytest.raises(sameboard.Refused) as caught:
            race = await player.daily("chessmith")
            assert await step(race) is False
            await race.result()
    assert caught.value.reason == reason


async def test_a_race_goes_on_through_a_restart(server):
    async with program(server) as player:
        _, race = await joined(server, player)
        await step(race)
        await server.stop()
        playing = asyncio.create_task(step(race))
        await server.start()
        assert await playing
        assert (race.n, race.done) == (2, False)


async def test_a_move_waits_for_a_database_that_is_away(server):
    async with program(server) as player:
        host, race = await joined(server, player)
        async with write_locked(server.db):
            await host.send("move", n=0, move="a1")
            await host.expect("error", code="unavailable")
            playing = asyncio.create_task(step(race))
            await host.ask("resign", "error")
        assert await playing


async def test_an_unanswered_move_is_not_played_in_the_next_round(server, network):
    async with program(network) as player:
        host, race = await joined(server, player)
        network.up.clear()
        network.loses = "request"
        playing = asyncio.create_task(step(race))
        await host.expect("room", lambda room: room["players"][1]["away"])
        await host.ask("end", "results")
        await server.start_race([host])
        network.up.set()
        assert await playing is False
        rematch = await player.join(host.room["room"].lower())
        assert (race.done, rematch.done, rematch.n) == (True, False, 0)


async def test_a_quick_match_that_began_without_it_is_asked_for_again(server, network):
    rival, second_rival = await server.program(), await server.program()
    await rival.ask("quick", "room", game="chessmith")
    async with program(network) as player:
        asking = asyncio.create_task(player.quick("chessmith"))
        await rival.expect("room", count=2)
        network.up.clear()
        network.cut()
        await rival.expect("room", lambda room: room["players"][1]["away"])
        await server.advance(3 * SECOND)
        await server.advance(3 * SECOND)
        await second_rival.ask("quick", "room", game="chessmith")
        network.up.set()
        await second_rival.expect("room", count=2)
        await server.advance(6 * SECOND)
        await server.advance(3 * SECOND)
        assert (await asking).id == (await second_rival.expect("room", phase="racing"))["race"]


async def test_it_plays_an_event_to_its_end(server):
    host = await server.player()
    event = await events.schedule(server, host, rounds=1)
    code = (await events.enter(host, event))["room"]
    async with program(server) as player:
        joining = asyncio.create_task(player.join(code))
        await host.expect("room", count=2)
        await events.begin_round([host], server)
        race = await joining
        await step(race)
        await race.resign()
        await host.send("resign")
        assert (await refusal(player.join(code))).reason == "race.over"
    winner = (await events.page(server, event))["standings"][0]
    assert (winner["player"], winner["program"]) == (player.id, True)


async def test_asking_for_another_race_ends_the_last_and_the_end_frees_the_seat(server):
    async with program(server) as player:
        host, race = await joined(server, player)
        daily = await player.daily("moonpath")
        assert (race.done, daily.done, daily.game) == (True, False, "moonpath")
        await host.expect("room", count=1)
        host, race = await joined(server, player)
    await host.expect("room", count=1)


async def test_a_second_copy_takes_over_and_the_first_does_not_fight_back(server, tmp_path):
    async with program(server, token_file=tmp_path / "token") as first:
        race = await first.daily("chessmith")
        await step(race)
        async with program(server, token_file=tmp_path / "token") as second:
            resumed = await second.daily("chessmith")
            assert (second.id, resumed.id, resumed.n) == (first.id, race.id, 1)
            assert (await refusal(step(race))).code == "replaced"
            assert await step(resumed)


async def test_it_gives_up_on_a_server_that_stays_away(server):
    async with program(server, patience=0.1) as player:
        race = await player.daily("chessmith")
        await server.stop()
        with pytest.raises(sameboard.Unreachable, match=r"away for 0\.1 s"):
            await step(race)


def test_its_fastest_pace_is_within_the_servers_limits():
    pace, allowance, now = connection.Pace(), rates.Allowance(rates.MESSAGES), 0.0
    for _ in range(10_000):
        now += pace.delay(now)
        assert allowance.take(int(now * SECOND))
    assert now < 10_000 / connection.MESSAGES_A_SECOND
    assert connection.MAX_MESSAGE_BYTES == rates.MAX_FRAME_BYTES


async def test_the_token_file_is_private_and_serves_only_its_own_server(server, network, tmp_path):
    path = tmp_path / "new" / "token"
    async with program(server, token_file=path, bot=False):
        saved = path.read_bytes()
    assert list(path.parent.iterdir()) == [path]
    assert os.name == "nt" or stat.S_IMODE(path.stat().st_mode) == 0o600

    for where, content, error, words in (
        (server, saved, ValueError, "a person's token"),
        (network, saved, ValueError, "Use another file"),
        (server, b"My notes", ValueError, "not a token file"),
        (server, saved.replace(b'"token":', b'"token": null, "x":'), ValueError, "not a token"),
        (server, saved.replace(b'"token": "', b'"token": "x'), sameboard.Refused, "Delete it"),
    ):
        path.write_bytes(content)
        with pytest.raises(error, match=words):
            async with program(where, token_file=path):
                pass
        assert path.read_bytes() == content


async def test_a_wrong_address_is_told_at_once(server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address in (f"http://127.0.0.1:{unused.getsockname()[1]}", f"{server.url}elsewhere"):
            with pytest.raises(sameboard.Unreachable, match="No Sameboard server answers at"):
                async with sameboard.connect(address):
                    pass


@pytest.mark.parametrize("address", ["", "localhost:8000", "ftp://host", "http://", "http://h:x"])
def test_a_malformed_address_is_shown_how_to_be_written(address):
    with pytest.raises(ValueError, match="Write it like"):
        socket_url(address)


@pytest.mark.parametrize("address", ["https://host/play/?a#b", "wss://host/play/ws"])
def test_the_socket_is_below_the_home_page(address):
    assert socket_url(address) == "wss://host/play/ws"
