"""Looks at the store twice a second for what others have done: dead nodes, bans, changed names."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from server.rooms.hall import Hall
from server.store import nodes, players
from server.store.database import StorageError
from server.store.players import Player

log = logging.getLogger(__name__)

EVERY_S = 0.5
# A node renews its lease each second. Each watcher times that itself: no clocks are compared.
LEASE_S = 4.0


class Watch:
    def __init__(self, hall: Hall) -> None:
        self.on_revised: list[Callable[[Player], None]] = [hall.revise]
        self.on_node_gone: list[Callable[[str], None]] = []
        self._hall = hall
        self._db = hall.db
        self._seen: dict[str, tuple[int, float]] = {}  # A node's last batch, and since when.
        self._revision = 0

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
                self._seen = dict.fromkeys(self._seen, (-1, 0))  # Nobody could renew, either.
            except Exception:
                log.exception("watch_failed")

    async def look(self) -> None:
        await self._check_leases()
        await self._hall.adopt()
        await self.spread_revisions()

    async def spread_revisions(self) -> None:
        for revision, player in await self._db.read(players.revised_since, self._revision):
            if revision > self._revision:  # Another call may have got there first.
                self._revision = revision
                for tell in self.on_revised:
                    tell(player)

    async def _check_leases(self) -> None:
        writer, asked_at = self._hall.writer, monotonic()
        batches = await self._db.read(nodes.batches)
        batches.pop(writer.node, None)
        for node, batch in list(batches.items()):
            if self._seen.get(node, (None,))[0] != batch:
                self._seen[node] = (batch, monotonic())
            dead = self._db.exclusive or asked_at - self._seen[node][1] > LEASE_S
            if dead and await writer.do(nodes.release, node, batch):
                log.warning("node_given_up node=%s", node)
                del batches[node]
        for node in self._seen.keys() - batches.keys():
            del self._seen[node]
            for tell in self.on_node_gone:
                tell(node)
