"""The slow part of starting a race, which is done off the event loop while the countdown runs."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from server.rooms.rules.race import Race
from server.workers.pool import Workers
from server.workers.queue import Busy, WorkQueue
from shared.bots import Script

log = logging.getLogger(__name__)

MAX_WAITING_DEALS = 20_000


class Preparer:
    """Deals boards on a thread, and has the workers think for bots."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        # One at a time: each thread that runs Python takes the interpreter from the event loop.
        self._dealing = WorkQueue(1, MAX_WAITING_DEALS)

    async def deal(self, race: Race) -> None:
        # A deal that fails here fails again for its first board, and that parks its room.
        with suppress(Exception):
            await self._dealing.take(partial(asyncio.to_thread, race.deal.start))

    async def think(self, race: Race, level: int, bot: str, *, urgent: bool) -> Script:
        """A bot's whole run. One that cannot think sits the race out."""
        try:
            return await self._workers.bot_script(
                race.deal, level, bot, race.seconds, urgent=urgent
            )
        except Busy as busy:
            log.warning("bot_resigned race=%s cause=%r", race.id, str(busy))
        except Exception:
            log.exception("bot_failed race=%s", race.id)
        return Script([], 0)
