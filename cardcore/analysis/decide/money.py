"""A hand's endings in prize money. Chips are worth their average; prizes need each ending apart."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from cardcore.analysis.chips.prizes import Prizes
from cardcore.analysis.chips.reading import known_stacks
from cardcore.analysis.chips.stakes import Settlement, Stakes
from cardcore.analysis.decide.pot_shares import kept_pass
from cardcore.analysis.equity.figures import Z_95, Figure
from cardcore.analysis.explain.context import Context
from cardcore.analysis.explain.explanation import UnavailableError
from cardcore.engine.circuits.groups import Order
from cardcore.engine.circuits.showdown import POT
from cardcore.engine.tally import Breakdown, Tally
from cardcore.poker.pots import winnings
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


def count_orders(context: Context) -> Work[Orders]:
    check_seats(context)
    if len(context.seats) == 2:
        found = yield from kept_pass(context, None)
        return Orders.heads_up(found.tallies.total, found.sampled)
    found = yield from kept_pass(context, Breakdown("order"))
    groups = found.tallies.groups.items()
    return Orders({key: t.weight for key, t in groups if isinstance(key, Order)}, found.sampled)


def check_seats(context: Context) -> None:
    most = MOST_SEATS_WITH_HALVES if context.spot.game.has_halves else MOST_SEATS
    if len(context.seats) > most:
        raise UnavailableError(
            f"Prize money is worked out for up to {most} seats at the showdown. "
            "Remove the seats that fold."
        )


def prize_by_order(
    stakes: Stakes, settlement: Settlement, seats: Sequence[int], seat: int
) -> Callable[[Order], float]:
    """The seat's prize value after the hand, by how the hands of those seats rank."""
    assert stakes.tournament
    table, (payouts, others, _) = settlement.table, stakes.tournament
    prizes = _prizes(tuple(known_stacks(table)), payouts, others)

    def at_table(strengths: Sequence[int]) -> list[int]:
        by_seat = dict(zip(seats, strengths, strict=False))
        return [by_seat.get(each, 0) for each in table.seats]

    @cache
    def prize(order: Order) -> float:
        won = winnings(settlement.pots, *map(at_table, order))
        after = [chips + (left or 0) for chips, left in zip(won, table.left, strict=True)]
        return prizes.after(after)[seat]

    return prize


def with_strength(order: Order, place: int, strength: int) -> Order:
    """The same order of the other hands, with that one moved."""
    halves = ((*half[:place], strength, *half[place + 1 :]) if half else () for half in order)
    return Order(*halves)
