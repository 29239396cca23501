"""The score of seven cards, of which two may be wild jokers."""

from cardcore.compute.planes import (
    NOWHERE,
    Number,
    Plane,
    any_of,
    at_least,
    choose,
    only,
    without,
    zero,
)
from cardcore.engine.circuits.scoring import (
    Face,
    HandSummary,
    RankCount,
    Ranks,
    add_card,
    count_ranks,
    in_suit,
    keep_highest,
    ranks_where,
    runs_of_five,
    score_hand,
)
from cardcore.poker.games import Game


def score_wild_seat(game: Game, lanes: Plane, *cards: Face) -> Number:
    jokers = at_least((card.joker for card in cards), 2)
    natural = count_ranks(cards)

    # Of seven cards, only one suit can reach five, even with the jokers counted in each.
    flush_suit = [at_least((c.suit[suit] | c.joker for c in cards), 5)[-1] for suit in range(4)]
    flush = any_of(flush_suit)
    flush_ranks = ranks_where(cards, [in_suit(card, flush_suit) for card in cards])
    ranks = choose(flush, flush_ranks, [count.one for count in natural])
    straights = zero(3) + tuple(_fits(lanes, run, jokers) for run in runs_of_five(ranks))

    # In a flush, each joker is the highest rank that is missing.
    fillers = keep_highest(tuple(without(flush, rank) for rank in ranks), jokers)
    ranks = tuple(rank | filler for rank, filler in zip(ranks, fillers, strict=True))

    counts, five_of_a_kind = natural, NOWHERE
    largest = _largest_group(lanes, natural)
    for joker in jokers:
        five_of_a_kind |= joker & any_of(count.four for count in counts)
        counts = tuple(map(add_card, counts, only(joker, largest)))
    return score_hand(game, lanes, HandSummary(counts, flush, ranks, straights, five_of_a_kind))


def _fits(lanes: Plane, run: Ranks, jokers: tuple[Plane, ...]) -> Plane:
    """Where the jokers can fill every hole in a run of five ranks."""
    one, two, three = at_least((without(lanes, rank) for rank in run), 3)
    return without(lanes, without(one, jokers[0]) | without(two, jokers[1]) | three)


def _largest_group(lanes: Plane, counts: tuple[RankCount, ...]) -> Ranks:
    """The highest of the ranks with the most cards: jokers do the most good by joining it."""
    group, *larger_groups = zip(*counts, strict=True)
    for larger in larger_groups:
        group = choose(any_of(larger), larger, group)
    return keep_highest(group, (lanes,))
