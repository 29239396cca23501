"""What a tournament stack is worth, by the Malmuth-Harville model.

A player finishes first in proportion to their chips, and each later place is drawn in the same way
from those who are left.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

MOST_PLAYERS = 10

_CERTAIN = 1 << 200
"""Chances are whole parts of this. As fractions, those of ten stacks run to thousands of digits."""


def prize_values(stacks: Sequence[Fraction], payouts: Sequence[Fraction]) -> list[float]:
    """Each stack's average prize. Every stack is positive, and the payouts start at first place.

    >>> [round(value, 2) for value in prize_values([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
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


def prizes_after(
    before: Sequence[Fraction], after: Sequence[Fraction], payouts: Sequence[Fraction]
) -> list[float]:
    """Each player's average prize after a hand that may have left some with nothing.

    Of those who go out together, the one who began with more finishes higher, and equals share.

    >>> prizes_after([50, 30, 20], [100, 0, 0], [50, 30, 20])
    [50.0, 30.0, 20.0]
    """
    alive = [player for player, stack in enumerate(after) if stack]
    values = dict(zip(alive, prize_values([after[at] for at in alive], payouts), strict=True))
    out = [player for player, stack in enumerate(after) if not stack]
    for player in out:
        place = len(alive) + sum(before[other] > before[player] for other in out)
        equals = sum(before[other] == before[player] for other in out)
        values[player] = float(sum(payouts[place : place + equals]) / equals)
    return [values[player] for player in range(len(after))]
