"""All-in luck, repeated hands and a total for each currency."""

import csv
import io
import json
import random
import statistics
from decimal import Decimal

import pytest

from cardcore import InputError, evaluate, read_hands, review, totals
from cardcore.cli import main
from cardcore.history.listing import ListedHand
from tests.history.samples import BLINDS, FILES, STEAL, TURN_SHOVE, read_one, sample, stars

HAND = sample("pokerstars.txt") + "\n\n"
HOLES = {"Ann": "Ts Th", "Bo": "Ad Kd", "Cy": "7c 6c"}
DECK = [
    rank + suit
    for rank in "23456789TJQKA"
    for suit in "shdc"
    if rank + suit not in " ".join(HOLES.values())
]


def totals_in(text):
    return totals(read_hands(text).hands)


def played(board, policy, number=1):
    """Ann is all in for 20 before the flop. `policy` gives the play of the other two."""
    lines = [BLINDS, "Dealt to Ann [Ts Th]", "Cy: calls $2", "Ann: raises $18 to $20 and is all-in"]
    lines += ["Bo: calls $18", "Cy: calls $18"]
    live, side = list(HOLES), 0
    for street, size in (("FLOP", 3), ("TURN", 4), ("RIVER", 5)):
        lines.append(f"*** {street} *** [{' '.join(board[:size])}]")
        if side or len(live) == 2:
            continue
        play = policy([card[0] for card in board[:size]])
        if play == "fold":
            lines += ["Bo: bets $10", "Cy: folds", "Uncalled bet ($10) returned to Bo"]
            live.pop()
        elif play == "call":
            lines += ["Bo: bets $80 and is all-in", "Cy: calls $80 and is all-in"]
            side = 160
        else:
            lines += ["Bo: checks", "Cy: checks"]
    lines += [f"{name}: shows [{HOLES[name]}]" for name in live]
    made = {name: evaluate(HOLES[name], " ".join(board)) for name in live}
    for amount, names in ((60, live), (side, live[1:])):
        winners = [name for name in names if made[name] == max(map(made.get, names))]
        lines += [
            f"{name} collected ${amount // len(winners)} from pot" for name in winners if amount
        ]
    lines += ["*** SUMMARY ***", f"Total pot ${60 + side} | Rake $0"]
    return stars(";".join(lines), number=number, Ann=20, Bo=100, Cy=100)


def folds_to_a_high_flop(ranks):
    return "fold" if {"A", "K"} & set(ranks[:3]) else "check"


def calls_with_a_pair(ranks):
    if not {"A", "K", "Q"} & set(ranks):
        return "check"
    return "call" if {"7", "6"} & set(ranks) else "fold"


@pytest.mark.parametrize("policy", [folds_to_a_high_flop, calls_with_a_pair])
def test_luck_averages_zero_over_fair_deals(policy):
    """Counting a checked-down pot before the flop gives Ann about 4 a hand of false luck."""
    chance = random.Random(1)
    text = "".join(played(chance.sample(DECK, 5), policy, number) for number in range(600))
    hands, bad = read_hands(text)
    assert not bad and not any(hand.doubts for hand in hands)
    for seat in range(3):
        (total,) = totals(hand.seen_by(seat) for hand in hands)
        swing = statistics.pstdev(float(hand.seats[seat].net) for hand in hands)
        # Luck is a part of the result, so it varies less than the result does.
        assert total.hands == 600
        assert total.luck or seat == 2
        assert abs(total.luck) < 2 * swing * 600**0.5


def test_luck_is_exactly_zero_over_every_river():
    start = ["7d", "Qc", "2c", "9s"]

    def calls_on_the_turn(ranks):
        return "call" if len(ranks) == 4 else "check"

    rivers = [card for card in DECK if card not in start]
    text = "".join(played([*start, card], calls_on_the_turn, n) for n, card in enumerate(rivers))
    hands = read_hands(text).hands
    for seat in range(3):
        (total,) = totals(hand.seen_by(seat) for hand in hands)
        assert total.luck == pytest.approx(0, abs=Decimal("0.01"))
    assert review(hands[0]).all_in.pots[0].street == "turn"


def test_a_pot_that_is_checked_down_has_no_luck_even_with_rake():
    text = played(["2d", "3s", "9h", "Jc", "Qs"], folds_to_a_high_flop)
    text = text.replace("collected $60", "collected $57").replace("Rake $0", "Rake $3")
    (total,) = totals_in(text)
    assert (total.net, total.expected) == (37, 37)


def test_a_check_with_nobody_left_to_bet_at_changes_nothing():
    shove = TURN_SHOVE.replace("calls $98 and is all-in", "calls $98")
    checked = shove.replace("[9h];", "[9h]; Cy: checks;")
    (total,) = totals_in(stars(checked, Ann=100, Bo=100, Cy=500))
    assert total.luck == Decimal("166.5")


