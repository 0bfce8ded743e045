"""Leases. A node runs its rooms for as long as its row is here, and its batches renew that row."""

from typing import NamedTuple

from server.store.db.database import Tx
from server.store.rooms import tail

PARKED = "parked"  # Stands in for the node of a room that failed. It is tried again at a start.


class Fenced(Exception):
    """This node was given up for dead, and its rooms are another's."""


class Lease(NamedTuple):
    """What a node said with its last batch."""

    batch: int
    idle: bool  # It has no room and no socket, and so renews its lease less often.


async def register(tx: Tx, node: str, now: int) -> None:
    await tx.insert("nodes (id, batch, alive_at)", [(node, 0, now)], "ON CONFLICT DO NOTHING")


async def renew(tx: Tx, node: str, batch: int, now: int, idle: bool = False) -> bool:
    """Note that `node` is alive. False if `batch` is stored already, as after a lost reply.

    The row stays locked until the commit, so `release` comes wholly before a batch or after it.
    """
    renewal = """UPDATE nodes SET batch = ?, alive_at = ?, idle = ?
        WHERE id = ? AND batch < ? RETURNING 1"""
    if await tx.nearly_always(renewal, batch, now, int(idle), node, batch):
        return True
    if await tx.run("SELECT 1 FROM nodes WHERE id = ?", node):
        return False
    raise Fenced


async def leases(tx: Tx) -> dict[str, Lease]:
    rows = await tx.run("SELECT id, batch, idle FROM nodes")
    return {node: Lease(batch, bool(idle)) for node, batch, idle in rows}


async def release(tx: Tx, node: str, batch: int) -> bool:
    """End a lease, unless it was renewed after `batch`. Its rooms pause until they are adopted."""
    alive_at = await tx.value(
        "DELETE FROM nodes WHERE id = ? AND batch <= ? RETURNING alive_at", node, batch
    )
    if alive_at is None:
        return False
    alive_at = max(alive_at, await tail.last_at(tx, node))
    await tail.fold(tx, node)
    await tx.run(
        "UPDATE rooms SET node = NULL, paused_at = COALESCE(paused_at, ?) WHERE node = ?",
        alive_at,
        node,
    )
    return True


async def park(tx: Tx, room: str, node: str, now: int) -> None:
    await tail.fold(tx, node)
    await tx.run(
        """UPDATE rooms SET node = ?, gathering = NULL, paused_at = COALESCE(paused_at, ?)
        WHERE id = ? AND node = ?""",
        *(PARKED, now, room, node),
    )


async def unpark(tx: Tx) -> None:
    await tx.run("UPDATE rooms SET node = NULL WHERE node = ?", PARKED)
