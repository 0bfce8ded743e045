"""One random history of real rooms, writer and database. The same seed tells the same one."""

import asyncio
from collections import Counter
from itertools import count
from random import Random

from server.accounts.changes import PlayerChanges
from server.accounts.player import Player
from server.clock import HOUR, MINUTE, NEVER, SECOND
from server.cluster.monitor import Monitor
from server.idle import Idleness
from server.rooms.rules.state import RoomFactory
from server.rooms.runtime.local import LocalRooms
from server.rooms.runtime.locator import RoomLocator
from server.rooms.runtime.matchmaker import Matchmaker
from server.rooms.runtime.preparation import Preparer
from server.rooms.runtime.recovery import Recovery
from server.rooms.runtime.registry import RoomRegistry
from server.rooms.runtime.runner import RunnerServices
from server.rooms.runtime.seats import Seats
from server.store.accounts import players
from server.store.commit.writer import Writer
from server.store.db import schema
from server.store.rooms import nodes
from tests.simulation.decisions import Decisions
from tests.simulation.parts import GAMES, Disk, InlineWorkers, StillLoop
from tests.simulation.promises import Broken, Promises
from tests.simulation.visitor import Visitor
from tests.support.clock import HandClock

STEPS = 100
MOST_COMMITS = 200  # In a row. Work that needs more has no end, and would hang the test.
PLAYERS = [Player(f"p{n}", name) for n, name in enumerate(["Ada", "Ada", "Bo", "Cy"])]
MOMENTS = (1, 40, 300, SECOND, SECOND, 2 * SECOND, 3 * SECOND)
PAUSES = (*MOMENTS, *MOMENTS, 7 * SECOND, 31 * SECOND, 16 * MINUTE, 13 * HOUR)
# Each with the odds of being switched on.
SETTINGS = (("locked", 0.3), ("allow_watchers", 0.7), ("unlisted", 0.5), ("generated_names", 0.5))
ODDS = {
    **{"connect": 5, "join": 14, "leave": 2, "hang_up": 2, "rename": 2, "switch": 3},
    **{"move": 25, "resign": 1, "start": 12, "host": 16, "wait": 12},
    **{"commit": 20, "begin_commit": 3, "rest": 4},
    **{"fail": 2, "lose_reply": 2, "crash": 1.5, "lose_lease": 0.5},
}


async def admit_as_asked(player, room, watch):
    """No room here belongs to an event."""
    return watch


def live_through(seed):
    """Raises `Broken`, or returns how often each thing worth testing came about."""
    clock = HandClock()
    with asyncio.Runner(loop_factory=lambda: StillLoop(clock)) as runner:
        return runner.run(World(seed, clock).run())


