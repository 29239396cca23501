"""An equity link's fields: the library and the page must write the same, and the page read it."""

import random
from dataclasses import replace

import pytest

from cardcore import calculate
from cardcore.analysis.equity.link import EquityLink
from cardcore.publish.envelope import read_link
from tests.javascript import call_each
from web.tooling.tools import ROOT

WIDE = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"
EIGHT_HANDS = ["AsKs", "QhQd", "7c6c", "JdTd", "2s2h", "Ah5h", "9s8s", "KdJc"]
ORDINARY = [
    (["AsKs", "QhQd"], {"board": "Ah8d3c", "dead": "2c"}),
    ([WIDE, "77+,A9s+,KTs+,AJo+", "TT+,AQs+,AKo"], {"board": "Ah8d3c", "samples": 1000}),
    (["AsKs", *["random"] * 9], {"samples": 1000, "seed": "table 4"}),
    (EIGHT_HANDS, {"board": "Qs8d3c"}),
    (["As2s3hKh", "Ad2d9c9h", "KK**"], {"board": "4c5dKd", "game": "omaha-hilo", "samples": 1000}),
    (["X1As", "Qh?"], {"board": "Ah8d3c2c", "jokers": True, "exact": True}),
]


@pytest.fixture(scope="module")
def results():
    return [calculate(players, **options) for players, options in ORDINARY]


def page_reads(links):
    calls = [[read_link(link).fields] for link in links]
    return call_each("link/equity.js", "readEquityLink", calls)


def test_a_link_is_as_the_format_says(results):
    assert read_link(results[0].link).fields == {
        **{"p1": "AsKs", "p2": "QhQd", "b": "Ah8d3c", "d": "2c", "r": "exact", "k": "946"},
        "f": "lLxlLx0004fr4fr000",
    }


@pytest.mark.parametrize("page", ["links.md", "embedding.md"])
def test_the_manuals_example_is_what_the_library_writes(page):
    link = calculate(["AsKs", "QhQd"], board="Ah8d3c").link
    assert link in (ROOT / "docs" / page).read_text(encoding="utf-8")


def test_ordinary_spots_stay_under_200_characters(results):
    assert max(len(result.link) for result in results) < 200


def test_the_page_writes_what_the_library_writes(results):
    opened = page_reads(result.link for result in results)
    links = [result.link for result in results]
    for figures in ([r.to_json() for r in results], [link["figures"] for link in opened]):
        calls = [[link["inputs"], each] for link, each in zip(opened, figures, strict=True)]
        assert call_each("link/equity.js", "equityLink", calls) == links


def test_only_a_method_that_nobody_chose_is_recorded_apart(results):
    opened = page_reads(result.link for result in results[:2])
    methods = [(link["inputs"]["method"], link["recordedMethod"]) for link in opened]
    assert methods == [("auto", "exact"), ("1000", None)]


def test_open_explanations_are_kept(results):
    link = EquityLink.read(results[0].link)._replace(explain={"p": "$1,250"})
    (opened,) = page_reads([link.write()])
    assert opened["inputs"]["pot"] == "$1,250"


def test_a_carried_figure_prints_as_the_true_one_does(results):
    rng = random.Random(1)
    shares = [0.0, 1.0, 1e-9, 1 - 1e-9, 0.462149, 0.462151, *(rng.random() for _ in range(500))]
    first, second = results[0].players
    forged = [replace(results[0], players=(replace(first, equity=s), second)) for s in shares]
    opened = page_reads(EquityLink.of(result, chosen=False).write() for result in forged)
    carried = [link["figures"]["players"][0]["equity"] for link in opened]
    assert [f"{share:.2%}" for share in carried] == [f"{share:.2%}" for share in shares]
    assert [share in (0, 1) for share in carried] == [share in (0, 1) for share in shares]


def test_figures_differ_by_a_hundredth_of_a_point_or_one_deal(results):
    true = results[0].to_json()
    first, second = true["players"]
    claims = [
        true,
        true | {"deals": true["deals"] + 1},
        true | {"players": [first | {"tie": first["tie"] + 0.0001}, second]},
    ]
    verdicts = call_each("link/figures.js", "sameFigures", [[claim, true] for claim in claims])
    assert verdicts == [True, False, False]
