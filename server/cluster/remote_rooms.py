"""The client's side of the relay: links from this node's connections to other nodes' rooms."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from server.cluster.pubsub import PubSubLink, peer_of
from server.protocol import relay
from server.protocol.errors import Refusal
from server.protocol.inbound import Move, RoomCommand, unparse
from server.protocol.links import DetachReason, JoinOptions
from server.rooms.runtime.connections import Answer, Client, RoomLink, RoomMoved
from server.store.db.database import Database, StorageError
from server.store.rooms import journal
from server.tasks import Tasks

JOIN_WITHIN_S = 1.5


class LinkId(NamedTuple):
    """Names one link between a client and a room. `peer` is the node at its other end."""

    peer: str
    client: str
    room: str


@dataclass(eq=False)
class RemoteRoom:
    """The `RoomLink` to a room on another node."""

    pubsub: PubSubLink
    links: dict[LinkId, "RemoteRoom"]
    id: LinkId
    client: Client
    room_id: str
    watching: bool = False
    joined: bool = False
    joining: "asyncio.Future[None] | None" = None

    def send(self, command: RoomCommand, waited: int = 0) -> None:
        peer, client, room = self.id
        self.pubsub.send(peer, relay.Command(client, room, unparse(command), waited))

    def play(self, move: Move, now: int) -> Answer:
        return partial(self.send, move)

    def close(self, *, leaving: bool) -> None:
        if self.links.get(self.id) is self:
            del self.links[self.id]
        peer, client, room = self.id
        self.pubsub.send(peer, relay.Close(client, room, leaving))

    def end(self, why: DetachReason) -> None:
        del self.links[self.id]
        if self.joining and not self.joining.done():
            self.joining.set_exception(RoomMoved())
        # Soon, not now: the connection may not have taken this link from `join` yet.
        asyncio.get_running_loop().call_soon(self.client.detach, self, why)


class RemoteRooms:
    """The `Peers` of this node."""

    def __init__(self, db: Database, pubsub: PubSubLink, tasks: Tasks) -> None:
        self.links: dict[LinkId, RemoteRoom] = {}
        self._db = db
        self._pubsub = pubsub
        self._tasks = tasks

    async def join(self, node: str, room: str, client: Client, options: JoinOptions) -> RoomLink:
        if not self._pubsub.up:
            raise RoomMoved
        link_id = LinkId(peer_of(node), client.id, room)
        new = RemoteRoom(self._pubsub, self.links, link_id, client, room)
        link = self.links.setdefault(link_id, new)
        link.joining = asyncio.get_running_loop().create_future()
        join = relay.Join(client.id, room, client.player, options, client.keeps_lists)
        self._pubsub.send(link_id.peer, join)
        try:
            async with asyncio.timeout(JOIN_WITHIN_S):
                await link.joining
        except (TimeoutError, Refusal, RoomMoved) as error:
            if not link.joined:
                self.links.pop(link_id, None)
            raise RoomMoved if isinstance(error, TimeoutError) else error from None
        return link

    def vacate(self, room: str, player: str, client: str, at: int) -> None:
        async def find_and_tell() -> None:
            # If this fails, whoever adopts the room next compares it with the stored seats.
            with suppress(StorageError):
                if node := await self._db.read(journal.node_of, room):
                    self._pubsub.send(peer_of(node), relay.Vacate(client, room, player, at))

        self._tasks.spawn(find_and_tell())

    def receive(self, sender: str, message: relay.ToClient) -> None:
        link = self.links.get(LinkId(sender, message.client, message.room))
        if link is None:
            if isinstance(message, relay.Joined | relay.Frames):
                self._pubsub.send(sender, relay.Close(message.client, message.room, False))
        elif isinstance(message, relay.Frames):
            link.client.deliver(message.frames)
        elif isinstance(message, relay.Stored):
            link.client.charge_stored(message.size)
        elif isinstance(message, relay.CheckAlive):
            link.client.check_alive()
        elif isinstance(message, relay.Detached):
            link.end(message.why)
        elif link.joining and not link.joining.done():
            if isinstance(message, relay.Refused):
                link.joining.set_exception(Refusal(message.code, message.text, message.paused))
            else:
                link.watching, link.joined = message.watching, True
                link.joining.set_result(None)

    def peer_lost(self, peer: str | None) -> None:
        for link in [link for link in self.links.values() if peer in (None, link.id.peer)]:
            link.end("moved")
