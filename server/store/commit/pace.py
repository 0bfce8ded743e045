"""Waiting for the next commit without waking for every move.

Waking a sleeping process costs several times what a move does. A move cannot be answered before the
next commit anyway, so it may as well wait in its socket, and be read together with the others.
"""

import asyncio
import time

IDLE_TURN_S = 50e-6  # A turn of the event loop that is quicker than this had nothing to do.


async def doze(until: float) -> None:
    """Like a sleep until that `time.monotonic()`, but the whole event loop sleeps along.

    It does so only once the loop has run out of work, and afterwards lets it read what has come.
    """
    await _until_idle(until)
    if (left := until - time.monotonic()) > 0:
        time.sleep(left)  # noqa: ASYNC251
    await asyncio.sleep(0)
    await asyncio.sleep(0)


async def _until_idle(deadline: float) -> None:
    idle_turns = 0
    while idle_turns < 2 and (began := time.monotonic()) < deadline:
        await asyncio.sleep(0)
        idle_turns = idle_turns + 1 if time.monotonic() - began < IDLE_TURN_S else 0
