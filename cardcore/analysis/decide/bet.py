"""Bet or shove: its value beside checking or folding, and the folds that it needs."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Unpack

from cardcore.analysis.chips.betting import Round, Settlement
from cardcore.analysis.chips.icm import MODEL
from cardcore.analysis.chips.reading import Chips, read_bet, read_percent, read_round
from cardcore.analysis.decide.bet_worth import Alternative, BetSpot, BetWorth
from cardcore.analysis.decide.continuing import continuing
from cardcore.analysis.decide.money import Orders, count_orders, prize, risk
from cardcore.analysis.decide.price import Price, rake_words
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import Row, UnavailableError, View
from cardcore.engine.circuits.groups import Order
from cardcore.errors import InputError
from cardcore.notation.amounts import Given, amount_text
from cardcore.support.display import Block, Table
from cardcore.support.seat_names import mid_sentence, with_verb
from cardcore.support.wording import counted, number_text, percent
from cardcore.support.work import Work


@dataclass(frozen=True)
class Bet(View):
    """Whether a seat should bet, against one opponent who calls or folds."""

    title = "Bet or shove"

    seat: int
    pot: Fraction
    size: Fraction
    """As much of it as can be called."""
    is_all_in: bool
    alternative: Alternative
    folds: float
    combos: float | None
    """Those that continue, by weight. None where no hands were named."""
    live_combos: float | None
    equity: float | None
    """When called."""
    margin: float | None
    chips: BetWorth
    money: BetWorth | None
    risk_premium: float | None
    """How much more equity a called bet needs in prize money than in chips."""
    betting: Round = field(repr=False)
    folds_typed: bool = field(repr=False)

    @property
    def decision(self) -> str:
        """By the prize money, where there is any."""
        return self._worth.decision

    @property
    def summary(self) -> tuple[str, ...]:
        lines = [self._verdict(), self._folds(), *self._needs()]
        if self.money:
            chips, other = map(self.betting.text, (self.chips.value, self.chips.alternative))
            line = f"In chips, it is worth {chips} and {self.alternative}ing {other}."
            if self.risk_premium is not None:
                line += f" The risk premium is {100 * self.risk_premium:.2f} points of equity."
            lines.append(line)
        return *lines, self._assumption(), *self.betting.notes

    def rows(self) -> list[Row]:
        return [each._asdict() | {"size": float(each.size)} for each in self._worth.sizes]

    def details(self) -> list[Block]:
        rows = [["Size", "Value", "Folds to break even", f"Folds to beat {self.alternative}ing"]]
        for size, value, *needs in self._worth.sizes:
            folds = ("-" if each is None else percent(each) for each in needs)
            rows.append([self.betting.text(size), amount_text(value, self._worth.unit), *folds])
        return [Table([row[: 3 + (self.alternative == "check")] for row in rows], left=0)]

    @property
    def _worth(self) -> BetWorth:
        return self.money or self.chips

    def _verdict(self) -> str:
        worth, name = self._worth, self.study.name(self.study.seat)
        verb, doing = ("shove", "shoving") if self.is_all_in else ("bet", "betting")
        value = amount_text(worth.value, worth.unit)
        value += f" ±{amount_text(worth.margin, worth.unit)}" if worth.margin else ""
        value += " in prize money" if self.money else ""
        values = f"{doing} {self.betting.text(self.size)} is worth {value}, and "
        values += f"{self.alternative}ing {amount_text(worth.alternative, worth.unit)}"
        if worth.decision in ("break-even", "too close to call"):
            return f"{worth.decision.capitalize()} for {mid_sentence(name)}: {values}."
        return f"{name} should {verb if worth.decision == 'bet' else worth.decision}: {values}."

    def _folds(self) -> str:
        rival = self.study.name(1 - self.study.seat)
        line = f"{with_verb(rival, 'folds')} {percent(self.folds)} of the time"
        line += ", as typed" if self.folds_typed else ""
        if self.combos is not None and self.live_combos is not None:
            live = counted(self.live_combos, "combo")
            line += f", continuing with {number_text(self.combos)} of {live}"
        if self.equity is None:
            return f"{line}."
        has = mid_sentence(with_verb(self.study.name(self.study.seat), "has"))
        return f"{line}. When called, {has} {percent(self.equity, self.margin)} equity."

    def _needs(self) -> list[str]:
        worth = self._worth
        if worth.break_even is None:
            return []
        line = f"It needs {_folds_text(worth.break_even)} to break even"
        if self.alternative == "check" and worth.folds_needed is not None:
            line += f", and {_folds_text(worth.folds_needed)} to do as well as checking"
        return [f"{line}."]

    def _assumption(self) -> str:
        other = "a check goes to the showdown"
        if self.alternative == "fold":
            other = "the only other choice is to fold"
        callers = "the same hands call" if self.combos is not None else "any hand may be the caller"
        return (
            f"Assumes no raise, no later bet and {rake_words(self.betting)}; that {other}; and "
            f"that {callers} at every size. Values are gains over giving up the pot."
        ) + f" {MODEL}" * bool(self.money)


def bet_or_not(
    study: Study,
    pot: Given,
    size: Given,
    continues: str = "",
    folds: Given = "",
    **chips: Unpack[Chips],
) -> Work[Bet]:
    """Whether to bet `size`, or "all in". Give the hands that call, a percent of folds, or both."""
    betting, amount = _read(study, pot, size, chips)
    seat, typed = study.seat, None if folds == "" else read_percent(folds, "folds", "Folds")
    found = (yield from continuing(study, str(continues))) if str(continues).strip() else None
    if typed is None and not found:
        message = "Say which hands the opponent continues with, or how often it folds"
        raise InputError(message, "continues", "folds")
    chance = found.folds if found and typed is None else float(typed or 0)
    after = found.called if found else study
    if not after and chance < 1:
        raise InputError("No hand continues, so the opponent always folds", "folds", "continues")
    called = (yield from count_orders(after)) if after else None
    can_check = betting.put_in[seat] == betting.put_in[1 - seat]
    checked = (yield from count_orders(study)) if can_check else None
    spot = BetSpot(betting, amount, seat, chance, called, checked, bool(study.spot.board))

    def in_chips(settlement: Settlement, order: Order) -> float:
        return float(settlement.gains(order)[seat])

    def in_money(settlement: Settlement, order: Order) -> float:
        return prize(betting, settlement, seat, order)

    counted_in = yield from (after or study).grouped(None)
    equity, margin = counted_in.overall(seat) if after else (None, None)
    return Bet(
        study,
        counted_in.method,
        counted_in.deals,
        seat=seat + 1,
        pot=betting.pot,
        size=amount,
        is_all_in=amount == betting.all_in(seat),
        alternative=spot.alternative,
        folds=chance,
        combos=found.combos if found else None,
        live_combos=found.live if found else None,
        equity=equity,
        margin=margin,
        chips=spot.judge(in_chips, betting.unit),
        money=spot.judge(in_money, betting.tournament.unit) if betting.tournament else None,
        risk_premium=(yield from _risk_premium(Price(betting, amount, seat), called)),
        betting=betting,
        folds_typed=typed is not None,
    )


def _read(study: Study, pot: Given, size: Given, chips: Chips) -> tuple[Round, Fraction]:
    if len(study.seats) != 2:
        raise UnavailableError("This is for two seats: one that bets and one that calls or folds.")
    betting, amount = read_bet(read_round(2, pot, chips), size, study.seat, "size")
    amount = betting.settle(amount).paid[study.seat]
    if amount <= max(betting.put_in):
        raise InputError("That is no more than is in already, so it is a call and no bet", "size")
    if not betting.pot_after_call(study.seat):
        raise InputError("There is nothing to win: give the pot, or the blinds put in", "pot")
    return betting, amount


def _risk_premium(price: Price, called: Orders | None) -> Work[float | None]:
    if not (price.betting.tournament and called):
        return None
    needed = (yield from risk(price.betting, price.bet, price.seat, called)).needed
    return None if needed is None else needed - float(price.needed)


def _folds_text(chance: float) -> str:
    return f"{percent(chance)} folds" if chance else "no folds"
