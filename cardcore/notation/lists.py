"""A list of weighted terms, as the weight of each combo. A later weight replaces an earlier one."""

from itertools import compress

from cardcore.errors import InputError
from cardcore.notation import grid
from cardcore.notation.entries import Entry, read_entries
from cardcore.notation.grid import ComboSet
from cardcore.notation.source import Source, Span
from cardcore.notation.terms import TermReader
from cardcore.poker.cards import CardSet
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo, Weight


def read_list(source: Source, game: Game, taken: CardSet = 0) -> dict[Combo, Weight]:
    """The two-card combos of positive weight."""
    entries, terms = read_entries(source), TermReader(source, game, taken)
    sets = [terms.read(span) for span, _ in entries]
    if "%" in source.text:
        _note_top_percents(source, entries, sets, game)
    settled: ComboSet = 0
    by_weight: dict[Weight, ComboSet] = {}
    # From the last entry back, each combo is settled once, however often the text repeats it.
    for (span, weight), combos in zip(reversed(entries), reversed(sets), strict=True):
        alike = by_weight.get(weight, 0)
        if combos & (settled ^ alike):
            note_overlap(source, span)
        by_weight[weight] = alike | combos & ~settled
        settled |= combos
    by_weight.pop(0, None)
    return {combo: weight for weight, combos in by_weight.items() for combo in grid.members(combos)}


def note_overlap(source: Source, span: Span) -> None:
    source.note(f"Hands in '{source.written(span)}' have two weights: the later one was used.")


def no_hand(source: Source) -> InputError:
    return source.refuse(source.whole, "holds no hand with a weight above 0")


def _note_top_percents(
    source: Source, entries: list[Entry], sets: list[ComboSet], game: Game
) -> None:
    """Beside hands, a percent may have been meant as their size or as a weight."""
    is_percent = [source.text[span[1] - 1] == "%" for span, _ in entries]
    # Canonical text lists hands with jokers beside `100%`.
    hands = grid.union(combos for combos, top in zip(sets, is_percent, strict=True) if not top)
    if hands & grid.every_combo(game):
        for span, _ in compress(entries, is_percent):
            source.note_reading(
                span, "a top percent to add to the other hands, not a size or a weight"
            )
