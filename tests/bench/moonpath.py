"""Skill against luck in Moonpath: `python -m tests.bench.moonpath` prints the manual's table."""

from statistics import mean

from shared.games.moonpath import MOONPATH
from tests.shared.games.test_moonpath import best_rated, by_preview, playthrough

DEALS = 500
WAYS = {
    "At random": None,
    "The highest space": by_preview(lambda preview: preview["space"]),
    "The lowest space": by_preview(lambda preview: -preview["space"]),
    "The most points now": by_preview(lambda preview: preview["points"]),
    "The best rated": best_rated,
}

if __name__ == "__main__":
    for way, choose in WAYS.items():
        ends = [playthrough(MOONPATH, str(seed), choose)[-1] for seed in range(DEALS)]
        wins = mean(MOONPATH.outcome(end).won for end in ends)
        print(f"| {way} | {mean(map(MOONPATH.score, ends)):.0f} | {wins:.0%} |")
