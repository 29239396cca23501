"""The sweep against the duel, which scores by circuits and compares every pair of combos."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.method import choose_method
from cardcore.compute.integers import IntegerMachine
from cardcore.compute.wasm.native import MachinePool
from cardcore.engine.choices import set_up
from cardcore.engine.methods.duel import count_duel
from cardcore.engine.methods.method import WHOLE
from cardcore.engine.methods.sweep import count_by_sweep, pays_before_flop
from cardcore.engine.tally import Breakdown
from cardcore.poker.ranges import FULL_WEIGHT, Known, Weighted, make_combo
from cardcore.poker.spot import Spot
from cardcore.support.work import finish
from tests.spots import EVERY_GAME, decks, spot_from

COMPILED = MachinePool()
BREAKDOWNS = [None, Breakdown("card"), Breakdown("combo", 1), Breakdown("category")]


@pytest.mark.parametrize("name", ["holdem", "jokers", "shortdeck", "shortdeck-straights"])
@settings(max_examples=12)
@given(data=st.data())
def test_weighted_ranges_with_dead_cards_have_the_duels_tallies(name, data):
    game = EVERY_GAME[name]
    deck, size = data.draw(decks(game)), data.draw(st.integers(3, 5))
    combos = map(make_combo, combinations(deck[size : size + 9], 2))
    weights = Weighted.of({combo: FULL_WEIGHT - 97 * at for at, combo in enumerate(combos)})
    rival = data.draw(st.sampled_from([weights, Known()]))
    setup = set_up(Spot(game, (weights, rival), tuple(deck[:size]), (deck[-1],)))
    breakdown = data.draw(st.sampled_from(BREAKDOWNS))
    machine = COMPILED if size == 3 else data.draw(st.sampled_from([COMPILED, IntegerMachine()]))
    expected = finish(count_duel(setup, COMPILED, breakdown))
    assert finish(count_by_sweep(setup, machine, breakdown)) == expected


@pytest.mark.parametrize("board", ["Ah8h3h", "AhAd3c", "X1X2Ah", "X1Ah8h"])
def test_one_board_stands_for_all_that_differ_by_an_exchange_of_suits(board):
    setup = set_up(spot_from("22+,AK:0.3", "random", board=board, jokers="X" in board))
    expected = finish(count_duel(setup, COMPILED, Breakdown("category")))
    assert finish(count_by_sweep(setup, COMPILED, Breakdown("category"))) == expected


def test_wide_ranges_before_the_flop_are_swept_to_the_same_tallies():
    dead = "".join(rank + suit for rank in "678" for suit in "shdc")
    setup = set_up(spot_from("99+,AK:0.3,A9+,K9+,Q9+", "random", dead=dead, game="shortdeck"))
    method = choose_method(setup, exact=True)
    assert pays_before_flop(setup, COMPILED, None)
    expected = finish(method.counter.tally(setup, COMPILED, None, WHOLE))
    assert finish(count(setup, method, machine=COMPILED)) == expected
