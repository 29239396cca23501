"""Every combo's class on every kind of flop. Classifying them afresh would take many seconds."""

import json
import zlib
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from cardcore import data
from cardcore.analysis.flops.sweep import FlopKinds
from cardcore.compute.integers import IntegerMachine
from cardcore.poker.cards import RANKS, SUITS, Card, make_card
from cardcore.poker.classes.holdem import classifier
from cardcore.poker.classes.rows import HandClass
from cardcore.poker.games import Game
from cardcore.poker.ranges import make_combo


class FlopClasses(NamedTuple):
    classes: list[HandClass]
    rows: bytes
    """As `routines.ClassBytes` has them: each byte is the index of a class."""


def table_name(game: Game) -> str:
    return f"flops-{game.name}.bin"


@lru_cache(maxsize=1)
def flop_classes(game: Game) -> FlopClasses:
    terms, _, rows = zlib.decompress(data.read(table_name(game))).partition(b"\n")
    return FlopClasses(
        [HandClass(made, frozenset(rest)) for made, *rest in json.loads(terms)], rows
    )


def count_table(game: Game) -> bytes:
    """The table's file: the classes' terms on one line, and then the rows."""
    numbers: dict[HandClass, int] = {}
    rows = bytearray()
    for flop in FlopKinds.of_game(game, IntegerMachine()).examples():
        for found in classes_in_row(flop, game):
            # An entry that is never read repeats the last, which packs best.
            rows += (
                bytes([numbers.setdefault(found, len(numbers))]) if found else rows[-1:] or b"\0"
            )
    terms = json.dumps([[made, *sorted(draws)] for made, draws in numbers])
    return zlib.compress(terms.encode() + b"\n" + rows, 9)


def classes_in_row(flop: tuple[Card, ...], game: Game) -> list[HandClass | None]:
    """None where the two cards are equal, or one is on the flop."""
    classify, live = classifier(flop, game), set(game.deck).difference(flop)
    pairs = sorted(ranks[::-1] for ranks in combinations_with_replacement(RANKS, 2))
    holes = (
        {make_card(high, one), make_card(low, other)}
        for (high, low), one, other in product(pairs, SUITS, SUITS)
    )
    return [classify(make_combo(hole)) if len(hole & live) == 2 else None for hole in holes]
