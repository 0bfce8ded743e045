"""What a client may send, and how it is refused. docs/protocol.md describes each message."""

from typing import Annotated, Literal, final

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from shared.bots import Strength
from shared.validation import explain

Code = Literal[
    "bad_message",
    "bad_name",
    "bad_token",
    "no_such_room",
    "room_full",
    "not_allowed",
    "illegal_move",
    "out_of_order",
    "already_played",
    "rate_limited",
    "replaced",
    "unavailable",
]

Id = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]
Seconds = Annotated[int, Field(ge=10, le=3600)]
Countdown = Annotated[int, Field(ge=1, le=30)]
Count = Annotated[int, Field(ge=0)]


class Refusal(Exception):
    """A message is not carried out. `message` tells a person the cause and what to do."""

    def __init__(self, code: Code, message: str, paused: bool = False) -> None:
        super().__init__(code, message, paused)
        self.code = code
        self.message = message
        self.paused = paused  # The race's clock stands still.


class Message(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(Message):
    type: Literal["hello"]
    protocol: Annotated[int, Field(ge=1, le=1)]
    name: str | None = None
    token: str | None = None
    recovery: str | None = None


@final
class Ping(Message):
    type: Literal["ping"]


class Rename(Message):
    type: Literal["rename"]
    name: str


class Account(Message):
    type: Literal["recovery", "erase"]


class Create(Message):
    type: Literal["create"]
    game: Id
    seconds: Seconds | None = None
    countdown: Countdown | None = None
    seed: str | None = None
    watch: bool | None = None


class Join(Message):
    type: Literal["join"]
    room: str
    watch: bool | None = None
    since: Count | None = None  # It yields to a seat that the player took after this moment.


class Quick(Message):
    type: Literal["quick"]
    game: Id


class Daily(Message):
    type: Literal["daily"]
    game: Id


class Challenge(Message):
    type: Literal["challenge"]
    race: Id
    player: Id
    n: Count = 0


class Leave(Message):
    type: Literal["leave"]


@dataclass(slots=True, config=Message.model_config)
class Move:
    """Checked like the rest. A model would cost a dictionary and a set for every move."""

    type: Literal["move"]
    n: Count
    move: str


class Resign(Message):
    type: Literal["resign"]


class Order(Message):
    """A host's command that needs no fields."""

    type: Literal["start", "end", "new_code"]


class Configure(Message):
    """Changes only the fields that it names, so a null differs from an absent field."""

    type: Literal["configure"]
    game: Id | None = None
    seconds: Seconds | None = None
    countdown: Countdown | None = None
    seed: str | None = None
    locked: bool | None = None


class AddBot(Message):
    type: Literal["add_bot"]
    strength: Strength


class Relabel(Message):
    type: Literal["relabel"]
    player: Id
    name: str


class Moderate(Message):
    type: Literal["remove", "ban", "readmit", "hand_over"]
    player: Id


RoomRequest = Create | Join | Quick | Daily | Challenge
HostCommand = Order | Configure | AddBot | Relabel | Moderate
RoomCommand = Move | Resign | HostCommand
Ordered = Hello | Rename | Account | Leave | RoomRequest | RoomCommand  # Carried out one by one.
Inbound = Ordered | Ping

_inbound: TypeAdapter[Inbound] = TypeAdapter(Annotated[Inbound, Field(discriminator="type")])
_validate = _inbound.validator.validate_json


def parse(frame: bytes | str) -> Inbound:
    try:
        message: Inbound = _validate(frame)
    except ValidationError as error:
        raise Refusal("bad_message", f"That message cannot be read. {explain(error)}") from None
    return message


def unparse(message: Inbound) -> str:
    return _inbound.dump_json(message, exclude_unset=True).decode()
