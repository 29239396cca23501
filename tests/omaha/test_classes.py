"""Omaha's classes against a plain version, which ranks each two hole cards with each three."""

import random
from functools import cache
from itertools import combinations

import pytest

from cardcore import Range, calculate
from cardcore.engine.columns import from_rows
from cardcore.engine.omaha.hands import Hands
from cardcore.omaha.classes import sorter
from cardcore.poker.cards import card_name
from cardcore.poker.classes.omaha import COMBINATIONS, MADE
from cardcore.poker.games import GAMES
from cardcore.poker.ranking import best_hand, best_low

CARDS = {card_name(card): card for card in range(52)}
STRAIGHTS = [{12, 0, 1, 2, 3}, *(set(range(low, low + 5)) for low in range(9))]
LOW_RANKS = [12, *range(7)]
BOARDS = "Qh9s6s AhKh7h 7s7h2c 8d5c4h Ts9s8s2d Ah2h6cKd KsKhKd3c 9h8h7h7c2s As5d4c3hQs JhJd6c6s2d"
HI_LO = GAMES["omaha-hilo"]


def ranks(cards):
    return [card // 4 for card in cards]


@cache
def every_two(board):
    return list(combinations([card for card in range(52) if card not in board], 2))


@cache
def nuts(board):
    best = {}
    for hand in (best_hand(two, board, HI_LO) for two in every_two(board)):
        best[hand.category] = max(hand.strength, best.get(hand.category, ()))
    lows = {low.pips for two in every_two(board) if (low := best_low(two, board, HI_LO))}
    return best, sorted(lows)


def by_top_card(hole, board, suits):
    tops = [[c for c in range(48 + suit, -1, -4) if c not in board] for suit in suits]
    place = min(at for top in tops for at, card in enumerate(top) if card in hole)
    return ["nut", "second nut", "lesser"][min(place, 2)]


def suited(hole, board, shown):
    count = lambda cards, suit: sum(card % 4 == suit for card in cards)  # noqa: E731
    return [suit for suit in range(4) if count(hole, suit) >= 2 and count(board, suit) in shown]


def made(hole, board):
    best, shown = best_hand(hole, board, HI_LO), sorted(set(ranks(board)), reverse=True)
    name, five = best.category.value, ranks(best.cards)
    if name in ("straight flush", "four of a kind"):
        return name.replace("four of a kind", "quads")
    if name in ("full house", "straight"):
        return f"{'nut' if best.strength == nuts(board)[0][best.category] else 'lesser'} {name}"
    if name == "flush":
        return f"{by_top_card(hole, board, suited(hole, board, (3, 4, 5)))} flush"
    own = [card // 4 for card in best.cards if card in hole and five.count(card // 4) > 1]
    if not own:
        return "nothing"
    if name == "three of a kind":
        which = {shown[-1]: "bottom", shown[0]: "top"}.get(own[0], "middle")
        return f"{which} set" if own[1:] else "trips"
    if len(set(own)) == 2:
        return "top two pair" if set(own) == set(shown[:2]) else "lesser two pair"
    return "overpair" if own[0] > shown[0] else "top pair" if own[0] == shown[0] else "weak pair"


def straight_outs(hole, board):
    return sum(
        any(
            set(ranks(two + three)) in STRAIGHTS
            for two in combinations(hole, 2)
            for three in combinations((*board, card), 3)
        )
        for card in range(52)
        if card not in hole + board
    )


def draws(hole, board, strength):
    if strength > MADE.index("lesser flush"):
        if suits := suited(hole, board, (2,)):
            yield f"{by_top_card(hole, board, suits)} flush draw"
        if len(board) == 3 and suited(hole, board, (1,)):
            yield "backdoor flush draw"
    if strength > MADE.index("lesser straight") and (outs := straight_outs(hole, board)):
        yield ["gutshot", "open-ended", "small wrap", "big wrap", "huge wrap"][
            min(outs - 1, 16) // 4
        ]


def lows(hole, board):
    if low := best_low(hole, board, HI_LO):
        yield ["nut", "second nut", "lesser"][min(nuts(board)[1].index(low.pips), 2)] + " low"
    elif len(board) < 5 and any(best_low(hole, (*board, 4 * r), HI_LO) for r in LOW_RANKS):
        best = [rank for rank in LOW_RANKS if rank not in ranks(board)][:2]
        yield "nut low draw" if set(best) <= set(ranks(hole)) else "lesser low draw"


def plain_classes(hole, board):
    found = {term := made(hole, board), *lows(hole, board)}
    if len(board) < 5:
        found |= set(draws(hole, board, MADE.index(term)))
        found |= {
            name for name, sides in COMBINATIONS.items() if all(found & set(s) for s in sides)
        }
    for suit in range(4):
        top = max(card for card in range(suit, 52, 4) if card not in board)
        is_live = sum(card % 4 == suit for card in board) >= (3 if len(board) == 5 else 2)
        if is_live and [card for card in hole if card % 4 == suit] == [top]:
            found.add("nut flush blocker")
    return found


@pytest.mark.parametrize("text", BOARDS.split())
def test_each_hand_has_the_classes_of_the_plain_version(text):
    board, rng = (
        tuple(CARDS[text[at : at + 2]] for at in range(0, len(text), 2)),
        random.Random(text),
    )
    deck = [card for card in range(52) if card not in board]
    near = [c for c in deck if c > 47 or any(abs(c // 4 - rank) < 2 for rank in ranks(board))]
    for size, count in ((4, 60), (6, 8)):
        holes = [tuple(rng.sample(pool, size)) for pool in (deck, near) for _ in range(count)]
        planes = sorter(board, HI_LO).sort(Hands.listing(from_rows(holes)))
        for lane, hole in enumerate(holes):
            found = {term for term, plane in planes.items() if plane >> lane & 1}
            assert found == plain_classes(hole, board), list(map(card_name, hole))


@pytest.mark.parametrize("text", ["JT98-$ds", "QQJT", "JsTs9h8h,QsQdAsKd:0.5,AdAc3d2c"])
def test_narrowing_keeps_each_hand_at_its_greatest_class_s_weight(text):
    board, hands = tuple(CARDS[name] for name in ("Qh", "9s", "6s")), Range(text, game="omaha")
    expected = {}
    for name, weight in hands.without("Qh9s6s").weights.items():
        found = plain_classes(tuple(CARDS[name[at : at + 2]] for at in (0, 2, 4, 6)), board)
        if found & {"top set", "middle set", "bottom set"}:
            expected[name] = weight
        elif found & {"huge wrap", "big wrap", "small wrap"}:
            expected[name] = weight / 2
    kept = hands.keep("set+, wrap:50%", "Qh9s6s")
    assert kept.weights == expected == Range(str(kept), game="omaha").weights


def test_the_class_view_gives_each_class_the_equity_of_the_range_narrowed_to_it():
    seats, given = ["AsAhKdKc", "QQ$ds,JT98"], {"board": "Qh9s6s2d", "game": "omaha"}
    rows = {row.term: row for row in calculate(seats, **given).explain().classes().classes}
    for term in ("top set", "wrap", "flush draw"):
        narrowed = calculate(seats, keep={2: {"turn": term}}, **given)
        assert rows[term].exactly.equities[0] == pytest.approx(narrowed.players[0].equity)
