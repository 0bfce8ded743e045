"""Hangs up on a connection that never says hello, has gone silent, or has outstayed its end."""

import secrets

from websockets import CloseCode

from server.clock import Clock
from server.limits import rates
from server.protocol.inbound import Refusal
from server.ws.connection import Connection
from server.ws.session import NOBODY, Session

TOO_LATE = Refusal("not_allowed", "This connection did not say hello in time.")


class Keepalive:
    __slots__ = ("_clock", "_session", "_silent", "_timer", "_wire")

    def __init__(self, wire: Connection, session: Session, clock: Clock) -> None:
        self._wire = wire
        self._session = session
        self._clock = clock
        self._silent = 0
        self._timer = clock.call_at(clock.now() + rates.HELLO_WITHIN, self._check)

    def stop(self) -> None:
        self._timer.cancel()
        del self._timer  # It holds this sentry, and a cycle would wait for the garbage collector.

    def _check(self) -> None:
        if self._session.over:  # Its goodbye waits behind answers that cannot be stored.
            self._wire.hang_up(CloseCode.GOING_AWAY)
        elif self._session.player is NOBODY:
            self._session.end(TOO_LATE, CloseCode.POLICY_VIOLATION)
        self._silent = 0 if self._wire.heard else self._silent + 1
        self._wire.heard = False
        if self._silent >= rates.SILENT_CHECKS:
            self._wire.transport.abort()
        elif self._silent:
            self._wire.probe()
        # Uneven, so that a crowd that came together is not pinged together.
        pause = rates.CHECK_EVERY - secrets.randbelow(rates.CHECK_EVERY // 4)
        self._timer = self._clock.call_at(self._clock.now() + pause, self._check)
