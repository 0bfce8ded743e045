"""Choosing a bounded number of puzzles from any number, whatever order they come in."""

import heapq
from hashlib import blake2b


class Sample:
    """The `size` different lines with the highest hashes: a fair draw, and always the same."""

    def __init__(self, size: int) -> None:
        self.lines: dict[str, None] = {}  # In the order in which they came.
        self._size = size
        self._heap: list[tuple[bytes, str]] = []

    def add(self, line: str) -> None:
        if line in self.lines:
            return
        self.lines[line] = None
        heapq.heappush(self._heap, (blake2b(line.encode(), digest_size=8).digest(), line))
        if len(self._heap) > self._size:
            del self.lines[heapq.heappop(self._heap)[1]]
