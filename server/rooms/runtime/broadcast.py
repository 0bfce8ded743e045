"""A room's clients, and what each is told. The larger the room, the less of it one needs."""

from collections.abc import Iterable

from server.clock import NEVER, SECOND
from server.protocol import encoding, outbound
from server.protocol.encoding import encode
from server.protocol.inbound import Follow
from server.protocol.links import DetachReason
from server.rooms.rules import following
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import SMALL_ROOM, Room
from server.rooms.runtime import frames
from server.rooms.runtime.progress import Progress
from server.rooms.runtime.rival_boards import RivalBoards
from server.rooms.runtime.subscriber import Request, Subscriber, id_to_echo
from server.store.commit.outbox import Outbox
from shared.text import Text

COUNT_PACE = 2 * SECOND  # Told at each arrival, a head count would make a filling room quadratic.


class Broadcast:
    """Everything that one room sends goes through here, into the outbox."""

    def __init__(self, room: Room, outbox: Outbox) -> None:
        self.everyone: dict[str, Subscriber] = {}  # By client.
        self.seated: dict[str, Subscriber] = {}  # By player.
        self.progress: Progress | None = None
        self._rivals: RivalBoards | None = None  # From the first `follow` to the end of the race.
        self._room = room
        self._outbox = outbox
        self._told_large = False
        self._count_due = NEVER
        self._watchers_due = NEVER
        self._results: bytes | None = None

    def of(self, player: str) -> list[Subscriber]:
        return [each for each in self.everyone.values() if each.client.player.id == player]

    def but(self, one: Subscriber | None) -> list[Subscriber]:
        return [each for each in self.everyone.values() if each is not one]

    def place(self, subscriber: Subscriber, *, watching: bool) -> None:
        if subscriber.client.id in self.everyone:
            self.drop(subscriber)
        subscriber.watching = watching
        self.everyone[subscriber.client.id] = subscriber
        if not watching:
            self.seated[subscriber.client.player.id] = subscriber

    def drop(self, subscriber: Subscriber) -> None:
        del self.everyone[subscriber.client.id]
        if not subscriber.watching:
            del self.seated[subscriber.client.player.id]
        if self._rivals:
            self._rivals.stop(subscriber)

    def dismiss(self, subscriber: Subscriber, why: DetachReason, text: Text | None = None) -> None:
        self.drop(subscriber)
        if text:
            self._outbox.post(subscriber.client, encoding.left(text))
        subscriber.client.detach(subscriber, why)

    def due(self) -> int:
        """When `tick` next has something to send."""
        progress_due = self.progress.due if self.progress else NEVER
        rivals_due = self._rivals.due if self._rivals else NEVER
        return min(self._count_due, self._watchers_due, progress_due, rivals_due)

    def tick(self, now: int) -> None:
        if self.progress and self.progress.due <= now:
            self.progress.tick(self.everyone.values(), now)
        if self._rivals and self._rivals.due <= now:
            self._rivals.tick(now)
        if self._count_due <= now:
            self._count_due = NEVER
            self.tell_all(frames.head_count(self._room))
        if self._watchers_due <= now:
            self._tell_watchers(now)

    def note_watchers(self, now: int) -> None:
        """The host is told of a few watchers at once, and of a crowd at a pace."""
        if len(self.everyone) - len(self.seated) > SMALL_ROOM:
            self._watchers_due = min(self._watchers_due, now + COUNT_PACE)
        else:
            self._tell_watchers(now)

    def _tell_watchers(self, now: int) -> None:
        """In a crowd only the changes are sent, since the host may be racing on a slow line."""
        self._watchers_due = NEVER
        room, watchers = self._room, frames.watchers(self._room)
        behind = [each for each in self.of(room.host or "") if list(each.watchers) != watchers]
        if self._is_crowded(watchers):
            for host in behind:
                self._update_watchers(host, watchers)
        elif behind:
            self.tell_room(now, behind)

    def _is_crowded(self, watchers: list[outbound.Watcher]) -> bool:
        return len(watchers) > SMALL_ROOM or self._room.large

    def _update_watchers(self, host: Subscriber, watchers: list[outbound.Watcher]) -> None:
        if list(host.watchers) != watchers:
            change = frames.watchers_change(self._room, host.watchers, watchers)
            self._outbox.post(host.client, change)
            host.watchers = watchers

    def _update_seats(self, host: Subscriber, seats: list[outbound.Seat], gone: list[str]) -> None:
        if seats or gone:
            self._outbox.post(host.client, frames.seats_change(self._room, seats, gone))
        if host.seats is not None:
            host.seats.update((seat["player"], seat) for seat in seats)
            for player in gone:
                host.seats.pop(player, None)

    def _room_for_host(self, host: Subscriber, overview: outbound.Room) -> outbound.Room:
        """In a crowd, a host who keeps their lists is first sent the changes to them."""
        whole, known = frames.for_host(self._room, overview), host.seats
        seats = {seat["player"]: seat for seat in whole["players"]}
        if known is None or not (host.client.keeps_lists and self._is_crowded(whole["watchers"])):
            host.seats, host.watchers = seats, whole["watchers"]
            return whole
        changed = [seat for player, seat in seats.items() if known.get(player) != seat]
        self._update_seats(host, changed, list(known.keys() - seats.keys()))
        self._update_watchers(host, whole["watchers"])
        return frames.without_lists(self._room, whole, host.client.player.id)

    def tell_all(self, frame: bytes) -> None:
        for subscriber in self.everyone.values():
            self._outbox.post(subscriber.client, frame)

    def tell_room(
        self, now: int, to: Iterable[Subscriber] | None = None, request: Request | None = None
    ) -> None:
        """With more than `SMALL_ROOM` seats, only the host is sent them all."""
        room, shared = self._room, None
        overview = frames.overview(room, now)
        large = overview["count"] > SMALL_ROOM
        seats = overview if large else frames.all_seats(room, overview)
        self._told_large = overview["large"]
        for subscriber in self.everyone.values() if to is None else to:
            player, echo = subscriber.client.player.id, id_to_echo(request, subscriber, "room")
            if player == room.host:
                message = self._room_for_host(subscriber, overview)
            else:
                subscriber.seats = None
                message = frames.own_seat(room, seats, player) if large else seats
                message = frames.with_known_code(room, message, player)
            if message is seats and echo is None:
                frame = shared = shared or encode(message)
            else:
                frame = encode(message, echo)
            self._outbox.post(subscriber.client, frame)

    def tell_roster(self, changed: set[str], now: int, to: list[Subscriber]) -> None:
        room = self._room
        if len(room.racers()) <= SMALL_ROOM or not self._told_large:
            self.tell_room(now, to)
            return
        self._count_due = min(self._count_due, now + COUNT_PACE)
        self.tell_room(now, [each for each in to if each.client.player.id in changed])
        for host in to:
            if host.client.player.id == room.host:
                seats = [frames.seat(room, room.members[p]) for p in changed if room.has_seat(p)]
                self._update_seats(host, seats, [p for p in changed if not room.has_seat(p)])

    def tell_board(self, entrant: Entrant, request: Request | None = None) -> Subscriber | None:
        """Returns who was told: the racer's client, if they have one."""
        if racer := self.seated.get(entrant.player):
            echo = id_to_echo(request, racer, "board") if request else None
            self._outbox.post(racer.client, frames.board(entrant, echo))
        return racer

    def tell_boards(self) -> None:
        for entrant in self._room.race.entrants.values() if self._room.race else ():
            self.tell_board(entrant)

    def follow(self, follower: Subscriber, command: Follow, now: int) -> None:
        if command.player is None:
            if self._rivals:
                self._rivals.stop(follower)
            return
        players = [command.player, *(command.also or ())]
        race = following.race_to_follow(self._room, follower.client.player.id, players)
        self._rivals = self._rivals or RivalBoards(self._room, race, self._outbox)
        self._rivals.follow(follower, players, now, command.id)

    def tell_racers(self, follower: Subscriber, request_id: str | None) -> None:
        race = following.race_to_follow(self._room, follower.client.player.id, ())
        self._outbox.post(follower.client, frames.racers(race, request_id))

    def end_following(self, now: int) -> None:
        if self._rivals:
            self._rivals.finish(now)
            self._rivals = None

    def tell_results(self, race: Race, but: Subscriber | None = None) -> None:
        self.forget_results()
        for subscriber in self.but(but):
            self._outbox.post(subscriber.client, self._results_frame(race))

    def forget_results(self) -> None:
        self._results = None

    def restart_progress(self) -> None:
        """Progress is kept while a race runs, and at no other time."""
        race = self._room.running
        self.progress = Progress(self._room, race, self._outbox) if race and race.begun else None
        for subscriber in self.everyone.values():
            subscriber.seen, subscriber.came_after, subscriber.named = 0, 0, ()
            if self.progress and subscriber.watching:
                self.progress.begin_commentary()

    def catch_up(self, newcomer: Subscriber, now: int, request: Request | None) -> None:
        """All that a client needs to draw the room from nothing."""
        newcomer.seats = None
        self.tell_room(now, [newcomer], request)
        race = self._room.race
        if race is None or not race.begun:
            return
        entrant = race.entrants.get(newcomer.client.player.id)
        if entrant and not newcomer.watching:
            self.tell_board(entrant)
        if race.finished:
            self._outbox.post(newcomer.client, self._results_frame(race))
        elif self.progress and not self._room.mode.solo:
            self.progress.catch_up(newcomer, now)

    def _results_frame(self, race: Race) -> bytes:
        self._results = self._results or frames.results(self._room, race)
        return self._results
