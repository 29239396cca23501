"""Call or fold: the equity that a call needs, and what it is worth."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import floor
from typing import NamedTuple, Unpack

from cardcore.analysis.chips.icm import MODEL
from cardcore.analysis.chips.reading import Chips
from cardcore.analysis.decide.money import count_orders, prize, risk
from cardcore.analysis.decide.pot_shares import PotShares, pot_shares
from cardcore.analysis.decide.price import Decision, Price, call_decision, rake_words
from cardcore.analysis.equity.figures import Figure
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import Row, View
from cardcore.notation.amounts import LARGEST_AMOUNT, Given, amount_text
from cardcore.support.display import Block, Table
from cardcore.support.seat_names import mid_sentence, with_verb
from cardcore.support.wording import percent
from cardcore.support.work import Work

_HALVINGS = 16


class CallInMoney(NamedTuple):
    """The seat's prize value after each choice and each result."""

    call: float
    fold: float
    win: float
    lose: float
    value: float
    """What calling gains over folding."""
    margin: float
    needed: float | None
    """The equity, ties aside. None where winning and losing pay the same."""
    risk_premium: float | None
    """How much more that is than the chips need."""
    unit: str


@dataclass(frozen=True)
class Call(View):
    """Whether a seat should call a bet."""

    title = "Call or fold"

    seat: int
    pot: Fraction
    bet: Fraction
    unit: str
    cost: Fraction
    final_pot: Fraction
    """As much of it as the seat can win, after any rake."""
    odds: float
    """What the call can win for each chip that it costs."""
    equity: float
    """The seat's share of that final pot."""
    margin: float
    needed: float
    value: float
    """What calling gains over folding in chips, on average."""
    value_margin: float
    minimum_defence: float | None
    largest_bet: float | None
    """The largest worth calling in chips. None where there is no limit."""
    decision: Decision
    """By the prize money, where there is any."""
    chips_decision: Decision
    money: CallInMoney | None
    price: Price = field(repr=False)

    @property
    def summary(self) -> tuple[str, ...]:
        betting, text = self.price.betting, self.price.betting.text
        is_all = self.final_pot == sum(pot.amount for pot in self.price.called.pots)
        makes = "makes the pot" if is_all else "plays for"
        lines = [
            self._verdict(),
            f"Calling {text(self.cost)} {makes} {text(self.final_pot)}, a price of "
            f"{amount_text(self.odds)} to 1, so it needs {percent(self.needed)} equity"
            f"{' in chips' * bool(self.money)}. "
            f"{with_verb(self._name, 'has')} {percent(self.equity, self.margin)}.",
            self._premium(self.money) if self.money else self._largest(),
        ]
        if len(betting.seats) > 2:
            lines.append(self._multiway())
        if self.minimum_defence is not None and not self.money:
            lines.append(
                f"The minimum defence is {percent(self.minimum_defence)}: called less often than "
                "that, the bet profits with any cards."
            )
        return *lines, self._assumption(), *betting.notes

    def rows(self) -> list[Row]:
        row = self.to_json()
        del row["summary"]
        money = row.pop("money") or {}
        return [row | {f"money_{name}": value for name, value in money.items()}]

    def details(self) -> list[Block]:
        if not (money := self.money):
            return []
        values = (amount_text(value, money.unit) for value in money[:4])
        return [Table([["", "Call", "Fold", "Win", "Lose"], ["Prize value", *values]])]

    @property
    def _name(self) -> str:
        return self.study.name(self.study.seat)

    def _verdict(self) -> str:
        value, margin, unit, kind = self.value, self.value_margin, self.unit, ""
        if money := self.money:
            value, margin, unit, kind = money.value, money.margin, money.unit, " in prize money"
        spread = (f" ±{amount_text(margin, unit)}" if margin else "") + kind
        size = amount_text(abs(value), unit) + spread
        # Some hands of a range may do better to choose otherwise.
        over = "" if self.study.hole(self.study.seat) else " over the whole range"
        whom = mid_sentence(self._name)
        match self.decision:
            case "call":
                return f"{self._name} should call: calling gains {size} on average{over}."
            case "fold":
                return f"{self._name} should fold: calling loses {size} on average{over}."
            case "break-even":
                return f"Break-even for {whom}: calling and folding are worth the same."
            case "too close to call":
                worth = f"calling is worth {amount_text(value, unit)}{spread}"
                return f"Too close to call for {whom}: {worth}, which covers breaking even."

    def _premium(self, money: CallInMoney) -> str:
        chips = f"In chips, calling {'gains' if self.value > 0 else 'loses'} "
        chips += f"{self.price.betting.text(abs(self.value))}."
        if money.needed is None or money.risk_premium is None:
            return f"{chips} Winning and losing pay the same prize."
        premium = f"a risk premium of {100 * money.risk_premium:.2f} points"
        return f"{chips} The prize money needs {percent(money.needed)} equity: {premium}."

    def _largest(self) -> str:
        seats = len(self.study.seats)
        holds = "the hands stay as they are whatever its size"
        if seats > 2:
            holds = f"all {seats} seats pay it, and {holds}"
        most = self.price.betting.all_in(self.study.seat)
        if self.largest_bet is None and most is not None:
            all_in = f"an all-in for {self.price.betting.text(most)}"
            return f"Any bet up to {all_in} is worth calling, if {holds}."
        if self.largest_bet is None:
            likely = (
                "likely to be " if self.margin and self.equity - self.margin < 1 / seats else ""
            )
            return f"With that much equity, no bet is {likely}too large to call, if {holds}."
        if not self.largest_bet:
            return "No bet is worth calling."
        # Rounded down, so that the bet named is itself worth calling; the nudge undoes float error.
        shown = floor(self.largest_bet * 100 + 1e-6) / 100 or self.largest_bet
        about = "about " if self.margin else ""
        return f"The largest bet worth calling is {about}{self.price.betting.text(shown)}."

    def _multiway(self) -> str:
        betting, seats = self.price.betting, len(self.study.seats)
        bet = betting.text(self.bet)
        if betting != betting._replace(stacks=(None,) * seats) or any(betting.put_in):
            pays = f"each of the {seats} seats makes its chips up to {bet}, as far as it can"
            return f"This supposes that {pays}. Remove a seat that folds."
        alone = Price(betting._replace(stacks=(None, None), put_in=betting.put_in[:2]), self.bet, 0)
        return (
            f"This supposes that all {seats} seats put {bet} on top of the "
            f"{betting.text(self.pot)}. If the other seats are all in, and only the bettor and the "
            f"caller add to the pot, it needs {percent(float(alone.needed))}. "
            "Remove a seat that folds."
        )

    def _assumption(self) -> str:
        betting, spot = self.price.betting, self.study.spot
        most = betting.all_in(self.study.seat)
        if most is not None and most <= self.bet:
            all_in = f"Assumes an all-in for {betting.text(most)}"
            return f"{all_in}. {MODEL}" if self.money else f"{all_in}, and {rake_words(betting)}."
        later = "a raise" if len(spot.board) == spot.game.board_size else "later bets, won or paid,"
        line = f"Equity assumes no more betting and {rake_words(betting)}: "
        return f"{line}{later} can change the answer." + f" {MODEL}" * bool(self.money)


