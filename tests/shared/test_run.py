from dataclasses import replace

import pytest

import shared
from shared.game import IllegalMove
from shared.games import Registry, UnknownGame
from shared.games.chessmith import CHESSMITH
from shared.run import Deal, Run, commitment

DEAL = Deal(CHESSMITH, "run")
WALK = CHESSMITH.solution(DEAL.start())


def test_a_run_keeps_its_moves_and_their_times():
    run = Run(DEAL)
    assert (run.moves, run.ms, run.score, run.done) == ([], 0, 0, False)
    run.play(WALK[0], 400)
    assert (run.moves, run.ms, run.score, run.done) == ([(400, WALK[0])], 400, 10, False)


def test_racers_share_a_deal_but_not_their_moves():
    mine, yours = Run(DEAL), Run(DEAL)
    assert mine.state is yours.state
    mine.play("a1")
    assert yours.view()["strikes"] == "0" * 36


def test_a_replay_refuses_an_illegal_move():
    with pytest.raises(IllegalMove, match="twice in a row"):
        Run(DEAL, [(1, "a1"), (2, "a1")])


def test_a_run_stops_at_max_moves_even_if_the_game_would_go_on():
    run = Run(Deal(replace(CHESSMITH, max_moves=3), "run"), enumerate(WALK[:3]))
    assert (run.done, run.legal()) == (True, [])
    with pytest.raises(IllegalMove, match="over"):
        run.play(WALK[3])


def test_the_commitment_is_the_sha256_of_the_seed():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_other_programs_get_the_same_deal_as_the_server():
    assert shared.new_run("chessmith", "run").view() == Run(DEAL).view()


def test_the_registry_keeps_old_versions_and_says_what_it_has():
    successor = replace(CHESSMITH, version="2")
    games = Registry([CHESSMITH, successor])
    assert games.find("chessmith") is successor
    assert games.find("chessmith", "1") is CHESSMITH
    with pytest.raises(UnknownGame, match="only 1, 2"):
        games.find("chessmith", "3")
    with pytest.raises(UnknownGame, match="Choose from chessmith"):
        games.find("draughts")
