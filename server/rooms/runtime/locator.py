"""Joining a room by its id, on whichever node runs it."""

import asyncio
from contextlib import suppress
from time import monotonic

from server.protocol.errors import Refusal
from server.protocol.links import JoinOptions
from server.rooms.runtime import seats
from server.rooms.runtime.connections import Client, Peers, RoomLink, RoomMoved
from server.rooms.runtime.local import LocalRooms
from server.rooms.runtime.recovery import Recovery
from server.store.commit.writer import Writer
from server.store.db.database import Database
from server.store.rooms import journal
from server.store.rooms.nodes import PARKED
from server.text import words

SEARCH_S = 8  # Long enough for a dead node's lease to run out.
LOOK_AGAIN_S = 0.1


def no_such_room() -> Refusal:
    return Refusal("no_such_room", words("room.not_found"))


class NodeLookup:
    """Finds the node that runs a room. All who ask within `wait_s` share one query."""

    def __init__(self, db: Database, recovery: Recovery, wait_s: float) -> None:
        self._db = db
        self._recovery = recovery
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
        nodes = await self._db.read(journal.nodes_of, wanted)
        if "" in nodes.values():
            await self._recovery.adopt()
        return nodes


class RoomLocator:
    """Links a client to a room here or on another node, and waits for one that is between nodes."""

    def __init__(
        self,
        db: Database,
        writer: Writer,
        rooms: LocalRooms,
        recovery: Recovery,
        peers: Peers | None,
    ) -> None:
        self._db = db
        self._writer = writer
        self._rooms = rooms.by_id
        self._recovery = recovery
        self._peers = peers
        self._first_look = NodeLookup(db, recovery, 0)
        self._next_look = NodeLookup(db, recovery, LOOK_AGAIN_S)

    async def join(self, room: str, client: Client, options: JoinOptions) -> RoomLink:
        lookup, deadline = self._first_look, monotonic() + SEARCH_S
        with suppress(RoomMoved):
            if runner := self._rooms.get(room):
                return runner.join(client, options._replace(yields=True))
        while monotonic() < deadline:
            node = await lookup.node_of(room)
            if node == PARKED and (needed := await self._recovery.what_it_needs(room)):
                raise Refusal("no_such_room", needed)
            if node is None or node == PARKED:
                raise no_such_room()
            if not options.again and (lookup is self._next_look or room in self._rooms):
                options = await self._after_waiting(room, client, options)
            lookup = self._next_look
            with suppress(RoomMoved):
                if runner := self._rooms.get(room):
                    return runner.join(client, options)
                if self._peers and node not in ("", self._writer.node):
                    return await self._peers.join(node, room, client, options)
        raise Refusal("unavailable", words("room.unreachable"))

    async def _after_waiting(self, room: str, client: Client, options: JoinOptions) -> JoinOptions:
        """The player may have sat down through a newer connection meanwhile, and that one wins.

        A first try at another node does not yield: it would only be comparing the nodes' clocks.
        """
        elsewhere_at = await self._db.read(seats.seated_elsewhere_at, client.player.id, room)
        return options._replace(yields=True, elsewhere_at=elsewhere_at)
