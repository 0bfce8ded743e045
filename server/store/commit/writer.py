"""The one writer. It commits a batch, and only then lets that batch's answers leave.

A batch that cannot be stored is kept, answers and all, and tried again until it can.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Protocol

from server import metrics
from server.clock import NEVER, SECOND, Clock
from server.idle import Idleness
from server.store.commit.batch import Batch, Write, WriteFailed
from server.store.commit.outbox import Outbox
from server.store.db.database import Database, Operation, P, StorageError, T, Tx
from server.store.rooms import journal, nodes, tail
from server.supervisor import Alive

log = logging.getLogger(__name__)

# The time between a busy node's commits. One costs several moves, but an answer waits this long.
PACE_S = 0.02
FOLD_MOVES = 4000
FOLD_WITHIN = 3 * SECOND
HEARTBEAT_S = 1.0
RETRY_S = 0.25
STALLED_AFTER = 3  # Heartbeats within one commit. A disk that hangs reports no error.
# Caps the awaited operations in one batch, so that many joins at once do not delay moves.
AWAITED_A_BATCH = 50


class Owner(Protocol):
    """Whoever runs the rooms that the writer stores."""

    def storage_lost(self) -> None: ...

    def storage_back(self, lost_at: int) -> None: ...

    def lease_lost(self) -> None: ...

    def room_failed(self, room: str) -> None: ...


class Writer:
    """Gathers this node's changes into batches, and stores them under its lease."""

    def __init__(
        self, db: Database, clock: Clock, owner: Owner, name: str, idleness: Idleness
    ) -> None:
        self.name = name  # Of this process.
        self.node = ""  # Of its lease: the name, a dot, and a part that each lease draws anew.
        self.number = 0  # Of the batch that was sealed last.
        self.lost_at: int | None = None  # When the outage began, while there is one.
        self._db = db
        self._clock = clock
        self._owner = owner
        self._idleness = idleness
        self._said_idle = False
        self._open = Batch()
        self._sealed: Batch | None = None
        self._queue: list[Write] = []
        self._work = asyncio.Event()
        self.outbox = Outbox(self._work.set)
        self._retired = False
        self._unfolded = 0
        self._folded_at = 0

    def is_storing(self) -> bool:
        return self.lost_at is None

    def race_time(self) -> int:
        """The time, which for races stands still during an outage."""
        return self.lost_at or self._clock.now()

    def append(self, move: tail.JournalMove) -> None:
        batch = self._open
        if not batch.moves:
            batch.first_move_at = monotonic()
            self._work.set()
        batch.moves.append(move)

    def save(self, room: str, row: Callable[[], journal.RoomRow]) -> None:
        """Rewrite a room's row: once, however often it changes within the batch."""
        self._open.changed[room] = row
        self._work.set()

    def add(
        self, room: str | None, operation: Operation[[], T], then: Callable[[T], None] | None = None
    ) -> None:
        """Add `operation` to the batch. `then` gets its result after the answers have left."""
        self._open.writes.append(Write(operation, room, then))
        self._work.set()

    def after(self, callback: Callable[[], object]) -> None:
        """Call back once the frames that were posted so far have left."""
        self._open.callbacks.append(callback)
        self._work.set()

    async def do(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `operation` in one of the next batches, and wait until that is stored."""
        if self.lost_at is not None:
            raise StorageError("The database is failing.")
        awaited: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(Write(lambda tx: operation(tx, *args, **kwargs), awaited=awaited))
        self._work.set()
        return await awaited

    async def flush(self) -> None:
        """Wait until all that has happened so far is stored and answered."""
        await self.do(_nothing)

    def park(self, room: str) -> None:
        """Put a faulty room aside as it was last stored, so that the others go on."""
        self._open.drop(room)
        self._owner.room_failed(room)
        self.add(None, partial(nodes.park, room=room, node=self.node, now=self.race_time()))

    async def register(self) -> None:
        """Take a lease under a new name, so that nothing of a lost lease can pass for this one."""
        node = f"{self.name}.{secrets.token_hex(3)}"
        await self._db.write(nodes.register, node, self._clock.now())
        self.node = node

    async def retire(self) -> None:
        """End the lease, after all that has happened so far is stored. Nothing is stored later."""
        await self.do(self._release, self.node)

    async def _release(self, tx: Tx, node: str) -> None:
        await nodes.release(tx, node, NEVER)
        self._retired = True  # Here, because the loop goes on before `retire` does.

    async def run(self, pause: Callable[[float, int], Awaitable[None]], alive: Alive) -> None:
        """`pause` waits so many seconds after a batch of so many moves, and may then play more."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._beat())
            next_at = 0.0
            while not self._retired:
                await self._work.wait()
                # Playing moves at the end of a pause is part of the pace, and does not add to it.
                next_at = max(next_at + PACE_S, monotonic() + PACE_S / 2)
                moves, has_callbacks = len(self._open.moves), bool(self._open.callbacks)
                await self._commit_until_stored(alive)
                if has_callbacks:
                    await asyncio.sleep(0)  # They run now.
                if (has_callbacks or self._open.folds) and not self._retired:
                    # What follows from a batch is stored in the pause, where no move waits for it.
                    await self._commit_until_stored(alive)
                await pause(next_at - monotonic(), moves)

    async def _commit_until_stored(self, alive: Alive) -> None:
        alive()
        while not await self.commit():
            alive()
            await asyncio.sleep(RETRY_S)

    async def _beat(self) -> None:
        """Even an empty batch notes that this node is alive, and finds out if it can store."""
        while True:
            # It falls silent only while its lease tells the other nodes so.
            await self._idleness.sleep(HEARTBEAT_S, lambda: self._said_idle and not self._sealed)
            self._work.set()
            if self._sealed:
                self._sealed.heartbeats += 1
                if self._sealed.heartbeats > STALLED_AFTER:
                    self._lose_storage(self._sealed, "A commit hangs.")

    async def commit(self) -> bool:
        """Store one batch and answer it. False if it has to be tried again."""
        batch = self._sealed or self._seal()
        began = monotonic()
        try:
            if not self.node:
                await self.register()
            if self._needs_only_tail(batch):
                await self._db.write_statement(tail.append, self.node, batch.moves, batch.sealed_at)
            else:
                await self._db.write(self._store, batch)
        except WriteFailed as failed:
            self._drop_failed(batch, failed)
            return await self.commit()
        except nodes.Fenced:
            self._lose_lease(batch)
            return False
        except Exception as error:
            self._lose_storage(batch, str(error))
            return False
        self._sealed = None
        commit_s = monotonic() - began
        self._answer(batch)
        metrics.note_batch(len(batch.moves), commit_s, monotonic() - batch.first_move_at)
        self._plan_fold(batch)
        if self.lost_at is not None:
            log.warning("storage_back after_ms=%d", self._clock.now() - self.lost_at)
            lost_at, self.lost_at = self.lost_at, None
            self._owner.storage_back(lost_at)
        return True

    def _seal(self) -> Batch:
        batch = self._sealed = self._open
        self._open = Batch()
        self.outbox.seal()
        self._work.clear()
        self.number += 1
        batch.sealed_at = self._clock.now()
        for room, row in list(batch.changed.items()):
            try:
                batch.writes.append(Write(partial(journal.save_room, row=row()), room))
            except Exception:
                log.exception("room_failed room=%s", room)
                batch.drop(room)
                self.park(room)
        batch.writes += self._queue[:AWAITED_A_BATCH]
        del self._queue[:AWAITED_A_BATCH]
        if self._queue:
            self._work.set()
        return batch

    def _needs_only_tail(self, batch: Batch) -> bool:
        """Most batches are only moves, and one statement costs a third of a transaction.

        The lease is then not renewed. That is safe only with a database of this node's own, where
        no other can take the lease and no commit's reply is lost.
        """
        only_moves = bool(batch.moves) and not (batch.writes or batch.folds)
        return only_moves and self._db.exclusive

    async def _store(self, tx: Tx, batch: Batch) -> None:
        self._said_idle = not batch.writes and self._idleness.is_idle()
        if await nodes.renew(tx, self.node, self.number, batch.sealed_at, self._said_idle):
            await batch.store(tx, self.node, self._db.is_outage)

    def _answer(self, batch: Batch) -> None:
        self.outbox.send_sealed()
        for callback in batch.callbacks:
            asyncio.get_running_loop().call_soon(callback)
        for write in batch.writes:
            if write.then:
                asyncio.get_running_loop().call_soon(write.then, write.result)
            if write.awaited and not write.awaited.done():
                write.awaited.set_result(write.result)

    def _plan_fold(self, stored: Batch) -> None:
        self._unfolded += len(stored.moves)
        overdue = self._unfolded and stored.sealed_at >= self._folded_at + FOLD_WITHIN
        if overdue or self._unfolded >= FOLD_MOVES:
            self._open.folds, self._unfolded, self._folded_at = True, 0, stored.sealed_at

    def _drop_failed(self, batch: Batch, failed: WriteFailed) -> None:
        """Take a faulty operation out, with all else of its room, so that other rooms go on."""
        write = failed.write
        log.error("write_failed room=%s", write.room, exc_info=failed.__cause__)
        batch.writes = [other for other in batch.writes if other is not write]
        self._refuse([write])
        if write.room is not None:
            batch.drop(write.room)
            self.park(write.room)

    def _lose_storage(self, batch: Batch, cause: str) -> None:
        if self.lost_at is None:
            log.error("storage_lost cause=%r", cause)
            self.lost_at = batch.sealed_at
            self._refuse(self._queue)
            self._owner.storage_lost()

    def _lose_lease(self, batch: Batch) -> None:
        log.error("lease_lost node=%s", self.node)
        self._refuse(batch.writes)
        self._refuse(self._queue)
        self.node, self._sealed, self._open = "", None, Batch()
        self.outbox.clear()
        self._owner.lease_lost()

    @staticmethod
    def _refuse(writes: list[Write]) -> None:
        for write in writes:
            if write.awaited:
                with suppress(asyncio.InvalidStateError):
                    write.awaited.set_exception(StorageError("It could not be stored."))
        writes.clear()


async def _nothing(_: Tx) -> None:
    pass
