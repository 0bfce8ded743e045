"""Ends a process whose event loop is blocked, or that has failed and cannot stop in good order."""

import asyncio
import faulthandler
import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from server import supervisor

log = logging.getLogger(__name__)

EXIT_FAILED = 1
STOP_WITHIN_CHECKS = 10


@contextmanager
def watchdog(failed: asyncio.Event) -> Iterator[None]:
    """Watches the running loop from a thread. After a failure it stays until the process ends."""
    loop, left = asyncio.get_running_loop(), threading.Event()

    def watch() -> None:
        turned, silent = threading.Event(), 0
        while not failed.is_set():
            if left.wait(supervisor.CHECK_EVERY_S) and not failed.is_set():
                return
            silent = 0 if turned.is_set() else silent + 1
            if silent >= supervisor.STALLED_AFTER_CHECKS:
                _exit("loop_stalled")
            turned.clear()
            with suppress(RuntimeError):  # The loop has just closed.
                loop.call_soon_threadsafe(turned.set)
        time.sleep(STOP_WITHIN_CHECKS * supervisor.CHECK_EVERY_S)
        _exit("stop_stalled")

    threading.Thread(target=watch, name="watchdog", daemon=True).start()
    try:
        yield
    finally:
        left.set()


def _exit(why: str) -> None:
    log.critical("%s: exiting. The threads were at:", why)
    faulthandler.dump_traceback()
    os._exit(EXIT_FAILED)
