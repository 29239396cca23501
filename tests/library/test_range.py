"""`cardcore.Range`, narrowing in `calculate`, and both on the command line."""

import json
import pickle
import shlex

import pytest

from cardcore import InputError, Range, calculate, open_link
from cardcore.cli import main
from cardcore.publish.envelope import read_link, write_link
from tests.analysis.narrowing.test_line import FLOP, WIDE

TURN = FLOP + "2d"


def test_a_range_is_a_value():
    hands = Range("aks:50%, AA")
    assert hands == Range({"AA": 1, "AKs": 0.5, "72o": 0}) == pickle.loads(pickle.dumps(hands))
    assert len({hands, Range(hands), Range(hands.weights), Range("AA")}) == 2
    assert (str(hands), len(hands), hands.weighted) == ("AA,AKs:0.5", 10, 8)
    assert list(hands)[-4:] == ["AsKs", "AhKh", "AdKd", "AcKc"]
    assert hands.rows()[-1] == {"cell": "AKs", "hand": "AcKc", "weight": 0.5}
    assert hands.text("gto+") == "AA,[50]AKs[/50]"
    assert Range("QQ+").text("pio") == "AA,KK,QQ"
    with pytest.raises(AttributeError):
        hands.notes = ()


def test_ranges_combine_like_sets():
    hands = Range("AA,KK:0.5")
    assert str(hands | "KK:0.75,QQ") == "AA,KK:0.75,QQ"
    assert str(hands & Range("KK,QQ")) == "KK:0.5"
    assert str(hands - "AA:0.25,KK") == "AA:0.75"
    assert (str(hands - hands), bool(hands - hands)) == ("", False)
    assert len(hands.without("As Ks")) == len(hands.without(["As", "Ks"])) == 6
    assert all(each in hands for each in ("KhKs", ["As", "Ad"], "KK+", Range("AA")))
    assert not any(each in hands for each in ("AsKs", "QQ+", ""))


def test_each_game_has_its_own_combos():
    assert [len(Range(text)) for text in ("random", "As?", "AsKs:0.5")] == [1326, 51, 1]
    assert len(Range("random", jokers=True)) == 1431
    short = Range("100%", game="shortdeck")
    assert (len(short), repr(short)) == (630, "Range('100%', game='shortdeck')")
    assert Range(short) == short


def test_the_reference_range_narrows():
    hands = Range(WIDE)
    choices = ("", "top pair+", "flush draw", "top pair+, flush draw")
    assert [len(hands.keep(choice, board=FLOP)) for choice in choices] == [473, 71, 35, 98]
    assert hands.keep("set", FLOP) == Range("99,66").without(FLOP)
    assert hands.keep("two pair+", FLOP) == Range("99,66,Q9,Q6s,96s").without(FLOP)
    table = hands.classes(FLOP)
    assert (table.combos, table["top pair"].or_better_combos) == (473, 71)
    assert Range(table["flush draw"].hands) == hands.keep("flush draw", FLOP)
    assert pickle.loads(pickle.dumps(table)).rows() == table.rows()


def test_a_floor_is_against_other_seats():
    kept = Range("AA,JJ,99").keep("equity:50%", FLOP, against=Range("AQ"))
    assert kept == Range("AA,99").without(FLOP)


