"""The flop report, against reference figures and against counting one flop at a time."""

import csv
import json
from functools import partial
from math import comb
from pathlib import Path
from random import Random

import pytest

from cardcore import InputError, Range, calculate, every_flop
from cardcore.analysis.flops.class_table import classes_in_row, flop_classes
from cardcore.analysis.flops.routines import ROW_SIZE
from cardcore.analysis.flops.sweep import FlopKinds, count_flops, count_shard
from cardcore.bridge import replies
from cardcore.cli import main
from cardcore.compute.integers import IntegerMachine
from cardcore.compute.wasm.native import MachinePool
from cardcore.engine.choices import set_up
from cardcore.engine.methods.method import Shard
from cardcore.engine.symmetry import symmetries
from cardcore.poker.games import GAMES
from cardcore.support.work import finish
from tests.spots import spot_from

CASE = json.loads((Path(__file__).parents[2] / "cases" / "flops.json").read_text())
A, B = CASE["players"]


@pytest.fixture(scope="module")
def report():
    return every_flop([A, B])


def names(report):
    return [flop.flop for flop in report.flops]


def ask(route, **fields):
    *_, last = replies(json.dumps({"route": f"flops.{route}", "players": [A, B], **fields}))
    return json.loads(last)["result"]


def test_the_reference_flops(report):
    found = {flop.flop: flop for flop in report.flops}
    assert (len(found), report.average.count) == (1755, 22_100)
    for case in CASE["flops"]:
        assert found[case["flop"]].count == case["count"]
        assert found[case["flop"]].equities[0] == pytest.approx(case["equity"], abs=1e-11)


def test_the_average_is_the_equity_before_the_flop(report):
    before = [seat.equity for seat in calculate([A, B]).players]
    assert report.average.equities == pytest.approx(before, abs=1e-12)


def test_the_command_prints_text_json_and_csv(report, capsys):
    def printed(*flags):
        assert main(["flops", A, B, *flags]) == 0
        return capsys.readouterr().out

    assert "The best flop is AsKhTd (58.71%) and the worst is 8s6h5d (49.18%)." in printed()
    flops = json.loads(printed("--json"))["flops"]
    assert [(f["flop"], f["count"], *f["equities"]) for f in flops] == [
        (flop.flop, flop.count, *flop.equities) for flop in report.flops
    ]
    rows = list(csv.DictReader(printed("--csv", "--only", "trips").splitlines()))
    assert [float(row["equity_2"]) for row in rows] == [
        flop.equities[1] for flop in report.only("trips").flops
    ]


def test_the_page_gets_filtered_averages_and_sorted_rows(report):
    overview = ask("overview", only=["rainbow", "AKr", "later"], list="AsKh")
    assert (overview["kinds"], overview["list_problem"]["fields"]) == (12, ["list"])
    assert len(overview["cells"]) == 91
    assert overview["summary"][0].startswith("On these flops, you average")
    page = ask("page", sort="equities", seat=2, size=3, at_least=0.5)
    assert page["flops"][0]["flop"] == "8s6h5d"
    assert page["reaching"] == [report.chance_of_equity(0.5, seat) for seat in (1, 2)]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["TT+:0.3,AK,9h8h", "AsKd"], {"game": "shortdeck", "dead": "7c"}),
        (["JJ+,AQs:0.5", "As"], {"game": "shortdeck-straights"}),
        (["AsKs", "AA:0.2,QQ,76s"], {}),
    ],
)
def test_known_cards_weights_and_suited_combos(players, options):
    report, game = every_flop(players, **options), options.get("game", "holdem")
    before = calculate(players, exact=True, **options).players[0].equity
    assert report.average.equities[0] == pytest.approx(before, abs=1e-12)
    seat = next(at for at, text in enumerate(players) if "," in text)
    known = players[1 - seat] + options.get("dead", "")
    for flop in Random(1).sample(report.flops, 8):
        alone = calculate(players, board=flop.flop, **options)
        assert flop.equities == pytest.approx([player.equity for player in alone.players])
        table = Range(players[seat], game=game).without(known).classes(flop.flop)
        shares = {row["term"]: row for row in table.to_json()["classes"]}
        assert flop.two_pair[seat] == pytest.approx(shares["two pair"]["or_better_share"])
        assert flop.top_pair[seat] == pytest.approx(shares["top pair"]["or_better_share"])


