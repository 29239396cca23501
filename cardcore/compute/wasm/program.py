"""Turn a plan into a *program*: one small function that calls kernels, 128 lanes at a time.

The program's parameters are the first lane, the lane to stop at and the lanes in the whole run.
Memory holds, in order: the *header* (each loop's rows, then each input's address and size), the
registers, the sums and the input's columns.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardcore.compute.plan import (
    Apply,
    Circuit,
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
)
from cardcore.compute.routines import steps as routines
from cardcore.compute.wasm import binary as w
from cardcore.compute.wasm.compiler import compile_routine
from cardcore.compute.wasm.tracer import PLANE_BYTES, Input, Kernel, Shape, size_of, trace
from cardcore.support.work import Work

WIDTH = 8 * PLANE_BYTES
HEADER_BYTES = 1024
_GATHER_GATES = 600
_UPDATE_GATES = 3
"""For each plane of the register."""

_FIRST, _STOP, _LANES, _LANE, _SUMS, _FIRST_ROW = range(6)


class Program(NamedTuple):
    module: bytes
    callees: list[bytes]
    """The modules whose functions it imports."""
    header: list[Loop | Register]
    """What each pair of header words is for. `plan.lanes` has a column of ones as its input."""
    sums: dict[CountLanes, tuple[int, int]]
    """Where each step's sums start among all of them, and how many it has for one row."""
    sums_address: int
    sums_size: int
    gates: Counter[tuple[Loop, ...]]
    """The work that lies inside each nest of loops."""

    def lay_out(self, plan: Plan, run: Run) -> tuple[bytes, bytes]:
        """The header for a run, and its input, which follows the sums."""
        inputs = {**run.columns, plan.lanes: [b"\1" * run.lanes + bytes(WIDTH)]}
        header = memoryview(bytearray(HEADER_BYTES)).cast("I")
        pieces: list[bytes] = []
        address = self.sums_address + 8 * self.sums_size
        for at, subject in enumerate(self.header):
            if isinstance(subject, Loop):
                header[2 * at] = run.rows[subject]
            elif columns := inputs[subject]:
                header[2 * at], header[2 * at + 1] = address, len(columns[0])
                pieces += columns
                address += len(columns) * len(columns[0])
        # The last lanes are read as a whole 128, whatever follows them.
        return header.tobytes(), b"".join([*pieces, bytes(WIDTH)])

    def counts(self, sums: bytes, run: Run) -> Counts:
        every = memoryview(sums).cast("Q")
        return {
            step: every[start : start + size * (run.rows[step.per] if step.per else 1)].tolist()
            for step, (start, size) in self.sums.items()
        }


def compile_plan(plan: Plan) -> Work[Program]:
    """It pauses after each kernel or routine that was not compiled before."""
    return _Compiler(plan).program()


@lru_cache(maxsize=512)
def _kernel(circuit: Circuit, arguments: tuple[Hashable, ...]) -> tuple[bytes, Kernel]:
    kernel = trace(circuit, arguments)
    return w.module([kernel.function]), kernel


def _compiled_so_far() -> int:
    return _kernel.cache_info().misses + compile_routine.cache_info().misses