def test_a_notebook_shows_a_grid_and_a_table():
    html = Range("AA,AKs:0.5")._repr_html_()
    assert html.count("<td") == 169 and html.count(" 100%,") == html.count(" 50%,") == 1
    assert "10 combos (8 by weight), 0.60% of all hands" in html
    assert ">Overpair</td>" in Range("AA").classes(FLOP)._repr_html_()


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Range("AZs"), "Z is not a rank"),
        (lambda: Range(["AA"]), "text or a mapping"),
        (lambda: Range({"AA": 50}), "from 0 to 1"),
        (lambda: Range({"AA": "1"}), "from 0 to 1"),
        (lambda: Range({"AA": float("nan")}), "from 0 to 1"),
        (lambda: Range("AA") | Range("AA**", game="omaha"), "is for Omaha"),
        (lambda: Range("AA") | Range("AA", game="shortdeck"), "is for Short deck"),
        (lambda: Range("AA").text("json"), "not a form"),
        (lambda: Range("AA").keep("set", ""), "Give a board"),
        (lambda: Range("AA").keep("set", "Qh9s"), "a flop has three"),
        (lambda: Range("AA").keep("set", FLOP), "leaves no combo"),
        (lambda: Range("QhQs").keep("set", FLOP), "No combo"),
        (lambda: Range("AA").keep("sett", FLOP), "not a hand class"),
        (lambda: Range("AA").keep("equity:50%", FLOP), "needs a range to be against"),
        (lambda: calculate([Range(), "AA"]), "empty range"),
        (lambda: calculate([Range("100%", game="shortdeck"), "AA"]), "is for Short deck"),
        (lambda: calculate(["KK", "AA"], keep={2: "set"}), "by seat and street"),
        (lambda: calculate(["KK", "AA"], keep={3: {}}), "no seat 3"),
        (lambda: calculate(["KK", "AA"], keep={1: {"preflop": "AA"}}), "flop, turn or river"),
        (lambda: calculate(["KK", "AA"], keep={1: {"flop": "set"}}), "has no flop yet"),
        (lambda: calculate(["KK", "AA"], board=FLOP, street="turn"), "not a street of this board"),
    ],
)
def test_bad_input_is_named(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


def test_a_line_gives_the_figures_of_its_narrowed_ranges_and_its_link_holds_it_all():
    keep = {2: {"flop": "Sets, flush draw:0.5", "turn": "set"}}
    result = calculate(["AhQd", Range("QQ-22,AKs")], board=TURN, keep=keep, street="flop")
    plain = calculate(
        ["AhQd", Range("QQ-22,AKs").keep(keep[2]["flop"], FLOP, dead="AhQd")], board=FLOP
    )
    assert (result.players, result.board) == (plain.players, FLOP)
    assert list(read_link(result.link).fields.items())[:6] == [
        ("p1", "AhQd"),
        ("p2", "QQ-22,AKs"),
        ("b", TURN),
        ("kf2", "set,nut flush draw:50%,lesser flush draw:50%"),
        ("kt2", "set"),
        ("at", "flop"),
    ]
    assert open_link(result.link) == result
    whole = calculate(["AhQd", "QQ-22,AKs"], board=TURN, keep=keep)
    assert whole.explain().streets().streets[1].equities[0] == plain.players[0].equity


def test_choices_that_cannot_apply_are_ignored():
    plain = calculate(["AhQd", "JJ+"], board=FLOP)
    known = calculate(["AhQd", "JJ+"], board=FLOP, keep={1: {"flop": "set"}})
    assert known.players == plain.players and "seat 1 is known" in known.notes[0]
    undealt = write_link("equity", {"p1": "AhQd", "p2": "JJ+", "b": FLOP, "kt2": "set"})
    assert open_link(undealt).players == plain.players


def command(line, capsys):
    status, (out, err) = main(shlex.split(line)), capsys.readouterr()
    return json.loads(out) if status == 0 else err


def test_the_command_line_narrows_as_the_library_does(capsys):
    flags = f"--board {TURN} --keep 'flop: pair+, flush draw' --keep top-pair+ --json"
    keep = {2: {"flop": "pair+, flush draw", "turn": "top pair+"}}
    result = calculate(["AhQd", WIDE], board=TURN, keep=keep)
    assert command(f"equity AhQd {WIDE} {flags}", capsys) == json.loads(
        json.dumps(result.to_json())
    )
    alone = command(f"range {WIDE} --dead AhQd {flags}", capsys)
    assert alone["text"] == result.players[1].hand
    assert alone["classes"][0]["term"] == "straight flush" and alone["board"] == TURN
    explained = command(f"equity AhQd {WIDE} {flags} --explain", capsys)["explain"]
    assert explained["streets"]["streets"] == json.loads(
        json.dumps(result.explain().streets().to_json()["streets"])
    )
    assert command("range QQ+ --json", capsys)["combos"] == 18


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"equity AA KK --board {FLOP} --keep set", "Say which seat"),
        (
            f"equity AA KK --board {FLOP} --keep '2 turn: set'",
            "Seat 2, turn: the board has no turn",
        ),
        (f"equity AA KK --board {FLOP} --keep 2:set", "Seat 2, flop: This choice leaves no combo"),
        (f"range AA --board {FLOP} --keep pair --keep 'flop: set'", "two choices on the flop"),
        (f"range AA --board {FLOP} --keep river:set", "has no river"),
        ("range AA --keep set", "needs a --board"),
        ("range ''", "holds no hand"),
    ],
)
def test_the_command_line_names_a_faulty_choice(line, message, capsys):
    assert message in command(line, capsys)
