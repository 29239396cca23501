"""Routines for the workspace's tests. They lie apart, since pytest rewrites a test's module."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.compute.workspace.floats import (
    Constant,
    Positives,
    Quads,
    four_of,
    larger,
    total,
    transposed,
)

THIRD = four_of(1 / 3)


class Table(NamedTuple):
    rows: Sequence[Quads]
    others: Sequence["Table"]


def mixes(table: Table, into: Quads) -> None:
    _mix(4, table, into.after(len(table.others)))
    for other in table.others:
        mixes(other, into.after(8))


def _mix(count: Constant, table: Table, into: Quads) -> None:
    quads = transposed([table.rows[k][0] for k in range(count)])
    for k in range(count):
        into[k] += larger(quads[k] * THIRD - quads[0], quads[3]) / total(quads)


def stores_and_loads(count: int, quads: Quads, stored: Positives) -> None:
    for at in range(count):
        stored[at] = quads[at]
    for at in range(count):
        quads[at] = stored[at]
