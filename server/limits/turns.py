"""Busy connections take turns, so that none keeps the event loop from the others.

Work is done at once until it adds up to a turn. The rest waits until the loop has looked at its
sockets and timers. Then addresses take a step each in rotation, as do the connections of each.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator
from time import perf_counter

from server.clock import NEVER, Clock
from server.limits.rates import Address

log = logging.getLogger(__name__)

# A commit needs a dozen rounds of the loop, and each may have to wait for a turn to end.
TURN_S = 0.003
MAX_REST_S = 0.02

Steps = Iterator[None]  # Work that yields wherever it can be interrupted.


class Queue:
    """One connection's waiting work, in order."""

    __slots__ = ("address", "is_listed", "turns", "work")

    def __init__(self, turns: "Turns", address: Address) -> None:
        self.turns = turns
        self.address = address
        self.work: list[tuple[int, Steps]] = []  # Each behind the time when its cause arrived.
        self.is_listed = False

    def add(self, steps: Steps, arrived: int = NEVER, *, brief: bool = False) -> None:
        """`brief` work on an idle connection goes ahead of the address's busy connections."""
        self.work.append((arrived, steps))
        self.turns.enlist(self, brief=brief)

    def add_first(self, steps: Steps) -> None:
        self.work.insert(0, (NEVER, steps))
        self.turns.enlist(self, brief=True)

    def waiting_since(self) -> int:
        return min((arrived for arrived, _ in self.work), default=NEVER)

    def step(self) -> None:
        first = self.work[0]
        try:
            next(first[1])
        except Exception as error:
            self.work.remove(first)
            if not isinstance(error, StopIteration):
                log.exception("connection_failed")


class _Rotation:
    """The waiting connections of one address. The brief and the busy alternate."""

    __slots__ = ("_brief_is_next", "brief", "busy")

    def __init__(self) -> None:
        self.brief: deque[Queue] = deque()
        self.busy: deque[Queue] = deque()
        self._brief_is_next = False

    def pop(self) -> Queue:
        self._brief_is_next = bool(self.brief) and not (self._brief_is_next and self.busy)
        return (self.brief if self._brief_is_next else self.busy).popleft()


class Turns:
    """Shares one node's event loop, and charges each address for its time."""

    __slots__ = ("_charged_at", "_used", "_waiting", "clock", "is_free")

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.is_free = True  # Nothing waits: `start` the work now, and `charge` it.
        self._used = self._charged_at = 0.0
        self._waiting: dict[Address, _Rotation] = {}  # The first is next.

    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def renew(self) -> None:
        """The loop has just looked at its sockets and timers, so a whole turn may follow."""
        self._used = 0

    def start(self) -> None:
        """Work begins. Each `charge` is for the time since this, or since the last."""
        self._charged_at = perf_counter()

    def charge(self, address: Address) -> None:
        now = perf_counter()
        seconds, self._charged_at = now - self._charged_at, now
        address.time.used += seconds
        self._used += seconds
        if self._used >= TURN_S and self.is_free:
            self._end_turn(address)

    def enlist(self, queue: Queue, *, brief: bool) -> None:
        if not queue.is_listed:
            self._list(queue, brief=brief)
        if self.is_free:
            self._work()

    def _list(self, queue: Queue, *, brief: bool) -> None:
        queue.is_listed = True
        rotation = self._waiting.get(queue.address) or _Rotation()
        self._waiting[queue.address] = rotation
        (rotation.brief if brief else rotation.busy).append(queue)

    def _work(self) -> None:
        self.is_free = False
        while self._waiting:
            address = next(iter(self._waiting))
            rotation = self._waiting.pop(address)
            queue = rotation.pop()
            if rotation.brief or rotation.busy:
                self._waiting[address] = rotation
            self.start()
            queue.step()
            self.charge(address)
            queue.is_listed = False
            if queue.work:
                self._list(queue, brief=False)
            if self._used >= TURN_S:
                # A step that overran, such as telling a full room, must not recur in each round.
                self._end_turn(address, overran=self._used > 2 * TURN_S and bool(self._waiting))
                return
        self.is_free = True

    def _end_turn(self, last: Address, *, overran: bool = False) -> None:
        """After an address that is over its budget, the loop rests for as long as it worked."""
        used, self._used, self.is_free = self._used, 0, False
        loop = asyncio.get_running_loop()
        if last.is_slowed(self.clock.now()) or overran:
            loop.call_later(min(used, MAX_REST_S), self._work)
        else:
            loop.call_soon(self._work)
