"""The reference cases, whose figures come from outside, and the frozen orders."""

import json
import zlib
from hashlib import sha256
from itertools import permutations
from pathlib import Path

import pytest

from cardcore import Range, calculate, data
from cardcore.omaha import order
from cardcore.omaha.ordering import order_table
from cardcore.poker.games import GAMES

CASES = json.loads((Path(__file__).parents[1] / "cases/omaha_ranges.json").read_text("utf-8"))


def approximate(field):
    return [case for case in CASES["approximate"] if field in case]


@pytest.mark.parametrize("case", CASES["counts"], ids=lambda case: case["text"])
def test_a_range_has_its_number_of_hands_and_prints_back(case):
    hands = Range(case["text"], game=case["game"])
    assert len(hands) == case["hands"]
    assert Range(str(hands), game=case["game"]) == hands


@pytest.mark.parametrize("case", CASES["equities"], ids=lambda case: " v ".join(case["players"]))
def test_exact_equities(case):
    result = calculate(case["players"], board=case["board"], game=case["game"], exact=True)
    assert result.deals == case["deals"]
    assert [seat.equity for seat in result.players] == pytest.approx(case["equity"], abs=1e-9)


@pytest.mark.parametrize("case", approximate("hands"), ids=lambda case: case["text"])
def test_a_top_percent_has_about_the_published_number_of_hands(case):
    assert len(Range(case["text"], game="omaha")) == pytest.approx(case["hands"], abs=50)


@pytest.mark.parametrize("case", approximate("share_holding_AA"), ids=lambda case: case["dead"])
def test_the_share_of_aces_is_near_the_published_one(case):
    top = Range(case["text"], game="omaha").without(case["dead"])
    assert len(top & "AA") / len(top) == pytest.approx(case["share_holding_AA"], abs=0.02)


@pytest.mark.parametrize("case", approximate("equity"), ids=lambda case: case["players"][0])
def test_equity_against_a_top_percent_is_within_two_points(case):
    seat = calculate(case["players"], game="omaha").players[0]
    assert abs(seat.equity - case["equity"][0]) + seat.margin < 0.02


@pytest.mark.parametrize(
    ("game", "digest"),
    [
        ("omaha", "0e889c8c1d18e985"),
        ("omaha-hilo", "cf300e60bc664955"),
        ("omaha5", "cd5471887a868d23"),
    ],
)
def test_the_orders_are_frozen(game, digest):
    steps = zlib.decompress(data.read(order.table_name(GAMES[game])))
    assert sha256(steps).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("game", "best", "worst"),
    [
        ("omaha", "AsAhKsKh", "2s2h2d2c"),
        ("omaha-double", "AsAhKsKh", "2s2h2d2c"),
        ("omaha-hilo", "AsAh3s2h", "9s9h9d9c"),
        ("omaha5", "AsAhKsJhTd", "7s2s2h2d2c"),
    ],
)
def test_an_order_runs_from_the_best_hands_to_the_worst_whatever_the_suits(game, best, worst):
    top = Range("1%", game=game)
    for suits in list(permutations("shdc"))[::5]:
        assert best.translate(str.maketrans("shdc", "".join(suits))) in top
    assert worst not in Range("99%", game=game)


def test_the_command_s_method_gives_nearly_the_order_from_far_fewer_deals():
    game = GAMES["omaha"]
    rough = zlib.decompress(order_table(game, [(1.0, 1 << 11), (0.5, 1 << 13)]))
    frozen = zlib.decompress(data.read(order.table_name(game)))
    gaps = [abs(order.STEPS[a] - order.STEPS[b]) for a, b in zip(rough, frozen, strict=True) if b]
    assert sum(gaps) / len(gaps) < 80  # In thousandths. A random order has over 300.
