"""A leaderboard's first page with the player's own rank, beside a COUNT of the better rows."""

import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from server.store.db import schema
from server.store.db.sqlite import Sqlite
from server.store.rankings import leaderboards
from shared.games.chessmith import CHESSMITH
from tests.bench.report import table

BOARD = leaderboards.key_of(leaderboards.GameVersion("chessmith", CHESSMITH.version), "all")
ASKERS = 200


def fill_board(path, size):
    """Scores spread as Chessmith's do: even numbers, in a bell around 1,000."""
    luck = random.Random(size)
    bests = [
        (f"p{n}", BOARD, max(0, 2 * round(luck.gauss(500, 140))), luck.randrange(30_000, 180_000))
        for n in range(size)
    ]
    with closing(sqlite3.connect(path)) as db:
        players = "INSERT INTO players (id, name, created_at) VALUES (?, 'Brisk Otter', 0)"
        db.executemany(players, sorted(best[:1] for best in bests))
        db.executemany("INSERT INTO bests VALUES (?, ?, ?, ?, 'race')", sorted(bests))
        db.execute("INSERT INTO tallies SELECT board, score, COUNT(*) FROM bests GROUP BY 1, 2")
        db.commit()
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # Or the server under test would have to.
    return bests


async def by_count(tx, score, ms):
    count = "SELECT COUNT(*) FROM bests WHERE board = ? AND"
    better = await tx.value(f"{count} score > ?", BOARD, score)
    return 1 + better + await tx.value(f"{count} score = ? AND ms < ?", BOARD, score, ms)


async def timed(work):
    began = perf_counter()
    return await work, 1000 * (perf_counter() - began)


async def standings(options):
    rows = []
    for size in (10_000, 100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as folder:
            db = await Sqlite.open(Path(folder) / "bench.db", serving=True)
            await db.write(schema.migrate)
            askers = fill_board(Path(folder) / "bench.db", size)[:ASKERS]
            pages = [
                await timed(db.read(leaderboards.page, BOARD, who[0], 50, 0)) for who in askers
            ]
            counts = [await timed(db.read(by_count, *who[2:])) for who in askers]
            await db.close()
        assert [page.own.rank for page, _ in pages] == [rank for rank, _ in counts]
        page_ms, count_ms = (median(ms for _, ms in timings) for timings in (pages, counts))
        rows.append([f"{size:,}", f"{page_ms:.2f}", f"{count_ms:.2f}", f"{count_ms / page_ms:.1f}"])
    table(["Rows", "Page and own rank (ms)", "COUNT alone (ms)", "Times faster"], rows)
