"""What staying in the hand costs, what it can win, and when that is too close to say."""

from fractions import Fraction
from math import isclose
from typing import Literal, NamedTuple, TypeAlias

from cardcore.analysis.equity.figures import Figure

Close: TypeAlias = Literal["break-even", "too close to call"]
CallOrFold: TypeAlias = Literal["call", "fold"] | Close


class Price(NamedTuple):
    cost: Fraction
    final_pot: Fraction
    """As much of it as the seat can win, after any rake."""

    @property
    def needed(self) -> Fraction:
        return self.cost / self.final_pot if self.final_pot else Fraction(0)

    def value(self, equity: float) -> float:
        """What staying gains over folding, on average: exactly 0 at the equity needed."""
        if not self.final_pot:  # A bet that nobody matched has come back.
            return float(-self.cost)
        return (equity - float(self.needed)) * float(self.final_pot)

    def decision(self, equity: Figure) -> CallOrFold:
        return call_or_fold(Figure(equity.value - float(self.needed), equity.margin))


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


def call_or_fold(lead: Figure) -> CallOrFold:
    return too_close(lead) or ("call" if lead.value > 0 else "fold")
