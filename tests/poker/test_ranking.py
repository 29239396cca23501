from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from cardcore.poker.cards import JOKERS, card_name, cards_name, make_card
from cardcore.poker.games import GAMES, HOLDEM, HOLDEM_WITH_JOKERS
from cardcore.poker.ranking import best_hand, best_low, rank_five
from tests.published import FIVE_CARDS, FIVE_CARDS_WITH_JOKERS

CARD = {card_name(card): card for card in HOLDEM_WITH_JOKERS.deck}


def cards(text):
    return [CARD[text[at : at + 2]] for at in range(0, len(text), 2)]


@pytest.mark.parametrize(
    ("hole", "board", "name", "five"),
    [
        ("AsKs", "QsJsTs2d2c", "Royal flush", "AsKsQsJsTs"),
        ("As2s", "3s4s5s5cKd", "Straight flush, five high", "5s4s3s2sAs"),
        ("Ks2h", "7s7h7d7c3s", "Four of a kind, sevens", "7s7h7d7cKs"),
        ("6s6h", "6dKhKd2c2s", "Full house, sixes full of kings", "6d6s6hKhKd"),
        ("Qh2h", "Ah9h7h4hJs", "Flush, ace high", "AhQh9h7h4h"),
        ("As2h", "3c4d5hKs9c", "Straight, five high", "5h4d3c2hAs"),
        ("4s4h", "KsKh9d9cAs", "Two pair, kings and nines", "KsKh9d9cAs"),
        ("As2h", "QcKd3h4s8c", "High card, ace", "AsKdQc8c4s"),
        ("X1X2", "AsAhAd2c7d", "Five of a kind, aces", "AsAhAdX1X2"),
        ("Ah3h", "X19h7h2cJs", "Flush, ace high", "AhX19h7h3h"),
    ],
)
def test_a_hand_is_named_with_its_best_five(hole, board, name, five):
    hand = best_hand(cards(hole), cards(board), HOLDEM_WITH_JOKERS)
    assert (hand.name, cards_name(hand.cards)) == (name, five)


def test_omaha_plays_exactly_two_hole_cards():
    hand = best_hand(cards("AhKsQdJc"), cards("Th9h6h4h2d"), GAMES["omaha"])
    assert hand.name == "High card, ace"


def test_a_low_takes_two_hole_cards_and_nothing_above_an_eight():
    game = GAMES["omaha-hilo"]
    assert best_low(cards("As2h3dKc"), cards("Ad4c8s7hTd"), game).name == "7-4-3-2-A low"
    assert best_low(cards("As2h3dKc"), cards("9d4c8sKhTd"), game) is None


def test_the_short_deck_s_ace_plays_below_the_six():
    assert rank_five(cards("As6h7d8c9s"), GAMES["shortdeck"]).name == "Straight, nine high"


@pytest.mark.parametrize(
    ("game", "published"), [(HOLDEM, FIVE_CARDS), (HOLDEM_WITH_JOKERS, FIVE_CARDS_WITH_JOKERS)]
)
def test_five_card_categories_come_as_often_as_published(game, published):
    """Hands of the same ranks differ only in whether they are of one suit."""
    found = Counter()
    for jokers in range(3 if game.jokers else 1):
        for ranks in combinations_with_replacement(game.ranks, 5 - jokers):
            ways = prod(comb(4, count) for count in Counter(ranks).values())
            suited = 4 if len(set(ranks)) == len(ranks) else 0
            for count, step in ((suited, 0), (ways - suited, 1)):
                natural = [make_card(rank, at * step % 4) for at, rank in enumerate(ranks)]
                if count:
                    category = rank_five([*natural, *JOKERS[:jokers]], game).category
                    found[category] += count * comb(2, jokers)
    assert [found[category] for category in game.categories] == published
