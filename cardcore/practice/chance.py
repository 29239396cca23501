"""Random choices that a seed decides, the same on every machine."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import accumulate
from typing import TypeVar

from cardcore.poker.cards import Card
from cardcore.poker.games import HOLDEM

T = TypeVar("T")

_BYTES = 6


class Chance:
    def __init__(self, seed: str) -> None:
        self._state = seed.encode(errors="replace")

    def share(self) -> float:
        """From 0, and below 1."""
        self._state = sha256(self._state).digest()
        return int.from_bytes(self._state[:_BYTES]) / (1 << 8 * _BYTES)

    def one(self, items: Sequence[T]) -> T:
        return items[int(self.share() * len(items))]

    def weighted(self, items: Sequence[T], weights: Iterable[float]) -> T:
        """
        >>> Chance("any").weighted("abc", [0, 2, 0])
        'b'
        """
        totals = list(accumulate(weights))
        place = self.share() * totals[-1]
        return next(item for item, total in zip(items, totals, strict=True) if total > place)

    def cards(self, count: int, taken: Sequence[Card] = ()) -> tuple[Card, ...]:
        deck = [card for card in HOLDEM.deck if card not in taken]
        return tuple(deck.pop(int(self.share() * len(deck))) for _ in range(count))
