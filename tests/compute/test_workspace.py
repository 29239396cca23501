"""Floats round alike compiled and plain, and compact numbers keep their stated precision."""

import random
from array import array

import pytest

from cardcore.compute.workspace.floats import LEAST_POSITIVE, float_bytes
from cardcore.compute.workspace.layout import Layout
from cardcore.compute.workspace.memory import CompiledWorkspace, PlainWorkspace, compiled_module
from tests.compute import float_routines as samples


def test_a_routine_gives_the_same_bits_compiled_and_plain_and_its_data_stay_put():
    chance, layout = random.Random(1), Layout()

    def table(others):
        rows = [layout.put(float_bytes(chance.uniform(-9, 9) for _ in "abcd")) for _ in "abcd"]
        fields = {"rows": layout.sequence(rows), "others": layout.sequence(others)}
        return layout.record(samples.Table, **fields)

    outer, into, writes, found = table([table([])]), layout.blank(256), layout.writes(), []
    for workspace in (
        PlainWorkspace(samples.mixes),
        CompiledWorkspace(compiled_module(samples.mixes)),
    ):
        workspace.reserve(layout.size)
        for address, content in writes:
            workspace.write(address, content)
        for _ in range(2):
            workspace.call(outer, into)
            found.append(array("f", workspace.read(into, 256)).tolist())
    assert found[:2] == found[2:]
    assert found[1] == [2 * number for number in found[0]]
    assert sum(map(bool, found[0])) == 32


def test_a_compact_number_is_right_to_one_part_in_4096_within_its_limits():
    chance = random.Random(2)
    numbers = [2 ** chance.uniform(-30, 2) for _ in range(400)] + [0, -1e9, 1e-20, 1e9]
    workspace = CompiledWorkspace(compiled_module(samples.stores_and_loads, is_compact=True))
    workspace.write(0, float_bytes(numbers))
    workspace.call(len(numbers) // 4, 0, 4096)
    expected = [min(4, max(LEAST_POSITIVE, number)) for number in numbers]
    found = array("f", workspace.read(0, 4 * len(numbers))).tolist()
    assert found == pytest.approx(expected, rel=1.001 / 4096, abs=0)
    assert not any(workspace.read(4096 + 2 * len(numbers), 64))
