"""One connection in the simulation: what a session does with a room, and what a page remembers."""

import json

from server.clock import NEVER
from server.protocol.errors import Refusal
from server.protocol.inbound import parse
from server.rooms.runtime.admission import has_place
from server.store.db.database import StorageError
from tests.support.client import read_message


class Visitor:
    """To a room it is a `Client`. It checks the shape of every message that it receives."""

    def __init__(self, world, player, number):
        self.id = f"connection-{number}"
        self.player = player
        self.origin = "simulation"
        self.keeps_lists = False
        self.world = world
        self.link = None
        self.busy = False
        self.gone = False
        self.room = None  # The last `room` message.

    def deliver(self, frames):
        for frame in frames:
            message = read_message(frame)
            if message["type"] == "room":
                self.room = message
            self.world.promises.check_answer(self, message, frame)
            self.world.decisions.check_answer(self, message)

    def waiting_since(self):
        return NEVER

    def charge_stored(self, size):
        self.world.seen["bytes stored"] += size

    def check_alive(self):
        self.world.seen["connections checked"] += 1

    def detach(self, link, why):
        self.world.promises.check_detach(self, link, why)
        if link is self.link:
            self.link = None
            self.gone = why == "replaced"

    async def join(self, **fields):
        world, request = self.world, parse(json.dumps(fields))
        if "room" in fields:
            world.decisions.may_know[fields["room"]].add(self.player.id)
        try:
            link = await world.matchmaker.join_room(self, request, world.clock.now())
        except (Refusal, StorageError):
            return
        finally:
            self.busy = False
        if self.link and self.link.room_id != link.room_id:
            self.close(leaving=True)
        self.link = link
        if has_place(link.runner.room, link):
            world.promises.last_seated[self.player.id] = link
        if self.gone:
            self.close(leaving=False)

    def send(self, **command):
        self.link.send(parse(json.dumps(command)))

    def close(self, *, leaving):
        link, self.link = self.link, None
        if link:
            link.close(leaving=leaving)
