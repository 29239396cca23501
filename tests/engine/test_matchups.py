import json
import random
from itertools import combinations
from pathlib import Path

import pytest

from cardcore import data, tables
from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.figures import equity_in
from cardcore.analysis.equity.method import choose_method
from cardcore.compute.integers import IntegerMachine
from cardcore.engine.choices import set_up
from cardcore.engine.methods.board_classes import count_by_classes
from cardcore.engine.methods.matchups import TABLE_NAME, Matchups, count_from_table, table_of
from cardcore.engine.tally import Breakdown, add_up
from cardcore.notation import grid
from cardcore.poker.games import GAMES, HOLDEM
from cardcore.poker.ranges import Known, Weighted
from cardcore.poker.spot import Spot
from cardcore.support.work import finish
from tests import plain
from tests.spots import spot_from

AGAINST_RANDOM = json.loads(
    (Path(__file__).parents[1] / "cases/preflop_vs_random.json").read_text(encoding="utf-8")
)


def test_a_seeded_sample_of_the_table_counts_the_same_again():
    matchups, table = Matchups(), data.read(TABLE_NAME)
    distinct = list(matchups.distinct())
    assert len(distinct) == 47_008
    assert len(table) == 6 * len(distinct) < 400_000
    assert table_of([table[at :: len(distinct)] for at in range(len(distinct))]) == table
    for at in random.Random(1).sample(range(len(distinct)), 40):
        combos = (matchups.combos[hand] for hand in distinct[at])
        assert table[at :: len(distinct)] == tables.matchup_entry(*combos)


@pytest.mark.parametrize("seat", [0, 1])
def test_irregular_weighted_ranges_come_out_as_the_engine_counts_them(seat):
    rng = random.Random(seat)
    combos = Matchups().combos[:300]
    ranges = (Weighted.of({c: rng.randint(1, 10_000) for c in rng.sample(combos, 5)}) for _ in "ab")
    setup, breakdown = set_up(Spot(HOLDEM, tuple(ranges))), Breakdown("combo", seat)
    counted = finish(count_by_classes(setup, IntegerMachine(), breakdown))
    assert finish(count_from_table(setup, IntegerMachine(), breakdown)) == counted


def test_every_starting_hand_wins_and_ties_as_the_reference_says():
    setup = set_up(spot_from("random", "random"))
    groups = finish(count_from_table(setup, IntegerMachine(), Breakdown("combo"))).groups
    cells = {cell.name: cell for cell in grid.cells(HOLDEM)}
    for row in AGAINST_RANDOM:
        for combo in grid.members(cells[row["hand"]].combos):
            wins, ties = groups[combo].shares[0].values()
            assert (wins, ties, groups[combo].weight) == (row["wins"], row["ties"], row["deals"])


def test_the_order_of_starting_hands_is_our_own_count_and_the_reference_s():
    stored = json.loads(data.read("orders.json"))["holdem"]
    assert stored == tables.strongest_first(HOLDEM) == [row["hand"] for row in AGAINST_RANDOM]


SHORT_DECKS = ["shortdeck", "shortdeck-straights"]


def plain_equity(game, hand, deals):
    """Against a random hand, by the plain ranker on deals from Python's own generator."""
    hole, rng, won = next(grid.members(hand.combos)), random.Random(1), 0
    deck = [card for card in game.deck if card not in hole]
    for _ in range(deals):
        cards = rng.sample(deck, 7)
        won += plain.pot_shares(game, [hole, tuple(cards[:2])], tuple(cards[2:]))[0][0]
    return won / deals


@pytest.mark.parametrize("name", SHORT_DECKS)
def test_in_a_short_deck_the_plain_ranker_too_puts_jack_ten_above_sixes(name):
    """In hold'em, sixes are the stronger."""
    game = GAMES[name]
    order = {cell.name: cell for cell in grid.strength_order(game)}
    assert sorted(order.values()) == sorted(grid.cells(game))
    judged = sorted(["66", "JTs"], key=lambda hand: -plain_equity(game, order[hand], 600))
    assert [hand for hand in order if hand in judged] == judged == ["JTs", "66"]


@pytest.mark.parametrize("name", SHORT_DECKS)
def test_every_hand_of_a_short_deck_is_in_order_by_another_way_of_counting(name):
    """The order was counted by classes of boards. The sampler shares no dealing with that."""
    game = GAMES[name]
    setup = set_up(Spot(game, (Known(), Known())))
    method = choose_method(setup, samples=8_000_000)
    groups = finish(count(setup, method, breakdown=Breakdown("combo"))).groups
    figures = [
        equity_in(add_up((groups[combo] for combo in grid.members(cell.combos)), 2), 0, True)
        for cell in grid.strength_order(game)
    ]
    for stronger, weaker in combinations(figures, 2):
        assert stronger.value + stronger.margin > weaker.value - weaker.margin
