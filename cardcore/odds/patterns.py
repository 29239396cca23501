"""Counting what is no plain sum: a shared rank, a poker hand, a shape, a total or an order.

Each goes through the deck one block at a time, such as a rank or a suit, and keeps a small state.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import comb, perm
from typing import NamedTuple, TypeAlias, TypeVar

from cardcore.dealing.deck import DeckCard, ranked
from cardcore.dealing.hands import poker_game
from cardcore.odds.conditions import BUST, ROYAL_FLUSH, Finding
from cardcore.odds.polynomials import Pile, Polynomial, Polynomials
from cardcore.odds.question import Question
from cardcore.poker.cards import ACE, JOKERS, RANKS, SUITS, Rank, make_card, rank_of, suit_of
from cardcore.poker.games import Category, Game

State = TypeVar("State", bound=Hashable)
Split: TypeAlias = Mapping[Finding, Polynomial]
"""Every draw, by what it has."""

NO_POKER_HAND = ("a joker",)


def _walk(
    polynomials: Polynomials,
    blocks: Sequence[Sequence[Pile]],
    start: State,
    advance: Callable[[State, int, int], Iterable[tuple[State, int]]],
) -> dict[State, Polynomial]:
    """The draws by their last state.

    `advance` is given a state, a block's index and the cards taken from it. It gives each state
    that can follow, with its number of ways.
    """
    draws, replace = polynomials.draws, polynomials.replace
    rooms = [sum(size for _, size in piles) * (draws if replace else 1) for piles in blocks]
    states: dict[tuple[int, State], Polynomial] = {(0, start): 1}
    for index, piles in enumerate(blocks):
        after: dict[tuple[int, State], Polynomial] = {}
        later = sum(rooms[index + 1 :])
        is_plain = not any(marks for marks, _ in piles)
        plain = polynomials.take(1, piles, draws) if is_plain else []
        for (drawn, state), ways in states.items():
            least = max(0, draws - drawn - later)
            taken = plain if is_plain else polynomials.take(ways, piles, draws - drawn, least)
            for count in range(least, min(len(taken), draws - drawn + 1)):
                polynomial = taken[count] * ways if is_plain else taken[count]
                if replace:
                    polynomial *= comb(drawn + count, count)
                for following, times in advance(state, index, count):
                    key = (drawn + count, following)
                    after[key] = after.get(key, 0) + polynomial * times
        states = after
    return {state: ways for (drawn, state), ways in states.items() if drawn == draws}


def _blocks(
    polynomials: Polynomials, key: Callable[[int], int], keys: Iterable[int]
) -> list[list[Pile]]:
    """A block for each key, and a last one of jokers."""
    cards = ranked(list(polynomials.left))
    blocks = [[card for card in cards if key(card) == wanted] for wanted in keys]
    return [polynomials.piles(block) for block in (*blocks, JOKERS)]


def by_shared_rank(_: Question, polynomials: Polynomials) -> Split:
    def advance(state: int, rank: int, count: int) -> list[tuple[int, int]]:
        return [(state, 1)] if count < 2 or rank not in RANKS else []

    unshared = _walk(polynomials, _blocks(polynomials, rank_of, RANKS), 0, advance).get(0, 0)
    return {0: unshared, 1: _every_draw(polynomials, list(polynomials.left)) - unshared}


def _every_draw(polynomials: Polynomials, cards: Sequence[DeckCard]) -> Polynomial:
    draws = polynomials.draws
    return sum(polynomials.take(1, polynomials.piles(cards), draws, draws)[draws:])


def by_shape(_: Question, polynomials: Polynomials) -> Split:
    def advance(
        lengths: tuple[int, ...], suit: int, count: int
    ) -> list[tuple[tuple[int, ...], int]]:
        return [(tuple(sorted((*lengths, count), reverse=True)) if suit in SUITS else lengths, 1)]

    start: tuple[int, ...] = ()
    return dict[Finding, Polynomial](
        _walk(polynomials, _blocks(polynomials, suit_of, SUITS), start, advance).items()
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
    blocks = _blocks(polynomials, pips, values[:-1])
    for state, ways in _walk(polynomials, blocks, (0, False), advance).items():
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
        _walk(polynomials, piles, (unplaced,) * len(asked), advance).items()
    )


class Run(NamedTuple):
    """The ranks seen so far, from the low ace up to the king."""

    has_ace: bool = False
    length: int = 0
    has_five: bool = False

    def after(self, rank: Rank, is_held: bool) -> "Run":
        length = min(self.length + 1, 5) if is_held else 0
        has_ace = is_held if rank == ACE else self.has_ace
        return Run(has_ace, length, self.has_five or length == 5)

    @property
    def ends_in_ace(self) -> bool:
        return self.has_ace and self.length >= 4

    @property
    def is_straight(self) -> bool:
        return self.has_five or self.ends_in_ace


class Ranks(NamedTuple):
    """What poker needs to know of the ranks seen so far."""

    most: int = 0
    """The cards of the commonest rank."""
    next_most: int = 0
    run: Run = Run()

    def after(self, rank: Rank, count: int) -> "Ranks":
        most, next_most, _ = sorted((self.most, self.next_most, count), reverse=True)
        run = self.run.after(rank, count > 0)
        # Forgetting what can no longer matter keeps the states few.
        if most > 3 or (most > 2 and next_most > 1):
            return Ranks(most, 2)
        return Ranks(
            max(most, 1), 2 if next_most > 1 else 0, Run(has_five=True) if run.has_five else run
        )


def poker_hands(game: Game, ranks: Ranks, flush: Run | None) -> tuple[str, ...]:
    """The best hand and those below it. `flush` is the run within a suit of five cards or more."""
    made = {
        Category.HIGH_CARD.value: True,
        Category.PAIR.value: ranks.most > 1,
        Category.TWO_PAIR.value: ranks.next_most > 1,
        Category.TRIPS.value: ranks.most > 2,
        Category.STRAIGHT.value: ranks.run.is_straight,
        Category.FLUSH.value: flush is not None,
        Category.FULL_HOUSE.value: ranks.most > 2 and ranks.next_most > 1,
        Category.QUADS.value: ranks.most > 3,
        Category.STRAIGHT_FLUSH.value: flush is not None and flush.is_straight,
        ROYAL_FLUSH: flush is not None and flush.ends_in_ace,
        Category.FIVE_OF_A_KIND.value: ranks.most > 4,
    }
    order = [Category.FIVE_OF_A_KIND.value, ROYAL_FLUSH, *(c.value for c in game.categories[::-1])]
    return tuple(order[[made[name] for name in order].index(True) :])


def poker_ranks(game: Game) -> list[Rank]:
    return [ACE, *game.ranks[:-1]]


def by_poker_hand(question: Question, polynomials: Polynomials) -> Split:
    """Counts the hands by their ranks alone, then moves each suit's flushes to their place."""
    game, spare = poker_game(question.deck), question.draws - 5
    order = poker_ranks(game)
    after_rank, after_suited = cache(Ranks.after), cache(Run.after)

    def advance(ranks: Ranks, index: int, count: int) -> list[tuple[Ranks, int]]:
        return [(after_rank(ranks, order[index], count), 1)]

    @cache
    def advance_flush(
        state: tuple[Ranks, Run, int, int], index: int, count: int
    ) -> list[tuple[tuple[Ranks, Run, int, int], int]]:
        """A rank has two blocks: its cards in other suits, then those in the flush's suit."""
        ranks, run, off_suit, pending = state
        if index % 2 == 0:
            return [((ranks, run, off_suit + count, count), 1)] if off_suit + count <= spare else []
        rank = order[index // 2]
        return [
            (
                (
                    after_rank(ranks, rank, pending + count),
                    after_suited(run, rank, count > 0),
                    off_suit,
                    0,
                ),
                1,
            )
        ]

    split: Counter[Finding] = Counter()
    by_ranks = _walk(polynomials, _blocks(polynomials, rank_of, order)[:-1], Ranks(), advance)
    for ranks, ways in by_ranks.items():
        split[poker_hands(game, ranks, None)] += ways
    split[NO_POKER_HAND] = _every_draw(polynomials, list(polynomials.left)) - sum(by_ranks.values())
    for blocks, suits in Counter(
        _flush_blocks(polynomials, order, suit) for suit in SUITS if spare >= 0
    ).items():
        flushes = _walk(polynomials, blocks, (Ranks(), Run(), 0, 0), advance_flush)
        for (ranks, run, _, _), ways in flushes.items():
            split[poker_hands(game, ranks, None)] -= suits * ways
            split[poker_hands(game, ranks, run)] += suits * ways
    return split


def _flush_blocks(
    polynomials: Polynomials, ranks: Sequence[Rank], suit: int
) -> tuple[tuple[Pile, ...], ...]:
    others = [other for other in SUITS if other != suit]
    return tuple(
        tuple(polynomials.piles([make_card(rank, s) for s in suits]))
        for rank in ranks
        for suits in (others, [suit])
    )


SPLITS: Mapping[str, Callable[[Question, Polynomials], Split]] = {
    "shared": by_shared_rank,
    "hand": by_poker_hand,
    "shape": by_shape,
    "total": by_total,
    "position": by_position,
}
