import pytest

from cardcore import InputError, calculate, push_fold
from cardcore.notation.holdings import read_weights
from cardcore.poker.games import HOLDEM
from tests.analysis.chips.cases import CASES


@pytest.mark.parametrize("case", CASES["push_fold"])
def test_reference_equilibria(case):
    chart = push_fold(case["stack"], case["ante"])
    assert chart.push_share == pytest.approx(case["push_share"], abs=1e-4)
    assert chart.call_share == pytest.approx(case["call_share"], abs=1e-4)
    assert chart.small_blind_value == pytest.approx(case["small_blind_value"], abs=1e-5)
    for text, share in ((chart.push, chart.push_share), (chart.call, chart.call_share)):
        assert sum(read_weights(text, HOLDEM).value.values()) == round(share * 13_260_000)


@pytest.mark.parametrize(("stack", "ante"), [(0.3, 0), (1, 0), (1.1, 0.2), (3.7, 1), (25, 0.125)])
def test_it_is_close_to_equilibrium_at_the_edges(stack, ante):
    assert 0 <= push_fold(stack, ante).exploitability < 1e-5


def test_each_gain_is_that_of_the_decision_with_those_ranges():
    chart, blinds = push_fold(10), {"stacks": [10, 10], "put_in": [0.5, 1]}
    hands = {hand.hand: hand for hand in chart.hands}
    shove = calculate(["Q7o", "random"]).explain().bet(0, "all in", chart.call, **blinds)
    call = calculate([chart.push, "K4o"]).explain(2).call(0, "all in", **blinds)
    assert shove.chips.value == pytest.approx(hands["Q7o"].push_gain)
    assert call.value == pytest.approx(hands["K4o"].call_gain)
    assert call.value < 0 < shove.chips.value


@pytest.mark.parametrize(
    ("stack", "ante", "cause"),
    [(26, 0, "at most 25"), (0, 0, "over 0"), ("$10", 0, "one unit"), (10, 10, "less than")],
)
def test_bad_stacks_and_antes_are_named(stack, ante, cause):
    with pytest.raises(InputError, match=cause):
        push_fold(stack, ante)
