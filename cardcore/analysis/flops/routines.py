"""Compiled loops that add up by *kind* of flop: the flops that differ only by a swap of suits."""

from typing import NamedTuple

from cardcore.compute.routines import Longs, Shorts
from cardcore.engine.routines.boards import Boards, Deck, exchanged
from cardcore.engine.routines.sweep import Combos

FLOP_PLACES = 61 * 60 * 59 // 6
"""Room for any three bits of a suited set."""
ROW_SIZE = 91 * 16
"""In a table of classes: each pair of ranks, by each pair of suits."""


class ClassBytes(NamedTuple):
    """A byte for each combo on each kind of flop, where all suits are alike."""

    deck: Deck
    """With all 24 swaps of suits."""
    row_of: Shorts
    rows: bytes
    classes: int


def number_kinds(deck: Deck, kinds: Boards, kind_of: Shorts) -> None:
    """Store each flop's kind at the flop's index."""
    for kind in range(kinds.size[0]):
        kind_of[_place(kinds.cards[kind])] = kind
        for exchange in range(deck.exchange_count):
            kind_of[_place(exchanged(kinds.cards[kind], deck.exchanges, exchange))] = kind


def add_to_flops(boards: Boards, totals: Longs, kind_of: Shorts, sums: Longs) -> None:
    """Add each board's three totals to those of its ten flops."""
    for at in range(boards.size[0]):
        board, turns = boards.cards[at], boards.cards[at]
        while turns:
            turn = 1 << turns.bit_length() - 1
            turns ^= turn
            rivers = turns
            while rivers:
                river = 1 << rivers.bit_length() - 1
                rivers ^= river
                kind = kind_of[_place(board ^ turn ^ river)]
                for outcome in range(3):
                    sums[3 * kind + outcome] += totals[3 * at + outcome]


def weigh_classes(table: ClassBytes, flops: Boards, combos: Combos, weights: Longs) -> None:
    """For each of the flops, the weight of the live combos in each class."""
    exchanges, rows = table.deck.exchanges, table.rows
    for at in range(flops.size[0]):
        flop, exchange = flops.cards[at], 0
        for other in range(table.deck.exchange_count):
            if exchanged(flop, exchanges, other) < exchanged(flop, exchanges, exchange):
                exchange = other
        row = ROW_SIZE * table.row_of[_place(exchanged(flop, exchanges, exchange))]
        for combo in range(1, combos.end):
            if not combos.cards[combo] & flop:
                high, low = combos.high[combo], combos.low[combo]
                suits = (
                    4 * exchanges[4 * exchange + (high & 3)] + exchanges[4 * exchange + (low & 3)]
                )
                ranks = (high >> 2) * ((high >> 2) + 1) // 2 + (low >> 2)
                weights[table.classes * at + rows[row + 16 * ranks + suits]] += combos.weight[combo]


def sum_groups(
    flops: Boards, weights: Longs, classes: int, groups: bytes, by_flop: Longs, by_class: Longs
) -> None:
    """From `weigh_classes`. A class is in any of four groups, by the bits of its byte."""
    for at in range(flops.size[0]):
        for number in range(classes):
            weight = weights[classes * at + number]
            if weight:
                by_class[number] += weight * flops.copies[at]
                for group in range(4):
                    by_flop[4 * at + group] += weight * (groups[number] >> group & 1)


def _place(flop: int) -> int:
    """The index of these three cards among all sets of three."""
    top = flop.bit_length() - 1
    middle = (flop ^ 1 << top).bit_length() - 1
    bottom = (flop ^ 1 << top ^ 1 << middle).bit_length() - 1
    return top * (top - 1) * (top - 2) // 6 + middle * (middle - 1) // 2 + bottom
