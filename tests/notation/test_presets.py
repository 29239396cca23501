"""The ranges to start from, and the order by playability."""

from itertools import groupby, pairwise

import pytest

from cardcore import tables
from cardcore.notation import grid
from cardcore.notation.holdings import read_weights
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
