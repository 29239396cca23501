"""Which hands of a range should call."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Unpack

from cardcore.analysis.chips.reading import Chips
from cardcore.analysis.decide.money import Orders, count_orders, prize, risk
from cardcore.analysis.decide.pot_shares import PotShares
from cardcore.analysis.decide.price import Price
from cardcore.analysis.explain.combos import Combos, live_and_blocked, seat_to_look_into
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import Row, View
from cardcore.engine.tally import Breakdown, Tally
from cardcore.notation.amounts import Given
from cardcore.notation.grid import cell_name
from cardcore.poker.ranges import FULL_WEIGHT, Combo
from cardcore.support.display import Block
from cardcore.support.seat_names import with_verb
from cardcore.support.wording import counted, percent
from cardcore.support.work import Work


class CallingHand(NamedTuple):
    """One cell of the grid."""

    hand: str
    calls: float
    """The share of its combos that gain by calling."""
    value: float
    """What calling with all of them gains over folding, on average."""


@dataclass(frozen=True)
class Calling(View):
    """The part of the deciding seat's range that gains by calling."""

    title = "Hands that call"

    seat: int
    calls: str
    """As range text, without weights."""
    combos: float
    """Their number, by weight."""
    share: float
    """How often the seat holds one of them."""
    hands: tuple[CallingHand, ...]
    unit: str
    """That of the values, which are prize money where there is any."""
    price: Price = field(repr=False)

    @property
    def summary(self) -> tuple[str, ...]:
        name, defence = self.study.name(self.study.seat), self.price.minimum_defence
        finding = f"{with_verb(name, 'gains')} by calling with {counted(self.combos, 'combo')}, "
        finding += f"{percent(self.share)} of the range."
        judged = "by the prize money" if self.price.betting.tournament else "in chips"
        if defence is not None and not self.price.betting.tournament:
            finding += f" The minimum defence is {percent(float(defence))}."
        rough = " Its equity is sampled, so one near the border may be wrong."
        method = f"Each combo is judged {judged}, against the other hands as they are given."
        return finding, method + rough * (self.method == "sampled")

    def rows(self) -> list[Row]:
        return [hand._asdict() for hand in self.hands]

    def details(self) -> list[Block]:
        return [f"Calls: {self.calls.replace(',', ', ')}"] if self.calls else []


def calling_hands(study: Study, pot: Given, bet: Given, **chips: Unpack[Chips]) -> Work[Calling]:
    """The hands of the seat's own range that gain by calling that bet."""
    seat, price = seat_to_look_into(study, study.seat + 1), Price.read(study, pot, bet, chips)
    breakdown = Breakdown("combo", seat, price.betting.side_pots)
    found = yield from study.grouped(breakdown)
    combos = Combos(study, found, *live_and_blocked(study.spot, seat))
    value_of = yield from _valuer(study, price, breakdown)
    tallies = {c: found.tallies.groups[c] for c in combos.live if c in found.tallies.groups}
    values = {combo: value_of(tally) for combo, tally in tallies.items()}
    calls = {combo for combo, value in values.items() if value > 0}
    cells: dict[str, list[Combo]] = {}
    for combo in tallies:
        cells.setdefault(cell_name(combo), []).append(combo)

    def cell(name: str, members: list[Combo]) -> CallingHand:
        dealt = sum(tallies[combo].weight for combo in members)
        value = sum(values[combo] * tallies[combo].weight for combo in members) / dealt
        return CallingHand(name, len(calls.intersection(members)) / len(members), value)

    tournament = price.betting.tournament
    return Calling(
        study,
        found.method,
        found.deals,
        seat=seat + 1,
        calls=combos.text(calls),
        combos=sum(combos.live[combo] for combo in calls) / FULL_WEIGHT,
        share=sum(tallies[combo].weight for combo in calls) / found.tallies.total.weight,
        hands=tuple(cell(*each) for each in cells.items()),
        unit=tournament.unit if tournament else price.betting.unit,
        price=price,
    )


def _valuer(study: Study, price: Price, breakdown: Breakdown) -> Work[Callable[[Tally], float]]:
    """What calling gains in some of the deals."""
    betting, seat, seats = price.betting, price.seat, len(study.seats)

    def equity(tally: Tally) -> float:
        return PotShares.of(tally, breakdown, seats, False).equity(price.called, seat).value

    if not betting.tournament:
        return lambda tally: price.value(equity(tally))
    orders = yield from count_orders(study)
    fold, win, lose = yield from risk(betting, price.bet, seat, orders)
    if seats > 2:  # The orders of each combo are not known, so a part of the pot counts pro rata.
        return lambda tally: lose + equity(tally) * (win - lose) - fold
    gains = {order: prize(betting, price.called, seat, order) - fold for order in orders.weights}
    return lambda tally: Orders.heads_up(tally, False).average(gains.__getitem__).value
