"""Narrowing, through the page's route."""

import json

import pytest

import cardcore
from cardcore.analysis.narrowing.streets import Line
from cardcore.bridge import replies
from cardcore.errors import InputError
from cardcore.notation.holdings import holding_text
from cardcore.notation.keep_terms import keep_text
from cardcore.notation.keeps import read_keep
from cardcore.poker.cards import cards_name
from cardcore.poker.games import HOLDEM
from cardcore.support.work import finish
from tests.spots import spot_from

WIDE = "TT-22,AJ-A2,KJs-K2s,Q2s+,J4s+,T6s+,96s+,85s+,75s+,64s+,54s,K8o+,Q9o+,J9o+,T8o+,98o"
FLOP = "Qh9s6s"


def read(players, *keeps, board=FLOP, **fields):
    request = {"route": "line.read", "players": players, "keeps": keeps, "board": board, **fields}
    *_, last = replies(json.dumps(request))
    return json.loads(last)["result"]


def column(line, name, seat=0):
    return [street["seats"][seat][name] for street in line["streets"]]


def kept(line, seat=0):
    return {name: factor for name, factor in line["seats"][seat]["factors"].items() if factor}


@pytest.mark.parametrize(
    ("keep", "left"),
    [("", 473), ("top pair+", 71), ("flush draw", 35), ("top pair+, flush draw", 98)],
)
def test_the_reference_range_keeps_its_combos(keep, left):
    assert column(read([WIDE, "random"], [keep]), "combos_left")[1] == left


def test_the_class_table_adds_up():
    rows = {row["term"]: row for row in read([WIDE, "random"])["seats"][0]["classes"]}
    made = [row for row in rows.values() if row["kind"] == "made" and not row["parent"]]
    assert sum(row["combos"] for row in made) == 473
    assert rows["top pair"]["or_better"] == {"combos": 71, "share": 71 / 473}
    assert rows["set"]["members"] == ["9d9c", "9h9c", "9h9d", "6d6c", "6h6c", "6h6d"]
    assert rows["flush draw"]["combos"] == 35 and rows["flush draw"]["or_better"] is None
    kickers = [row for row in rows.values() if row["parent"] == "top pair"]
    assert sum(row["combos"] for row in kickers) == rows["top pair"]["combos"]


@pytest.mark.parametrize(
    ("keep", "factors"),
    [
        ("top pair:25%, flush draw:50%", {"AsQs": 5000, "AdQd": 2500, "8s7s": 5000}),
        ("top pair, AsQs:0, 3d2d:10%", {"AdQd": 10_000, "3d2d": 1000}),
        ("AQ:0", {"8s7s": 10_000, "3d2d": 10_000}),
        ("all:50%, nothing:0, flush draw", {"AsQs": 10_000, "AdQd": 5000, "8s7s": 10_000}),
        ("all:0%, 8s7s", {"8s7s": 10_000}),
        ("AQs:0.5, AdQd", {"AsQs": 5000, "AdQd": 10_000}),
    ],
)
def test_factors_follow_the_manual(keep, factors):
    assert kept(read(["AsQs,AdQd,8s7s,3d2d", "random"], [keep])) == factors


def test_each_street_starts_from_what_the_last_one_left():
    keeps = ["set, flush draw:33.33%", "all:50%", "flush"]
    line = read(["99,AsKs:0.5,As2s,72o", "random"], keeps, board=FLOP + "2d3s")
    assert column(line, "text")[1:] == [
        "AsKs:0.1667,As2s:0.3333,9h9d,9h9c,9d9c",
        "AsKs:0.0834,As2s:0.1667,9h9d:0.5,9h9c:0.5,9d9c:0.5",
        "AsKs:0.0834,As2s:0.1667",
    ]
    assert column(line, "arriving")[1:] == column(line, "text")[:-1]
    assert column(line, "text", seat=1) == ["random"] * 4


def test_half_known_seats_narrow_and_known_ones_do_not():
    line = read(["As?", "KsKd"], ["flush draw", "pair+"], ["nonsense"], board=FLOP + "2d")
    assert column(line, "combos_left") == [49, 9, 2]
    assert column(line, "text")[2] == "AsQs,As2s"
    assert column(line, "text", seat=1) == ["KsKd"] * 3
    assert line["errors"] == [] and line["seats"][1] is None


@pytest.mark.parametrize("others", [["TT+,AQs"], ["JdJc", "KdQd"]])
def test_a_floor_keeps_the_combos_with_that_equity(others):
    start, keep = "88+,AJs+,87s", ["overpair, top pair"]
    line = read([start, *others], ["equity:40%"], keep)
    rivals = [seat["text"] for seat in line["streets"][1]["seats"][1:]]
    passing = {
        name
        for name in line["seats"][0]["weights"]
        if cardcore.calculate([name, *rivals], board=FLOP, exact=True).players[0].equity >= 0.4
    }
    assert set(kept(line)) == passing
    assert 5 < len(passing) < len(line["seats"][0]["weights"]) - 5


