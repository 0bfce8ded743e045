"""What time does to a room of any kind."""

import pytest

from server.clock import HOUR
from server.rooms.rules import membership, race_flow, timers
from server.rooms.rules.modes import private, quick
from tests.server.rooms.rules.plain import lobby, play, quick_match, race, run_until


@pytest.mark.parametrize(
    ("attended", "seated", "idle"),
    [
        (True, True, timers.IDLE_ATTENDED),
        (False, True, private.PRIVATE.idle_time),
        (False, False, timers.IDLE_EMPTY),
    ],
)
def test_an_idle_room_closes(attended, seated, idle):
    room = lobby()
    room.attended = attended
    membership.set_connected(room, "ann", attended, 0)
    if not seated:
        membership.unseat(room, "ann")
    assert run_until(room, idle - 1) == []
    assert run_until(room, idle)[-1] == "Closed"


def test_time_stands_still_through_an_outage():
    room = race("bob", seconds=60)
    play(room, "ann", 6000)
    membership.set_connected(room, "ann", False, 6000)
    timers.resume(room, 7000, 7000 + HOUR)
    assert room.race.ends_at == 65_000 + HOUR
    assert timers.due(room) == 6000 + HOUR + membership.HOST_GRACE
    play(room, "bob", 7000 + HOUR)
    assert room.race.entrants["bob"].run.ms == 2000

    gathering = quick_match(1)
    timers.resume(gathering, 1000, HOUR)
    assert gathering.gathers_until == HOUR + quick.GATHERS_FOR - 1000


def test_an_outage_does_not_move_a_race_that_is_over():
    room = race()
    race_flow.resign(room.race.entrants["ann"])
    run_until(room, 6000)
    timers.resume(room, 7000, HOUR)
    assert room.race.starts_at == 5000
