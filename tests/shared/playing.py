"""Seeded players for any game."""

import pytest

from shared.dice import Dice
from shared.games import GAMES
from shared.run import Deal, Run

RANKED = [game for game in GAMES.current.values() if game.ranked]


def name_of(game):
    return f"{game.id}-{game.version}"


every_entry = pytest.mark.parametrize("game", GAMES.entries, ids=name_of)
every_ranked_game = pytest.mark.parametrize("game", RANKED, ids=name_of)


def in_english(outcome):
    return outcome.text.english, outcome.won


def at_random(run):
    return Dice(run.deal.seed).pick(run.legal(), "player", len(run.moves))


def best_rated(run):
    worth = run.deal.game.rate(run.state)
    return max(worth, key=worth.get)


def fairly(run):
    """Mostly good moves, to get deep into a game, and every third a random one."""
    return best_rated(run) if len(run.moves) % 3 else at_random(run)


def steps(game, seed, choose=at_random):
    """Yields one run at each of its positions, from the deal to the end."""
    run = Run(Deal(game, seed))
    yield run
    while not run.done:
        run.play(choose(run), run.ms + game.pace_ms)
        yield run


def played(game, seed, choose=at_random):
    *_, run = steps(game, seed, choose)
    return run