class _Compiler:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._callees: dict[bytes, int] = {}
        self._signatures: list[int] = []
        self._header: list[Loop | Register] = []
        self._loops: list[Loop] = []
        self._registers: dict[Register, tuple[int, Shape, int]] = {}
        self._end = HEADER_BYTES
        self._sums: dict[CountLanes, tuple[int, int]] = {}
        self._sums_size = 0
        self._gates: Counter[tuple[Loop, ...]] = Counter()

    def program(self) -> Work[Program]:
        lanes, steps = self._plan.lanes, self._plan.steps
        in_use = self._load(Load(lanes, (1,), per_lane=True), ())
        self._place(lanes, None)
        code = in_use + (yield from self._steps(steps, ()))
        body = w.for_range(_LANE, w.get(_FIRST), w.get(_STOP), WIDTH, code)
        # Where the sums start is known only now, so the steps read it from a local.
        sums_local = w.put(_SUMS, w.i32(self._end))
        function = w.Function([w.I32] * 3, [(2 + len(self._loops), w.I32)], sums_local + body)
        return Program(
            w.module([function], self._signatures),
            list(self._callees),
            self._header,
            self._sums,
            self._end,
            self._sums_size,
            self._gates,
        )

    def _steps(self, steps: Sequence[Step], loops: tuple[Loop, ...]) -> Work[w.Code]:
        code = []
        for step in steps:
            before = _compiled_so_far()
            match step:
                case Load():
                    code.append(self._load(step, loops))
                case Apply():
                    code.append(self._apply(step, loops))
                case Update():
                    code.append(self._update(step, loops))
                case LookUp():
                    code.append(self._look_up(step, loops))
                case CountLanes():
                    code.append(self._count(step, loops))
                case Repeat():
                    body = yield from self._steps(step.steps, (*loops, step.loop))
                    rows = self._header_word(step.loop, 0)
                    code.append(w.for_range(self._row_local(step.loop), w.i32(0), rows, 1, body))
            if _compiled_so_far() != before:
                yield 0.0
        return b"".join(code)

    def _load(self, step: Load, loops: tuple[Loop, ...]) -> w.Code:
        self._place(step.into, tuple((None,) * bits for bits in step.bits))
        at = w.get(self._row_local(loops[-1])) if loops else w.i32(0)
        if step.per_lane:
            at = w.add(w.multiply(at, w.get(_LANES)), w.get(_LANE))
        routine = compile_routine(routines.load_lanes if step.per_lane else routines.load_constant)
        code = b"".join(
            self._call(
                routine,
                w.add(self._column(step.into, column), at),
                self._address(step.into[column]),
                w.i32(bits),
            )
            for column, bits in enumerate(step.bits)
        )
        if step.per_lane or loops:
            return code
        return w.either(w.less(w.get(_LANE), w.add(w.get(_FIRST), w.i32(1))), code)

    def _apply(self, step: Apply, loops: tuple[Loop, ...]) -> w.Code:
        arguments = tuple(
            Input(self._shape(given), given is step.into) if isinstance(given, Register) else given
            for given in step.arguments
        )
        module, kernel = _kernel(step.circuit, arguments)
        self._place(step.into, kernel.shape)
        self._gates[loops] += kernel.gates
        registers = [given for given in (*step.arguments, step.into) if isinstance(given, Register)]
        return self._call(module, *map(self._address, registers))

    def _update(self, step: Update, loops: tuple[Loop, ...]) -> w.Code:
        self._gates[loops] += _UPDATE_GATES * size_of(self._shape(step.register))
        return self._call(compile_routine(step.routine), self._address(step.register))

    def _look_up(self, step: LookUp, loops: tuple[Loop, ...]) -> w.Code:
        """By way of a byte for each lane: up to three of index, and then one of each entry."""
        self._place(step.into, tuple((None,) * bits for bits in step.bits))
        self._place(scratch := Register(), ((None,) * 8,) * 4)
        *index, entries = map(self._address, scratch.parts(4))
        bits = size_of(self._shape(step.position))
        size = max(1, -(-bits // 8))
        position = self._address(step.position)
        self._gates[loops] += _GATHER_GATES * size * len(step.bits)
        to_bytes, gather, to_planes = map(
            compile_routine, (routines.to_bytes, routines.gather, routines.to_planes)
        )
        code = [
            self._call(
                to_bytes, w.add(position, w.i32(at * WIDTH)), w.i32(bits - 8 * at), index[at]
            )
            for at in range(size)
        ]
        for at, bits in enumerate(step.bits):
            code += [
                self._call(gather, self._column(step.into, at), index[0], w.i32(size), entries),
                self._call(to_planes, entries, w.i32(bits), self._address(step.into[at])),
            ]
        return b"".join(code)

    def _count(self, step: CountLanes, loops: tuple[Loop, ...]) -> w.Code:
        planes, groups, bits = (size_of(self._shape(register)) for register in step[:3])
        self._sums[step] = (self._sums_size, planes * groups)
        sums = w.add(w.get(_SUMS), self._in_row(8 * self._sums_size, step.per, 8 * planes * groups))
        self._sums_size += planes * groups * (step.per.most if step.per else 1)
        self._gates[loops] += 4 * planes * min(groups, WIDTH) * bits
        return self._call(
            compile_routine(routines.count),
            self._address(step.planes),
            w.i32(planes),
            self._address(step.groups),
            w.i32(groups),
            self._address(step.weight),
            w.i32(bits),
            sums,
        )

    def _call(self, module: bytes, *arguments: w.Code) -> w.Code:
        if module not in self._callees:
            self._callees[module] = len(self._callees)
            self._signatures.append(len(arguments))
        return w.call(self._callees[module], *arguments)

    def _place(self, register: Register, shape: Shape) -> None:
        """Give a register its memory, unless it has some."""
        size = size_of(shape) * PLANE_BYTES
        address = self._registers[register][0] if register in self._registers else self._end
        self._registers[register] = (address, shape, size)
        self._end = max(self._end, address + size * (register.per.most if register.per else 1))

    def _shape(self, register: Register) -> Shape:
        shape = self._registers[register.whole][1]
        for index in register.path:
            shape = shape[index]
        return shape

    def _address(self, register: Register) -> w.Code:
        address, shape, size = self._registers[register.whole]
        for index in register.path:
            address += size_of(shape[:index]) * PLANE_BYTES
            shape = shape[index]
        return self._in_row(address, register.per, size)

    def _in_row(self, address: int, loop: Loop | None, row_size: int) -> w.Code:
        if loop is None:
            return w.i32(address)
        return w.add(w.i32(address), w.multiply(w.get(self._row_local(loop)), w.i32(row_size)))

    def _column(self, register: Register, column: int) -> w.Code:
        start, size = self._header_word(register, 0), self._header_word(register, 1)
        return w.add(start, w.multiply(size, w.i32(column)))

    def _header_word(self, subject: Loop | Register, word: int) -> w.Code:
        if subject not in self._header:
            self._header.append(subject)
        return w.load_i32(w.i32(0), 8 * self._header.index(subject) + 4 * word)

    def _row_local(self, loop: Loop) -> int:
        if loop not in self._loops:
            self._loops.append(loop)
        return _FIRST_ROW + self._loops.index(loop)
