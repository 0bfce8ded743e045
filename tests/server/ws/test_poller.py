"""A busy node reads its racers' sockets once before each commit."""

import sqlite3
import sys
from contextlib import closing

import pytest

from server.clock import SECOND
from server.rooms.runtime.runner import RoomRunner
from server.ws import poller
from server.ws.connection import Connection
from shared.run import Run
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


def send_together(*sendings):
    """With no await between them, the frames are all there for the same poll."""
    for racer, frame in sendings:
        racer.socket.transport.write(frame)


async def answers_to(racer):
    since = len(racer.heard)
    await racer.settle()
    return [m.get("code") or m["n"] for m in racer.heard[since:] if m["type"] in ("board", "error")]


@pytest.mark.parametrize("turn_s", [0, float("inf")])
async def test_the_moves_of_one_poll_are_each_stored_and_answered_once(
    server, never_quiet, monkeypatch, turn_s
):
    racers = await polled_race(server, 4) + await polled_race(server, 1)
    monkeypatch.setattr("server.limits.turns.TURN_S", turn_s)
    sent = [(1, MOVES[1]), (1, "z9"), (1, MOVES[1]), (0, MOVES[0]), (1, MOVES[1])]
    send_together(*zip(racers, (message("move", n=n, move=m) for n, m in sent), strict=True))
    answers = [[2], ["illegal_move", 1], [2], [1], [2]]
    assert [await answers_to(racer) for racer in racers] == answers
    await server.restart(SECOND)
    runs = [server.run_of(racer.room["room"], racer.player) for racer in racers]
    assert [len(run.moves) for run in runs] == [2, 1, 2, 1, 2]


async def test_a_race_that_is_ended_in_the_same_poll_keeps_the_move_that_it_answers(
    server, never_quiet, monkeypatch
):
    host, racer = await polled_race(server, 2)
    monkeypatch.setattr("server.limits.turns.TURN_S", float("inf"))
    send_together((racer, message("move", n=1, move=MOVES[1])), (host, message("end")))
    assert not (await racer.expect("board", n=2))["done"]
    standings = (await racer.expect("results"))["standings"]
    assert {row["player"]: row["n"] for row in standings} == {host.player: 1, racer.player: 2}


@pytest.mark.parametrize("method", ["play", "view"])
async def test_a_game_that_fails_in_a_poll_ends_only_its_room(
    server, never_quiet, monkeypatch, caplog, method
):
    faulty, beside = await polled_race(server, 2)
    (sound,) = await polled_race(server, 1)
    run, works = server.run_of(faulty.room["room"], faulty.player), getattr(Run, method)
    monkeypatch.setattr(
        Run, method, lambda self, *args: 1 / 0 if self is run else works(self, *args)
    )
    move = message("move", n=1, move=MOVES[1])
    send_together((faulty, move), (beside, move), (sound, move))
    await sound.expect("board", n=2)
    for racer in (faulty, beside):
        assert (await racer.expect("left"))["reason"] == "room.failed"
        assert racer.board["n"] == 1
    assert "room_failed" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("half", ["play_move", "answer_move"])
async def test_a_fault_that_no_room_contains_does_not_stop_the_writer(
    server, never_quiet, monkeypatch, caplog, half
):
    (faulty,), (sound,) = await polled_race(server, 1), await polled_race(server, 1)
    room, works = server.room(faulty.room["room"]), getattr(RoomRunner, half)
    monkeypatch.setattr(
        RoomRunner, half, lambda self, *args: 1 / 0 if self.room is room else works(self, *args)
    )
    move = message("move", n=1, move=MOVES[1])
    send_together((faulty, move), (sound, move))
    await sound.expect("board", n=2)
    assert "connection_failed" in caplog.text
    caplog.clear()
