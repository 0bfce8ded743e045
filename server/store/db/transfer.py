"""Copying a whole installation into an empty database, all or nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from server.store.db.database import StorageError, Tx
from server.store.db.schema import TABLES

_ROWS_AT_ONCE = 1024


async def copy_from(tx: Tx, source: Path) -> dict[str, int]:
    """Returns the rows copied, by table. `source` is at this release's format, and not in use."""
    await tx.take_turn()
    if await tx.run("SELECT 1 FROM nodes LIMIT 1"):
        raise StorageError("A server uses that PostgreSQL database. Stop it in good order first.")
    if await tx.run("SELECT 1 FROM players LIMIT 1"):
        raise StorageError("That PostgreSQL database has players already. Use an empty one.")
    for table in ("meta", "jobs"):  # A new database has some rows of its own.
        await tx.run(f"DELETE FROM {table}")
    copied = dict.fromkeys(TABLES, 0)
    with closing(sqlite3.connect(source)) as sqlite:
        for table in TABLES:
            cursor = sqlite.execute(f"SELECT * FROM {table}")
            while rows := cursor.fetchmany(_ROWS_AT_ONCE):
                await tx.insert(table, rows)
                copied[table] += len(rows)
    return copied
