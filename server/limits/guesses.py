"""Wrong room and recovery codes are rationed, so that none can be found by trying."""

from collections.abc import Iterator
from contextlib import contextmanager

from server.clock import Clock
from server.limits import rates
from server.protocol.errors import Refusal

_WRONG = ("no_such_room", "bad_token")


class Guesses:
    """One connection's. Its own limit comes first, so one pupil cannot use up the class's."""

    __slots__ = ("_address", "_clock", "_own")

    def __init__(self, address: rates.Address, clock: Clock) -> None:
        self._address = address
        self._clock = clock
        self._own = rates.Allowance(rates.OWN_GUESSES)

    @contextmanager
    def one(self) -> Iterator[None]:
        """A guess is counted ahead, so that many at once pass no limit, and given back if right."""
        now = self._clock.now()
        if self._address.limited and not self._own.take(now):
            raise self._own.refusal()
        self._address.spend(rates.GUESSES, now)
        wrong = False
        try:
            yield
        except Refusal as refusal:
            wrong = refusal.code in _WRONG
            raise
        finally:
            if not wrong:
                self._own.give_back()
                self._address.give_back(rates.GUESSES)
