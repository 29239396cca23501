"""Boards written by their ranks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore.errors import InputError
from cardcore.notation.spots import read_spot
from cardcore.poker.cards import RANK_LETTERS, cards_name, rank_of, suit_of
from cardcore.poker.games import GAMES, HOLDEM


@given(
    st.lists(st.sampled_from(range(9, 13)), min_size=3, max_size=3, unique=True),
    st.sampled_from([("r", 3), (" two-tone", 2), (" monotone", 1)]),
    st.lists(st.sampled_from(range(36, 52)), min_size=3, max_size=3, unique=True),
)
def test_the_suits_fit_the_word_and_clash_with_no_known_card(ranks, texture, known):
    text = "".join(RANK_LETTERS[rank] for rank in ranks) + texture[0]
    hand, dead = cards_name(known[:2]), cards_name(known[2:])
    spot, (note,) = read_spot([hand, "random"], text, dead, HOLDEM)
    assert list(map(rank_of, spot.board)) == ranks
    assert len(set(map(suit_of, spot.board))) == texture[1]
    assert not set(spot.board) & set(known)
    assert " ".join(cards_name([card]) for card in spot.board) in note


def test_no_seat_gets_a_flush_draw_unasked():
    spot = read_spot(["AsKs", "JhTh"], "Q96 two-tone", "", HOLDEM).value
    assert cards_name(spot.board)[:4] == "Qd9d"


@pytest.mark.parametrize(
    ("seat", "board", "game", "words"),
    [
        ("random", "KK2 monotone", "holdem", "a card twice"),
        ("KsKh", "KKK", "holdem", "no suits that fit"),
        ("random", "K72r", "shortdeck", "'2' is not in the short deck"),
        ("random", "K72 wet", "holdem", "rainbow, two-tone or monotone"),
    ],
)
def test_a_board_that_cannot_be_dealt_is_refused(seat, board, game, words):
    with pytest.raises(InputError, match=words):
        read_spot([seat, "random"], board, "", GAMES[game])
