"""Counting the draws that meet each mix of a question's conditions, without listing them.

The tool is a generating function. Give a card the factor x if it is of one kind and y if of
another; then the coefficient of x^a y^b, in the sum over all draws of their cards' product, is the
number of draws with a cards of the one and b of the other. Such a polynomial is held in one
integer, a coefficient to each run of bits (Kronecker substitution), so that multiplying by x is a
shift and a product of polynomials is a product of integers.

One condition, the *lead*, is kept out of the polynomial: it splits the deck in two.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, factorial
from typing import NamedTuple

from cardcore.odds.question import Count, Question, SharedRank
from cardcore.poker.cards import JOKERS, RANKS, Card, rank_of


class DrawGroup(NamedTuple):
    """The draws that meet the same conditions, with the same count for the lead."""

    found: int
    """What the lead condition finds in them: a number of cards, or 1 for a shared rank."""
    truths: tuple[bool, ...]
    """Which conditions they meet."""
    ways: int


def all_draws(cards: int, draws: int, replace: bool) -> int:
    """The equally likely outcomes: sequences of cards with replacement, sets without."""
    return int(cards**draws) if replace else comb(cards, draws)


def lead_of(question: Question) -> int:
    """The index of the lead condition: the shared rank if there is one, or else the first."""
    shared = [isinstance(condition, SharedRank) for condition in question.conditions]
    return shared.index(True) if any(shared) else 0


def count_draws(question: Question) -> list[DrawGroup]:
    """Every possible draw, each in one group. No group is empty."""
    place = lead_of(question)
    lead = question.conditions[place]
    others = [c for i, c in enumerate(question.conditions) if i != place and isinstance(c, Count)]
    packing = _Packing(question, others)
    split = _by_count(packing, lead) if isinstance(lead, Count) else _by_shared_rank(packing)
    return [
        DrawGroup(found, (*truths[:place], lead.holds(found), *truths[place:]), ways)
        for found, polynomial in enumerate(split)
        for truths, ways in packing.totals(polynomial)
        if ways
    ]


def unshared_draws(question: Question) -> list[int]:
    """For each number of draws up to the question's, the ways in which no two share a rank."""
    packing = _Packing(question, [])
    ranked, jokers = packing.one_of_each_rank(), packing.draws_from(_jokers(question))
    return [packing.together(ranked, jokers, draws) for draws in range(question.draws + 1)]


class _Packing:
    """Polynomials with a variable for each of some counts. A list of them is indexed by draws."""

    def __init__(self, question: Question, counts: Sequence[Count]) -> None:
        self.question = question
        deck, draws = question.deck, question.draws
        self._width = (all_draws(len(deck), draws, question.replace) + 1).bit_length()
        self._shifts = dict.fromkeys(deck, 0)
        axes = []
        stride = self._width
        for count in counts:
            # Counting the cards that are not of the kind says as much, and may take fewer powers.
            inverted = 2 * sum(map(count.kind.includes, deck)) > len(deck)
            marked = [card for card in deck if count.kind.includes(card) != inverted]
            for card in marked:
                self._shifts[card] += stride
            powers = range(1 + (draws if question.replace else min(draws, len(marked))))
            axes.append([(count.holds(draws - n if inverted else n), n * stride) for n in powers])
            stride *= len(powers)
        self._masks = self._masks_by_truths(axes)

    def _masks_by_truths(self, axes: list[list[tuple[bool, int]]]) -> dict[tuple[bool, ...], int]:
        masks: dict[tuple[bool, ...], int] = {}
        for truths in product((True, False), repeat=len(axes)):
            mask = (1 << self._width) - 1
            for axis, truth in zip(axes, truths, strict=True):
                mask = sum(mask << shift for holds, shift in axis if holds == truth)
            masks[truths] = mask
        return masks

    def totals(self, polynomial: int) -> Iterator[tuple[tuple[bool, ...], int]]:
        """For each mix of truths, the sum of its coefficients, as in casting out nines."""
        for truths, mask in self._masks.items():
            yield truths, (polynomial & mask) % ((1 << self._width) - 1)

    def draws_from(self, cards: Sequence[Card]) -> list[int]:
        if not self.question.replace:
            return self._one_from_each([[card] for card in cards])
        shifts = Counter(self._shifts[card] for card in cards).items()
        ways = [1]
        for _ in range(self.question.draws):
            ways.append(sum(ways[-1] * cards << shift for shift, cards in shifts))
        return ways

    def one_of_each_rank(self) -> list[int]:
        """Draws with no joker, and no rank twice."""
        deck = self.question.deck
        ways = self._one_from_each([[c for c in deck if rank_of(c) == rank] for rank in RANKS])
        if self.question.replace:
            return [sets * factorial(drawn) for drawn, sets in enumerate(ways)]
        return ways

    def _one_from_each(self, groups: Sequence[Sequence[Card]]) -> list[int]:
        """Sets with at most one card from each group."""
        ways = [1] + [0] * self.question.draws
        for seen, group in enumerate(groups, 1):
            for drawn in range(min(seen, self.question.draws), 0, -1):
                for card in group:
                    ways[drawn] += ways[drawn - 1] << self._shifts[card]
        return ways

    def split(self, one: list[int], other: list[int], draws: int) -> list[int]:
        """Draws from two parts of the deck, by how many come from the first."""
        return [
            one[n] * (comb(draws, n) if self.question.replace else 1) * other[draws - n]
            for n in range(draws + 1)
        ]

    def together(self, one: list[int], other: list[int], draws: int) -> int:
        return sum(self.split(one, other, draws))


def _by_count(packing: _Packing, lead: Count) -> list[int]:
    deck = packing.question.deck
    inside = packing.draws_from([card for card in deck if lead.kind.includes(card)])
    outside = packing.draws_from([card for card in deck if not lead.kind.includes(card)])
    return packing.split(inside, outside, packing.question.draws)


def _by_shared_rank(packing: _Packing) -> list[int]:
    question = packing.question
    jokers = packing.draws_from(_jokers(question))
    unshared = packing.together(packing.one_of_each_rank(), jokers, question.draws)
    return [unshared, packing.draws_from(question.deck)[question.draws] - unshared]


def _jokers(question: Question) -> list[Card]:
    return [card for card in question.deck if card in JOKERS]
