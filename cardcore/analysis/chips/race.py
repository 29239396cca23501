"""Malmuth-Harville for a large field, as a race.

Give each player a clock that rings after an exponential time, whose rate is their stack. The clocks
ring in just the order that the model draws. So a player's prize value is an integral over time: the
density of their ringing, times the average payout for the number of others who have rung by then.

That number is a sum of independent yes-or-no events, so its Fourier transform is a product with a
factor for each player. It is bell-shaped, so some twenty frequencies hold all of it, however many
play. Against the sum over all finishing orders, the error is under 1e-9 of the first prize.
"""

from cmath import rect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, exp, floor, inf, prod, sqrt, tau
from operator import mul
from typing import NamedTuple

_NEGLIGIBLE = 26
"""A chance under e to the minus this is left out."""

_GAUSS_LEGENDRE = (
    (0.1834346424956498, 0.3626837833783620),
    (0.5255324099163290, 0.3137066458778873),
    (0.7966664774136267, 0.2223810344533745),
    (0.9602898564975363, 0.1012285362903763),
)
"""Half of the eight points on -1 to 1, each with its weight."""


class Moment(NamedTuple):
    """A point of the integral, for the few players who race against a field."""

    time: float
    weight: float
    payouts: list[float]
    """The average payout for ringing now, after none, one, two... of those few."""


class _Clocks:
    """Some players' clocks at one time. Equal stacks are worked out once."""

    def __init__(self, stacks: Counter[float], time: float) -> None:
        self.counts = list(stacks.values())
        self.silent = [exp(-stack * time) for stack in stacks]
        waiting = list(map(mul, self.counts, self.silent))
        self.rate: float = sum(map(mul, waiting, stacks))
        self.variance: float = max(sum(waiting) - sum(map(mul, waiting, self.silent)), 0.0)
        mean, spread = stacks.total() - sum(waiting), 7 * sqrt(self.variance) + 8
        self.least = max(floor(mean - spread), 0)
        """Fewer than this have hardly ever rung."""
        # An odd length keeps every factor from being 0.
        self._length = (min(ceil(mean + spread), stacks.total()) - self.least + 1) | 1

    def waves(self) -> Iterator[tuple[list[complex], list[complex]]]:
        """For each frequency, each stack's factor, and its part in the chance of each number."""
        for frequency in range(self._length // 2 + 1):
            angle = tau * frequency / self._length
            if self.variance * (1 - cos(angle)) > _NEGLIGIBLE:
                return
            turn = rect(1, angle)
            rest = 1 - turn
            factors = [turn + silent * rest for silent in self.silent]
            whole = prod(map(pow, factors, self.counts)) * (2 if frequency else 1) / self._length
            numbers = range(self.least, self.least + self._length)
            yield factors, [whole * rect(1, -angle * number) for number in numbers]


def race_values(stacks: Sequence[float], payouts: Sequence[float]) -> list[float]:
    """Each stack's average prize.

    >>> [round(value, 2) for value in race_values([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
    sizes = Counter(stacks)
    values = [0j] * len(sizes)
    points: list[tuple[float, float]] = []
    start = 0.0
    while start * min(sizes) < _NEGLIGIBLE:
        more, start = _stretch(sizes, sum(stacks), len(payouts), start)
        points += more
    for time, weight in points:
        clocks, paid = _Clocks(sizes, time), [0j] * len(sizes)
        for factors, parts in clocks.waves():
            part = sum(map(mul, parts, payouts[clocks.least :]))
            # Dividing by a player's own factor leaves the number of the others.
            paid = [so_far + part / factor for so_far, factor in zip(paid, factors, strict=True)]
        rows = zip(values, sizes, clocks.silent, paid, strict=True)
        values = [value + weight * stack * silent * pay for value, stack, silent, pay in rows]
    by_stack = dict(zip(sizes, values, strict=True))
    return [max(by_stack[stack].real, 0.0) for stack in stacks]


class Field:
    """The players outside a hand. Their part is worked out once, for every way that it can end."""

    def __init__(
        self, stacks: Sequence[float], payouts: Sequence[float], seats: int, chips: float
    ) -> None:
        """`seats` and `chips` are those in the hand."""
        self._sizes, self._payouts, self._seats = Counter(stacks), payouts, seats
        self._chips = sum(stacks) + chips
        self._stretches: dict[float, tuple[list[Moment], float]] = {}

    def values(self, stacks: Sequence[float]) -> list[float]:
        """The average prize of each stack in the hand."""
        if not (moments := list(self._moments(_NEGLIGIBLE / min(stacks)))):
            return [0.0] * len(stacks)
        times, weights, payouts = zip(*moments, strict=True)
        silent = [[exp(-stack * time) for time in times] for stack in stacks]
        paid = _paid_after_others(list(zip(*payouts, strict=True))[: len(stacks)], silent)
        return [
            max(stack * sum(map(mul, map(mul, weights, own), pay)), 0.0)
            for stack, own, pay in zip(stacks, silent, paid, strict=True)
        ]

    def _moments(self, end: float) -> Iterator[Moment]:
        start = 0.0
        while start < end:
            if start not in self._stretches:
                points, after = _stretch(self._sizes, self._chips, len(self._payouts), start)
                self._stretches[start] = [self._moment(*point) for point in points], after
            moments, start = self._stretches[start]
            yield from moments

    def _moment(self, time: float, weight: float) -> Moment:
        clocks = _Clocks(self._sizes, time)
        waves = (parts for _, parts in clocks.waves())
        chances = [sum(parts).real for parts in zip(*waves, strict=True)]
        places = range(clocks.least, clocks.least + self._seats)
        return Moment(time, weight, [sum(map(mul, chances, self._payouts[at:])) for at in places])


def _paid_after_others(
    paid: Sequence[Sequence[float]], silent: Sequence[Sequence[float]]
) -> Iterator[Sequence[float]]:
    """Each player's average payout for ringing at each moment, from those after none, one, two...

    Half of the players are averaged out once for all of the other half, and so on down.
    """
    if len(silent) == 1:
        yield paid[0]
        return
    first, second = silent[: len(silent) // 2], silent[len(silent) // 2 :]
    for own, others in ((first, second), (second, first)):
        left = paid
        for chances in others:
            left = [
                [b + chance * (a - b) for a, b, chance in zip(*pair, chances, strict=True)]
                for pair in pairwise(left)
            ]
        yield from _paid_after_others(left, own)


def _stretch(
    stacks: Counter[float], chips: float, places: int, start: float
) -> tuple[list[tuple[float, float]], float]:
    """The next eight times of the integral with their weights, and where they end.

    They at most double the time, and move the number that have rung by at most three of its
    standard deviations. There are none once every paid place has been taken.
    """
    clocks, length = _Clocks(stacks, start), max(start, 2 / chips)
    if clocks.least >= places:
        return [], inf
    if clocks.rate:
        length = min(length, 3 * max(sqrt(clocks.variance), 1) / clocks.rate)
    points = ((side * at, weight) for at, weight in _GAUSS_LEGENDRE for side in (-1, 1))
    return [(start + length * (1 + at) / 2, length * w / 2) for at, w in points], start + length
