"""Reads a busy node's sockets together, once before each commit.

A move's answer waits for the next commit anyway, and waking for each move as it comes costs nearly
as much as playing it. So while the node is busy, the event loop stops watching the sockets that
send, and they are polled. The loop never waits for them: it goes on with its pages, its timers and
its other sockets.
"""

import asyncio
import logging
import os
import select
import sys
from collections import deque
from itertools import islice
from typing import Protocol

from server.limits.turns import Steps, Turns
from server.ws.moves import Mover, play_some

log = logging.getLogger(__name__)

READ_BYTES = 400  # Some ten moves. A socket that has more goes back to the event loop.
# Polling begins after a batch with this many moves, and ends after a poll with fewer reads.
BUSY_MOVES, QUIET_READS = 8, 3
POLL_WITHIN_S = 0.04  # However long a commit takes.
GIVEN_BACK_AT_ONCE = 200  # About a turn's work. Thousands would hold up the loop.


class Polled(Mover, Protocol):
    """What the poller needs of a connection."""

    transport: asyncio.Transport
    polled: int | None  # Its socket's descriptor, for as long as the poller reads it.

    def receive(self, data: bytes, /) -> None: ...


class Poller:
    """The sockets that are read at each poll, and not by their transports."""

    __slots__ = ("_epoll", "_sockets", "_taken", "_timer", "_turns", "is_on")

    def __init__(self, turns: Turns) -> None:
        self.is_on = False
        self._turns = turns
        # Only Linux is polled. `selectors` would serve macOS too, at a cost for every move.
        self._epoll = select.epoll() if sys.platform == "linux" else None
        self._sockets: dict[int, Polled] = {}
        self._taken = 0  # Sockets that were taken over since the last poll.
        self._timer: asyncio.TimerHandle | None = None

    def take_over(self, connection: Polled) -> None:
        assert self._epoll
        connection.transport.pause_reading()
        descriptor = connection.polled = connection.transport.get_extra_info("socket").fileno()
        # Edge-triggered, or the system would look again at each socket that the last poll emptied.
        self._epoll.register(descriptor, select.EPOLLIN | select.EPOLLRDHUP | select.EPOLLET)
        self._sockets[descriptor] = connection
        self._taken += 1

    def give_back(self, connection: Polled) -> None:
        if self._epoll and connection.polled is not None:
            self._epoll.unregister(connection.polled)
            del self._sockets[connection.polled]
            connection.polled = None
            if not connection.transport.is_closing():
                connection.transport.resume_reading()

    async def pause(self, seconds: float, moves: int) -> None:
        """The pause after a commit of so many moves. On a busy node it ends with a poll."""
        self.is_on = self.is_on or (moves >= BUSY_MOVES and self._epoll is not None)
        if self._timer:
            self._timer.cancel()
        await asyncio.sleep(seconds)
        if self._has_work():
            self._turns.renew()
            for _ in self._poll():
                await asyncio.sleep(0)

    def close(self) -> None:
        self._stop(len(self._sockets))
        if self._epoll:
            self._epoll.close()

    def _has_work(self) -> bool:
        """After polling ends, the sockets that have not gone back yet must still be read."""
        return self.is_on or bool(self._sockets)

    def _stop(self, most_given_back: int) -> None:
        self.is_on = False
        if self._timer:
            self._timer.cancel()
        for connection in list(islice(self._sockets.values(), most_given_back)):
            self.give_back(connection)

    def _poll(self) -> Steps:
        """Yields when a turn has ended that nobody else wants to follow."""
        received, turns = self._read_ready(), self._turns
        reads = len(received)
        while received:
            if not turns.is_free and not turns.has_waiting():
                yield
            others = play_some(received, turns) if turns.is_free else [received.popleft()]
            for connection, data in others:
                self._hand_on(connection, data)
        reads, self._taken = reads + self._taken, 0
        if reads < QUIET_READS or not self.is_on:
            self._stop(GIVEN_BACK_AT_ONCE)
        if self._has_work():
            self._timer = asyncio.get_running_loop().call_later(POLL_WITHIN_S, self._poll_now)

    def _hand_on(self, connection: Polled, data: bytes) -> None:
        if connection.polled is None:
            return  # It has closed meanwhile.
        if not 0 < len(data) < READ_BYTES:
            self.give_back(connection)  # Its transport will find the rest, or the end.
        try:
            if data:
                connection.receive(data)
        except Exception:
            log.exception("connection_failed")

    def _poll_now(self) -> None:
        for _ in self._poll():
            pass  # What does not fit into the turn waits in its connection's queue.

    def _read_ready(self) -> deque[tuple[Polled, bytes]]:
        assert self._epoll
        received: deque[tuple[Polled, bytes]] = deque()
        for descriptor, events in self._epoll.poll(0):
            try:
                # An edge reports the end only once, so the last data is left to the transport.
                data = os.read(descriptor, READ_BYTES) if events == select.EPOLLIN else b""
            except OSError:
                data = b""
            received.append((self._sockets[descriptor], data))
        return received
