"""What every registry entry must do. No game is named here, so a new one is tested as it is."""

import json
import os
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.game import MAX_MOVE_LENGTH, IllegalMove
from shared.games import GAMES
from shared.run import Deal, Run
from tests.shared.playing import at_random, every_entry, fairly, played, steps

SEED = "conformance ✓"
ROOT = Path(__file__).parents[2]
ELSEWHERE = f"""
import json
from shared.games import GAMES
from tests.shared.playing import fairly, steps
runs = [steps(game, {SEED!a}, fairly) for game in GAMES.entries]
print(json.dumps([[run.view() for run in positions] for positions in runs]))
"""


@cache
def history(game):
    """A run, and every state that it passed through."""
    states = []
    for run in steps(game, SEED, fairly):
        states.append(run.state)
    return run, states


def sample(states, count=6):
    return states[:: max(1, len(states) // count)]


@every_entry
def test_it_has_a_board_and_tables_to_serve(game):
    for file in ("board.js", "board.css", "picture.svg"):
        assert (ROOT / "client_web" / "games" / game.family / file).is_file()
    assert isinstance(json.loads(json.dumps(game.tables(), allow_nan=False)), dict)


@every_entry
def test_a_run_starts_neither_over_nor_won(game):
    start = history(game)[1][0]
    assert (game.over(start), game.outcome(start).won) == (False, False)
    assert Run(Deal(game, SEED)).score == game.score(start)


@every_entry
def test_it_can_go_to_a_worker(game):
    assert pickle.loads(pickle.dumps(game)) == game


@every_entry
def test_it_says_truly_whether_it_has_a_score(game):
    assert game.scored == any(game.score(state) for state in history(game)[1])


def test_another_process_deals_and_plays_the_same():
    here = [[game.view(state) for state in history(game)[1]] for game in GAMES.entries]
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    there = subprocess.check_output([sys.executable, "-c", ELSEWHERE], cwd=ROOT, env=environment)
    assert json.loads(there) == json.loads(json.dumps(here))


@every_entry
def test_a_replay_equals_live_play(game):
    live, _ = history(game)
    replay = Run(Deal(game, SEED), live.moves)
    assert replay.state == live.state
    assert (replay.score, replay.done, replay.view()) == (live.score, live.done, live.view())


@every_entry
def test_every_position_can_be_sent_and_described(game):
    for state in history(game)[1]:
        view = game.view(state)
        assert json.loads(json.dumps(view, allow_nan=False)).keys() == view.keys()
        assert type(game.score(state)) is int
        text = game.outcome(state).text
        assert text.english
        assert text.key.startswith(f"{game.family}.")
        assert text == game.words(text.key, **json.loads(json.dumps(text.params)))
        assert game.over(state) == (not game.legal(state))


@every_entry
def test_every_listed_move_is_played_and_leaves_the_old_state_alone(game):
    for state in sample(history(game)[1]):
        copy, view, legal = pickle.loads(pickle.dumps(state)), game.view(state), game.legal(state)
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert len(move) <= MAX_MOVE_LENGTH
            assert game.play(state, move) != state
        assert (state, game.view(state)) == (copy, view)


@st.composite
def near_misses(draw, moves):
    """A real move, perhaps of another position, with a slip of the finger in it."""
    move = draw(st.sampled_from(moves))
    start = draw(st.integers(0, len(move)))
    end = draw(st.integers(start, start + 1))
    slip = draw(st.text("019ahqzA :-,\n\0²٣", max_size=2))
    spellings = [move[:start] + slip + move[end:], move, move.upper(), move[::-1], move * 2]
    return draw(st.sampled_from(spellings))


@every_entry
def test_any_text_is_played_or_cleanly_refused(game):
    run, states = history(game)
    known = [move for state in sample(states) for move in game.legal(state)]
    texts = st.text() | near_misses(known) | st.sampled_from(["9" * 5000, "\ud800"])

    @settings(max_examples=30, derandomize=True, deadline=None, database=None)
    @given(st.integers(0, min(len(run.moves), 30)), st.lists(texts, min_size=8, max_size=8))
    def check(n, attempts):
        for text in attempts:
            try:
                after = game.play(states[n], text)
            except IllegalMove as refusal:
                assert 0 < len(str(refusal)) < 200
                assert refusal.text == GAMES.text(refusal.text.key, refusal.text.params)
            else:
                assert after in (game.play(states[n], move) for move in game.legal(states[n]))

    check()


@every_entry
def test_a_refusal_changes_nothing(game):
    live, _ = history(game)
    run = Run(Deal(game, SEED))
    for ms, move in live.moves:
        with pytest.raises(IllegalMove):
            run.play(f"?{move}?", ms)
        run.play(move, ms)
    assert (run.state, run.moves, run.score) == (live.state, live.moves, live.score)


@every_entry
def test_a_finished_game_refuses_every_move(game):
    run, states = history(game)
    for move in {*game.legal(states[0]), *game.legal(states[-2])}:
        with pytest.raises(IllegalMove):
            game.play(run.state, move)


@every_entry
@pytest.mark.parametrize(
    "choose",
    [at_random, lambda run: run.legal()[0], lambda run: run.legal()[-1]],
    ids=["random", "always first", "always last"],
)
def test_the_rules_themselves_end_every_run(game, choose):
    """A run is cut off at `max_moves`; a game that needs the cut could have gone on for ever."""
    assert game.over(played(game, "to the end", choose).state)


@every_entry
def test_the_rating_covers_the_legal_moves_and_never_wavers(game):
    for state in sample(history(game)[1]):
        worth = game.rate(state)
        assert sorted(worth) == sorted(game.legal(state))
        assert json.loads(json.dumps(worth, allow_nan=False)) == game.rate(state)


@every_entry
def test_a_solution_wins(game):
    deal = Deal(game, SEED)
    moves = game.solution(deal.start())
    assert Run(deal, enumerate(moves)).outcome().won == bool(moves)
