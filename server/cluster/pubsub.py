"""Letters between nodes, over Redis pub/sub: in order, or else the loss is reported."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from typing import Any, Protocol

from pydantic_core import from_json, to_json
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError

from server.store.db.database import StorageError

log = logging.getLogger(__name__)

Letter = list[Any]
PATIENCE_S = 3.0
PING_S = 1.0
RETRY_S = 0.25


class Addressee(Protocol):
    def receive(self, sender: str, letter: Letter) -> None: ...

    def peer_lost(self, peer: str | None) -> None:
        """Letters to or from `peer` may have been lost. None stands for every peer."""

    def post_up(self) -> None:
        """Letters arrive from now on, for the first time or after a loss."""


class Post:
    addressee: Addressee

    def __init__(self, url: str, name: str) -> None:
        self.up = False
        self._name = name
        self._outbox: defaultdict[str, list[Letter]] = defaultdict(list)
        self._waiting = asyncio.Event()
        try:
            # No retries: a reconnection that nobody hears of would hide a loss.
            self._redis = Redis.from_url(url, retry=Retry(NoBackoff(), 0), socket_timeout=None)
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
            raise StorageError(f"Cannot reach Redis: {error!r}. Check REDIS_URL.") from None

    def send(self, peer: str, letter: Letter) -> None:
        self._outbox[peer].append(letter)
        self._waiting.set()

    async def run(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as inbox:
                    async with asyncio.timeout(PATIENCE_S):
                        await inbox.subscribe(_channel(self._name))
                        await inbox.get_message(timeout=None)
                    await self._carry(inbox)
            except (RedisError, OSError):
                with suppress(RedisError, OSError):
                    await self._redis.connection_pool.disconnect()
            await asyncio.sleep(RETRY_S)

    async def _carry(self, inbox: PubSub) -> None:
        """Until something fails."""
        log.info("relay_up")
        self.up = True
        self.addressee.post_up()
        tasks = [asyncio.create_task(w) for w in (self._read(inbox), self._write(), self._ping())]
        try:
            failed, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.up = False  # It ends their loops even where redis-py swallows the cancellation.
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        log.error("relay_lost cause=%r", failed.pop().exception())
        self._outbox.clear()
        self.addressee.peer_lost(None)
        await self._redis.connection_pool.disconnect()

    async def close(self) -> None:
        with suppress(RedisError, OSError):
            async with asyncio.timeout(0.5):
                await self._publish()
                await self._redis.aclose()

    async def _read(self, inbox: PubSub) -> None:
        while self.up:
            async with asyncio.timeout(PATIENCE_S):
                message = await inbox.get_message(timeout=None)
            if message is None or message["type"] != "message":
                raise RedisError("The subscription was made anew.")
            sender, letters = from_json(message["data"])
            for letter in letters:
                try:
                    self.addressee.receive(sender, letter)
                except Exception:
                    log.exception("letter_failed sender=%s", sender)

    async def _write(self) -> None:
        while self.up:
            await self._waiting.wait()
            async with asyncio.timeout(PATIENCE_S):
                await self._publish()

    async def _publish(self) -> None:
        outbox, self._outbox = self._outbox, defaultdict(list)
        self._waiting.clear()
        for peer, letters in outbox.items():
            if not await self._redis.publish(_channel(peer), to_json((self._name, letters))):
                self.addressee.peer_lost(peer)

    async def _ping(self) -> None:
        """An empty bundle to itself, so that a silent Redis is noticed."""
        while self.up:
            self._outbox.setdefault(self._name, [])
            self._waiting.set()
            await asyncio.sleep(PING_S)


def _channel(name: str) -> str:
    return f"sameboard:{name}"
