"""The wall clock gives dates, and nothing that decides a race."""

from types import SimpleNamespace

import pytest

from server.clock import DAY, MINUTE, SECOND, Clock, day_of


@pytest.mark.parametrize("step", [-MINUTE, MINUTE])
def test_the_clock_does_not_step_with_the_wall_clock_but_follows_it_slowly(monkeypatch, step):
    ms = SimpleNamespace(steady=5, wall=1000 * DAY)
    system = SimpleNamespace(
        monotonic_ns=lambda: ms.steady * 10**6, time_ns=lambda: (ms.wall + ms.steady) * 10**6
    )
    monkeypatch.setattr("server.clock.time", system)
    clock = Clock()
    began = clock.now()
    ms.wall += step
    assert clock.now() == began
    assert clock.wall_at(began) == clock.wall() == began + step
    assert clock.moment_at(clock.wall()) == began
    ms.steady += 10 * SECOND
    assert abs(clock.now() - began - 10 * SECOND) == 10
    ms.steady += DAY
    assert clock.now() == clock.wall()


@pytest.mark.parametrize("step", [-DAY, DAY])
async def test_a_step_changes_a_race_s_date_and_not_its_times(server, step):
    (racer,) = await server.race(1, seconds=10)
    began = racer.room["starts_at"]
    server.clock.wall_step = step
    await server.advance(9 * SECOND)
    await racer.move()
    await server.advance(SECOND)
    results = await racer.expect("results")
    assert results["standings"][0]["ms"] == 9 * SECOND
    assert (await server.api(f"races/{results['race']}"))["at"] == began + step
    today = str(day_of(began + step))
    assert (await racer.ask("daily", "room", game="chessmith"))["date"] == today
    assert (await server.api("daily?game=chessmith"))["date"] == today


async def test_a_restart_on_a_clock_that_is_behind_keeps_a_race_s_time_and_seats(server):
    (racer,) = await server.race(1, seconds=10)
    await server.advance(4 * SECOND)
    await server.restart(outage_ms=-MINUTE)
    again = await server.player(token=racer.token)
    room = await again.ask("join", "room", room=racer.room["room"])
    assert room["ends_at"] - room["now"] == 6 * SECOND
