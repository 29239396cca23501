"""What a call costs, and what it can win."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import isclose
from typing import Literal, TypeAlias

from cardcore.analysis.chips.betting import Round, Settlement
from cardcore.analysis.chips.reading import Chips, read_bet, read_round
from cardcore.analysis.equity.figures import Figure
from cardcore.analysis.explain.study import Study
from cardcore.errors import InputError
from cardcore.notation.amounts import Given
from cardcore.support.seat_names import with_verb

Close: TypeAlias = Literal["break-even", "too close to call"]
Decision: TypeAlias = Literal["call", "fold"] | Close


@dataclass(frozen=True)
class Price:
    """Equity has every seat at the showdown, so every seat pays the bet, as far as it can."""

    betting: Round
    bet: Fraction
    seat: int

    @staticmethod
    def read(study: Study, pot: Given, bet: Given, chips: Chips) -> "Price":
        betting = read_round(len(study.seats), pot, chips)
        price = Price(*read_bet(betting, bet, betting.deepest_rival(study.seat)), study.seat)
        if price.cost <= 0:
            has = with_verb(study.name(study.seat), "has")
            message = f"{has} nothing to call: the chips are in already"
            raise InputError(message, "bet", f"put_in-{study.seat}")
        return price

    @cached_property
    def called(self) -> Settlement:
        return self.betting.settle(self.bet)

    @property
    def cost(self) -> Fraction:
        return self.called.paid[self.seat] - self.betting.put_in[self.seat]

    @property
    def final_pot(self) -> Fraction:
        """As much of it as the seat can win."""
        return self.called.within_reach(self.seat)

    @property
    def needed(self) -> Fraction:
        return self.cost / self.final_pot

    @property
    def minimum_defence(self) -> Fraction | None:
        """How often the bet must be called, lest it profit with any two cards."""
        betting = self.betting
        bettor = betting.deepest_rival(self.seat)
        risk = self.called.paid[bettor] - betting.put_in[bettor]
        reward = betting.pot + sum(betting.put_in)
        return reward / (reward + risk) if risk > 0 else None

    def value(self, equity: float) -> float:
        """What calling gains over folding, on average: exactly 0 at the equity needed."""
        return (equity - float(self.needed)) * float(self.final_pot)

    def decision(self, equity: Figure) -> Decision:
        return call_decision(Figure(equity.value - float(self.needed), equity.margin))


def difference(one: float, other: float) -> float:
    """Exactly 0 where the two differ only by the rounding of floats.

    >>> difference(0.1 + 0.2, 0.3), difference(3.0, 1.0)
    (0.0, 2.0)
    """
    return 0.0 if isclose(one, other, rel_tol=1e-12) else one - other


def too_close(lead: Figure) -> Close | None:
    """Why there is no verdict, where one choice leads the other by that much."""
    if abs(lead.value) > lead.margin:
        return None
    return "too close to call" if lead.margin else "break-even"


def call_decision(lead: Figure) -> Decision:
    return too_close(lead) or ("call" if lead.value > 0 else "fold")


def rake_words(betting: Round) -> str:
    share, cap = betting.rake
    if not share:
        return "no rake"
    limit = "" if cap is None else f", up to {betting.text(cap)}"
    return f"a rake of {float(100 * share):g}%{limit}"