class World:
    def __init__(self, seed, clock):
        self.seed = seed
        self.dice = Random(seed)
        self.clock = clock
        self.disk = Disk(exclusive=seed % 3 == 2)
        self.promises = Promises(self)
        self.decisions = Decisions(self)
        self.visitors = []
        self.numbers = count()
        self.story = []
        self.seen = Counter()
        self.in_flight = None
        self.joins = []

    async def run(self):
        self.settle = asyncio.get_running_loop().settle
        await self.disk.write(schema.migrate)
        for player in PLAYERS:
            await self.disk.write(players.create, player, player.id, self.clock.now())
        try:
            await self.boot()
            for step in self.dice.choices(list(ODDS), list(ODDS.values()), k=STEPS):
                self.story.append(step)
                await getattr(self, step)()
                await self.settle()
                self.decisions.check_step()
                self.promises.check_step()
            await self.wind_down()
            self.seen["results"] = len(self.disk.rows("SELECT 1 FROM races"))
        except Broken as broken:
            raise Broken(f"Seed {self.seed} broke '{broken}' after {self.story}") from None
        finally:
            await self.disk.close()
        return self.seen

    # The server.

    async def boot(self):
        """The parts of `server.app` that rooms need, wired in the same way."""
        db, clock = self.disk, self.clock
        rooms = self.rooms = LocalRooms(clock)
        writer = self.writer = Writer(db, clock, rooms, "node", Idleness())
        factory = RoomFactory(GAMES, lambda: f"{self.dice.getrandbits(128):032x}")
        preparer, seats = Preparer(InlineWorkers()), Seats(rooms, writer, None)
        services = RunnerServices(clock, writer, preparer, seats.vacate, rooms.forget)
        registry = RoomRegistry(rooms, services)
        recovery = Recovery(db, writer, clock, factory, registry)
        locator = RoomLocator(db, writer, rooms, recovery, None)
        self.matchmaker = Matchmaker(
            db, writer, clock, factory, registry, locator, preparer, admit_as_asked, "secret"
        )
        self.monitor = Monitor(
            db, writer, recovery, PlayerChanges(db, [rooms.revise]), None, Idleness()
        )
        await writer.register()
        await self.recovering(self.monitor.begin())

    async def recovering(self, work):
        """With an exclusive database, the monitor does not wait for a lease to run out."""
        exclusive, self.disk.exclusive = self.disk.exclusive, True
        await self.committing(work)
        self.disk.exclusive = exclusive

    async def committing(self, work):
        task = asyncio.create_task(work)
        await self.settle()
        await self.commit_until(task.done)
        task.result()

    async def commit_until(self, done):
        for _ in range(MOST_COMMITS):
            await self.commit()
            if done():
                return
        raise Broken("work comes to an end")

    async def begin_commit(self):
        """Later steps fill the next batch while this one is on its way."""
        if self.in_flight is None:
            self.disk.ready.clear()
            self.in_flight = asyncio.create_task(self.writer.commit())
            await self.settle()

    async def commit(self, fault=None):
        lost_at = self.writer.lost_at
        before = self.time_left(lost_at) if lost_at and not fault else {}
        await self.begin_commit()
        self.disk.fault = fault
        self.disk.ready.set()
        await self.in_flight
        self.disk.fault = self.in_flight = None
        if before:
            self.seen["races through an outage"] += 1
            self.promises.check_time_left(before, self.clock.now())
        await self.settle()

    async def fail(self):
        await self.commit("fails")

    async def lose_reply(self):
        await self.commit("fails" if self.disk.exclusive else "loses its reply")

    async def rest(self):
        await self.commit_until(lambda: not self.writer._work.is_set())
        await self.decisions.check_at_rest()
        self.promises.check_at_rest()

    async def crash(self):
        if self.dice.random() < 0.3:
            await self.commit("loses its reply")  # It dies between the commit and the answers.
        before = self.time_left(self.writer.lost_at or self.clock.now())
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        self.clock.alarms.clear()
        await self.settle()
        self.visitors, self.in_flight = [], None
        self.disk.ready.set()
        self.clock.advance(self.dice.choice(PAUSES))
        await self.boot()
        self.seen["races through a crash"] += len(before)
        self.promises.check_time_left(before, self.clock.now())
        for player in self.dice.sample(PLAYERS, 3):
            await self.connect(player)

    async def lose_lease(self):
        """Another node gives this one up for dead, and this one then finds its rooms orphaned."""
        if self.in_flight is None and not self.disk.exclusive:
            await self.disk.write(nodes.release, self.writer.node, NEVER)
            await self.commit()
            await self.commit()
            await self.recovering(self.monitor.look())

    def time_left(self, now):
        races = (runner.room.running for runner in self.rooms.by_id.values())
        return {race.id: race.ends_at - now for race in races if race}

    async def wait(self):
        # A real commit that hangs for long fails, and that stops the rooms' clocks.
        pauses = MOMENTS if self.in_flight else PAUSES
        self.clock.advance(self.dice.choice(pauses))

    async def wind_down(self):
        await self.rest()
        for visitor in self.visitors:
            visitor.gone = True
            visitor.close(leaving=False)
        for _ in range(3):
            self.clock.advance(HOUR)
            await self.settle()
            await self.rest()
        for join in self.joins:
            if not join.cancelled():
                join.result()
        self.promises.check_end()

    # The players.

    def anyone(self, who=lambda visitor: True):
        able = [each for each in self.visitors if not (each.gone or each.busy) and who(each)]
        return self.dice.choice(able) if able else None

    async def connect(self, player=None):
        """Often a second tab of someone who is here already."""
        self.visitors.append(Visitor(self, player or self.dice.choice(PLAYERS), next(self.numbers)))
        await self.join(self.visitors[-1])

    async def join(self, visitor=None):
        visitor = visitor or self.anyone(lambda each: not each.link or self.dice.random() < 0.15)
        if visitor is None:
            await self.connect()
            return
        requests = [{"type": kind, "game": "spelling"} for kind in ("quick", "daily")]
        create = {"type": "create", "id": "create", "game": "spelling", "countdown": 1}
        requests += [create, create | {"unlisted": True, "watch": self.dice.random() < 0.3}]
        for race, player in self.disk.rows("SELECT race, player FROM runs LIMIT 1"):
            requests.append({"type": "challenge", "race": race, "player": player, "n": 1})
        for room in (runner.room for runner in self.rooms.by_id.values()):
            watch = self.dice.choice([None, None, None, False, True])
            times = 20 if visitor.player.id in room.members else 1 + 9 * bool(room.host)
            code = self.dice.choice([room.code, room.code, *room.old_codes[-1:]])
            requests += times * [{"type": "join", "room": code, "watch": watch}]
        visitor.busy = True
        self.joins.append(asyncio.create_task(visitor.join(**self.dice.choice(requests))))

    async def switch(self):
        """Between racing and watching, with the code that the page shows."""
        if visitor := self.anyone(lambda each: each.link and each.room):
            visitor.busy = True
            request = {"room": visitor.room["room"], "watch": not visitor.link.watching}
            self.joins.append(asyncio.create_task(visitor.join(type="join", **request)))

    async def rename(self):
        player = self.dice.choice(PLAYERS)._replace(name=self.dice.choice(PLAYERS).name)
        self.rooms.revise({player.id: player})

    async def leave(self):
        if visitor := self.anyone():
            visitor.close(leaving=True)

    async def hang_up(self):
        if self.visitors:
            visitor = self.dice.choice(self.visitors)
            visitor.gone = True
            visitor.close(leaving=False)

    def entrant(self, visitor):
        race = visitor.link and not visitor.link.watching and visitor.link.runner.room.running
        return race.entrants.get(visitor.player.id) if race else None

    async def move(self):
        """A few of these: the next move, a resend, one from the future, or an illegal one."""
        for _ in range(self.dice.randint(1, 3)):
            if not (visitor := self.anyone(self.entrant)):
                return
            run = self.entrant(visitor).run
            before = list(run.moves)
            n = max(0, len(before) + self.dice.choice([0, 0, 0, 0, 0, -1, -2, 1]))
            move = self.dice.choice(run.legal() * 3 + ["x"])
            visitor.send(type="move", n=n, move=move)
            added = [move for _, move in run.moves[len(before) :]]
            counts = [move] if n == len(before) and move != "x" else []
            self.promises.keep(added in ([], counts), "a move counts once")
            self.seen["moves"] += len(added)

    async def resign(self):
        if visitor := self.anyone(self.entrant):
            visitor.send(type="resign")

    def a_host(self):
        return self.anyone(lambda each: each.link and each.link.runner.room.host == each.player.id)

    async def start(self):
        if host := self.a_host():
            host.send(type="start")
            self.clock.advance(self.dice.choice([0, SECOND, SECOND]))

    async def host(self):
        player = self.dice.choice([*(each.id for each in PLAYERS), "bot-1"])
        commands = [
            *({"type": t, "player": player} for t in ("remove", "ban", "readmit", "hand_over")),
            {"type": "relabel", "player": player, "name": f"Seat {next(self.numbers)}"},
            *({"type": "configure", name: self.dice.random() < odds} for name, odds in SETTINGS),
            {"type": "give_up_seat"},
            {"type": "add_bot", "strength": "hard"},
            {"type": "end"},
            {"type": "new_code"},
        ]
        if host := self.a_host():
            self.decisions.send(host, self.dice.choice(commands))
