"""The choice of machine: compiled where there is a host for it and it pays, integers elsewhere."""

import sys
from functools import cache, partial
from math import isqrt
from weakref import WeakKeyDictionary

from cardcore.compute.plan import Counts, Machine, Plan, Run
from cardcore.compute.routines import Routine
from cardcore.compute.wasm.host import CompileError
from cardcore.support.work import Work

IN_PYODIDE = sys.platform == "emscripten"

_MILLISECOND = 40_000_000
"""The effort that integers get through in that time, on CPython."""
_WORTH_COMPILING = 200 * _MILLISECOND
"""Loading wasmtime and compiling a plan take about this long."""
_WORTH_COMPILING_IN_A_LOOP = 30 * _MILLISECOND
"""A plan is also compiled once its repeated runs total this long, since more are likely."""
_LEAST_EFFORT = _MILLISECOND
"""Calling the circuits takes this long, however few the lanes."""
_COMPILED_MILLISECOND = 15 * _MILLISECOND
_WORTH_SPLITTING_MS = 500
"""That is over a second on a phone."""
_MOST_SHARDS = 256


class Chooser:
    def __init__(self) -> None:
        self.compiles = True
        """Until compiling fails. From then on, every plan runs on integers."""
        self._spent: WeakKeyDictionary[Plan | Routine, int] = WeakKeyDictionary()

    def choose(self, job: Plan | Routine, effort: int) -> Machine:
        # Each machine is imported only if it is used: every visitor waits for imports.
        if self.compiles and (IN_PYODIDE or self._pays(job, effort)):
            try:
                if IN_PYODIDE:
                    from cardcore.compute.wasm.browser import machine_for
                else:
                    from cardcore.compute.wasm.native import machine_for
                return machine_for(job)
            # wasmtime is not installed, or its library does not load on this system.
            except (CompileError, ImportError, OSError, RuntimeError):
                self.compiles = False
        from cardcore.compute.integers import IntegerMachine

        return IntegerMachine()

    def _pays(self, job: Plan | Routine, effort: int) -> bool:
        before = self._spent.get(job, 0)
        self._spent[job] = spent = before + max(effort, _LEAST_EFFORT)
        return spent >= (_WORTH_COMPILING_IN_A_LOOP if before else _WORTH_COMPILING)


@cache
def chooser() -> Chooser:
    return Chooser()


def compiles_in_browser() -> bool:
    return IN_PYODIDE and chooser().compiles


def shard_count(effort: int) -> int:
    """How many shards to cut work into. Each costs a little to set up, and the last runs alone."""
    milliseconds = effort // _MILLISECOND
    if milliseconds >= _WORTH_SPLITTING_MS and _can_compile():
        milliseconds = effort // _COMPILED_MILLISECOND
    return 1 if milliseconds < _WORTH_SPLITTING_MS else min(isqrt(milliseconds // 5), _MOST_SHARDS)


def _can_compile() -> bool:
    return chooser().compiles and (IN_PYODIDE or _has_wasmtime())


@cache
def _has_wasmtime() -> bool:
    from importlib.util import find_spec

    return find_spec("wasmtime") is not None


class DefaultMachine:
    """For one count of about that effort: it runs each plan on the machine that suits it."""

    def __init__(self, effort: int) -> None:
        self._machine_for = cache(partial(chooser().choose, effort=effort))
        self._effort = effort

    def __reduce__(self) -> tuple[object, ...]:
        """A worker makes its own choice."""
        return DefaultMachine, (self._effort,)

    def width(self, plan: Plan) -> int:
        return self._machine_for(plan).width(plan)

    def run(self, plan: Plan, run: Run) -> Work[Counts]:
        try:
            return (yield from self._machine_for(plan).run(plan, run))
        except CompileError:
            return (yield from self._fall_back(plan).run(plan, run))

    def speed(self, routine: Routine) -> int:
        return self._machine_for(routine).speed(routine)

    def call(self, routine: Routine, *arguments: object) -> None:
        try:
            self._machine_for(routine).call(routine, *arguments)
        except CompileError:
            self._fall_back(routine).call(routine, *arguments)

    def _fall_back(self, job: Plan | Routine) -> Machine:
        """A host may fail after it was chosen, as when there is no room for a thread's memory."""
        chooser().compiles = False
        self._machine_for.cache_clear()
        return self._machine_for(job)