def test_an_all_in_with_a_hand_unshown_is_said_to_be_left_out():
    (total,) = totals_in(stars(TURN_SHOVE.replace("Bo: shows [Qs Qd]", "Bo: mucks hand")))
    assert (total.luck, total.unseen_all_ins) == (0, 1)
    assert str(total).endswith("The luck leaves out 1 all-in in which a hand was not shown.")


@pytest.mark.parametrize("name", FILES)
def test_a_repeated_hand_counts_once_in_every_format(name):
    hand = read_one(sample(name))
    hand = hand.seen_by(hand.hero or 0)
    (total,) = totals([hand, hand])
    assert (total.hands, total.net) == (1, hand.seats[hand.hero].net)


def test_a_copy_counts_once_whatever_its_clock_and_where_it_is_cut_off():
    elsewhere = HAND.replace("21:04:00 CET", "20:04:00 WET")
    cut = HAND[: HAND.index("*** FLOP")] + "\n\n"
    assert elsewhere != HAND
    assert [(total.hands, total.net) for total in totals_in(cut + HAND + elsewhere)] == [(1, 77)]


def test_other_hands_with_the_same_number_all_count():
    assert totals_in(stars(STEAL) + stars(TURN_SHOVE))[0].net == 101
    logged = read_one(sample("pokernow.csv")).seen_by(0)
    assert totals([logged, logged._replace(time="2025-01-01 10:00:00")])[0].hands == 2


def test_each_currency_has_its_own_total_and_the_commonest_is_first():
    def steal(number):
        return stars(STEAL, number=number)

    def unsigned(number):
        return steal(number).replace("$", "").replace(" USD", "")

    found = totals_in(
        steal(1).replace("USD", "CAD")
        + steal(2)
        + steal(3).replace(" USD", "")
        + unsigned(4)
        + unsigned(5).replace(": Hold'em", ": Tournament #9, $5+$5+$1 USD Hold'em")
    )
    assert [(total.currency, total.net, total.notes) for total in found] == [
        ("USD", 6, []),
        ("CAD", 3, []),
        ("play money", 3, []),
        ("tournament chips", 3, ["Bounties are left out."]),
    ]


def test_a_log_with_no_sign_is_not_taken_for_play_money():
    assert totals_in(sample("pokernow.csv"))[0].currency == "PokerNow chips"


def test_totals_asks_for_hands():
    with pytest.raises(InputError, match="Give the `hands`"):
        totals(read_hands(HAND))


def test_a_big_blind_that_is_all_in_does_not_shrink_the_stakes():
    play = "Ann: posts small blind $1; Bo: posts big blind $0.50 and is all-in; *** HOLE CARDS ***"
    assert ListedHand.of(read_one(stars(play, Ann=100, Bo="0.50", Cy=100))).big_blind == "2"


@pytest.fixture
def run(capsys, tmp_path):
    def run(texts, *flags):
        paths = [tmp_path / f"{at}.txt" for at in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        assert main(["hand", *map(str, paths), *flags]) == 0
        return capsys.readouterr().out

    return run


def test_files_are_converted_to_phh(run):
    saved = run([stars(STEAL), stars(TURN_SHOVE, number=2), "Buy milk"], "--phh")
    (total,) = json.loads(run([saved], "--json", "--brief"))["totals"]
    assert (total["currency"], total["hands"], total["net"]) == ("USD", 2, 101)


def test_several_files_make_one_list(run):
    files = [stars(STEAL) + HAND, HAND + stars(TURN_SHOVE, number=2), "Buy milk"]
    report = json.loads(run(files, "--json", "--brief"))
    assert (len(report["hands"]), report["repeated"]) == (3, 1)
    assert [(bad["file"][-5:], bad["line"]) for bad in report["bad"]] == [("2.txt", 0)]
    assert [(total["currency"], total["net"]) for total in report["totals"]] == [
        ("USD", 101),
        ("EUR", 77),
    ]
    text = run(files)
    assert "USD, 2 hands: result +$101, expected -$65.50, all-in luck +$166.50." in text
    assert "1 repeated hand left out.\n1 hand or file could not be read." in text


def test_sizes_sort_in_big_blinds(run):
    high = stars(STEAL, number=1)
    for amount in "6542":
        high = high.replace(f"${amount}", f"${amount}00")
    high = high.replace("blind $1", "blind $100").replace("$100 in", "$9000 in")
    lines = run([high + stars(TURN_SHOVE, number=2)], "--sort", "pot").splitlines()
    assert ["$201" in lines[1], "$500" in lines[2]] == [True, True]


@pytest.mark.parametrize("name", ["Cy;=1+1", 'Cy "C", Jr'])
def test_a_name_stays_in_one_cell_of_a_spreadsheet(run, name):
    text = run([stars(STEAL).replace("Cy", name)], "--csv")
    assert ',"Cy' in text
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["player"], row["luck"], row["currency"], row["big_blind"]) == (
        name,
        "0",
        "USD",
        "2",
    )
