"""The store's interface: a database runs operations, which are functions of a transaction."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterator, Sequence
from itertools import chain
from typing import Any, Concatenate, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")
Row = Sequence[Any]
Value = str | int | float | None

_ROWS_A_STATEMENT = 256


class StorageError(Exception):
    """The database cannot be used, now or at all. The message gives the cause."""


class Tx(ABC):
    """One transaction. Statements mark their parameters with `?`."""

    @abstractmethod
    async def run(self, sql: str, *values: Value) -> Sequence[Row]:
        """Run a statement and return its rows, if it has any."""

    @abstractmethod
    async def take_turn(self) -> None:
        """Wait until no other transaction that called this is still open."""

    async def run_long(self, sql: str) -> None:
        """Run a statement that may take far longer than a server otherwise waits for one."""
        await self.run(sql)

    async def nearly_always(self, sql: str, *values: Value) -> bool:
        """Whether a statement returns a row, when it is rare that it does not.

        A database may say yes without waiting to see, and run the operation again if it was not.
        """
        return bool(await self.run(sql, *values))

    async def one(self, sql: str, *values: Value) -> Row | None:
        rows = await self.run(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: Value) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, *values)
        return row[0] if row else None

    async def insert(self, into: str, rows: Sequence[Row], then: str = "") -> None:
        """Insert many rows a statement: the cost is in the round trip, not in the row."""
        for chunk in chunks(rows):
            tuples = ",".join([marks(chunk[0])] * len(chunk))
            await self.run(f"INSERT INTO {into} VALUES {tuples} {then}", *chain(*chunk))


def chunks(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    """As many at a time as one statement should take."""
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        yield rows[start : start + _ROWS_A_STATEMENT]


def marks(values: Sequence[object]) -> str:
    """`(?,?,?)`, for as many values."""
    return f"({','.join('?' * len(values))})"


# An operation awaits nothing but its transaction, and may be run again.
Operation = Callable[Concatenate[Tx, P], Coroutine[Any, Any, T]]


class Database(ABC):
    """Runs each operation in a transaction of its own."""

    exclusive: bool  # No other server can be using it, so any other node in it is dead.

    @abstractmethod
    async def write(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `operation` and commit, or change nothing. Raises `StorageError`."""

    async def write_statement(
        self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `write`, for an operation of one statement, which may need no BEGIN and COMMIT."""
        return await self.write(operation, *args, **kwargs)

    @abstractmethod
    async def read(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `operation` on one snapshot of what is committed. Raises `StorageError`."""

    async def read_statement(
        self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `read`, for an operation of one statement that is run all the time."""
        return await self.read(operation, *args, **kwargs)

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def is_outage(self, error: Exception) -> bool:
        """Whether a statement failed for the database's reasons rather than for its own."""
