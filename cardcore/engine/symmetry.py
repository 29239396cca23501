"""Suits have no order, so deals that differ only by an exchange of suits need counting once."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from operator import itemgetter
from typing import TypeAlias

from cardcore.engine.choices import Setup
from cardcore.engine.tally import Breakdown
from cardcore.poker.cards import RANKS, SUITS, CardSet, card_set, make_card
from cardcore.poker.games import MAX_SEATS

Exchange: TypeAlias = Sequence[int]
"""The suit that each suit becomes."""
CardSets: TypeAlias = int
"""Several sets of cards, side by side in one number."""

HAND_BITS = 56
_MOST_PICKS = 20_000
"""Finding the symmetries of a larger range would take seconds, with no pause."""


def side_by_side(hands: Iterable[CardSet]) -> CardSets:
    return sum(hand << HAND_BITS * at for at, hand in enumerate(hands))


_SPADES = side_by_side([card_set(make_card(rank, 0) for rank in RANKS)] * (MAX_SEATS + 3))
_ALL_SUITS = _SPADES * 15


def exchanged(hands: CardSets, exchange: Exchange) -> CardSets:
    spades, hearts, diamonds, clubs = exchange
    return (
        (hands & _SPADES) << spades
        | (hands >> 1 & _SPADES) << hearts
        | (hands >> 2 & _SPADES) << diamonds
        | (hands >> 3 & _SPADES) << clubs
        | hands ^ (hands & _ALL_SUITS)  # Jokers have no suit, and stay.
    )


def symmetries(setup: Setup, breakdown: Breakdown | None) -> list[Exchange]:
    """The exchanges of suits that leave the spot as it is, other than doing nothing."""
    if breakdown and breakdown.by in ("card", "combo"):
        return []
    if any(len(seat.picks) > _MOST_PICKS for seat in setup.seats):
        return []
    known = [setup.spot.dead, *(place.known for place in (*setup.boards, *setup.seats))]
    hands = side_by_side(map(card_set, known))
    found: list[Exchange] = [way for way in permutations(SUITS) if exchanged(hands, way) == hands]
    del found[0]  # The first permutation is the one that does nothing.
    for seat in setup.seats:
        if found and seat.picks:
            amounts = seat.weights or [1] * len(seat.picks)
            weights = dict(zip(map(card_set, seat.picks), amounts, strict=True))
            found = _keeping(weights, found)
    return found


def _keeping(weights: dict[CardSet, int], exchanges: Sequence[Exchange]) -> list[Exchange]:
    """The exchanges that change no weight. A product of two of them needs no check."""
    found: list[Exchange] = []
    implied: set[Exchange] = set()
    for way in exchanges:
        if way in implied or all(weights.get(exchanged(x, way)) == n for x, n in weights.items()):
            found.append(way)
            for other in found:
                implied |= {itemgetter(*way)(other), itemgetter(*other)(way)}
    return found


def copies(hands: CardSets, exchanges: Sequence[Exchange]) -> int:
    """How many deals this one is counted as: all that are like it, or 0 if another is."""
    alike = {hands}
    for exchange in exchanges:
        other = exchanged(hands, exchange)
        if other > hands:
            return 0
        alike.add(other)
    return len(alike)
