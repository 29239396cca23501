"""What an all-in is worth to each hand that is in it, and on average to every seat.

Against one opponent, a hand's chances come from the table. Against more, the results are first
taken as independent, and then the covariance of each two is added.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, product
from math import fsum, prod
from operator import add, mul, truediv
from typing import NamedTuple

from cardcore.pushfold.hands import SIZES, ByHand, dot
from cardcore.pushfold.matchups import Matchup, Results, equities
from cardcore.pushfold.payoffs import Payoffs
from cardcore.pushfold.ranges import Range

LOSE, TIE, WIN = range(3)
_LEAST_CHANCE = 1e-6
_TOGETHER = 0.94
"""The table's covariances let two opponents hold the same card, which makes them a little too
large. With this share of them, the equities of three ranges add up to 1."""


class Line(NamedTuple):
    """The actions so far, and their effect on the cards."""

    ranges: Mapping[int, Range]
    """For each seat that has chosen, the range that it did so with."""
    hands: ByHand
    """How likely each hand is for a further seat, by the combo, in no particular scale."""
    deck: Sequence[float]
    """The same for a card of each rank."""

    def then(self, seat: int, action: Range) -> "Line":
        hands, deck = map(mul, self.hands, action.live), map(mul, self.deck, action.deck)
        return Line({**self.ranges, seat: action}, list(hands), list(deck))


class Opponent(NamedTuple):
    strategy: ByHand
    matchup: Matchup


@cache
def orders(hands: int) -> list[tuple[int, ...]]:
    """Every way for so many hands to rank, as the strength of each.

    >>> orders(2), len(orders(3))
    ([(0, 0), (0, 1), (1, 0)], 13)
    """
    every = product(range(hands), repeat=hands)
    return [order for order in every if len(set(order)) == max(order) + 1]


class Showdown:
    """Between the seats that are all in. There may be only one, who takes the blinds."""

    def __init__(self, seats: tuple[int, ...], payoffs: Payoffs) -> None:
        self.seats = seats
        self._endings = payoffs.endings(seats, orders(len(seats)))
        self._by_seat: list[Sequence[float]] = list(zip(*self._endings, strict=True))
        self._chances: dict[tuple[int, int], tuple[float, ...]] = dict.fromkeys(
            combinations(range(len(seats)), 2), (0.49, 0.02, 0.49)
        )
        """For each two seats, that the first loses, ties and wins."""
        self._met: dict[int, Mapping[int, Results]] = {}
        self._removal: dict[tuple[int, int], tuple[Line, ByHand, ByHand]] = {}
        self._payoffs: dict[int, list[float]] = {}
        self.by_hand: dict[int, ByHand] = {}
        """Each seat's values, as they were last worked out."""
        self.values: Sequence[float] = self._endings[0]
        """The average for every seat at the table, as of the last `average`."""

    def value_hands(self, seat: int, line: Line, opponents: Mapping[int, Opponent]) -> ByHand:
        at = self.seats.index(seat)
        met = {
            self.seats.index(other): self._results(seat, other, opponents[other], line)
            for other in self.seats
            if other != seat
        }
        payoffs = self._payoffs[at] = self._payoffs.get(at) or self._by_results(at)
        values = _if_independent(payoffs, list(met.values()))
        factors = [opponents[self.seats[other]].matchup.factors for other in met]
        for (one, first), (other, second) in combinations(enumerate(factors), 2):
            both = dot(payoffs, _signs(len(met), one, other))
            covariances = [
                _TOGETHER * (a1 * b1 + a2 * b2 + a3 * b3)
                for a1, a2, a3, b1, b2, b3 in zip(*first, *second, strict=True)
            ]
            values = [value + both * each for value, each in zip(values, covariances, strict=True)]
            if len(met) == 2:
                values = self._with_their_order(at, values, met, covariances)
        self.by_hand[seat], self._met[at] = values, met
        return values

    def average(self, line: Line) -> None:
        """Those who are all in have their hands' average, moved alike so that no money is lost."""
        if len(self.seats) == 1:
            return
        means = []
        for at, seat in enumerate(self.seats):
            own = line.ranges[seat]
            rows = zip(own.strategy, SIZES, line.hands, own.live, strict=True)
            weights = [often and often * size * hand / live for often, size, hand, live in rows]
            total = fsum(weights)
            means.append(dot(weights, self.by_hand[seat]) / total)
            for other in range(at + 1, len(self.seats)):
                win, tie = (dot(weights, each) / total for each in self._met[at][other])
                chances = (1 - win - tie / 2, tie, win - tie / 2)
                self._chances[at, other] = tuple(max(each, _LEAST_CHANCE) for each in chances)
        self._payoffs.clear()
        by_order = self._order_chances()
        values = [
            dot(by_order, endings) / fsum(by_order) if len(set(endings)) > 1 else endings[0]
            for endings in self._by_seat
        ]
        lacking = (fsum(values[seat] for seat in self.seats) - fsum(means)) / len(self.seats)
        for seat, mean in zip(self.seats, means, strict=True):
            values[seat] = mean + lacking
        self.values = values

    def _results(self, seat: int, other: int, opponent: Opponent, line: Line) -> Results:
        """The table knows of these two hands, so only the other seats' cards are allowed for."""
        known = self._removal.get((seat, other))
        if not known or known[0] is not line:
            own, theirs = line.ranges[seat], line.ranges[other]
            hands = list(map(truediv, line.hands, map(mul, own.live, theirs.live)))
            deck = list(map(truediv, line.deck, map(mul, own.deck, theirs.deck)))
            known = self._removal[seat, other] = line, hands, opponent.matchup.shift(deck)
        _, likely, shift = known
        won = equities(list(map(mul, opponent.strategy, likely)))
        return Results(list(map(add, won, shift)), opponent.matchup.ties)

    def _with_their_order(
        self, at: int, values: ByHand, met: Mapping[int, Results], covariances: ByHand
    ) -> ByHand:
        """In prize money, it matters which of two opponents beats the other.

        The deals in which a hand comes between them settle part of that chance. The rest is left
        for the deals in which it comes first or last.
        """
        (one, (against_one, _)), (other, (against_other, _)) = met.items()
        endings = dict(zip(orders(3), self._by_seat[self.seats[at]], strict=True))

        def ending(own: int, of_one: int, of_other: int) -> float:
            strengths = {at: own, one: of_one, other: of_other}
            return endings[strengths[0], strengths[1], strengths[2]]

        if_last, if_first = ending(0, 2, 1) - ending(0, 1, 2), ending(2, 1, 0) - ending(2, 0, 1)
        if not (if_last or if_first):
            return values
        _, tie, win = self._chances[one, other]
        ahead, slope = win + tie / 2, (if_first - if_last) / 2
        return [
            value
            + (ahead * a - (1 - ahead) * b + (1 - 2 * ahead) * (a * b + covariance))
            * (if_last + slope * (a + b))
            for value, a, b, covariance in zip(
                values, against_one, against_other, covariances, strict=True
            )
        ]

    def _order_chances(self) -> list[float]:
        """In no particular scale. They serve only for results that a seat has no part in."""
        pairs = self._chances.values()
        return [
            prod(map(tuple.__getitem__, pairs, each)) for each in _pair_results(len(self.seats))
        ]

    def _by_results(self, at: int) -> list[float]:
        """The seat's average for each way to fare against the others, in the order of `product`."""
        chances, endings = self._order_chances(), self._by_seat[self.seats[at]]
        return [
            endings[alike[0]]
            if len(alike) == 1
            else fsum(chances[o] * endings[o] for o in alike) / fsum(chances[o] for o in alike)
            for alike in _orders_by_results(len(self.seats), at)
        ]


