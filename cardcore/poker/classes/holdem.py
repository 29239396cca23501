"""The classes of two hole cards. What the board gives everyone does not count."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations

from cardcore.poker.cards import ACE, JOKERS, SUITS, Card, Rank, rank_of, suit_of
from cardcore.poker.classes import rows
from cardcore.poker.classes.made import (
    OF_FIVE_CARDS,
    Made,
    RankSet,
    best_made,
    rank_set,
    straight_height,
    straight_sets,
)
from cardcore.poker.classes.rows import HandClass
from cardcore.poker.games import Category, Game
from cardcore.poker.ranges import Combo

_JOKER: Rank = rank_of(JOKERS[0])
_GOOD_KICKERS = 3
"""How many ranks below the best kicker are still good ones."""
_ONE_SHORT = frozenset([*rows.FLUSH_DRAWS, *rows.STRAIGHT_DRAWS])
"""The draws that one more card would complete."""


@lru_cache(maxsize=8)
def classifier(board: tuple[Card, ...], game: Game) -> Callable[[Combo], HandClass]:
    """The class of any combo on a board of three cards or more. Its answers are remembered.

    >>> from cardcore.poker.games import HOLDEM
    >>> made, draws = classifier((41, 28, 16), HOLDEM)((48, 40))  # AsQs on Qh9s6s
    >>> made, sorted(draws)
    ('top pair top kicker', ['flush draw and pair', 'nut flush draw'])
    """
    return cache(_Board(board, game).classify)


class _Board:
    def __init__(self, cards: Sequence[Card], game: Game) -> None:
        natural = [card for card in cards if card not in JOKERS]
        self.game = game
        self.to_come = game.board_size - len(cards)
        self.jokers = len(cards) - len(natural)
        self.ranks = [rank_of(card) for card in natural]
        self.rank_set = rank_set(self.ranks)
        self.straights = straight_sets(game)
        suits = (rank_set([rank_of(c) for c in natural if suit_of(c) == suit]) for suit in SUITS)
        self.suits = [
            (suit, ranks)
            for suit, ranks in enumerate(suits)
            if ranks.bit_count() + self.jokers + self.to_come >= 3
        ]
        """Those in which a flush can still be made, with the board's ranks in each."""
        flush = sum(ranks for _, ranks in self.suits if ranks.bit_count() + self.jokers == 5)
        self.own_hand = best_made(self.ranks, self.jokers, flush, game)
        # Combos that differ only in their suits share this work.
        self.by_ranks = cache(self._by_ranks)
        self.turn = None if self.to_come else _Board(cards[:-1], game)

    def classify(self, combo: Combo) -> HandClass:
        flush, draw = self._by_suits(combo)
        category, made, draws = self.by_ranks(rank_of(combo[0]), rank_of(combo[1]), flush)
        if draw and self._beats(Category.FLUSH, category):
            draws = (*draws, draw)
        if self.turn and made in rows.UNPAIRED and self.turn.classify(combo).draws & _ONE_SHORT:
            draws = (rows.MISSED_DRAW,)
        return _combined(made, draws)

    def _beats(self, one: Category, other: Category) -> bool:
        return self.game.categories.index(one) > self.game.categories.index(other)

    def _by_suits(self, combo: Combo) -> tuple[RankSet, str | None]:
        """The ranks of the combo's flush, or else its best draw to one."""
        draw = None
        for suit, shared in self.suits:
            held = jokers = 0
            for card in combo:
                if card in JOKERS:
                    jokers += 1
                elif suit_of(card) == suit:
                    held |= 1 << rank_of(card)
            size = (shared | held).bit_count() + self.jokers + jokers
            if size >= 5:
                return shared | held, None
            if not (held or jokers) or size + self.to_come < 5:
                continue
            if size == 3:
                draw = draw or rows.BACKDOOR_FLUSH
            elif jokers or not self._ranks_above(held.bit_length() - 1, shared):
                draw = rows.NUT_FLUSH_DRAW
            elif draw != rows.NUT_FLUSH_DRAW:
                draw = rows.LESSER_FLUSH_DRAW
        return 0, draw

    @staticmethod
    def _ranks_above(rank: Rank, taken: RankSet) -> int:
        """How many higher ranks are not among those taken."""
        return ACE - rank - (taken >> rank + 1).bit_count()

    def _by_ranks(
        self, high: Rank, low: Rank, flush: RankSet
    ) -> tuple[Category, str, tuple[str, ...]]:
        hole = [rank for rank in (high, low) if rank != _JOKER]
        jokers = self.jokers + 2 - len(hole)
        hand = best_made(self.ranks + hole, jokers, flush, self.game)
        made, draws = self._made(hand, high, low), []
        if self.to_come and self._beats(Category.STRAIGHT, hand.category):
            draws += self._straight_draw(self.rank_set | rank_set(hole), jokers)
        if self.to_come and made in rows.UNPAIRED and low > max(self.ranks):
            draws.append(rows.OVERCARDS)
        return hand.category, made, tuple(draws)

    def _made(self, hand: Made, high: Rank, low: Rank) -> str:
        if hand.category in OF_FIVE_CARDS:
            return rows.NOTHING if hand == self.own_hand else hand.category.value
        playing = [rank for rank in (high, low) if rank in hand.ranks or rank == _JOKER]
        if not playing:
            return rows.ACE_HIGH if high == ACE else rows.NOTHING
        match hand.category:
            case Category.TRIPS:
                return rows.SET if len(playing) == 2 and high == low != _JOKER else rows.TRIPS
            case Category.TWO_PAIR if len(set(playing)) == 2:
                return rows.TWO_PAIR
            case Category.TWO_PAIR | Category.PAIR:
                pair = hand.ranks[0] if high == _JOKER else playing[0]
                return self._pair(pair, kicker=low if playing[0] == high else high)
        return rows.made_terms(hand.category)[0]

    def _pair(self, rank: Rank, kicker: Rank) -> str:
        above = (self.rank_set >> rank + 1).bit_count()
        if above > 1:
            return rows.WEAK_PAIR
        if rank not in self.ranks:
            return rows.BELOW_TOP if above else rows.OVERPAIR
        if above:
            return rows.SECOND_PAIR
        if better := self._ranks_above(kicker, self.rank_set):
            return rows.GOOD_KICKER if better <= _GOOD_KICKERS else rows.WEAK_KICKER
        return rows.TOP_KICKER

    def _straight_draw(self, ranks: RankSet, jokers: int) -> list[str]:
        def beats_board(more: RankSet) -> bool:
            shared = straight_height(self.rank_set | more, self.jokers, self.straights)
            return straight_height(ranks | more, jokers, self.straights) > shared

        def fillers(cards: int) -> set[RankSet]:
            """The ways in which just so many more ranks complete a straight."""
            gaps = (five & ~ranks for five in self.straights)
            return {
                sum(way)
                for gap in gaps
                if gap.bit_count() == jokers + cards
                for way in combinations([1 << r for r in self.game.ranks if gap >> r & 1], cards)
            }

        if outs := sum(map(beats_board, fillers(1))):
            return [rows.OPEN_ENDED if outs > 1 else rows.GUTSHOT]
        is_backdoor = self.to_come == 2 and any(map(beats_board, fillers(2)))
        return [rows.BACKDOOR_STRAIGHT] if is_backdoor else []


@cache
def _combined(made: str, draws: tuple[str, ...]) -> HandClass:
    has = {made, *draws}.intersection
    both = (term for term, sides in rows.COMBINATIONS.items() if all(map(has, sides)))
    return HandClass(made, frozenset([*draws, *both]))
