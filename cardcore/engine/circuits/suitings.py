"""How many real boards a class of boards stands for, given which cards are still in the deck.

`live` has a plane for each suit of each rank. See `methods/board_classes.py` for the classes.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardcore.compute.planes import NOWHERE, Number, Plane, any_of, choose, total, without
from cardcore.engine.circuits.scoring import Face, in_suit
from cardcore.poker.cards import SUITS


def count_plain_boards(lanes: Plane, live: tuple[Number, ...], *board: Face) -> Number:
    """The boards with these ranks, which are in order, and no three cards of a suit."""
    options = [_live_suits(card, live) for card in board]
    repeats = [NOWHERE, *(_same_rank(one, other) for one, other in pairwise(board))]
    # Five different ranks have the most: 600.
    return total(((way,) for way in _suitings(lanes, options, repeats)), 10)


def count_flush_boards(lanes: Plane, live: tuple[Number, ...], *board: Face) -> Number:
    """The boards with the same cards in the flush suit, which come first, and the same ranks."""
    flush_suit = board[0].suit
    for card in board[:3]:
        lanes &= in_suit(card, _live_suits(card, live))
    options = []
    for card in board[3:]:
        suits = _live_suits(card, live)
        itself = [free & flush for free, flush in zip(suits, flush_suit, strict=True)]
        others = [without(free, flush) for free, flush in zip(suits, flush_suit, strict=True)]
        options.append(choose(in_suit(card, flush_suit), itself, others))
    repeat = without(_same_rank(*board[3:]), in_suit(board[3], flush_suit))
    return total(((way,) for way in _suitings(lanes, options, [NOWHERE, repeat])), 4)


def _live_suits(card: Face, live: tuple[Number, ...]) -> tuple[Plane, ...]:
    """The suits in which the deck still has the card's rank."""
    return tuple(
        any_of(rank & suits[suit] for rank, suits in zip(card.rank, live, strict=True))
        for suit in SUITS
    )


def _same_rank(one: Face, other: Face) -> Plane:
    return any_of(a & b for a, b in zip(one.rank, other.rank, strict=True))


def _suitings(
    lanes: Plane,
    options: Sequence[Sequence[Plane]],
    repeats: Sequence[Plane],
    chosen: tuple[int, ...] = (),
) -> Iterator[Plane]:
    """For each way to give the cards suits, at most two of each, the lanes where it can be dealt.

    A card that repeats the rank before it must take a later suit, so that no board counts twice.
    """
    place = len(chosen)
    if place == len(options):
        yield lanes
        return
    for suit in SUITS:
        if chosen.count(suit) < 2:
            option = options[place][suit]
            if chosen and suit <= chosen[-1]:
                option = without(option, repeats[place])
            yield from _suitings(lanes & option, options, repeats, (*chosen, suit))
