"""Which node runs a room. All who ask at about the same time share one look-up."""

import asyncio

from server.rooms.runtime.registry import RoomRegistry
from server.store import journal


class RoomLocator:
    def __init__(self, hall: RoomRegistry, wait_s: float) -> None:
        """It gathers questions for `wait_s`, and so looks no more often than that."""
        self._hall = hall
        self._wait_s = wait_s
        self._wanted: set[str] = set()
        self._next: asyncio.Task[dict[str, str]] | None = None

    async def node_of(self, room: str) -> str | None:
        """As `journal.node_of`. A room that no node ran may be this one's by now."""
        self._wanted.add(room)
        self._next = self._next or asyncio.create_task(self._look())
        return (await asyncio.shield(self._next)).get(room)

    async def _look(self) -> dict[str, str]:
        await asyncio.sleep(self._wait_s)
        wanted, self._wanted, self._next = list(self._wanted), set(), None
        nodes = await self._hall.db.read(journal.nodes_of, wanted)
        if "" in nodes.values():
            await self._hall.adopt()
        return nodes
