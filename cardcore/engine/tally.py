"""What the engine gives back: whole numbers, to be divided last."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations, compress
from typing import Literal, NamedTuple

from cardcore.engine.circuits.groups import Order, possible_orders
from cardcore.engine.circuits.showdown import Share, possible_shares, share_by_share
from cardcore.poker.spot import Spot


class Tally(NamedTuple):
    """Some deals: their weight, and for each seat the weight of those that give it each share.

    Deals in which a seat takes nothing are not listed for it. After the seats' shares of the main
    pot come those of the seats of each side pot.
    """

    weight: int
    shares: tuple[dict[Share, int], ...]
    orders: dict[Order, int] | None = None
    """In place of the shares, where a breakdown asks for it: the weight of each order."""


class Sorter(NamedTuple):
    """A circuit from the game, a board, the lanes dealt and a seat's cards to the groups."""

    circuit: Callable[..., object]
    board: tuple[int, ...]
    keys: tuple[str, ...]


class Breakdown(NamedTuple):
    """Which groups of deals to tally apart, in the same pass.

    - `card`: each card, with the deals whose board holds it.
    - `combo`: each two-card combo, with the deals where `seat` holds it.
    - `category`: each `(seat, category)`, with the deals where that seat ends with it.
    - `class`: each of the sorter's keys, with the deals where `seat` has a hand of that class.
    - `order`: each `Order`, with the deals whose hands rank in it.
    - `whole`: no groups, for the sake of the side pots alone.

    Of two boards, `card` and `category` look at the first.
    """

    by: Literal["card", "combo", "category", "class", "order", "whole"]
    seat: int = 0
    side_pots: tuple[tuple[int, ...], ...] = ()
    """The seats that can win each. Its seats are among those of the one before."""
    sorter: Sorter | None = None
    counts_orders: bool = False
    """Whether to count how the hands rank, and not the shares. For three seats or more."""

    def share_index(self, seats: int, pot: tuple[int, ...], seat: int) -> int:
        """Where a tally has a seat's shares of the pot that is for those of the spot's seats."""
        pots = [tuple(range(seats)), *self.side_pots]
        return sum(map(len, pots[: pots.index(pot)])) + pot.index(seat)

    def keys(self, spot: Spot) -> list[Hashable]:
        """The groups, in the order of their planes."""
        match self.by:
            case "card":
                return list(spot.game.deck)
            case "combo":
                return list(combinations(reversed(spot.game.deck), 2))
            case "category":
                seats = range(len(spot.seats))
                return [(seat, category) for seat in seats for category in spot.game.categories]
            case "class":
                return list(self.sorter.keys if self.sorter else ())
            case "order":
                return list(possible_orders(spot.game.has_halves, len(spot.seats)))
            case "whole":
                return []


class Tallies(NamedTuple):
    deals: int
    total: Tally
    groups: dict[Hashable, Tally]
    """Those groups of the breakdown that have any deals."""


def add_up(tallies: Iterable[Tally], seats: int) -> Tally:
    """The tally of all their deals together."""
    weight = 0
    shares: tuple[dict[Share, int], ...] = tuple({} for _ in range(seats))
    orders: dict[Order, int] = {}
    for tally in tallies:
        weight += tally.weight
        if tally.orders:
            orders |= {key: orders.get(key, 0) + more for key, more in tally.orders.items()}
        for sums, more in zip(shares, tally.shares, strict=True):
            for share, amount in more.items():
                sums[share] = sums.get(share, 0) + amount
    return Tally(weight, shares, orders or None)


def add_tallies(parts: Sequence[Tallies], order: Iterable[Hashable]) -> Tallies:
    """The tallies of all their deals together, with the groups in that order."""
    seats = len(parts[0].total.shares)
    keys = [key for key in order if any(key in part.groups for part in parts)]
    return Tallies(
        sum(part.deals for part in parts),
        add_up((part.total for part in parts), seats),
        {key: add_up((p.groups[key] for p in parts if key in p.groups), seats) for key in keys},
    )


def heads_up_tally(seat: int, wins: int, ties: int, weight: int) -> Tally:
    """The tally of two seats, from the wins of one."""
    whole, half = possible_shares(False, 2)
    losses = weight - wins - ties
    won = (losses, wins) if seat else (wins, losses)
    shares = ({whole: amount, half: ties} for amount in won)
    return Tally(weight, tuple({k: v for k, v in share.items() if v} for share in shares))


class Sums:
    """Running sums of the showdown's planes: for all deals, then for each group."""

    def __init__(self, spot: Spot, breakdown: Breakdown | None) -> None:
        sizes = (len(spot.seats), *map(len, breakdown.side_pots if breakdown else ()))
        self._seats, self._meanings = sum(sizes), _meanings(spot.game.has_halves, sizes)
        self._keys = breakdown.keys(spot) if breakdown else []
        counts_orders = breakdown and breakdown.counts_orders
        self._orders = possible_orders(spot.game.has_halves, sizes[0]) if counts_orders else []
        self._size = 1 + len(self._orders or self._meanings)
        self._sums = [0] * self._size * (1 + len(self._keys))
        self.deals = 0

    def add(self, deals: int, counts: Sequence[int], weight: int = 1) -> None:
        self.deals += deals
        self._sums = [old + weight * new for old, new in zip(self._sums, counts, strict=True)]

    def tallies(self) -> Tallies:
        groups = {
            key: self._tally(at)
            for at, key in enumerate(self._keys, 1)
            if self._sums[at * self._size]
        }
        return Tallies(self.deals, self._tally(0), groups)

    def _tally(self, group: int) -> Tally:
        weight, *sums = self._sums[group * self._size : (group + 1) * self._size]
        if self._orders:
            return Tally(weight, (), dict(compress(zip(self._orders, sums, strict=True), sums)))
        seats: tuple[dict[Share, int], ...] = tuple({} for _ in range(self._seats))
        # In hi-lo, planes can mean the same share: half of the pot, or all of its high half.
        for (seat, share), amount in compress(zip(self._meanings, sums, strict=True), sums):
            seats[seat][share] = seats[seat].get(share, 0) + amount
        return Tally(weight, seats)


@lru_cache(maxsize=16)
def _meanings(has_halves: bool, pot_sizes: tuple[int, ...]) -> list[tuple[int, Share]]:
    """Of each plane from `settle` but the first: its seat's place in a tally, and its share."""
    seats = [shares for size in pot_sizes for shares in [possible_shares(has_halves, size)] * size]
    return share_by_share([[(at, share) for share in shares] for at, shares in enumerate(seats)])
