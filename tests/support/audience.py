"""A race whose boards are followed, and the bytes that it sends to each kind of client."""

import asyncio
import json
import random
from dataclasses import dataclass

from server.clock import SECOND
from server.rooms.runtime.broadcast import COUNT_PACE

STEP = 100  # Milliseconds. The server's timers are never later than this.
MOVE_EVERY = 500


def size(messages):
    """In bytes on the wire, with the frames' headers."""
    return sum(
        len(json.dumps(m, separators=(",", ":"), ensure_ascii=False).encode()) + 4 for m in messages
    )


@dataclass
class Audience:
    server: object
    racers: list
    finished: list
    watchers: list

    @classmethod
    async def gather(cls, server, game, racers, watchers):
        """One racer in twenty resigns early. They and each watcher follow four of the others."""
        people = [await server.connect() for _ in range(racers)]
        for n, each in enumerate(people):
            name = f"Player with long name {n}"[-24:]
            await each.ask("hello", "welcome", protocol=1, name=name, keeps_lists=True)
        room = await people[0].ask("create", "room", game=game, show_boards=True)
        for racer in people[1:]:
            await racer.ask("join", "room", room=room["room"])
        await server.start_race(people)
        await asyncio.gather(*map(server.play, people))  # Or the race would have a last call.
        finished, playing = people[: racers // 20], people[racers // 20 :]
        await asyncio.gather(*(racer.ask("resign", "board") for racer in finished))
        watching = [await server.player() for _ in range(watchers)]
        await asyncio.gather(
            *(w.ask("join", "room", room=room["room"], watch=True) for w in watching)
        )
        await server.advance(COUNT_PACE)  # The host is told who came, which is no part of the rate.
        luck = random.Random(1)
        for follower in finished + watching:
            first, *also = (racer.player for racer in luck.sample(playing, 4))
            await follower.send("follow", player=first, also=also)
        return cls(server, playing, finished, watching)

    async def bytes_a_second(self, seconds):
        """The most for each kind, with everybody playing two moves a second, and one lock."""
        kinds = {"racer": self.racers, "finished racer": self.finished, "watcher": self.watchers}
        everyone = [client for clients in kinds.values() for client in clients]
        await asyncio.gather(*(client.settle() for client in everyone))
        since = {client: len(client.heard) for client in everyone}
        await self.finished[0].send("configure", locked=True)
        luck, turns = random.Random(2), MOVE_EVERY // STEP
        for step in range(seconds * SECOND // STEP):
            await self.server.advance(STEP)
            moving = self.racers[step % turns :: turns]
            await asyncio.gather(*(self._move(racer, luck) for racer in moving))
        await asyncio.gather(*(client.settle() for client in everyone))
        return {
            kind: max(size(client.heard[since[client] :]) for client in clients) // seconds
            for kind, clients in kinds.items()
        }

    async def _move(self, racer, luck):
        if legal := self.server.run_of(racer.room["room"], racer.player).legal():
            await racer.move(luck.choice(legal))
