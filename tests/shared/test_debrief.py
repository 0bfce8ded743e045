from dataclasses import asdict

from shared.debrief import debrief
from shared.games.chessmith import CHESSMITH
from shared.games.chessmith.game import Chessmith
from shared.run import Deal, Run
from tests.shared.playing import at_random, best_rated, every_ranked_game, played

SEED = "debrief"


@every_ranked_game
def test_it_shows_the_costliest_moves_with_the_position_before_each(game):
    moves = played(game, SEED).moves[:20]
    lessons = debrief(game, SEED, moves)
    costs = [lesson["cost"] for lesson in lessons]
    assert len(lessons) == 3
    assert costs == sorted(costs, reverse=True)
    for lesson in lessons:
        before = Run(Deal(game, SEED), moves[: lesson["n"]])
        worth = game.rate(before.state)
        assert (lesson["ms"], lesson["played"]) == moves[lesson["n"]]
        assert (lesson["score"], lesson["view"]) == (before.score, before.view())
        assert worth[lesson["better"]] == max(worth.values())
        assert lesson["cost"] == round(worth[lesson["better"]] - worth[lesson["played"]]) > 0


def test_faultless_play_and_no_play_teach_nothing():
    assert debrief(CHESSMITH, SEED, played(CHESSMITH, SEED, best_rated).moves) == []
    assert debrief(CHESSMITH, SEED, []) == []


def test_it_finds_the_strike_that_stranded_a_run():
    def into_a_dead_end(run):
        fatal = (move for move in run.legal() if CHESSMITH.over(CHESSMITH.play(run.state, move)))
        return next(fatal, at_random(run))

    for seed in ("one", "two", "three"):
        run = played(CHESSMITH, seed, into_a_dead_end)
        worst = debrief(CHESSMITH, seed, run.moves)[0]
        assert worst["n"] == len(run.moves) - 1
        assert worst["cost"] > 300


class AnyCase(Chessmith):
    def play(self, state, move):
        return super().play(state, move.lower())


def test_another_spelling_of_a_move_costs_the_same():
    moves = played(CHESSMITH, SEED).moves[:20]
    shouted = [(ms, move.upper()) for ms, move in moves]
    assert debrief(AnyCase(**asdict(CHESSMITH)), SEED, shouted) == [
        lesson | {"played": lesson["played"].upper()} for lesson in debrief(CHESSMITH, SEED, moves)
    ]
