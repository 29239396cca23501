"""Seats that are gone through one hand at a time: each joint choice is a row of a plan's loop."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, repeat
from math import prod
from typing import NamedTuple

from cardcore.engine.choices import Choices
from cardcore.engine.columns import Columns
from cardcore.engine.methods.method import Shard
from cardcore.engine.symmetry import HAND_BITS, CardSets, Exchange, copies
from cardcore.poker.cards import Card, CardSet, card_set
from cardcore.support.work import Work, within

MOST_ROWS = 64
"""In one run."""
_WINDOW = 512
"""How many joint choices, legal or not, to look at between pauses."""


class Rows(NamedTuple):
    """Joint choices that weigh the same, and that each stand for the same number of others."""

    cards: list[tuple[Card, ...]]
    weight: int
    copies: int


class _Joint(NamedTuple):
    """A hand for each seat so far."""

    cards: tuple[Card, ...] = ()
    taken: CardSet = 0
    hands: CardSets = 0
    weight: int = 1


def for_all_rows(
    seats: Sequence[Choices],
    exchanges: Sequence[Exchange],
    count: Callable[[Rows], Work[None]],
    shard: Shard,
) -> Work[None]:
    """Count the shard's stretch of the ways to deal these seats, some rows at a time."""
    tables = [(seat.columns(), seat.weights) for seat in seats]
    size = prod(len(columns[0]) for columns, _ in tables)
    stretch = shard.part(size)
    walk = _walk(tables, _Joint(), 0, size, stretch) if stretch else iter(())
    start = 0.0
    while window := list(islice(walk, _WINDOW)):
        alike: dict[tuple[int, int], list[tuple[Card, ...]]] = {}
        for _, joint in window:
            if joint and (number := copies(joint.hands, exchanges)):
                alike.setdefault((joint.weight, number), []).append(joint.cards)
        end = min((window[-1][0] - stretch.start) / (stretch.stop - stretch.start), 1)
        each = (end - start) / (sum(map(len, alike.values())) or 1)
        for (weight, number), cards in alike.items():
            for first in range(0, len(cards), MOST_ROWS):
                rows = Rows(cards[first : first + MOST_ROWS], weight, number)
                yield from within(count(rows), start, each * len(rows.cards))
                start += each * len(rows.cards)
        start = end
        yield end


def _walk(
    tables: Sequence[tuple[Columns, Sequence[int] | None]],
    joint: _Joint,
    start: int,
    span: int,
    stretch: range,
) -> Iterator[tuple[int, _Joint | None]]:
    """Each whole joint choice in the stretch, and None for each dead end, with how far along it is.

    Choices are numbered in order, legal or not. Those that continue `joint` run from `start`.
    """
    if not tables:
        yield start + span, joint
        return
    (columns, weights), *later = tables
    span //= len(columns[0])
    first = max(0, (stretch.start - start) // span)
    stop = min(len(columns[0]), -((start - stretch.stop) // span))
    hands = zip(zip(*columns, strict=True), weights or repeat(1), strict=False)
    for index, (cards, weight) in islice(enumerate(hands), first, stop):
        hand = card_set(cards)
        if hand & joint.taken:
            yield start + (index + 1) * span, None
            continue
        longer = _Joint(
            joint.cards + cards,
            joint.taken | hand,
            joint.hands << HAND_BITS | hand,
            joint.weight * weight,
        )
        yield from _walk(later, longer, start + index * span, span, stretch)
