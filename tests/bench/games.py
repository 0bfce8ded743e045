"""What each game costs the server, and how well its bots play: `python -m tests.bench.games`."""

import argparse
from statistics import mean, stdev
from time import process_time

from shared.bots import LEVELS, bot_moves
from shared.dice import Dice
from shared.games import GAMES
from shared.games.chessnuts.position import position_after, san_of
from shared.run import Deal, Run
from tests.shared.playing import fairly, played

REPEATS = 3


def cpu(work, *args):
    """Seconds of CPU. The least of a few tries, since other programs only ever add to it."""
    times = []
    for _ in range(REPEATS):
        for remembered in (position_after, san_of):  # The first racer's cost, not a follower's.
            remembered.cache_clear()
        start = process_time()
        work(*args)
        times.append(process_time() - start)
    return min(times)


def answer(game, state, move):
    """All that the server asks of a game for one move."""
    state = game.play(state, move)
    return game.view(state), game.score(state), game.over(state)


def cost_row(game, seeds):
    deals, moves = [], []
    for seed in seeds:
        deals.append(cpu(game.deal, Dice(seed)) * 1e3)
        run = played(game, seed, fairly)
        state = run.deal.start()
        for _, move in run.moves:
            moves.append(cpu(answer, game, state, move) * 1e6)
            state = game.play(state, move)
    return [game.id, f"{mean(moves):.0f}", f"{max(moves):.0f}", f"{mean(deals):.2f}"]


def random_score(game, seed):
    in_time = [(ms, move) for ms, move in played(game, seed).moves if ms < game.seconds * 1000]
    return Run(Deal(game, seed), in_time).score


def strength_row(game, seeds):
    columns = [[random_score(game, seed) for seed in seeds]]
    start = process_time()
    for strength in LEVELS:
        runs = {seed: bot_moves(game, seed, strength, "bench", game.seconds) for seed in seeds}
        columns.append([Run(Deal(game, seed), moves).score for seed, moves in runs.items()])
    ms = (process_time() - start) * 1e3 / len(LEVELS) / len(seeds)
    means = [f"{mean(scores):.0f} ± {stdev(scores) / len(seeds) ** 0.5:.0f}" for scores in columns]
    return [game.id, *means, f"{ms:.0f}"]


def print_table(heads, rows):
    print("|", " | ".join(heads), "|")
    print("|---" + "|--:" * (len(heads) - 1) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES.current, help="default: all")
    parser.add_argument("--deals", type=int, default=50, help="deals a game (default: 50)")
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("--deals must be 2 or more")
    games = [GAMES.find(game) for game in options.game or GAMES.current]
    seeds = [f"bench {n}" for n in range(options.deals)]
    print_table(
        ["Game", "Mean move, µs", "Worst move, µs", "Deal, ms"],
        (cost_row(game, seeds) for game in games),
    )
    print_table(
        ["Game", "Random", *map(str.title, LEVELS), "CPU a bot's run, ms"],
        (strength_row(game, seeds) for game in games if game.ranked),
    )


if __name__ == "__main__":
    main()
