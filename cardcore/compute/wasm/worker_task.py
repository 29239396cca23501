"""A plan's runs as a task for a worker that has no Python: see `web/src/runtime/program-runner.js`.

Python takes over a second to start, and a compiled program needs none.
"""

import json
from collections.abc import Callable, Sequence

from cardcore.compute.cores.workers import WorkerTask
from cardcore.compute.plan import CountLanes, Plan, Run
from cardcore.compute.wasm.program import compile_plan
from cardcore.support.work import finish


def program_task(
    plan: Plan, run_of: Callable[[int], Run], step: CountLanes
) -> WorkerTask[Sequence[int]]:
    """Each piece is a run, and its answer one step's counts. Runs differ only in their columns."""
    program, example = finish(compile_plan(plan)), run_of(0)
    sums_end = program.sums_address + 8 * program.sums_size
    opening = {
        "module": program.module.decode("latin-1"),
        "callees": [module.decode("latin-1") for module in program.callees],
        "lanes": example.lanes,
        "sums": [program.sums_address, sums_end],
    }

    def memory_for(number: int) -> bytes:
        header, inputs = program.lay_out(plan, run_of(number))
        return header.ljust(sums_end, b"\0") + inputs

    def read(sums: bytes) -> Sequence[int]:
        return program.counts(sums, example)[step]

    return WorkerTask(json.dumps(opening).encode(), memory_for, read, needs_python=False)
