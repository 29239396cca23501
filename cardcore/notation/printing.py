"""Weighted combos as text: the short canonical form, and the forms that solvers take."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from cardcore.notation.grid import Cell, cell_members
from cardcore.notation.weights import percent_text, share_text
from cardcore.poker.cards import (
    ACE,
    RANK_LETTERS,
    Card,
    Rank,
    cards_name,
    make_card,
    rank_of,
    suit_of,
)
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Combo, Weight

Weights: TypeAlias = Mapping[Combo, Weight]
"""Every weight is positive."""


class _Run(NamedTuple):
    """Neighbouring cells of one weight: pairs, or the kickers of one high card."""

    top: Cell
    bottom: Rank
    weight: Weight


def plain_text(weights: Weights, game: Game) -> str:
    """The canonical form. Links hold it, so it never changes."""
    if game.hole_size != 2:
        return _listed(_named(weights))
    whole, loose = _split(weights, game)
    if len(whole) == len(game.ranks) ** 2 and len(set(whole.values())) == 1:
        return _listed([("100%", next(iter(whole.values()))), *_named(loose)])
    pairs, suited, offsuit = (list(_runs(whole, suffix)) for suffix in ("", "s", "o"))
    twins = {_with_suffix(run, "s") for run in offsuit}.intersection(suited)
    runs = [
        *pairs,
        *(_with_suffix(run, "") for run in suited if run in twins),
        *(run for run in suited + offsuit if _with_suffix(run, "s") not in twins),
    ]
    return _listed([*((_run_name(run), run.weight) for run in runs), *_named(loose)])


def pattern_text(ranks: Iterable[Rank], game: Game) -> str:
    return "".join(RANK_LETTERS[rank] for rank in ranks).ljust(game.hole_size, "*")


def pio_text(weights: Weights, game: Game) -> str:
    """One entry a cell, as PioSOLVER and GTO Wizard take it."""
    return _listed(_cell_by_cell(weights, game))


def gto_plus_text(weights: Weights, game: Game) -> str:
    """Weights as tags in percent, as GTO+ and Flopzilla take them."""
    entries = sorted(_cell_by_cell(weights, game), key=lambda entry: -entry[1])
    groups = []
    for weight, group in groupby(entries, key=lambda entry: entry[1]):
        names, percent = ",".join(name for name, _ in group), percent_text(weight)
        groups.append(names if weight == FULL_WEIGHT else f"[{percent}]{names}[/{percent}]")
    return ",".join(groups)


def _cell_by_cell(weights: Weights, game: Game) -> list[tuple[str, Weight]]:
    whole, loose = _split(weights, game)
    return [*((cell.name, weight) for cell, weight in whole.items()), *_named(loose)]


def _split(weights: Weights, game: Game) -> tuple[dict[Cell, Weight], Weights]:
    """The cells whose combos all have one weight, and the other combos."""
    whole = {}
    loose = dict(weights)
    for cell, combos in cell_members(game).items():
        weight = weights.get(combos[0])
        if weight and list(map(weights.get, combos)).count(weight) == len(combos):
            whole[cell] = weight
            for combo in combos:
                del loose[combo]
    return whole, loose


def _runs(whole: dict[Cell, Weight], suffix: str) -> Iterator[_Run]:
    run = None
    for cell in sorted((cell for cell in whole if cell.suffix == suffix), reverse=True):
        in_line = run and (not suffix or cell.high == run.top.high) and cell.low == run.bottom - 1
        if run and in_line and whole[cell] == run.weight:
            run = _Run(run.top, cell.low, run.weight)
            continue
        if run:
            yield run
        run = _Run(cell, cell.low, whole[cell])
    if run:
        yield run


def _with_suffix(run: _Run, suffix: str) -> _Run:
    return _Run(Cell(run.top.high, run.top.low, suffix), run.bottom, run.weight)


def _run_name(run: _Run) -> str:
    high, low, suffix = run.top
    if run.bottom == low:
        return run.top.name
    is_pair = high == low
    bottom = RANK_LETTERS[run.bottom if is_pair else high] + RANK_LETTERS[run.bottom] + suffix
    reaches_top = low == (ACE if is_pair else high - 1)
    return f"{bottom}+" if reaches_top else f"{run.top.name}-{bottom}"


@lru_cache(maxsize=2048)
def hand_name(cards: Combo) -> str:
    """Cards as players write a hand: jokers, then by rank from the highest, spades first.

    >>> hand_name((51, 48, 0))
    'AsAc2s'
    """
    return cards_name(sorted(cards, key=_card_place))


def in_reading_order(combos: Iterable[Combo]) -> list[Combo]:
    """The combos sorted by rank from the highest, then by suit."""

    def place(combo: Combo) -> list[int]:
        places = sorted(map(_card_place, combo))
        return [*map(rank_of, places), *places]

    return sorted(combos, key=place)


@cache
def _card_place(card: Card) -> int:
    """A sort key that puts higher ranks first, then suits in order."""
    return make_card(-rank_of(card), suit_of(card))


def _named(weights: Weights) -> list[tuple[str, Weight]]:
    return [(hand_name(combo), weights[combo]) for combo in in_reading_order(weights)]


def _listed(entries: list[tuple[str, Weight]]) -> str:
    return ",".join(
        name if weight == FULL_WEIGHT else f"{name}:{share_text(weight)}"
        for name, weight in entries
    )