def call_or_fold(study: Study, pot: Given, bet: Given, **chips: Unpack[Chips]) -> Work[Call]:
    """Whether to call. `pot` is from before this round of betting, and `bet` is the total in it."""
    price = Price.read(study, pot, bet, chips)
    shares = yield from pot_shares(study, price.betting)
    equity, defence = shares.equity(price.called, study.seat), price.minimum_defence
    money = (yield from _in_money(study, price)) if price.betting.tournament else None
    in_chips = price.decision(equity)
    return Call(
        study,
        study.headline.method,
        study.headline.deals,
        seat=study.seat + 1,
        pot=price.betting.pot,
        bet=price.bet,
        unit=price.betting.unit,
        cost=price.cost,
        final_pot=price.final_pot,
        odds=float(price.final_pot / price.cost - 1),
        equity=equity.value,
        margin=equity.margin,
        needed=float(price.needed),
        value=price.value(equity.value),
        value_margin=equity.margin * float(price.final_pot),
        minimum_defence=None if defence is None else float(defence),
        largest_bet=_largest_bet(price, shares),
        decision=call_decision(Figure(money.value, money.margin)) if money else in_chips,
        chips_decision=in_chips,
        money=money,
        price=price,
    )


def _in_money(study: Study, price: Price) -> Work[CallInMoney]:
    betting, seat = price.betting, price.seat
    assert betting.tournament
    orders = yield from count_orders(study)
    ends = yield from risk(betting, price.bet, seat, orders)
    folded = betting.settle(price.bet, seat)
    value, margin = orders.average(
        lambda order: (
            prize(betting, price.called, seat, order) - prize(betting, folded, seat, order)
        )
    )
    premium = None if ends.needed is None else ends.needed - float(price.needed)
    unit = betting.tournament.unit
    return CallInMoney(ends.fold + value, *ends, value, margin, ends.needed, premium, unit)


def _largest_bet(price: Price, shares: PotShares) -> float | None:
    """Where the call breaks even. Its value is straight between the stacks and the rake's cap."""
    betting, seat = price.betting, price.seat

    def value(bet: Fraction) -> Fraction:
        return shares.gain(betting.settle(bet), seat) + betting.put_in[seat]

    if value(Fraction(LARGEST_AMOUNT) ** 2) >= 0 or _has_fair_share(price, shares):
        return None
    low, high = max(betting.put_in), price.bet
    if value(low) <= 0:
        return 0.0
    while value(high) >= 0:
        low, high = high, 2 * high
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if value(middle) >= 0 else (low, middle)
    return float(low + (high - low) * value(low) / (value(low) - value(high)))


def _has_fair_share(price: Price, shares: PotShares) -> bool:
    """Whether it has its share of an even pot, though the nearest float to a third is less."""
    betting = price.betting
    equity = shares.equity(price.called, price.seat).value
    return not (betting.rake.share or betting.side_pots) and equity >= 1 / len(betting.seats)
