"""The plain ranker's answers, remembered by ranks. No rule of ranking is written here.

A card's *code* has a one in the counter of its rank and in that of its suit, and a bit of its own.
So the sum of some cards' codes counts their ranks and suits, and shows whether a card repeats.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

from cardcore.poker.cards import JOKERS, SUITS, Card, card_name, make_card, rank_of, suit_of
from cardcore.poker.games import Game
from cardcore.poker.ranking import RankedHand, rank_five

Code: TypeAlias = int
Strength: TypeAlias = int
"""`RankedHand.strength` as one number."""

_JOKER_RANK = rank_of(JOKERS[0])
_RANK_BITS = 3
_RANK_COUNTERS = (1 << _RANK_BITS * (_JOKER_RANK + 1)) - 1
_SUIT_ONES = [_RANK_COUNTERS + 1 << 4 * suit for suit in SUITS]
_EVERY_SUIT = sum(_SUIT_ONES)
# A suit's counter has four bits. With three more cards, it reaches the top one where it had five.
_THREE_MORE, _TOP_BITS = 3 * _EVERY_SUIT, 8 * _EVERY_SUIT
_CARD_BITS_START = 64


def are_different(codes: Sequence[Code], total: Code) -> bool:
    """Whether no card repeats, given the sum of their codes: a repeat would carry."""
    return (total >> _CARD_BITS_START).bit_count() == len(codes)


def card_of(code: Code) -> Card:
    return code.bit_length() - 1 - _CARD_BITS_START


def _code_of(card: Card) -> Code:
    suits = _EVERY_SUIT if card in JOKERS else _SUIT_ONES[suit_of(card)]
    return 1 << _RANK_BITS * rank_of(card) | suits | 1 << _CARD_BITS_START + card


class Strengths:
    """One game's hand strengths, each worked out when first needed: hold'em has under 80,000."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.codes = {card_name(card): _code_of(card) for card in game.deck}
        self.examples: dict[Strength, RankedHand] = {}
        self._mixed = _ByRanks(self, suited=False)
        self._suited = _ByRanks(self, suited=True)

    def of_any_five(self, codes: Sequence[Code], total: Code) -> Strength:
        """The strength of the best five among five to seven cards, whose codes have that sum."""
        best = self._mixed[total & _RANK_COUNTERS]
        if flush := (total + _THREE_MORE) & _TOP_BITS:
            suited = sum([code for code in codes if code & flush >> 3])
            return max(best, self._suited[suited & _RANK_COUNTERS])
        return best

    def of_two_and_three(self, hole: Sequence[Code], board: Sequence[Code]) -> Strength:
        """The strength of the best hand of two hole cards and three of the board."""
        best = self._mixed.of_two_and_three(hole, board)
        # Two more cards stand for the hole's, to find the suit of which the board has three.
        if flush := (sum(board) + _THREE_MORE + 2 * _EVERY_SUIT) & _TOP_BITS:
            suited = ([code for code in codes if code & flush >> 3] for codes in (hole, board))
            return max(best, self._suited.of_two_and_three(*suited))
        return best


class _ByRanks(dict[Code, Strength]):
    """The best five of the cards with those counts of ranks: all of one suit, or with no flush."""

    def __init__(self, strengths: Strengths, suited: bool) -> None:
        self._strengths, self._is_suited = strengths, suited

    def of_two_and_three(self, hole: Sequence[Code], board: Sequence[Code]) -> Strength:
        twos = {(a + b) & _RANK_COUNTERS for a, b in combinations(hole, 2)}
        threes = {(a + b + c) & _RANK_COUNTERS for a, b, c in combinations(board, 3)}
        return max([self[two + three] for two in twos for three in threes], default=0)

    def __missing__(self, counts: Code) -> Strength:
        ranks, left = [], counts
        while left:
            ranks.append(rank := (left.bit_length() - 1) // _RANK_BITS)
            left -= 1 << _RANK_BITS * rank
        if len(ranks) > 5:
            best = max([self[counts - (1 << _RANK_BITS * rank)] for rank in ranks])
        else:
            best = self._rank(ranks)
        self[counts] = best
        return best

    def _rank(self, ranks: Sequence[int]) -> Strength:
        cards = [
            JOKERS[at] if rank == _JOKER_RANK else make_card(rank, 0 if self._is_suited else at % 4)
            for at, rank in enumerate(ranks)
        ]
        hand, strength = rank_five(cards, self._strengths.game), 0
        for digit in hand.strength:
            strength = 16 * strength + digit
        self._strengths.examples[strength] = hand
        return strength
