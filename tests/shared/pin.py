"""Records a playthrough of each registry entry that has none: `python -m tests.shared.pin`.

It never overwrites. If a playthrough stops matching, stored records have stopped verifying too:
undo the change, or release it as a new version beside the old one.
"""

import json
from hashlib import sha256
from pathlib import Path

from shared.games import GAMES
from shared.run import Deal, Run
from tests.shared.playing import at_random, best_rated, name_of, played

FOLDER = Path(__file__).with_name("playthroughs")


def path_of(game, folder=FOLDER):
    return folder / f"{name_of(game)}.json"


def trace(game, seed, moves):
    """A line a move: the move, the score after it, and a digest of the moves then legal."""
    run = Run(Deal(game, seed))
    lines = []
    for move in moves:
        run.play(move)
        legal = sha256(" ".join(sorted(run.legal())).encode()).hexdigest()[:8]
        lines.append(f"{move} | {run.score} | {legal}")
    return lines


def pin(game, folder=FOLDER):
    """Whether a playthrough was missing. Good play reaches the bonuses, and bad the penalties."""
    if path_of(game, folder).exists():
        return False
    runs = [played(game, "good play", best_rated), played(game, "bad play", at_random)]
    traces = {
        run.deal.seed: trace(game, run.deal.seed, [move for _, move in run.moves]) for run in runs
    }
    with path_of(game, folder).open("x", encoding="utf-8") as file:
        print(json.dumps(traces, indent=1), file=file)
    return True


if __name__ == "__main__":
    for entry in GAMES.entries:
        print("recorded" if pin(entry) else "kept", path_of(entry).name)
