"""Memory and time of `sameboard pack` as its source grows: python -m tests.bench.pack [ROWS...]"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from server.games import load_games
from shared.games.chessnuts.pack import Puzzle, built_in

PACK = [sys.executable, "-c", "from server.cli.main import main; raise SystemExit(main())", "pack"]


def write_source(path, rows):
    """The built-in puzzles over and over, with other move numbers, so that no two are equal."""
    puzzles = cycle(map(Puzzle.from_line, built_in("1").lines))
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["PuzzleId", "FEN", "Moves", "Rating"])
        for row, (rating, fen, moves) in zip(range(1, rows + 1), puzzles, strict=False):
            writer.writerow([row, f"{fen.rsplit(' ', 1)[0]} {row}", " ".join(moves), rating])


def pack(source, out):
    """What the command used, as the kernel counted it."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([*PACK, source, out], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("sameboard pack failed.")
    return usage


def main():
    sizes = [int(word) for word in sys.argv[1:]] or [30_000, 300_000]
    kilobyte = 1 if sys.platform == "darwin" else 1024  # The unit of ru_maxrss.
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "source.csv")
        for rows in sizes:
            write_source(source, rows)
            out = Path(folder, f"{rows}.pack")
            usage = pack(source, out)
            print(
                f"{rows:,} rows: peak memory {usage.ru_maxrss * kilobyte / 1e6:.1f} MB, "
                f"CPU {usage.ru_utime + usage.ru_stime:.1f} s, "
                f"pack {out.stat().st_size / 1e6:.1f} MB"
            )
        began = time.process_time()
        load_games(out)
        print(f"Loading the last pack: {(time.process_time() - began) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
