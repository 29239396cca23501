"""Cards, combos and rules as the arrays that routines take."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from math import comb

from cardcore.compute.plan import Machine
from cardcore.compute.routines import Longs, Shorts
from cardcore.engine.choices import Choices
from cardcore.engine.routines import scores
from cardcore.engine.routines.boards import Boards, Deck, list_boards
from cardcore.engine.routines.sweep import CARDS, SCORES, Combos
from cardcore.engine.symmetry import Exchange
from cardcore.poker.cards import JOKERS, Card, make_card, rank_of, suit_of
from cardcore.poker.classes.made import straight_sets
from cardcore.poker.games import Category, Game


def longs(size: int) -> Longs:
    return array("Q", bytes(8 * size))


def shorts(size: int) -> Shorts:
    return array("H", bytes(2 * size))


def suited_set(cards: Iterable[Card]) -> int:
    return sum(map(_suited_bit, cards))


@cache
def _suited_bit(card: Card) -> int:
    if card in JOKERS:
        return 1 << scores.FIRST_JOKER + JOKERS.index(card)
    return 1 << scores.SUIT_BITS * suit_of(card) + rank_of(card)


def cards_in(suited: int) -> tuple[Card, ...]:
    """The cards of a suited set with no jokers, by falling rank and then by suit.

    >>> cards_in(suited_set([0, 49, 48]))
    (48, 49, 0)
    """
    found: list[Card] = []
    while suited:
        suit, rank = divmod(place := suited.bit_length() - 1, scores.SUIT_BITS)
        found.insert(0, make_card(rank, suit))
        suited ^= 1 << place
    return tuple(sorted(found, key=rank_of, reverse=True))


def pack_deck(cards: Iterable[Card], exchanges: Sequence[Exchange]) -> Deck:
    bits = longs(4 * 14)
    for card in cards:
        bits[card] = _suited_bit(card)
    return Deck(bits, b"".join(map(bytes, exchanges)), len(exchanges))


def deal_boards(
    deck: Deck, known: Iterable[Card], draws: Sequence[Sequence[int]], machine: Machine
) -> Boards:
    """The boards that add cards of those ranks to the known ones."""
    size, ranks = len(draws[0]), b"".join(map(bytes, draws))
    boards = Boards(longs(1), longs(len(draws) * 4**size), longs(len(draws) * 4**size))
    machine.call(
        list_boards, deck, array("Q", [suited_set(known)]), ranks, len(draws), size, boards
    )
    return some_boards(boards, 0, boards.size[0])


def some_boards(boards: Boards, first: int, most: int) -> Boards:
    cards = boards.cards[first : first + most]
    return Boards(array("Q", [len(cards)]), cards, boards.copies[first : first + most])


def pack_combos(seat: Choices) -> Combos:
    one, other = (b"\0" + column for column in seat.columns())
    high, low = bytes(map(max, one, other)), bytes(map(min, one, other))
    bits, ranks = (list(map(of_card, range(CARDS))) for of_card in (_suited_bit, rank_of))
    return Combos(
        end=len(high),
        cards=array("Q", [bits[a] | bits[b] for a, b in zip(high, low, strict=True)]),
        high=high,
        low=low,
        rank_pair=bytes([14 * ranks[a] + ranks[b] for a, b in zip(high, low, strict=True)]),
        weight=array("H", [0, *(seat.weights or [1] * seat.size)]),
        first=shorts(SCORES),
        following=shorts(len(high)),
    )


@cache
def pack_rules(game: Game) -> tuple[scores.Rules, bytes]:
    """With the place in the game's order of each score's category."""
    starts, levels = shorts(len(Category)), bytes(scores.NO_FLUSH + 1)
    for level, category in enumerate(game.categories):
        number = list(Category).index(category)
        starts[number] = len(levels)
        levels += bytes([level]) * scores.CATEGORY_SIZES[number]
    straights = array("H", straight_sets(game))
    choose = array("H", [comb(n, k) for k in range(6) for n in range(16)])
    return scores.Rules(starts, straights, len(straights), choose), levels
