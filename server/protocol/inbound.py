"""What a client may send. docs/protocol.md describes each message.

Those about clubs and events are in `club_commands.py` and `event_commands.py`.
"""

from datetime import date as Day
from functools import lru_cache
from typing import Annotated, Literal, final

from pydantic import Field, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from server.protocol.club_commands import ClubCommand
from server.protocol.errors import Refusal
from server.protocol.event_commands import EventCommand
from server.protocol.message import BoardDelay, Id, Message, PackageCommand, RequestId, Seconds
from server.text import words
from shared.bots import Strength
from shared.validation import explain

Countdown = Annotated[int, Field(ge=1, le=30)]
Count = Annotated[int, Field(ge=0)]
ModeratorAction = Literal[
    "rename", "ban", "unban", "void", "unvoid",
    "rename_club", "close_club", "rename_event", "rename_teams", "cancel_event",
]  # fmt: skip


class Hello(Message):
    """Signs in with a token or a recovery code, or with neither makes a new player."""

    type: Literal["hello"]
    protocol: Annotated[int, Field(ge=1, le=1)]
    name: str | None = None
    token: str | None = None
    recovery: str | None = None
    player: Id | None = None  # Whose token it is, so that a refusal can say if they were erased.
    bot: bool | None = None  # Makes a new player a declared program, for good.
    keeps_lists: bool | None = None  # As a host, it can do without lists that it has been sent.


@final
class Ping(Message):
    """Asks for the server's time. Its answer waits for no commit, so it may overtake others."""

    type: Literal["ping"]


class Rename(Message):
    """Changes the player's own name."""

    type: Literal["rename"]
    name: str


class NewRecoveryCode(Message):
    """Asks for a recovery code, which replaces the old one."""

    type: Literal["recovery"]


class Erase(Message):
    """Erases the player's name and history."""

    type: Literal["erase"]


class Privacy(Message):
    """The settings that `create` and `configure` share. A null is as good as an absent field."""

    unlisted: bool | None = None
    generated_names: bool | None = None
    allow_watchers: bool | None = None
    show_boards: bool | None = None
    board_delay: BoardDelay | None = None
    allow_programs: bool | None = None


class Create(Privacy):
    """Opens a private room, with the sender as its host."""

    type: Literal["create"]
    game: Id
    seconds: Seconds | None = None
    countdown: Countdown | None = None
    seed: str | None = None
    watch: bool | None = None


class Join(Message):
    """Joins a room by its code. With `since`, it yields to a seat taken after that moment."""

    type: Literal["join"]
    room: str
    watch: bool | None = None
    since: Count | None = None
    keep_race: bool | None = None  # Refused if the player is racing in another room.


class Quick(Message):
    """Joins a public room that starts by itself."""

    type: Literal["quick"]
    game: Id


class Daily(Message):
    """Starts or resumes today's one attempt; or with a `date` that has closed, an unranked run."""

    type: Literal["daily"]
    game: Id
    date: Day | None = None
    utc_offset: Annotated[int, Field(ge=-12 * 60, le=14 * 60)] | None = None  # Minutes east.


class Challenge(Message):
    """Races the ghost of a recorded run. Both sides start after its first `n` moves."""

    type: Literal["challenge"]
    race: Id
    player: Id
    n: Count = 0


class Leave(Message):
    """Leaves the room. It has no answer."""

    type: Literal["leave"]


@final
@dataclass(frozen=True, slots=True, config=Message.model_config)
class Move:
    """Plays a move. `n` is the number of moves before it."""

    # A dataclass, because a model would allocate a dictionary and a set for every move.
    type: Literal["move"]
    n: Count
    move: str
    id: RequestId | None = None


class Resign(Message):
    """Ends the sender's run. The score so far stands."""

    type: Literal["resign"]


class StillHere(Message):
    """Answers a last call without a move. It holds for the race, while the sender is connected."""

    type: Literal["still_here"]


