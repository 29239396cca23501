"""Each seat's equity in each pot, from one pass over the deals."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardcore.analysis.chips.stakes import Settlement, Stakes
from cardcore.analysis.equity.calculation import equity_and_tallies
from cardcore.analysis.equity.figures import Figure, equity_in
from cardcore.analysis.equity.result import Equities
from cardcore.analysis.explain.context import Context, GroupedTallies, kept_passes
from cardcore.engine.tally import Breakdown, Tally
from cardcore.poker.spot import Spot
from cardcore.support.work import Work, remembered


class PotShares(NamedTuple):
    seats: tuple[int, ...]
    """Those of the table that are at the showdown."""
    breakdown: Breakdown
    figure: Callable[[int], Figure]
    """The equity at a place in a tally."""

    @staticmethod
    def of(seats: Sequence[int], breakdown: Breakdown, tally: Tally, sampled: bool) -> "PotShares":
        return PotShares(tuple(seats), breakdown, lambda at: equity_in(tally, at, sampled))

    def in_pot(self, pot: Sequence[int], seat: int) -> Figure:
        """A seat's equity in the pot that is for those seats."""
        if len(pot) == 1:
            return Figure(1.0, 0.0)
        places, place = tuple(map(self.seats.index, pot)), self.seats.index(seat)
        return self.figure(self.breakdown.share_index(len(self.seats), places, place))

    def equity(self, settlement: Settlement, seat: int) -> Figure:
        """The seat's share of all that it can win.

        The margins are added. That is nearly tight, since a seat tends to win its pots together.
        """
        whole, value, margin = settlement.within_reach(seat), 0.0, 0.0
        for amount, seats in settlement.pots:
            if amount and seat in seats:
                figure, part = self.in_pot(seats, seat), float(amount / whole)
                value, margin = value + part * figure.value, margin + part * figure.margin
        return Figure(value, margin)

    def gain(self, settlement: Settlement, seat: int) -> Fraction:
        """How the seat's stack has changed since the round began, on average."""
        pots = (pot for pot in settlement.pots if seat in pot.seats)
        won = sum(amount * Fraction(self.in_pot(seats, seat).value) for amount, seats in pots)
        return won - settlement.paid[seat]


def pot_shares(context: Context, stakes: Stakes, seats: Sequence[int]) -> Work[PotShares]:
    """The pass serves a bet of any size. With no side pot, the main result has it all."""
    breakdown = Breakdown("whole", side_pots=stakes.side_pots(seats))
    if not breakdown.side_pots:
        return PotShares(tuple(seats), breakdown, context.result.equities.__getitem__)
    found = yield from kept_pass(context, breakdown)
    return PotShares.of(seats, breakdown, found.tallies.total, found.sampled)


@remembered(32)
def kept_pass(context: Context, breakdown: Breakdown | None) -> Work[GroupedTallies]:
    """One answer can have more spots than a context keeps, and each new amount needs them all."""
    return context.grouped(breakdown)


def equity_with_pots(
    stakes: Stakes, spot: Spot, exact: bool, samples: int | None, seed: str | None
) -> Work[Equities]:
    """The spot's figures, from a pass that also settles the side pots and is kept for the views."""
    side_pots = stakes.side_pots(stakes.table.seats)
    breakdown = Breakdown("whole", side_pots=side_pots) if side_pots else None
    equities, tallies = yield from equity_and_tallies(spot, exact, samples, seed, breakdown)
    kept = kept_passes(spot, equities.samples, equities.seed)
    kept[breakdown] = GroupedTallies(tallies, equities.method == "sampled")
    return equities
