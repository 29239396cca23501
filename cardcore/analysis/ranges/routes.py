"""Routes for the range editor: the grid's cells, and a range read from text or painted."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from cardcore.bridge import Route
from cardcore.bridge.request import Request
from cardcore.errors import InputError
from cardcore.notation import grid
from cardcore.notation.counts import share_of_weight
from cardcore.notation.files import decode_file
from cardcore.notation.holdings import read_weights
from cardcore.notation.presets import LABEL, Preset, presets
from cardcore.notation.printing import (
    Weights,
    gto_plus_text,
    hand_name,
    in_reading_order,
    pio_text,
    plain_text,
)
from cardcore.notation.routes import game_of
from cardcore.poker.cards import JOKERS, CardSet, card_name, card_set
from cardcore.poker.games import HOLDEM, Game
from cardcore.poker.ranges import FULL_WEIGHT, Combo


class GridCell(NamedTuple):
    """`top` is the size of the smallest top range that holds it: `playable`, by playability."""

    name: str
    combos: tuple[str, ...]
    top: int
    playable: int


class CellSet(NamedTuple):
    name: str
    cells: tuple[str, ...]


class Grid(NamedTuple):
    """The cells row by row, and how many combos they hold."""

    total: int
    cells: tuple[GridCell, ...]
    sets: tuple[CellSet, ...]


class RangeForms(NamedTuple):
    plain: str
    pio: str
    gtoPlus: str


class RangeReading(NamedTuple):
    """A range as the editor shows it. Weights are whole ten-thousandths."""

    text: str
    """Canonical."""
    weights: dict[str, int]
    blocked: tuple[str, ...]
    """The grid's combos that hold a known card."""
    combos: int
    live: int
    offGrid: int
    """The combos with a joker."""
    weighted: float
    """The combos, each counted by its weight."""
    share: float
    notes: tuple[str, ...]


class Presets(NamedTuple):
    label: str
    presets: tuple[Preset, ...]


class FileText(NamedTuple):
    text: str


def _two_card_game(request: Request) -> Game:
    game = game_of(request)
    if not game.has_grid:
        raise InputError(f"{game.title} has no grid: it is for hands of two cards", "game")
    return game


def _grid(request: Request) -> Grid:
    game = _two_card_game(request)
    tops, playable = _tops(grid.strength_order(game)), _tops(grid.playability_order(game))
    cells = grid.cells(game)
    return Grid(
        total=grid.combo_count(game),
        cells=tuple(
            GridCell(cell.name, _names(in_reading_order(combos)), tops[cell], playable[cell])
            for cell, combos in grid.cell_members(game).items()
        ),
        sets=tuple(
            CellSet(name, tuple(cell.name for cell in cells if cell.combos & combos))
            for name, combos in grid.named_sets(game).items()
        ),
    )


def _tops(order: list[grid.Cell]) -> dict[grid.Cell, int]:
    return dict(zip(order, accumulate(cell.combos.bit_count() for cell in order), strict=True))


def _presets(request: Request) -> Presets:
    """They are for hold'em, so other games have none."""
    return Presets(LABEL, presets() if game_of(request).name == HOLDEM.name else ())


def _names(combos: Iterable[Combo]) -> tuple[str, ...]:
    return tuple(map(hand_name, combos))


def _read(request: Request) -> RangeReading:
    """The range in `text`, after any `edits`: each gives its `hands` one `weight`."""
    game = _two_card_game(request)
    weights, notes = read_weights(request.text("text"), game)
    for edit in request.parts("edits"):
        weight = edit.whole("weight")
        if not 0 <= weight <= FULL_WEIGHT:
            raise InputError(f"A weight is from 0 to {FULL_WEIGHT} ten-thousandths", "weight")
        if edit.flag("replaces"):
            weights = {}
        weights |= dict.fromkeys(read_weights(",".join(edit.texts("hands")), game).value, weight)
    weights = {combo: weight for combo, weight in weights.items() if weight}
    names = set(request.texts("blockers"))
    blockers = card_set(card for card in game.deck if card_name(card) in names)
    return _reading(weights, game, blockers, () if request.parts("edits") else notes)


def _reading(
    weights: Weights, game: Game, blockers: CardSet, notes: tuple[str, ...]
) -> RangeReading:
    every = grid.every_combo(game)
    blocked = every & grid.union(
        grid.holding_card(card, game) for card in game.deck if blockers >> card & 1
    )
    weighted = sum(weights.values())
    return RangeReading(
        text=plain_text(weights, game),
        weights={hand_name(combo): weight for combo, weight in weights.items()},
        blocked=_names(grid.members(blocked)),
        combos=len(weights),
        live=sum(not card_set(combo) & blockers for combo in weights),
        offGrid=sum(combo[0] in JOKERS for combo in weights),
        weighted=weighted / FULL_WEIGHT,
        share=share_of_weight(weighted, game),
        notes=notes,
    )


def _forms(request: Request) -> RangeForms:
    game = _two_card_game(request)
    weights = read_weights(request.text("text"), game).value
    return RangeForms(*(text(weights, game) for text in (plain_text, pio_text, gto_plus_text)))


def _decode(request: Request) -> FileText:
    """The text of a file whose `content` is given in hexadecimal."""
    try:
        content = bytes.fromhex(request.text("content"))
    except ValueError:
        raise InputError("'content' must be hexadecimal", "content") from None
    return FileText(decode_file(content, request.text("name")))


ROUTES: dict[str, Route] = {
    "grid": _grid,
    "presets": _presets,
    "read": _read,
    "forms": _forms,
    "decode": _decode,
}