class Follow(Message):
    """Asks for a racer's board as it changes, and `also` for some more. A null stops them all."""

    type: Literal["follow"]
    player: Id | None
    also: Annotated[list[Id], Field(max_length=3)] | None = None


class ListRacers(Message):
    """Asks whom there is to follow, since a large room names only its leaders."""

    type: Literal["list_racers"]


class Start(Message):
    """The host starts the countdown."""

    type: Literal["start"]


class End(Message):
    """The host ends the race, or cancels it in its countdown."""

    type: Literal["end"]


class Pause(Message):
    """The host of an event holds its next round back, or lets it go on."""

    type: Literal["pause"]
    paused: bool = True


class NewCode(Message):
    """The host changes the room's code."""

    type: Literal["new_code"]


class Configure(Privacy):
    """The host changes the settings that are named, so a null differs from an absent field."""

    type: Literal["configure"]
    game: Id | None = None
    seconds: Seconds | None = None
    countdown: Countdown | None = None
    seed: str | None = None
    locked: bool | None = None


class GiveUpSeat(Message):
    """The host stops racing, whichever of their connections has the seat. It resigns no run."""

    type: Literal["give_up_seat"]


class AddBot(Message):
    """The host seats a bot."""

    type: Literal["add_bot"]
    strength: Strength


class Relabel(Message):
    """The host gives a player another name, in this room only."""

    type: Literal["relabel"]
    player: Id
    name: str


class PutOut(Message):
    """The host removes a racer or a watcher, or bans them from the room."""

    type: Literal["remove", "ban"]
    player: Id


class Readmit(Message):
    """The host lets a removed or banned player join again."""

    type: Literal["readmit"]
    player: Id


class HandOver(Message):
    """The host gives the role to a racer."""

    type: Literal["hand_over"]
    player: Id


class Moderate(PackageCommand):
    """A moderator acts on the player, race, club or event that `target` names."""

    type: Literal["moderate"]
    action: ModeratorAction
    target: Id
    name: str | None = None  # For a player, club or event; by default a generated one.


AccountCommand = Rename | NewRecoveryCode | Erase
RoomRequest = Create | Join | Quick | Daily | Challenge
AboutPlayer = Relabel | PutOut | Readmit | HandOver
HostCommand = Start | End | Pause | NewCode | Configure | GiveUpSeat | AddBot | AboutPlayer
RoomCommand = Move | Resign | Follow | ListRacers | StillHere | HostCommand
# Handled one by one.
Ordered = (
    Hello
    | Moderate
    | AccountCommand
    | Leave
    | RoomRequest
    | RoomCommand
    | ClubCommand
    | EventCommand
)
Inbound = Ordered | Ping

_inbound: TypeAdapter[Inbound] = TypeAdapter(Annotated[Inbound, Field(discriminator="type")])
_validate = _inbound.validator.validate_json
_MOVE_STARTS = (b'{"type":"move",', b'{"type": "move",')
_SHORT_MOVE = 48  # Bytes. A longer one has an `id`, or is rare.


def parse(frame: bytes | str) -> Inbound:
    try:
        message: Inbound = _validate(frame)
    except ValidationError as error:
        raise Refusal("bad_message", words("message.unreadable", fault=explain(error))) from None
    return message


def as_move(frame: bytes) -> Move | None:
    """What `parse` gives for a move that begins with its type, and None for all else."""
    if not frame.startswith(_MOVE_STARTS):
        return None
    return _known_move(frame) if len(frame) < _SHORT_MOVE else _read_move(frame)


def _read_move(frame: bytes) -> Move | None:
    try:
        message = _validate(frame)
    except ValidationError:
        return None
    return message if type(message) is Move else None


# Racers send the same few thousand moves, so each of those is validated once.
_known_move = lru_cache(maxsize=8192)(_read_move)


def unparse(message: Inbound) -> str:
    return _inbound.dump_json(message, exclude_unset=True).decode()


def request_id(frame: bytes) -> str | None:
    """The `id` of a message that is refused whatever else it holds, if it has a valid one."""
    try:
        return Message.model_validate_json(frame).id
    except ValidationError:
        return None
