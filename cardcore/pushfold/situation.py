"""A table before anyone has acted, and what is played for."""

from fractions import Fraction
from typing import NamedTuple

from cardcore.poker.table import positions
from cardcore.support.wording import listed

MOST_SEATS = 9


class Turn(NamedTuple):
    """A seat's turn to act. Seats count from 0, in order of action."""

    seat: int
    against: tuple[int, ...] = ()
    """The earlier seats that are all in. The other earlier ones have folded."""

    @property
    def key(self) -> str:
        """For a link: the number of the seat from 1, and then those of the others.

        >>> Turn(3, (0, 2)).key
        '413'
        """
        return "".join(str(seat + 1) for seat in (self.seat, *self.against))

    def name(self, seats: int) -> str:
        """
        >>> Turn(1).name(4), Turn(3, (0, 2)).name(4)
        ('BTN', 'BB vs CO and SB')
        """
        names = seat_names(seats)
        others = [names[seat] for seat in self.against]
        return f"{names[self.seat]} vs {listed(others)}" if others else names[self.seat]


class Situation(NamedTuple):
    stacks: tuple[Fraction, ...]
    """At the start of the hand, in order of action."""
    small_blind: Fraction = Fraction(1, 2)
    ante: Fraction = Fraction(0)
    big_blind_ante: Fraction = Fraction(0)
    payouts: tuple[Fraction, ...] = ()
    others: tuple[Fraction, ...] = ()
    """The stacks at other tables."""
    bounties: tuple[Fraction, ...] = ()
    """The whole bounty on each seat."""
    is_progressive: bool = False
    unit: str = "bb"
    """That of the payouts, the bounties and every value."""
    locks: tuple[tuple[Turn, tuple[float, ...]], ...] = ()
    """How often each hand goes all in, where that is not to be solved."""
    notes: tuple[str, ...] = ()


def seat_names(seats: int) -> tuple[str, ...]:
    """In order of action."""
    return (*positions(seats, 2)[2:], "SB", "BB")
