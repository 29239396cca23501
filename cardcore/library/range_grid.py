"""A range as it is shown: its size, its named weights, and its grid in a notebook or a terminal."""

from collections.abc import Iterator

from cardcore.notation.counts import share_of_weight
from cardcore.notation.grid import cell_members
from cardcore.notation.printing import Weights, hand_name, in_reading_order
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Weight
from cardcore.support.display import Table, as_html
from cardcore.support.wording import counted, number_text, percent

_CELL_STYLE = "padding: 4px; text-align: center; font-size: 11px; border: 1px solid #8884"
_FILL = "#2e9e6b99"
"""See-through, so that the text is readable in a light notebook and a dark one."""


def size_text(combos: int, total: Weight, game: Game) -> str:
    """A range's size in words, from its number of combos and their total weight."""
    by_weight = f" ({number_text(total / FULL_WEIGHT)} by weight)"
    size = counted(combos, "combo") + by_weight * (total < FULL_WEIGHT * combos)
    return f"{size}, {percent(share_of_weight(total, game))} of all hands"


def grid_html(weights: Weights, game: Game) -> str:
    """Each cell is filled as far as the range holds it."""

    def cell(name: str, share: float) -> str:
        fill = f"linear-gradient(to right, {_FILL} {share:.0%}, transparent 0)"
        return f'<td title="{percent(share)}" style="{_CELL_STYLE}; background: {fill}">{name}</td>'

    rows = ("".join(cell(*each) for each in row) for row in _rows(weights, game))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    heading = as_html(size_text(len(weights), sum(weights.values()), game), [])
    return f'{heading}<table style="border-collapse: collapse">{body}</table>'


def grid_lines(weights: Weights, game: Game) -> list[str]:
    """A cell that is held in part has a star."""
    rows = [
        [name + "*" * (share < 1) if share else "." for name, share in row]
        for row in _rows(weights, game)
    ]
    return Table(rows, left=len(rows)).lines()


def _rows(weights: Weights, game: Game) -> Iterator[list[tuple[str, float]]]:
    shares = [
        (cell.name, sum(weights.get(combo, 0) for combo in combos) / (FULL_WEIGHT * len(combos)))
        for cell, combos in cell_members(game).items()
    ]
    size = len(game.ranks)
    return (shares[first : first + size] for first in range(0, len(shares), size))


def named_weights(weights: Weights) -> dict[str, float]:
    return {hand_name(combo): weights[combo] / FULL_WEIGHT for combo in in_reading_order(weights)}
