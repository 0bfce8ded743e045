"""The journal's tail: each batch's moves as one row.

The journal is kept by race, so that a finished race can be dropped. Writing moves straight there
would dirty a page for every room in every commit. So they are appended here, and folded into the
journal every few thousand moves, and before any other node takes a room over.
"""

from collections import defaultdict
from collections.abc import Sequence

from server.json_bytes import from_json, to_json
from server.store.db.database import Tx, marks

JournalMove = tuple[str, int, int, int, str]  # race, lane, n, ms, move


async def append(tx: Tx, node: str, moves: Sequence[JournalMove], now: int) -> None:
    if moves:
        await tx.run("INSERT INTO tail VALUES (?, ?, ?)", node, to_json(moves).decode(), now)


async def last_at(tx: Tx, node: str) -> int:
    """When a node last appended, or 0. It may have done so without renewing its lease."""
    return await tx.value("SELECT MAX(at) FROM tail WHERE node = ?", node) or 0


async def fold(tx: Tx, node: str) -> None:
    """Move a node's tail into the journal, a row a race, but for races that have finished since."""
    races = defaultdict(list)
    for (text,) in await tx.run("DELETE FROM tail WHERE node = ? RETURNING moves", node):
        for move in from_json(text):
            races[move.pop(0)].append(move)
    if not races:
        return
    for (finished,) in await tx.run(f"SELECT id FROM races WHERE id IN {marks([*races])}", *races):
        del races[finished]
    await tx.insert("journal", [(race, to_json(moves).decode()) for race, moves in races.items()])
