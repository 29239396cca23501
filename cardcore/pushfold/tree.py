"""Every way for the betting to go, when each seat goes all in or folds."""

from math import comb
from typing import NamedTuple, TypeAlias

from cardcore.errors import InputError
from cardcore.pushfold.payoffs import Payoffs
from cardcore.pushfold.situation import Turn

AllIn: TypeAlias = tuple[int, ...]
"""An end of the betting: the seats that are still in."""

_ORDERS = (1, 1, 3, 13, 75, 541, 4683, 47293, 545835, 7087261)
"""The ways for so many hands to rank, with ties."""
_MOST_ENDINGS = 2000


class Fork(NamedTuple):
    push: Turn | AllIn
    fold: Turn | AllIn | None
    """None where the seat has no choice: it is all in already, or has nothing to call."""
    pushes: int
    """How many have chosen to go all in before."""


class Tree(NamedTuple):
    forks: dict[Turn, Fork]
    """In order of action."""
    ends: list[AllIn]
    most_pushes: int
    is_cut: bool
    """Whether a seat has to fold anywhere, because that many have gone all in before it."""


def grow(payoffs: Payoffs, most_pushes: int = 3) -> Tree:
    seats = range(len(payoffs.stacks))
    most_pushes = _affordable(len(seats), payoffs.behind.count(0), most_pushes)
    forks: dict[Turn, Fork] = {}
    ends: list[AllIn] = []
    cut = []

    def visit(seat: int, against: AllIn, pushes: int) -> Turn | AllIn:
        if not (others := (*against, *seats[seat + 1 :])) or seat == len(seats):
            ends.append(against or (seat,))
            return ends[-1]
        most = max(payoffs.bets[other] + payoffs.behind[other] for other in others)
        turn = Turn(seat, against)
        if not payoffs.behind[seat] or (0 < payoffs.bets[seat] >= most):
            forks[turn] = Fork(visit(seat + 1, (*against, seat), pushes), None, pushes)
        elif pushes < most_pushes:
            push = visit(seat + 1, (*against, seat), pushes + 1)
            forks[turn] = Fork(push, visit(seat + 1, against, pushes), pushes)
        else:
            cut.append(turn)
            return visit(seat + 1, against, pushes)
        return turn

    visit(0, (), 0)
    in_order = sorted(forks, key=lambda turn: (turn.seat, turn.against[::-1]))
    return Tree({turn: forks[turn] for turn in in_order}, ends, most_pushes, bool(cut))


def _affordable(seats: int, posted: int, wanted: int) -> int:
    """How many may choose to go all in, besides those whom a blind or an ante has put all in."""
    for most in range(wanted, 1, -1):
        counts = range(min(most, seats - posted) + 1)
        if sum(comb(seats - posted, n) * _ORDERS[posted + n] for n in counts) <= _MOST_ENDINGS:
            return most
    message = f"The blinds and antes put {posted} players all in, which is too many to solve"
    raise InputError(f"{message}: check that they are in the unit of the stacks", "ante", "stacks")
