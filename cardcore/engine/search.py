"""In how many ways the seats can be dealt together. That is a search, so it is bounded."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from math import comb, prod
from operator import and_, or_

from cardcore.engine.choices import Setup
from cardcore.poker.cards import CardSet, card_set, rank_of
from cardcore.poker.ranges import Combo

MOST_STEPS = 60_000
"""About a fifth of a second in the browser."""
_MANY_ROWS = 20_000
_MOST_PICKS = 300_000
_PICKS_A_STEP = 1000


class _TooLongError(Exception):
    pass


def can_be_dealt(setup: Setup) -> bool:
    """False only where it is certain that the seats cannot all have a hand."""
    if _first_picks_fit(setup):
        return True
    try:
        return _Search(setup, enough=1).ways() > 0
    except _TooLongError:
        return not _lacks_a_rank(setup)


def _first_picks_fit(setup: Setup) -> bool:
    """Whether each seat in turn finds a pick, as is usual, with no need to go back."""
    taken: set[int] = set()
    for seat in setup.seats:
        if seat.picks:
            if not (pick := next(filter(taken.isdisjoint, seat.picks), None)):
                return False
            taken.update(pick)
    return True


def _lacks_a_rank(setup: Setup) -> bool:
    """Whether the seats need more of some rank than is left, as five seats of `A2+` do."""
    needed: Counter[int] = Counter()
    for seat in setup.seats:
        if seat.described:
            needed += seat.described.least_ranks
        elif seat.picks:
            needed += reduce(and_, (Counter(map(rank_of, pick)) for pick in seat.picks))
    return not needed <= Counter(map(rank_of, setup.board.deck))


def count_deals(setup: Setup, enough: int | None = None) -> int | None:
    """How many deals there are, or None where that is too long a search.

    With `enough`, the search may stop at any number that is at least that.
    """
    if any(seat.is_pattern for seat in setup.seats):
        return None
    draws = _count_draws(setup)
    try:
        return _Search(setup, enough and -(-enough // draws)).ways() * draws
    except _TooLongError:
        return None


def count_pairings(setup: Setup) -> int:
    """How many deals two seats without a pattern have: never too long a search."""
    return _Search(setup, None).ways() * _count_draws(setup)


def most_deals(setup: Setup) -> int:
    """A bound on the number of deals: what it would be if no picks clashed or repeated a hand."""
    return prod(len(seat.picks) for seat in setup.seats if seat.picks) * _count_draws(setup)


def count_rows(setup: Setup, seats: Iterable[int]) -> int:
    """How many ways there are to deal those seats and any second board, or else a bound."""
    alone = setup._replace(
        board=setup.board._replace(drawn=0), seats=tuple(setup.seats[seat] for seat in seats)
    )
    rows = count_deals(alone, _MANY_ROWS)
    return rows if rows and rows < _MANY_ROWS else most_deals(alone)


def _count_draws(setup: Setup) -> int:
    """The ways to draw the random cards, once every pick is made."""
    left = len(setup.board.deck) - sum(seat.picked for seat in setup.seats)
    ways = 1
    for place in (*setup.seats, *setup.boards):
        ways *= comb(left, place.drawn)
        left -= place.drawn
    return ways


class _Search:
    """Deals the narrowest range first, and remembers the answer for each set of cards taken."""

    def __init__(self, setup: Setup, enough: int | None) -> None:
        self._seats = sorted((s for s in setup.seats if s.picks), key=lambda seat: len(seat.picks))
        self._ranges = [seat.picks for seat in self._seats]
        self._holders: list[dict[int, int]] = []
        self._enough = enough
        self._seen: dict[CardSet, int] = {}
        self._steps = 0
        longest = max((len(seat.picks) for seat in self._seats if seat.described), default=0)
        self._step_cost = 1 + longest // _PICKS_A_STEP

    def ways(self) -> int:
        if len(self._ranges) < 2:
            return prod(map(len, self._ranges))
        if len(self._ranges[-1]) > _MOST_PICKS:
            raise _TooLongError
        self._holders = [
            s.described.holders if s.described else _holders(s.picks) for s in self._seats
        ]
        cards = card_set(card for holders in self._holders for card in holders)
        if cards.bit_count() < sum(seat.picked for seat in self._seats):
            return 0
        return self._from(0, 0, [(1 << len(picks)) - 1 for picks in self._ranges])

    def _from(self, seat: int, taken: CardSet, live: list[int]) -> int:
        """`live` has, for this seat and each later one, a bit for each pick that is still open."""
        if len(live) <= 1 or not all(live):
            return prod(picks.bit_count() for picks in live)
        if taken in self._seen:
            return self._seen[taken]
        ways, (untried, *later) = 0, live
        while untried and not (self._enough and ways >= self._enough):
            self._steps += len(later) * self._step_cost
            if self._steps > MOST_STEPS:
                raise _TooLongError
            index = untried.bit_length() - 1
            untried ^= 1 << index
            pick = self._ranges[seat][index]
            still_live = [
                picks & ~reduce(or_, [holders.get(card, 0) for card in pick])
                for picks, holders in zip(later, self._holders[seat + 1 :], strict=True)
            ]
            ways += self._from(seat + 1, taken | card_set(pick), still_live)
        self._seen[taken] = ways
        return ways


def _holders(picks: Sequence[Combo]) -> dict[int, int]:
    """For each card, a bit for each pick that holds it."""
    holders: dict[int, int] = {}
    for index, pick in enumerate(picks):
        bit = 1 << index
        for card in pick:
            holders[card] = holders.get(card, 0) | bit
    return holders
