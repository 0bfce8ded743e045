"""Keyed randomness: the same seed and label give the same luck, on any machine, for ever.

Python's `random` promises no stable stream across versions, and a stream would give different luck
to racers who take different routes. So every roll is a hash of the seed and of what it is for.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b, sha256
from typing import TypeVar

T = TypeVar("T")
Label = str | int


class Dice:
    """The random numbers of one seed. A label such as `("lane", 7, 3)` names one roll."""

    def __init__(self, seed: str) -> None:
        self._key = sha256(seed.encode()).digest()

    def below(self, bound: int, *label: Label) -> int:
        """A whole number from 0 to `bound - 1`."""
        if bound == 1:
            return 0
        text = "\x1f".join(map(str, label)).encode()
        return int.from_bytes(blake2b(text, key=self._key, digest_size=8).digest()) % bound

    def pick(self, options: Sequence[T], *label: Label) -> T:
        """One of `options`. Repeat an option to give it more weight."""
        return options[self.below(len(options), *label)]

    def shuffled(self, items: Iterable[T], *label: Label) -> list[T]:
        """A new list of `items` in a random order."""
        deck = list(items)
        for top in range(len(deck) - 1, 0, -1):
            other = self.below(top + 1, *label, top)
            deck[top], deck[other] = deck[other], deck[top]
        return deck
