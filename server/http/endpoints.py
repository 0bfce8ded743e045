"""How a package answers API routes of its own.

The package maps each of its routes to an `Endpoint`, and `server/app.py` gives that table to
`Routes`. A handler takes the query, and the ids in the path by name.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from server.http.responses import Reply
from server.limits import rates
from server.protocol.routes import Route
from server.store.db.database import Database, Operation, P, T
from server.workers.queue import WorkQueue

# `hello` and `join` read the database too, and wait behind no more than this many API reads.
READS_AT_ONCE = 2
MAX_WAITING_READS = 1000


class Endpoint(NamedTuple):
    """A route's handler, and the limit that each request counts against.

    A `personal` handler is also given `viewer`: the player of the request's token, or None without
    one. A wrong token gets 401, and nobody may keep the answer to a right one.
    """

    handler: Callable[..., Awaitable[Reply]]
    rate: rates.Rate = rates.REQUESTS
    personal: bool = False


Endpoints = Mapping[Route, Endpoint]


@dataclass
class _SharedAnswer:
    """What the requests that wait for the same answer have in common."""

    making: "asyncio.Task[Reply] | None" = None


class ApiReader:
    """The database as all endpoints share it, a few reads at a time."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._queue = WorkQueue(READS_AT_ONCE, MAX_WAITING_READS)
        self._not_begun: WeakValueDictionary[Hashable, _SharedAnswer] = WeakValueDictionary()

    async def read(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._queue.take(lambda: self._db.read(operation, *args, **kwargs))

    async def shared(
        self, key: Hashable, operation: Operation[[], T], render: Callable[[T], Reply]
    ) -> Reply:
        """An answer that a crowd asks for at once, and that is the same for all with this `key`.

        It is made once for all who are waiting when the first has its turn. Nobody is given one
        that was begun before they asked, so it is never stale.
        """
        answer = self._not_begun.setdefault(key, _SharedAnswer())

        async def prepared() -> Reply:
            found = await self._db.read(operation)
            return await asyncio.to_thread(lambda: render(found).prepare())

        async def in_turn() -> Reply:
            if answer.making is None:
                del self._not_begun[key]
                answer.making = asyncio.create_task(prepared())
            return replace(await answer.making)  # A copy, since each request sets its `cache`.

        return await self._queue.take(in_turn)
