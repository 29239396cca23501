"""What a tournament stack is worth, by the Malmuth-Harville model.

A player finishes first in proportion to their chips, and each later place is drawn in the same way
from those who are left.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from cardcore.analysis.chips.race import Field, race_values
from cardcore.poker.table import going_out

MOST_PLAYERS = 1000

_MOST_COUNTED = 10
"""Up to this many players, every set of them is gone through, which is exact."""

_CERTAIN = 1 << 200
"""Chances are whole parts of this. As fractions, those of ten stacks run to thousands of digits."""


def prize_values(stacks: Sequence[Fraction], payouts: Sequence[Fraction]) -> list[float]:
    """Each stack's average prize. Every stack is positive, and the payouts start at first place.

    >>> [round(value, 2) for value in prize_values([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
    if len(stacks) > _MOST_COUNTED:
        return race_values([*map(float, stacks)], [*map(float, payouts)])
    scale = lcm(*(stack.denominator for stack in stacks))
    chips = [int(stack * scale) for stack in stacks]
    values = [Fraction(0)] * len(chips)
    # The chance that exactly these players are still without a place.
    unplaced = {tuple(range(len(chips))): _CERTAIN}
    for payout in payouts[: len(chips)]:
        takes_place = [0] * len(chips)
        later: dict[tuple[int, ...], int] = {}
        for players, chance in unplaced.items():
            per_chip = chance // sum(chips[player] for player in players)
            for at, player in enumerate(players):
                part, others = per_chip * chips[player], players[:at] + players[at + 1 :]
                takes_place[player] += part
                later[others] = later.get(others, 0) + part
        values = [value + payout * part for value, part in zip(values, takes_place, strict=True)]
        unplaced = later
    return [float(value / _CERTAIN) for value in values]


class Prizes:
    """Prize values for the seats of one hand, however it ends.

    `before` has their stacks at the start of the hand, and `others` those of everyone else left.

    >>> Prizes([50, 30, 20], [50, 30, 20]).after([100, 0, 0])
    [50.0, 30.0, 20.0]
    """

    def __init__(
        self,
        before: Sequence[Fraction],
        payouts: Sequence[Fraction],
        others: Sequence[Fraction] = (),
    ) -> None:
        self._before, self._payouts, self._others = before, payouts, others
        self._known: dict[tuple[Fraction, ...], list[float]] = {}
        self._field = None
        if len(before) + len(others) > _MOST_COUNTED:
            stacks, prizes = [*map(float, others)], [*map(float, payouts)]
            self._field = Field(stacks, prizes, len(before), float(sum(before)))

    def after(self, stacks: Sequence[Fraction]) -> list[float]:
        """Each seat's average prize. Those who go out with equal stacks share their places."""
        alive = [seat for seat, stack in enumerate(stacks) if stack]
        chips = tuple(stacks[seat] for seat in alive)
        if chips not in self._known:
            self._known[chips] = self._in_play(chips)
        values = dict(zip(alive, self._known[chips], strict=True))
        for equals in going_out(self._before, stacks):
            place = len(values) + len(self._others)
            shared = sum(self._payouts[place : place + len(equals)]) / len(equals)
            values |= dict.fromkeys(equals, float(shared))
        return [values[seat] for seat in range(len(stacks))]

    def _in_play(self, stacks: Sequence[Fraction]) -> list[float]:
        if self._field:
            return self._field.values([*map(float, stacks)])
        return prize_values([*stacks, *self._others], self._payouts)[: len(stacks)]