def _if_independent(payoffs: Sequence[float], met: Sequence[Results]) -> ByHand:
    if not met:
        return [payoffs[0]] * len(SIZES)
    if len(met) == 1:
        lose, tie, win = payoffs
        slope, bend = win - lose, tie - (win + lose) / 2
        return [lose + slope * w + bend * t for w, t in zip(*met[0], strict=True)]
    third = len(payoffs) // 3
    parts = (_if_independent(payoffs[at * third : (at + 1) * third], met[1:]) for at in range(3))
    return [
        lose + (win - lose) * w + (tie - (win + lose) / 2) * t
        for lose, tie, win, w, t in zip(*parts, *met[0], strict=True)
    ]


def _result(strength: int, other: int) -> int:
    return WIN if strength > other else TIE if strength == other else LOSE


@cache
def _pair_results(hands: int) -> list[list[int]]:
    return [[_result(*pair) for pair in combinations(order, 2)] for order in orders(hands)]


@cache
def _orders_by_results(hands: int, at: int) -> list[list[int]]:
    found: dict[tuple[int, ...], list[int]] = {}
    for number, order in enumerate(orders(hands)):
        own = tuple(_result(order[at], other) for other in order[:at] + order[at + 1 :])
        found.setdefault(own, []).append(number)
    return [found[own] for own in sorted(found)]


@cache
def _signs(opponents: int, one: int, other: int) -> list[float]:
    """They give what beating both adds to beating each alone, at even odds against any further."""
    return [
        0.0 if TIE in own else (own[one] - TIE) * (own[other] - TIE) * 4 / (1 << opponents)
        for own in product((LOSE, TIE, WIN), repeat=opponents)
    ]
