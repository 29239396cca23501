"""Run programs on a host of WebAssembly."""

from array import array
from functools import lru_cache
from math import prod
from typing import Any
from weakref import WeakKeyDictionary

from cardcore.compute.plan import Counts, Plan, Run
from cardcore.compute.routines import Routine
from cardcore.compute.wasm.compiler import compile_routine
from cardcore.compute.wasm.host import Export, Host
from cardcore.compute.wasm.program import WIDTH, Program, compile_plan
from cardcore.support.work import Work, finish

GATES_PER_PAUSE = 30_000_000
"""About 8 ms of work."""
ROUTINE_SPEED = 100


class WasmMachine:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._last_run: Run | None = None
        self._kernel = lru_cache(maxsize=512)(host.instantiate)
        self._programs: WeakKeyDictionary[Plan, tuple[Program, Export]] = WeakKeyDictionary()

    def prepare(self, job: Plan | Routine) -> None:
        """Compile it now, or raise `CompileError`."""
        if isinstance(job, Plan):
            finish(self._program(job))
        else:
            self._kernel(compile_routine(job))

    def width(self, plan: Plan) -> int:
        return WIDTH

    def run(self, plan: Plan, run: Run) -> Work[Counts]:
        program, function = yield from self._program(plan)
        gates = sum(
            gates * prod(map(run.rows.__getitem__, loops)) for loops, gates in program.gates.items()
        )
        lanes_per_pause = WIDTH * max(1, GATES_PER_PAUSE // gates)
        sums = bytes(8 * program.sums_size)
        for first in range(0, run.lanes, lanes_per_pause):
            # There is one memory, and during a pause another run may have used it.
            if first == 0 or self._last_run is not run:
                self._set_up(plan, program, run, sums)
            stop = min(first + lanes_per_pause, run.lanes)
            self._host.call(function, first, stop, run.lanes)
            sums = self._host.read(program.sums_address, len(sums))
            yield stop / run.lanes
        return program.counts(sums, run)

    def speed(self, routine: Routine) -> int:
        return ROUTINE_SPEED

    def call(self, routine: Routine, *arguments: object) -> None:
        image = _Image()
        words = list(map(image.word, arguments))
        self._last_run = None
        self._host.reserve(len(image.content))
        self._host.write(0, bytes(image.content))
        self._host.call(self._kernel(compile_routine(routine)), *words)
        for address, view in image.arrays:
            view[:] = self._host.read(address, len(view))

    def _program(self, plan: Plan) -> Work[tuple[Program, Export]]:
        if plan not in self._programs:
            program = yield from compile_plan(plan)
            callees = [self._kernel(module) for module in program.callees]
            self._programs[plan] = program, self._host.instantiate(program.module, callees)
        return self._programs[plan]

    def _set_up(self, plan: Plan, program: Program, run: Run, sums: bytes) -> None:
        header, inputs = program.lay_out(plan, run)
        self._host.reserve(program.sums_address + len(sums) + len(inputs))
        self._host.write(0, header)
        self._host.write(program.sums_address, sums + inputs)
        self._last_run = run


class _Image:
    """A routine's arguments, laid out as the start of the memory."""

    def __init__(self) -> None:
        self.content = bytearray()
        self.arrays: list[tuple[int, memoryview]] = []

    def word(self, value: Any) -> int:
        """A number itself, and else the address at which it is put."""
        if isinstance(value, int):
            return value
        data = array("Q", map(self.word, value)) if isinstance(value, tuple) else value
        address = len(self.content)
        if isinstance(value, array):
            self.arrays.append((address, memoryview(value).cast("B")))
        self.content += data
        self.content += bytes(-len(self.content) % 16)
        return address
