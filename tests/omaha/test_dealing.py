"""Sampling where expressions block each other, against every deal gone through plainly."""

from collections import Counter
from itertools import product

import pytest

from cardcore import calculate
from cardcore.engine.choices import set_up
from cardcore.poker.cards import card_name, card_set
from tests import plain
from tests.omaha.hands import weights_of
from tests.spots import spot_from

BOARD, LEFT = "Qh7h2c5s9d", "AsAhAdKsKhQsJhTh8s6d3c4c"
DEAD = "".join(name for name in map(card_name, range(52)) if name not in BOARD + LEFT)


@pytest.mark.parametrize(
    ("seats", "game", "wide"),
    [
        (["AA,KK", "Ahh,AK"], "omaha", [False, False]),
        (["AA@10,KK@100,hh@35", "AK@100,AA@3"], "omaha-hilo", [False, False]),
        (["!AA", "AA,hh"], "omaha", [True, False]),
        (["*@5,A@100,hh@40", "!hh@20,As@100"], "omaha", [True, True]),
        (["*@5,hh@100", "AA,KK"], "omaha5", [True, False]),
        (["!AAKK", "AAK@30,hhh@100"], "omaha6", [True, False]),
    ],
)
def test_a_sample_is_unbiased_where_ranges_block_each_other(seats, game, wide):
    given = {"board": BOARD, "dead": DEAD, "game": game}
    spot = spot_from(*seats, **given)
    assert [seat.described.is_wide for seat in set_up(spot).seats] == wide
    ours, theirs = (weights_of(seat, spot.known_cards) for seat in spot.seats)
    shares = Counter()
    for one, other in product(ours, theirs):
        if not card_set(one) & card_set(other):
            share = plain.pot_shares(spot.game, (one, other), spot.board)[0]
            shares[sum(share)] += ours[one] * theirs[other]
    expected = float(sum(share * weight for share, weight in shares.items()) / shares.total())
    assert calculate(seats, exact=True, **given).players[0].equity == pytest.approx(expected)
    sampled = calculate(seats, samples=100_000, **given).players[0]
    assert abs(sampled.equity - expected) < 2 * sampled.margin < 0.01
