"""A socket that signs in again after every loss, and repeats a request until it is answered."""

import asyncio
import json
import logging
import random
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from time import monotonic
from typing import Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from sameboard.client.address import is_loopback
from sameboard.client.errors import Refused, Unreachable, refusal
from shared.game import Json

log = logging.getLogger("sameboard")

# Below the server's limit, which also counts pings, and sees messages bunched by the network.
BURST = 60
MESSAGES_A_SECOND = 25
MAX_MESSAGE_BYTES = 4096
FIRST_RETRY_S = 0.05
LONGEST_RETRY_S = 3.0
SIGN_IN_WITHIN_S = 15
PING_EVERY_S = 10

LOST = (OSError, WebSocketException)


class Listener(Protocol):
    """What follows the room that a connection is in."""

    def receive(self, message: Json) -> None:
        """Is given every message, answers included."""

    def way_back(self) -> Json | None:
        """The request that takes a new socket back into the room, if there is one."""


class Backoff:
    """Growing waits between tries, which give up after `patience` seconds."""

    def __init__(self, patience: float) -> None:
        self._gives_up_at = monotonic() + patience
        self._seconds = FIRST_RETRY_S

    async def wait(self) -> bool:
        """Returns whether to try again."""
        if monotonic() >= self._gives_up_at:
            return False
        # At random, so that a restarted server does not get all of its clients at once.
        await asyncio.sleep(self._seconds * random.uniform(0.5, 1))
        self._seconds = min(2 * self._seconds, LONGEST_RETRY_S)
        return True


