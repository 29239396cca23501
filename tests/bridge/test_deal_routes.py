"""A hand of hold'em as the Deal view is told of it."""

import pytest

from cardcore.dealing.routes import show
from cardcore.dealing.shuffled import ShuffledDeck
from cardcore.publish.envelope import write_link


def holdem(cards, draws):
    fields = {"v": "1", "cards": cards.replace(" ", ""), "jokers": "1", "draws": draws}
    record = ShuffledDeck.from_link(write_link("deal", fields)).to_record()
    return show(record).holdem


@pytest.mark.parametrize(
    ("cards", "winners", "result"),
    [
        ("AsKs QhQd 7c7d Ah8d3c 7s 2h", [2], "Hand 3 wins: three of a kind, sevens"),
        ("AsQs AdKh 4c5d Ah8d3c 9s Jh", [1], "Hand 2 wins on a kicker: one pair, aces"),
        ("AsKs 4c5d AdKh Ah8d3c 9s Jh", [0, 2], "Hands 1 and 3 split the pot: one pair, aces"),
        ("KhKs QhQd 4c5d Ah8h3c 9h 2h", [0], "Hand 1 wins with the higher flush: flush, ace high"),
        ("2s3s 2h3h 2d3d AcKcQc Jc Tc", [0, 1, 2], "Hands 1, 2 and 3 split the pot: royal flush"),
        ("AsKs X1Qd 7c7d Ah8d3c 7s 2h", [], "No winner is named: a joker has no rank here"),
    ],
)
def test_the_river_names_the_winners(cards, winners, result):
    hand = holdem(cards, "3x2.1x3.1x1.1x1")
    assert (hand.winners, hand.result) == (winners, result)


def test_before_the_river_each_hand_is_named_and_nobody_has_won():
    hand = holdem("AsKs QhQd X1Qs Ah8d3c", "3x2.1x3")
    assert [player.name for player in hand.hands] == ["One pair, aces", "One pair, queens", None]
    assert (hand.winners, hand.result) == ([], None)
