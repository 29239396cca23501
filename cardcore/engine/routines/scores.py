"""One hand's *score*, as a small number: the sweep sorts by using it as an index.

Cards come as a *suited set*: sixteen bits for each suit's ranks, and the two jokers on top.
"""

from typing import NamedTuple

from cardcore.compute.routines import Shorts

SUIT_BITS = 16
RANK_BITS = 13
ALL_RANKS = (1 << RANK_BITS) - 1
FIRST_JOKER = 61

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT = range(5)
FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE_OF_A_KIND = range(5, 10)
CATEGORY_SIZES = (1287, 13 * 286, 78 * 13, 13 * 78, 11, 1287, 13 * 13, 13 * 13, 11, 13)
"""How many scores each has room for, in the order of `Category`."""
NO_FLUSH = 1
"""Below every score. 0 is left to mean that a score is not yet known."""


class Rules(NamedTuple):
    starts: Shorts
    """The lowest score of each category."""
    straights: Shorts
    """The ranks of each, the lowest first."""
    straight_count: int
    choose: Shorts
    """At `16 * k + n`, the ways to choose `k` of `n`."""


def rank_counts(cards: int) -> int:
    """The ranks held at least once, then twice, three times and four, sixteen bits apart."""
    spades, hearts = cards & ALL_RANKS, cards >> SUIT_BITS & ALL_RANKS
    diamonds, clubs = cards >> 2 * SUIT_BITS & ALL_RANKS, cards >> 3 * SUIT_BITS & ALL_RANKS
    major, both_major = spades | hearts, spades & hearts
    minor, both_minor = diamonds | clubs, diamonds & clubs
    two = both_major | both_minor | (major & minor)
    three = (both_major & minor) | (both_minor & major)
    return major | minor | two << 16 | three << 32 | (both_major & both_minor) << 48


def score_ranks(cards: int, rules: Rules) -> int:
    """The score of seven cards, were there no flushes. Jokers join the largest set of one rank."""
    counts, jokers, starts = rank_counts(cards), (cards >> FIRST_JOKER).bit_count(), rules.starts
    highest_bit = counts.bit_length() - 1
    top, size = highest_bit & 15, (highest_bit >> 4) + 1 + jokers
    ranks = counts & ALL_RANKS
    rest = ranks ^ 1 << top
    pairs = counts >> 16 & rest
    if size >= 5:
        score = starts[FIVE_OF_A_KIND] + top
    elif size == 4:
        score = starts[QUADS] + 13 * top + _highest(rest, 1, rules)
    elif size == 3 and pairs:
        score = starts[FULL_HOUSE] + 13 * top + _highest(pairs, 1, rules)
    elif size == 3:
        score = starts[TRIPS] + 78 * top + _highest(rest, 2, rules)
    elif pairs:
        kicker = _highest(rest ^ 1 << pairs.bit_length() - 1, 1, rules)
        score = starts[TWO_PAIR] + 13 * _highest(pairs | 1 << top, 2, rules) + kicker
    elif size == 2:
        score = starts[PAIR] + 286 * top + _highest(rest, 3, rules)
    else:
        score = starts[HIGH_CARD] + _highest(ranks, 5, rules)
    height = _straight_height(ranks, jokers, rules)
    return max(score, starts[STRAIGHT] + height) if height else score


def score_flush(ranks: int, jokers: int, rules: Rules) -> int:
    """The score of the ranks in one suit. Jokers play as the highest that are lacking."""
    if ranks.bit_count() + jokers < 5:
        return NO_FLUSH
    height = _straight_height(ranks, jokers, rules)
    if height:
        return rules.starts[STRAIGHT_FLUSH] + height
    for _ in range(jokers):
        ranks |= 1 << (ALL_RANKS ^ ranks).bit_length() - 1
    return rules.starts[FLUSH] + _highest(ranks, 5, rules)


def _highest(ranks: int, count: int, rules: Rules) -> int:
    """Where the highest so many of the ranks come among all sets of that size, from 0."""
    place = 0
    while count:
        top = ranks.bit_length() - 1
        place += rules.choose[16 * count + top]
        ranks, count = ranks ^ 1 << top, count - 1
    return place


def _straight_height(ranks: int, jokers: int, rules: Rules) -> int:
    """From 1 for the lowest straight: 0 for none."""
    height = rules.straight_count
    while height and (rules.straights[height - 1] & ranks).bit_count() + jokers < 5:
        height -= 1
    return height
