from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from cardcore.poker.pots import make_pots


def test_folded_chips_stay_in_and_start_no_side_pot():
    pots, returned = make_pots([10, 60, 100, 25], 3, folded={0, 1})
    assert pots == ((88, (2, 3)), (70, (2,)))
    assert returned == (0, 0, 40, 0)


def test_a_seat_with_nothing_left_can_win_only_the_middle():
    assert make_pots([0, 5, 5], 9).pots == ((9, (0, 1, 2)), (10, (1, 2)))
    assert make_pots([0, 5, 5], 0).pots == ((10, (1, 2)),)


def test_decimals_stay_exact():
    pots, _ = make_pots([Decimal("0.1"), Decimal("0.2")], Decimal("0.1"))
    assert pots == ((Decimal("0.3"), (0, 1)),)


@given(st.lists(st.integers(0, 9), min_size=2, max_size=10), st.integers(0, 5), st.data())
def test_chips_are_conserved_and_a_seat_wins_only_what_it_matched(put_in, middle, data):
    seats = range(len(put_in))
    folded = data.draw(st.sets(st.sampled_from(seats), max_size=len(put_in) - 1))
    pots, returned = make_pots(put_in, middle, folded)
    assert sum(pot.amount for pot in pots) + sum(returned) == sum(put_in) + middle
    most = max(put_in[seat] for seat in seats if seat not in folded)
    for seat in seats:
        can_win = returned[seat] + sum(pot.amount for pot in pots if seat in pot.seats)
        if seat in folded:
            assert can_win == returned[seat]
        elif put_in[seat] < most:
            assert can_win == middle + sum(min(other, put_in[seat]) for other in put_in)
