"""One visitor against the rest, small and untimed. `make bench BENCH=visitors` times the same."""

import asyncio

import pytest

from server.clock import MINUTE, SECOND
from server.limits import rates
from server.limits.turns import Queue, Turns
from server.rooms.runtime.runner import FINISH_WAITS
from tests.server.ws.raw import message, until, upgraded
from tests.support.audience import size
from tests.support.clock import HandClock
from tests.support.events import begin_round, enter, finish_in_order, schedule


def address_of(server):
    return next(iter(server.app.listener.sessions)).address


def session_of(server, client):
    return next(each for each in server.app.listener.sessions if each.player.id == client.player)


class Congestion:
    """Keeps every connection waiting for its turn, as others' work would."""

    def __init__(self, server):
        self.turns = server.app.listener.turns

    async def __aenter__(self):
        await until(lambda: self.turns.is_free)
        self.turns.is_free = False

    async def __aexit__(self, *_):
        self.turns._work()


async def test_addresses_take_turns_and_a_brief_connection_goes_ahead_of_busy_ones(monkeypatch):
    monkeypatch.setattr("server.limits.turns.TURN_S", 0)
    turns, done = Turns(HandClock()), []
    greedy, other = (rates.Address(name, 0, limited=True) for name in ("greedy", "other"))

    def work(name, steps):
        for _ in range(steps):
            done.append(name)
            yield

    for n in range(30):
        Queue(turns, greedy).add(work(n, 10))
    assert done == [0], "The loop goes on between turns."
    Queue(turns, other).add(work("stranger", 2))
    Queue(turns, greedy).add(work("classmate", 1), brief=True)
    await until(lambda: turns.is_free)
    assert done[:5] == [0, "classmate", "stranger", 0, "stranger"]
    assert len(done) == 303
    assert greedy.time.used > other.time.used > 0


@pytest.mark.parametrize(("used", "rests"), [(0, False), (2 * rates.TIME.burst, True)])
async def test_the_loop_rests_after_an_address_that_is_over_its_time(used, rests):
    turns, address = Turns(HandClock()), rates.Address("greedy", 0, limited=True)
    address.time.used = used
    rested = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("server.limits.turns.TURN_S", 0)
        patch.setattr(asyncio.get_running_loop(), "call_later", lambda *call: rested.append(call))
        turns.start()
        turns.charge(address)
    assert bool(rested) == rests


async def test_a_burst_of_moves_is_answered_in_order_before_a_last_leave(server, monkeypatch):
    monkeypatch.setattr("server.limits.turns.TURN_S", 0)
    (racer,) = await server.race(1, "chessnuts-table")
    room, moves = server.room(racer.room["room"]), ["g1f3", "g8f6", "f3g1", "f6g8"]
    async with Congestion(server):
        burst = [message("move", n=n, move=move) for n, move in enumerate(moves)]
        racer.socket.transport.write(b"".join([*burst, message("leave")]))
        racer.socket.transport.close()
        await until(lambda: session_of(server, racer)._connection.transport.is_closing())
    await until(lambda: not server.app.listener.sessions)
    assert [move for _, move in room.race.entrants[racer.player].run.moves] == moves
    assert not room.has_seat(racer.player)


async def test_a_move_counts_from_its_arrival_and_the_finish_waits_for_it(server):
    early, late = await server.race(2, seconds=10)
    await server.advance(9 * SECOND)
    async with Congestion(server):
        for racer in (early, late):
            await racer.send("move", n=0, move=racer.board["view"]["legal"][0])
            await until(lambda racer=racer: session_of(server, racer)._connection.queue.work)
            server.clock.advance(SECOND)
    assert (await late.expect("error"))["code"] == "not_allowed"
    standings = (await early.expect("results"))["standings"]
    runs = {row["player"]: (row["n"], row["ms"]) for row in standings}
    assert runs == {early.player: (1, 9 * SECOND), late.player: (0, 0)}


async def test_a_waiting_message_cannot_hold_a_finish_for_long(server):
    (racer,) = await server.race(1, seconds=10)
    async with Congestion(server):
        await racer.send("ping")
        await until(lambda: session_of(server, racer)._connection.queue.work)
        server.clock.advance(10 * SECOND + FINISH_WAITS)
        await racer.expect("results")


async def test_a_burst_of_starts_and_ends_sends_a_guest_no_list_of_the_room(server):
    host, *guests = racers = await server.lobby(40)
    await asyncio.gather(*(racer.settle() for racer in racers))
    before = len(guests[0].heard)
    host.socket.transport.write((message("start") + message("end")) * 15)
    await host.settle()
    await asyncio.gather(*(guest.settle() for guest in guests))
    told = guests[0].heard[before:]
    assert [each["phase"] for each in told] == ["countdown", "lobby"] * 15
    assert size(told) < 30 * 1200
    await server.start_race(racers)


async def test_what_an_address_stores_is_bounded_in_bytes(server, monkeypatch):
    monkeypatch.setattr(rates, "STORED", rates.STORED._replace(burst=2500, per_second=10))
    clients = await server.lobby(3)
    for _ in range(2):
        await server.finished_race(0, 0, 0, clients=clients)
    for command, fields in (("start", {}), ("daily", {"game": "chessmith"})):
        error = await clients[0].ask(command, "error", **fields)
        assert (error["code"], error["reason"]) == ("rate_limited", "limit.bytes_stored")
    await server.advance(MINUTE)
    await server.start_race(clients)


async def test_events_and_clubs_are_no_way_round_the_bytes_stored(server, monkeypatch):
    monkeypatch.setattr(rates, "STORED", rates.STORED._replace(burst=900, per_second=0))
    racers = [await server.player(), await server.player()]
    club = await racers[0].ask("create_club", "club", name="Chess")
    event = await schedule(server, racers[0])
    for racer in racers:
        await enter(racer, event)
    await begin_round(racers, server)
    await finish_in_order(racers, server)
    another = {"title": "Cup", "starts_at": server.clock.wall() + MINUTE}
    for command, fields in (
        ("create_event", {**another, "rounds": [{"game": "chessmith"}]}),
        ("open_club_room", {"club": club["club"], "game": "chessmith"}),
    ):
        assert (await racers[0].ask(command, "error", **fields))["reason"] == "limit.bytes_stored"
    await begin_round(racers, server)  # The event itself goes on.


async def test_past_its_bytes_sent_an_address_ends_its_race_but_begins_none(server):
    (racer,) = await server.race(1)
    address = address_of(server)
    assert address.sent.used > 0
    address.sent.used = 2 * rates.SENT.burst
    await racer.move()
    await racer.ask("resign", "results")
    assert (await racer.ask("start", "error"))["reason"] == "limit.bytes_sent"
    await server.advance(20 * SECOND)
    await server.start_race([racer])


async def test_what_an_address_leaves_unread_is_bounded_over_all_its_sockets(server, monkeypatch):
    monkeypatch.setattr(rates, "MAX_BUFFERED_BYTES", 24 * 2**20)
    sessions, results = server.app.listener.sessions, bytes(20 * 2**20)
    async with upgraded(server), upgraded(server), upgraded(server):
        address = address_of(server)
        for session in list(sessions):
            session.deliver([results])
        await until(lambda: len(sessions) == 1)
        assert 0 < address.buffered <= rates.MAX_BUFFERED_BYTES
    await until(lambda: not sessions)
    assert address.buffered == 0
