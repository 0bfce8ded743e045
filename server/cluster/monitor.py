"""Looks at the store twice a second for what others have done: dead nodes, bans, changed names."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from time import monotonic

from server.rooms.runtime.registry import RoomRegistry
from server.store import nodes, players
from server.store.db.database import StorageError
from server.store.players import Player

log = logging.getLogger(__name__)

EVERY_S = 0.5
# A node renews its lease each second. Each watcher times that itself: no clocks are compared.
LEASE_S = 4.0
UNSEEN = -1  # In place of a batch's number.


class Monitor:
    def __init__(self, hall: RoomRegistry) -> None:
        self.on_revised: list[Callable[[Mapping[str, Player]], None]] = [hall.revise]
        self.on_node_gone: list[Callable[[str], None]] = []
        self._hall = hall
        self._db = hall.db
        self._seen: dict[str, tuple[int, float]] = {}  # A node's last batch, and since when.
        self._revision = 0
        self._warned = False

    async def begin(self) -> None:
        """Recover, before anybody can connect."""
        self._revision = await self._db.read(players.last_revision)
        await self._hall.writer.do(nodes.unpark)
        await self.look()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(EVERY_S)
            try:
                await self.look()
            except StorageError:
                self._seen = dict.fromkeys(self._seen, (UNSEEN, 0))  # Nobody could renew, either.
            except Exception:
                log.exception("watch_failed")

    async def look(self) -> None:
        await self._check_leases()
        await self._hall.adopt()
        await self.spread_revisions()

    async def spread_revisions(self) -> None:
        revised = await self._db.read(players.revised_since, self._revision)
        # Another call may have got there first.
        news = {player.id: player for revision, player in revised if revision > self._revision}
        if news:
            self._revision = revised[-1][0]
            for tell in self.on_revised:
                tell(news)

    async def _check_leases(self) -> None:
        writer, asked_at = self._hall.writer, monotonic()
        batches = await self._db.read(nodes.batches)
        batches.pop(writer.node, None)
        for node, batch in list(batches.items()):
            before, _ = self._seen.get(node, (UNSEEN, 0))
            if before != batch:
                self._seen[node] = (batch, monotonic())
                if before != UNSEEN:
                    self._meet(node)
            dead = self._db.exclusive or asked_at - self._seen[node][1] > LEASE_S
            if dead and await writer.do(nodes.release, node, batch):
                log.warning("node_given_up node=%s", node)
                del batches[node]
        for node in self._seen.keys() - batches.keys():
            del self._seen[node]
            for tell in self.on_node_gone:
                tell(node)

    def _meet(self, node: str) -> None:
        """`node` has renewed its lease, so it is alive."""
        if self._hall.peers is None and not self._warned:
            self._warned = True
            cause = "Another node uses this database. Set REDIS_URL on both to reach its rooms."
            log.error("relay_needed node=%s cause=%r", node, cause)
