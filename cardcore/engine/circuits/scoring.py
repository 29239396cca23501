"""A hand's *score*: a number that is greater for the better hand, and equal for hands that tie.

From its highest bits down, a score holds the category, the ranks that make it, and the kickers.
A set of ranks is a plane for each of the game's ranks, lowest first: it compares as a number.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from cardcore.compute.planes import (
    NOWHERE,
    Number,
    Plane,
    any_of,
    at_least,
    choose,
    decode,
    encode,
    without,
    zero,
)
from cardcore.poker.cards import ACE
from cardcore.poker.games import Category, Game

Ranks: TypeAlias = tuple[Plane, ...]

CATEGORY_BITS = 4


class Face(NamedTuple):
    """One card, with a plane for each rank and each suit. A joker has neither."""

    rank: Ranks
    suit: tuple[Plane, ...]
    joker: Plane


class RankCount(NamedTuple):
    """Where there are at least this many cards of one rank."""

    one: Plane = NOWHERE
    two: Plane = NOWHERE
    three: Plane = NOWHERE
    four: Plane = NOWHERE


class BoardSummary(NamedTuple):
    """What all seats share. Of five cards, only one suit can have three: the flush suit."""

    counts: tuple[RankCount, ...]
    flush_suit: tuple[Plane, ...]
    flush_ranks: Ranks
    four_suited: Plane
    five_suited: Plane


class HandSummary(NamedTuple):
    """All that a score needs to know of a seat's cards and the board."""

    counts: tuple[RankCount, ...]
    flush: Plane
    ranks: Ranks
    """Those of the flush where there is one, and all of them elsewhere."""
    straights: Ranks
    """The top card of each straight in `ranks`."""
    five_of_a_kind: Plane = NOWHERE


def decode_card(game: Game, lanes: Plane, card: Number) -> Face:
    """A card's two low bits are its suit, and the rest its rank. Jokers follow the aces."""
    ranks = decode(card[2:], lanes)
    joker = ranks[ACE + 1] if game.jokers else NOWHERE
    return Face(ranks[game.ranks[0] : ACE + 1], decode(card[:2], without(lanes, joker)), joker)


def add_card(held: RankCount, card: Plane) -> RankCount:
    """The count of one rank after one more card, in the lanes where that card has it."""
    return RankCount(
        one=held.one | card,
        two=held.two | (held.one & card),
        three=held.three | (held.two & card),
        four=held.four | (held.three & card),
    )


def count_ranks(
    cards: Sequence[Face], held: Sequence[RankCount] = (RankCount(),) * 13
) -> tuple[RankCount, ...]:
    """The count of each rank in the cards, on top of what is held."""
    counts = []
    for count, planes in zip(held, zip(*(card.rank for card in cards), strict=True), strict=False):
        for plane in planes:
            count = add_card(count, plane)
        counts.append(count)
    return tuple(counts)


def in_suit(card: Face, suit: Sequence[Plane]) -> Plane:
    return any_of(has & wanted for has, wanted in zip(card.suit, suit, strict=True))


def ranks_where(cards: Sequence[Face], counted: Sequence[Plane]) -> Ranks:
    """The cards' ranks, with each card counted only in the lanes given for it."""
    return tuple(
        any_of(plane & where for plane, where in zip(planes, counted, strict=True))
        for planes in zip(*(card.rank for card in cards), strict=True)
    )


def sum_up_board(*cards: Face) -> BoardSummary:
    suits = [at_least((card.suit[suit] for card in cards), 5) for suit in range(4)]
    _, _, flush_suit, four_suited, five_suited = zip(*suits, strict=True)
    flush_ranks = ranks_where(cards, [in_suit(card, flush_suit) for card in cards])
    return BoardSummary(
        count_ranks(cards), flush_suit, flush_ranks, any_of(four_suited), any_of(five_suited)
    )


def score_seat(game: Game, lanes: Plane, board: BoardSummary, first: Face, second: Face) -> Number:
    """The score of the best five among the board and two hole cards."""
    suited = in_suit(first, board.flush_suit), in_suit(second, board.flush_suit)
    flush = board.five_suited | (board.four_suited & any_of(suited)) | (suited[0] & suited[1])
    counts = count_ranks((first, second), board.counts)
    own_flush_ranks = ranks_where((first, second), suited)
    flush_ranks = [a | b for a, b in zip(board.flush_ranks, own_flush_ranks, strict=True)]
    # A flush beats a straight in every game, so beside a flush only a straight flush matters.
    ranks = choose(flush, flush_ranks, [count.one for count in counts])
    return score_hand(game, lanes, HandSummary(counts, flush, ranks, _straights(ranks)))


