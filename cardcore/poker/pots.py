"""The main pot and the side pots, from what each seat put in."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

Exact = TypeVar("Exact", int, Fraction, Decimal)


class Pot(NamedTuple, Generic[Exact]):
    amount: Exact
    seats: tuple[int, ...]
    """Those that can win it, from 0."""


class Pots(NamedTuple, Generic[Exact]):
    pots: tuple[Pot[Exact], ...]
    """The main pot first. Each is for fewer seats than the last, and none is empty."""
    returned: tuple[Exact, ...]
    """For each seat, the chips that nobody matched."""


def make_pots(put_in: Sequence[Exact], middle: Exact, folded: Collection[int] = ()) -> Pots[Exact]:
    """The pots, where `middle` was there already and every seat that has not folded can win it.

    >>> pots, returned = make_pots([200, 120, 40], 30)
    >>> pots
    (Pot(amount=150, seats=(0, 1, 2)), Pot(amount=160, seats=(0, 1)))
    >>> returned
    (80, 0, 0)
    """
    nothing = middle - middle
    order = sorted(range(len(put_in)), key=put_in.__getitem__)
    most_matched = put_in[order[-2]] if len(put_in) > 1 else nothing
    matched = [most_matched if seat == order[-1] else own for seat, own in enumerate(put_in)]
    pots: list[Pot[Exact]] = []
    level, carried = nothing, middle
    for at, seat in enumerate(order):
        carried += (matched[seat] - level) * (len(order) - at)
        level = matched[seat]
        if carried and seat not in folded:
            pots.append(Pot(carried, tuple(sorted(set(order[at:]).difference(folded)))))
            carried = nothing
    if carried and pots:  # What folded seats put in above every live one.
        pots[-1] = Pot(pots[-1].amount + carried, pots[-1].seats)
    elif carried:
        pots.append(Pot(carried, tuple(seat for seat in sorted(order) if seat not in folded)))
    return Pots(tuple(pots), tuple(all_ - part for all_, part in zip(put_in, matched, strict=True)))


def winnings(
    pots: Sequence[Pot[Fraction]], high: Sequence[int], low: Sequence[int] = ()
) -> list[Fraction]:
    """What each seat takes, given the strength of its hand. A low of 0 does not qualify.

    >>> pots = [Pot(Fraction(150), (0, 1, 2)), Pot(Fraction(160), (0, 1))]
    >>> [int(won) for won in winnings(pots, [1, 1, 2])]
    [80, 80, 150]
    """
    won = [Fraction(0)] * len(high)
    for amount, seats in pots:
        halves = [high, low] if low and any(low[seat] for seat in seats) else [high]
        for strengths in halves:
            best = max(strengths[seat] for seat in seats)
            winners = [seat for seat in seats if strengths[seat] == best]
            for seat in winners:
                won[seat] += amount / len(halves) / len(winners)
    return won
