"""True outs, the map of next cards, and the streets so far."""

import pytest

from cardcore import InputError, calculate
from tests.analysis.explain.studies import by, explain, points


def effects(*players, **spot):
    found = {}
    for row in explain(*players, **spot).next_card().cards:
        if row.effect:
            found.setdefault(row.effect, []).append(row.card)
    return {effect: " ".join(cards) for effect, cards in found.items()}


@pytest.mark.parametrize("method", [{}, {"samples": 100}])
def test_a_flush_draw_against_a_set_has_7_outs_and_not_9(method):
    assert effects("Kc9c", "QcQs", board="8s2c7cQh", **method) == {
        "out": "Ac Jc Tc 6c 5c 4c 3c",
        "false out": "8c",
    }


def test_the_leader_has_dangers_and_no_outs():
    assert effects("Kc9c", "QcQs", board="8s2c7cQh", seat=2) == {"danger": "Ac Jc Tc 6c 5c 4c 3c"}


def test_a_favourite_that_is_behind_still_has_outs():
    found = effects("JsTs", "AhAd", board="9s8s2d")
    assert found == {"out": "As Ks Qs Qh Qd Qc 7s 7h 7d 7c 6s 5s 4s 3s 2s"}


def test_a_card_that_ties_is_no_out():
    assert effects("2s2h", "3s3h", board="AdKcQhJs") == {
        "out": "2d 2c",
        "split": "Ts Th Td Tc",
    }


def test_a_low_that_wins_half_is_told_from_a_scoop():
    found = effects("Ah2hQcJd", "KsKd9s9d", board="Kc7d4s9c", game="omaha-hilo")
    assert found["out"] == "Ts Th Td Tc"
    assert {card[0] for card in found["split"].split()} == set("8653")


def test_a_joker_can_be_an_out():
    assert "X1 X2" in effects("Kc9c", "AhAs", board="8s2c7cQh", jokers=True)["out"]


def test_against_a_range_an_out_lifts_the_equity_over_a_half():
    # With over a half on the flop already, it is still the draw that needs the cards.
    found = effects("AhKh", "JJ-88", board="Qh7h2c")
    assert found == {"out": "As Ad Ac Ks Kd Kc Jh Th 9h 8h 6h 5h 4h 3h 2h"}


def test_a_card_that_no_sample_held_has_no_figure_but_may_come():
    view = explain("Kc9c", "random", board="8s2c7cQh", samples=100).next_card()
    assert len(view.cards) == 46
    assert any(row.equity is None for row in view.cards)


@pytest.mark.parametrize("board", ["", "8s2c7cQh3d"])
def test_there_is_no_map_before_the_flop_or_after_the_river(board):
    with pytest.raises(InputError, match=r"Deal a flop|river is dealt"):
        explain("Kc9c", "QcQs", board=board).next_card()


def test_each_street_is_the_spot_as_it_stood_then():
    rows = by(explain("AsKs", "QhQd", board="Ah8d3cQs2d").streets().streets, "street")
    assert [points(row.equities[0]) for row in rows.values()] == [46.21, 91.21, 0, 0]
    assert list(rows) == ["preflop", "flop", "turn", "river"]


def test_a_street_that_is_sampled_says_so():
    view = explain("AsKs", "QhQd", "random", board="Ah8d3c").streets()
    preflop, flop = view.streets
    assert (view.method, preflop.method, flop.method) == ("sampled", "sampled", "exact")
    assert preflop.equities[0] == calculate(["AsKs", "QhQd", "random"]).players[0].equity


def test_a_move_within_the_margins_is_not_called_one():
    # Like ranges have half the equity each on every street, so any difference is chance.
    view = explain("22+", "22+", board="Ah8d3c", samples=1000).streets()
    assert view.streets[1].equities[0] != 0.5
    assert view.summary == ("No street moved your equity by more than the estimates' margins.",)
