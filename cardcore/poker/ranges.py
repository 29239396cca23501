"""What a seat may hold: known cards, weighted combos, a rank pattern, or a described range.

Each but the last has one canonical value, so that equal holdings compare equal however they were
spelled.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

from cardcore.poker.cards import Card, CardSet, Rank

Combo: TypeAlias = tuple[Card, ...]
"""The cards of one hand, in descending order."""
Weight: TypeAlias = int
"""Whole ten-thousandths."""

Layers: TypeAlias = dict[Weight, int]
"""For each weight, a bit for each of some hands: whether it has that weight."""

FULL_WEIGHT: Weight = 10_000


def weight_times(weight: Weight, factor: Weight) -> Weight:
    """To the nearest ten-thousandth, halves upwards, but never down to nothing."""
    return max((weight * factor + FULL_WEIGHT // 2) // FULL_WEIGHT, 1) if weight and factor else 0


def make_combo(cards: Iterable[Card]) -> Combo:
    return tuple(sorted(cards, reverse=True))


@dataclass(frozen=True)
class Known:
    """These cards, and random ones for the rest of the hand. With none, a random hand."""

    cards: Combo = ()


@dataclass(frozen=True)
class Weighted:
    """One of these whole hands, in proportion to its weight."""

    weights: tuple[tuple[Combo, Weight], ...]
    """In descending order of combo. Every weight is positive."""

    @staticmethod
    def of(weights: Mapping[Combo, Weight]) -> "Weighted":
        return Weighted(tuple(sorted((item for item in weights.items() if item[1]), reverse=True)))

    def without(self, blockers: CardSet) -> "Weighted":
        """The combos that hold none of those cards."""
        blocked = {card for card in range(blockers.bit_length()) if blockers >> card & 1}
        return Weighted(tuple([item for item in self.weights if blocked.isdisjoint(item[0])]))


@dataclass(frozen=True)
class Pattern:
    """Any hand that holds at least these ranks, each such hand equally likely."""

    ranks: tuple[Rank, ...]
    """In descending order, with repeats."""


class Rule(Protocol):
    @property
    def hole_size(self) -> int: ...

    def __hash__(self) -> int: ...

    def layers(self) -> Sequence[Layers]:
        """For each block of `cardcore.engine.omaha.hands`. Every weight is positive."""


class Described(NamedTuple):
    """One of the Omaha hands that an expression describes, in proportion to its weight.

    There may be millions, so it holds the rule that finds them.
    """

    text: str
    rule: Rule


Holding: TypeAlias = Known | Weighted | Pattern | Described
