"""What a tournament stack is worth, by the Malmuth-Harville model.

A player finishes first in proportion to their chips, and each later place is drawn in the same way
from those who are left.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from operator import add, floordiv, sub

from cardcore.analysis.chips.race import Field, race_values
from cardcore.poker.table import going_out

MOST_PLAYERS = 1000

_MOST_COUNTED = 10
"""Up to this many players, every set of them is gone through, which is exact."""

_PRECISION, _DOUBTFUL_DIGITS = 10**60, 30
"""Values are whole parts of this. As fractions, those of ten stacks run to thousands of digits."""


def prize_values(stacks: Sequence[int | Fraction], payouts: Sequence[Fraction]) -> list[float]:
    """Each stack's average prize. Every stack is positive, and the payouts start at first place.

    >>> [round(value, 2) for value in prize_values([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
    if len(stacks) > _MOST_COUNTED:
        return race_values([*map(float, stacks)], [*map(float, payouts)])
    chips, (worth, unit) = _whole(stacks)[0], _worth_of_sets(tuple(payouts), len(stacks))
    totals = [0]
    for stack in chips:
        totals += [total + stack for total in totals]
    # A player finishes above all the rest of a set in proportion to their share of its chips.
    per_chip = [0, *map(floordiv, worth[1:], totals[1:])]
    values = []
    for stack in reversed(chips):
        half = len(per_chip) // 2
        values.append(round(stack * sum(per_chip[half:]), -_DOUBTFUL_DIGITS) / unit)
        per_chip = list(map(add, per_chip[:half], per_chip[half:]))
    return values[::-1]


@lru_cache(16)
def _worth_of_sets(payouts: tuple[Fraction, ...], players: int) -> tuple[list[int], int]:
    """What it adds to finish first of each set of players, a bit for each, and in what unit.

    By Newton's series, the prize for outlasting `n` others is the sum, over every set of `k` of
    them, of the payouts' `k`th difference from last place up.
    """
    paid, scale = _whole([*payouts, *[Fraction(0)] * players][:players])
    paid, by_size = paid[::-1], [0]
    while paid:
        by_size.append(paid[0] * _PRECISION)
        paid = list(map(sub, paid[1:], paid))
    return [by_size[members.bit_count()] for members in range(1 << players)], scale * _PRECISION


def _whole(amounts: Sequence[int | Fraction]) -> tuple[list[int], int]:
    """The amounts times a scale that makes them whole, and that scale."""
    scale = lcm(*(amount.denominator for amount in amounts))
    return [amount.numerator * (scale // amount.denominator) for amount in amounts], scale


class Prizes:
    """Prize values for the seats of one hand, however it ends.

    `before` has their stacks at the start of the hand, and `others` those of everyone else left.

    >>> Prizes([50, 30, 20], [50, 30, 20]).after([100, 0, 0])
    [50.0, 30.0, 20.0]
    """

    def __init__(
        self,
        before: Sequence[int | Fraction],
        payouts: Sequence[Fraction],
        others: Sequence[int | Fraction] = (),
    ) -> None:
        self._before, self._payouts, self._others = before, payouts, others
        self._known: dict[tuple[int | Fraction, ...], list[float]] = {}
        self._field = None
        if len(before) + len(others) > _MOST_COUNTED:
            stacks, prizes = [*map(float, others)], [*map(float, payouts)]
            self._field = Field(stacks, prizes, len(before), float(sum(before)))

    def after(self, stacks: Sequence[int | Fraction]) -> list[float]:
        """Each seat's average prize. Those who go out with equal stacks share their places."""
        alive = [seat for seat, stack in enumerate(stacks) if stack]
        chips = tuple(stacks[seat] for seat in alive)
        if chips not in self._known:
            self._known[chips] = self._in_play(chips)
        values = dict(zip(alive, self._known[chips], strict=True))
        for equals in going_out([*map(Fraction, self._before)], stacks):
            place = len(values) + len(self._others)
            shared = sum(self._payouts[place : place + len(equals)]) / len(equals)
            values |= dict.fromkeys(equals, float(shared))
        return [values[seat] for seat in range(len(stacks))]

    def _in_play(self, stacks: Sequence[int | Fraction]) -> list[float]:
        if self._field:
            return self._field.values([*map(float, stacks)])
        return prize_values([*stacks, *self._others], self._payouts)[: len(stacks)]
