"""Makes ChessNuts' built-in pack from engine self-play: python -m scripts.make_pack WORK OUT

Tactics are appended to WORK as they are found, so a run that was stopped goes on where it was.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from scripts.grade import grade
from scripts.stockfish import stockfish
from scripts.tactics import Tactic, tactics
from shared.games.chessnuts.notation import play_through
from shared.games.chessnuts.pack import Pack, Puzzle

# The built-in pack's own mix. Long tactics are the slow ones to find.
MIX = {"gift": 300, "mate1": 1500, "mate2": 647, "mate3": 73, "win1": 195, "win2": 327, "win3": 12}


def read_work(work: Path) -> list[tuple[int, Tactic]]:
    """The tactics found so far, each with the number of its game."""
    rows = map(json.loads, work.read_text().splitlines()) if work.exists() else ()
    return [(game, Tactic(*tactic)) for game, *tactic in rows]


def mine(work: Path) -> None:
    done = read_work(work)
    found = Counter(tactic.kind for _, tactic in done)
    game = done[-1][0] + 1 if done else 0

    def wanted(kind: str) -> bool:
        return found[kind] < MIX.get(kind, 0)

    with (
        stockfish() as engine,
        work.open("a") as out,
        tqdm(total=sum(MIX.values()), initial=len(done), unit=" tactics") as bar,
    ):
        while not found >= Counter(MIX):
            for tactic in tactics(engine, game, wanted):
                print(json.dumps([game, *tactic]), file=out, flush=True)
                found[tactic.kind] += 1
                bar.update()
            game += 1


def assemble(work: Path) -> Pack:
    return Pack.of(
        Puzzle.of(grade(tactic), play_through(tactic.fen, tactic.moves), "opponent").line()
        for _, tactic in read_work(work)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", metavar="WORK", type=Path, help="a scratch file")
    parser.add_argument("out", metavar="OUT", type=Path, help="the pack to write")
    args = parser.parse_args()
    mine(args.work)
    pack = assemble(args.work)
    args.out.write_bytes(pack.to_bytes())
    print(f"Wrote {len(pack.lines):,} puzzles with the hash {pack.hash}.")


if __name__ == "__main__":
    main()
