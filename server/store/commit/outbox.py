"""Messages wait here until all that happened before them is stored."""

from collections.abc import Callable, Iterable
from typing import Protocol


class Recipient(Protocol):
    """A connection, on this node or another."""

    def deliver(self, frames: list[bytes]) -> None:
        """Send these at once."""


class Outbox:
    """Two sets of frames: those of the batch that is being stored, and those of the next."""

    __slots__ = ("_on_first_frame", "_open", "_sealed")

    def __init__(self, on_first_frame: Callable[[], None]) -> None:
        self._on_first_frame = on_first_frame
        self._open: dict[Recipient, list[bytes]] = {}
        self._sealed: dict[Recipient, list[bytes]] = {}

    def post(self, recipient: Recipient, frame: bytes) -> None:
        """Send `frame` once all that has happened so far is stored."""
        waiting = self._open
        if recipient in waiting:
            waiting[recipient].append(frame)
        else:
            if not waiting:
                self._on_first_frame()
            waiting[recipient] = [frame]

    def recall(self, recipients: Iterable[Recipient]) -> None:
        """Take back the frames that are waiting for these."""
        for recipient in recipients:
            self._open.pop(recipient, None)
            self._sealed.pop(recipient, None)

    def seal(self) -> None:
        """The frames so far belong to the batch that is about to be stored."""
        self._sealed, self._open = self._open, {}

    def send_sealed(self) -> None:
        sealed, self._sealed = self._sealed, {}
        for recipient, frames in sealed.items():
            recipient.deliver(frames)

    def clear(self) -> None:
        self._open, self._sealed = {}, {}
