"""Counting what is no plain sum: a shared rank, a shape, a total or an order."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations
from math import perm

from cardcore.dealing.deck import DeckCard
from cardcore.odds.conditions import BUST, Finding
from cardcore.odds.poker_hands import by_poker_hand
from cardcore.odds.polynomials import Polynomial, Polynomials
from cardcore.odds.question import Question
from cardcore.odds.walk import Split, blocks_by, every_draw, walk
from cardcore.poker.cards import ACE, RANKS, SUITS, rank_of, suit_of


def by_shared_rank(_: Question, polynomials: Polynomials) -> Split:
    def advance(state: int, rank: int, count: int) -> list[tuple[int, int]]:
        return [(state, 1)] if count < 2 or rank not in RANKS else []

    unshared = walk(polynomials, blocks_by(polynomials, rank_of, RANKS), 0, advance).get(0, 0)
    return {0: unshared, 1: every_draw(polynomials, list(polynomials.left)) - unshared}


def by_shape(_: Question, polynomials: Polynomials) -> Split:
    def advance(
        lengths: tuple[int, ...], suit: int, count: int
    ) -> list[tuple[tuple[int, ...], int]]:
        return [(tuple(sorted((*lengths, count), reverse=True)) if suit in SUITS else lengths, 1)]

    start: tuple[int, ...] = ()
    return dict[Finding, Polynomial](
        walk(polynomials, blocks_by(polynomials, suit_of, SUITS), start, advance).items()
    )


def pips(card: int) -> int:
    """A card's value at blackjack, with an ace as 1."""
    return 1 if rank_of(card) == ACE else min(rank_of(card) + 2, 10)


def blackjack_total(hard: int, has_ace: bool) -> int:
    """One ace counts 11 where that does not bust."""
    return hard + 10 if has_ace and hard + 10 < BUST else min(hard, BUST)


def by_total(_: Question, polynomials: Polynomials) -> Split:
    values = (*range(10, 0, -1), 0)

    def advance(
        state: tuple[int, bool], index: int, count: int
    ) -> list[tuple[tuple[int, bool], int]]:
        hard, has_ace = state
        return [
            (
                (
                    min(hard + values[index] * count, BUST),
                    has_ace or (values[index] == 1 and count > 0),
                ),
                1,
            )
        ]

    split: Counter[Finding] = Counter()
    blocks = blocks_by(polynomials, pips, values[:-1])
    for state, ways in walk(polynomials, blocks, (0, False), advance).items():
        split[blackjack_total(*state)] += ways
    return split


def by_position(question: Question, polynomials: Polynomials) -> Split:
    """Each draw is counted once for each way to put its cards at the positions that are asked for.

    The finding has 1 or 0 for each condition on a position.
    """
    asked = [
        (c.number, c.kind.cards_in(question.deck))
        for c in question.conditions
        if c.topic == "position"
    ]
    positions = {position for position, _ in asked}
    blocks: dict[tuple[int, ...], list[DeckCard]] = {}
    for card in polynomials.left:
        blocks.setdefault(tuple(int(card in cards) for _, cards in asked), []).append(card)
    fits = list(blocks)
    unplaced = -1

    @cache
    def advance(
        state: tuple[int, ...], index: int, count: int
    ) -> list[tuple[tuple[int, ...], int]]:
        free = {
            position for (position, _), fit in zip(asked, state, strict=True) if fit == unplaced
        }
        fewest = len(free) if index == len(fits) - 1 else count - (question.draws - len(positions))
        return [
            (
                tuple(
                    fits[index][i] if asked[i][0] in placed else fit for i, fit in enumerate(state)
                ),
                perm(count, size),
            )
            for size in range(max(0, fewest), min(count, len(free)) + 1)
            for placed in combinations(free, size)
        ]

    piles = [polynomials.piles(cards) for cards in blocks.values()]
    return dict[Finding, Polynomial](
        walk(polynomials, piles, (unplaced,) * len(asked), advance).items()
    )


SPLITS: Mapping[str, Callable[[Question, Polynomials], Split]] = {
    "shared": by_shared_rank,
    "hand": by_poker_hand,
    "shape": by_shape,
    "total": by_total,
    "position": by_position,
}
