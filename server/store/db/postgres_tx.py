"""Transactions on PostgreSQL, where the cost is in the round trips."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from server.store.db.database import Row, Tx, Value

LONG_PATIENCE_S = 3600  # A migration may rewrite years of runs.
MAX_HELD_CHARACTERS = 256 * 1024
_TURN = 0x5A3EB0A2D  # Any number will do for an advisory lock, if every node uses the same.
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # As a parameter, these get a proper error.


class PostgresTx(Tx):
    """Sends each statement by itself, so an error is raised by the call that caused it."""

    def __init__(self, connection: Any, begin: str) -> None:
        self._connection = connection
        self._held = [begin]  # Statements that have not been sent yet.

    async def run(self, sql: str, *values: Value) -> Sequence[Row]:
        await self._send_held()
        rows: list[Row] = await self._connection.fetch(_translate(sql), *values)
        return rows

    async def run_long(self, sql: str) -> None:
        script, self._held = "\n;".join([*self._held, _translate(sql)]), []
        await self._connection.execute(script, timeout=LONG_PATIENCE_S)

    async def take_turn(self) -> None:
        self._held.append(f"SELECT pg_advisory_xact_lock({_TURN})")

    async def commit(self) -> None:
        self._held.append("COMMIT")
        await self._send_held()

    async def _send_held(self) -> None:
        if self._held:
            script, self._held = "\n;".join(self._held), []
            await self._connection.execute(script)


class BufferedTx(PostgresTx):
    """Holds back statements that return nothing, and sends them together.

    So a batch of moves is one round trip, from BEGIN to COMMIT. If they fail, nothing tells which
    one did, and the operation has to be run again in a `PostgresTx`.
    """

    def __init__(self, connection: Any, begin: str) -> None:
        super().__init__(connection, begin)
        self.failed = False
        self._characters = 0

    async def run(self, sql: str, *values: Value) -> Sequence[Row]:
        if _returns_nothing(sql) and await self._hold(sql, values):
            return []
        return await super().run(sql, *values)

    async def nearly_always(self, sql: str, *values: Value) -> bool:
        # With no row this divides by zero, and so stops the statements that counted on one.
        check = f"WITH found AS ({sql}) SELECT 1 / COUNT(*) FROM found"
        return await self._hold(check, values) or await super().nearly_always(sql, *values)

    async def _hold(self, sql: str, values: Sequence[Value]) -> bool:
        """Several statements in one message can have no parameters, so values become literals."""
        first, *rest = sql.split("?")
        filled = (_literal(value) + after for value, after in zip(values, rest, strict=True))
        statement = first + "".join(filled)
        if _NOT_TEXT.search(statement):
            return False
        self._held.append(statement)
        self._characters += len(statement)
        if self._characters > MAX_HELD_CHARACTERS:
            await self._send_held()
        return True

    async def _send_held(self) -> None:
        self._characters, self.failed = 0, True
        await super()._send_held()
        self.failed = False


def _literal(value: Value) -> str:
    """Quoted as libpq does it, whatever the server's settings. Like a parameter, it has no type."""
    if value is None:
        return " NULL "
    return " E'" + str(value).replace("\\", "\\\\").replace("'", "''") + "' "


def _returns_nothing(sql: str) -> bool:
    return sql.startswith(("INSERT", "UPDATE", "DELETE")) and "RETURNING" not in sql


@lru_cache(maxsize=1024)
def _translate(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).replace(" WITHOUT ROWID", "")
