"""Messages between nodes, over Redis pub/sub: in order, or else the loss is reported."""

import asyncio
import logging
import ssl
from collections import defaultdict
from contextlib import suppress
from time import perf_counter
from typing import Any, Protocol

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError

from server.idle import Idleness
from server.limits.turns import TURN_S
from server.protocol.relay import BUNDLE, RelayMessage
from server.store.db.database import StorageError
from server.supervisor import Alive

log = logging.getLogger(__name__)

PATIENCE_S = 3.0
PING_S = 1.0
RETRY_S = 0.25
_UNVERIFIED: dict[str, Any] = {"ssl_cert_reqs": "none", "ssl_check_hostname": False}


class Receiver(Protocol):
    """Whoever takes the messages for this node."""

    def receive(self, sender: str, message: RelayMessage) -> None: ...

    def peer_lost(self, peer: str | None) -> None:
        """Messages to or from `peer` may have been lost. None stands for every peer."""

    def link_up(self) -> None:
        """Messages arrive from now on, for the first time or after a loss."""


class PubSubLink:
    """This node's connection to Redis. Each node listens on a channel of its own."""

    def __init__(self, url: str, verify: bool, name: str, idleness: Idleness) -> None:
        self.up = False
        self._name = name
        self._outbox: defaultdict[str, list[RelayMessage]] = defaultdict(list)
        self._waiting = asyncio.Event()
        self._heard = asyncio.Event()
        self._idleness = idleness
        tls = {} if verify or not url.startswith("rediss:") else _UNVERIFIED
        try:
            # No retries: a reconnection that nobody hears of would hide a loss.
            self._redis = Redis.from_url(
                url, retry=Retry(NoBackoff(), 0), socket_timeout=None, **tls
            )
        except ValueError:
            raise StorageError(
                "REDIS_URL is malformed. Begin it with redis:// or rediss://."
            ) from None

    async def check(self) -> None:
        """By publishing, since a user who may ping may still be denied the channels."""
        try:
            await asyncio.wait_for(self._redis.publish(_channel(self._name), ""), PATIENCE_S)
        except NoPermissionError:
            raise StorageError(
                f"The user in REDIS_URL may not publish. Allow it the channels {_channel('*')}."
            ) from None
        except (RedisError, OSError, TypeError) as error:
            raise StorageError(f"Cannot reach Redis: {_cause(error)}") from None

    def send(self, peer: str, message: RelayMessage) -> None:
        self._outbox[peer].append(message)
        self._waiting.set()

    async def run(self, receiver: Receiver, alive: Alive) -> None:
        while True:
            alive()
            try:
                async with self._redis.pubsub() as inbox:
                    async with asyncio.timeout(PATIENCE_S):
                        await inbox.subscribe(_channel(self._name))
                        await inbox.get_message(timeout=None)
                    await self._exchange(inbox, receiver, alive)
            except (RedisError, OSError):
                with suppress(RedisError, OSError):
                    await self._redis.connection_pool.disconnect()
            await asyncio.sleep(RETRY_S)

    async def _exchange(self, inbox: PubSub, receiver: Receiver, alive: Alive) -> None:
        """Until something fails."""
        log.info("relay_up")
        self.up = True
        receiver.link_up()
        loops = (self._read(inbox, receiver), self._write(receiver), self._ping(alive))
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            failed, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.up = False  # It ends their loops even where redis-py swallows the cancellation.
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        log.error("relay_lost cause=%r", failed.pop().exception())
        self._outbox.clear()
        receiver.peer_lost(None)
        await self._redis.connection_pool.disconnect()

    async def close(self) -> None:
        with suppress(RedisError, OSError):
            async with asyncio.timeout(0.5):
                await self._publish()
                await self._redis.aclose()

    async def _read(self, inbox: PubSub, receiver: Receiver) -> None:
        used = 0.0
        while self.up:
            published = await inbox.get_message(timeout=None)
            self._heard.set()
            if published is None or published["type"] != "message":
                raise RedisError("The subscription was made anew.")
            sender, messages = BUNDLE.validate_json(published["data"])
            for message in messages:
                began = perf_counter()
                try:
                    receiver.receive(sender, message)
                except Exception:
                    log.exception("relay_message_failed sender=%s", sender)
                used += perf_counter() - began
                if used >= TURN_S:  # Another node's burst must not hold up this one's own clients.
                    used = 0
                    await asyncio.sleep(0)

    async def _write(self, receiver: Receiver) -> None:
        while self.up:
            await self._waiting.wait()
            async with asyncio.timeout(PATIENCE_S):
                for peer in await self._publish():
                    receiver.peer_lost(peer)

    async def _publish(self) -> list[str]:
        """Returns the peers that were not listening."""
        outbox, self._outbox = self._outbox, defaultdict(list)
        self._waiting.clear()
        absent = []
        for peer, messages in outbox.items():
            bundle = BUNDLE.dump_json((self._name, messages))
            if not await self._redis.publish(_channel(peer), bundle):
                absent.append(peer)
        return absent

    async def _ping(self, alive: Alive) -> None:
        """An empty bundle to itself, so that a silent Redis is noticed."""
        while self.up:
            alive()
            self._outbox.setdefault(self._name, [])
            self._waiting.set()
            self._heard.clear()
            async with asyncio.timeout(PATIENCE_S):
                await self._heard.wait()
            await self._idleness.sleep(PING_S)


def peer_of(node: str) -> str:
    """A process keeps its name, and so its channel, from one lease to the next."""
    return node.partition(".")[0]


def _cause(error: BaseException) -> str:
    """redis-py's own error may say only "network", so this looks for what led to it."""
    while not isinstance(error, OSError) and (earlier := error.__cause__ or error.__context__):
        error = earlier
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"its certificate is not trusted ({error.verify_message}). "
            "If your platform signs its own, set SAMEBOARD_REDIS_VERIFY=no."
        )
    return f"{type(error).__name__}: {str(error).rstrip('.') or 'no answer'}. Check REDIS_URL."


def _channel(name: str) -> str:
    return f"sameboard:{name}"
