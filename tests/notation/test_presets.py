"""The ranges to start from, and the order by playability."""

import json
from itertools import combinations, groupby, pairwise
from pathlib import Path

import pytest

from cardcore import tables
from cardcore.errors import InputError
from cardcore.notation import grid
from cardcore.notation.holdings import read_weights
from cardcore.notation.presets import find_preset
from cardcore.poker.games import GAMES, HOLDEM
from tests.frozen_links import ask_python

PRESETS = ask_python("range.presets")["presets"]


def hands(preset):
    weights, notes = read_weights(preset["text"], HOLDEM)
    assert weights and not notes
    return set(weights)


def test_a_preset_is_found_by_its_position_and_action():
    keys = {(p["position"], p["action"], p["seats"], p["against"]): hands(p) for p in PRESETS}
    assert len(keys) == len(PRESETS) >= 20
    assert not keys["BB", "call", None, "BTN"] & keys["BB", "3-bet", None, "BTN"]
    assert not keys["BTN", "call", None, "CO"] & keys["BTN", "3-bet", None, "CO"]
    assert ask_python("range.presets", game="shortdeck")["presets"] == []


def test_released_presets_keep_their_hands():
    now = [[p[key] for key in ("position", "action", "seats", "against", "text")] for p in PRESETS]
    released = json.loads(Path(__file__).with_name("released_presets.json").read_bytes())
    assert [each for each in released if each not in now] == []


@pytest.mark.parametrize(
    ("opener", "other"), list(combinations(["UTG", "HJ", "CO", "BTN", "SB", "BB"], 2))
)
def test_each_answer_to_a_raise_comes_from_the_range_that_got_there(opener, other):
    def play(own, action, against):
        return hands(find_preset(own, action, against, 6)._asdict())

    opens, three_bets = play(opener, "open", None), play(other, "3-bet", opener)
    four_bets = play(opener, "4-bet", other)
    if other in ("BTN", "SB", "BB"):
        assert not play(other, "call", opener) & three_bets
    for before, calls, raises in [
        (opens, play(opener, "call 3-bet", other), four_bets),
        (three_bets, play(other, "call 4-bet", opener), play(other, "5-bet", opener)),
        (four_bets, play(opener, "call 5-bet", other), set()),
    ]:
        assert calls | raises < before
        assert not calls & raises
        assert hands({"text": "KK+,AKs"}) <= (raises or calls)
        assert len(calls | raises) > len(before) / 4


@pytest.mark.parametrize("blind", ["SB", "BB"])
def test_a_blind_defends_more_against_a_later_open(blind):
    sizes = [
        sum(len(hands(find_preset(blind, act, opener, 6)._asdict())) for act in ("call", "3-bet"))
        for opener in ("UTG", "HJ", "CO", "BTN")
    ]
    assert sizes == sorted(sizes)


def test_a_preset_is_offered_only_where_it_fits():
    assert find_preset("BB", "call", "LJ", 9).name == "BB call vs UTG"
    assert find_preset("UTG", "open", None, 5).name == "HJ open"
    assert find_preset("UTG", "open", None, 8).name == "UTG+1 open 9-max"
    assert find_preset("BB", "3-bet", "UTG", 9) is None
    assert find_preset("BB", "4-bet", "BTN", 6) is None
    assert find_preset("BTN", "open", None, 2) is None


def test_every_preset_can_be_typed_by_its_name_or_title():
    for preset in PRESETS:
        for text in [preset["name"], *[preset["title"].lower()] * bool(preset["against"])]:
            weights, (note,) = read_weights(text, HOLDEM)
            assert set(weights) == hands(preset)
            assert "Model-written" in note


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("BB call", "holdem", "choose BB call vs UTG"),
        ("BB open", "holdem", "not among the presets"),
        ("CO 3bet vs BTN", "holdem", "try CO 3-bet vs UTG"),
        ("BTN open", "shortdeck", "for hold'em"),
    ],
)
def test_a_name_with_no_single_preset_is_refused(text, game, cause):
    with pytest.raises(InputError, match=cause):
        read_weights(text, GAMES[game])


def test_opens_widen_towards_the_button():
    opens = [p for p in PRESETS if p["action"] == "open" and p["position"] != "SB"]
    for _, table in groupby(opens, key=lambda preset: preset["seats"]):
        assert all(earlier < later for earlier, later in pairwise(map(hands, table)))


def test_playability_favours_suited_connectors():
    cells = {cell["name"]: cell for cell in ask_python("range.grid")["cells"]}
    assert cells["T9s"]["playable"] < cells["A7o"]["playable"]
    assert cells["T9s"]["top"] > cells["A7o"]["top"]
    assert (cells["AA"]["playable"], cells["32o"]["playable"]) == (6, 1326)


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.has_grid])
def test_the_stored_playability_is_our_own_count(name):
    order = grid.playability_order(GAMES[name])
    assert sorted(order) == sorted(grid.cells(GAMES[name]))
    spread = order[:: len(order) // 4]
    equities = [tables.equity_against_three(GAMES[name], cell, 50_000) for cell in spread]
    assert equities == sorted(equities, reverse=True)
