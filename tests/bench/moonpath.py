"""Skill against luck in Moonpath: `python -m tests.bench.moonpath` prints the manual's tables."""

import argparse
from dataclasses import replace
from statistics import mean, stdev

from shared.bots import bot_moves
from shared.dice import Dice
from shared.games.moonpath import MOONPATH, MOONPATH_1
from shared.games.moonpath.rules import Win, score
from shared.games.moonpath.view import previews
from shared.run import Deal, Run

# The hand, the rounds in sight, and what a win scores.
RULES = [
    (5, 3, Win(30, 8)),
    (5, 0, Win(30, 8)),
    (5, 1, Win(30, 8)),
    (5, 2, Win(30, 8)),
    (3, 3, Win(30, 8)),
    (4, 3, Win(30, 8)),
    (5, 3, Win(30)),
    (5, 3, Win(30, 5)),
    (5, 3, Win(100, 8)),
]


def at_random(game, state, dice):
    return dice.pick(game.legal(state), "choice", state.rounds_left)


def by_preview(key):
    return lambda game, state, dice: max(previews(state), key=key)["token"]


def best_rated(game, state, dice):
    worth = game.rate(state)
    return max(worth, key=worth.get)


most_points = by_preview(lambda token: token["points"])

WAYS = {
    "At random": at_random,
    "The lowest space": by_preview(lambda token: -token["space"]),
    "The most points now": most_points,
    "The most points now, but never an early win": by_preview(
        lambda token: token["points"] * (token["effect"] != "win")
    ),
    "The best rated": best_rated,
}


def play_deals(game, choose, seeds):
    """The last position of each deal."""
    ends = []
    for dice in (Dice(str(seed)) for seed in seeds):
        state = game.play(game.deal(dice), "fire")
        while not game.over(state):
            state = game.play(state, choose(game, state, dice))
        ends.append(state)
    return ends


def share_beaten(ends, others):
    """On what share of the deals `ends` scored more. A tie is no win."""
    return mean(score(end) > score(other) for end, other in zip(ends, others, strict=True))


def compare_ways(game, seeds):
    ends = {way: play_deals(game, choose, seeds) for way, choose in WAYS.items()}
    print("| Way to play | Mean score | Wins | Beats random | Beaten by the best rated |")
    for way, own in ends.items():
        wins = mean(game.outcome(end).won for end in own)
        print(
            f"| {way} | {mean(map(score, own)):.0f} | {wins:.0%} "
            f"| {share_beaten(own, ends['At random']):.1%} "
            f"| {share_beaten(ends['The best rated'], own):.1%} |"
        )


def compare_bots(game, seeds):
    def end(seed, strength):
        return Run(Deal(game, seed), bot_moves(game, seed, strength, "bot", game.seconds)).state

    hard, medium = ([end(str(seed), bot) for seed in seeds] for bot in ("hard", "medium"))
    print(f"The hard bot beats the medium one on {share_beaten(hard, medium):.1%}.")


def compare_rules(seeds):
    print("| Hand | In sight | Win | Best beats most points | That beats random | Best's score |")
    for hand, foresight, win in RULES:
        game = replace(MOONPATH, hand_size=hand, foresight=foresight, win=win)
        best, most, luck = (
            play_deals(game, way, seeds) for way in (best_rated, most_points, at_random)
        )
        scores = [score(end) for end in best]
        print(
            f"| {hand} | {foresight} | {win.points} + {win.per_round_left} a round "
            f"| {share_beaten(best, most):.1%} "
            f"| {share_beaten(most, luck):.1%} | {mean(scores):.0f} ± {stdev(scores):.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first deal")
    parser.add_argument("--rules", action="store_true", help="compare rules, not ways to play")
    parser.add_argument("--version", choices="12", default="2")
    args = parser.parse_args()
    deals = range(args.first, args.first + args.deals)
    if args.rules:
        compare_rules(deals)
    else:
        entry = MOONPATH if args.version == "2" else MOONPATH_1
        compare_ways(entry, deals)
        compare_bots(entry, deals)
