"""The short way for a frame that is one move, which nearly every frame is.

The moves of a poll are all decoded, then all played, then all answered. Three short loops take a
seventh less time than one long one, which does not fit into the processor's caches.
"""

import logging
from collections.abc import Generator, Sequence
from typing import Protocol, TypeVar

from server.limits.rates import Address
from server.limits.turns import Queue, Turns
from server.protocol.inbound import Move, as_move
from server.rooms.runtime.connections import Answer
from server.ws.framing import decode_short_text

log = logging.getLogger(__name__)


class Mover(Protocol):
    """What playing a move needs of its connection."""

    queue: Queue

    def play(self, move: Move, now: int, /) -> Answer | None: ...


M = TypeVar("M", bound=Mover)


def decode(data: bytes) -> Move | None:
    """The move, if `data` is exactly one frame with a move in it."""
    text = decode_short_text(data)
    return None if text is None else as_move(text)


def play_together(
    reads: Sequence[tuple[M, bytes]], turns: Turns
) -> Generator[None, None, list[tuple[M, bytes]]]:
    """Each read is of another connection. Returns those that have to go the usual way.

    It yields when a turn has ended that nobody else wants to follow, and never with a move
    unanswered.
    """
    moves = [decode(data) for _, data in reads]
    others = []
    answers: list[tuple[Address, Answer]] = []
    now = turns.clock.now()
    turns.start()
    for (connection, data), move in zip(reads, moves, strict=True):
        if not turns.is_free and not turns.has_waiting():
            _answer(answers, turns)
            yield
            now = turns.clock.now()
            turns.start()
        try:
            answer = connection.play(move, now) if move and turns.is_free else None
        except Exception:
            log.exception("connection_failed")
            continue
        if answer:
            address = connection.queue.address
            answers.append((address, answer))
            turns.charge(address)
        else:
            others.append((connection, data))
    _answer(answers, turns)
    return others


def _answer(answers: list[tuple[Address, Answer]], turns: Turns) -> None:
    for address, answer in answers:
        answer()
        turns.charge(address)
    answers.clear()
