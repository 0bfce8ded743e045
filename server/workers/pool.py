"""Heavy thinking, in processes of its own, so that it never slows a race."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from server.workers import work
from server.workers.process import Worker
from server.workers.queue import Busy
from server.workers.work import Zipped
from shared.bots import Script
from shared.record import Record
from shared.registry import Registry
from shared.run import Deal

MAX_WAITING = 256  # For one address.
MAX_WAITING_BOTS = 2000
NICENESS = 5  # For long work. On a busy core it still gets a third of what another process gets.
KEPT_BYTES = 16 * 2**20
PATIENCE_S = 20  # For a replay or debrief. A request that takes 30 is dropped without a word.
StudyKey = tuple[str, str, str]  # How, which race, whose run.


@dataclass
class _Study:
    """A replay or debrief that is being made."""

    task: asyncio.Task[Zipped]
    askers: int = 0


class Workers:
    """A worker for bots, one for debriefs, and one for what a page cannot be drawn without."""

    def __init__(self, games: Registry) -> None:
        self._bots = Worker(games, niceness=NICENESS, share=MAX_WAITING_BOTS)
        self._debriefs = Worker(games, niceness=NICENESS, share=MAX_WAITING)
        self._pages = Worker(games, niceness=0, share=MAX_WAITING)
        self._begun: dict[StudyKey, _Study] = {}
        self._kept: dict[StudyKey, Zipped] = {}
        self._kept_bytes = 0

    async def bot_script(
        self, deal: Deal, level: int, label: str, seconds: int, *, urgent: bool
    ) -> Script:
        game = deal.game
        return await self._bots.run(
            work.think, game.id, game.version, deal.seed, level, label, seconds, urgent=urgent
        )

    async def replay(self, record: Record, *, compact: bool) -> Zipped:
        how = work.compact_replay if compact else work.replay
        return await self._study(self._pages, how, record)

    async def debrief(self, record: Record, *, secret: bool) -> Zipped:
        how = work.early_review if secret else work.review
        return await self._study(self._debriefs, how, record)

    async def quickly(self, how: Callable[..., bytes], *args: Any) -> bytes:
        """Work of a few milliseconds, which somebody is waiting to see."""
        return await self._pages.run(how, *args, urgent=True)

    def close(self) -> None:
        for worker in (self._bots, self._debriefs, self._pages):
            worker.close()

    async def _study(
        self, worker: Worker, how: Callable[[Record], bytes], record: Record
    ) -> Zipped:
        """Of the record's one run. It is made once and kept, as a class asks for the same few."""
        key = (how.__name__, record.race, record.runs[0].player)
        if key in self._kept:
            return self._kept[key]
        study = self._begun.get(key)
        if study is None or study.task.cancelling():
            task = asyncio.create_task(worker.run(work.zipped, how, record))
            study = self._begun[key] = _Study(task)
            task.add_done_callback(partial(self._keep, key, study))
        study.askers += 1
        try:
            await asyncio.wait([study.task], timeout=PATIENCE_S)
        except asyncio.CancelledError:
            study.askers -= 1
            if not study.askers:
                study.task.cancel()
            raise
        if not study.task.done():  # This asker is told to come back, and so still counts.
            raise Busy("Many replays and debriefs are being made. Try again in a moment.")
        return study.task.result()

    def _keep(self, key: StudyKey, study: _Study, task: asyncio.Task[Zipped]) -> None:
        if self._begun.get(key) is study:
            del self._begun[key]
        if not task.cancelled() and not task.exception():
            self._kept[key] = task.result()
            self._kept_bytes += len(task.result().data)
        while self._kept_bytes > KEPT_BYTES:
            self._kept_bytes -= len(self._kept.pop(next(iter(self._kept))).data)
