"""A figure reads the same on the page as on the command line."""

import pytest

from cardcore.cli.progress import duration
from cardcore.support import wording
from tests.javascript import call_each

SHARES = {
    0: "0.00%",
    1e-9: "<0.01%",
    0.00005: "0.01%",
    1 / 32: "3.13%",
    5 / 32: "15.63%",
    0.46214: "46.21%",
    0.99994: "99.99%",
    1 - 1e-9: ">99.99%",
    1: "100.00%",
}
MARGINS = {
    0: "±0.00",
    1e-9: "±0.001",
    0.000032: "±0.003",
    0.0000499: "±0.005",
    0.00005: "±0.01",
    0.00125: "±0.13",
}
SECONDS = {0.2: "1 second", 2.5: "3 seconds", 89: "89 seconds", 90: "2 minutes", 9000: "3 hours"}


@pytest.mark.parametrize(
    ("python", "page", "texts"),
    [
        (wording.percent, "percent", SHARES),
        (wording.margin_text, "margin", MARGINS),
        (duration, "duration", SECONDS),
    ],
)
def test_both_give_the_expected_text(python, page, texts):
    expected = list(texts.values())
    assert list(map(python, texts)) == expected
    assert call_each("ui/format.js", page, [[value] for value in texts]) == expected


def test_they_round_alike_on_every_half():
    shares = [step / 20_000 for step in range(20_001)]
    on_the_page = call_each("ui/format.js", "percent", [[share] for share in shares])
    assert list(map(wording.percent, shares)) == on_the_page


@pytest.mark.parametrize(
    ("module", "function", "texts"),
    [
        ("ui/format.js", "comboCount", {98: "98", 12.54: "12.5", 0.254: "0.25", 270725: "270,725"}),
        ("ui/card-names.js", "cardWords", {"Td": "10 of Diamonds", "X2": "Joker 2"}),
        ("features/range/weights.js", "weightText", {3750: "37.5%", 0.2: "0.01%", 10000: "100%"}),
        ("ui/grid/heat.js", "heatFigure", {0: 0, 0.001: 1, 0.464: 46, 0.999: 99, 1: 100}),
    ],
)
def test_the_pages_own_forms(module, function, texts):
    assert call_each(module, function, [[value] for value in texts]) == list(texts.values())


def test_the_method_gives_the_widest_margin():
    players = [{"margin": 0.001}, {"margin": 0.0015}]
    exact, sampled = {"method": "exact", "deals": 1}, {"method": "sampled", "deals": 400_000}
    results = [[each | {"players": players}] for each in (exact, sampled)]
    texts = ["exact, 1 deal", "estimated from 400,000 deals, ±0.15"]
    assert call_each("ui/format.js", "methodText", results) == texts
