"""Joins a connection on one node to a room on another.

The connection holds a `RemoteRoom`, the room holds a `RemoteClient`, and neither can tell. Whenever
a message may have been lost, the pair is broken up, and the connection joins the room anew.
"""

from contextlib import suppress
from dataclasses import dataclass

from server.cluster.pubsub import PubSubLink, peer_of
from server.cluster.remote_clients import RemoteClients
from server.cluster.remote_rooms import RemoteRooms
from server.protocol import relay
from server.rooms.runtime.seats import Seats
from server.store.commit.writer import Writer
from server.store.db.database import Database, StorageError
from server.store.rooms import nodes
from server.tasks import Tasks


@dataclass(frozen=True)
class Relay:
    """Hands each message from another node to the side of the relay that it is for."""

    db: Database
    writer: Writer
    pubsub: PubSubLink
    tasks: Tasks
    seats: Seats
    rooms: RemoteRooms
    clients: RemoteClients

    def receive(self, sender: str, message: relay.RelayMessage) -> None:
        match message:
            case relay.Command():
                self.clients.command(sender, message)
            case relay.Join():
                self.clients.join(sender, message)
            case relay.Close():
                self.clients.close(sender, message)
            case relay.Vacate():
                self.clients.vacate(message)
            case relay.CompareSeats():
                self.seats.compare_with_store()
            case _:
                self.rooms.receive(sender, message)

    def link_up(self) -> None:
        """A `Vacate` may have been lost on its way here, or from here."""

        async def tell_the_others() -> None:
            with suppress(StorageError):
                for node in await self.db.read(nodes.leases):
                    if node != self.writer.node:
                        self.pubsub.send(peer_of(node), relay.CompareSeats())

        self.seats.compare_with_store()
        self.tasks.spawn(tell_the_others())

    def node_gone(self, node: str) -> None:
        self.peer_lost(peer_of(node))

    def peer_lost(self, peer: str | None) -> None:
        self.rooms.peer_lost(peer)
        self.clients.peer_lost(peer)
