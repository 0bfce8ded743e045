"""What an interruption does to ratings, over many random races."""

import random

import pytest

from server.clock import SECOND
from server.rooms.rules import membership, race_flow, stakes, stored
from shared.ranking import merit
from shared.skill import EVIDENCE_TO_SETTLE, NEWCOMER, Contender, Skill, skills_after
from tests.server.rooms.rules.plain import CHESSMITH, order, player, race

START = 5000  # When the race of `plain.race` begins.


def play(room, who, moves, now):
    current, entrant = race_flow.entrant_of(room, who)
    solution = CHESSMITH.solution(current.deal.start())
    for _ in range(moves):
        n = len(entrant.run.moves)
        race_flow.move(current, entrant, n, solution[n], START + now)


def gains(room):
    """Between settled equals, and by way of the stored row."""
    for who, entrant in stored.load(stored.dump(room), room.code).race.entrants.items():
        room.race.entrants[who].cut = entrant.cut
    staked = stakes.of_race(room, room.race)
    equal = Skill(NEWCOMER, EVIDENCE_TO_SETTLE)
    after = skills_after([Contender(equal, stake) for stake in staked.values()], [])
    changes = [(skill or equal).rating - NEWCOMER for skill in after]
    return dict(zip(staked, changes, strict=True))


@pytest.mark.parametrize("seed", range(40))
def test_whatever_a_host_who_does_not_race_does_the_one_behind_loses(seed):
    luck, room = random.Random(seed), race("bob", "cat")
    now = luck.randrange(1, 150) * SECOND
    play(room, "bob", luck.randint(1, 8), now)
    play(room, "cat", luck.randint(1, 8), now + 1)
    runs = {who: room.race.entrants[who].run for who in ("bob", "cat")}
    leader, behind = sorted(runs, key=lambda who: merit(runs[who].score, runs[who].ms))
    if removed := luck.choice([None, leader, behind]):
        order(room, "remove", player=removed, now=START + now + 2)
        play(room, behind if removed == leader else leader, luck.randint(0, 12), now + 3)
        if luck.random() < 0.5:
            membership.take_seat(room, player(removed), START + now + 20 * SECOND)
    order(room, "end", now=START + now + 21 * SECOND)
    found = gains(room)
    assert found[behind] < 0
    assert found[leader] == 0


def test_wins_in_a_race_that_was_ended_make_up_for_its_losses():
    room = race(*"vwxyz")
    for moves, who in enumerate("vwxyz", 1):
        play(room, who, moves, SECOND)
    order(room, "end", now=START + 100 * SECOND)
    assert gains(room) == {"v": -80, "w": -40, "x": 0, "y": 0, "z": 0}


def test_one_who_had_not_moved_loses_nothing_to_a_racer_who_was_removed():
    room = race("bob", "cat")
    play(room, "bob", 1, 1)
    order(room, "remove", player="bob", now=START + 2)
    play(room, "cat", 5, SECOND)
    assert gains(room) == {"bob": 0, "cat": 0}


@pytest.mark.parametrize(("removals", "expected"), [(1, [-27, 27]), (2, [0, -27])])
def test_brief_removals_are_undone_until_they_add_up(removals, expected):
    room = race("bob", "cat")
    play(room, "bob", 2, 1)
    play(room, "cat", 1, 2)
    for at in range(START + SECOND, START + 10 * SECOND * removals, 10 * SECOND):
        order(room, "remove", player="bob", now=at)
        membership.take_seat(room, player("bob"), at + 6 * SECOND)
    play(room, "cat", 5, 30 * SECOND)
    assert list(gains(room).values()) == expected


def test_a_racer_who_is_stopped_while_ahead_cannot_play_on_for_a_win_at_no_risk():
    room = race("bob", "cat")
    play(room, "bob", 2, 1)
    play(room, "cat", 1, 2)
    order(room, "remove", player="bob", now=START + SECOND)
    membership.take_seat(room, player("bob"), START + 20 * SECOND)
    play(room, "bob", 5, 30 * SECOND)
    assert gains(room)["bob"] == 0


def test_a_leader_who_was_held_back_does_not_lose_by_a_later_stop():
    room = race("bob", "cat")
    play(room, "bob", 2, 1)
    play(room, "cat", 1, 2)
    order(room, "remove", player="bob", now=START + SECOND)
    play(room, "cat", 3, 2 * SECOND)
    order(room, "remove", player="cat", now=START + 3 * SECOND)
    membership.take_seat(room, player("bob"), START + 20 * SECOND)
    play(room, "bob", 5, 30 * SECOND)
    assert gains(room) == {"bob": 0, "cat": -27}


@pytest.mark.parametrize("moves_before", [0, 1])
def test_a_removal_before_the_rival_has_moved_gives_no_race_without_risk(moves_before):
    room = race("bob", "cat")
    play(room, "bob", moves_before, 1)
    order(room, "remove", player="bob", now=START + 2)
    membership.take_seat(room, player("bob"), START + 11 * SECOND)
    play(room, "bob", 1, 12 * SECOND)
    play(room, "cat", 5, 13 * SECOND)
    assert gains(room) == {"bob": -27, "cat": 0}
