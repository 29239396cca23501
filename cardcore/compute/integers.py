"""The machine that runs everywhere: a plane is a Python integer, and a circuit is simply called."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from cardcore.compute.plan import (
    Apply,
    CountLanes,
    Counts,
    Load,
    LookUp,
    Loop,
    Plan,
    Register,
    Repeat,
    Run,
    Step,
    Update,
    filled,
    leaves,
)
from cardcore.compute.planes import Number, Plane, constant, decode, encode
from cardcore.compute.routines import Routine
from cardcore.support.work import Work

_MOST_SCANNED_BITS = 11
"""A table up to this size is quicker gone through entry by entry than lane by lane."""


class IntegerMachine:
    def __init__(self, width: int = 65_536) -> None:
        self._width = width

    def width(self, plan: Plan) -> int:
        return self._width

    def run(self, plan: Plan, run: Run) -> Work[Counts]:
        sums: dict[CountLanes, list[int]] = {}
        for first in range(0, run.lanes, self._width):
            lanes = range(run.lanes)[first : first + self._width]
            for done in _Batch(plan, run, lanes, sums).take(plan.steps):
                yield (first + done * len(lanes)) / run.lanes
        return dict(sums)

    def speed(self, routine: Routine) -> int:
        return 1

    def call(self, routine: Routine, *arguments: object) -> None:
        routine(*arguments)


class _Batch:
    """The registers of one stretch of lanes."""

    def __init__(
        self, plan: Plan, run: Run, lanes: range, sums: dict[CountLanes, list[int]]
    ) -> None:
        self._run, self._lanes, self._sums = run, lanes, sums
        self._all: Plane = (1 << len(lanes)) - 1
        self._rows: dict[Loop | None, int] = {None: 0}
        self._values: dict[tuple[Register, int], Any] = {(plan.lanes, 0): self._all}

    def take(self, steps: Sequence[Step], row: int = 0) -> Iterator[float]:
        """Take the steps, with a pause after each row of the last loop: there the work lies."""
        last_loop = next((step for step in reversed(steps) if isinstance(step, Repeat)), None)
        for step in steps:
            match step:
                case Load():
                    self._write(step.into, self._load(step, row))
                case Apply():
                    given = [
                        self._read(a) if isinstance(a, Register) else a for a in step.arguments
                    ]
                    self._write(step.into, step.circuit(*given))
                case Update():
                    self._update(step)
                case LookUp():
                    self._write(step.into, self._look_up(step))
                case CountLanes():
                    self._count(step)
                case Repeat():
                    rows = self._run.rows[step.loop]
                    for inner_row in range(rows):
                        self._rows[step.loop] = inner_row
                        for _ in self.take(step.steps, inner_row):
                            pass
                        yield (inner_row + 1) / rows if step is last_loop else 0

    def _read(self, register: Register) -> Any:
        value = self._values[register.whole, self._rows[register.per]]
        for index in register.path:
            value = value[index]
        return value

    def _write(self, register: Register, value: object) -> None:
        self._values[register, self._rows[register.per]] = value

    def _load(self, step: Load, row: int) -> tuple[Number, ...]:
        columns = zip(self._run.columns[step.into], step.bits, strict=True)
        if not step.per_lane:
            return tuple(constant(column[row], bits, self._all) for column, bits in columns)
        first = row * self._run.lanes + self._lanes.start
        return tuple(
            _planes_of(column[first : first + len(self._lanes)], bits) for column, bits in columns
        )

    def _update(self, step: Update) -> None:
        old = self._read(step.register)
        step.routine(planes := leaves(old))
        self._write(step.register, filled(old, iter(planes)))

    def _look_up(self, step: LookUp) -> tuple[Number, ...]:
        position, columns = self._read(step.position), self._run.columns[step.into]
        if len(position) > _MOST_SCANNED_BITS:
            places = _values_of(position, len(self._lanes))
            entries = (bytes(map(column.__getitem__, places)) for column in columns)
            return tuple(map(_planes_of, entries, step.bits))
        lows, highs = decode(position[:5], self._all), decode(position[5:], self._all)
        found = [[0] * (1 << bits) for bits in step.bits]
        positions = (high & low for high in highs for low in lows)
        for lanes, entry in zip(positions, zip(*columns, strict=True), strict=False):
            if lanes:
                for planes, value in zip(found, entry, strict=True):
                    planes[value] |= lanes
        return tuple(map(encode, found))

    def _count(self, step: CountLanes) -> None:
        planes, groups, weight = (leaves(self._read(register)) for register in step[:3])
        size = len(groups) * len(planes)
        if step not in self._sums:
            self._sums[step] = [0] * size * (self._run.rows[step.per] if step.per else 1)
        sums = self._sums[step]
        for index, group in enumerate(groups):
            first = self._rows[step.per] * size + index * len(planes)
            for place, bit in enumerate(weight):
                if lanes := group & bit:
                    for at, plane in enumerate(planes, first):
                        sums[at] += (plane & lanes).bit_count() << place


def _planes_of(column: bytes, bits: int) -> Number:
    """The number that has one of the bytes in each lane."""
    return tuple(int(column.translate(_digit_of(bit)), 2) for bit in range(bits))


def _values_of(number: Number, lanes: int) -> Sequence[int]:
    """The number in each lane, in the order that `_planes_of` takes."""
    values, ones = bytearray(4 * lanes), int.from_bytes(b"\1" * lanes)
    for byte in range(-(-len(number) // 8)):
        digits = (f"{plane:0{lanes}b}".encode() for plane in number[8 * byte : 8 * byte + 8])
        bits = ((int.from_bytes(digit) & ones) << bit for bit, digit in enumerate(digits))
        values[byte::4] = sum(bits).to_bytes(lanes)
    return memoryview(values).cast("I")


@cache
def _digit_of(bit: int) -> bytes:
    return bytes(b"01"[byte >> bit & 1] for byte in range(256))
