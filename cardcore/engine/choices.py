"""The ways to fill each seat and the board, once the known cards are out of the deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product, repeat
from math import comb, gcd
from typing import TYPE_CHECKING, NamedTuple

from cardcore.engine.columns import Columns, constants, from_rows, stacked, subsets
from cardcore.poker.cards import Card, CardSet, rank_of
from cardcore.poker.ranges import Combo, Described, Holding, Known, Pattern, Weighted, make_combo
from cardcore.poker.spot import Spot

if TYPE_CHECKING:
    from cardcore.engine.omaha.picks import Picks


class Choices(NamedTuple):
    """A hand is the known cards, one of the picks if there are any, and drawn cards."""

    deck: Sequence[Card]
    known: Combo = ()
    picks: Sequence[Combo] = ()
    weights: Sequence[int] | None = None
    """Of the picks, in lowest terms, unless they are all alike."""
    drawn: int = 0
    described: "Picks | None" = None
    """The picks again, where there may be too many to go through one by one."""

    @property
    def picked(self) -> int:
        """How many cards a pick has."""
        return self.described.size if self.described else len(self.picks[0]) if self.picks else 0

    @property
    def is_pattern(self) -> bool:
        return bool(self.picks and self.drawn)

    @property
    def size(self) -> int:
        """How many different hands there are."""
        if not self.drawn:
            return len(self.picks) or 1
        return sum(comb(len(self._pool(pick)), self.drawn) for pick in self.picks or [()])

    def columns(self) -> Columns:
        """Every one of those hands."""
        if self.described:
            return self.described.columns
        if not self.drawn:
            return from_rows(self.picks or [self.known])
        pools = ((pick, self._pool(pick)) for pick in self.picks or [()])
        return stacked(
            constants(self.known + pick, comb(len(pool), self.drawn)) + subsets(pool, self.drawn)
            for pick, pool in pools
        )

    def hands(self) -> Iterator[tuple[tuple[Card, ...], int]]:
        """Every one of those hands, with its weight."""
        return zip(zip(*self.columns(), strict=True), self.weights or repeat(1), strict=False)

    def _pool(self, pick: Combo) -> Sequence[Card]:
        """The cards to draw from. A pick is the first of its ranks, so no hand comes up twice."""
        last = {rank_of(card): card for card in reversed(pick)}
        return (
            [card for card in self.deck if card > last.get(rank_of(card), -1)]
            if pick
            else self.deck
        )


class Setup(NamedTuple):
    """A spot, ready to deal."""

    spot: Spot
    board: Choices
    seats: tuple[Choices, ...]
    second_board: Choices | None = None

    @property
    def boards(self) -> tuple[Choices, ...]:
        return (self.board, self.second_board) if self.second_board else (self.board,)

    @property
    def picking_seats(self) -> list[int]:
        """Those with a range or a pattern: only they can need the same cards."""
        return [seat for seat, choices in enumerate(self.seats) if choices.picks]


def set_up(spot: Spot) -> Setup:
    known = spot.known_cards
    deck = [card for card in spot.game.deck if not known >> card & 1]
    size = spot.game.board_size
    board, *second = (Choices(deck, make_combo(b), drawn=size - len(b)) for b in spot.boards)
    seats = tuple(_choices(seat, deck, known, spot.game.hole_size) for seat in spot.seats)
    return Setup(spot, board, seats, *second)


def _choices(holding: Holding, deck: list[Card], known: CardSet, hole_size: int) -> Choices:
    match holding:
        case Known(cards):
            return Choices(deck, cards, drawn=hole_size - len(cards))
        case Weighted(weights):
            is_live = set(deck).issuperset
            live = {combo: weight for combo, weight in weights if is_live(combo)}
            unit = gcd(*live.values())
            reduced = [weight // unit for weight in live.values()]
            return Choices(deck, picks=list(live), weights=reduced if max(reduced) > 1 else None)
        case Described():
            from cardcore.engine.omaha.picks import picks_of  # A download of its own.

            hands = picks_of(holding, known)
            return Choices(deck, picks=hands, weights=hands.weights, described=hands)
        case Pattern(ranks):
            ways = (
                combinations([card for card in deck if rank_of(card) == rank], count)
                for rank, count in Counter(ranks).items()
            )
            picks = sorted((make_combo(sum(way, ())) for way in product(*ways)), reverse=True)
            return Choices(deck, picks=picks, drawn=hole_size - len(ranks))
