"""Bounds on what a stranger can make grow. docs/limits.md lists them."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple

from server.clock import HOUR, MINUTE, NEVER, SECOND, Clock
from server.protocol.errors import Refusal
from server.text import words

log = logging.getLogger(__name__)

MAX_FRAME_BYTES = 4096
MAX_REQUEST_BYTES = 32 * 1024
MAX_LINE_BYTES = 8 * 1024
MAX_HEADERS = 128
MAX_UNREAD_BYTES = 256 * 1024
MAX_UNHANDLED_BYTES = 16 * 1024  # Past this a connection is not read until it has had its turns.
MAX_BUFFERED_BYTES = 32 * 2**20  # Of both kinds, for all the connections of an address.
MAX_CONNECTIONS = 50_000
SPARE_CONNECTIONS = 256  # Beyond those, so that a full server can still say so.
PAGE_CONNECTIONS = 2000  # For an address, beside its sockets: a browser loads a page over six.
HELLO_WITHIN = 15 * SECOND
REQUEST_WITHIN_S = 30  # To send a request and take its answer, on a slow network.
KEEP_ALIVE_S = 5  # For the next request to begin.
CLOSE_WITHIN_S = 1.0  # For a peer to close its side after the server has.
CHECK_EVERY = 15 * SECOND
SILENT_CHECKS = 4
_US_PER_MS = 1000


class Rate(NamedTuple):
    """So many at once, then so many a second. `key` words the refusal."""

    burst: int
    per_second: float
    key: str


MESSAGES = Rate(120, 30, "limit.messages")
OWN_GUESSES = Rate(30, 0.5, "limit.own_guesses")
# For an address. Each leaves room for a class of 200 that does the same thing several times over.
NEW_PLAYERS = Rate(1000, 0.5, "limit.new_players")
NEW_ROOMS = Rate(1000, 5, "limit.new_rooms")
NEW_RACES = Rate(1000, 2, "limit.new_races")
CHALLENGES = Rate(600, 1, "limit.challenges")  # Each plays a stored run once or twice.
GUESSES = Rate(1000, 1, "limit.guesses")
CHANGES = Rate(1000, 2, "limit.changes")
REQUESTS = Rate(5000, 300, "limit.requests")
STUDIES = Rate(1500, 15, "limit.studies")
NEW_CLUBS = Rate(400, 0.1, "limit.new_clubs")
NEW_EVENTS = Rate(400, 0.1, "limit.new_events")
EVENT_COMMANDS = Rate(2000, 5, "limit.event_commands")
CLUB_COMMANDS = Rate(2000, 5, "limit.club_commands")
CLUB_TABLES = Rate(2000, 10, "limit.club_tables")
# An address's budgets: of the event loop's seconds, of bytes sent to it, and of bytes stored.
TIME = Rate(5, 0.5, "time")  # It slows the address down, and so has no refusal.
SENT = Rate(256 * 2**20, 16 * 2**20, "limit.bytes_sent")
STORED = Rate(32 * 2**20, 16 * 2**10, "limit.bytes_stored")


class Budget:
    """For a cost that is known only afterwards. Add it to `used`, which is all that a move pays."""

    __slots__ = ("_at", "rate", "used")

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self.used = 0.0
        self._at = NEVER

    def is_spent(self, now: int) -> bool:
        earned = max(0, now - self._at) * self.rate.per_second / SECOND
        self.used, self._at = max(0, self.used - earned), now
        return self.used > self.rate.burst


class Allowance:
    """A token bucket, kept as the moment at which it will be full again."""

    __slots__ = ("_each", "_full_at", "rate")

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        # In whole microseconds, so that no rounding error builds up.
        self._each = int(_US_PER_MS * SECOND / rate.per_second)
        self._full_at = 0

    def take(self, now: int) -> bool:
        now *= _US_PER_MS
        if self._full_at <= now:
            self._full_at = now + self._each
            return True
        # Clamped to empty, so that a clock that is set back cannot stop the refill.
        empty = now + self.rate.burst * self._each
        has_one = self._full_at + self._each <= empty
        self._full_at = self._full_at + self._each if has_one else min(self._full_at, empty)
        return has_one

    def give_back(self) -> None:
        self._full_at -= self._each

    def refusal(self) -> Refusal:
        return Refusal("rate_limited", words(self.rate.key))


@dataclass(slots=True, eq=False)
class Address:
    """What one address is using."""

    name: str
    seen_at: int
    limited: bool
    connections: int = 0
    sockets: int = 0
    noted_at: int = -MINUTE
    allowances: dict[Rate, Allowance] = field(default_factory=dict)
    buffered: int = 0  # Bytes in memory that it has not read, or that wait for their turn.
    time: Budget = field(default_factory=lambda: Budget(TIME))
    sent: Budget = field(default_factory=lambda: Budget(SENT))
    stored: Budget = field(default_factory=lambda: Budget(STORED))

    def spend(self, rate: Rate, now: int) -> None:
        if self.limited:
            allowance = self.allowances.setdefault(rate, Allowance(rate))
            if not allowance.take(now):
                self._note_rate(rate, now)
                raise allowance.refusal()

    def require(self, budget: Budget, now: int) -> None:
        if self._is_over(budget, now):
            raise Refusal("rate_limited", words(budget.rate.key))

    def pay_for_races(self, rate: Rate, now: int) -> None:
        """For whatever leads to new races. No budget cuts short one that is under way."""
        self.require(self.sent, now)
        self.require(self.stored, now)
        self.spend(rate, now)

    def is_slowed(self, now: int) -> bool:
        return self._is_over(self.time, now) | self._is_over(self.sent, now)

    @contextmanager
    def buffering(self, size: int) -> Iterator[None]:
        self.buffered += size
        try:
            yield
        finally:
            self.buffered -= size

    def buffers_too_much(self, now: int) -> bool:
        if over := self.limited and self.buffered > MAX_BUFFERED_BYTES:
            self.note_limit("buffered bytes", now)
        return over

    def _is_over(self, budget: Budget, now: int) -> bool:
        if over := self.limited and budget.is_spent(now):
            self._note_rate(budget.rate, now)
        return over

    def _note_rate(self, rate: Rate, now: int) -> None:
        self.note_limit(rate.key.removeprefix("limit.").replace("_", " "), now)

    def note_limit(self, what: str, now: int) -> None:
        """Once a minute at most, or the log would be one more thing that a stranger can grow."""
        if now >= self.noted_at + MINUTE:
            self.noted_at = now
            log.warning("limit_reached address=%s of=%r", self.name, what)

    def give_back(self, rate: Rate) -> None:
        if rate in self.allowances:
            self.allowances[rate].give_back()


class Addresses:
    """The addresses that have been seen lately, and how a request is traced to one."""

    def __init__(
        self, max_sockets: int, proxies: Sequence[IPv4Network | IPv6Network], clock: Clock
    ) -> None:
        self.max_sockets = max_sockets
        self._proxies = proxies
        self._clock = clock
        self._known: dict[str, Address] = {}
        self._prune_at = 1024

    def is_proxy(self, peer: str) -> bool:
        parsed = _parse(peer)
        return parsed is not None and any(parsed in network for network in self._proxies)

    def client(self, peer: str, forwarded_for: Sequence[str] = ()) -> Address:
        """Believes a forwarded address only as far as named proxies vouch for it."""
        hops = [_without_port(hop.strip()) for header in forwarded_for for hop in header.split(",")]
        while hops and self.is_proxy(peer) and _parse(hops[-1]):
            peer = hops.pop()
        parsed = _parse(peer)
        # A home has a whole /64 to pick addresses from.
        key = str(
            ip_network((parsed, 64), strict=False) if isinstance(parsed, IPv6Address) else parsed
        )
        now = self._clock.now()
        if len(self._known) >= self._prune_at:
            self._prune(now)
        address = self._known.setdefault(key, Address(key, now, limited=self.max_sockets > 0))
        address.seen_at = now
        return address

    def _prune(self, now: int) -> None:
        self._known = {
            key: address
            for key, address in self._known.items()
            if address.connections or address.sockets or now < address.seen_at + HOUR
        }
        self._prune_at = max(1024, 2 * len(self._known))


def _without_port(hop: str) -> str:
    """Some proxies forward `1.2.3.4:5678` or `[::1]:5678`."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(text)
    except ValueError:
        return None
    return getattr(parsed, "ipv4_mapped", None) or parsed
