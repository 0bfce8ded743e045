"""What a room is. It never awaits, reads a clock or holds a socket.

`seating`, `racing`, `hosting` and `timeline` are its rules: each takes a room, a command and the
time, and returns what happened. A rule that raises `Refusal` has changed nothing.
"""

from collections.abc import Callable, KeysView
from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter

from server.rooms.rules.race import Phase, Race, Unstored
from server.store.journal import Moves
from shared.bots import Strength
from shared.games import Registry
from shared.ranking import Tally
from shared.run import Deal, Run

Kind = Literal["private", "quick", "daily", "challenge"]
Draw = Callable[[], str]  # Gives 128 random bits, in hex.

DEFAULT_COUNTDOWN = 5


@dataclass(slots=True)
class Member:
    """A seat; or the host who only watches, and then `races` is false."""

    player: str
    name: str
    races: bool = True
    bot: bool = False
    strength: Strength | None = None  # A bot without one is a ghost.
    banned: bool = False
    relabelled: bool = False  # The host's name for them outlasts their own.
    seated_at: int = 0
    away_since: int | None = None


@dataclass(slots=True)
class Outcast:
    name: str
    status: Literal["removed", "banned", "readmitted"]
    relabelled: bool = False


@dataclass(slots=True)
class Room:
    id: str
    kind: Kind
    game: str
    active_at: int
    seconds: int | None = None  # None: the game's default.
    countdown: int = DEFAULT_COUNTDOWN
    seed: str | None = None
    seed_used: bool = False
    locked: bool = False
    host: str | None = None
    gathers_until: int | None = None
    members: dict[str, Member] = field(default_factory=dict)
    outcasts: dict[str, Outcast] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)
    rounds: int = 0
    bots_added: int = 0
    race: Race | None = None  # The one under way, or else the last.
    code: Unstored[str] = ""  # It has a column of its own, to be looked up by.
    attended: Unstored[bool] = False  # Whether anyone is connected, if only to watch.
    adopted_at: Unstored[int] = -1  # Whoever is away since before then did not choose to go.
    games: Unstored[Registry] = field(init=False)
    draw: Unstored[Draw] = field(init=False)

    @property
    def running(self) -> Race | None:
        """The race, from its countdown until its result."""
        return self.race if self.race and not self.race.finished else None

    def phase(self, now: int) -> Phase:
        return self.race.phase(now) if self.race else "lobby"

    def racers(self) -> list[Member]:
        return [member for member in self.members.values() if member.races]

    def people(self) -> list[Member]:
        return [member for member in self.members.values() if not member.bot]

    def known_among(self, players: KeysView[str]) -> list[str]:
        entrants = self.race.entrants if self.race else {}
        lists = (self.members, entrants, self.tallies, self.outcasts)
        return sorted({player for known in lists for player in players & known.keys()})

    def dump(self) -> str:
        """All of the room but its moves. A new field needs a default, for the rows that lack it."""
        return _stored.dump_json(self).decode()

    def restore(self, moves: Moves) -> None:
        """Play the journal again."""
        if race := self.race:
            race.deal = Deal(self.games.find(race.game, race.version), race.seed)
            for entrant in race.entrants.values():
                entrant.run = Run(race.deal, moves.get((race.id, entrant.seat), ()))


_stored = TypeAdapter(Room)


def load(state: str, code: str, games: Registry, draw: Draw) -> Room:
    """The room of a stored row. It is whole once `restore` has given it its moves."""
    room = _stored.validate_json(state)
    room.code, room.games, room.draw = code, games, draw
    games.find(room.game)
    return room
