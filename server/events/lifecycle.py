"""An event's course in the store: its room is opened, its end is noted, and next week's is made.

Until its room opens an event is one row and one job. All of this happens within a transaction that
has its turn, so it happens once however many nodes try it.
"""

from dataclasses import dataclass, replace

from server import codes
from server.clock import DAY, MINUTE, NEVER, Clock
from server.events.rules import Ending, Event
from server.rooms.rules import naming, stored
from server.rooms.rules.modes import scheduled
from server.rooms.rules.state import RoomFactory, Schedule
from server.store import jobs
from server.store.db.database import Tx
from server.store.groups import clubs, events
from server.store.rooms import journal

CHECK_EVERY = MINUTE  # While the room is open, for whether it still is.
KEPT_WITHOUT_RESULT = 30 * DAY  # Until then, its link says that it did not take place.


@dataclass(frozen=True)
class Lifecycle:
    """Takes events from one stage to the next."""

    factory: RoomFactory
    clock: Clock

    async def step(self, tx: Tx, due: jobs.Due) -> jobs.Again | None:
        """The step of an event's job."""
        event = await events.with_id(tx, due.subject)
        at = await self._advance(tx, event, due.now) if event else NEVER
        return None if at == NEVER else jobs.Again(at=at)

    async def catch_up(self, tx: Tx, event_id: str, now: int) -> Event | None:
        """Do what is due without waiting for the job, and return the event as it then is."""
        if event := await events.with_id(tx, event_id):
            at = await self._advance(tx, event, now)
            if at != NEVER:
                await jobs.schedule(tx, events.JOB, event_id, at)
        return await events.with_id(tx, event_id)

    async def _advance(self, tx: Tx, event: Event, now: int) -> int:
        """Returns when there is next something to do."""
        too_late = (
            event.phase == "scheduled" and now >= event.starts_at + scheduled.FIRST_ROUND_WAITS
        )
        ending = "missed" if too_late else event.ending
        if ending is None:
            if now < event.opens_at and event.room is None:
                return event.opens_at
            # Without one of its games it waits, as for a server that is down, and may be missed.
            installed = all(each.game in self.factory.games.current for each in event.plan.rounds)
            if event.room is None and installed:
                await self._open_room(tx, event)
            return now + CHECK_EVERY
        if event.ended is None:
            await events.end(tx, event.id, ending)
        await self._add_next_week(tx, event, ending, now)
        if event.played:
            return NEVER
        if now < event.starts_at + KEPT_WITHOUT_RESULT:
            return event.starts_at + KEPT_WITHOUT_RESULT
        await events.delete(tx, event.id)
        return NEVER

    async def _add_next_week(self, tx: Tx, event: Event, ending: Ending, now: int) -> None:
        weekly = event.plan.weekly
        if not (weekly and await events.mark_followed_up(tx, event.id)):
            return
        if week := weekly.following(max(now, event.starts_at), ending):
            following = Event(
                self.new_id(),
                event.title,
                event.host,
                event.club,
                week.starts_at,
                event.unlisted,
                replace(event.plan, weekly=week),
                first=event.first,
                revision=event.revision + 1,
            )
            await events.insert(tx, following)

    def new_id(self) -> str:
        return self.factory.draw()[:16]

    async def _open_room(self, tx: Tx, event: Event) -> None:
        """The room is stored with no node, so whichever node looks first recovers and runs it."""
        now, starts_at = self.clock.now(), self.clock.moment_at(event.starts_at)
        schedule = Schedule(event.id, event.plan.rounds, event.plan.pause, starts_at, starts_at)
        room = scheduled.new_room(self.factory, schedule, event.host or None, now)
        room.unlisted, room.allow_programs = event.unlisted, event.plan.allow_programs
        room.show_boards, room.board_delay = event.plan.show_boards, event.plan.board_delay
        if event.club:
            naming.preset(room, await clubs.aliases(tx, event.club))
        while True:
            row = journal.RoomRow(
                room.id, codes.new_room_code(self.factory.rude), None, None, stored.dump(room)
            )
            if await journal.open_room(tx, row, None, None, now):
                break
        await events.set_room(tx, event.id, room.id)