def test_a_floor_of_everything_keeps_the_nuts_and_a_named_hand():
    line = read(["JT,88", "QQ+"], ["", "", "equity:100%, all, 8h8c"], board=FLOP + "8d2c")
    assert column(line, "combos_left")[-1] == 17


@pytest.mark.parametrize(
    ("keep", "message"),
    [
        ("top pear", "'top pear' is not a hand class"),
        ("top pair, top kicker", "'top kicker' is not a hand class"),
        ("flush draw+", "only a made hand has 'or better'"),
        ("quads", "leaves no combo"),
        ("five of a kind", "leaves nothing"),
        ("all:0%", "leaves no combo"),
        ("equity", "needs the minimum equity"),
        ("equity:37,5%", "one number or two terms"),
        ("set:0,55", "one number or two terms"),
        ("set:lots", "no readable number"),
        ("set:150%", "too large"),
        (":50%", "needs a class"),
        ("AZs", "Z is not a rank"),
    ],
)
def test_a_faulty_choice_is_named_and_its_classes_still_come(keep, message):
    line = read(["random", WIDE], [], [keep, "set"], board=FLOP + "2d", street="flop")
    (error,) = line["errors"]
    assert error["fields"] == ["keep-1-flop"] and message in error["message"]
    assert column(line, "text", seat=1)[1:] == [None, None]
    assert column(line, "keep", seat=1)[2] == "set"
    assert len(line["seats"][1]["weights"]) == 473 and line["seats"][1]["classes"]


def test_a_range_may_come_down_to_one_hand():
    assert column(read(["AA,KK", "QQ+"], ["AsAh"]), "text")[1] == "AsAh"
    (blocked,) = read(["AA,KK", "QQ+"], ["AsAh", "all"], board=FLOP + "As")["errors"]
    assert blocked["fields"] == ["keep-0-flop"] and "The turn blocks" in blocked["message"]
    (clash,) = read(["AA,KK", "QQ+"], ["AsAh"], ["AsAd"])["errors"]
    assert "needs its cards" in clash["message"]
    (crowd,) = read(["AA,KK", "AA,KK", "AKs"], ["AsAh"], ["KdKc"])["errors"]
    assert "another range needs its cards" in crowd["message"]


def test_a_spot_that_is_being_typed_gives_what_it_can():
    line = read(["AA", "", "AZ"], ["overpair", "nonsense"], street="turn")
    assert line["errors"] == [] and line["shown"] == "flop"
    assert [seat["text"] for seat in line["streets"][1]["seats"]] == ["AA", None, None]
    assert read(["AA", "KK"], ["set"], board="Qh9s")["seats"][0]["classes"] == []


def test_a_line_gives_a_spot_for_each_street_and_refuses_one_not_dealt():
    spot = spot_from("AA,99", "KK", board=FLOP)
    spots = finish(Line.of(spot, [["set"]]).spots())
    assert [(holding_text(each.seats[0], HOLDEM), cards_name(each.board)) for each in spots] == [
        ("AA,99", ""),
        ("9h9d,9h9c,9d9c", FLOP),
    ]
    with pytest.raises(InputError, match="Seat 2, turn: the board has no turn") as refusal:
        finish(Line.of(spot, [[], ["", "set"]]).spots())
    assert refusal.value.fields == ("keep-1-turn",)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        (" Sets;\nOESD : 50 ", "set,open-ended:50%"),
        ("Full house or better, five of a kind", "straight flush,quads,full house"),
        ("flush-draws:.125", "nut flush draw:12.5%,lesser flush draw:12.5%"),
        ("KhAh:0,equity:0.4,pair and gutshot,all:0", "all:0%,gutshot and pair,equity:40%,AhKh:0%"),
        ("set:0, AKs:0.5, A♠K♠", "set:0%,AsKs,AhKh:50%,AdKd:50%,AcKc:50%"),
        ("set:1,55:0", "set,5s5h:0%,5s5d:0%,5s5c:0%,5h5d:0%,5h5c:0%,5d5c:0%"),
        ("quads or better or gutshot", "straight flush,quads,gutshot"),
        (" , ", ""),
    ],
)
def test_a_choice_has_one_canonical_text(text, canonical):
    keep = read_keep(text, HOLDEM, 3)
    assert keep_text(keep, HOLDEM) == canonical
    assert read_keep(canonical, HOLDEM, 3) == keep
