"""Omaha ranges as players type them, the manual's tables, and the limits."""

import json
import pickle
import re
from pathlib import Path

import pytest

from cardcore import InputError, Range, calculate, open_link
from cardcore.cli import main
from cardcore.notation.holdings import read_holding
from cardcore.omaha.expressions import Evaluator
from cardcore.poker.games import GAMES
from cardcore.poker.ranges import Described

MANUAL = (Path(__file__).parents[2] / "docs/omaha.md").read_text("utf-8")
COUNTED = r"^\| `([^`]+)` \| ([0-9,]+) \|"


def omaha(text):
    return Range(text, game="omaha")


def section(start, end):
    return MANUAL[MANUAL.index(start) : MANUAL.index(end)]


@pytest.mark.parametrize(("text", "count"), re.findall(COUNTED, MANUAL, re.MULTILINE))
def test_the_manual_s_counts(text, count):
    hands = omaha(text)
    assert f"{len(hands):,}" == count
    assert hands.notes or f"| `{text}` |" not in section("## Where programs", "Text with two")


@pytest.mark.parametrize("text", re.findall(r"\n\| `(.+?)` ", section("| Refused", "## Top")))
def test_text_with_two_readings_is_refused_with_a_way_to_write_each(text):
    with pytest.raises(InputError, match="could be") as refusal:
        omaha(text)
    one, other = (omaha(choice.text) for choice in refusal.value.choices)
    assert one != other


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("aaxx ds, kkxx ds", "(AA,KK):xxyy"),
        ("AAxx KKxx", "AA,KK"),
        ("AAxx or KKxx", "AA,KK"),
        ("QQxx-TTxx", "QQ,JJ,TT"),
        ("AA double suited", "AA:xxyy"),
        ("9876ds+", "(9876,T987,JT98,QJT9,KQJT,AKQJ):xxyy"),
        ("AAJT-AA98", "AAJT,AAT9,AA98"),
        ("A♠A♥xx, 1010xx", "AsAh*,TT"),
        ("top 15 %", "15%"),
        ("5-15%", "15%!4%"),
        ("AAxx:0.5, KK", "AA@50,KK"),
        ("AA,KK:xxyy!A@50", "AA,(((KK:xxyy)!A)@50)"),
        ("$0g", "AKQJ-5432"),
    ],
)
def test_what_players_type(typed, meant):
    assert omaha(typed) == omaha(meant)


@pytest.mark.parametrize(
    "text",
    ["AAxx and ds", "not AA", "AKxx s", "AAxx o", "QQxx to AAxx", "AAxx no KK", "aces", "AA/KK"],
)
def test_words_are_not_taken_for_patterns(text):
    with pytest.raises(InputError):
        omaha(text)


@pytest.mark.parametrize("text", ["ACES", "Low", "AA, NUTS", "BTN", "AAxx,BB", "K🃏-"])
def test_a_word_in_capitals_is_not_taken_for_rank_variables(text):
    with pytest.raises(InputError, match="is a word"):
        Range(text, game="omaha6")


@pytest.mark.parametrize("text", ["AKs", "JT98s", "AKhh", "[A-5]", "KJ+", "AA@1,KK"])
def test_a_reading_that_may_surprise_has_a_note(text):
    assert "was read as" in omaha(text).notes[0]


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("AA," * 700 + "KK", "omaha", "2,000 characters"),
        ("(" * 9 + "AA,KK" + ")" * 9 + "!K", "omaha", "too deep"),
        (",".join(f"{a}w{b}yRzO-" for a in "AKQ" for b in "JT98"), "omaha6", "too many parts"),
        ("15%", "omaha6", "have an order"),
        ("15%", "omaha5-hilo", "have an order"),
    ],
    ids=range(5),
)
def test_a_limit_is_named_before_any_hand_is_looked_at(text, game, cause, monkeypatch):
    monkeypatch.delattr(Evaluator, "of")
    with pytest.raises(InputError, match=cause):
        read_holding(text, GAMES[game])


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (["AA!A", "random"], "'AA!A' is an empty range"),
        (["AA$ds", "AsAhAd2c"], "[Ss]eat 1"),
        (["AA$ds", "AA$ss", "AA!K"], "cannot all be dealt"),
    ],
)
def test_a_seat_that_can_have_no_hand_is_refused(seats, cause):
    with pytest.raises(InputError, match=cause):
        calculate(seats, game="omaha")


RELEASED = json.loads((Path(__file__).parents[1] / "cases/released_omaha.json").read_text("utf-8"))


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["text"])
def test_text_of_the_first_release_keeps_its_meaning_and_its_sampled_figures(case):
    assert not isinstance(read_holding(case["text"], GAMES[case["game"]]).value, Described)
    seat = calculate([case["text"], "random"], game=case["game"], samples=200).players[0]
    assert (seat.hand, seat.equity) == (case["hand"], case["equity"])


def test_a_range_is_a_value_that_combines_like_a_set():
    aces, kings = omaha("AA$ds"), omaha("KK")
    assert set(aces & kings) == set(aces) & set(kings)
    assert set(aces - kings) == set(aces) - set(kings)
    assert set(aces | kings) == set(aces) | set(kings)
    assert set(kings.without("KsAh")) == {h for h in kings if "Ks" not in h and "Ah" not in h}
    assert not aces & "QQQ" and str(aces - aces) == "" and omaha("") | aces == aces
    assert pickle.loads(pickle.dumps(aces)) == aces == omaha(dict.fromkeys(["AxAyxy"], 1))
    assert "AsAhKsKh" in aces and "AsAhKdKc" not in aces and aces != kings


def test_a_union_takes_the_greater_weight():
    weights = (omaha("AAKK@50,QQJJ") | "AAKK@75,QQJJ@25").weights
    assert (weights["AsAhKsKh"], weights["QsQhJsJh"], len(weights)) == (0.75, 1, 72)


def test_a_range_is_a_seat_and_its_link_opens():
    result = calculate([omaha("AA$ds") | "KK$ds", "15%"], game="omaha", samples=500)
    assert open_link(result.link).players == result.players
    with pytest.raises(InputError, match="is for Omaha"):
        calculate([omaha("15%"), "random"], game="omaha-hilo")


def test_the_command_reads_narrows_and_sorts_a_range(capsys):
    main(["range", "AAxx ds", "--game", "omaha"])
    assert "864 combos, 0.32% of all hands: two aces, double-suited" in capsys.readouterr().out
    main(["range", "QQ", "--game", "omaha", "--board", "Qh7h2c", "--keep", "set+", "--json"])
    found = json.loads(capsys.readouterr().out)
    classes = {row["term"]: row for row in found["classes"]}
    # Two of the three queens with two of 46 other cards, or all three with one.
    assert found["combos"] == classes["top set"]["combos"] == 3 * 1035 + 46
    assert len(omaha(classes["top set"]["hands"])) == found["combos"]
