"""Saying how far a migration has got, so that a long one is not taken for a hang."""

import asyncio
import logging
from time import monotonic

log = logging.getLogger(__name__)

REPORT_EVERY_S = 2.0


class Progress:
    """Logs now and then while its block runs. A short migration logs nothing."""

    def __init__(self, to_format: int, steps: int) -> None:
        self.step = 0
        self._to_format = to_format
        self._steps = steps
        self._began = monotonic()

    def __enter__(self) -> "Progress":
        self._report_later()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()

    def _report_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(REPORT_EVERY_S, self._report)

    def _report(self) -> None:
        # As a warning, which a command shows too.
        log.warning(
            "migrating format=%d step=%d of=%d after_s=%d",
            *(self._to_format, self.step, self._steps, monotonic() - self._began),
        )
        self._report_later()
