"""Joins a connection on one node to a room on another.

The connection holds a `FarRoom`, the room holds a `FarGuest`, and neither can tell. Whenever a
letter may have been lost, the pair is broken up, and the connection enters the room anew.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from server.cluster.pubsub import Letter, Post
from server.protocol.inbound import Refusal, RoomCommand, parse, unparse
from server.rooms.runtime.connections import Entry, Guest, Parting, RoomLink, RoomMoved
from server.rooms.runtime.registry import RoomRegistry
from server.store import journal, nodes
from server.store.db.database import StorageError
from server.store.players import Player

ENTER_WITHIN_S = 1.5

Key = tuple[str, str, str]  # The other node, the guest, the room.


@dataclass(eq=False)
class FarRoom:
    relay: "Relay"
    key: Key
    guest: Guest
    room_id: str
    watching: bool = False
    inside: bool = False
    entering: "asyncio.Future[None] | None" = None

    def send(self, command: RoomCommand) -> None:
        self.relay.write(self.key, "command", unparse(command))

    def close(self, *, leaving: bool) -> None:
        if self.relay.rooms.get(self.key) is self:
            del self.relay.rooms[self.key]
        self.relay.write(self.key, "close", leaving)

    def end(self, why: Parting) -> None:
        del self.relay.rooms[self.key]
        if self.entering and not self.entering.done():
            self.entering.set_exception(RoomMoved())
        # Soon, not now: the connection may not have taken this link from `enter` yet.
        asyncio.get_running_loop().call_soon(self.guest.part, self, why)


@dataclass(eq=False)
class FarGuest:
    relay: "Relay"
    key: Key
    id: str
    player: Player
    link: RoomLink = field(init=False)

    def deliver(self, frames: list[bytes]) -> None:
        self.relay.write(self.key, "frames", frames)

    def part(self, link: RoomLink, why: Parting) -> None:
        self.relay.guests.pop(self.key, None)
        if why == "moved":
            self.relay.write(self.key, "part", why)
        else:
            self.relay.after_answers(lambda: self.relay.write(self.key, "part", why))


class Relay:
    """The `Peers` of a hall."""

    def __init__(self, hall: RoomRegistry, post: Post) -> None:
        self.rooms: dict[Key, FarRoom] = {}
        self.guests: dict[Key, FarGuest] = {}
        self.after_answers: Callable[[Callable[[], None]], None] = hall.writer.after
        self._hall = hall
        self._post = post
        post.addressee = self

    def write(self, key: Key, kind: str, *body: object) -> None:
        self._post.send(key[0], [kind, *key[1:], *body])

    async def enter(self, node: str, room: str, guest: Guest, entry: Entry) -> RoomLink:
        if not self._post.up:
            raise RoomMoved
        key = (_peer(node), guest.id, room)
        far = self.rooms.setdefault(key, FarRoom(self, key, guest, room))
        far.entering = asyncio.get_running_loop().create_future()
        self.write(key, "enter", guest.player, entry)
        try:
            async with asyncio.timeout(ENTER_WITHIN_S):
                await far.entering
        except (TimeoutError, Refusal, RoomMoved) as error:
            if not far.inside:
                self.rooms.pop(key, None)
            raise RoomMoved if isinstance(error, TimeoutError) else error from None
        return far

    def vacate(self, room: str, player: str, guest: str, at: int) -> None:
        async def find_and_tell() -> None:
            # If this fails, whoever adopts the room next compares it with the stored seats.
            with suppress(StorageError):
                if node := await self._hall.db.read(journal.node_of, room):
                    self.write((_peer(node), guest, room), "vacate", player, at)

        self._hall.spawn(find_and_tell())

    def post_up(self) -> None:
        """A `vacate` may have been lost on its way here, or from here."""

        async def tell_the_others() -> None:
            with suppress(StorageError):
                for node in await self._hall.db.read(nodes.batches):
                    if node != self._hall.writer.node:
                        self.write((_peer(node), "", ""), "compare_seats")

        self._hall.compare_seats()
        self._hall.spawn(tell_the_others())

    def node_gone(self, node: str) -> None:
        self.peer_lost(_peer(node))

    def peer_lost(self, peer: str | None) -> None:
        for far in [far for key, far in self.rooms.items() if peer in (None, key[0])]:
            far.end("moved")
        for guest in [guest for key, guest in self.guests.items() if peer in (None, key[0])]:
            guest.link.close(leaving=False)
            guest.part(guest.link, "moved")

    def receive(self, sender: str, letter: Letter) -> None:
        kind, guest, room, *body = letter
        key = (sender, guest, room)
        if kind == "enter":
            self._admit(key, Player(*body[0]), Entry(*body[1]))
        elif kind == "vacate":
            if live := self._hall.rooms.get(room):
                live.vacate(body[0], guest, body[1])
        elif kind == "compare_seats":
            self._hall.compare_seats()
        elif kind in ("command", "close"):
            self._from_guest(key, kind, body[0])
        else:
            self._from_room(key, kind, body)

    def _admit(self, key: Key, player: Player, entry: Entry) -> None:
        guest = self.guests.get(key) or FarGuest(self, key, key[1], player)
        guest.player = player  # A room hears of no change to a player who only watches.
        live = self._hall.rooms.get(key[2])
        try:
            if live is None:
                raise RoomMoved
            guest.link = live.enter(guest, entry)
        except RoomMoved:
            self.write(key, "part", "moved")
        except Refusal as refusal:
            self.write(key, "refused", *refusal.args)
        else:
            self.guests[key] = guest
            self.write(key, "entered", guest.link.watching)

    def _from_guest(self, key: Key, kind: str, body: str | bool) -> None:
        guest = self.guests.get(key)
        if guest and kind == "close":
            del self.guests[key]
            guest.link.close(leaving=bool(body))
        elif guest and isinstance(command := parse(str(body)), RoomCommand):
            guest.link.send(command)
        elif kind == "command":
            # After any parting that is still on its way, which says more than this.
            self.after_answers(lambda: self.write(key, "part", "moved"))

    def _from_room(self, key: Key, kind: str, body: Letter) -> None:
        far = self.rooms.get(key)
        if far is None:
            if kind in ("entered", "frames"):
                self.write(key, "close", False)
        elif kind == "frames":
            far.guest.deliver([frame.encode() for frame in body[0]])
        elif kind == "part":
            far.end(body[0])
        elif far.entering and not far.entering.done():
            if kind == "refused":
                far.entering.set_exception(Refusal(*body))
            else:
                far.watching, far.inside = body[0], True
                far.entering.set_result(None)


def _peer(node: str) -> str:
    """A process keeps its name, and so its channel, from one lease to the next."""
    return node.partition(".")[0]
