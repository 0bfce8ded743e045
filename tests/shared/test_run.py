import pickle
from dataclasses import replace

import pytest

import shared
from shared.game import IllegalMove
from shared.games.chessmith import CHESSMITH
from shared.games.chessmith.game import Chessmith
from shared.record import Record, RecordedRun, frames, verify
from shared.registry import Registry, UnknownGame
from shared.run import Deal, Run, commitment
from shared.words import WORDS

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


class InDebt(Chessmith):
    def score(self, state):
        return state.score - 25


def test_a_score_may_start_anywhere_and_be_below_zero():
    game = InDebt(**vars(CHESSMITH))
    idle, busy = Run(Deal(game, "run")), Run(Deal(game, "run"), [(1, WALK[0])])
    assert (idle.score, busy.score) == (-25, -15)
    runs = [
        RecordedRun(player=str(rank), name="Ada", score=run.score, moves=run.moves, rank=rank)
        for rank, run in enumerate([busy, idle], 1)
    ]
    deal = {"game": game.id, "version": game.version, "seed": "run"}
    verify(
        Record(format=1, race="r", commitment=commitment("run"), runs=runs, **deal),
        Registry([game]),
    )
    assert frames(idle.deal, [])[0]["score"] == -25


@pytest.mark.parametrize("error", [IllegalMove, UnknownGame])
def test_an_error_has_a_text_even_if_it_is_given_a_plain_sentence(error):
    keyed, plain = error(WORDS("run_over")), error("Not {{that}}.")
    assert (keyed.text.key, keyed.args) == ("run_over", ("This run is over.",))
    assert plain.text == ("untranslated", {"text": "Not {{that}}."}, str(plain))
    assert str(plain) == "Not {{that}}."
    assert pickle.loads(pickle.dumps(keyed)).text == keyed.text
