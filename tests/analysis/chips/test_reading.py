import json
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import InputError, icm
from cardcore.analysis.chips.reading import read_bet, read_stakes
from cardcore.bridge import replies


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
        ({"stacks": "50,-1"}, "Opponent's stack: '-1' is negative", "stacks-1"),
        ({"stacks": [50, -1]}, "negative", "stacks-1"),
        ({"stacks": [50, float("nan")]}, "Opponent's stack", "stacks-1"),
        ({"stacks": "50"}, "1 amount for 2 seats", "stacks"),
        ({"stacks": 50}, "a list", "stacks"),
        ({"stacks": "$50,20bb"}, r"our stack is in \$ and Opponent's stack in bb", "stacks-1"),
        ({"stacks": "5,9", "put_in": "6,1"}, "more than the whole stack", "put_in-0"),
        ({"stacks": ["5", ""], "payouts": "1"}, "Opponent's stack is missing", "stacks-1"),
        ({"stacks": "5,9", "payouts": "5,3,2"}, "more payouts than players", "payouts"),
        ({"stacks": "5,9", "payouts": "70%,$30"}, "one unit", "payouts"),
        ({"stacks": "5,9", "payouts": "1", "others": "3,0"}, "stack 2 has no chips", "others"),
        ({"stacks": "5,9", "payouts": "1", "others": [1] * 999}, "at most 1,000", "others"),
        ({"stacks": "5,9", "payouts": "1", "rake": "5%"}, "no rake", "rake"),
        ({"others": "3"}, "give the payouts", "payouts"),
        ({"rake": 0.05}, "could mean 0.05% or 5%", "rake"),
        ({"rake": "$3"}, "not a percent", "rake"),
        ({"rake_cap": "3"}, "needs the rake", "rake"),
    ],
)
def test_bad_chips_are_named_with_their_field(chips, cause, field):
    with pytest.raises(InputError, match=cause) as refusal:
        read_stakes(2, "10", chips)
    assert refusal.value.fields[0] == field


def test_a_pot_sized_raise_calls_first():
    _, bet = read_bet(read_stakes(2, 0, {"put_in": "1,2"}), "pot", 0)
    assert bet == 6


@given(st.text("0159,. ;\n$-k%b/", max_size=14))
def test_any_text_gives_stacks_or_a_refusal(text):
    try:
        assert min(icm(text, "1").stacks) > 0
    except InputError as error:
        assert error.fields[0] == "stacks"


@pytest.mark.parametrize(
    "others", ["12,500", "12 500", "$12,500", "4000,12,500", "12,500,4000", "2k,1,500", "125,500"]
)
def test_thousands_among_the_other_stacks_never_become_two_players(others):
    with pytest.raises(InputError, match="could be one amount") as refusal:
        read_stakes(2, 0, {"stacks": "3000,5000", "others": others, "payouts": "70,30"})
    assert refusal.value.fields == ("others",)
    request = {"route": "chips.prizes", "stacks": ["3000", "5000"], "payouts": "70,30"}
    (reply,) = replies(json.dumps(request | {"others": others}))
    assert "could be one amount" in json.loads(reply)["error"]["message"]


@pytest.mark.parametrize(
    ("stacks", "others", "meant"),
    [
        ("3000,5000", "12500", (12500,)),
        ("3000,5000", "12,500, 8,000", (12500, 8000)),
        ("3000,5000", "12,500 8,000", (12500, 8000)),
        ("3000,5000", "12,500\n8,000", (12500, 8000)),
        ("3000,5000", "12, 500", (12, 500)),
        ("3000,5000", "3000,5000,1000", (3000, 5000, 1000)),
        ("3000,5000", "1500,500", (1500, 500)),
        ("3000,5000", "800,500", (800, 500)),
        ("20,100", "50,150", (50, 150)),
    ],
)
def test_other_stacks_with_one_likely_reading(stacks, others, meant):
    found = read_stakes(2, 0, {"stacks": stacks, "others": others, "payouts": "70,30"})
    assert found.tournament.others == meant


@pytest.mark.parametrize(
    ("stacks", "payouts"),
    [
        ("12,500,900", "1"),
        ("25,500,125,300", "1"),
        ("1,250,500,900000", "1"),
        ("1500,2500\n300", "1"),
        ("9,8,7,6", "12,500"),
        ("9,8,7,6", "75,500"),
        ("9,8,7,6", "1,500,900,600"),
        ("9,8,7,6", "$2,500,900"),
        ("9,8,7,6", "20000,12,500"),
    ],
)
def test_thousands_are_not_cut_in_a_whole_tournament(stacks, payouts):
    with pytest.raises(InputError, match=r"could be (one amount|split in two ways)"):
        icm(stacks, payouts)


@pytest.mark.parametrize("amounts", ["50,30,20", "500,300,200", "9000,500,300", "400 300 200 100"])
def test_plain_lists_of_stacks_and_payouts_stay_lists(amounts):
    meant = [int(amount) for amount in amounts.replace(",", " ").split()]
    assert icm(amounts, amounts) == icm(meant, meant)
