import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import icm
from cardcore.analysis.chips.prizes import prizes_after
from tests.analysis.chips.cases import CASES, plain_prizes


@pytest.mark.parametrize("case", CASES["icm"])
def test_reference_prize_values(case):
    assert icm(case["stacks"], case["payouts"]).values == pytest.approx(case["values"], abs=1e-8)


@pytest.mark.parametrize(("own", "rival", "value"), [(2700, 7800, 25.63), (6000, 4500, 35.66)])
def test_a_published_bubble(own, rival, value):
    """The figures are from aidanf.net, "An example equity calculation With SimpleICM"."""
    assert icm([own, rival, 1600, 1400], [50, 30, 20]).values[0] == pytest.approx(value, abs=0.01)


@given(st.lists(st.integers(1, 10**15), min_size=2, max_size=5), st.data())
def test_values_are_those_of_every_finishing_order(stacks, data):
    payouts = data.draw(st.lists(st.integers(1, 1000), min_size=1, max_size=len(stacks)))
    expected = list(map(float, plain_prizes(stacks, payouts)))
    assert icm(stacks, payouts).values == pytest.approx(expected, rel=1e-14)


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(0, 3)), min_size=1, max_size=9), st.data())
def test_prizes_are_conserved_whoever_goes_out(players, data):
    before, after = zip((5, 7), *players, strict=True)
    payouts = data.draw(st.lists(st.integers(0, 99), min_size=1, max_size=len(before)))
    assert sum(prizes_after(before, after, payouts)) == pytest.approx(sum(payouts))


def test_of_two_who_go_out_together_the_larger_stack_finishes_higher_and_equals_share():
    assert prizes_after([20, 30, 50], [0, 0, 100], [60, 40]) == [0, 40, 60]
    assert prizes_after([25, 25, 50], [0, 0, 100], [60, 30, 10]) == [20, 20, 60]
