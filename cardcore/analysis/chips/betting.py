"""One round of betting, and where its chips go at the showdown."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardcore.engine.circuits.groups import Order
from cardcore.notation.amounts import amount_text
from cardcore.poker.pots import Pot, make_pots

NOTHING = Fraction(0)


class Rake(NamedTuple):
    share: Fraction = NOTHING
    cap: Fraction | None = None

    def of(self, chips: Fraction) -> Fraction:
        taken = self.share * chips
        return taken if self.cap is None else min(taken, self.cap)


class Tournament(NamedTuple):
    payouts: tuple[Fraction, ...]
    """From first place down."""
    others: tuple[Fraction, ...]
    """The stacks that are not in the hand."""
    unit: str
    """That of the payouts."""


class Settlement(NamedTuple):
    """The chips once the betting is over."""

    paid: tuple[Fraction, ...]
    """What each seat has put in during the round, less what came back unmatched."""
    pots: tuple[Pot[Fraction], ...]
    """After the rake."""
    rake: Fraction

    def within_reach(self, seat: int) -> Fraction:
        """All that the seat can win."""
        return sum((pot.amount for pot in self.pots if seat in pot.seats), NOTHING)

    def gains(self, order: Order) -> list[Fraction]:
        """How each stack has changed since the round began, if the hands rank in that order."""
        gains = [-paid for paid in self.paid]
        for amount, seats in self.pots:
            halves = [order.high]
            if order.low and any(order.low[seat] for seat in seats):
                halves.append(order.low)
            for strengths in halves:
                best = max(strengths[seat] for seat in seats)
                winners = [seat for seat in seats if strengths[seat] == best]
                for seat in winners:
                    gains[seat] += amount / len(halves) / len(winners)
        return gains


class Round(NamedTuple):
    """The chips before a bet. `reading.py` makes these from text, and checks them."""

    pot: Fraction
    """What was in the middle when the round began."""
    stacks: tuple[Fraction | None, ...]
    """What each seat had when the round began. None covers any bet."""
    put_in: tuple[Fraction, ...]
    """What each seat has put in since."""
    rake: Rake = Rake()
    tournament: Tournament | None = None
    unit: str = ""
    notes: tuple[str, ...] = ()
    """How the amounts were read."""

    @property
    def seats(self) -> range:
        return range(len(self.stacks))

    @property
    def side_pots(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side pot that a bet of any size could make."""
        order = sorted(self.seats, key=self._depth)
        steps = (
            at for at in self.seats[1:-1] if self.stacks[order[at]] != self.stacks[order[at - 1]]
        )
        return tuple(tuple(sorted(order[at:])) for at in steps)

    def all_in(self, seat: int) -> Fraction | None:
        """The most that a seat can lose: None where it and another cover any bet."""
        rival = self.stacks[self.deepest_rival(seat)]
        return min((each for each in (self.stacks[seat], rival) if each is not None), default=None)

    def deepest_rival(self, seat: int) -> int:
        return max((at for at in self.seats if at != seat), key=self._depth)

    def pot_after_call(self, seat: int) -> Fraction:
        """The pot that the seat's bet or raise is a share of."""
        return self.pot + sum(self.put_in) + max(self.put_in) - self.put_in[seat]

    def settle(self, bet: Fraction, folded: int | None = None) -> Settlement:
        """Every seat but the one that folded makes its chips up to the bet, as far as it can."""
        offered = [bet if stack is None else min(bet, stack) for stack in self.stacks]
        if folded is not None:
            offered[folded] = self.put_in[folded]
        return self._collect(offered, folded)

    def check(self) -> Settlement:
        """No more chips go in."""
        return self._collect(self.put_in, None)

    def text(self, amount: Fraction | float) -> str:
        return amount_text(amount, self.unit)

    def _collect(self, offered: Sequence[Fraction], folded: int | None) -> Settlement:
        pots, returned = make_pots(offered, self.pot, () if folded is None else (folded,))
        paid = tuple(each - back for each, back in zip(offered, returned, strict=True))
        if not self.rake.share:
            return Settlement(paid, pots, NOTHING)
        raked, chips = [], NOTHING
        for amount, seats in pots:
            # The main pot pays first, until the cap is reached.
            raked.append(Pot(amount - self.rake.of(chips + amount) + self.rake.of(chips), seats))
            chips += amount
        return Settlement(paid, tuple(raked), self.rake.of(chips))

    def _depth(self, seat: int) -> tuple[bool, Fraction]:
        return self.stacks[seat] is None, self.stacks[seat] or NOTHING
