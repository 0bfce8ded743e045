"""One race: a deal, a start, a deadline, and a run for each entrant."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from server.clock import NEVER, SECOND
from server.rooms.rules.result import Standing
from shared.bots import Strength
from shared.game import MAX_MOVE_LENGTH, IllegalMove
from shared.ranking import ranks
from shared.run import Deal, Run, TimedMove

T = TypeVar("T")
# A field that is left out of the room's stored row, and made again when the room is restored.
Unstored = Annotated[T, GetPydanticSchema(lambda *_: core_schema.any_schema()), Field(exclude=True)]

Phase = Literal["lobby", "countdown", "racing", "finished"]

HASTE_FROM_MOVES = 30
HASTE_MOVES_A_SECOND = 8
REMOVED_NAME = "Removed racer"
GHOST = "ghost"  # In place of a player's id.


@dataclass(slots=True)
class Entrant:
    """A person, or a bot or ghost: those two are just a script of timed moves."""

    player: str
    name: str
    seat: int
    bot: bool = False
    strength: Strength | None = None
    script: list[TimedMove] | None = None  # None while a bot is still thinking.
    stopped: bool = False  # Resigned, left, or out of time.
    removed: bool = False  # Put out by the host. The run goes on if they come back.
    run: Unstored[Run] = field(init=False)

    @property
    def done(self) -> bool:
        return self.stopped or self.removed or self.run.done

    @property
    def shown_name(self) -> str:
        # A rude name is the usual reason for a removal.
        return REMOVED_NAME if self.removed else self.name

    def next_scripted(self) -> TimedMove | None:
        n = len(self.run.moves)
        return self.script[n] if self.script and n < len(self.script) and not self.done else None

    def play(self, move: str, ms: int) -> None:
        if self.stopped:
            raise IllegalMove("This run is over.")
        if len(move) > MAX_MOVE_LENGTH:
            raise IllegalMove("That is too long to be a move.")
        # An outage moves the start, and a system clock can be set back; a run's times only rise.
        self.run.play(move, max(ms, self.run.ms))


@dataclass(slots=True)
class Race:
    id: str
    game: str
    version: str
    seed: str
    seconds: int
    starts_at: int
    unranked: str | None = None
    day: str | None = None  # Set for a daily.
    entrants: dict[str, Entrant] = field(default_factory=dict)
    seats_given: int = 0
    begun: bool = False
    finished: bool = False
    deal: Unstored[Deal] = field(init=False)

    @property
    def ends_at(self) -> int:
        return self.starts_at + self.seconds * SECOND

    def phase(self, now: int) -> Phase:
        """It follows from the time, so a late timer admits no late move."""
        if self.finished or now >= self.ends_at:
            return "finished"
        return "racing" if self.begun or now >= self.starts_at else "countdown"

    def enter(self, player: str, name: str, strength: Strength | None = None) -> Entrant:
        entrant = Entrant(player, name, self.seats_given, strength is not None, strength)
        entrant.run = Run(self.deal)
        self.entrants[player] = entrant
        self.seats_given += 1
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

    def standings(self) -> list[Standing]:
        entrants = list(self.entrants.values())
        places = ranks([(entrant.run.score, entrant.run.ms) for entrant in entrants])
        return sorted(
            Standing(
                rank,
                entrant.seat,
                entrant.player,
                entrant.shown_name,
                entrant.bot,
                entrant.run.score,
                entrant.run.ms,
                (outcome := entrant.run.outcome()).text.english,
                outcome.won,
                self._why_unranked(entrant),
                entrant.run.moves,
            )
            for rank, entrant in zip(places, entrants, strict=True)
        )

    def _why_unranked(self, entrant: Entrant) -> str | None:
        moves, ms = len(entrant.run.moves), entrant.run.ms
        if entrant.bot:
            return "Bots and ghosts are never ranked."
        if self.unranked:
            return self.unranked
        if entrant.removed:
            return "The host removed this racer."
        if moves >= HASTE_FROM_MOVES and moves * SECOND > HASTE_MOVES_A_SECOND * ms:
            return f"The run was faster than {HASTE_MOVES_A_SECOND} moves a second."
        return None
