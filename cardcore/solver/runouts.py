"""The boards that may come. Of cards that an exchange of suits makes alike, one stands for all."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, permutations
from typing import NamedTuple, TypeAlias

from cardcore.poker.cards import SUITS, Card
from cardcore.poker.ranges import Combo, Weight
from cardcore.poker.spot import Spot
from cardcore.solver.locks import Locked
from cardcore.solver.tree import RIVER

Exchange: TypeAlias = tuple[int, ...]
"""The suit that each suit becomes."""
Ranges: TypeAlias = tuple[Mapping[Combo, Weight], ...]

UNCHANGED: Exchange = tuple(SUITS)


class Runout(NamedTuple):
    board: tuple[Card, ...]
    chance: float
    """Of its last card or one like it, given any two hands that hold none of them."""
    sizes: tuple[int, int]
    """How many hands each player has left."""
    exchanges: tuple[Exchange, ...] = ()
    """Those that change nothing here, other than doing nothing."""
    following: tuple["Runout", ...] = ()

    def with_all_following(self) -> Iterator["Runout"]:
        yield self
        for each in self.following:
            yield from each.with_all_following()


def exchanged(card: Card, exchange: Exchange) -> Card:
    return card & ~3 | exchange[card & 3]


def exchanged_combo(combo: Combo, exchange: Exchange) -> Combo:
    one, other = combo[0] & ~3 | exchange[combo[0] & 3], combo[1] & ~3 | exchange[combo[1] & 3]
    return (one, other) if one > other else (other, one)


def symmetries(spot: Spot, ranges: Ranges, locked: Locked) -> tuple[Exchange, ...]:
    """The exchanges that change neither the known cards, nor the ranges, nor any lock."""
    if len(spot.board) == RIVER:
        return ()
    dealt = [[card] for place in locked for card in place.board[len(spot.board) :]]
    by_combo: list[Mapping[Combo, object]] = [*ranges, *locked.values()]
    return tuple(
        way
        for way in permutations(SUITS)
        if way != UNCHANGED
        and all(_keeps(way, cards) for cards in (spot.board, spot.dead, *dealt))
        and all(each.get(exchanged_combo(c, way)) == each[c] for each in by_combo for c in each)
    )


def _keeps(exchange: Exchange, cards: Sequence[Card]) -> bool:
    return all(exchanged(card, exchange) in cards for card in cards)


def deal_out(spot: Spot, ranges: Ranges, exchanges: tuple[Exchange, ...]) -> Runout:
    """The ranges hold no card of the board."""
    first, second = ranges
    holders = [Counter(chain.from_iterable(weights)) for weights in ranges]
    deck = [card for card in spot.game.deck if card not in (*spot.board, *spot.dead)]

    def following(earlier: Runout) -> Iterable[Runout]:
        dealt, ways = earlier.board[len(spot.board) :], earlier.exchanges
        left = [card for card in deck if card not in dealt]
        for card in left:
            alike = {card, *[exchanged(card, way) for way in ways]}
            if card == min(alike):
                both = (max(card, *dealt), min(card, *dealt)) if dealt else ()
                sizes = (
                    earlier.sizes[0] - holders[0][card] + (both in first),
                    earlier.sizes[1] - holders[1][card] + (both in second),
                )
                runout = Runout((*earlier.board, card), len(alike) / (len(left) - 4), sizes)
                if len(runout.board) < RIVER:
                    runout = completed(runout, [way for way in ways if _keeps(way, [card])])
                yield runout

    def completed(runout: Runout, ways: Sequence[Exchange]) -> Runout:
        runout = runout._replace(exchanges=tuple(ways))
        return runout._replace(following=tuple(following(runout)))

    start = Runout(spot.board, 1.0, (len(first), len(second)))
    return start if len(spot.board) == RIVER else completed(start, exchanges)


def stand_ins(start: Runout, board: Sequence[Card]) -> tuple[list[Runout], Exchange]:
    """The runouts that stand for that board, street by street, and the exchange that gives them."""
    found, so_far = [start], UNCHANGED
    for card in board[len(start.board) :]:
        earlier = found[-1]
        ways = [tuple(way[suit] for suit in so_far) for way in (UNCHANGED, *earlier.exchanges)]
        so_far = min(ways, key=lambda way: exchanged(card, way))
        found += [each for each in earlier.following if each.board[-1] == exchanged(card, so_far)]
    return found, so_far
