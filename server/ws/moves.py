"""The short way for a frame that is one move, which nearly every frame is.

A poll's moves are decoded together, then played together, then answered together. Three short loops
are faster than one long one, whose code does not fit into the processor's caches.
"""

import logging
from collections import deque
from itertools import islice
from typing import Protocol, TypeVar

from server.limits.turns import Queue, Turns
from server.protocol.inbound import Move, as_move
from server.rooms.runtime.connections import Answer
from server.ws.framing import decode_short_text

log = logging.getLogger(__name__)

AT_ONCE = 64  # Their answers follow even if the turn has ended, so there must not be many.


class Mover(Protocol):
    """What playing a move needs of its connection."""

    queue: Queue

    def play(self, move: Move, now: int, /) -> Answer | None: ...


M = TypeVar("M", bound=Mover)


def decode(data: bytes) -> Move | None:
    """The move, if `data` is exactly one frame with a move in it."""
    text = decode_short_text(data)
    return None if text is None else as_move(text)


def play_some(reads: deque[tuple[M, bytes]], turns: Turns) -> list[tuple[M, bytes]]:
    """Takes reads from the front while the turn lasts, and returns those that it could not play.

    Each read must be of another connection.
    """
    moves = [decode(data) for _, data in islice(reads, AT_ONCE)]
    others = []
    answers = []
    now = turns.clock.now()
    turns.start()
    for move in moves:
        if not turns.is_free:
            break
        connection, data = reads.popleft()
        try:
            if move and (answer := connection.play(move, now)):
                address = connection.queue.address
                answers.append((address, answer))
                turns.charge(address)
            else:
                others.append((connection, data))
        except Exception:
            log.exception("connection_failed")
    for address, answer in answers:
        try:
            answer()
        except Exception:
            log.exception("connection_failed")
        turns.charge(address)
    return others
