"""The groups of a breakdown, as planes. The first plane of each is all the deals."""

from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from cardcore.compute.planes import Number, Plane, any_of, compare, decode, without, zero
from cardcore.engine.circuits.scoring import categories
from cardcore.poker.games import Game


class Order(NamedTuple):
    """How the hands of a deal rank: a strength for each seat, from 1 for the weakest."""

    high: tuple[int, ...]
    low: tuple[int, ...] = ()
    """In hi-lo, where it is 0 for a seat with no low; or the strength on a second board."""


def possible_orders(has_halves: bool, seats: int) -> list[Order]:
    """
    >>> [len(possible_orders(False, seats)) for seats in (2, 3, 4)]
    [3, 13, 75]
    """
    lows = _strengths(seats, 0) if has_halves else [()]
    return [Order(high, low) for high in _strengths(seats, 1) for low in lows]


@cache
def _strengths(seats: int, least: int) -> list[tuple[int, ...]]:
    ways = product(range(least, seats + 1), repeat=seats)
    return [way for way in ways if set(range(1, max(way))) <= set(way)]


def whole(dealt: Plane) -> tuple[Plane, ...]:
    return (dealt,)


def by_card(game: Game, dealt: Plane, *cards: Number) -> tuple[Plane, ...]:
    """For each card of the deck, the lanes where it is one of these."""
    decoded = [decode(card, dealt) for card in cards]
    return (dealt, *(any_of(planes[card] for planes in decoded) for card in game.deck))


def by_combo(game: Game, dealt: Plane, *hole: Number) -> tuple[Plane, ...]:
    _, *held = by_card(game, dealt, *hole)
    return (dealt, *(high & low for high, low in combinations(reversed(held), 2)))


def by_category(game: Game, dealt: Plane, *scores: Number) -> tuple[Plane, ...]:
    return (dealt, *(plane for score in scores for plane in categories(game, dealt, score)))


def by_order(seats: int, dealt: Plane, *scores: Number) -> tuple[Plane, ...]:
    """The lanes of each possible order. The scores are each seat's high, then any lows."""
    highs = _ranked(dealt, scores[:seats], _strengths(seats, 1))
    if not (lows := scores[seats:]):
        return (dealt, *highs)
    # A score of zero is no low: it ranks as one more seat, whose strength is always 0.
    ways = [(*way, 0) for way in _strengths(seats, 0)]
    ranked_lows = _ranked(dealt, (*lows, zero(len(lows[0]))), ways)
    return (dealt, *(high & low for high in highs for low in ranked_lows))


def _ranked(dealt: Plane, scores: tuple[Number, ...], ways: list[tuple[int, ...]]) -> list[Plane]:
    """For each way to give the seats strengths, the lanes where their scores rank like that."""
    below, level = {}, {}
    for one, other in combinations(range(len(scores)), 2):
        ahead, differs = compare(scores[one], scores[other])
        below[other, one], below[one, other] = ahead, without(differs, ahead)
        level[one, other] = without(dealt, differs)
    planes = []
    for way in ways:
        lanes = dealt
        for one, other in pairwise(sorted(range(len(way)), key=way.__getitem__)):
            lanes &= (level if way[one] == way[other] else below)[one, other]
        planes.append(lanes)
    return planes
