"""Faults in a game's own code: saying where one is, and stopping a call that never returns."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import FrameType

from shared.game import Game

MAX_CALL_S = 5.0  # Of processor time, so that a busy machine does not fail a game.
_LOOKS = 10  # How often, in that time, the stack is looked at.


class Endless(Exception):
    """Raised inside a game's method that has run for too long."""


def describe(error: BaseException) -> str:
    """The error, and the last line of the game's own code that led to it."""
    said = str(error) if isinstance(error, Endless) else f"{type(error).__name__}: {error}"
    places = [place for place in walk_tb(error.__traceback__) if _is_games_own(place[0])]
    if not places:
        return said
    frame, line = places[-1]
    return f"{said} ({Path(*Path(frame.f_code.co_filename).parts[-2:]).as_posix()}, line {line})"


def _is_games_own(frame: FrameType) -> bool:
    module: str = frame.f_globals.get("__name__", "")
    others = {"sameboard", "shared", *sys.stdlib_module_names}
    return module.startswith("shared.games.") or module.partition(".")[0] not in others


@contextmanager
def calls_limited() -> Iterator[list[Endless]]:
    """Raises `Endless` in any call of a game that outlasts `MAX_CALL_S`. Yields those raised.

    It needs a timer's signal, so it does nothing on Windows or outside the main thread.
    """
    raised: list[Endless] = []
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield raised
        return
    last: FrameType | None = None
    looks = 0

    def look(number: int, frame: FrameType | None) -> None:
        nonlocal last, looks
        calls = [f for f, _ in walk_stack(frame) if isinstance(f.f_locals.get("self"), Game)]
        call = calls[-1] if calls else None
        last, looks = call, looks + 1 if call is last else 1
        if call and looks >= _LOOKS:
            method = call.f_code.co_name
            raised.append(Endless(f"`{method}` has not returned after {MAX_CALL_S:g} s"))
            raise raised[-1]

    handler = signal.signal(signal.SIGVTALRM, look)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, MAX_CALL_S / _LOOKS, MAX_CALL_S / _LOOKS)
    try:
        yield raised
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
