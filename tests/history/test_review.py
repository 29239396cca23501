"""Steps, equities and winnings, from the library and from the command line."""

import csv
import io
import json
import pickle
from decimal import Decimal

import pytest

from cardcore import InputError, calculate, review
from cardcore.cli import main
from cardcore.history.listing import ListedHand
from cardcore.history.packing import pack, unpack
from cardcore.history.prompts import chips_at
from cardcore.history.reading import read_files
from cardcore.history.steps import steps_of
from cardcore.history.wording import stakes
from cardcore.support.work import finish
from tests.history.samples import (
    FOLDER,
    FROZEN,
    SESSION,
    STEAL,
    TURN_SHOVE,
    read_one,
    sample,
    stars,
)


@pytest.fixture(scope="module")
def hand():
    return read_one(FOLDER / "pokerstars.txt")


def test_a_link_holds_the_play_and_nothing_that_names_it(hand):
    assert pack(hand) == FROZEN
    assert steps_of(unpack(FROZEN)) == steps_of(hand)


def test_steps_follow_the_pot_and_the_stacks(hand):
    steps = steps_of(hand)
    assert [int(step.pot) for step in steps] == [3, 3, 9, 28, 46, 60, 60, 60, 140, 180] + [140] * 5
    assert steps[3].words == "raises to €20, all in"
    assert (steps[3].stacks, steps[-1].stacks) == ((0, 58, 80, 94), (0, 0, 80, 177))


def test_later_cards_stay_hidden_until_they_are_reached_or_asked_for(hand):
    scenes = [step.scene for step in steps_of(hand)]
    assert scenes[0] == ((3, 0, 1, 2), ("AhKh", "", "", ""), "", "")
    assert scenes[10] == ((3, 0, 1), ("AhKh", "", ""), "Qh7h2c", "")
    assert scenes[11] == ((3, 0, 1), ("AhKh", "QsQd", "7s7d"), "Qh7h2c", "")
    assert steps_of(hand, reveal=True)[0].scene.hands == ("AhKh", "QsQd", "7s7d", "")


def test_folded_cards_are_dead_once_they_can_be_seen():
    hand = read_one(sample("pokerstars.txt").replace("Dune: folds", "Dune: folds [9h 8h]"))
    assert [steps_of(hand)[at].scene.dead for at in (1, 11)] == ["", "9h8h"]
    assert [steps_of(hand, reveal=True)[at].scene.dead for at in (0, 1)] == ["", "9h8h"]


def test_a_short_stacks_price_leaves_out_what_it_cannot_win(hand):
    facing = steps_of(hand)[8]
    assert (facing.to_act, facing.price) == (1, (40, 100))
    assert facing.price.equity_needed == pytest.approx(40 / 140)


def test_decide_is_given_the_round_of_betting(hand):
    steps = steps_of(hand)
    assert chips_at(hand, steps[4]) == (
        *("€0", ["€100", "€20", "€60"], ["", "", ""], ["€6", "€1", "€20"], "€20"),
        *([1], "€80"),
    )
    facing = hand.seen_by(1)
    pot, stacks, earlier, put_in, bet, *_ = chips_at(facing, steps_of(facing)[8])
    assert (pot, stacks, earlier) == ("€60", ["€60", "€20", "€100"], ["€20"] * 3)
    assert (put_in, bet) == (["", "", ""], "€80")
    # The side pot stays apart from the pot that all can win.
    last = chips_at(hand, steps[-2])
    assert (last.pot, last.put_in, last.bet) == ("€60", ["€40", "", "€40"], "")


def test_a_blind_that_is_all_in_does_not_name_the_stakes(hand):
    assert stakes(hand) == "Texas hold'em, €1/€2"
    assert stakes(unpack("holdem;;:;185: 900: 900:;0s185 1b700;;:")).endswith("'em, big blind 700")


