"""A *program* is a tree laid out for one player's passes: street by street, as lists of rows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from cardcore.compute.workspace.floats import QUAD_BYTES, float_bytes
from cardcore.compute.workspace.layout import Address, Layout
from cardcore.solver.routines import records
from cardcore.solver.tree import Node, Stakes
from cardcore.solver.walking import Path

T = TypeVar("T")


class Rows:
    """Room for rows on each street. Programs that never run at once may share it."""

    def __init__(self, layout: Layout, quads: int) -> None:
        self.layout = layout
        self.lane_quads = 4 * quads + 1
        """Of four rows that lie one to a lane, with a last place that no hand has."""
        # Rows that lie a power of two apart crowd the cache, so each takes an odd number of lines.
        self._size = 4 * (quads // 4 + 1 | 1) * QUAD_BYTES
        self.zeros, self.waste = layout.blank(self._size), layout.blank(self._size)
        self._made: dict[int, list[Address]] = {}

    def on_street(self, street: int) -> Iterator[Address]:
        yield from (made := self._made.setdefault(street, []))
        while True:
            made.append(self.layout.blank(self._size))
            yield made[-1]

    def lanes_size(self, lines: int) -> int:
        """In quads."""
        return (lines + 3) // 4 * self.lane_quads


class Found(NamedTuple):
    """Where a pass leaves what it finds at one node."""

    reach: Address
    """The opponent's."""
    value: Address
    """That of the player's last action, or of the street if he has not acted on it."""
    actions: Sequence[Address] = ()
    """The reach after each of the opponent's, or the value of each of the player's."""
    first_row: int = 0


class _Line(NamedTuple):
    node: Node
    path: Path
    earlier: Found


class _Action:
    """One of the player's, and the ends of the hand that follow before his next."""

    def __init__(self, value: Address, zeros: Address) -> None:
        self.value = value
        self.faced = self.folded = self.shown = zeros
        self.cost = self.won = self.pot = 0.0


class Program:
    def __init__(
        self, root: Node, player: int, stakes: Stakes, unit: float, rows: Rows, last_street: int
    ) -> None:
        """`unit` is what a chip counts for in a row of values."""
        self.player, self.unit = player, unit
        self.found: dict[Path, Found] = {}
        self.handed: list[Address] = []
        """For each street, where the reach from the one before lies."""
        self._stakes, self._rows, self._layout = stakes, rows, rows.layout
        self._following = [_Line(root, (), Found(rows.zeros, rows.waste))]
        self.streets = self._layout.sequence(
            [self._street(street) for street in range(root.street, last_street + 1)]
        )

    def _street(self, street: int) -> Address:
        layout, rows = self._layout, self._rows
        lines, self._following = self._following, []
        self._free = rows.on_street(street)
        self._actions: list[_Action] = []
        self._decisions: tuple[list[Address], list[Address]] = [], []
        self._used = [0, 0]
        for node, path, _ in lines:
            self._walk(node, path, next(self._free), self._new_action())
        ending = [each for each in self._actions if each.cost or each.won or each.pot]
        cleared = [each for each in self._actions if not (each.cost or each.won or each.pot)]
        values = _in_fours([each.value for each in self._actions], rows.waste)
        self.handed.append(layout.blank((size := rows.lanes_size(len(lines))) * QUAD_BYTES))
        return layout.record(
            records.Street,
            lines=layout.sequence([self._lines(lines, at) for at in range(0, len(lines), 4)]),
            handed=self.handed[-1],
            handed_size=size,
            values=layout.sequence(list(map(layout.sequence, values))),
            cleared=layout.sequence([each.value for each in cleared]),
            theirs=layout.sequence(self._decisions[1 - self.player]),
            ends=layout.sequence(
                list(map(self._ends, _in_fours(ending, _Action(rows.waste, rows.zeros))))
            ),
            mine=layout.sequence(self._decisions[self.player]),
        )

    def _walk(self, node: Node, path: Path, reach: Address, last: _Action) -> None:
        self.found[path] = here = Found(reach, last.value)
        stakes = self._stakes
        if node.kind == "decision":
            self._decide(node, path, reach, last)
        elif node.kind == "deal":
            self._following.append(_Line(node.children[0], (*path, 0), here))
        else:
            won = stakes.pot + sum(node.put_in) - stakes.raked(stakes.pot + 2 * min(node.put_in))
            if node.kind == "showdown":
                last.shown, last.pot = reach, won
            elif node.player != self.player:
                last.folded, last.won = reach, won

    def _decide(self, node: Node, path: Path, reach: Address, last: _Action) -> None:
        player, is_forced = node.player, len(node.actions) == 1
        is_mine = player == self.player
        # A forced check needs no row, unless its value would be mixed with that of facing a bet.
        is_skipped = is_forced and not (is_mine and player)
        if is_skipped:
            branches = [(reach, last)]
        elif is_mine:
            branches = [(reach, self._taking(node, child, reach)) for child in node.children]
        else:
            branches = [(next(self._free), last) for _ in node.children]
        own = [action.value if is_mine else row for row, action in branches]
        first_row = self._used[player]
        self._used[player] += 0 if is_forced else len(own)
        self.found[path] = Found(reach, last.value, own, first_row)
        decisions = self._decisions[player]
        record = partial(self._layout.record, records.Decision, first_row=first_row)
        if not is_skipped and not is_mine:
            decisions.append(record(row=reach, rows=self._layout.sequence(own)))
        for at, child in enumerate(node.children):
            self._walk(child, (*path, at), *branches[at])
        if not is_skipped and is_mine:
            decisions.append(record(row=last.value, rows=self._layout.sequence(own)))

    def _taking(self, node: Node, child: Node, reach: Address) -> _Action:
        if child.kind == "fold":
            return _Action(self._rows.zeros, self._rows.zeros)
        action = self._new_action()
        action.faced, action.cost = reach, child.put_in[self.player] - node.put_in[self.player]
        return action

    def _new_action(self) -> _Action:
        self._actions.append(_Action(next(self._free), self._rows.zeros))
        return self._actions[-1]

    def _ends(self, four: Sequence[_Action]) -> Address:
        layout = self._layout
        chips = [each.cost for each in four for _ in range(4)]
        chips += [each.won for each in four for _ in range(4)] + [each.pot for each in four]
        return layout.record(
            records.Ends,
            values=layout.sequence([each.value for each in four]),
            faced=layout.sequence([each.faced for each in four]),
            folded=layout.sequence([each.folded for each in four]),
            shown=layout.sequence([each.shown for each in four]),
            chips=layout.put(float_bytes([amount * self.unit / 2 for amount in chips])),
        )

    def _lines(self, lines: Sequence[_Line], first: int) -> Address:
        rows, sequence, four = self._rows, self._layout.sequence, lines[first : first + 4]
        spare = 4 - len(four)
        earlier = [line.earlier for line in four] + [Found(rows.zeros, rows.waste)] * spare
        own = [self.found[line.path] for line in four] + [Found(rows.waste, rows.zeros)] * spare
        return self._layout.record(
            records.Lines,
            start=rows.lanes_size(first),
            earlier_reach=sequence([each.reach for each in earlier]),
            earlier_values=sequence([each.value for each in earlier]),
            reach=sequence([each.reach for each in own]),
            values=sequence([each.value for each in own]),
        )


def _in_fours(items: list[T], filler: T) -> Iterable[list[T]]:
    filled = items + [filler] * (-len(items) % 4)
    return [filled[at : at + 4] for at in range(0, len(filled), 4)]
