"""A worker process. One that dies or freezes is replaced, and its work is tried once more."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from server.workers.queue import Busy, WorkQueue
from server.workers.work import use_games
from shared.registry import Registry

log = logging.getLogger(__name__)
T = TypeVar("T")

PROCESSES = multiprocessing.get_context("spawn")
TRIES = 2
# A worker that is at work says so at each beat. They are counted, as the machine may sleep.
BEAT_S = 0.25
FROZEN_AFTER_BEATS = 12
STARTS_WITHIN_BEATS = 80
DONE_WITHIN_BEATS = 240


class Worker:
    """One process, started when it is first needed, with a bounded queue."""

    def __init__(self, games: Registry, *, niceness: int, share: int) -> None:
        self._start = partial(_Process, games, niceness)
        self._process: _Process | None = None
        self._queue = WorkQueue(1, share)
        self._closed = False

    async def run(self, work: Callable[..., T], *args: Any, urgent: bool = False) -> T:
        return await self._queue.take(partial(self._try, work, args), urgent=urgent)

    def close(self) -> None:
        self._closed = True
        self._stop()

    async def _try(self, work: Callable[..., T], args: tuple[Any, ...]) -> T:
        for _ in range(TRIES):
            if self._closed:
                break
            try:
                self._process = self._process or self._start()
                result, error = await self._process.ask(work, args)
            except (EOFError, OSError) as lost:
                if not self._closed:
                    log.warning("worker_stopped work=%s cause=%r", work.__name__, lost)
                self._stop()
            else:
                if error:
                    raise error
                return cast(T, result)
        raise Busy("The worker process stopped. Try again.")

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None


class _Process:
    """The server's end. Starting a process and using its pipe both block, so a thread does them."""

    def __init__(self, games: Registry, niceness: int) -> None:
        self._pipe, self._far_end = PROCESSES.Pipe()
        self._games = games
        self._child = PROCESSES.Process(target=_serve, args=(self._far_end, niceness))
        self._beats_left = STARTS_WITHIN_BEATS
        self._killed = False

    async def ask(self, work: Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any, Any]:
        """The result and the exception, of which one is None."""
        exchange = asyncio.create_task(asyncio.to_thread(self._exchange, work, args))
        try:
            for _ in range(DONE_WITHIN_BEATS):
                if (await asyncio.wait([exchange], timeout=BEAT_S))[0]:
                    return exchange.result()
                self._beats_left -= 1
                if self._beats_left <= 0:
                    raise TimeoutError("It is frozen.")
            raise TimeoutError("It takes too long.")
        finally:
            exchange.cancel()

    def kill(self) -> None:
        self._killed = True
        if self._child.pid:
            self._child.kill()

    def _exchange(self, work: Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any, Any]:
        if not self._child.pid:
            self._child.start()
            self._far_end.close()
            if self._killed:
                self._child.kill()
            self._pipe.send(self._games)
        self._pipe.send((work, args))
        while True:
            outcome: tuple[Any, Any] | None = self._pipe.recv()
            self._beats_left = FROZEN_AFTER_BEATS
            if outcome:
                return outcome


def _serve(pipe: Connection, niceness: int) -> None:
    # Ctrl-C and a platform's SIGTERM reach every process, and the server decides how to stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    working, sending = threading.Event(), threading.Lock()
    threading.Thread(target=_beat, args=(pipe, working, sending), daemon=True).start()
    with suppress(EOFError, OSError):  # The server has gone.
        use_games(pipe.recv())
        while True:
            work, args = pipe.recv()
            working.set()
            outcome: tuple[Any, Any]
            try:
                outcome = work(*args), None
            except Exception as error:
                error.add_note(traceback.format_exc())  # The traceback itself cannot be sent.
                outcome = None, error
            working.clear()
            with sending:
                pipe.send(outcome)


def _beat(pipe: Connection, working: threading.Event, sending: threading.Lock) -> None:
    """Also ends the process in mid-work if the server is killed, since the pipe then breaks."""
    with suppress(OSError):
        while working.wait():
            with sending:
                pipe.send(None)
            time.sleep(BEAT_S)
    os._exit(0)
