"""One race: a deal, a start, a deadline, and a run for each entrant."""

from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from server.clock import NEVER, SECOND
from server.protocol.outbound import Phase
from shared.bots import LEVELS, Strength
from shared.duels import Cut, Stake
from shared.run import Deal, Run, TimedMove
from shared.text import Text

T = TypeVar("T")
# A field that is left out of the room's stored row, and made again when the room is restored.
Unstored = Annotated[T, GetPydanticSchema(lambda *_: core_schema.any_schema()), Field(exclude=True)]

GHOST = "ghost"  # In place of a player's id.
NAMELESS_GHOST = "Ghost"  # The ghost of a player who has erased themselves.
BOT = "bot-"  # With a number, in place of a player's id.


def is_bot(player: str) -> bool:
    """A room's series outlasts its bots, and then has only their ids to go by."""
    return player.startswith(BOT)


@dataclass(slots=True)
class Entrant:
    """One racer's part in a race. A bot or a ghost plays a script of timed moves."""

    player: str
    name: str
    lane: int  # Numbers the entrants in the order in which they came. The journal goes by it.
    bot: bool = False
    strength: Strength | None = None
    program: bool = False  # A player who is a declared program. It has no script.
    script: list[TimedMove] | None = None  # None while a bot is still thinking.
    stopped: bool = False  # Over for good: by the rules, by resigning or leaving, or out of time.
    removed: bool = False  # Put out by the host. The run goes on if they come back.
    level: int | None = None  # Of a bot that was matched to the racers.
    final_score: int | None = None  # That a bot's script ends on.
    cut: Cut | None = None  # Somebody else has stopped this run: see `stakes.py`.
    was_host: bool = False  # They have handed the role on during this race.
    removed_for: int = 0  # The milliseconds that they have lost to removals.
    thinking: bool = False  # They have said that they are here, though they may not have moved.
    run: Unstored[Run] = field(init=False)

    @property
    def bot_level(self) -> int | None:
        return LEVELS[self.strength] if self.strength and self.level is None else self.level

    @property
    def done(self) -> bool:
        return self.stopped or self.removed

    def next_scripted(self) -> TimedMove | None:
        n = len(self.run.moves)
        return self.script[n] if self.script and n < len(self.script) and not self.done else None


@dataclass(frozen=True, slots=True)
class Challenged:
    """The recorded run that a race is an attempt on."""

    race: str
    player: str
    head_start: int  # How many of its moves the challenger was given.
    opened_at: int  # Unlike the race's start, no outage moves this.


@dataclass(slots=True)
class Race:
    """One round of a room, from its countdown on."""

    id: str
    game: str
    version: str
    seed: str
    seconds: int
    starts_at: int
    unranked: Text | None = None
    unlisted: bool = False  # Only its racers, and whoever has its link, can find its record.
    day: str | None = None  # The day that a daily counts for.
    challenged: Challenged | None = None
    entrants: dict[str, Entrant] = field(default_factory=dict)
    erased: dict[str, Stake] = field(default_factory=dict)  # Entrants no more, but still rivals.
    lanes_given: int = 0
    large: bool = False  # Once true it stays so: see `Room.large`.
    begun: bool = False
    finished: bool = False
    last_call: Unstored[int | None] = None  # When absent racers are stopped: see `absence.py`.
    deal: Unstored[Deal] = field(init=False)

    @property
    def ends_at(self) -> int:
        return self.starts_at + self.seconds * SECOND

    @property
    def closes_at(self) -> int:
        """When it will be too late to move, unless a last call is answered."""
        return min(self.ends_at, self.last_call or NEVER)

    def phase(self, now: int) -> Phase:
        """It follows from the time, so a late timer admits no late move."""
        if self.finished or now >= self.ends_at:
            return "finished"
        return "racing" if self.begun or now >= self.starts_at else "countdown"

    def enter(
        self, player: str, name: str, strength: Strength | None = None, *, program: bool = False
    ) -> Entrant:
        entrant = Entrant(player, name, self.lanes_given, strength is not None, strength, program)
        entrant.run = Run(self.deal)
        self.entrants[player] = entrant
        self.lanes_given += 1
        return entrant

    def people_done(self) -> bool:
        """Whether there is nobody left to wait for. A race of bots alone is there to be watched."""
        people = [entrant for entrant in self.entrants.values() if not entrant.bot]
        return bool(people) and all(entrant.done for entrant in people)

    def all_done(self) -> bool:
        return all(entrant.done for entrant in self.entrants.values())

    def next_script_move(self) -> tuple[int, Entrant | None]:
        """When a script's next move is due, and whose it is."""
        due, who = NEVER, None
        for entrant in self.entrants.values():
            if entrant.script and (move := entrant.next_scripted()) and move[0] < due:
                due, who = move[0], entrant
        return (self.starts_at + due if who else NEVER), who
