"""A busy node reads its racers' sockets once before each commit."""

import sqlite3
import sys
from contextlib import closing

import pytest

from server.clock import SECOND
from server.ws import poller
from server.ws.connection import Connection
from tests.server.ws.raw import message, until
from tests.support.games import long_table_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is polled.")
MOVES = long_table_game(60)


@pytest.fixture
def never_quiet(monkeypatch):
    monkeypatch.setattr(poller, "QUIET_READS", 0)


async def burst(racer, count):
    first = racer.board["n"]
    moves = [message("move", n=n, move=MOVES[n]) for n in range(first, first + count)]
    racer.socket.transport.write(b"".join(moves))
    await racer.expect("board", n=first + count)


def is_polled(server, racer):
    sessions = server.app.listener.sessions
    session = next(each for each in sessions if each.player.id == racer.player)
    return not session._connection.transport.is_reading()


async def polled_race(server, count):
    racers = await server.race(count, "chessnuts-table")
    server.app.listener.poller.is_on = True
    for racer in racers:
        await burst(racer, 1)
        assert is_polled(server, racer)
    return racers


async def test_polling_begins_with_a_busy_batch_and_ends_with_a_quiet_poll(server, monkeypatch):
    monkeypatch.setattr("server.limits.turns.TURN_S", float("inf"))
    with monkeypatch.context() as patch:
        patch.setattr(poller, "QUIET_READS", 0)
        (racer,) = await server.race(1, "chessnuts-table")
        for count, polled in ((1, False), (poller.BUSY_MOVES, False), (1, True)):
            await burst(racer, count)
            assert is_polled(server, racer) == polled
    await until(lambda: not is_polled(server, racer))
    await burst(racer, 1)


async def test_moves_keep_their_order_when_a_socket_has_more_than_a_poll_reads(server, never_quiet):
    (racer,) = await polled_race(server, 1)
    for count in (3, 40, 1, 2):
        await burst(racer, count)
    assert [move for _, move in server.run_of(racer.room["room"], racer.player).moves] == MOVES[:47]


@pytest.mark.parametrize("ending", ["close", "abort"])
async def test_a_polled_socket_that_ends_is_noticed_after_its_last_move(
    server, never_quiet, ending
):
    stays, goes = await polled_race(server, 2)
    goes.socket.transport.write(message("move", n=1, move=MOVES[1]))
    getattr(goes.socket.transport, ending)()
    await until(lambda: len(server.app.listener.sessions) == 1)
    assert len(server.run_of(stays.room["room"], goes.player).moves) == 2
    back = await server.player(token=goes.token)  # It may be given the same descriptor.
    await back.ask("join", "board", room=stays.room["room"])
    await burst(back, 1)


async def test_polled_sockets_are_read_while_a_commit_hangs(server, never_quiet):
    (racer,) = await polled_race(server, 1)
    run = server.run_of(racer.room["room"], racer.player)
    with closing(sqlite3.connect(server.db, isolation_level=None)) as other:
        await server.app.writer.flush()
        other.execute("BEGIN IMMEDIATE")
        for n in (1, 2):
            await racer.send("move", n=n, move=MOVES[n])
            await until(lambda n=n: len(run.moves) > n)
        assert racer.board["n"] == 1
    await racer.expect("board", n=3)


async def test_a_fault_in_one_polled_connection_stops_no_other(
    server, never_quiet, monkeypatch, caplog
):
    faulty, sound = await polled_race(server, 2)
    receive = Connection.receive
    monkeypatch.setattr(
        Connection, "receive", lambda self, data: 1 / 0 if data == b"!" else receive(self, data)
    )
    faulty.socket.transport.write(b"!")
    await burst(sound, 1)
    assert "connection_failed" in caplog.text
    caplog.clear()


async def test_a_polled_race_survives_a_restart(server, never_quiet):
    (racer,) = await polled_race(server, 1)
    await server.restart(SECOND)
    await racer.socket.wait_closed()
    assert racer.socket.close_code == 1012
    assert len(server.run_of(racer.room["room"], racer.player).moves) == 1


async def test_sockets_go_back_a_few_at_a_time_and_are_read_until_then(
    server, never_quiet, monkeypatch
):
    racers = await polled_race(server, 3)
    given_back, poll = [], poller.Poller._poll

    def counting_poll(self):
        before = sum(is_polled(server, racer) for racer in racers)
        yield from poll(self)
        given_back.append(before - sum(is_polled(server, racer) for racer in racers))

    monkeypatch.setattr(poller.Poller, "_poll", counting_poll)
    monkeypatch.setattr(poller, "GIVEN_BACK_AT_ONCE", 1)
    monkeypatch.setattr(poller, "QUIET_READS", 100)
    await burst(racers[-1], 1)
    await until(lambda: not any(is_polled(server, racer) for racer in racers))
    assert given_back == [1, 1, 1]
