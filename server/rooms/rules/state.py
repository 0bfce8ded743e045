"""What a room is, and what a mode can decide about it.

A rule takes a room, a command and the time, and returns what happened. A rule that raises `Refusal`
has changed nothing. The fields here are the room's stored row: see `stored.py` before changing one.
"""

from collections.abc import Callable, KeysView
from dataclasses import dataclass, field
from typing import Literal

from server.accounts.player import Player
from server.clock import MINUTE, NEVER
from server.protocol.inbound import HostCommand
from server.protocol.outbound import Kind, Period, Phase
from server.rooms.rules.events import Event
from server.rooms.rules.race import Race, Unstored
from server.wordlists import BUILT_IN, WordFilter
from shared.bots import Strength
from shared.game import AnyGame
from shared.ranking import Tally
from shared.registry import Registry

Draw = Callable[[], str]  # Gives 128 random bits, in hex.
LabelSource = Literal["owner", "stand_in", "generated"]

DEFAULT_COUNTDOWN = 5
SHORT_COUNTDOWN = 3
SMALL_ROOM = 16  # With more racers, each is told only of the leaders and their own neighbours.
SEAT_KEPT = 15 * MINUTE
ROW_FORMAT = 2


@dataclass(slots=True)
class Member:
    """A racer with a seat; or the host who only watches, and then `races` is false."""

    player: str
    name: str
    races: bool = True
    bot: bool = False
    strength: Strength | None = None  # A bot without one is a ghost.
    level: int | None = None  # Of a bot that was matched to the racers.
    rating: int | None = None  # Of a player in a quick match, which matches its bots to it.
    program: bool = False
    banned: bool = False  # By the operator, from the leaderboards.
    name_fixed: bool = False  # By the operator, so being the host is no way to change it.
    seated_at: int = 0
    away_since: int | None = None
    missed_start: bool = False  # They were away when the race began, and have not been back.


@dataclass(slots=True)
class Expelled:
    """What a room remembers of a player whom its host has put out."""

    name: str
    status: Literal["removed", "banned", "readmitted"]
    by_stand_in: bool = False


@dataclass(slots=True)
class Guest:
    """A player whom the room knows without a seat. A member who also watches has one of these."""

    name: str
    code: str = ""  # The last of the room's codes that they were given.
    may: Literal["watch", "race"] | None = None  # What they can return to, even in a locked room.
    only_hosted: bool = False  # They were last a member as a host who did not race.
    here: Unstored[bool] = False


@dataclass(slots=True)
class Label:
    """A name that the room shows in place of a player's `own`."""

    name: str
    source: LabelSource
    own: str = ""  # It is shown again if a generated label is taken away.


@dataclass(frozen=True, slots=True)
class Round:
    """A race that is planned. Without `seconds` it has its game's usual time."""

    game: str
    seconds: int | None


@dataclass(slots=True)
class Schedule:
    """The rounds that an event's room starts by itself, and how far it has got."""

    event: str
    rounds: tuple[Round, ...]
    pause: int  # In seconds.
    starts_at: int
    next_at: int
    played: int = 0
    paused: bool = False  # By the host.
    waiting: bool = False  # A round is due, and no racer is here.

    @property
    def over(self) -> bool:
        return self.played >= len(self.rounds)


