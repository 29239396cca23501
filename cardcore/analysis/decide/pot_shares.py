"""Each seat's equity in each pot, from one pass over the deals."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from cardcore.analysis.chips.betting import Round, Settlement
from cardcore.analysis.equity.calculation import equity_and_tallies
from cardcore.analysis.equity.figures import Figure, equity_in
from cardcore.analysis.equity.result import Equities
from cardcore.analysis.explain.study import Grouped, Study, kept_passes
from cardcore.engine.tally import Breakdown, Tally
from cardcore.poker.spot import Spot
from cardcore.support.work import Work


class PotShares(NamedTuple):
    in_pot: Callable[[tuple[int, ...], int], Figure]
    """A seat's equity in the pot that is for those seats."""

    @staticmethod
    def of(tally: Tally, breakdown: Breakdown, seats: int, sampled: bool) -> "PotShares":
        return PotShares(
            lambda pot, seat: equity_in(tally, breakdown.share_index(seats, pot, seat), sampled)
        )

    def equity(self, settlement: Settlement, seat: int) -> Figure:
        """The seat's share of all that it can win.

        The margins are added. That is nearly tight, since a seat tends to win its pots together.
        """
        whole, value, margin = settlement.within_reach(seat), 0.0, 0.0
        for amount, seats in settlement.pots:
            if seat in seats:
                figure, part = self.in_pot(seats, seat), float(amount / whole)
                value, margin = value + part * figure.value, margin + part * figure.margin
        return Figure(value, margin)

    def gain(self, settlement: Settlement, seat: int) -> Fraction:
        """How the seat's stack has changed since the round began, on average."""
        pots = (pot for pot in settlement.pots if seat in pot.seats)
        won = sum(amount * Fraction(self.in_pot(seats, seat).value) for amount, seats in pots)
        return won - settlement.paid[seat]


def pot_shares(study: Study, betting: Round) -> Work[PotShares]:
    """The pass serves a bet of any size. With no side pot, the headline has it all."""
    if not (breakdown := _breakdown(betting)):
        return PotShares(lambda pot, seat: study.headline.equities[seat])
    found = yield from study.grouped(breakdown)
    return PotShares.of(found.tallies.total, breakdown, len(study.seats), found.sampled)


def equity_with_pots(
    betting: Round, spot: Spot, exact: bool, samples: int | None, seed: str | None
) -> Work[Equities]:
    """The spot's figures, from a pass that also settles the side pots and is kept for the views."""
    breakdown = _breakdown(betting)
    equities, tallies = yield from equity_and_tallies(spot, exact, samples, seed, breakdown)
    kept = kept_passes(spot, equities.samples, equities.seed)
    kept[breakdown] = Grouped(tallies, equities.method == "sampled")
    return equities


def _breakdown(betting: Round) -> Breakdown | None:
    side_pots = betting.side_pots
    return Breakdown("whole", side_pots=side_pots) if side_pots else None
