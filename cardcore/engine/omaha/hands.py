"""Hands of four cards or more, one in each lane, and the questions that ranges and classes ask.

All of a game's hands, in ascending order, are cut into *blocks*: those that share all but their
four lowest cards. The hands of a block are the first so many four-card hands, so all blocks use the
same planes. Planes for all twenty million six-card hands would not fit in memory.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb
from operator import and_
from typing import NamedTuple

from cardcore.compute.planes import NOWHERE, Number, Plane, any_of, at_least, decode
from cardcore.engine import columns
from cardcore.engine.circuits.dealing import CARD_BITS
from cardcore.engine.columns import Columns
from cardcore.poker.cards import JOKERS, RANKS, SUITS, Card, CardSet, card_set, rank_of, suit_of

DECK = range(JOKERS[0])
EVERY_CARD: CardSet = card_set(DECK)
OF_RANK = tuple(0b1111 << 4 * rank for rank in RANKS)
OF_SUIT = tuple(card_set(DECK[suit::4]) for suit in SUITS)

_LOW_CARDS = 4
_ONE_LESS = bytes([0, *range(255)])

Faces = list[tuple[Sequence[Plane], Sequence[Plane]]]
"""For each place in a hand, a plane for each rank and one for each suit."""


class Hands:
    """Questions about the hand in each lane. They are circuits, so a plan may ask them too."""

    def __init__(self, lanes: Plane, faces: Faces) -> None:
        self.lanes, self.size, self._faces = lanes, len(faces), faces
        self._answers: dict[tuple[str, int, int], Plane] = {}
        self._counts: dict[CardSet, tuple[Plane, ...]] = {}

    @staticmethod
    def of(lanes: Plane, cards: Sequence[Number]) -> "Hands":
        return Hands(lanes, _faces(lanes, cards))

    @staticmethod
    def listing(hands: Columns) -> "Hands":
        """
        >>> aces = Hands.listing(columns.from_rows([(51, 50, 1, 0), (51, 2, 1, 0)]))
        >>> bin(aces.holds(OF_RANK[12])), bin(aces.holds(OF_RANK[12], 2))
        ('0b11', '0b1')
        """
        lanes = (1 << len(hands[0])) - 1
        return Hands.of(lanes, [columns.as_planes(column, CARD_BITS) for column in hands])

    def holds(self, cards: CardSet, count: int = 1) -> Plane:
        """The hands with at least so many of those cards."""
        if not 0 < count <= self.size:
            return NOWHERE if count > 0 else self.lanes
        if cards not in self._counts:
            places = (self._has(place, cards) for place in range(self.size))
            self._counts[cards] = at_least(places, min(self.size, cards.bit_count() or 1))
        counts = self._counts[cards]
        return counts[count - 1] if count <= len(counts) else NOWHERE

    def has(self, place: int, cards: CardSet) -> Plane:
        """The hands whose card in that place is one of those."""
        if (key := ("has", place, cards)) not in self._answers:
            self._answers[key] = self._has(place, cards)
        return self._answers[key]

    def alike(self, by_suit: bool, one: int, other: int) -> Plane:
        """The hands whose cards in those places have one suit, or else one rank."""
        if (key := ("suit" if by_suit else "rank", one, other)) not in self._answers:
            sides = self._faces[one][by_suit], self._faces[other][by_suit]
            self._answers[key] = any_of(map(and_, *sides))
        return self._answers[key]

    def _has(self, place: int, cards: CardSet) -> Plane:
        ranks, suits = self._faces[place]
        by_suits: dict[int, list[Plane]] = {}
        for rank in RANKS:
            if wanted := cards >> 4 * rank & 0b1111:
                by_suits.setdefault(wanted, []).append(ranks[rank])
        found = NOWHERE
        for wanted, planes in by_suits.items():
            of_ranks = self.lanes if len(planes) == len(RANKS) else any_of(planes)
            chosen = (suits[suit] for suit in SUITS if wanted >> suit & 1)
            found |= of_ranks if wanted == 0b1111 else of_ranks & any_of(chosen)
        return found


class Place(NamedTuple):
    """Where a block lies among all hands."""

    top: tuple[Card, ...]
    """The cards above the lowest four, ascending."""
    first: int
    hands: int


class Block(Hands):
    """A run of hands, which reuses the planes of all four-card hands. Lowest card first."""

    def __init__(self, low: Hands, place: Place) -> None:
        self.place, self.top, self._top_cards = place, place.top, card_set(place.top)
        self.lanes, self.size, self._low = _first_lanes(place.hands), low.size + len(place.top), low

    def holds(self, cards: CardSet, count: int = 1) -> Plane:
        return self._own(self._low.holds(cards, count - (cards & self._top_cards).bit_count()))

    def has(self, place: int, cards: CardSet) -> Plane:
        if place < _LOW_CARDS:
            return self._own(self._low.has(place, cards))
        return self.lanes if cards >> self.top[place - _LOW_CARDS] & 1 else NOWHERE

    def alike(self, by_suit: bool, one: int, other: int) -> Plane:
        one, other = sorted((one, other))
        if other < _LOW_CARDS:
            return self._own(self._low.alike(by_suit, one, other))
        card = self.top[other - _LOW_CARDS]
        return self.has(one, OF_SUIT[suit_of(card)] if by_suit else OF_RANK[rank_of(card)])

    def _own(self, plane: Plane) -> Plane:
        return plane & self.lanes if self.top else plane


def blocks_of(size: int) -> list[Block]:
    """Every hand of that size. They share what they remember, so keep them only for one job.

    >>> [(len(blocks), sum(b.place.hands for b in blocks)) for blocks in map(blocks_of, (4, 6))]
    [(1, 270725), (1128, 20358520)]
    """
    low = Hands(_first_lanes(comb(len(DECK), _LOW_CARDS)), _low_faces())
    return [Block(low, place) for place in _places(size)]


def hands_in(place: Place, plane: Plane) -> Columns:
    """Those hands of a block, each from its highest card.

    A column is one big integer with a byte for each hand, so one gate blanks the bytes that are
    not wanted, and `translate` deletes them.
    """
    flags = f"{plane:b}".encode().translate(bytes.maketrans(b"01", b"\0\xff"))
    wanted = int.from_bytes(flags, "big")
    low = [
        (column & wanted).to_bytes(len(flags), "little").translate(_ONE_LESS, b"\0")
        for column in _counted_from_one()
    ]
    return (low + columns.constants(place.top, len(low[0])))[::-1]


def hand_number(hand: Sequence[Card]) -> int:
    """How many hands of its size come before it.

    >>> hand_number((3, 2, 1, 0)), hand_number((51, 50, 49, 48))
    (0, 270724)
    """
    return sum(comb(card, place) for place, card in enumerate(sorted(hand), 1))


@cache
def _places(size: int) -> list[Place]:
    places = (
        Place(
            top, hand_number((*DECK[:_LOW_CARDS], *top)), comb(min((*top, len(DECK))), _LOW_CARDS)
        )
        for top in combinations(DECK[_LOW_CARDS:], size - _LOW_CARDS)
    )
    return sorted(places, key=lambda place: place.first)


def _faces(lanes: Plane, cards: Sequence[Number]) -> Faces:
    return [(decode(card[2:], lanes)[: len(RANKS)], decode(card[:2], lanes)) for card in cards]


@cache
def _first_lanes(count: int) -> Plane:
    return (1 << count) - 1


@cache
def _counted_from_one() -> list[int]:
    low = columns.subsets(range(1, len(DECK) + 1), _LOW_CARDS)
    return [int.from_bytes(column, "little") for column in low]


@cache
def _low_faces() -> Faces:
    low = columns.subsets(DECK, _LOW_CARDS)
    return _faces(_first_lanes(len(low[0])), [columns.as_planes(each, CARD_BITS) for each in low])
