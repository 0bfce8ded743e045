"""PostgreSQL, for platforms that wipe the disk and for several nodes."""

import asyncio
import logging
import ssl
from time import monotonic
from typing import Any

import asyncpg

from server.store.db import postgres_address
from server.store.db.database import Database, Operation, P, StorageError, T, Tx
from server.store.db.postgres_tx import BufferedTx, PostgresTx
from server.store.db.schema import TABLES

log = logging.getLogger(__name__)

SERVER_PATIENCE_S = 3
# A node that freezes within a transaction must not hold its locks, and so its rooms, for long.
FROZEN_MS = 2000
FAR_MS = 20  # From about here, a round trip adds as much to an answer as the server does.
# SQLSTATE classes of connections, transactions, access, resources, locks, operators and I/O.
_OUTAGES = ("08", "25", "28", "3D", "40", "42501", "53", "55", "57", "58", "XX")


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
            address = postgres_address.parse(url)
            options: dict[str, Any] = {
                "dsn": address.dsn,
                "ssl": address.tls,
                "timeout": address.connect_within_s or SERVER_PATIENCE_S,
                "command_timeout": SERVER_PATIENCE_S if serving else None,
            }
            pooled, round_trip_ms = await _probe(options)
            if pooled:  # The next transaction may get a session without this one's statements.
                options["statement_cache_size"] = 0
            writers, readers = [
                await asyncpg.create_pool(min_size=0, max_size=most, reset=_keep_session, **options)
                for most in (1, 4)
            ]
        except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            cause = _cause(error)
            raise StorageError(f"Cannot reach PostgreSQL: {cause}. Check DATABASE_URL.") from None
        if serving and round_trip_ms >= FAR_MS:
            advice = "Every answer waits for PostgreSQL. Run the server in its region."
            log.warning("database_far round_trip_ms=%d advice=%r", round_trip_ms, advice)
        db = cls(writers, readers, serving)
        try:
            await db.write(_must_suit)
        except StorageError:
            await db.close()
            raise
        return db

    async def write(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._transact(
            self._writers, "BEGIN", lambda tx: operation(tx, *args, **kwargs)
        )

    async def read(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        return await self._transact(self._readers, begin, lambda tx: operation(tx, *args, **kwargs))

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

    async def _transact(self, pool: "asyncpg.Pool", begin: str, operation: Operation[[], T]) -> T:
        if self._serving:
            begin += f"; SET LOCAL idle_in_transaction_session_timeout = {FROZEN_MS}"
        try:
            async with pool.acquire() as connection:
                buffered = BufferedTx(connection, begin)
                try:
                    return await self._attempt(connection, buffered, operation)
                except Exception as error:
                    if self.is_outage(error) or not buffered.failed:
                        raise
                return await self._attempt(connection, PostgresTx(connection, begin), operation)
        except Exception as error:
            if self.is_outage(error):
                raise StorageError(f"PostgreSQL: {error!r}") from error
            raise

    async def _attempt(self, connection: Any, tx: PostgresTx, operation: Operation[[], T]) -> T:
        try:
            try:
                result = await operation(tx)
                await tx.commit()
                return result
            except Exception as error:
                if not self.is_outage(error) and connection.is_in_transaction():
                    await connection.execute("ROLLBACK")  # A new connection would cost far more.
                raise
        except (Exception, asyncio.CancelledError) as error:
            if not isinstance(error, Exception) or self.is_outage(error):
                # Hanging up rolls back too, and never waits for a server that is not there.
                _hang_up(connection)
            raise


async def _keep_session(_: object) -> None:
    """Operations leave nothing on a connection, so the pool's reset would be a wasted trip."""


async def _probe(options: dict[str, Any]) -> tuple[bool, float]:
    """Whether a pooler stands before the server, and the milliseconds of a round trip."""
    connection = await asyncpg.connect(statement_cache_size=0, **options)
    try:
        # A pooler greets a client before it has chosen a session, so it makes the number up.
        pooled = connection.get_server_pid() != await connection.fetchval("SELECT pg_backend_pid()")
        trips = []
        for _ in range(3):
            began = monotonic()
            await connection.execute("SELECT 1")
            trips.append(monotonic() - began)
        return pooled, 1000 * min(trips)
    finally:
        connection.terminate()


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message})"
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
