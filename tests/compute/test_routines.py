"""Routines do the same compiled as they do in Python, and tables of any size can be looked up."""

import random
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore.compute.integers import IntegerMachine
from cardcore.compute.plan import Plan, Run
from cardcore.compute.wasm.compiler import compile_routine
from cardcore.compute.wasm.native import MachinePool
from cardcore.support.work import finish
from tests.compute import sample_routines as samples

MACHINES = [IntegerMachine(), MachinePool()]


@given(st.integers(0, 300), st.integers(0, 300))
def test_a_routine_writes_the_same_on_both_machines(a, b):
    results = []
    for machine in MACHINES:
        arrays = samples.Arrays(2**50 + a, b"cardcores", array("B", [0] * 3), array("H", [9] * 3))
        machine.call(samples.everything, a, b, arrays, found := array("Q", [0] * 5))
        results.append((arrays, found))
    assert results[0] == results[1]


@pytest.mark.parametrize("machine", MACHINES)
def test_a_routine_may_call_itself_and_use_negative_constants(machine):
    machine.call(samples.counts_down, 2, found := array("Q", [0] * 3))
    assert list(found) == [130, 129, 128]


@pytest.mark.parametrize(
    ("routine", "place"),
    [
        (samples.divides, "a / 2"),
        (samples.mixes_kinds, "a"),
        (samples.keeps_a_truth, "a or 2"),
        (samples.leaves_a_loop, "break"),
    ],
)
def test_the_compiler_refuses_what_it_does_not_know(routine, place):
    with pytest.raises(TypeError, match=f"{routine.__name__} cannot be compiled at '{place}'"):
        compile_routine(routine)


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("widths", [(), (3,), (8,), (8, 3), (8, 8), (8, 8, 2)])
def test_each_lane_finds_its_own_entry(machine, widths):
    generator = random.Random(1)
    table = generator.randbytes(1 << sum(widths))
    places = [generator.randrange(len(table)) for _ in range(300)]
    plan = Plan()
    given = plan.load(*widths, 8, per_lane=True)
    entry = plan.look_up(plan.apply(lambda given: sum(given[:-1], ()), given), 8)
    # Weighing by a loaded number shows that each entry came to the right lane.
    sums = plan.count(entry, plan.lanes, weight=given[len(widths)])
    weights = generator.randbytes(len(places))
    digits = [bytes(place >> 8 * at & 255 for place in places) for at in range(len(widths))]
    run = Run(len(places), {}, {given: [*digits, weights], entry: [table]})
    found = sum(count << bit for bit, count in enumerate(finish(machine.run(plan, run))[sums]))
    assert found == sum(
        table[place] * weight for place, weight in zip(places, weights, strict=True)
    )
