"""How many hands of five and of seven cards make each poker hand, and how that is counted.

A joker has no rank or suit here, so hands that hold one are set apart in a row of their own.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from cardcore.dealing.deck import DeckCard, playing_deck, ranked
from cardcore.errors import InputError
from cardcore.odds.formula import Formula, choose
from cardcore.poker.cards import JOKERS, RANKS
from cardcore.poker.games import HOLDEM, Category
from cardcore.poker.ranking import rank_five

ROYAL_FLUSH = "Royal flush"
WITH_JOKER = "Contains a joker"

_NAMES = (
    ROYAL_FLUSH,
    *(kind.value.capitalize() for kind in reversed(Category) if kind != Category.FIVE_OF_A_KIND),
)


class HandRow(NamedTuple):
    name: str
    hands: Formula
    how: str
    chance: Fraction


def hand_table(size: int, jokers: bool = False) -> list[HandRow]:
    """A row for each kind of hand among all hands of 5 or of 7 cards, the best first.

    >>> hand_table(5)[3].name, hand_table(5)[3].hands.equation
    ('Full house', '13 × C(4, 3) × 12 × C(4, 2) = 3,744')
    """
    if size not in (5, 7):
        raise InputError("There are tables for hands of 5 and of 7 cards")
    counts = dict(zip(_NAMES, _five_cards() if size == 5 else _seven_cards(), strict=True))
    every_hand = choose(len(playing_deck(jokers=jokers).cards), size)
    if jokers:
        counts[WITH_JOKER] = (every_hand - choose(52, size), "All hands, less those with no joker.")
    return [
        HandRow(name, hands, how, Fraction(hands.value, every_hand.value))
        for name, (hands, how) in counts.items()
    ]


def row_of(cards: Sequence[DeckCard], jokers: bool) -> HandRow:
    """The row of the five-card table that counts these five cards."""
    if set(cards) & set(JOKERS):
        name = WITH_JOKER
    else:
        hand = rank_five(ranked(cards))
        name = ROYAL_FLUSH if hand.is_royal else hand.category.value.capitalize()
    return next(row for row in hand_table(5, jokers) if row.name == name)


def _five_cards() -> list[tuple[Formula, str]]:
    rank, suit = Formula(13), Formula(4)
    runs = _rank_sets_with_straight(5)
    unconnected = choose(13, 5) - runs
    mixed_suits = suit**5 - 4
    return [
        (suit, "Ten to ace, once in each suit."),
        (Formula(runs - 1) * suit, "A top card from five to king, and a suit."),
        (rank * 48, "The rank of the four, and any other card."),
        (
            rank * choose(4, 3) * 12 * choose(4, 2),
            "A rank and three of its suits, then another rank and two of its suits.",
        ),
        (unconnected * suit, "Five ranks that are not in a row, and a suit."),
        (Formula(runs) * mixed_suits, "A top card from five to ace, and suits not all alike."),
        (
            rank * choose(4, 3) * choose(12, 2) * suit**2,
            "A rank and three of its suits, then two other ranks and a suit for each.",
        ),
        (
            choose(13, 2) * choose(4, 2) ** 2 * 44,
            "Two ranks and two suits for each, then a card of another rank.",
        ),
        (
            rank * choose(4, 2) * choose(12, 3) * suit**3,
            "A rank and two of its suits, then three other ranks and a suit for each.",
        ),
        (unconnected * mixed_suits, "Five ranks that are not in a row, and suits not all alike."),
    ]


def _seven_cards() -> list[tuple[Formula, str]]:
    rank, suit, pair, trips = Formula(13), Formula(4), choose(4, 2), choose(4, 3)
    straight = {size: Formula(_rank_sets_with_straight(size)) for size in (5, 6, 7)}
    no_straight = {size: choose(13, size) - straight[size] for size in straight}
    # For each shape of ranks: which ranks repeat, and the ways to give suits with no five alike.
    unpaired = Formula(4**7 - 4 * sum(comb(7, alike) * 3 ** (7 - alike) for alike in (5, 6, 7)))
    one_pair = Formula(6) * (6 * 4**5 - 4 * (6 + 5 * 3 * 3))
    two_pairs = choose(5, 2) * (6**2 * 4**3 - 4 * 3**2)
    one_trips = Formula(5) * (4 * 4**4 - 4 * 3)
    return [
        (suit * choose(47, 2), "A suit, and any two other cards."),
        (
            Formula(straight[5].value - 1) * suit * choose(46, 2),
            "A top card from five to king, a suit, and two cards that do not extend it upwards.",
        ),
        (rank * choose(48, 3), "The rank of the four, and any three other cards."),
        (
            choose(13, 2) * trips**2 * 44
            + rank * trips * choose(12, 2) * pair**2
            + rank * trips * 12 * pair * choose(11, 2) * suit**2,
            "Trips twice; or trips and two pairs; or trips, a pair and two single cards.",
        ),
        (
            suit * (no_straight[7] + no_straight[6] * 39 + no_straight[5] * choose(39, 2)),
            "A suit; seven, six or five of its ranks with no five in a row; the rest off suit.",
        ),
        (
            straight[7] * unpaired + straight[6] * one_pair + straight[5] * (two_pairs + one_trips),
            "Seven, six or five ranks with five in a row; which repeat; suits with no flush.",
        ),
        (no_straight[5] * one_trips, "Five ranks not in a row; which is tripled; no flush."),
        (
            no_straight[5] * two_pairs + choose(13, 3) * pair**3 * 40,
            "Five ranks not in a row, two of them paired, with no flush; or three pairs.",
        ),
        (no_straight[6] * one_pair, "Six ranks with no five in a row; which is paired; no flush."),
        (no_straight[7] * unpaired, "Seven ranks with no five in a row, and suits with no flush."),
    ]


@cache
def _rank_sets_with_straight(size: int) -> int:
    """How many sets of so many ranks hold five in a row, with the ace high or low."""
    found: set[frozenset[int]] = set()
    for run in HOLDEM.straights:
        found.update(run.union(rest) for rest in combinations(set(RANKS) - run, size - 5))
    return len(found)
