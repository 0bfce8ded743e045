"""Random histories of rooms, journal and recovery. docs/durability.md says how to run more."""

import os
import re
from collections import Counter

import pytest

from server.rooms.rules import membership, timers
from server.rooms.runtime import frames, runner
from server.store.commit.outbox import Outbox
from server.store.rooms import nodes
from tests.simulation.promises import Broken
from tests.simulation.world import live_through

HISTORIES = int(os.environ.get("SIMULATION_HISTORIES", 120))
FIRST_SEED = int(os.environ.get("SIMULATION_SEED", 0))


def test_every_history_keeps_the_promises():
    for seed in range(FIRST_SEED, FIRST_SEED + HISTORIES):
        live_through(seed)


def test_histories_repeat_and_reach_what_matters():
    once, again = ([live_through(seed) for seed in range(15)] for _ in range(2))
    assert once == again
    seen = sum(once, Counter())
    assert seen["moves"] > 50
    assert (
        min(
            seen[what]
            for what in (
                "decisions",
                "steps with a stand-in",
                "results",
                "races through a crash",
                "races through an outage",
            )
        )
        > 5
    )


def answer_before_storing(patch):
    patch.setattr(Outbox, "post", lambda _, client, frame: client.deliver([frame]))


def store_a_batch_again_after_a_lost_reply(patch):
    renew = nodes.renew

    async def always(*args):
        await renew(*args)
        return True

    patch.setattr(nodes, "renew", always)


def let_the_clock_run_through_an_outage(patch):
    resume = timers.resume
    patch.setattr(timers, "resume", lambda room, _, now: resume(room, now, now))


def never_give_up_a_seat(patch):
    patch.setattr(runner.RoomRunner, "vacate", lambda *_: None)


def keep_a_lent_role(patch):
    patch.setattr(membership, "return_role", lambda *_: [])


def tell_watchers_the_new_code(patch):
    patch.setattr(frames, "with_known_code", lambda _, message, player: message)


def broken_promises(seeds):
    for seed in seeds:
        try:
            live_through(seed)
        except Broken as broken:
            yield str(broken)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (answer_before_storing, "an answered move is stored|a told result is stored"),
        (store_a_batch_again_after_a_lost_reply, "an answered move is stored"),
        (let_the_clock_run_through_an_outage, "an outage costs nobody time"),
        (never_give_up_a_seat, "a player has one seat"),
        (keep_a_lent_role, "an owner who is here is the host"),
        (tell_watchers_the_new_code, "a new code reaches only"),
    ],
)
def test_a_planted_bug_is_caught(plant, promise, monkeypatch):
    plant(monkeypatch)
    assert any(re.search(promise, broken) for broken in broken_promises(range(100)))
