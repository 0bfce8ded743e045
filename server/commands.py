"""How a package answers socket messages of its own, such as those of clubs.

The package maps each of its message classes to a handler, and `server/app.py` gives that table to
the sessions. A connection's next message waits until the handler returns. A `Refusal` that it
raises becomes the message's `error`.
"""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Protocol

from server.limits.guesses import Guesses
from server.limits.rates import Address
from server.protocol.errors import Refusal
from server.protocol.message import Message
from server.rooms.runtime.connections import Client, RoomLink
from server.store.commit.writer import Writer
from server.store.db.database import Operation, P, T, Tx


class Caller(Client, Protocol):
    """The connection that sent a command. It has said `hello`."""

    address: Address
    guesses: Guesses

    def answer(self, frame: bytes) -> None:
        """Send this behind the answers before it."""

    def enter(self, link: RoomLink, at: int) -> None:
        """The connection has joined this room, and so leaves any other."""


Commands = Mapping[type[Message], Callable[[Caller, Any], Coroutine[Any, Any, None]]]


async def decide(writer: Writer, rule: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `rule` in a batch, while no other node runs one. It must refuse before it writes.

    A refusal is carried out of the batch as a value, or it would undo the whole batch.
    """

    async def in_turn(tx: Tx) -> T | Refusal:
        await tx.take_turn()
        try:
            return await rule(tx, *args, **kwargs)
        except Refusal as refusal:
            return refusal

    outcome: T | Refusal = await writer.do(in_turn)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome
