import dataclasses
from itertools import chain, product
from math import comb

import pytest

import cardcore
from cardcore import InputError, calculate
from cardcore.poker.ranges import Known
from tests.spots import CASES, options_of, spot_from

TIGHT = "77+,A9s+,KTs+,AJo+"


def plain_deals(case):
    """Of a hold'em case with weights, whose source gives no count: a weight changes none."""
    spot = spot_from(*case["players"], **options_of(case))
    hands = [[seat.cards] if isinstance(seat, Known) else dict(seat.weights) for seat in spot.seats]
    dealt = [[*chain(*holes, spot.board, spot.dead)] for holes in product(*hands)]
    to_come = 5 - len(spot.board)
    return sum(comb(52 - len(cards), to_come) for cards in dealt if len(set(cards)) == len(cards))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_reference_case_is_exact_by_default(case):
    result = calculate(case["players"], **options_of(case))
    assert (result.method, result.deals) == ("exact", case["deals"] or plain_deals(case))
    for name in ("equity", "win", "tie"):
        if case[name]:
            found = [getattr(player, name) for player in result.players]
            assert found == pytest.approx(case[name], abs=1e-12)
    assert {(p.margin, p.win_margin, p.tie_margin) for p in result.players} == {(0, 0, 0)}


def test_a_larger_spot_is_sampled_by_default_and_can_be_counted():
    players, board = ["10%", "5%", "JJ+"], "Ah8d3c"
    sampled, exact = calculate(players, board=board), calculate(players, board=board, exact=True)
    assert (sampled.method, sampled.deals, exact.method) == ("sampled", 400_000, "exact")
    for estimate, player in zip(sampled.players, exact.players, strict=True):
        assert estimate.equity == pytest.approx(player.equity, abs=2 * estimate.margin)
        assert estimate.win == pytest.approx(player.win, abs=2 * estimate.win_margin)
        assert estimate.tie == pytest.approx(player.tie, abs=2 * estimate.tie_margin)


@pytest.mark.parametrize("case", CASES[::5], ids=lambda case: case["id"])
def test_sampling_lands_within_reach_of_the_reference(case):
    result = calculate(case["players"], samples=15_000, **options_of(case))
    assert (result.method, result.deals) == ("sampled", 15_000)
    for player, expected in zip(result.players, case["equity"], strict=True):
        assert player.equity == pytest.approx(expected, abs=2 * player.margin)


def test_about_95_percent_of_intervals_cover_the_exact_value():
    players, board = ["As2h", "Ah3d", "9d4c"], "KdQhJcTs"
    exact = calculate(players, board=board).players[2]
    runs = [calculate(players, board=board, samples=2000, seed=str(n)) for n in range(400)]
    seats = [result.players[2] for result in runs]
    # Of 400 fair intervals, 380 cover on average, give or take 4.4.
    assert 367 <= sum(abs(seat.equity - exact.equity) <= seat.margin for seat in seats) <= 393
    assert 367 <= sum(abs(seat.tie - exact.tie) <= seat.tie_margin for seat in seats) <= 393


def test_spelling_changes_no_figure():
    one = calculate(["KsAs", "AK,QQ", "any"], board="3c Ah 8d", dead="2c2d", samples=2000)
    other = calculate(["AsKs", "QQ,AKs,AKo", "random"], board="Ah8d3c", dead="2d2c", samples=2000)
    assert one.players == other.players


def test_a_seed_decides_the_sample():
    def run(seed):
        return calculate(["AsKs", "random"], samples=2000, seed=seed)

    assert run("a") == run("a")
    assert len({run(seed).players for seed in ("a", "b", None)}) == 3
    assert (run("a").seed, run("").seed) == ("a", None)


def test_an_outcome_that_never_came_up_is_not_called_certain():
    player = calculate(["AsAh", "KdQc"], board="AdAc7h2s", samples=1000).players[1]
    assert player.equity == 0
    assert 0.002 < player.margin < 0.004


def test_hi_lo_shows_high_low_and_scoop_apart():
    result = calculate(["As2hKsKh", "Ad2cQdJc"], board="Kd3h4c8sTd", game="omaha-hilo")
    found = [(p.equity, p.high, p.low, p.scoop, p.tie) for p in result.players]
    assert found == [(0.75, 0.5, 0.25, 0, 1), (0.25, 0, 0.25, 0, 1)]


def test_ranges_that_often_clash_give_fewer_deals_and_say_so():
    result = calculate([TIGHT] * 9, samples=15_000)
    assert 1000 < result.deals < result.samples == 15_000
    assert f"only {result.deals:,} of the 15,000 deals" in result.notes[0]
    for player in result.players:
        assert player.equity == pytest.approx(1 / 9, abs=2 * player.margin)


def test_few_deals_are_counted_even_where_nearly_all_choices_clash():
    result = calculate(["AA,KK,QQ"] * 6, board="2c7d9hJc3s")
    assert (result.method, result.deals) == ("exact", 90 * 6**3)
    assert {round(player.equity, 12) for player in result.players} == {round(1 / 6, 12)}


@pytest.mark.parametrize(
    ("players", "options", "words", "fields"),
    [
        (["AA"] * 3, {}, "Seats 1, 2 and 3 cannot all be dealt", ("seat-0", "seat-1", "seat-2")),
        (["7s2c", "AsAh,AdAc", "AsAd,AhAc"], {}, "Seats 2 and 3 cannot", ("seat-1", "seat-2")),
        (["JJ+"] * 9, {}, "cannot all be dealt", tuple(f"seat-{n}" for n in range(9))),
        (["A2+"] * 5, {}, "cannot all be dealt", tuple(f"seat-{n}" for n in range(5))),
        (["AAA*", "AA**"], {"game": "omaha"}, "cannot all be dealt", ("seat-0", "seat-1")),
        (["TT+"] * 10, {"samples": 100}, "overlap too much", tuple(f"seat-{n}" for n in range(10))),
        (["random"] * 6, {"exact": True}, "too many to count", ("method",)),
        (["AA", "KK"], {"exact": True, "samples": 500}, "not both", ("method",)),
        (["AA", "KK"], {"samples": 0}, "100 to 1,000,000,000", ("method",)),
        (["AA", "KK"], {"samples": 1e4}, "whole number", ("method",)),
        (["AA", "KK"], {"samples": 100, "seed": "x" * 201}, "at most 200", ("seed",)),
        (["AA", "KK"], {"game": "stud"}, "'stud' is not a game", ("game",)),
        (["AA", "KK"], {"game": "shortdeck", "jokers": True}, "has no jokers", ("jokers",)),
        (["AA", "KK"], {"jokers": "no"}, "jokers", ("jokers",)),
        ("AsKs", {}, "as a list", ("players",)),
        (None, {}, "as a list", ("players",)),
        (["AA", None], {}, "as text or as a list, not as None", ("seat-1",)),
        ([["AA", "KK"], "QQ"], {}, "'AA' is not one card", ("seat-0",)),
        ([["AsKs"], "QQ"], {}, "'AsKs' is not one card", ("seat-0",)),
        (["AA", "KK"], {"board": [268442665, 12, 7]}, "'268442665' is not one card", ("board",)),
        (["AA", "KK"], {"dead": ["As", ""]}, "'' is not one card", ("dead",)),
    ],
)
def test_bad_input_is_refused_by_name(players, options, words, fields):
    with pytest.raises(InputError, match=words) as refusal:
        calculate(players, **options)
    assert refusal.value.fields == fields


def test_a_count_that_finds_no_deal_is_refused(monkeypatch):
    monkeypatch.setattr("cardcore.engine.search.MOST_STEPS", 0)
    with pytest.raises(InputError, match="cannot all be dealt") as refusal:
        calculate(["AsAh,AdAc", "7s2c", "AsAd,AhAc"], board="3c4d9hJsKs", exact=True)
    assert refusal.value.fields == ("seat-0", "seat-2")


def test_the_result_is_frozen_and_has_the_promised_fields():
    result = calculate(["AsKs", "QhQd"], board="Ah8d3c")
    assert isinstance(result, cardcore.Result)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.deals = 1
    found = result.to_json()
    assert " ".join(found) == "method deals players notes link game jokers board dead samples seed"
    assert " ".join(found["players"][0]) == (
        "hand equity win tie loss margin win_margin tie_margin loss_margin "
        "high low scoop high_margin low_margin first_board second_board split quartered "
        "first_board_margin second_board_margin split_margin quartered_margin"
    )
