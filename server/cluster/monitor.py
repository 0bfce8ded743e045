"""Looks at the store twice a second for what others have done: dead nodes, bans, changed names."""

import logging
from time import monotonic
from typing import Protocol

from server.accounts.changes import PlayerChanges
from server.idle import IDLE_EVERY_S, Idleness
from server.rooms.runtime.recovery import Recovery
from server.store.commit.writer import Writer
from server.store.db.database import Database, StorageError
from server.store.rooms import nodes
from server.supervisor import Alive

log = logging.getLogger(__name__)

EVERY_S = 0.5
# A node renews its lease each second. Each monitor times that itself: no clocks are compared.
LEASE_S = 4.0
IDLE_LEASE_S = 3 * IDLE_EVERY_S  # Nobody waits for an idle node, since it has no rooms.
UNSEEN = -1  # In place of a batch's number.


class NodeListener(Protocol):
    """The relay, which is not imported here because Redis is optional."""

    def node_gone(self, node: str) -> None: ...


class Monitor:
    """Ends the leases of dead nodes, has their rooms recovered, and passes on changed players."""

    def __init__(
        self,
        db: Database,
        writer: Writer,
        recovery: Recovery,
        changes: PlayerChanges,
        relay: NodeListener | None,
        idleness: Idleness,
    ) -> None:
        self._db = db
        self._writer = writer
        self._recovery = recovery
        self._changes = changes
        self._relay = relay
        self._idleness = idleness
        self._seen: dict[str, tuple[int, float]] = {}  # A node's last batch, and since when.
        self._warned = False

    async def begin(self) -> None:
        """Recover, before anybody can connect."""
        await self._changes.skip_past()
        await self._writer.do(nodes.unpark)
        await self.look()

    async def run(self, alive: Alive) -> None:
        while True:
            alive()
            await self._idleness.sleep(EVERY_S)
            try:
                await self.look()
            except StorageError:
                self._seen = dict.fromkeys(self._seen, (UNSEEN, 0))  # Nobody could renew, either.
            except Exception:
                log.exception("watch_failed")

    async def look(self) -> None:
        await self._check_leases()
        await self._recovery.adopt()
        await self._changes.publish()

    async def _check_leases(self) -> None:
        writer, asked_at = self._writer, monotonic()
        leases = await self._db.read_statement(nodes.leases)
        leases.pop(writer.node, None)
        for node, (batch, idle) in list(leases.items()):
            before, _ = self._seen.get(node, (UNSEEN, 0))
            if before != batch:
                self._seen[node] = (batch, monotonic())
                if before != UNSEEN:
                    self._warn_if_unreachable(node)
            silent_s = asked_at - self._seen[node][1]
            dead = self._db.exclusive or silent_s > (IDLE_LEASE_S if idle else LEASE_S)
            if dead and await writer.do(nodes.release, node, batch):
                log.warning("node_given_up node=%s", node)
                del leases[node]
        for node in self._seen.keys() - leases.keys():
            del self._seen[node]
            if self._relay:
                self._relay.node_gone(node)

    def _warn_if_unreachable(self, live_node: str) -> None:
        if self._relay is None and not self._warned:
            self._warned = True
            cause = "Another node uses this database. Set REDIS_URL on both to reach its rooms."
            log.error("relay_needed node=%s cause=%r", live_node, cause)
