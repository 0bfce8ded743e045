"""What `/metrics` reports."""

import asyncio

from prometheus_client import Counter, Gauge, Histogram, generate_latest

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

CONNECTIONS = Gauge("sameboard_connections", "Open WebSockets")
ROOMS = Gauge("sameboard_rooms", "Rooms that this node runs")
TASKS = Gauge("sameboard_tasks", "Tasks on the event loop")
TASKS.set_function(lambda: len(asyncio.all_tasks()))
_MOVES = Counter("sameboard_moves", "Moves accepted and stored")
RACES = Counter("sameboard_races", "Races finished")
REFUSALS = Counter("sameboard_refusals", "Errors sent to clients", ["code"])
_COMMIT_SECONDS = Histogram("sameboard_commit_seconds", "Time to store a batch", buckets=_BUCKETS)
_ANSWER_SECONDS = Histogram(
    "sameboard_answer_seconds",
    "Time from a move to its answer, for the move that waited longest in each batch",
    buckets=_BUCKETS,
)
_BATCHES_AT_ONCE = 100
_batches: list[tuple[int, float, float]] = []


def note_batch(moves: int, commit_s: float, answer_s: float) -> None:
    """Batches are counted many at a time. Each by itself would cost as much as a move."""
    _batches.append((moves, commit_s, answer_s))
    if len(_batches) >= _BATCHES_AT_ONCE:
        _count_batches()


def report() -> bytes:
    _count_batches()
    return generate_latest()


def _count_batches() -> None:
    _MOVES.inc(sum(moves for moves, _, _ in _batches))
    for moves, commit_s, answer_s in _batches:
        _COMMIT_SECONDS.observe(commit_s)
        if moves:
            _ANSWER_SECONDS.observe(answer_s)
    _batches.clear()
