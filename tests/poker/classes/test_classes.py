"""Hand classes, against a plain version, published odds and frozen examples."""

import random
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from cardcore.poker.cards import JOKERS, rank_of, suit_of
from cardcore.poker.classes.holdem import classifier
from cardcore.poker.classes.rows import class_rows, or_better
from cardcore.poker.games import GAMES, HOLDEM, HOLDEM_WITH_JOKERS
from tests.poker.classes.plain_classes import plain_class
from tests.spots import ONE_BOARD_GAMES, spot_from

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("name", [name for name, game in ONE_BOARD_GAMES.items() if game.has_grid])
def test_classes_are_those_of_the_plain_version(name):
    game, rng, seen = ONE_BOARD_GAMES[name], random.Random(name), set()
    for _ in range(250):
        # A few ranks, a run or one suit make the rare hands common.
        ranks, suit, low = rng.sample(game.ranks, 4), rng.randrange(4), rng.choice(game.ranks)
        favoured = rng.choice(
            [
                [card for card in game.deck if rank_of(card) in ranks],
                [card for card in game.deck if suit_of(card) == suit],
                [card for card in game.deck if (rank_of(card) - low) % 13 < 6],
                [],
            ]
        )
        deck = sorted(game.deck, key=lambda c: rng.random() - 0.6 * (c in favoured or c in JOKERS))
        board = tuple(rng.sample(deck[:12], rng.choice([3, 3, 4, 5])))
        rest = [card for card in deck if card not in board]
        for pool in [rest[:9], rest] * 3:
            combo = tuple(sorted(rng.sample(pool, 2), reverse=True))
            found = classifier(board, game)(combo)
            assert found == plain_class(combo, board, game), (combo, board)
            assert set(found.terms) <= {row.term for row in class_rows(game, len(board))}
            seen.update(found.terms)
    rows = class_rows(game, 3) + class_rows(game, 5)
    assert seen == {row.term for row in rows} - {row.parent for row in rows}


def flopped(hand):
    """The share of flops that give the hand each class. A flop stands for its like in suits."""
    (known, _), counts = spot_from(hand, "random").seats, Counter()
    flops = list(combinations([card for card in HOLDEM.deck if card not in known.cards], 3))
    kinds = {}
    for flop in flops:
        kind = tuple((rank_of(card), suit_of(card) == suit_of(known.cards[0])) for card in flop)
        kinds.setdefault(tuple(sorted(kind)), []).append(flop)
    for alike in kinds.values():
        flop = alike[0]
        third = rank_of(known.cards[0]) in map(rank_of, flop)
        for term in classifier(flop, HOLDEM)(known.cards).terms:
            counts[term, third] += len(alike) / len(flops)
    return lambda *terms, thirds=(True, False): sum(counts[t, x] for t in terms for x in thirds)


def test_a_pocket_pair_flops_a_set_as_often_as_is_published():
    share = flopped("8s8h")
    assert round(100 * share("set", "full house", "quads", thirds=[True]), 2) == 11.76
    assert round(100 * share("set"), 2) == 10.78
    assert round(100 * share("quads"), 2) == 0.24


def test_suited_cards_flop_a_flush_draw_as_often_as_is_published():
    share = flopped("JsTs")
    assert round(100 * share("nut flush draw", "lesser flush draw"), 2) == 10.94
    assert round(100 * share("flush", "straight flush"), 2) == 0.84
    assert round(100 * share("backdoor flush draw"), 1) == 41.6


FROZEN = """
AsQs Qh9s6s top pair top kicker, nut flush draw, flush draw and pair
QdTd Qh9s6s top pair good kicker, backdoor straight draw
Qd8d Qh9s6s top pair weak kicker, backdoor straight draw
AdKd Ah7s2c top pair top kicker
JdJc Qh9s6s pocket pair below top, backdoor straight draw
8d8s Qh9s6s weak pair, backdoor flush draw, backdoor straight draw
9d2d Qh9s6s second pair
8s7s Qh9s6s nothing, lesser flush draw, open-ended, flush draw and open-ended
Td8d Qh9s6s nothing, open-ended
KdJd Qh9s6s nothing, gutshot
AdKd QhJs2c ace high, gutshot, overcards, gutshot and overcards
Ks2d As9s6s nothing, nut flush draw
AdKd Kh7s7c top pair top kicker
Ad7d Kh7s7c trips
2d2c Kh7s7cKs nothing
Kd2d Kh7s7c2s top pair weak kicker
2d2c 7h7s7c full house
AdAc 5h6s7c8s9d nothing
Td2c 5h6s7c8s9d straight
4d2c 6h7s8c9s nothing
X12d Kh7s3c top pair weak kicker, backdoor straight draw
X17d Kh7s3c trips, backdoor straight draw
AdQc Kh7sX1 overpair, open-ended, open-ended and pair
As4s Qh9s6s2d3c ace high, missed draw
JdTd Qh9s6s2d3c nothing, missed draw
As3s Qh9s6s2d3c weak pair
As4s Qh9s3c2d6s ace high, missed draw
AsJs Qh9s3c2d6s ace high
"""


@pytest.mark.parametrize("example", FROZEN.strip().splitlines())
def test_a_class_keeps_its_meaning(example):
    """Links hold these names. Never change an example."""
    hand, board, terms = example.split(" ", 2)
    spot = spot_from(hand, "random", board=board, jokers="X" in example)
    made, *draws = terms.split(", ")
    assert classifier(spot.board, spot.game)(spot.seats[0].cards) == (made, set(draws))


def test_or_better_follows_the_order_of_the_game():
    assert "set" not in or_better("straight", class_rows(HOLDEM, 3))
    assert "set" in or_better("straight", class_rows(GAMES["shortdeck"], 3))
    assert "full house" not in or_better("flush", class_rows(GAMES["shortdeck-straights"], 3))
    assert or_better("straight flush", class_rows(HOLDEM_WITH_JOKERS, 3))[0] == "five of a kind"


def test_the_manual_defines_every_class():
    named = re.findall("`(.*?)`", (ROOT / "docs/classes.md").read_text(encoding="utf-8"))
    for board_size in (3, 5):
        assert {row.term for row in class_rows(HOLDEM_WITH_JOKERS, board_size)} <= set(named)
