"""A room's stored row."""

import json
from pathlib import Path

import pytest

from server.rooms.rules import race_flow, ranked, stored, timers
from shared.registry import Registry, UnknownGame
from tests.server.rooms.rules.plain import (
    factory,
    lobby,
    order,
    play,
    quick_match,
    race,
    run_until,
    standings,
)
from tests.support.games import STAIRS_1

# Each was written by a release, and stays as it is. When a release changes the row, add a file.
PINNED = sorted((Path(__file__).parents[1] / "stored").glob("*.json"))
RENAMED = {"outcasts": "expelled", "seats_given": "lanes_given", "seat": "lane"}


def restored(row, moves=()):
    room = stored.load(row, "CODE")
    stored.restore(room, {(room.race.id, lane): played for lane, played in moves}, factory())
    return room


def holds(now, then):
    """Whether `now` has all that `then` has; it may have more fields."""
    if isinstance(then, dict):
        return all(holds(now[RENAMED.get(key, key)], value) for key, value in then.items())
    return now == then


@pytest.mark.parametrize("file", PINNED, ids=lambda file: file.stem)
def test_a_row_of_every_release_loads_whole_and_its_race_goes_on(file):
    pinned = json.loads(file.read_text())
    state = pinned["state"]
    room = restored(json.dumps(state), pinned["moves"])
    assert room.race.unranked.english == state["race"].pop("unranked")
    del state["seed_used"]
    people = state["members"] | state["outcasts"]
    labelled = {who: each["name"] for who, each in people.items() if each.pop("relabelled")}
    assert {who: label.name for who, label in room.labels.items()} == labelled
    assert room.owner == state["host"]
    for entrant in state["race"]["entrants"].values():
        entrant["name"] = "Removed racer" if entrant["removed"] else entrant["name"]
    assert holds(json.loads(stored.dump(room)), state)
    assert {who: run.score for who, run in standings(room).items()} == pinned["scores"]

    timers.resume(room, 9000, 100_000)
    play(room, room.host, 100_000)
    race_flow.resign(room.race.entrants[room.host])
    assert "RaceFinished" in run_until(room, room.race.ends_at)
    order(room, "start", by=room.host, now=room.race.ends_at)
    assert room.race.seed != state["seed"]


@pytest.mark.parametrize(
    ("used", "finished", "race_seed", "kept"),
    [
        (True, False, "pinned", True),
        (True, True, "pinned", False),
        (True, False, "drawn", False),
        (False, True, "pinned", True),
    ],
)
def test_format_1_keeps_a_chosen_seed_until_its_race_is_over(used, finished, race_seed, kept):
    state = json.loads(PINNED[0].read_text())["state"] | {"seed_used": used}
    state["race"] |= {"finished": finished, "seed": race_seed}
    assert stored.load(json.dumps(state), "CODE").seed == ("pinned" if kept else None)


def test_a_race_comes_back_from_its_row_and_its_moves():
    room = race("bob", "cat", seconds=10)
    play(room, "ann", 6000)
    order(room, "ban", player="cat")
    row = stored.dump(room)
    again = restored(row, [(each.lane, each.run.moves) for each in room.race.entrants.values()])
    assert (stored.dump(again), again.code, again.mode) == (row, "CODE", room.mode)
    assert standings(again) == standings(room)
    assert ranked.reason_for_room(again).params == ranked.reason_for_room(room).params != {}


def test_a_run_that_ended_after_its_row_was_written_comes_back_as_over():
    room = race("bob")
    row, ann = stored.dump(room), room.race.entrants["ann"]
    while not ann.done:
        play(room, "ann", 6000)
    assert not restored(row, [(ann.lane, ann.run.moves)]).is_racing("ann")


def test_a_lobby_comes_back_with_its_mode():
    room = quick_match(2)
    assert timers.due(restored(stored.dump(room))) == timers.due(room)


def test_a_room_whose_game_is_not_installed_says_so():
    room = stored.load(stored.dump(lobby()), "CODE")
    with pytest.raises(UnknownGame):
        stored.restore(room, {}, factory(Registry([STAIRS_1])))
