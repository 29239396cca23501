"""The equilibrium of a zero-sum game in which each player says yes or no with each hand.

Fictitious play finds roughly where each player's border lies. Nearly every hand is clearly on one
side of it, so the simplex method then solves the small game among those in doubt, which grows until
no other hand would gain by changing. Only `+ - * /` and `fsum` touch a float, so every machine and
every version of Python gives the same digits.
"""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple, TypeAlias

from cardcore.support.work import Work

Strategy: TypeAlias = list[float]
"""How often each hand says yes."""

_ROUGH_ROUNDS = 24
_ROUNDING_ERROR = 1e-9


class Gains(NamedTuple):
    """What each of one player's hands gains by saying yes."""

    alone: Sequence[float]
    """Where the other player always says no."""
    against: Sequence[Sequence[float]]
    """What is added to that where each of the other's hands says yes."""

    def facing(self, other: Strategy) -> list[float]:
        rows = zip(self.alone, self.against, strict=True)
        return [alone + fsum(map(mul, row, other)) for alone, row in rows]

    def best_reply(self, other: Strategy) -> Strategy:
        return [float(gain > 0) for gain in self.facing(other)]

    def regrets(self, own: Strategy, other: Strategy) -> list[float]:
        """What each hand would gain by its best reply."""
        gains = zip(self.facing(other), own, strict=True)
        return [max(gain, 0) - gain * often for gain, often in gains]


def solve(first: Gains, second: Gains) -> Work[tuple[Strategy, Strategy]]:
    """Both strategies. Each player's `against` is the other's, transposed and negated."""
    one, two = [1.0] * len(first.alone), [0.0] * len(second.alone)
    for turn in range(_ROUGH_ROUNDS):
        two = _towards(two, second.best_reply(one), turn)
        one = _towards(one, first.best_reply(two), turn)
        yield turn / _ROUGH_ROUNDS
    rows, columns = _in_doubt(one), _in_doubt(two)
    one, two = [float(round(often)) for often in one], [float(round(often)) for often in two]
    while True:
        one, two = _solve_among(first, second, one, two, sorted(rows), sorted(columns))
        more_rows = _regretful(first, one, two) - rows
        more_columns = _regretful(second, two, one) - columns
        if not (more_rows or more_columns):
            return one, two
        rows, columns = rows | more_rows, columns | more_columns
        yield 1.0


def _towards(strategy: Strategy, reply: Strategy, turn: int) -> Strategy:
    """The running average of the replies, in which later ones weigh more."""
    step = 3 / (turn + 3)
    return [old + step * (new - old) for old, new in zip(strategy, reply, strict=True)]


def _in_doubt(strategy: Strategy) -> set[int]:
    return {hand for hand, often in enumerate(strategy) if 0.05 < often < 0.95}


def _regretful(gains: Gains, own: Strategy, other: Strategy) -> set[int]:
    regrets = gains.regrets(own, other)
    return {hand for hand, regret in enumerate(regrets) if regret > _ROUNDING_ERROR}


def _solve_among(
    first: Gains, second: Gains, one: Strategy, two: Strategy, rows: list[int], columns: list[int]
) -> tuple[Strategy, Strategy]:
    """The equilibrium where only these hands of the first and second player may change.

    The first player maximises their gains less what each of the second's hands can take back. The
    second player's strategy is the dual solution.
    """
    one = [0.0 if hand in rows else often for hand, often in enumerate(one)]
    two = [0.0 if hand in columns else often for hand, often in enumerate(two)]
    gains, replies = first.facing(two), second.facing(one)
    limits = []
    for hand in columns:
        taken_back = (-float(column == hand) for column in columns)
        limits.append([*(second.against[hand][row] for row in rows), *taken_back, -replies[hand]])
    limits += [[*(float(r == hand) for r in rows), *[0.0] * len(columns), 1.0] for hand in rows]
    table = _Simplex([*(gains[hand] for hand in rows), *[-1.0] * len(columns)], limits)
    for at, hand in enumerate(columns):
        if replies[hand] > 0:
            table.pivot(at, len(rows) + at)  # It takes that much back from the start.
    values, prices = table.maximise()
    for hand, often in zip(rows, values, strict=False):
        one[hand] = often
    for hand, often in zip(columns, prices, strict=False):
        two[hand] = often
    return one, two


class _Simplex:
    """Maximises `worth · x` for `x ≥ 0`. A limit is its coefficients, then its bound."""

    def __init__(self, worth: list[float], limits: list[list[float]]) -> None:
        self._rows = [*limits, [*(-each for each in worth), 0.0]]
        # The variables are numbered first, then each limit's slack.
        self._zero = list(range(len(worth)))
        self._basic = list(range(len(worth), len(worth) + len(limits)))

    def maximise(self) -> tuple[list[float], list[float]]:
        """Each variable's value, and each limit's price."""
        while (lowest := min(self._rows[-1][:-1], default=0.0)) < -_ROUNDING_ERROR:
            column = self._rows[-1].index(lowest)
            limits = enumerate(self._rows[:-1])
            room = [(r[-1] / r[column], at) for at, r in limits if r[column] > _ROUNDING_ERROR]
            self.pivot(min(room)[1], column)
        values = {name: row[-1] for name, row in zip(self._basic, self._rows, strict=False)}
        prices = dict(zip(self._zero, self._rows[-1], strict=False))
        count = len(self._zero)
        return (
            [values.get(variable, 0.0) for variable in range(count)],
            [prices.get(count + limit, 0.0) for limit in range(len(self._basic))],
        )

    def pivot(self, at: int, column: int) -> None:
        size = self._rows[at][column]
        self._rows[at][column] = 1.0
        scaled = self._rows[at] = [entry / size for entry in self._rows[at]]
        for row in self._rows:
            if row is not scaled and (factor := row[column]):
                row[column] = 0.0
                row[:] = [entry - factor * other for entry, other in zip(row, scaled, strict=True)]
        self._basic[at], self._zero[column] = self._zero[column], self._basic[at]
