"""Two-card hands as the cells of the grid (`AA`, `AKs`, `AKo`), and sets of them as integers.

With a set in one integer, a term that names 1,326 combos costs no more than one that names one.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from math import comb
from operator import or_
from typing import NamedTuple, TypeAlias

from cardcore import data
from cardcore.poker.cards import (
    ACE,
    JOKERS,
    RANK_LETTERS,
    SUITS,
    TEN,
    Card,
    Rank,
    Suit,
    make_card,
    rank_of,
    suit_of,
)
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo

ComboSet: TypeAlias = int
"""Bit `64 * high + low` is set for each combo of a higher and a lower card."""
Suiting: TypeAlias = int
"""Which suits two ranks may have: bit `64 * first + second` for each two suits allowed."""


def suiting(firsts: Iterable[Suit], seconds: Iterable[Suit]) -> Suiting:
    row = sum(1 << suit for suit in seconds)
    return sum(row << 64 * suit for suit in firsts)


ANY_SUITS = suiting(SUITS, SUITS)
SUITED = sum(suiting([suit], [suit]) for suit in SUITS)
OFFSUIT = ANY_SUITS ^ SUITED
_DESCENDING = sum(suiting([suit], range(suit)) for suit in SUITS)
SUFFIXES = {"": ANY_SUITS, "s": SUITED, "o": OFFSUIT}


class Cell(NamedTuple):
    """A starting hand. Its suffix is `s` or `o`, or empty for a pair."""

    high: Rank
    low: Rank
    suffix: str

    @property
    def name(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.suffix

    @property
    def combos(self) -> ComboSet:
        return combos_of(self.high, self.low, SUFFIXES[self.suffix])


def cells(game: Game) -> list[Cell]:
    """The grid row by row from `AA`, with the suited hands above the diagonal."""
    ranks = game.ranks[::-1]
    return [
        Cell(max(row, column), min(row, column), "s" * (row > column) + "o" * (row < column))
        for row in ranks
        for column in ranks
    ]


def cell_name(combo: Combo) -> str:
    """A combo's cell in the grid, or `Joker` for any combo that holds one.

    >>> [cell_name(combo) for combo in ((49, 48), (48, 44), (48, 45), (52, 48))]
    ['AA', 'AKs', 'AKo', 'Joker']
    """
    high, low = combo
    if high in JOKERS:
        return "Joker"
    suffix = "" if rank_of(high) == rank_of(low) else "s" if suit_of(high) == suit_of(low) else "o"
    return Cell(rank_of(high), rank_of(low), suffix).name


def combos_of(high: Rank, low: Rank, suits: Suiting) -> ComboSet:
    """The combos of two ranks.

    >>> [combos_of(ACE, low, ANY_SUITS).bit_count() for low in (ACE, TEN)]
    [6, 16]
    """
    if high == low and suits != ANY_SUITS:
        suits |= transposed(suits)
    if high == low:
        suits &= _DESCENDING
    return suits << 64 * make_card(high, 0) + make_card(low, 0)


def transposed(suits: Suiting) -> Suiting:
    """The same suiting, for the two ranks in the other order."""
    return sum(1 << 64 * second + first for first, second in members(suits))


def one_combo(one: Card, other: Card) -> ComboSet:
    return 1 << 64 * max(one, other) + min(one, other)


def union(sets: Iterable[ComboSet]) -> ComboSet:
    found = 0
    for combos in sets:
        found |= combos
    return found


def members(combos: ComboSet) -> Iterator[Combo]:
    """The combos of a set, highest first."""
    while combos:
        # One high card at a time, since arithmetic on the whole set is slow.
        high = (combos.bit_length() - 1) // 64
        lows = combos >> 64 * high
        combos ^= lows << 64 * high
        while lows:
            low = lows.bit_length() - 1
            lows ^= 1 << low
            yield high, low


@cache
def cell_members(game: Game) -> dict[Cell, list[Combo]]:
    """Each cell's combos, in the order of `cells`."""
    return {cell: list(members(cell.combos)) for cell in cells(game)}


@cache
def holding_card(card: Card, game: Game) -> ComboSet:
    """Every combo with that card and no joker beside it."""
    others = game._replace(jokers=False).deck
    return union(one_combo(card, other) for other in others if other != card)


@cache
def every_combo(game: Game) -> ComboSet:
    """Every combo without a joker."""
    return union(cell.combos for cell in cells(game))


def combo_count(game: Game) -> int:
    """How many combos the grid holds."""
    return comb(len(SUITS) * len(game.ranks), 2)


@cache
def named_sets(game: Game) -> dict[str, ComboSet]:
    """The sets that players call by name."""
    grid = cells(game)
    suited = [cell for cell in grid if cell.suffix == "s"]
    return {
        "pairs": union(cell.combos for cell in grid if cell.high == cell.low),
        "broadways": union(cell.combos for cell in grid if cell.high > cell.low >= TEN),
        "suited aces": union(cell.combos for cell in suited if cell.high == ACE),
        "suited connectors": union(cell.combos for cell in suited if cell.high == cell.low + 1),
    }


def strength_order(game: Game) -> list[Cell]:
    """The cells by their equity against one random hand, strongest first."""
    return _order(game, game.on_one_board.name)


def playability_order(game: Game) -> list[Cell]:
    """The cells by their equity against three random hands, which values suits and connection."""
    return _order(game, f"{game.on_one_board.name} playability")


@cache
def _order(game: Game, key: str) -> list[Cell]:
    import json  # Only a top percent needs it.

    named = {cell.name: cell for cell in cells(game)}
    return [named[name] for name in json.loads(data.read("orders.json"))[key]]


def top_combos(limit: int, game: Game) -> ComboSet:
    """The longest run of the strongest cells that has no more than that many combos.

    >>> from cardcore.poker.games import HOLDEM
    >>> top_combos(265, HOLDEM).bit_count()
    264
    """
    runs = _strongest_runs(game)
    return next(runs[size] for size in range(limit, -1, -1) if size in runs)


@cache
def _strongest_runs(game: Game) -> dict[int, ComboSet]:
    runs = accumulate((cell.combos for cell in strength_order(game)), or_, initial=0)
    return {run.bit_count(): run for run in runs}
