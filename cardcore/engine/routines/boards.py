"""List boards as suited sets, one for all that an exchange of suits makes alike."""

from typing import NamedTuple

from cardcore.compute.routines import Longs
from cardcore.engine.routines.scores import ALL_RANKS, FIRST_JOKER, SUIT_BITS


class Deck(NamedTuple):
    bits: Longs
    """Each card as a suited set: 0 for one that cannot be dealt."""
    exchanges: bytes
    """Four bytes each: the suit that each suit becomes. Doing nothing is not listed."""
    exchange_count: int


class Boards(NamedTuple):
    size: Longs
    """Its one element says how many there are."""
    cards: Longs
    copies: Longs
    """How many each stands for."""


def list_boards(deck: Deck, known: Longs, draws: bytes, count: int, size: int, to: Boards) -> None:
    """Add to the known cards in each way that fits one of the draws: `size` ranks, ascending."""
    for draw in range(count):
        _deal(deck, known[0], draws, draw * size, (draw + 1) * size, 0, to)


def _deal(deck: Deck, board: int, ranks: bytes, at: int, end: int, lowest: int, to: Boards) -> None:
    if at < end:
        for card in range(max(lowest, 4 * ranks[at]), 4 * ranks[at] + 4):
            if deck.bits[card]:
                _deal(deck, board | deck.bits[card], ranks, at + 1, end, card + 1, to)
        return
    unchanged = 1
    for exchange in range(deck.exchange_count):
        other = exchanged(board, deck.exchanges, exchange)
        if other < board:
            return
        if other == board:
            unchanged += 1
    to.cards[to.size[0]] = board
    to.copies[to.size[0]] = (deck.exchange_count + 1) // unchanged
    to.size[0] += 1


def exchanged(cards: int, exchanges: bytes, number: int) -> int:
    found = cards >> FIRST_JOKER << FIRST_JOKER
    for suit in range(4):
        found |= (cards >> SUIT_BITS * suit & ALL_RANKS) << SUIT_BITS * exchanges[4 * number + suit]
    return found
