"""The table, and the usual rules of no-limit and pot-limit betting."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import InputError
from cardcore.poker.betting import new_hand, options, play, to_act, waiting


def played(stacks, *moves, blinds=(1, 2), **more):
    table = new_hand(stacks, *blinds, **more)
    for move in moves:
        kind, *to = move.split()
        play(table, kind, *map(int, to))
    return table


def offered(table):
    return {kind: (least, most) for kind, least, most in options(table, to_act(table))}


def turns(table):
    return [table.name(seat) for seat in waiting(table)]


def test_the_blinds_act_last_before_the_flop_and_first_after_it():
    assert turns(played([99] * 6)) == ["UTG", "HJ", "CO", "BTN", "SB", "BB"]
    assert turns(played([99] * 4, straddle=4)) == ["BTN", "SB", "BB", "CO"]
    assert turns(played([99] * 3, "call", "call", "check")) == ["SB", "BB", "BTN"]


def test_of_two_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    assert (played([99, 99]).bets, turns(played([99, 99]))) == ([2, 1], ["BTN", "BB"])
    assert offered(played([99, 99], "call")) == {"check": (2, 2), "raise": (4, 99)}
    flop = played([99, 99], "call", "check")
    assert (flop.board_size, turns(flop), offered(flop)["bet"]) == (3, ["BB", "BTN"], (2, 97))


def test_a_raise_is_at_least_as_large_as_the_last():
    assert offered(played([99] * 3, "raise 7"))["raise"] == (12, 99)
    assert offered(played([99] * 4, straddle=4))["raise"] == (8, 99)
    assert offered(played([10, 99, 99], "raise 7"))["raise"] == (10, 10)


def test_a_short_all_in_lets_only_those_raise_who_have_not_acted():
    table = played([13, 99, 99], "raise 10", "raise 13")
    assert offered(table)["raise"] == (21, 99)
    play(table, "call")
    assert offered(table) == {"fold": (10, 10), "call": (13, 13)}


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_the_betting():
    table = played([18, 99, 99, 14], "raise 10", "raise 14", "raise 18", "call")
    assert offered(table)["raise"] == (26, 99)


def test_nobody_raises_against_players_who_are_all_in():
    assert list(offered(played([99, 20], "raise 20"))) == ["fold", "call"]


def test_the_pot_limit_counts_the_call_first():
    assert offered(played([99] * 3, is_pot_limit=True))["raise"] == (4, 7)
    assert offered(played([99] * 3, "raise 7", is_pot_limit=True))["raise"] == (12, 23)


def test_a_short_big_blind_is_called_in_full_and_posts_before_its_ante():
    table = played([900, 150, 900], blinds=(100, 200), big_blind_ante=200)
    assert (table.bets, table.antes, offered(table)["call"]) == ([100, 150, 0], [0] * 3, (200, 200))
    play(table, "fold")
    assert offered(table)["call"] == (150, 150)


def test_a_big_blinds_ante_is_in_the_main_pot_and_so_are_the_chips_of_a_fold():
    table = played([99, 99, 10, 50], "raise 10", "raise 50", "fold", "call", big_blind_ante=2)
    assert to_act(table) is None
    assert table.collect() == ((33, (1, 2, 3)), (80, (1, 3)))


def test_a_seat_all_in_by_its_ante_wins_only_that_much_of_each():
    assert played([99, 99, 3], "call", "check", ante=5).collect() == ((9, (0, 1, 2)), (8, (0, 1)))


def test_the_price_leaves_out_what_a_short_stack_cannot_win():
    assert played([30, 99, 99], "raise 80").price(0) == (29, 33)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["check"], "Action 1: BTN cannot check"),
        (["raise 6", "raise 9"], "Action 2: SB must raise to at least 10"),
        (["raise 100"], "Action 1: BTN can raise to at most 99"),
        (["raise"], "Action 1: give the size"),
        (["fold", "fold", "check"], "Action 3: the betting is already over"),
        (["call", "call", "check", "raise 4"], "Action 4: SB cannot raise, and can only check or"),
    ],
)
def test_an_action_that_cannot_happen_is_named_and_changes_nothing(moves, cause):
    table = played([99] * 3, *moves[:-1])
    before, (kind, *to) = table.copy(), moves[-1].split()
    with pytest.raises(InputError, match=cause) as refusal:
        play(table, kind, *map(int, to))
    assert (refusal.value.fields, table) == ((f"action-{len(moves) - 1}",), before)


def test_a_seat_cannot_act_out_of_turn():
    with pytest.raises(InputError, match="it is the turn of BTN"):
        play(played([99] * 3), "fold", seat=0)


@given(st.lists(st.integers(1, 30), min_size=2, max_size=6), st.integers(0, 2), st.data())
def test_any_legal_hand_ends_and_keeps_every_chip(stacks, ante, data):
    table = new_hand(stacks, 1, 2, ante=ante)
    while (seat := to_act(table)) is not None:
        kind, least, most = data.draw(st.sampled_from(options(table, seat)))
        play(table, kind, data.draw(st.integers(least, most)))
    with_chips = [seat for seat in table.live if table.left[seat]]
    assert len(with_chips) < 2 or table.board_size == 5
    pots = table.collect()
    assert min(table.left) >= 0
    assert sum(table.left) + sum(pot.amount for pot in pots) == sum(stacks)
    assert set(pots[0].seats) == set(table.live)
