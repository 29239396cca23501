"""What a bet is worth to one of two seats, in chips or in prize money."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from cardcore.analysis.chips.betting import Rake, Round, Settlement
from cardcore.analysis.decide.money import Orders
from cardcore.analysis.decide.price import Close, difference, too_close
from cardcore.analysis.equity.figures import Figure
from cardcore.engine.circuits.groups import Order

Alternative: TypeAlias = Literal["check", "fold"]
Worth: TypeAlias = Callable[[Settlement, Order], float]

_POT_SHARES = tuple(map(Fraction, ("1/4", "1/2", "3/4", "1", "3/2", "2")))
_NO_SHOWDOWN = Order((1, 1))


class BetSize(NamedTuple):
    """Another size, with the same folds and the same hands calling."""

    size: Fraction
    value: float
    break_even: float | None
    folds_needed: float | None


class BetWorth(NamedTuple):
    """Each value is what the seat gains over giving up the pot, on average."""

    value: float
    margin: float
    if_folded: float
    if_called: float | None
    alternative: float
    """That of checking, or 0 for folding."""
    break_even: float | None
    """The chance of a fold at which the bet is worth 0. None if nothing ever calls."""
    folds_needed: float | None
    """That at which it is worth as much as the alternative."""
    decision: Literal["bet"] | Alternative | Close
    sizes: tuple[BetSize, ...]
    unit: str


class BetSpot(NamedTuple):
    betting: Round
    size: Fraction
    seat: int
    folds: float
    called: Orders | None
    checked: Orders | None
    """None where the seat is behind, and cannot check."""
    rakes_folds: bool

    @property
    def alternative(self) -> Alternative:
        return "check" if self.checked else "fold"

    def judge(self, worth: Worth, unit: str) -> BetWorth:
        betting = self.betting
        unraked = betting if self.rakes_folds else betting._replace(rake=Rake())
        given_up = worth(betting.settle(self.size, self.seat), _NO_SHOWDOWN)
        if_folded = worth(unraked.settle(self.size, 1 - self.seat), _NO_SHOWDOWN) - given_up

        def showdown(orders: Orders, settlement: Settlement) -> Figure:
            value, margin = orders.average(lambda order: worth(settlement, order))
            return Figure(difference(value, given_up), margin)

        other = showdown(self.checked, betting.check()) if self.checked else Figure(0.0, 0.0)

        def at(size: Fraction) -> tuple[BetSize, Figure | None]:
            if not self.called:
                return BetSize(size, if_folded, None, None), None
            called = showdown(self.called, betting.settle(size))
            value = difference(self.folds * if_folded, (self.folds - 1) * called.value)
            folds = (_folds_for(aim, if_folded, called.value) for aim in (0, other.value))
            return BetSize(size, value, *folds), called

        now, called = at(self.size)
        margin = (1 - self.folds) * called.margin if called else 0.0
        lead = Figure(difference(now.value, other.value), margin + other.margin)
        return BetWorth(
            now.value,
            margin,
            if_folded,
            called.value if called else None,
            other.value,
            now.break_even,
            now.folds_needed,
            too_close(lead) or ("bet" if lead.value > 0 else self.alternative),
            tuple(at(size)[0] for size in self._sizes()),
            unit,
        )

    def _sizes(self) -> list[Fraction]:
        """The usual shares of the pot, this size, and all in."""
        betting, most = self.betting, self.betting.all_in(self.seat)
        sizes = [max(betting.put_in) + s * betting.pot_after_call(self.seat) for s in _POT_SHARES]
        sizes.append(self.size)
        if most is not None:
            sizes = [*(size for size in sizes if size < most), most]
        return sorted({size for size in sizes if size > max(betting.put_in)})


def _folds_for(aim: float, if_folded: float, if_called: float) -> float | None:
    """The least chance of a fold at which the bet is worth that much."""
    if if_called >= aim:
        return 0.0
    return (aim - if_called) / (if_folded - if_called) if if_folded >= aim else None
