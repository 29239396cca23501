"""A hand's endings in prize money. Chips are worth their average; prizes need each ending apart."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from cardcore.analysis.chips.betting import Round, Settlement
from cardcore.analysis.chips.prizes import Prizes
from cardcore.analysis.chips.reading import known_stacks
from cardcore.analysis.equity.figures import Z_95, Figure
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import UnavailableError
from cardcore.engine.circuits.groups import Order
from cardcore.engine.circuits.showdown import POT
from cardcore.engine.tally import Breakdown, Tally
from cardcore.support.work import Work

MOST_SEATS, MOST_SEATS_WITH_HALVES = 5, 3
"""Their hands can rank in 541 and 338 orders. One more seat makes over 4,000."""

_BY_QUARTERS = (
    Order((1, 2)),
    Order((1, 2), (1, 1)),
    Order((1, 1)),
    Order((2, 1), (1, 1)),
    Order((2, 1)),
)
"""Of two seats, an order that gives the first none, one, ... four quarters of the pot."""

_prizes = lru_cache(maxsize=4)(Prizes)


class Orders(NamedTuple):
    """How often the hands rank in each order."""

    weights: dict[Order, int]
    sampled: bool

    @staticmethod
    def heads_up(tally: Tally, sampled: bool) -> "Orders":
        weights = dict.fromkeys(_BY_QUARTERS, 0)
        for share, weight in tally.shares[0].items():
            weights[_BY_QUARTERS[4 * sum(share) // POT]] += weight
        weights[_BY_QUARTERS[0]] = tally.weight - sum(weights.values())
        return Orders({order: weight for order, weight in weights.items() if weight}, sampled)

    def average(self, worth: Callable[[Order], float]) -> Figure:
        total = sum(self.weights.values())
        parts = [(worth(order), weight / total) for order, weight in self.weights.items()]
        value = fsum(amount * chance for amount, chance in parts)
        variance = fsum((amount - value) * (amount - value) * chance for amount, chance in parts)
        return Figure(value, Z_95 * sqrt(variance / total) if self.sampled else 0.0)


class Risk(NamedTuple):
    """A seat's prize value if it folds, if it wins outright, and if it loses to everyone."""

    fold: float
    win: float
    lose: float

    @property
    def needed(self) -> float | None:
        """The equity at which playing on breaks even, ties aside. None if the result is all one."""
        return (self.fold - self.lose) / (self.win - self.lose) if self.win > self.lose else None


def count_orders(study: Study) -> Work[Orders]:
    if len(study.seats) == 2:
        found = yield from study.grouped(None)
        return Orders.heads_up(found.tallies.total, found.sampled)
    most = MOST_SEATS_WITH_HALVES if study.spot.game.has_halves else MOST_SEATS
    if len(study.seats) > most:
        raise UnavailableError(
            f"Prize money is worked out for up to {most} seats in the hand. "
            "Move those that fold to the other stacks."
        )
    found = yield from study.grouped(Breakdown("order"))
    groups = found.tallies.groups.items()
    return Orders({key: t.weight for key, t in groups if isinstance(key, Order)}, found.sampled)


def prize(betting: Round, settlement: Settlement, seat: int, order: Order) -> float:
    """The seat's prize value after the hand."""
    assert betting.tournament
    payouts, others, _ = betting.tournament
    before = known_stacks(betting)
    after = [stack + gain for stack, gain in zip(before, settlement.gains(order), strict=True)]
    return _prizes(tuple(before), payouts, others).after(after)[seat]


def risk(betting: Round, bet: Fraction, seat: int, orders: Orders) -> Work[Risk]:
    """Averaged over how the other hands rank among themselves."""
    called, folded = betting.settle(bet), betting.settle(bet, seat)
    endings = {}
    for at, order in enumerate(orders.weights):
        best, worst = (_moved(order, seat, place) for place in (len(order.high) + 1, 0))
        cases = ((folded, order), (called, best), (called, worst))
        endings[order] = Risk(*(prize(betting, how, seat, ranks) for how, ranks in cases))
        yield at / len(orders.weights)
    return Risk(
        orders.average(lambda order: endings[order].fold).value,
        orders.average(lambda order: endings[order].win).value,
        orders.average(lambda order: endings[order].lose).value,
    )


def _moved(order: Order, seat: int, strength: int) -> Order:
    return Order(*((*half[:seat], strength, *half[seat + 1 :]) if half else () for half in order))
