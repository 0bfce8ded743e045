"""PostgreSQL, for platforms that wipe the disk and for several nodes."""

import asyncio
import re
import ssl
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg

from server.store.db.database import Database, Job, P, Row, StorageError, T, Tx, Value
from server.store.db.schema import TABLES

_TURN = 0x5A3EB0A2D  # Any number will do for an advisory lock, if every node uses the same.
SERVER_PATIENCE_S = 3
LONG_PATIENCE_S = 3600  # A migration may rewrite years of runs.
# A node that freezes within a transaction must not hold its locks, and so its rooms, for long.
FROZEN_MS = 2000
# libpq's options that platforms put in their addresses; asyncpg would send them to the server.
_CLIENT_OPTIONS = {"channel_binding", "connect_timeout", "gssencmode", "pgbouncer"}
# SQLSTATE classes of connections, transactions, access, resources, locks, operators and I/O.
_OUTAGES = ("08", "25", "28", "3D", "40", "42501", "53", "55", "57", "58", "XX")


@lru_cache(maxsize=1024)
def _translate(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).replace(" WITHOUT ROWID", "")


class PostgresTx(Tx):
    """A transaction on one of a pool's connections."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: Value) -> Sequence[Row]:
        rows: list[Row] = await self._connection.fetch(_translate(sql), *values)
        return rows

    async def run_long(self, sql: str) -> None:
        await self._connection.execute(_translate(sql), timeout=LONG_PATIENCE_S)

    async def take_turn(self) -> None:
        await self.run("SELECT pg_advisory_xact_lock(?)", _TURN)


async def _keep_session(_: object) -> None:
    """Jobs leave nothing behind on a connection, so the pool's reset would be a wasted trip."""


class Postgres(Database):
    """A database that several nodes may share."""

    exclusive = False

    def __init__(self, writers: "asyncpg.Pool", readers: "asyncpg.Pool", serving: bool) -> None:
        # Two pools, so that a crowd of readers never keeps a batch of moves waiting.
        self._writers = writers
        self._readers = readers
        self._serving = serving

    @classmethod
    async def open(cls, url: str, *, serving: bool) -> "Postgres":
        try:
            address, tls = _for_asyncpg(url)
            writers, readers = [
                await asyncpg.create_pool(
                    address,
                    ssl=tls,
                    min_size=least,
                    max_size=most,
                    timeout=SERVER_PATIENCE_S,
                    command_timeout=SERVER_PATIENCE_S if serving else None,
                    reset=_keep_session,
                )
                for least, most in ((1, 1), (0, 4))
            ]
        except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            cause = _cause(error)
            raise StorageError(f"Cannot reach PostgreSQL: {cause}. Check DATABASE_URL.") from None
        db = cls(writers, readers, serving)
        try:
            await db.write(_must_suit)
        except StorageError:
            await db.close()
            raise
        return db

    async def write(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._transact(self._writers, "BEGIN", lambda tx: job(tx, *args, **kwargs))

    async def read(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        return await self._transact(self._readers, begin, lambda tx: job(tx, *args, **kwargs))

    async def close(self) -> None:
        self._writers.terminate()
        self._readers.terminate()

    def is_outage(self, error: Exception) -> bool:
        if isinstance(error, asyncpg.PostgresError):
            return str(error.sqlstate).startswith(_OUTAGES)
        if isinstance(error, OSError):  # A certificate that fails is a ValueError too.
            return True
        lost = (asyncpg.InterfaceError, asyncpg.InternalClientError)
        return isinstance(error, lost) and not isinstance(error, ValueError)

    async def _transact(self, pool: "asyncpg.Pool", begin: str, job: Job[[], T]) -> T:
        if self._serving:
            begin += f"; SET LOCAL idle_in_transaction_session_timeout = {FROZEN_MS}"
        try:
            async with pool.acquire() as connection:
                try:
                    await connection.execute(begin)
                    result = await job(PostgresTx(connection))
                    await connection.execute("COMMIT")
                except (Exception, asyncio.CancelledError):
                    # Hanging up rolls back too, and never waits for a server that is not there.
                    _hang_up(connection)
                    raise
                return result
        except Exception as error:
            if self.is_outage(error):
                raise StorageError(f"PostgreSQL: {error!r}") from error
            raise


def _for_asyncpg(url: str) -> tuple[str, ssl.SSLContext | None]:
    options = dict(parse_qsl(urlsplit(url).query))
    tls = None
    if options.get("sslrootcert") == "system":  # asyncpg would look for a file of that name.
        del options["sslrootcert"]
        tls = ssl.create_default_context()
    kept = {name: value for name, value in options.items() if name not in _CLIENT_OPTIONS}
    return f"{url.partition('?')[0]}?{urlencode(kept)}", tls


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message})"
    if isinstance(error, asyncpg.ClientConfigurationError):
        if "root certificate" in str(error):
            return "this sslmode needs sslrootcert, a file or `system`"
        if str(error).startswith("`ssl"):
            return str(error)
    # A malformed address is quoted in its error, password and all.
    return "the address is malformed" if isinstance(error, ValueError) else repr(error)


async def _must_suit(tx: Tx) -> None:
    """DATABASE_URL is a common name, and may have been set for another program."""
    encoding = await tx.value("SELECT current_setting('server_encoding')")
    if encoding not in ("UTF8", "SQL_ASCII"):  # The latter stores any bytes as they are.
        raise StorageError(
            f"The database at DATABASE_URL is in {encoding}, which cannot hold every name. "
            "Create one with ENCODING 'UTF8'."
        )
    columns = await tx.run(
        """SELECT table_name, column_name FROM information_schema.columns
        WHERE table_schema = current_schema() ORDER BY table_name"""
    )
    taken = [table for table, _ in columns if table in (*TABLES, "nodes")]
    if taken and ("meta", "key") not in map(tuple, columns):
        raise StorageError(
            f"The database at DATABASE_URL has another program's table {taken[0]!r}. "
            "Give Sameboard a database of its own."
        )


def _hang_up(connection: Any) -> None:
    try:
        connection.terminate()
    except asyncpg.InterfaceError:
        return  # The server hung up first.