class Pace:
    """Lets `BURST` messages go at once, and then `MESSAGES_A_SECOND`."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    def delay(self, now: float) -> float:
        """Counts one more message, and returns the seconds that it has to wait."""
        self._paid_until = max(self._paid_until, now) + 1 / MESSAGES_A_SECOND
        return max(0, self._paid_until - now - BURST / MESSAGES_A_SECOND)


def _may_pass(refused: Refused) -> bool:
    return refused.code in ("unavailable", "rate_limited") and refused.reason != "unknown_version"


class Connection:
    """One player's link to a server. After `open`, a task reads from it until `close`."""

    def __init__(self, url: str, listener: Listener, patience: float) -> None:
        self._url = url
        self._listener = listener
        self._patience = patience
        self._pace = Pace()
        self._ids = map(str, count())
        self._socket: ClientConnection | None = None  # None while it is not signed in.
        self._reader: asyncio.Task[None] | None = None
        self._failure: Exception | None = None
        self._changed = asyncio.Event()
        self._answers: dict[str, Json | None] = {}  # By the id of each request that awaits one.

    async def open(self, hello: Json) -> Json:
        """Returns the `welcome`. There is one try only, so that a wrong address shows at once."""
        try:
            socket, welcome = await self._sign_in(hello)
        except (*LOST, ValueError, LookupError, TypeError) as error:  # Or it talks nonsense.
            cause = str(error) or "it took too long"
            raise Unreachable(f"No Sameboard server answers at {self._url}: {cause}") from error
        self._socket = socket
        self._reader = asyncio.create_task(self._stay_connected(socket, welcome["token"]))
        return welcome

    async def close(self) -> None:
        self._failure = self._failure or Unreachable("The `async with` block has ended.")
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])
        if self._socket:
            await self._socket.close()
        self._changed.set()

    async def until(self, condition: Callable[[], object]) -> None:
        """Waits for what the server's messages bring about. Raises if the link ends for good."""
        while not condition():
            if self._failure:
                raise self._failure
            self._changed.clear()
            await self._changed.wait()

    async def tell(self, message: Json) -> None:
        """Sends a message that has no answer, if there is a socket just now."""
        if self._socket:
            with suppress(ConnectionClosed):
                await self._send(self._socket, message)

    async def request(self, message: Json, moot: Callable[[], bool] = lambda: False) -> None:
        """Returns once `message` is carried out, or is `moot`. It must be safe to send twice."""
        backoff = Backoff(self._patience)
        while True:
            await self._wait_for_turn()
            await self.until(lambda: self._socket or moot())
            if moot():
                return
            answer = await self._try(message, moot)
            if answer is None:
                continue
            if answer["type"] != "error":
                return
            refused = refusal(answer)
            if not (_may_pass(refused) and await backoff.wait()):
                raise refused

    async def _try(self, message: Json, moot: Callable[[], bool]) -> Json | None:
        """The answer, or None if the socket is lost first. A room that fails gives none either."""
        socket, id = self._socket, next(self._ids)
        self._answers[id] = None
        try:
            await self.tell({**message, "id": id})
            await self.until(lambda: self._answers[id] or self._socket is not socket or moot())
            return self._answers[id]
        finally:
            del self._answers[id]

    async def _wait_for_turn(self) -> None:
        if self._failure:
            raise self._failure
        await asyncio.sleep(self._pace.delay(monotonic()))

    async def _send(self, socket: ClientConnection, message: Json) -> None:
        frame = json.dumps(message)
        # The server would hang up, and the message would be sent again for ever.
        if len(frame) > MAX_MESSAGE_BYTES:
            raise Refused(f"That {message['type']} is too long.", "bad_message", "message.too_long")
        await socket.send(frame)

    async def _stay_connected(self, socket: ClientConnection, token: str) -> None:
        try:
            while True:
                with suppress(ConnectionClosed):
                    while True:
                        await self._receive(socket)
                self._socket = None
                self._changed.set()
                log.info("Lost the connection to %s. Connecting again.", self._url)
                self._socket = socket = await self._reconnect(token)
                self._changed.set()
        except Exception as error:
            self._failure = error
            self._changed.set()

    async def _reconnect(self, token: str) -> ClientConnection:
        backoff, cause = Backoff(self._patience), None
        while await backoff.wait():
            try:
                socket, _ = await self._sign_in({"token": token})
                return socket
            except LOST as error:
                cause = error
            except Refused as refused:
                if not _may_pass(refused):
                    raise
        raise Unreachable(f"{self._url} has been away for {self._patience:g} s.") from cause

    async def _sign_in(self, hello: Json) -> tuple[ClientConnection, Json]:
        socket = await connect(
            self._url,
            proxy=None if is_loopback(self._url) else True,
            ping_interval=PING_EVERY_S,
            ping_timeout=PING_EVERY_S,
            close_timeout=1,
        )
        try:
            async with asyncio.timeout(SIGN_IN_WITHIN_S):
                welcome = await self._ask(socket, {"type": "hello", "protocol": 1, **hello})
                await self._rejoin(socket)
        except BaseException:
            await socket.close()
            raise
        return socket, welcome

    async def _rejoin(self, socket: ClientConnection) -> None:
        if (join := self._listener.way_back()) is None:
            return
        try:
            await self._ask(socket, join)
        except Refused as refused:
            if _may_pass(refused) or refused.code == "replaced":
                raise
            left = {"message": str(refused), "code": refused.code, "reason": refused.reason}
            self._listener.receive({"type": "left", **left})

    async def _ask(self, socket: ClientConnection, message: Json) -> Json:
        """A request while signing in, when no task reads the socket yet."""
        id = next(self._ids)
        await self._send(socket, {**message, "id": id})
        while (answer := await self._receive(socket)).get("id") != id:
            pass
        if answer["type"] == "error":
            raise refusal(answer)
        return answer

    async def _receive(self, socket: ClientConnection) -> Json:
        message: Json = json.loads(await socket.recv())
        code, id = message.get("code") if message["type"] == "error" else None, message.get("id")
        if code == "replaced":
            raise refusal(message)
        self._listener.receive(message)
        if id in self._answers:
            self._answers[id] = message
        elif code == "unavailable" and id is None:
            # The room is moving to another node, which may lose what has no answer yet.
            self._answers |= {each: answer or message for each, answer in self._answers.items()}
        self._changed.set()
        return message
