"""One connection in the simulation: what a session does with a room, and what a page remembers."""

import json

from server.protocol.inbound import Refusal, parse
from server.rooms.runtime.admission import has_place
from server.store.db.database import StorageError


class Visitor:
    def __init__(self, world, player, number):
        self.id = f"connection-{number}"
        self.player = player
        self.world = world
        self.link = None
        self.busy = False
        self.gone = False
        self.room = None  # The last `room` message.

    def deliver(self, frames):
        for frame in frames:
            message = json.loads(frame)
            if message["type"] == "room":
                self.room = message
            self.world.promises.check_answer(self, message, frame)

    def part(self, link, why):
        self.world.promises.check_parting(self, link, why)
        if link is self.link:
            self.link = None
            self.gone = why == "replaced"

    async def knock(self, **door):
        world = self.world
        try:
            link = await world.desk.join_room(self, parse(json.dumps(door)), world.clock.now())
        except (Refusal, StorageError):
            return
        finally:
            self.busy = False
        if self.link and self.link.room_id != link.room_id:
            self.close(leaving=True)
        self.link = link
        if has_place(link.live.room, link):
            world.promises.last_seated[self.player.id] = link
        if self.gone:
            self.close(leaving=False)

    def send(self, **command):
        self.link.send(parse(json.dumps(command)))

    def close(self, *, leaving):
        link, self.link = self.link, None
        if link:
            link.close(leaving=leaving)