def score_hand(game: Game, lanes: Plane, hand: HandSummary) -> Number:
    """Two pair, kings and nines with an ace, is the kicker {A}, the ranks {K, 9} and the category.

    Seven cards can hold more pairs or kickers than play, so only the highest are kept.
    """
    has = _best_category(game, lanes, hand)

    def either(*categories: Category) -> Plane:
        return any_of(has.get(category, NOWHERE) for category in categories)

    by_straight = either(Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    by_pairs = either(Category.PAIR, Category.TWO_PAIR)
    by_trips = either(Category.TRIPS, Category.FULL_HOUSE)
    by_quads = either(Category.QUADS, Category.FIVE_OF_A_KIND)
    made = tuple(
        (by_straight & top)
        | (by_pairs & count.two)
        | (by_trips & count.three)
        | (by_quads & count.four)
        for top, count in zip(hand.straights, hand.counts, strict=True)
    )
    made = keep_highest(made, (lanes, has[Category.TWO_PAIR]))

    five_kickers = either(Category.HIGH_CARD, Category.FLUSH)
    three_kickers = five_kickers | has[Category.PAIR]
    two_kickers = three_kickers | has[Category.TRIPS]
    by_ranks = two_kickers | has[Category.TWO_PAIR]
    kickers = tuple(
        without(
            (by_ranks & rank)
            | (has[Category.QUADS] & count.one)
            | (has[Category.FULL_HOUSE] & count.two),
            used,
        )
        for rank, count, used in zip(hand.ranks, hand.counts, made, strict=True)
    )
    room = (lanes, two_kickers, three_kickers, five_kickers, five_kickers)
    kickers = keep_highest(kickers, room)
    return kickers + made + encode([has[category] for category in game.categories])


def categories(game: Game, lanes: Plane, score: Number) -> tuple[Plane, ...]:
    """The lanes where the score is of each of the game's categories."""
    return decode(score[-CATEGORY_BITS:], lanes)[: len(game.categories)]


def keep_highest(ranks: Ranks, room: Sequence[Plane]) -> Ranks:
    """The highest few ranks. `room[k]` is where more than `k` are wanted."""
    kept = []
    for rank in reversed(ranks):
        kept.append(rank & room[0])
        # Where this rank is held it takes one place, so the room moves down by one.
        room = [
            more | without(some, rank)
            for some, more in zip(room, [*room[1:], NOWHERE], strict=True)
        ]
    return tuple(reversed(kept))


def runs_of_five(ranks: Ranks) -> list[Ranks]:
    """The ranks of each possible straight, lowest first. The ace also plays below the lowest."""
    line = ranks[-1:] + ranks
    return [line[low : low + 5] for low in range(len(line) - 4)]


def _straights(ranks: Ranks) -> Ranks:
    # Bracketed so that neighbouring straights share gates.
    return zero(3) + tuple((a & b) & (c & d) & e for a, b, c, d, e in runs_of_five(ranks))


def _best_category(game: Game, lanes: Plane, hand: HandSummary) -> dict[Category, Plane]:
    """For each category, the lanes where it is the best that the hand holds."""
    pair, two_pair = at_least((count.two for count in hand.counts), 2)
    trips = any_of(count.three for count in hand.counts)
    straight = any_of(hand.straights)
    holds = {
        Category.HIGH_CARD: lanes,
        Category.PAIR: pair,
        Category.TWO_PAIR: two_pair,
        Category.TRIPS: trips,
        Category.STRAIGHT: straight,
        Category.FLUSH: hand.flush,
        Category.FULL_HOUSE: trips & two_pair,
        Category.QUADS: any_of(count.four for count in hand.counts),
        Category.STRAIGHT_FLUSH: straight & hand.flush,
        Category.FIVE_OF_A_KIND: hand.five_of_a_kind,
    }
    best = {}
    for category in reversed(game.categories):
        best[category] = lanes & holds[category]
        lanes = without(lanes, holds[category])
    return best
