import asyncio
from types import SimpleNamespace

from server.store.commit import pace


def on_a_hand_clock(monkeypatch):
    """Returns the clock, and the naps that the event loop has taken."""
    clock, naps = SimpleNamespace(now=0.0), []
    monkeypatch.setattr(
        pace, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=naps.append)
    )
    return clock, naps


async def work(clock, turns):
    for _ in range(turns):
        clock.now += 1
        await asyncio.sleep(0)


async def test_the_loop_dozes_only_after_its_work_and_only_for_what_is_left(monkeypatch):
    clock, naps = on_a_hand_clock(monkeypatch)
    await asyncio.gather(pace.doze(until=10), work(clock, turns=4))
    assert naps == [6]


async def test_a_busy_loop_never_dozes(monkeypatch):
    clock, naps = on_a_hand_clock(monkeypatch)
    await asyncio.gather(pace.doze(until=10), work(clock, turns=20))
    assert naps == []
