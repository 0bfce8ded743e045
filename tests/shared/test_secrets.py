"""No game's view holds a secret, tested without knowing what its secrets are.

A twin is the same deal with one roll of the dice changed. Play both alike. If the view gave away
what is still to come, every twin that differs at all would differ from the first view on.
"""

import json
from dataclasses import asdict
from itertools import islice

import pytest

from shared.dice import Dice
from shared.games.chessmith import CHESSMITH
from shared.games.chessmith.game import Chessmith
from shared.run import commitment
from tests.shared.playing import every_entry, fairly, played, steps

SEED = "a seed that nobody may see"


class BentDice(Dice):
    """Notes every roll, and changes the one named `bent`."""

    def __init__(self, bent=None):
        super().__init__(SEED)
        self.bent = bent
        self.rolled = {}

    def below(self, bound, *label):
        self.rolled[label] = bound
        return (super().below(bound, *label) + (label == self.bent) * (bound // 2)) % bound


def states(game, dice, moves):
    state = game.deal(dice)
    yield state
    for _, move in moves:
        state = game.play(state, move)
        yield state


def twins(game):
    """None if the game has no luck. Else each pair of states that look alike for the last time."""
    moves, dice = played(game, SEED, fairly).moves, BentDice()
    true = [(state, game.view(state)) for state in states(game, dice, moves)]

    def search():
        for roll in Dice(SEED).shuffled(dice.rolled)[:60]:
            alike = None
            for (state, view), twin in zip(true, states(game, BentDice(roll), moves), strict=True):
                if game.view(twin) != view:
                    yield from [alike] if alike else []
                    break
                alike = state, twin

    return list(islice(search(), 5)) if dice.rolled else None


def check_secrets(game):
    pairs = twins(game)
    assert pairs != [], "all of the luck shows in the first view"
    for state, twin in pairs or []:
        assert game.rate(state) == game.rate(twin), "the rating knows more than the view"


@every_entry
def test_luck_stays_hidden_from_the_view_and_the_rating(game):
    check_secrets(game)


@every_entry
def test_no_view_names_the_seed_or_the_solution(game):
    for run in steps(game, SEED):
        solution = game.solution(run.deal.start())
        secrets = [SEED, commitment(SEED)] + [json.dumps(solution)[1:-1]] * bool(solution)
        assert not any(secret in json.dumps(run.view()) for secret in secrets)


class Telltale(Chessmith):
    def view(self, state):
        return super().view(state) | {"layers": state.layout.layers}


class Peeker(Chessmith):
    def rate(self, state):
        return {
            move: worth + state.layout.layers[2].count("1")
            for move, worth in super().rate(state).items()
        }


@pytest.mark.parametrize(("cheat", "caught"), [(Telltale, "first view"), (Peeker, "knows more")])
def test_a_planted_leak_is_caught(cheat, caught):
    with pytest.raises(AssertionError, match=caught):
        check_secrets(cheat(**asdict(CHESSMITH)))
