"""The room's side of the relay: other nodes' connections in this node's rooms."""

from dataclasses import dataclass, field

from server.accounts.player import Player
from server.clock import NEVER
from server.cluster.pubsub import PubSubLink
from server.cluster.remote_rooms import LinkId
from server.protocol import relay
from server.protocol.errors import Refusal
from server.protocol.inbound import RoomCommand, parse
from server.protocol.links import DetachReason
from server.rooms.runtime.connections import RoomLink, RoomMoved
from server.rooms.runtime.local import LocalRooms
from server.store.commit.writer import Writer


@dataclass(eq=False)
class RemoteClient:
    """A `Client` whose connection is on another node."""

    all_clients: "RemoteClients"
    pubsub: PubSubLink
    link_id: LinkId
    id: str
    player: Player
    origin: str
    keeps_lists: bool
    link: RoomLink = field(init=False)

    def deliver(self, frames: list[bytes]) -> None:
        self.pubsub.send(self.link_id.peer, relay.Frames(self.id, self.link_id.room, frames))

    def waiting_since(self) -> int:
        return NEVER  # Only its own node knows.

    def charge_stored(self, size: int) -> None:
        self.pubsub.send(self.link_id.peer, relay.Stored(self.id, self.link_id.room, size))

    def check_alive(self) -> None:
        self.pubsub.send(self.link_id.peer, relay.CheckAlive(self.id, self.link_id.room))

    def detach(self, link: RoomLink, why: DetachReason) -> None:
        self.all_clients.detach(self.link_id, why)


class RemoteClients:
    """Carries out what other nodes' connections ask of this node's rooms."""

    def __init__(self, rooms: LocalRooms, writer: Writer, pubsub: PubSubLink) -> None:
        self.clients: dict[LinkId, RemoteClient] = {}
        self._rooms = rooms.by_id
        self._writer = writer
        self._pubsub = pubsub

    def join(self, sender: str, request: relay.Join) -> None:
        link_id = LinkId(sender, request.client, request.room)
        new = RemoteClient(
            self, self._pubsub, link_id, request.client, request.player, sender, request.keeps_lists
        )
        client = self.clients.get(link_id, new)
        client.player = request.player  # A room hears of no change to a player who only watches.
        answer: relay.ToClient
        try:
            if request.room not in self._rooms:
                raise RoomMoved
            client.link = self._rooms[request.room].join(client, request.options)
        except RoomMoved:
            answer = relay.Detached(client.id, request.room, "moved")
        except Refusal as no:
            answer = relay.Refused(client.id, request.room, no.code, no.text, no.paused)
        else:
            self.clients[link_id] = client
            answer = relay.Joined(client.id, request.room, client.link.watching)
        self._pubsub.send(sender, answer)

    def command(self, sender: str, request: relay.Command) -> None:
        client = self.clients.get(LinkId(sender, request.client, request.room))
        if client and isinstance(command := parse(request.message), RoomCommand):
            client.link.send(command, request.waited)
        else:
            # After any `Detached` that is still on its way, which says more than this one.
            moved = relay.Detached(request.client, request.room, "moved")
            self._writer.after(lambda: self._pubsub.send(sender, moved))

    def close(self, sender: str, request: relay.Close) -> None:
        if client := self.clients.pop(LinkId(sender, request.client, request.room), None):
            client.link.close(leaving=request.leaving)

    def vacate(self, request: relay.Vacate) -> None:
        if runner := self._rooms.get(request.room):
            runner.vacate(request.player, request.client, request.at)

    def detach(self, link_id: LinkId, why: DetachReason) -> None:
        self.clients.pop(link_id, None)
        peer, client, room = link_id
        if why in ("moved", "stopping"):  # The client's own node goes on, and looks for the room.
            self._pubsub.send(peer, relay.Detached(client, room, "moved"))
        else:
            self._writer.after(lambda: self._pubsub.send(peer, relay.Detached(client, room, why)))

    def peer_lost(self, peer: str | None) -> None:
        for link_id, client in list(self.clients.items()):
            if peer in (None, link_id.peer):
                client.link.close(leaving=False)
                self.detach(link_id, "moved")
