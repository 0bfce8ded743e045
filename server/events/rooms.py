"""Keeps the event rooms of this node in step with their events, which any node may change."""

from contextlib import suppress
from functools import partial

from server.clock import SECOND, Clock
from server.events.rules import Event
from server.idle import Idleness
from server.rooms.rules import events as happened
from server.rooms.rules import membership, race_flow
from server.rooms.rules.modes import scheduled
from server.rooms.rules.state import Room
from server.rooms.runtime.local import LocalRooms
from server.store.db.database import Database, StorageError, Tx
from server.store.groups import event_racers, events
from server.supervisor import Alive
from server.text import words

LOOK_EVERY_S = 0.5


class EventRooms:
    """Compares each room with the store, so no change can be lost on its way to a room."""

    def __init__(self, db: Database, clock: Clock, rooms: LocalRooms, idleness: Idleness) -> None:
        self._db = db
        self._clock = clock
        self._rooms = rooms
        self._idleness = idleness
        self._hosts: dict[str | None, str] = {}  # By room, as of the last look.

    async def run(self, alive: Alive) -> None:
        while True:
            alive()
            await self._idleness.sleep(LOOK_EVERY_S)
            with suppress(StorageError):  # The writer reports outages.
                await self.look()

    async def look(self) -> None:
        runners = [
            runner
            for runner in self._rooms.by_id.values()
            if runner.room.schedule and not runner.room.schedule.over
        ]
        if not runners:
            return
        found = await self._db.read(_read, [runner.room.id for runner in runners])
        hosts = {room: event.host for room, (event, _) in found.items()}
        # Whoever made a change may since have deleted the event, or given its club to a racer.
        changed_by, self._hosts = hosts | self._hosts, hosts
        for runner in runners:
            room = runner.room
            event, unwelcome = found.get(room.id, (None, {}))
            runner.apply(partial(self._follow, room, event, unwelcome, changed_by.get(room.id)))

    def _follow(
        self, room: Room, event: Event | None, unwelcome: dict[str, bool], by: str | None, now: int
    ) -> list[happened.Event]:
        """Without `event`, it was deleted or moved so far ahead that it needs no room yet.

        `by` is the event's host, who need not be the room's. Ratings go by who stopped a run.
        """
        if room.schedule is None or room.schedule.over:
            return []
        if event is None or event.ended:
            return scheduled.call_off(room, by, now)
        changes, starts_at = [], self._clock.moment_at(event.starts_at)
        begun = room.running or room.schedule.played
        if not begun and abs(starts_at - room.schedule.starts_at) >= SECOND:
            changes += scheduled.move(room, starts_at)
        for player, put_out in unwelcome.items():
            if room.has_seat(player) and not room.members[player].bot:
                changes += race_flow.remove(room, player, by, now) if put_out else []
                changes += membership.unseat(room, player, words("event.removed"))
        return changes


async def _read(tx: Tx, rooms: list[str]) -> dict[str | None, tuple[Event, dict[str, bool]]]:
    unwelcome = await event_racers.unwelcome_in(tx, rooms)
    found = await events.of_rooms(tx, rooms)
    return {event.room: (event, unwelcome.get(event.room or "", {})) for event in found}
