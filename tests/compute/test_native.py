"""The compiled machine on CPython: the same tallies as integers, and when it is chosen."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest
import wasmtime
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore import calculate
from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.method import choose_method
from cardcore.compute import machines
from cardcore.compute.integers import IntegerMachine
from cardcore.compute.wasm import native
from cardcore.compute.wasm.tracer import Input, trace
from cardcore.engine.choices import set_up
from cardcore.support.work import finish
from tests import any_python
from tests.spots import CASES, EVERY_GAME, breakdowns, options_of, quick_spots

POOL = native.MachinePool()
JOBS = [
    {"players": ["AsKs", "random", "22+:0.5,AK"], "samples": 300_000},
    {"players": ["3%", "random"], "board": "Ah8d3c", "by": "card"},
    {"players": ["AsKs", "QQ+,AK", "JsJh"]},
]
LARGE = 'calculate(["AsKs", *["random"] * 9])'


def compiled_tallies(job, pool=POOL):
    return repr(finish(any_python.counting(job, pool)))


def in_a_new_python(*lines):
    source = "\n".join(["import sys", "from cardcore import calculate", *lines])
    done = subprocess.run(
        [sys.executable, "-c", source],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=100,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_python_ends_quietly_when_the_engine_outlives_wasmtime():
    kept = in_a_new_python(
        "calculate(['AsKs', 'random', 'random'], samples=3_000_000)",
        "import os",  # A module that Python clears after wasmtime's.
        "from cardcore.compute.wasm.native import _compile, _pool",
        "os.kept = _compile, _pool()",
        "sys.kept = dict(sys.modules)",
        "print(_compile.cache_info().currsize > 0)",
    )
    assert kept == ["True"]


def test_the_reference_cases_are_counted_alike():
    for case in CASES:
        job = {"players": case["players"], **options_of(case)}
        assert compiled_tallies(job) == any_python.tallies(job, integers=True), job


@pytest.mark.parametrize("name", EVERY_GAME)
@pytest.mark.parametrize(("samples", "most"), [(None, 50_000), (9000, 10**15)])
@settings(max_examples=5)
@given(data=st.data())
def test_generated_spots_are_counted_and_sampled_alike(name, samples, most, data):
    setup = set_up(data.draw(quick_spots(EVERY_GAME[name], most)))
    breakdown = data.draw(st.none() | breakdowns(EVERY_GAME[name]))
    method = choose_method(setup, samples=samples, breakdown=breakdown)
    expected = finish(count(setup, method, None, breakdown, IntegerMachine()))
    assert finish(count(setup, method, None, breakdown, POOL)) == expected


@pytest.mark.parametrize("each_machine", ["wasmtime"], indirect=True)
def test_threads_and_runs_that_take_turns_do_not_disturb_each_other(each_machine):
    alone = [any_python.tallies(job, integers=True) for job in JOBS]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(compiled_tallies, JOBS * 6)) == alone * 6
    assert json.loads(any_python.taking_turns(JOBS)) == alone


def test_a_store_that_is_full_of_instances_is_replaced(monkeypatch):
    pool = native.MachinePool()
    with pool.lend() as first:
        pass
    compiled_tallies(JOBS[0], pool)
    monkeypatch.setattr(native, "MOST_INSTANCES", 5)
    with pool.lend() as second:
        assert second is first
    with pool.lend() as third:
        assert third is not first


def test_a_small_job_compiles_nothing_until_it_keeps_coming_back():
    loaded = "print('wasmtime' in sys.modules)"
    small = 'calculate(["AsKs", "QhQd"], board="Ah8d3c")'
    others = 'calculate(["AsKs", "QhQd"]); calculate(["AA", "22+", "KK"], samples=1000)'
    repeated = f"for _ in range(50): {small}"
    assert in_a_new_python(small, others, loaded, repeated, loaded) == ["False", "True"]


@pytest.mark.parametrize(
    "fault",
    [
        "sys.modules['wasmtime'] = None",
        "import ctypes; ctypes.cdll.LoadLibrary = lambda path: ctypes.CDLL(f'{path}.missing')",
        "import platform; platform.machine = lambda: 'riscv64'",
        "import cardcore.compute.wasm.binary as binary; binary.V128 = b'?'",
    ],
)
def test_where_wasmtime_fails_integers_give_the_same_result(fault):
    found = in_a_new_python(
        fault,
        "from cardcore.compute.machines import chooser",
        f"print({LARGE}.players[0].equity, chooser().compiles)",
    )
    assert found == [str(calculate(["AsKs", *["random"] * 9]).players[0].equity), "False"]


@pytest.mark.parametrize("job", JOBS[:2])
def test_where_there_is_no_room_for_a_second_memory_integers_take_over(job, monkeypatch):
    def refuse(*_):
        raise wasmtime.WasmtimeError("mmap failed to reserve")

    monkeypatch.setattr(machines.chooser(), "compiles", True)
    monkeypatch.setattr(native, "_pool", cache(native.MachinePool))
    machine = machines.DefaultMachine(effort=10**15)
    expected = compiled_tallies(job, machine)
    monkeypatch.setattr(wasmtime, "Memory", refuse)
    with native._pool().lend():  # As another thread would.
        assert compiled_tallies(job, machine) == expected
    assert not machines.chooser().compiles


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_forked_process_goes_on_compiling():
    found = in_a_new_python(
        "from multiprocessing import get_context",
        "from cardcore.compute.machines import chooser",
        f"def job(): return calculate(['AsKs', *['22+'] * 7]).deals, {LARGE}, chooser().compiles",
        f"own = {LARGE}",
        "with get_context('fork').Pool(1) as pool: deals, other, compiles = pool.apply(job)",
        "print(deals, own == other, compiles)",
    )
    assert found == ["400000", "True", "True"]


@pytest.mark.parametrize(
    "circuit",
    [
        lambda plane: plane & 1,
        lambda plane: 1 | plane,
        lambda plane: plane ^ -1,
        lambda plane: (plane, 1),
        lambda plane: plane if plane else 0,
    ],
)
def test_the_tracer_refuses_a_constant_other_than_0_and_a_branch_on_a_plane(circuit):
    with pytest.raises(TypeError, match=r"only constant|cannot branch"):
        trace(circuit, [Input(None, overwritten=False)])
