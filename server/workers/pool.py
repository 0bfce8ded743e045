"""Heavy thinking, in processes of its own at a low priority, so that it never slows a race."""

import asyncio
import io
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import segno
from pydantic_core import to_json

from server.workers.queue import Busy, WorkQueue
from shared.bots import Strength, bot_moves
from shared.debrief import debrief
from shared.games import GAMES, Registry
from shared.record import Record, frames, position
from shared.run import Deal, Run, TimedMove

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_WAITING = 256
KEPT_BYTES = 16 * 2**20
PATIENCE_S = 20  # For a replay or debrief. A request that takes 30 is dropped without a word.
STOPPING = "The server is stopping. Try again."
Study = tuple[str, str, str]  # How, which race, whose run.

_games = GAMES  # A worker's own; it is handed the server's as it starts.


class Worker:
    """One process, started when it is first needed, with a bounded queue."""

    def __init__(self, games: Registry) -> None:
        self._games = games
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._turns = WorkQueue(1, MAX_WAITING)
        self._closed = False

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        return await self._turns.take(partial(self._take_on, work, *args))

    def close(self) -> None:
        self._closed = True
        self._stop()

    async def _take_on(self, work: Callable[..., T], *args: Any) -> T:
        if self._closed:
            raise Busy(STOPPING)
        try:
            self._pool = self._pool or self._start()
            # The first `submit` starts the process, which takes too long for the event loop.
            submitted = await asyncio.to_thread(self._pool.submit, work, *args)
            return await asyncio.wrap_future(submitted)
        except (BrokenExecutor, OSError) as error:
            log.warning("worker_stopped cause=%r", type(error).__name__)
            self._stop()
            raise Busy("The worker process stopped. Try again.") from error
        except RuntimeError:
            if self._closed:  # The pool was shut down just before `submit`.
                raise Busy(STOPPING) from None
            raise

    def _start(self) -> ProcessPoolExecutor:
        spawning = multiprocessing.get_context("spawn")
        far_end, _ = self._lifeline = spawning.Pipe(duplex=False)
        return ProcessPoolExecutor(1, spawning, _begin, (self._games, far_end))

    def _stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
        for end in self._lifeline:
            end.close()


class Workers:
    """A worker for each kind of work, so that a queue of debriefs keeps no bot from its race."""

    def __init__(self, games: Registry) -> None:
        self._bots = Worker(games)
        self._studies = Worker(games)
        self._errands = Worker(games)
        self._begun: dict[Study, asyncio.Task[bytes]] = {}
        self._kept: dict[Study, bytes] = {}

    async def bot_moves(
        self, deal: Deal, strength: Strength, label: str, seconds: int
    ) -> list[TimedMove]:
        game = deal.game
        return await self._bots.run(
            _think, game.id, game.version, deal.seed, strength, label, seconds
        )

    async def study(self, how: Callable[[Record], bytes], record: Record) -> bytes:
        """`replay` or `review` of the record's one run. Kept, as a class asks for the same few."""
        key = (how.__name__, record.race, record.runs[0].player)
        if key in self._kept:
            return self._kept[key]
        if key not in self._begun:
            self._begun[key] = asyncio.create_task(self._studies.run(how, record))
            self._begun[key].add_done_callback(partial(self._keep, key))
        task = self._begun[key]
        await asyncio.wait([task], timeout=PATIENCE_S)
        if not task.done():  # It goes on, and the next request finds it ready.
            raise Busy("Many replays and debriefs are being made. Try again in a moment.")
        return task.result()

    def _keep(self, key: Study, task: asyncio.Task[bytes]) -> None:
        del self._begun[key]
        if not task.cancelled() and not task.exception():
            self._kept[key] = task.result()
        while sum(map(len, self._kept.values())) > KEPT_BYTES:
            del self._kept[next(iter(self._kept))]

    async def quickly(self, work: Callable[..., bytes], *args: Any) -> bytes:
        """Work of a few milliseconds, which somebody is waiting to see."""
        return await self._errands.run(work, *args)

    def close(self) -> None:
        for worker in (self._bots, self._studies, self._errands):
            worker.close()


def lesson(game: str, version: str, moves: tuple[str, ...]) -> bytes:
    deal = Deal(_games.find(game, version), "lesson")
    return to_json(position(Run(deal, [(0, move) for move in moves])))


def qr_code(url: str) -> bytes:
    svg = io.BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return svg.getvalue()


def replay(record: Record) -> bytes:
    deal = Deal(_games.find(record.game, record.version), record.seed)
    return to_json({"frames": frames(deal, record.runs[0].moves)})


def review(record: Record) -> bytes:
    game = _games.find(record.game, record.version)
    deal = Deal(game, record.seed)
    perfect = [(0, move) for move in game.solution(deal.start())]
    return to_json(
        {
            "mistakes": debrief(game, record.seed, record.runs[0].moves),
            "solution": frames(deal, perfect) if perfect else [],
        }
    )


def early_review(record: Record) -> bytes:
    """For a deal that others can still play: the perfect run would give it away."""
    mistakes = debrief(_games.find(record.game, record.version), record.seed, record.runs[0].moves)
    return to_json({"mistakes": mistakes, "solution": [], "secret": True})


def _think(
    game: str, version: str, seed: str, strength: Strength, label: str, seconds: int
) -> list[TimedMove]:
    return bot_moves(_games.find(game, version), seed, strength, label, seconds)


def _begin(games: Registry, lifeline: Connection) -> None:
    global _games
    _games = games
    # Ctrl-C and a platform's SIGTERM reach every process, and the server decides how to stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """Nothing is ever sent: the line goes dead when the server closes it, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
