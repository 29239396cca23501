"""Inside a range: its heat map, its groups and its curve."""

import random
from itertools import combinations

import pytest

from cardcore import InputError
from cardcore.analysis.explain.combos import sort_combos
from cardcore.analysis.explain.hits import hit, hit_names
from cardcore.notation.spots import read_spot
from cardcore.poker.games import GAMES, HOLDEM, HOLDEM_WITH_JOKERS, find_game
from cardcore.support.work import finish
from tests.analysis.explain.studies import by, explain, points


@pytest.fixture(scope="module")
def draw():
    return explain("AhKh", "QQ,77,22,AQ,KQs", board="Qh7h2c")


def test_a_flush_draw_has_25_56_against_the_9_sets(draw):
    groups = by(draw.groups().groups, "group")
    assert points(draw.context.result.equities[0].value) == 37.47
    assert (len(groups["Set"].combos), points(groups["Set"].equity)) == (9, 25.56)
    assert {name: group.hands for name, group in groups.items()} == {
        "Set": "QQ,77,22",
        "Top pair": "AQ,KQs",
    }


def test_the_heat_map_has_the_ranges_own_equity_down_to_combos(draw):
    hands = by(draw.heat_map().hands, "hand")
    assert points(hands["QQ"].equity) == 74.44
    assert set(by(hands["AQs"].combos, "hand")) == {"AsQs", "AdQd", "AcQc"}


def test_the_curve_runs_down_from_the_strongest_combo(draw):
    ours, theirs = (curve.equities for curve in draw.curves().curves)
    assert set(map(points, ours)) == {37.47}
    # The sets are 9 of 21 combos, which is 42.9%.
    assert [points(theirs[step]) == 74.44 for step in (0, 42, 43)] == [True, True, False]
    assert list(theirs) == sorted(theirs, reverse=True)


def test_a_range_is_looked_into_before_a_random_hand():
    spot = explain("QQ+", "random", board="Qh7h2c5d5c")
    assert [spot.heat_map(seat).seat for seat in (None, 2)] == [1, 2]


def test_blocked_hands_and_jokers_have_their_place():
    view = explain("AsAh", "AA,KK,X1Ks", board="Ad7h2c", jokers=True).heat_map()
    assert (view.blocked, set(by(view.hands, "hand"))) == (("AA",), {"KK", "Joker"})


@pytest.mark.parametrize(
    ("players", "spot", "reason"),
    [
        ("AsKs QhQd", {"board": "Ah8d3c"}, "Every hand is known"),
        ("AsKsQhQd AA**", {"board": "Ah8d3c2c2d", "game": "omaha"}, "two-card hands"),
    ],
)
def test_it_says_where_there_is_no_grid(players, spot, reason):
    views = explain(*players.split(), **spot)
    for view in (views.heat_map, views.groups, views.curves):
        with pytest.raises(InputError, match=reason):
            view()


@pytest.mark.parametrize(
    "case",
    [
        "7s7d Kh7h2c Set",
        "As7d Kh7h7c Trips",
        "Ks7d Kh7h2c Two pair",
        "AsAd Kh7h7c Overpair",
        "AsKd Kh7h7c Top pair",
        "AhKh Kd7h2h Top pair",
        "JsJd Kh7h2c Second pair",
        "7s2d KhKd7h2c Second pair",
        "5s5d Kh7h2c Weak pair",
        "2s2d KhKd7h7c Nothing",
        "AsQd Kh7h7c Nothing",
        "AsKd 7h7d7c Nothing",
        "2s2d 7h7d7c Full house",
        "JhTh 9h8h2c Flush and straight draw",
        "Ah3d Kh7h2h Flush draw",
        "As3d KhJh7h2h Nothing",
        "Ah3h Kh7h2c9d5s Nothing",
        "JsTd 9h8h2c Straight draw",
        "Js9d Kh7hTc Straight draw",
        "JsTd Qh8h2c Gutshot",
        "AsKd QhJh2c Gutshot",
        "As2d 3h4h9c Gutshot",
        "2s2d 9h8h7c6d Weak pair",
        "Ks2d 9h8h7c6d Nothing",
        "Js2d 9h8h7c6d Gutshot",
        "Ts2d 9h8h7c6d Straight",
        "9s2d 9h8h7c6d5s Plays the board",
        "2h3d AhKh9h7h5h Plays the board",
        "6h3d AhKh9h7h5h Flush",
        "X1Kd Kh7h2c Trips",
        "As3d X1Kh7c Overpair",
        "4h3h X1Kh8c Flush draw",
    ],
)
def test_how_a_combo_hits(case):
    hole, board, name = case.split(" ", 2)
    game = find_game("holdem", jokers="X" in case)
    spot = read_spot([hole, "random"], board, "", game).value
    assert hit(spot.seats[0].cards, spot.board, game) == name


def test_in_short_deck_the_ace_draws_to_the_nine_and_flushes_rank_higher():
    game = GAMES["shortdeck"]
    spot = read_spot(["As6d", "random"], "7h8cKd", "", game).value
    assert hit(spot.seats[0].cards, spot.board, game) == "Gutshot"
    assert hit_names(game)[2:7] == ["Flush", "Full house", "Set", "Trips", "Straight"]


@pytest.mark.parametrize("seed", range(12))
def test_sharing_a_label_between_suits_changes_no_combos_hit(seed):
    chance = random.Random(seed)
    game = (HOLDEM, HOLDEM_WITH_JOKERS, GAMES["shortdeck"])[seed % 3]
    # Few ranks, so that many combos are alike.
    deck = list(game.deck[-22:])
    board = tuple(chance.sample(deck, 3 + seed // 4))
    combos = chance.sample(list(combinations(sorted({*deck} - {*board}, reverse=True), 2)), 60)
    found = finish(sort_combos(combos, board, lambda combo: hit(combo, board, game)))
    assert {(name, combo) for name, held in found.items() for combo in held} == {
        (hit(combo, board, game), combo) for combo in combos
    }