def test_shards_add_up_on_either_machine():
    dead = "".join(rank + suit for rank in "6789" for suit in "shdc")
    setup = set_up(spot_from("AA,KQs:0.5", "JsTs", dead=dead, game="shortdeck"))
    machines = [IntegerMachine(), MachinePool(), MachinePool()]
    task = partial(count_shard, setup, symmetries(setup, None))
    parts = [finish(task(machine, Shard(at, 3))) for at, machine in enumerate(machines)]
    assert all(map(any, parts))
    assert list(map(sum, zip(*parts, strict=True))) == finish(count_flops(setup))


@pytest.mark.parametrize("name", ["holdem", "shortdeck", "shortdeck-straights"])
def test_the_stored_classes_are_the_classifiers(name):
    classes, rows = flop_classes(game := GAMES[name])
    flops = list(enumerate(FlopKinds.of_game(game, IntegerMachine()).examples()))
    assert len(rows) == ROW_SIZE * len(flops)
    for row, flop in Random(2).sample(flops, 25):
        for at, expected in enumerate(classes_in_row(flop, game)):
            assert expected in (None, classes[rows[ROW_SIZE * row + at]])


def test_one_range_alone_flops_as_often_as_combinatorics_says():
    report = every_flop(["T9s"])
    chances = {row.term: row.chance for row in report.classes[0]}
    assert chances["flush"] + chances["straight flush"] == pytest.approx(165 / comb(50, 3))
    assert chances["quads"] == pytest.approx(2 / comb(50, 3))
    assert report.average.equities == ()
    assert every_flop(["AA"]).only("A-high").average.chance == pytest.approx(
        1 - 48 * 47 * 46 / 117_600
    )


def test_textures_count_the_flops_as_combinatorics_says(report):
    counts = {part.name: part.count for part in report.textures}
    expected = {"trips": 52, "paired": 3744, "monotone": 1144, "rainbow": 8788, "A-high": 4804}
    assert {term: counts[term] for term in expected} == expected
    # Ten straights have ten sets of three ranks each, and neighbours share four.
    assert counts["connected"] == (100 - 9 * 4) * 4**3
    assert report.only("Trips", "paired", "a high").average.count == 4804 - comb(12, 2) * 4**3


@pytest.mark.parametrize(
    "text",
    [
        "AsKh7d, 8s8h3s",
        "Ah Kd 7c\r\n\r\n3c 8c 8d\n",
        "My flops\n1. A♠K♥7♦\n2. 8♣8♦3♦",
        "AK7 rainbow; 883 two-tone",
        "AK7r 883tt AdKh7s",
        "flop,count,chance\nAsKh7d,24,0.001\n8s8h3s,12,0.0005",
    ],
)
def test_a_list_is_read_as_people_write_it(report, text):
    assert report.listed(text).flops == report.listed("AsKh7d 8s8h3s").flops
    assert names(report.listed(text)) == ["AsKh7d", "8s8h3s"]


@pytest.mark.parametrize("text", ["AsKh7d:3\n8s8h3s:1", "AsKh7d\t0,75\n8s8h3s\t0,25"])
def test_a_lists_weights_take_the_place_of_the_counts(report, text):
    first, second = report.listed(text).flops
    plain = [flop.chance / flop.count for flop in report.listed("AsKh7d 8s8h3s").flops]
    assert first.chance / second.chance == pytest.approx(3 * plain[0] / plain[1])


@pytest.mark.parametrize("text", ["AsKh7d2c", "As Kh 7d 2c", "AsKh", "AsAs7d", "AsKh7d\nhello"])
def test_a_list_with_anything_else_is_refused(report, text):
    with pytest.raises(InputError, match=r"is not a flop|twice"):
        report.listed(text)


def test_the_chance_of_some_equity(report):
    enough = sum(flop.chance for flop in report.flops if flop.equities[1] >= 0.47)
    assert 0 < report.chance_of_equity(0.47, seat=2) == pytest.approx(enough)
    assert report.only("trips", "monotone").chance_of_equity(0.5) == 0
    with pytest.raises(InputError, match="from 0 to 1"):
        report.chance_of_equity(60)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AA", "KK", "QQ"], "one seat or two"),
        (["random", "random", "--game", "omaha"], "hold'em and short deck"),
        (["AA", "KK", "--only", "wet"], "'wet' is not a texture"),
        (["AA", "KK", "--at-least", "0.6"], "write 60 or 0.6%"),
        (["AA", "AA", "--dead", "As"], "cannot both be dealt"),
    ],
)
def test_the_command_names_what_it_refuses(arguments, cause, capsys):
    assert main(["flops", *arguments]) == 2
    assert cause in capsys.readouterr().err
