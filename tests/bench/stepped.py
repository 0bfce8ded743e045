"""The server, with a wall clock that steps back a minute at each SIGUSR1."""

import signal
import sys
import time

from server.cli.main import main


def step_back(*_):
    before = time.time_ns
    time.time_ns = lambda: before() - 60 * 10**9


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, step_back)
    sys.exit(main())
