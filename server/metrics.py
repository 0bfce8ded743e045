"""What `/metrics` reports."""

import asyncio

from prometheus_client import Counter, Gauge, Histogram

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

CONNECTIONS = Gauge("sameboard_connections", "Open WebSockets")
ROOMS = Gauge("sameboard_rooms", "Rooms that this node runs")
TASKS = Gauge("sameboard_tasks", "Tasks on the event loop")
TASKS.set_function(lambda: len(asyncio.all_tasks()))
MOVES = Counter("sameboard_moves", "Moves accepted and stored")
RACES = Counter("sameboard_races", "Races finished")
REFUSALS = Counter("sameboard_refusals", "Errors sent to clients", ["code"])
COMMIT_SECONDS = Histogram("sameboard_commit_seconds", "Time to store a batch", buckets=_BUCKETS)
ANSWER_SECONDS = Histogram(
    "sameboard_answer_seconds",
    "Time from a move to its answer, for the move that waited longest in each batch",
    buckets=_BUCKETS,
)
