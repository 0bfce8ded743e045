"""How well each level of bot scores in each ranked game, so that simulated races need no play.

`python -m tests.ratings.scores GAME` measures one game again.
"""

import argparse
import json
from itertools import combinations
from math import sqrt
from pathlib import Path
from statistics import correlation, fmean, stdev

from shared.bots import HABITS, bot_moves
from shared.games import GAMES
from shared.run import Deal, Run
from tests.shared.playing import RANKED, name_of

MEASURED = Path(__file__).with_suffix(".json")


class Scores:
    """Draws from a normal distribution. Between two measured levels it lies in between."""

    def __init__(self, game):
        measured = json.loads(MEASURED.read_text())[name_of(game)]
        self._levels, self._shared = measured["levels"], measured["shared"]

    def on_one_deal(self, levels, luck):
        deal = luck.gauss() * sqrt(self._shared)
        return [self._at(level, deal + luck.gauss() * sqrt(1 - self._shared)) for level in levels]

    def _at(self, level, deviations):
        above = next(n for n, (high, _, _) in enumerate(self._levels) if n and high >= level)
        (low, *weaker), (high, *stronger) = self._levels[above - 1 : above + 1]
        share = (level - low) / (high - low)
        mean, deviation = (a + (b - a) * share for a, b in zip(weaker, stronger, strict=True))
        return mean + deviation * deviations


def measure(game, deals):
    """Each level's mean and standard deviation, and the deal's share of the variance."""

    def score(level, seed):
        return Run(Deal(game, seed), bot_moves(game, seed, level, str(level), game.seconds)).score

    runs = {level: [score(level, f"deal {n}") for n in range(deals)] for level in HABITS}
    varying = [scores for scores in runs.values() if stdev(scores)]
    shared = fmean(correlation(*pair) for pair in combinations(varying, 2))
    levels = [[level, round(fmean(its), 1), round(stdev(its), 1)] for level, its in runs.items()]
    return {"deals": deals, "shared": round(max(0, shared), 2), "levels": levels}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game.id for game in RANKED])
    parser.add_argument("--deals", type=int, default=30)
    options = parser.parse_args()
    game = GAMES.find(options.game)
    rows = json.loads(MEASURED.read_text()) | {name_of(game): measure(game, options.deals)}
    lines = (f' "{name}": {json.dumps(row)}' for name, row in sorted(rows.items()))
    MEASURED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
