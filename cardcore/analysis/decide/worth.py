"""What going to the showdown is worth to the deciding seat, in chips and in prize money."""

from collections.abc import Sequence
from fractions import Fraction
from math import fsum
from typing import NamedTuple

from cardcore.analysis.decide.money import count_orders, prize_by_order, with_strength
from cardcore.analysis.decide.pot_shares import pot_shares
from cardcore.analysis.decide.price import Price, difference
from cardcore.analysis.decide.question import Question
from cardcore.analysis.decide.showdowns import Showdown
from cardcore.analysis.equity.figures import Figure
from cardcore.engine.circuits.groups import Order
from cardcore.support.work import Work


class InMoney(NamedTuple):
    """The seat's prize value after each choice and each result."""

    call: float
    fold: float
    win: float
    lose: float
    value: float
    """What calling gains over folding."""
    margin: float
    needed: float | None
    """The equity that breaks even, with ties as frequent as they are. None if no result matters."""
    risk_premium: float | None
    """How much more that is than the chips need."""
    unit: str


class Worth(NamedTuple):
    """Averages over the showdowns that a choice can lead to."""

    price: Price
    equity: Figure
    """The seat's share of the final pot."""
    money: InMoney | None

    @property
    def chips(self) -> Figure:
        """The gain over folding."""
        value, margin = self.equity
        return Figure(self.price.value(value), margin * float(self.price.final_pot))

    @property
    def value(self) -> Figure:
        """The same in prize money, where there is any."""
        return Figure(self.money.value, self.money.margin) if self.money else self.chips


def worth(
    question: Question, showdowns: Sequence[Showdown], if_folding: float | None = None
) -> Work[Worth]:
    """Every seat at a showdown has made its bet up to the question's level.

    A fold leaves the others to play on for that much, unless `if_folding` gives its prize value.
    """
    prices, equities = [], []
    for _, seats, context in showdowns:
        settlement = question.settle(seats)
        shares = yield from pot_shares(context, question.stakes, seats)
        prices.append(question.price(settlement))
        equities.append(shares.equity(settlement, question.seat))
    chances = [each.chance for each in showdowns]
    costs, pots = (
        [chance * amount for chance, amount in zip(chances, amounts, strict=True)]
        for amounts in zip(*prices, strict=True)
    )
    price = Price(sum(costs, Fraction(0)), sum(pots, Fraction(0)))
    equity = Figure(*_average([pot / (price.final_pot or 1) for pot in pots], equities))
    if not (tournament := question.stakes.tournament):
        return Worth(price, equity, None)
    rows = []
    for showdown in showdowns:
        rows.append((yield from _prize_values(question, showdown, if_folding)))
    fold, win, lose, value, margin = _average(chances, rows)
    value = value if difference(fold + value, fold) else 0.0
    # Each point of equity that goes from losing to winning outright is worth the same.
    needed = equity.value - value / (win - lose) if difference(win, lose) > 0 else None
    premium = None if needed is None else needed - float(price.needed)
    money = InMoney(fold + value, fold, win, lose, value, margin, needed, premium, tournament.unit)
    return Worth(price, equity, money)


def _prize_values(
    question: Question, showdown: Showdown, if_folding: float | None
) -> Work[tuple[float, ...]]:
    """After a fold, an outright win and a loss to everyone; then the gain and its margin."""
    stakes, seat, (_, seats, context) = question.stakes, question.seat, showdown
    orders = yield from count_orders(context)
    others = [other for other in seats if other != seat]
    stays = prize_by_order(stakes, question.settle(seats), seats, seat)
    leaves = prize_by_order(stakes, question.settle(others), seats, seat)

    def folds(order: Order) -> float:
        return leaves(order) if if_folding is None else if_folding

    def wins(order: Order) -> float:
        return stays(with_strength(order, context.seat, len(seats) + 1))

    def loses(order: Order) -> float:
        return stays(with_strength(order, context.seat, 0))

    gains = {}
    for at, order in enumerate(orders.weights):
        gains[order] = stays(order) - folds(order)
        yield at / len(orders.weights)
    ends = (orders.average(each).value for each in (folds, wins, loses))
    return *ends, *orders.average(gains.__getitem__)


def _average(weights: Sequence[Fraction], rows: Sequence[Sequence[float]]) -> list[float]:
    return [
        fsum(float(weight) * value for weight, value in zip(weights, column, strict=True))
        for column in zip(*rows, strict=True)
    ]
