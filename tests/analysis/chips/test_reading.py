from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import InputError, icm
from cardcore.analysis.chips.reading import read_bet, read_round


@pytest.mark.parametrize(
    "stacks",
    [
        "1500,2250.5,300",
        "1500 2250.5 300",
        "1,500, 2,250.50, 300,",
        "1,500 2,250.5 300",
        "1.5k; 2250,5; 300",
        "1500/2250.5/300",
        "1 500\r\n\r\n2 250,5\r\n300\r\n",
        "1500\t2250.5\t300",
        "[1500, 2250.5, 300]",
        "$1,500,$2,250.50,$300",
        "1500 bb 2250.5 bb 300 bb",
        (1500, Decimal("2250.5"), "300"),
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(stacks):
    assert icm(stacks, "1").stacks == (1500, Fraction("2250.5"), 300)


@pytest.mark.parametrize("stacks", ["5,000,3,000", "1,500,2,500", "12,5 30,5", "50 150, 200"])
def test_a_list_that_could_be_split_in_two_ways_is_refused(stacks):
    with pytest.raises(InputError, match="two ways"):
        icm(stacks, "1")


@pytest.mark.parametrize(
    ("chips", "cause", "field"),
    [
        ({"stacks": "50,-1"}, "seat 2: '-1' is negative", "stacks-1"),
        ({"stacks": [50, -1]}, "negative", "stacks-1"),
        ({"stacks": [50, float("nan")]}, "seat 2", "stacks-1"),
        ({"stacks": "50"}, "1 amount for 2 seats", "stacks"),
        ({"stacks": 50}, "a list", "stacks"),
        ({"stacks": "$50,20bb"}, r"seat 1 is in \$ and the stack of seat 2 in bb", "stacks-1"),
        ({"stacks": "5,9", "put_in": "6,1"}, "more than its stack", "put_in-0"),
        ({"stacks": ["5", ""], "payouts": "1"}, "Seat 2 has no stack", "stacks-1"),
        ({"stacks": "5,9", "payouts": "5,3,2"}, "more payouts than players", "payouts"),
        ({"stacks": "5,9", "payouts": "70%,$30"}, "one unit", "payouts"),
        ({"stacks": "5,9", "payouts": "1", "others": "3,0"}, "stack 2 has no chips", "others"),
        ({"stacks": "5,9", "payouts": "1", "others": [1] * 9}, "at most 10", "others"),
        ({"stacks": "5,9", "payouts": "1", "rake": "5%"}, "no rake", "rake"),
        ({"others": "3"}, "give the payouts", "payouts"),
        ({"rake": 0.05}, "could mean 0.05% or 5%", "rake"),
        ({"rake": "$3"}, "not a percent", "rake"),
        ({"rake_cap": "3"}, "needs the rake", "rake"),
    ],
)
def test_bad_chips_are_named_with_their_field(chips, cause, field):
    with pytest.raises(InputError, match=cause) as refusal:
        read_round(2, "10", chips)
    assert refusal.value.fields[0] == field


def test_a_pot_sized_raise_calls_first():
    _, bet = read_bet(read_round(2, 0, {"put_in": "1,2"}), "pot", 0)
    assert bet == 6


@given(st.text("0159,. ;\n$-k%b/", max_size=14))
def test_any_text_gives_stacks_or_a_refusal(text):
    try:
        assert min(icm(text, "1").stacks) > 0
    except InputError as error:
        assert error.fields[0] == "stacks"
