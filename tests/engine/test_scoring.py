import random
from itertools import pairwise
from math import comb

import pytest

from cardcore.compute.integers import IntegerMachine
from cardcore.compute.plan import Plan, Run
from cardcore.engine import columns
from cardcore.engine.choices import set_up
from cardcore.engine.circuits import groups, scoring, wild
from cardcore.engine.methods.board_classes import count_by_classes
from cardcore.engine.showdown import Showdown
from cardcore.engine.tally import Breakdown
from cardcore.poker.cards import JOKERS, rank_of
from cardcore.poker.games import HOLDEM, HOLDEM_WITH_JOKERS
from cardcore.poker.ranges import Known
from cardcore.poker.ranking import best_hand, best_low
from cardcore.poker.spot import Spot
from cardcore.support.work import finish
from tests.published import FIVE_CARDS_WITH_JOKERS, SEVEN_CARDS
from tests.spots import ONE_BOARD_GAMES


def test_all_seven_card_hands_fall_into_the_published_categories():
    setup = set_up(Spot(HOLDEM, (Known(),)))
    tallies = finish(count_by_classes(setup, IntegerMachine(), Breakdown("category")))
    # Any two of seven cards can be the hole cards.
    found = [tallies.groups[0, category].weight / comb(7, 2) for category in HOLDEM.categories]
    assert found == SEVEN_CARDS
    assert sum(found) == 133_784_560


def test_all_five_card_hands_with_jokers_fall_into_the_published_categories():
    game, plan = HOLDEM_WITH_JOKERS, Plan()
    cards = plan.load(*[6] * 5, per_lane=True)
    faces = [plan.apply(scoring.decode_card, game, plan.lanes, card) for card in cards.parts(5)]
    score = plan.apply(wild.score_wild_seat, game, plan.lanes, *faces)
    categories = plan.apply(groups.by_category, game, plan.lanes, score)
    count = plan.count(categories, plan.lanes, plan.lanes)
    run = Run(comb(54, 5), {}, {cards: columns.subsets(game.deck, 5)})
    assert finish(IntegerMachine().run(plan, run))[count] == [3_162_510, *FIVE_CARDS_WITH_JOKERS]


def rich_hand(game, rng):
    """Five board cards and a hole, from few ranks and suits so that every category is common."""
    while True:
        ranks = rng.sample(game.ranks, rng.randint(2, 9))
        run = [game.ranks[-1], *game.ranks][rng.randrange(len(game.ranks) - 3) :][:7]
        ranks, suits = rng.choice([ranks, run, game.ranks]), rng.randint(1, 4)
        pool = [c for c in game.deck if c in JOKERS or (rank_of(c) in ranks and c % 4 < suits)]
        if len(pool) >= 5 + game.hole_size:
            return rng.sample(pool, 5 + game.hole_size)


def engine_scores(game, hands):
    """Each hand's high score and low score."""
    plan, found = Plan(), []
    cards = plan.load(*[6] * len(hands[0]), per_lane=True)
    parts = cards.parts(len(hands[0]))
    seat = Showdown(plan, game, parts[:5]).score(parts[5:])
    plan.apply(lambda *scores: found.extend(scores), seat.high, seat.low or seat.high)
    finish(IntegerMachine().run(plan, Run(len(hands), {}, {cards: columns.from_rows(hands)})))
    lanes = range(len(hands))[::-1]
    return [
        [sum((plane >> lane & 1) << bit for bit, plane in enumerate(score)) for lane in lanes]
        for score in found
    ]


def assert_same_order(scores, strengths):
    for (one, weaker), (other, stronger) in pairwise(sorted(zip(scores, strengths, strict=True))):
        assert weaker == stronger if one == other else weaker < stronger


@pytest.mark.parametrize("name", ONE_BOARD_GAMES)
def test_scores_order_hands_as_the_plain_ranker_does(name):
    game, rng = ONE_BOARD_GAMES[name], random.Random(name)
    hands = [rich_hand(game, rng) for _ in range(500 if game.jokers else 1500)]
    highs, lows = engine_scores(game, hands)
    ranked = [best_hand(hand[5:], hand[:5], game) for hand in hands]
    assert {hand.category for hand in ranked} >= set(game.categories[1:])
    assert_same_order(highs, [hand.strength for hand in ranked])
    if game.has_low:
        found = [best_low(hand[5:], hand[:5], game) for hand in hands]
        assert_same_order(lows, [[-pip for pip in low.pips] if low else [-9] for low in found])
        assert [score > 0 for score in lows] == [low is not None for low in found]
