"""Hangs up on a connection that never says hello, has gone silent, or is slow to close."""

import secrets

from websockets import CloseCode

from server.clock import Clock, on_beat
from server.limits import rates
from server.protocol.errors import Refusal
from server.text import words
from server.ws.connection import Connection
from server.ws.session import NOBODY, Session

TOO_LATE = Refusal("not_allowed", words("session.hello_late"))


class Keepalive:
    """Checks on one connection at intervals, and pings it when it has been silent."""

    __slots__ = ("_clock", "_connection", "_session", "_timer")

    def __init__(self, connection: Connection, session: Session, clock: Clock) -> None:
        self._connection = connection
        self._session = session
        self._clock = clock
        self._timer = clock.call_at(clock.now() + rates.HELLO_WITHIN, self._check)

    def stop(self) -> None:
        self._timer.cancel()
        del self._timer  # It refers back to this, and a cycle would wait for the collector.

    def _check(self) -> None:
        if self._session.over:  # Its close frame waits behind answers that cannot be stored.
            self._connection.hang_up(CloseCode.GOING_AWAY)
        elif self._session.player is NOBODY:
            self._session.end(TOO_LATE, CloseCode.POLICY_VIOLATION)
        self._connection.check_alive()
        # Uneven, so that a crowd that came together is not pinged together.
        pause = rates.CHECK_EVERY - secrets.randbelow(rates.CHECK_EVERY // 4)
        self._timer = self._clock.call_at(on_beat(self._clock.now() + pause), self._check)
