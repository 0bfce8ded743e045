"""A room's connections, and what each is told. The larger the room, the less of it one needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from server.clock import NEVER, SECOND
from server.protocol.inbound import RoomCommand
from server.rooms.rules.race import Entrant
from server.rooms.rules.state import Room
from server.rooms.runtime import frames
from server.rooms.runtime.connections import Guest, Parting
from server.rooms.runtime.progress import Follower, Progress

COUNT_PACE = 2 * SECOND  # Told at each arrival, a head count would make a filling room quadratic.


class Shell(Protocol):
    def handle_command(self, listener: "Subscriber", command: RoomCommand) -> None: ...

    def exit(self, listener: "Subscriber", *, leaving: bool) -> None: ...


@dataclass(slots=True, eq=False)
class Subscriber(Follower):
    """The `RoomLink` to a room on this node."""

    live: Shell
    room_id: str

    def send(self, command: RoomCommand) -> None:
        self.live.handle_command(self, command)

    def close(self, *, leaving: bool) -> None:
        self.live.exit(self, leaving=leaving)


class Broadcast:
    def __init__(self, room: Room, post: Callable[[Guest, bytes], None]) -> None:
        self.everyone: dict[str, Subscriber] = {}  # By connection.
        self.seated: dict[str, Subscriber] = {}  # By player.
        self.progress: Progress | None = None
        self._room = room
        self._post = post
        self._large = False
        self._count_due = NEVER
        self._results: bytes | None = None

    def of(self, player: str) -> list[Subscriber]:
        return [each for each in self.everyone.values() if each.guest.player.id == player]

    def but(self, one: Subscriber | None) -> list[Subscriber]:
        return [each for each in self.everyone.values() if each is not one]

    def place(self, listener: Subscriber, *, watching: bool) -> None:
        if listener.guest.id in self.everyone:
            self.drop(listener)
        listener.watching = watching
        self.everyone[listener.guest.id] = listener
        if not watching:
            self.seated[listener.guest.player.id] = listener

    def drop(self, listener: Subscriber) -> None:
        del self.everyone[listener.guest.id]
        if not listener.watching:
            del self.seated[listener.guest.player.id]

    def dismiss(self, listener: Subscriber, why: Parting, message: str | None = None) -> None:
        self.drop(listener)
        if message:
            self._post(listener.guest, frames.left(message))
        listener.guest.part(listener, why)

    def due(self) -> int:
        return min(self._count_due, self.progress.due if self.progress else NEVER)

    def pulse(self, now: int) -> None:
        if self.progress and self.progress.due <= now:
            self.progress.pulse(self.everyone.values(), now)
        if self._count_due <= now:
            self._count_due = NEVER
            self.tell_all(frames.head_count(len(self._room.racers())))

    def tell_all(self, frame: bytes) -> None:
        for follower in self.everyone.values():
            self._post(follower.guest, frame)

    def tell_room(self, now: int, followers: Iterable[Subscriber] | None = None) -> None:
        room, count = self._room, self._count()
        overview, whole = frames.overview(room, count, now), None
        for follower in self.everyone.values() if followers is None else followers:
            player = follower.guest.player.id
            if self._large and player != room.host:
                self._post(follower.guest, frames.own_seat(room, overview, player))
            else:
                whole = whole or frames.whole_room(room, overview)
                self._post(follower.guest, whole)

    def tell_roster(self, changed: set[str], now: int, newcomer: Subscriber | None = None) -> None:
        """`newcomer` is left out: it is about to be told everything."""
        count, others = self._count(), self.but(newcomer)
        if not self._large:
            self.tell_room(now, others)
            return
        self._count_due = min(self._count_due, now + COUNT_PACE)
        self.tell_room(now, [each for each in others if each.guest.player.id in changed])
        for host in others:
            if host.guest.player.id == self._room.host:
                self._post(host.guest, frames.roster_change(self._room, count, changed))

    def tell_board(self, entrant: Entrant) -> None:
        if follower := self.seated.get(entrant.player):
            self._post(follower.guest, frames.board(entrant))

    def tell_boards(self) -> None:
        for entrant in self._room.race.entrants.values() if self._room.race else ():
            self.tell_board(entrant)

    def tell_results(self) -> None:
        self.forget_results()
        self.tell_all(self._results_frame())

    def forget_results(self) -> None:
        self._results = None

    def follow_race(self) -> None:
        """Keep progress while a race runs, and none at other times."""
        race = self._room.running
        self.progress = Progress(race, self._post) if race and race.begun else None
        self._count()
        for follower in self.everyone.values():
            follower.seen, follower.named = 0, ()

    def catch_up(self, follower: Subscriber, now: int) -> None:
        """All that a connection needs to draw the room from nothing."""
        self.tell_room(now, [follower])
        race = self._room.race
        if race is None or not race.begun:
            return
        entrant = race.entrants.get(follower.guest.player.id)
        if entrant and not follower.watching:
            self._post(follower.guest, frames.board(entrant))
        if race.finished:
            self._post(follower.guest, self._results_frame())
        elif self.progress and not race.day:
            self.progress.catch_up(follower, now)

    def _results_frame(self) -> bytes:
        if self._results is None and self._room.race:
            self._results = frames.results(self._room, self._room.race)
        return self._results or b""

    def _count(self) -> int:
        count = len(self._room.racers())
        self._large = count > frames.SMALL_ROOM
        # For the rest of the race: those who have had only the leaders cannot go back to changes.
        if self.progress and max(count, len(self.progress.race.entrants)) > frames.SMALL_ROOM:
            self.progress.large = True
        return count
