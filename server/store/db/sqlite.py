"""The default database: one SQLite file in WAL mode."""

import asyncio
import os
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import cast

import aiosqlite

from server.store.db.database import Database, Operation, P, Row, StorageError, T, Tx, Value

# The server would rather tell its players of a locked file than wait; a command can wait.
SERVER_PATIENCE_S = 1
COMMAND_PATIENCE_S = 30
# A checkpoint waits for the disk, and so does every move meanwhile. With SQLite's 1,000 pages that
# would be one move in a hundred on a busy node.
CHECKPOINT_PAGES = 4000
# Twice what the log reaches between checkpoints. One that has grown past this is cut back.
WAL_BYTES_KEPT = 2 * CHECKPOINT_PAGES * 4096


class SqliteTx(Tx):
    """Each statement is run and fetched in one call.

    Every call to aiosqlite is a trip to its thread, which costs more than most statements do.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: Value) -> Sequence[Row]:
        return cast(list[Row], await self._connection.execute_fetchall(sql, values))

    async def take_turn(self) -> None:
        """SQLite has one writer at a time anyway."""


class _SharedConnection:
    """A connection on which operations take turns, each in a transaction of its own."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.turn = asyncio.Lock()

    async def transact(self, begin: str | None, operation: Operation[[], T]) -> T:
        """Without `begin`, SQLite commits each statement by itself."""
        tx = SqliteTx(self._connection)
        try:
            async with self.turn:
                return await (self._within(tx, begin, operation) if begin else operation(tx))
        except sqlite3.Error as error:
            if _is_outage(error):
                raise StorageError(f"SQLite: {error}") from error
            raise

    async def _within(self, tx: Tx, begin: str, operation: Operation[[], T]) -> T:
        try:
            await tx.run(begin)
            result = await operation(tx)
            await self._connection.commit()
        except (Exception, asyncio.CancelledError):
            # aiosqlite carries out its calls in order, awaited or not. So this follows a
            # statement that still runs, and precedes the next operation even if cancelled too.
            await self._connection.rollback()
            raise
        return result


class Sqlite(Database):
    """One connection writes and another reads, so that neither waits for the other."""

    exclusive = True

    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, opened: AsyncExitStack
    ) -> None:
        self._writer = _SharedConnection(writer)
        self._reader = _SharedConnection(reader)
        self._opened = opened

    @classmethod
    async def open(cls, path: Path, *, serving: bool) -> "Sqlite":
        if sqlite3.sqlite_version_info < (3, 35):
            raise StorageError(f"SQLite {sqlite3.sqlite_version} is too old. Use 3.35 or newer.")
        if not serving:
            _must_exist(path)
        patience = SERVER_PATIENCE_S if serving else COMMAND_PATIENCE_S
        async with AsyncExitStack() as opened:
            try:
                # The file holds the daily's secret, so it is its owner's alone.
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
                if serving:
                    opened.enter_context(closing(_claim(path)))
                writer, reader = [
                    await opened.enter_async_context(
                        aiosqlite.connect(path, timeout=patience, isolation_level=None)
                    )
                    for _ in range(2)
                ]
                await _must_be_ours(path, writer)
                await writer.executescript(
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
                    f"PRAGMA wal_autocheckpoint={CHECKPOINT_PAGES};"
                    f"PRAGMA journal_size_limit={WAL_BYTES_KEPT}"
                )
            except (OSError, sqlite3.Error) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise StorageError(
                    f"Cannot use {path} as the database: {cause}. "
                    "Name a file in a folder that you can write to with --db."
                ) from None
            return cls(writer, reader, opened.pop_all())

    async def write(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._writer.transact(
            "BEGIN IMMEDIATE", lambda tx: operation(tx, *args, **kwargs)
        )

    async def write_statement(
        self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._writer.transact(None, lambda tx: operation(tx, *args, **kwargs))

    async def read(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._reader.transact("BEGIN", lambda tx: operation(tx, *args, **kwargs))

    async def read_statement(
        self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._reader.transact(None, lambda tx: operation(tx, *args, **kwargs))

    async def close(self) -> None:
        async with self._writer.turn, self._reader.turn:
            await self._opened.aclose()

    def is_outage(self, error: Exception) -> bool:
        return _is_outage(error)


def _is_outage(error: Exception) -> bool:
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError)


def _must_exist(path: Path) -> None:
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. Name the server's with --db.")


async def _must_be_ours(path: Path, connection: aiosqlite.Connection) -> None:
    rows = await connection.execute_fetchall("SELECT name FROM sqlite_master WHERE type = 'table'")
    tables = {name for (name,) in rows}
    if tables and not tables >= {"meta", "players"}:
        raise StorageError(f"{path} is another program's database. Name a new file with --db.")


def _claim(path: Path) -> sqlite3.Connection:
    """Hold a lock beside the file. SQLite's own locks are portable, and end with the process."""
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StorageError(
            f"Another server is using {path}. Stop it, or name another file with --db."
        ) from None
    return lock


def backup(source: Path, target: Path) -> None:
    """Write one moment of `source`, which may be in use, to a new file."""
    _must_exist(source)
    if target.exists():
        raise StorageError(f"{target} exists already. Name a new file.")
    draft = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        draft.touch(0o600)
        with closing(sqlite3.connect(source, timeout=COMMAND_PATIENCE_S)) as connection:
            _must_be_sound(source, connection)  # Or its fault would be laid on the draft.
            connection.execute("VACUUM INTO ?", (str(draft),))
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot back {source} up to {target}: {error}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _must_be_sound(path: Path, connection: sqlite3.Connection) -> None:
    try:
        connection.execute("SELECT 1 FROM meta").fetchall()
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        verdict = str(error)
    if verdict != "ok":
        fault = verdict.splitlines()[-1]
        raise StorageError(f"{path} is damaged, so it was not backed up: {fault}.")
