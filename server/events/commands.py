"""The socket messages of events. docs/protocol.md describes each."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from server.accounts.names import MAX_TITLE, check_name, distinct_name
from server.clock import Clock
from server.commands import Caller, Commands, decide
from server.events import sign_ups
from server.events.lifecycle import Lifecycle
from server.events.rooms import EventRooms
from server.events.rules import MAX_COMING, OPENS_BEFORE, Event, Plan, SignUp, Weekly
from server.limits import rates
from server.protocol import event_commands, outbound
from server.protocol.encoding import encode
from server.protocol.errors import Refusal
from server.protocol.links import JoinOptions
from server.protocol.message import Message
from server.rooms.rules.game_choice import find_game, require_ranked
from server.rooms.rules.state import Round
from server.rooms.runtime.locator import RoomLocator
from server.store.commit.writer import Writer
from server.store.db.database import Database, Tx
from server.store.groups import clubs, event_racers, events
from server.store.rooms import journal
from server.text import words
from server.wordlists import WordFilter
from shared.registry import Registry

DEFAULT_PAUSE = 20


@dataclass(frozen=True)
class EventCommands:
    """Each command is decided and stored in one transaction, so any node can take it."""

    db: Database
    writer: Writer
    clock: Clock
    games: Registry
    rude: WordFilter
    locator: RoomLocator
    lifecycle: Lifecycle
    rooms: EventRooms

    def commands(self) -> Commands:
        return {
            event_commands.CreateEvent: self.create,
            event_commands.JoinEvent: self.join,
            event_commands.LeaveEvent: self.leave,
            event_commands.MoveEvent: self.move,
            event_commands.CancelEvent: self.cancel,
            event_commands.RemoveFromEvent: self.remove,
        }

    async def create(self, caller: Caller, message: event_commands.CreateEvent) -> None:
        now, host, club = self.clock.wall(), caller.player.id, message.club
        if caller.player.banned:
            raise Refusal("not_allowed", words("event.banned"))
        _require_ahead(message.starts_at, now)
        title, plan = check_name(message.title, self.rude, MAX_TITLE), self._plan(message)
        caller.address.pay_for_races(rates.NEW_EVENTS, self.clock.now())
        new_id, unlisted = self.lifecycle.new_id(), message.unlisted is not False
        event = Event(new_id, title, host, club, message.starts_at, unlisted, plan, new_id)

        async def store(tx: Tx) -> Event:
            if club:
                found = await clubs.with_member(tx, club, host)
                if found is None or found.owner != host:
                    raise Refusal("not_allowed", words("event.club_owner_only"))
            if await events.count_coming(tx, host, club) >= MAX_COMING:
                raise Refusal("not_allowed", words("event.too_many", most=MAX_COMING))
            await events.insert(tx, event)
            return await self.lifecycle.catch_up(tx, event.id, now) or event

        _answer(caller, message, await decide(self.writer, store))

    async def join(self, caller: Caller, message: event_commands.JoinEvent) -> None:
        now, at, player = self.clock.wall(), self.clock.now(), caller.player.id
        caller.address.spend(rates.EVENT_COMMANDS, at)

        async def store(tx: Tx) -> tuple[Event, int | None]:
            event, own = await self._still_on(tx, message.event, player, now)
            if message.watch:
                return event, own.team if own else None
            return event, await sign_ups.sign_up(tx, event, player, own, message.team, now)

        event, team = await decide(self.writer, store)
        _answer(caller, message, event, team)
        if event.room:
            await self.writer.flush()  # Or a room on another node could answer before the event.
            options = JoinOptions(at, bool(message.watch), message.id)
            caller.enter(await self.locator.join(event.room, caller, options), at)

    async def admit(self, player: str, room: str, watch: bool | None) -> bool | None:
        """Whoever comes to an event's room by its code meets the same rules as by its link.

        Returns the `watch` to join with. Without a sign-up, the host watches unless they ask to
        race, and so does everybody once the event is over.
        """

        async def without_place(tx: Tx) -> Event | None:
            for event in await events.of_rooms(tx, [room]):
                _, own = await sign_ups.check(tx, event, player)
                return None if own else event
            return None

        async def store(tx: Tx) -> None:
            if event := await without_place(tx):
                await sign_ups.sign_up(tx, event, player, None, None, now)

        now, event = self.clock.wall(), await self.db.read(without_place)
        if event and (event.ending or (watch is None and player == event.host)):
            return True
        if event and not watch:
            await decide(self.writer, store)
        return watch

    async def leave(self, caller: Caller, message: event_commands.LeaveEvent) -> None:
        now, player = self.clock.wall(), caller.player.id
        caller.address.spend(rates.EVENT_COMMANDS, self.clock.now())

        async def store(tx: Tx) -> Event:
            event, _ = await self._still_on(tx, message.event, player, now)
            seat = await journal.room_of(tx, player)
            if seat and seat.id == event.room:
                raise Refusal("not_allowed", words("event.leave_room_first"))
            await event_racers.withdraw(tx, event.id, player)
            return event

        _answer(caller, message, await decide(self.writer, store))

    async def move(self, caller: Caller, message: event_commands.MoveEvent) -> None:
        now = self.clock.wall()
        starts_at = now if message.starts_at is None else _require_ahead(message.starts_at, now)

        async def change(tx: Tx, event: Event) -> None:
            if event.phase != "scheduled":
                raise Refusal("not_allowed", words("event.has_begun"))
            await events.move(tx, event.id, starts_at)
            if starts_at - OPENS_BEFORE > now:
                await events.set_room(tx, event.id, None)  # An open room then closes.

        await self._as_host(caller, message, change)

    async def cancel(self, caller: Caller, message: event_commands.CancelEvent) -> None:
        if message.this_week_only:  # That makes next week's event.
            caller.address.spend(rates.NEW_EVENTS, self.clock.now())

        async def change(tx: Tx, event: Event) -> None:
            await events.end(tx, event.id, "cancelled")
            if not message.this_week_only:
                await events.mark_followed_up(tx, event.id)

        await self._as_host(caller, message, change)

    async def remove(self, caller: Caller, message: event_commands.RemoveFromEvent) -> None:
        async def change(tx: Tx, event: Event) -> None:
            if message.player == event.host:
                raise Refusal("not_allowed", words("host.cannot_remove_self"))
            if not await event_racers.remove(tx, event.id, message.player):
                raise Refusal("not_allowed", words("event.not_signed_up"))

        await self._as_host(caller, message, change)

    def _plan(self, message: event_commands.CreateEvent) -> Plan:
        rounds = tuple(
            Round(
                require_ranked(find_game(self.games, each.game), "play_only.event").id, each.seconds
            )
            for each in message.rounds
        )
        teams: list[str] = []
        for typed in message.teams or ():
            name = check_name(typed, self.rude)
            if distinct_name(name, teams) != name:
                raise Refusal("bad_name", words("event.teams_alike", team=name))
            teams.append(name)
        if len(teams) == 1:
            raise Refusal("bad_message", words("event.one_team"))
        weekly = None
        if message.weekly_in is not None:
            if message.club is None:
                raise Refusal("not_allowed", words("event.weekly_needs_club"))
            weekly = Weekly.beginning(message.starts_at, message.weekly_in)
        return Plan(
            rounds,
            pause=message.pause or DEFAULT_PAUSE,
            teams=tuple(teams),
            deal_teams=bool(message.deal_teams),
            weekly=weekly,
            allow_programs=message.allow_programs is not False,
            show_boards=bool(message.show_boards),
            board_delay=message.board_delay or 0,
        )

    async def _as_host(
        self,
        caller: Caller,
        message: event_commands.AboutEvent,
        change: Callable[[Tx, Event], Awaitable[None]],
    ) -> None:
        now, player = self.clock.wall(), caller.player.id
        caller.address.spend(rates.EVENT_COMMANDS, self.clock.now())

        async def store(tx: Tx) -> Event:
            event, _ = await self._still_on(tx, message.event, player, now)
            if player != event.host:
                raise Refusal("not_allowed", words("host.only"))
            await change(tx, event)
            return await self.lifecycle.catch_up(tx, event.id, now) or event

        _answer(caller, message, await decide(self.writer, store))
        await self.rooms.look()

    async def _still_on(
        self, tx: Tx, event_id: str, player: str, now: int
    ) -> tuple[Event, SignUp | None]:
        event = await events.with_id(tx, event_id)
        if event and event.room is None and event.opens_at <= now:
            event = await self.lifecycle.catch_up(tx, event_id, now)
        event, own = await sign_ups.check(tx, event, player)
        if event.ending:
            key = "event.over" if event.ending == "finished" else "event.called_off"
            raise Refusal("not_allowed", words(key))
        return event, own


def _require_ahead(starts_at: int, now: int) -> int:
    if starts_at <= now:
        raise Refusal("bad_message", words("event.in_the_past"))
    return starts_at


def _answer(caller: Caller, about: Message, event: Event, team: int | None = None) -> None:
    message: outbound.EventReply = {
        "type": "event",
        "event": event.id,
        "title": event.title,
        "starts_at": event.starts_at,
        "phase": event.phase,
        "team": event.plan.team_name(team),
    }
    caller.answer(encode(message, about.id))
