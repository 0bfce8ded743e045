"""What the simulation puts around the real rooms, so that a seed decides all that happens."""

import asyncio
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from server.store.db.database import Database, StorageError, Tx
from shared.bots import bot_script
from shared.game import Game, IllegalMove, Outcome
from shared.registry import Registry
from shared.words import WORDS, untranslated
from tests.support.clock import NOON


class Spelling(Game):
    """Six of a, b and c, never the same twice running. Its view is the whole run, so an answer can
    be held against what is stored."""

    def deal(self, dice):
        return dice.pick("abc", "lucky"), ""

    def play(self, state, move):
        if move not in self.legal(state):
            raise IllegalMove("Not that one.")
        return state[0], state[1] + move

    def legal(self, state):
        return [] if self.over(state) else [c for c in "abc" if not state[1].endswith(c)]

    def score(self, state):
        return len(state[1]) + state[1].count(state[0])

    def over(self, state):
        return len(state[1]) == self.max_moves

    def view(self, state):
        return {"played": state[1]}

    def outcome(self, state):
        return Outcome(untranslated("Spelled"), self.over(state))


SPELLING = Spelling(
    id="spelling",
    version="1",
    family="spelling",
    board=Path(),  # No page shows it.
    title="Spelling",
    blurb="",
    words=WORDS,
    seconds=30,
    max_moves=6,
)
GAMES = Registry([SPELLING])


class DirectTx(Tx):
    """Runs statements on this thread. A job then never yields, so no two transactions overlap."""

    def __init__(self, connection):
        self.connection = connection

    async def run(self, sql, *values):
        return self.connection.execute(sql, values).fetchall()

    async def take_turn(self):
        pass


class Disk(Database):
    """Real SQLite and real transactions, on this thread, with faults on request."""

    def __init__(self, exclusive):
        self.exclusive = exclusive  # As SQLite, which loses no reply and no lease.
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        self.fault = None  # "fails" before the commit, or "loses its reply" after it.
        self.ready = asyncio.Event()  # While this is clear, a write stays in flight.
        self.ready.set()

    async def write(self, job, /, *args, **kwargs):
        await self.ready.wait()

        async def attempt(tx):
            result = await job(tx, *args, **kwargs)
            if self.fault == "fails":
                raise StorageError(self.fault)
            return result

        result = await self.transact(attempt)
        if self.fault:
            raise StorageError(self.fault)
        return result

    async def read(self, job, /, *args, **kwargs):
        return await self.transact(lambda tx: job(tx, *args, **kwargs))

    async def transact(self, job):
        self.connection.execute("BEGIN")
        with self.connection:  # Commits, or rolls back on an exception.
            return await job(DirectTx(self.connection))

    async def close(self):
        self.connection.close()

    def is_outage(self, error):
        return isinstance(error, StorageError)

    def rows(self, sql, *values):
        return self.connection.execute(sql, values).fetchall()


class InlineWorkers:
    """The real bots, without their process. They think for up to four seconds."""

    async def bot_script(self, deal, strength, label, seconds, urgent):
        await asyncio.sleep(int(deal.seed[0], 16) / 4)
        return bot_script(deal.game, deal.seed, strength, label, seconds)


class InlineExecutor(ThreadPoolExecutor):
    """Does the work at once, on this thread."""

    def submit(self, work, /, *args):
        done = Future()
        done.set_result(work(*args))
        return done


class StillLoop(asyncio.SelectorEventLoop):
    """A loop with no threads, whose sleeps end when the hand clock says so."""

    def __init__(self, clock):
        super().__init__()
        self.clock = clock
        self.set_default_executor(InlineExecutor())

    def time(self):
        return (self.clock.now() - NOON) / 1000

    async def settle(self):
        """Returns once nothing else is ready to run."""
        await asyncio.sleep(0)
        while self._ready:  # noqa: ASYNC110
            await asyncio.sleep(0)