@dataclass(slots=True)
class Room:
    """Settings, members, the present race and the series so far."""

    id: str
    kind: Kind  # Only for finding `mode` again. Ask the mode, not the kind.
    game: str
    active_at: int
    format: int = ROW_FORMAT
    seconds: int | None = None  # None: the game's default.
    countdown: int = DEFAULT_COUNTDOWN
    seed: str | None = None  # Chosen by the host, for one race.
    locked: bool = False
    unlisted: bool = False  # Its next races will be: see `Race.unlisted`.
    generated_names: bool = False
    allow_watchers: bool = True
    show_boards: bool = False  # Neither this nor its delay can change during a race.
    board_delay: int = 0  # In seconds.
    allow_programs: bool = False
    host: str | None = None
    owner: str | None = None  # The creator, or whom they handed it to. Any other host stands in.
    old_codes: list[str] = field(default_factory=list)  # They still lead members here.
    gathers_until: int | None = None  # When a room that starts by itself does so.
    schedule: Schedule | None = None
    members: dict[str, Member] = field(default_factory=dict)
    expelled: dict[str, Expelled] = field(default_factory=dict)
    guests: dict[str, Guest] = field(default_factory=dict)
    labels: dict[str, Label] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)
    rounds: int = 0
    bots_added: int = 0
    ghost_of: str | None = None  # The player whose run the ghost copies, and whose name it has.
    race: Race | None = None  # The one under way, or else the last.
    code: Unstored[str] = ""  # It has a column of its own, to be looked up by.
    attended: Unstored[bool] = False  # Whether anyone is connected, if only to watch.
    adopted_at: Unstored[int] = -1  # Whoever is away since before then did not choose to go.
    mode: Unstored["Mode"] = field(init=False)
    games: Unstored[Registry] = field(init=False)
    draw: Unstored[Draw] = field(init=False)
    rude: Unstored[WordFilter] = field(init=False)

    @property
    def running(self) -> Race | None:
        """The race, from its countdown until its result."""
        return self.race if self.race and not self.race.finished else None

    @property
    def current_race(self) -> Race | None:
        """The race that the settings describe. None if that is one still to come."""
        return self.running if self.mode.has_next_round else self.race

    @property
    def large(self) -> bool:
        """It stays so to the end of a race: who was told only of the leaders knows too little to
        go on from changes alone."""
        return bool(self.running and self.running.large) or len(self.racers()) > SMALL_ROOM

    def current_game(self) -> AnyGame:
        """The game and version of the current race, or else of the next."""
        race = self.current_race
        return self.games.find(self.game, race.version if race else None)

    def phase(self, now: int) -> Phase:
        return self.race.phase(now) if self.race else "lobby"

    def racers(self) -> list[Member]:
        return [member for member in self.members.values() if member.races]

    def people(self) -> list[Member]:
        return [member for member in self.members.values() if not member.bot]

    def has_seat(self, player: str) -> bool:
        return player in self.members and self.members[player].races

    def is_racing(self, player: str) -> bool:
        """Whether leaving would resign a run of theirs."""
        entrant = self.running.entrants.get(player) if self.running else None
        return entrant is not None and not entrant.done and not self.mode.resumable

    def is_put_out(self, player: str) -> bool:
        return player in self.expelled and self.expelled[player].status != "readmitted"

    def is_insider(self, player: str) -> bool:
        """Whether they are given each new code, and no lock stops them."""
        return player in self.members or player == self.owner

    def watchers(self) -> dict[str, Guest]:
        return {
            p: guest for p, guest in self.guests.items() if guest.here and p not in self.members
        }

    def names(self) -> dict[str, str]:
        """Everyone whom the room has in a list, with the name that the host knows them by."""
        entrants = self.race.entrants if self.race else {}
        lists = (self.tallies, entrants, self.guests, self.expelled, self.members)
        return {player: named.name for people in lists for player, named in people.items()}

    def known_among(self, players: KeysView[str]) -> list[str]:
        entrants = self.race.entrants if self.race else {}
        lists = (self.members, entrants, self.tallies, self.expelled, self.guests, self.labels)
        found = {player for known in lists for player in players & known.keys()}
        return sorted(found | (players & {self.owner or "", self.ghost_of or ""}))


class Mode:
    """All that is special about one kind of room. Each file in `modes/` overrides what differs."""

    kind: Kind
    hosted = False  # A host sets it up and starts its races.
    host_stays = False  # No racer stands in for a host who is away.
    has_next_round = False  # So a latecomer gets a seat, and a finished room is worth returning to.
    invitable = False  # Its code is of use to other people.
    matchmade = False  # It fills with whoever asks, and starts by itself.
    scheduled = False  # An event owns it, and it starts the event's rounds by itself.
    solo = False  # Raced alone, so there are no rivals to report on.
    resumable = False  # Leaving does not resign: the run can be taken up until its time is over.
    fixed_field = False  # Its entrants are settled when it opens, even if they then leave.
    shared_deal = False  # Other rooms have the same deal, so the seed stays secret after the race.
    idle_time = 3 * MINUTE  # With nobody connected, it closes after this long.
    periods: tuple[Period, ...] = ()  # The leaderboards that its ranked runs are on.
    rated = False  # Whether its ranked runs move ratings.

    def check_newcomer(self, room: Room, player: Player) -> None:
        """Raises `Refusal` if `player` may not have a seat."""

    def queue(self, room: Room) -> str | None:
        """The queue whose players are sent to this room, while it gathers them."""
        return None

    def seat_kept(self, room: Room, away_since: int) -> int:
        """For how long a seat waits for its player between races."""
        return SEAT_KEPT

    def due(self, room: Room) -> int:
        """When `tick` next has something to do."""
        return NEVER

    def tick(self, room: Room, now: int) -> list[Event]:
        """What time does to this kind of room alone. It is called once `due` has come."""
        return []

    def closes_at(self, room: Room) -> int | None:
        """When the room closes, if that does not go by how long it has been idle."""
        return None

    def after_race(self, room: Room, now: int) -> None:
        """A race has finished or was cancelled."""

    def resume(self, room: Room, gap: int) -> None:
        """Time stood still for `gap`."""

    def handle(self, room: Room, command: HostCommand, now: int) -> list[Event] | None:
        """What a host's command does here, or None if it does the usual."""
        return None


@dataclass(frozen=True)
class RoomFactory:
    """Gives rooms what is not stored with them: games, a source of ids and seeds, a word filter."""

    games: Registry
    draw: Draw
    rude: WordFilter = BUILT_IN

    def new(self, mode: Mode, game: str, countdown: int, now: int) -> Room:
        room = Room(self.draw()[:16], mode.kind, game, active_at=now, countdown=countdown)
        room.mode, room.games, room.draw, room.rude = mode, self.games, self.draw, self.rude
        return room