def test_several_files_are_one_list_and_a_fault_names_its_file():
    later = sample("pokerstars.txt").replace("2024/05/31", "2024/06/01").encode("utf-16")
    files = [("b.txt", later), ("notes", b"Buy milk"), ("a.txt", sample("pokerstars.txt").encode())]
    hands, (fault,) = finish(read_files(files, ListedHand.of))
    assert [hand.time[:10] for hand in hands] == ["2024-05-31", "2024-06-01"]
    assert str(fault).startswith("notes: That is not a hand history")
    with pytest.raises(InputError, match=r"those files can be read\. notes: That is not"):
        finish(read_files(files[1:2] * 2, ListedHand.of))


def test_each_pot_has_the_equity_of_the_street_where_the_betting_ended(hand):
    reviewed = review(hand)
    main_pot, side_pot = reviewed.all_in.pots
    three = calculate(["QsQd", "7s7d", "AhKh"], board="Qh7h2c")
    flop = calculate(["7s7d", "AhKh"], board="Qh7h2c", dead="QsQd")
    assert main_pot.equities == tuple(player.equity for player in three.players)
    assert side_pot.equities == tuple(player.equity for player in flop.players)
    assert float(sum(reviewed.all_in.expected)) == pytest.approx(-3, abs=0.001)
    assert pickle.loads(pickle.dumps(reviewed)) == reviewed


def test_the_expected_result_is_the_equity_in_the_pot_after_rake():
    all_in = review(read_one(stars(TURN_SHOVE))).all_in
    assert all_in.equities[2] == pytest.approx(7 / 44)
    assert all_in.expected[2] == Decimal("-68.5")


def run(capsys, tmp_path, text, *flags):
    (tmp_path / "hands.txt").write_text(text, encoding="utf-8")
    assert main(["hand", str(tmp_path / "hands.txt"), *flags]) == 0
    return capsys.readouterr().out


def test_json_has_each_hand_and_the_bad_ones(capsys, tmp_path):
    report = json.loads(run(capsys, tmp_path, SESSION, "--json"))
    steal, shove = report["hands"]
    assert (steal["boards"], steal["pots"]) == ([""], [{"amount": 5, "seats": ["Cy"]}])
    assert (shove["game"], shove["cards"]) == ("holdem", {"Bo": "QsQd", "Cy": "AhKh"})
    assert (shove["put_in"], shove["pot"]) == ({"Ann": 1, "Bo": 100, "Cy": 100}, 201)
    assert shove["equities"][2]["equities"] == pytest.approx({"Bo": 37 / 44, "Cy": 7 / 44})
    assert shove["winnings"] == {
        "net": 98,
        "expected": -68.5,
        "total": 101,
        "expected_total": -65.5,
        "luck": 166.5,
        "currency": "USD",
    }
    assert [bad["number"] for bad in report["bad"]] == ["2"]


def test_a_list_counts_the_bad_hands_and_one_hand_is_reviewed(capsys, tmp_path):
    listing = run(capsys, tmp_path, SESSION)
    assert listing.splitlines()[2].split()[-4:] == ["15.91%", "+$98", "+$101", "-$65.50"]
    assert "1 hand could not be read.\nHand 2 at line 18: Badugi" in listing
    one = run(capsys, tmp_path, SESSION, "--hand", "2")
    assert "$98 (49%)" in one
    assert "Cy wins $198. Rake $3." in one


def test_a_name_stays_text_in_a_spreadsheet_and_on_a_terminal(capsys, tmp_path):
    name = '=CMD("a,b")\x1b'
    rows = csv.DictReader(io.StringIO(run(capsys, tmp_path, SESSION.replace("Cy", name), "--csv")))
    assert [(row["player"], row["total"]) for row in rows] == [
        (f"'{name}", "3"),
        (f"'{name}", "101"),
    ]
    assert "\x1b" not in run(capsys, tmp_path, stars(STEAL).replace("Cy", name))


def test_any_player_can_be_followed(capsys, tmp_path):
    hands = json.loads(run(capsys, tmp_path, SESSION, "--json", "--brief", "--hero", "Bo"))["hands"]
    assert [hand["winnings"]["total"] for hand in hands] == [-2, -102]
    assert main(["hand", str(tmp_path / "hands.txt"), "--hero", "Di"]) == 2
    assert "No player is called 'Di'" in capsys.readouterr().err
