"""The rating gives sensible advice, from what a player can see."""

from dataclasses import replace

import pytest

from shared.dice import Dice
from shared.games.sanddab import SANDDAB
from shared.games.sanddab.projects import projects
from shared.games.sanddab.rules import saw_move
from shared.games.sanddab.wood import SQUARES
from tests.shared.games.test_sanddab import LEVELS, bench, play

# No two neighbours are alike, so nothing but what a test draws is worth much.
SCRAP = ["ogpnogpnog", "pnogpnogpn"] * 5


def among_scrap(*ranks, **rest):
    drawn = [rank + scrap[len(rank) :] for rank, scrap in zip(ranks, SCRAP, strict=False)]
    return bench(*drawn, *SCRAP[len(ranks) :], **rest)


def best(state):
    rates = SANDDAB.rate(state)
    return max(rates, key=rates.get)


def follow(game, seed, allowed=("",)):
    states = [game.deal(Dice(seed))]
    while rates := game.rate(states[-1]):
        move = max((move for move in rates if move.startswith(allowed)), key=rates.get)
        states.append(game.play(states[-1], move))
    return states


@pytest.mark.parametrize("game", LEVELS)
def test_every_project_can_be_built_as_planned(game):
    start = play(game.deal(Dice("plans")), "enamel red e5", "plane h e5", "plane v e5")
    found = list(projects(start.tiles, start.stock))
    assert len(found) > 10
    for project in found:
        built = play(start, *(f"{tool} {SQUARES[square]}" for tool, square in project.steps))
        assert built.tiles.count(".") - start.tiles.count(".") == project.lost_tiles
        assert play(built, saw_move(project.plank)).sawing.colour == project.colour


def test_it_mends_a_flaw_before_it_saws():
    state = among_scrap("rrrrr", "rrgrr", "rrrrr", red=1, yellow=0, blue=0, strokes=0)
    assert best(state) == "enamel red c2"
    assert best(play(state, "enamel red c2")) == "saw a1 e3"


def test_spoiling_a_plank_is_worse_than_wasting_a_jar():
    rates = SANDDAB.rate(among_scrap(*["rrrrr"] * 4, red=0, strokes=0))
    assert rates["saw a1 e4"] > rates["enamel blue i9"] > rates["enamel blue c2"] + 100


def test_it_saws_on_for_a_streak_and_refills_when_only_scrap_is_left():
    state = play(among_scrap("rrrrrr", "rrrrrr"), "saw a1 c2")
    assert best(state) == "saw d1 f2"
    assert best(play(state, "saw d1 f2")) == "refill"


def test_it_takes_a_notch_that_saves_the_run():
    last_notch = {"varnish": 1, "red": 0, "yellow": 0, "blue": 0, "strokes": 0}
    assert best(among_scrap("rr", **last_notch)) == "saw a1 b1"
    assert best(among_scrap("rr", bonuses={"e5": "varnish"}, **last_notch)) == "saw e5 e5"


def test_it_rates_every_move_without_seeing_the_supply():
    for state in follow(SANDDAB, "blind"):
        rates = SANDDAB.rate(state)
        assert rates.keys() == set(SANDDAB.legal(state))
        assert rates == SANDDAB.rate(replace(state, dice=None, drawn=None))


@pytest.mark.parametrize("game", LEVELS)
def test_following_it_beats_sawing_alone(game):
    with_tools = follow(game, "a")[-1].score
    without = follow(game, "a", allowed=("saw", "refill"))[-1].score
    assert with_tools > 3 * without
