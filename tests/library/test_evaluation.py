import pickle
from itertools import combinations, combinations_with_replacement, cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore import InputError, evaluate
from cardcore.poker.cards import card_name, cards_name
from cardcore.poker.ranking import best_hand, best_low
from tests.spots import EVERY_GAME, decks


@pytest.mark.parametrize("name", EVERY_GAME)
@settings(max_examples=40)
@given(st.data(), st.integers(3, 5))
def test_hands_compare_and_are_named_as_by_the_plain_ranker(name, data, board_size):
    game = EVERY_GAME[name]
    deck, size = data.draw(decks(game)), game.hole_size
    board, found = deck[:board_size], []
    for hole in (deck[5 + seat * size :][:size] for seat in range(4)):
        hand = evaluate(cards_name(hole), cards_name(board), game=game.name, jokers=game.jokers)
        plain = best_hand(hole, board, game)
        assert (hand.name, hand.category) == (plain.name, plain.category.value)
        assert hand.cards == tuple(map(card_name, plain.cards))
        low = best_low(hole, board, game) if game.has_low else None
        assert (hand.low and hand.low.name) == (low and low.name)
        found.append((hand, plain.strength))
    for (one, first), (other, second) in combinations(found, 2):
        assert (one < other, one == other) == (first < second, first == second)


def test_five_cards_make_the_published_7462_different_hands():
    ranks = "23456789TJQKA"
    suited = {evaluate([rank + "s" for rank in five]) for five in combinations(ranks, 5)}
    fives = (five for five in combinations_with_replacement(ranks, 5) if five[0] != five[4])
    mixed = {evaluate(map(str.__add__, five, cycle("shdc"))) for five in fives}
    assert len(suited | mixed) == 7462


@pytest.mark.parametrize(
    ("cards", "board"),
    [
        ("AhTh", "Kh9h2h3c3d"),
        ("Ah Th Kh 9h 2h 3c 3d", ""),
        (["Ah", "Th"], ("Kh", "9h", "2h")),
        ({"ah", "10H"}, "[K♥ 9♥ 2♥] [3c]"),
        (iter(["ace of hearts", "Th"]), iter(["Kh", "9h", "2h"])),
        ("Ah", ["Th", "Kh", "9h", "2h"]),
        ([], "Ah,Th,Kh,9h,2h"),
    ],
)
def test_cards_are_text_or_lists_of_names(cards, board):
    hand = evaluate(cards, board)
    assert (str(hand), hand.category) == ("Flush, ace high", "flush")
    assert hand.cards == ("Ah", "Kh", "Th", "9h", "2h")


def test_a_plain_joker_takes_the_number_that_is_free():
    hand = evaluate("joker As", "X1 Ah Ad", jokers=True)
    assert (hand.category, set(hand.cards[3:])) == ("five of a kind", {"X1", "X2"})


def test_hands_that_tie_are_equal_whatever_their_suits():
    one, other = (evaluate(hole, "AhAd9c9sKh") for hole in ("2c3c", "QsQh"))
    assert one < other
    assert len({one, evaluate("4d5h", "AhAd9c9sKh")}) == 1
    assert one != "Two pair, aces and nines"


def test_only_games_with_one_order_of_hands_compare():
    flush = evaluate("AhTh", "Kh9h7h")
    assert flush == evaluate("AhTh2c2d", "Kh9h7h", game="omaha")
    assert flush < evaluate("X1X2", "KhKsKd", jokers=True)
    short = evaluate("AhTh", "Kh9h7h", game="shortdeck")
    assert flush != short
    with pytest.raises(TypeError, match="order hands differently"):
        max(flush, short)


def test_the_low_that_wins_is_the_greater():
    nuts, second, none = (
        evaluate(hole, "3c7d8hKsKd", game="omaha-hilo").low
        for hole in ("As2sQhQd", "Ad4cJhJd", "AhKh9c9d")
    )
    assert (nuts.name, nuts.cards, none) == ("8-7-3-2-A low", ("8h", "7d", "3c", "2s", "As"), None)
    assert nuts > second
    assert nuts == evaluate("Ac2cTsTh", "3c7d8h", game="omaha-hilo").low
    assert evaluate("As2sQhQd", "3c7d8h", game="omaha").low is None


def test_a_hand_pickles_and_cannot_be_changed():
    hand = evaluate("As2sQhQd", "3s7s8sKh", game="omaha-hilo")
    copy = pickle.loads(pickle.dumps(hand))
    assert (copy, copy.cards, copy.low) == (hand, hand.cards, pickle.loads(pickle.dumps(hand.low)))
    with pytest.raises(AttributeError):
        hand.name = "Royal flush"


@pytest.mark.parametrize(
    ("cards", "board", "options", "message"),
    [
        ("AsKs", "", {}, "Give 5 to 7 cards in all, not 2"),
        ("AsKsQsJsTs9s8s7s", "", {}, "not 8"),
        ("AsKs", "2c3c4c5c6c7c", {}, "A board has at most 5 cards, not 6"),
        ("AsAhKsKh", "2c3d4h", {}, "Texas hold'em has 2 cards a hand, not 4"),
        ("AsKs", "2c3d4h", {"game": "omaha"}, "Omaha has 4 cards a hand, not 2"),
        ("AsAhKsKh", "2c", {"game": "omaha"}, "3 cards of the board, which has 1"),
        ("AsKs", "As3d4h", {}, "As is there twice"),
        ("AsAs", "2c3d4h", {}, "As is there twice"),
        ("AsKz", "2c3d4h", {}, "'Kz' is not a card: z is not a suit"),
        ("AsKs", "2c3d4", {}, "'4' is not a card: it needs a suit"),
        (["A", "s", "Ks"], "2c3d4h", {}, "'A' is not one card"),
        ("AsKs", "2c7d8h", {"game": "shortdeck"}, "not in the short deck"),
        ("AsX1", "2c3d4h", {}, "without jokers"),
        ([51, 50], "2c3d4h", {}, "'51' is not one card"),
        ([["As", "Ks"]], "2c3d4h", {}, "is not one card"),
        ("AsKs", None, {}, "as text or as a list, not as None"),
        ("AsKs", "2c3d4h", {"game": "stud"}, "'stud' is not a game"),
        ("AsKs", "2c3d4h", {"game": None}, "by its name"),
    ],
)
def test_bad_input_is_refused_by_name(cards, board, options, message):
    with pytest.raises(InputError, match=message):
        evaluate(cards, board, **options)
