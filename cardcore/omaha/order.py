"""The top hands of each game that has an order. Links hold percents, so an order never changes.

A game's file is a zlib stream with a byte for each `suiting` and each choice of ranks: the first
of the `STEPS` whose top hands include that hand.
"""

import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from math import comb

from cardcore import data
from cardcore.compute.planes import Plane
from cardcore.engine.omaha.hands import DECK, Block
from cardcore.poker.cards import SUITS, Suit, rank_of, suit_of
from cardcore.poker.games import Game

STEPS = (*range(1, 100), *range(100, 500, 5), *range(500, 1001, 10))
"""The sizes of the top ranges that there are, in thousandths of all hands."""

ORDERED_GAMES = ("omaha", "omaha-hilo", "omaha5")


def has_order(game: Game) -> bool:
    return game.on_one_board.name in ORDERED_GAMES


def table_name(game: Game) -> str:
    return f"top-{game.on_one_board.name}.bin"


def step_at_most(thousandths: int) -> int:
    """
    >>> step_at_most(25), step_at_most(153), step_at_most(0)
    (25, 150, 0)
    """
    return (0, *STEPS)[bisect_right(STEPS, thousandths)]


def top_hands(thousandths: int, game: Game, blocks: Sequence[Block]) -> Iterator[Plane]:
    """For each block, its hands in a top range of at most that size."""
    digits = (b"1" * bisect_right(STEPS, thousandths)).ljust(256, b"0")
    steps = _steps(table_name(game), game.hole_size)
    for _, first, hands in (block.place for block in blocks):
        yield int(steps[first : first + hands].translate(digits)[::-1], 2)


@cache
def suitings(size: int) -> list[tuple[Suit, ...]]:
    """The ways in which a hand's cards, from the highest, can share suits.

    >>> suitings(3)
    [(0, 0, 0), (0, 0, 1), (0, 1, 0), (0, 1, 1), (0, 1, 2)]
    """
    return sorted(set(map(_suiting, product(SUITS, repeat=size))))


def _suiting(suits: Sequence[Suit]) -> tuple[Suit, ...]:
    """With the suits numbered as they first appear."""
    return tuple(map(list(dict.fromkeys(suits)).index, suits))


@lru_cache(maxsize=2)
def _steps(name: str, size: int) -> bytearray:
    """Each hand's step, in the order of the lanes.

    Hands that differ only in their lowest card are neighbours there, and so are their ranks in
    the file. So the steps are copied a run at a time.
    """
    table = zlib.decompress(data.read(name))
    width = len(table) // len(suitings(size))
    rows = {suiting: table[at * width :][:width] for at, suiting in enumerate(suitings(size))}
    runs = []
    for suits in product(SUITS, repeat=size - 1):
        runs.append(run := bytearray(len(SUITS) * width))
        for suit in SUITS:
            run[suit :: len(SUITS)] = rows[_suiting((*suits, suit))]
    moves = [
        [(suit_of(card), len(SUITS) * comb(rank_of(card) + place, place + 1)) for card in DECK]
        for place in range(size)
    ]
    steps = bytearray()

    def copy(place: int, below: int, suits: int, start: int) -> None:
        for card, (suit, move) in enumerate(moves[place][:below]):
            if place > 1:
                copy(place - 1, card, len(SUITS) * (suits + suit), start + move)
            else:
                steps.extend(runs[suits + suit][start + move : start + move + card])

    copy(size - 1, len(DECK), 0, 0)
    return steps
