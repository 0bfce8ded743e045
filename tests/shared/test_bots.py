from dataclasses import asdict, replace
from itertools import pairwise
from statistics import mean

from shared.bots import LEVELS, MAX_BOT_MOVES, bot_moves
from shared.games.chessmith import CHESSMITH
from shared.games.chessmith.game import Chessmith
from shared.run import Deal, Run
from tests.shared.playing import every_ranked_game

SEED = "bots"


def gaps(moves):
    return [later - earlier for earlier, later in pairwise([0, *(ms for ms, _ in moves)])]


@every_ranked_game
def test_strengths_are_in_order_and_play_legally_in_time(game):
    seconds = game.pace_ms * 40 // 1000  # Long enough for a slow game's first points.

    def score(seed, strength):
        moves = bot_moves(game, seed, strength, "bot", seconds)
        assert moves[-1][0] < seconds * 1000
        return Run(Deal(game, seed), moves).score

    easy, medium, hard = (sum(score(seed, strength) for seed in "abc") for strength in LEVELS)
    assert 0 < easy < medium < hard


def test_a_stronger_bot_also_chooses_better():
    def share_of_best_moves(strength):
        run, best = Run(Deal(CHESSMITH, SEED)), []
        for ms, move in bot_moves(CHESSMITH, SEED, strength, "bot", 3600):
            worth = CHESSMITH.rate(run.state)
            best.append(worth[move] == max(worth.values()))
            run.play(move, ms)
        return mean(best)

    easy, medium, hard = map(share_of_best_moves, LEVELS)
    assert 0.3 < easy < medium < hard


def test_the_same_arguments_give_the_same_run_and_another_label_another():
    ada, again, bea = (bot_moves(CHESSMITH, SEED, "easy", label, 60) for label in "aab")
    assert ada == again
    assert [move for _, move in ada] != [move for _, move in bea]
    assert gaps(ada) != gaps(bea)


def test_a_shorter_race_cuts_the_run_short():
    whole = bot_moves(CHESSMITH, SEED, "hard", "bot", 60)
    assert bot_moves(CHESSMITH, SEED, "hard", "bot", 10) == [m for m in whole if m[0] < 10_000]


def test_the_pace_is_uneven_and_quicker_with_strength():
    easy, medium, hard = (gaps(bot_moves(CHESSMITH, SEED, s, "bot", 90)) for s in LEVELS)
    assert mean(easy) > mean(medium) > CHESSMITH.pace_ms > mean(hard) > CHESSMITH.pace_ms / 2
    assert max(hard) > 3 * min(hard)


def test_no_game_makes_a_bot_faster_than_three_moves_a_second():
    assert min(gaps(bot_moves(replace(CHESSMITH, pace_ms=1), SEED, "hard", "bot", 10))) > 333


class Endless(Chessmith):
    def play(self, state, move):
        return state

    def rate(self, state):
        return {"a1": 0.0}


def test_the_work_is_bounded_however_long_the_game():
    game = Endless(**asdict(CHESSMITH) | {"max_moves": 10**6})
    assert len(bot_moves(game, SEED, "hard", "bot", 3600)) == MAX_BOT_MOVES
