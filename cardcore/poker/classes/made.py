"""The best hand in some cards, without its kickers, from counts and bit masks.

The plain ranker would take a second over a board's combos in a browser. It judges this in tests.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from cardcore.poker.cards import Rank
from cardcore.poker.games import Category, Game

RankSet: TypeAlias = int
"""Bit `rank` is set for each rank."""

OF_FIVE_CARDS = (
    Category.STRAIGHT,
    Category.FLUSH,
    Category.FULL_HOUSE,
    Category.STRAIGHT_FLUSH,
    Category.FIVE_OF_A_KIND,
)
"""The categories that leave no room for a kicker."""

_OF_A_KIND = {1: Category.HIGH_CARD, 2: Category.PAIR, 3: Category.TRIPS, 4: Category.QUADS}


class Made(NamedTuple):
    category: Category
    ranks: tuple[Rank, ...]
    """Those that make it. A straight has its height here."""


def rank_set(ranks: Sequence[Rank]) -> RankSet:
    return sum({1 << rank for rank in ranks})


@cache
def straight_sets(game: Game) -> tuple[RankSet, ...]:
    """Lowest first."""
    return tuple(rank_set(list(five)) for five in game.straights)


def straight_height(ranks: RankSet, jokers: int, straights: Sequence[RankSet]) -> int:
    """How high a straight the ranks make, counting from 1 for the lowest: 0 for none."""
    if ranks.bit_count() + jokers >= 5:
        for height in range(len(straights), 0, -1):
            if (straights[height - 1] & ~ranks).bit_count() <= jokers:
                return height
    return 0


def best_made(ranks: Sequence[Rank], jokers: int, flush: RankSet, game: Game) -> Made:
    """`ranks` are of the cards other than jokers, and `flush` of those in a flush, if any."""
    straights = straight_sets(game)
    hands = [_of_a_kind(ranks, jokers)]
    if height := straight_height(rank_set(ranks), jokers, straights):
        hands.append(Made(Category.STRAIGHT, (height,)))
    if height := straight_height(flush, jokers, straights):
        hands.append(Made(Category.STRAIGHT_FLUSH, (height,)))
    elif flush:
        held = [rank for rank in game.ranks if flush >> rank & 1]
        lacking = [rank for rank in reversed(game.ranks) if rank not in held]
        hands.append(Made(Category.FLUSH, tuple(sorted(held + lacking[:jokers])[-5:])))
    return max(hands, key=lambda hand: game.categories.index(hand.category))


def _of_a_kind(ranks: Sequence[Rank], jokers: int) -> Made:
    (most, top), *others = sorted([(ranks.count(rank), rank) for rank in set(ranks)], reverse=True)
    size, pairs = most + jokers, [rank for count, rank in others if count > 1]
    if pairs and size < 4:
        return Made(Category.FULL_HOUSE if size == 3 else Category.TWO_PAIR, (top, max(pairs)))
    return Made(_OF_A_KIND.get(size, Category.FIVE_OF_A_KIND), (top,) if size > 1 else ())
