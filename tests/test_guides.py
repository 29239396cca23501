"""The figures behind the guides. tests/browser/test_guides.py reads the built pages."""

import re
from math import comb
from xml.etree import ElementTree

import pytest

from cardcore import calculate
from web.tooling.guides import counted, reference
from web.tooling.guides.content import Link, Page
from web.tooling.guides.hands import GRID, combos, matchups
from web.tooling.guides.matchups import suit_layouts
from web.tooling.guides.rendering import page_html, sitemap


@pytest.mark.parametrize("hand", ["AA", "T9s", "72o"])
def test_a_hand_is_counted_again_as_the_table_has_it(hand):
    assert counted.count_hand(hand) == counted.hand_figures(hand)


def test_a_matchup_is_counted_again_as_the_table_has_it():
    assert counted.count_matchup("AK", "QQ") == counted.matchup_figures("AK", "QQ")


def test_the_hands_in_the_table_average_an_equal_share_and_flop_something():
    figures = {hand: counted.hand_figures(hand) for hand in GRID}
    for at, opponents in enumerate(counted.OPPONENTS):
        total = sum(len(combos(hand)) * figures[hand]["equities"][at] for hand in GRID)
        assert total / comb(52, 2) == pytest.approx(1 / (opponents + 1), abs=4e-4)
    for each in figures.values():
        assert sum(each["flops"].values()) == pytest.approx(1)


@pytest.mark.parametrize("pair", matchups(), ids="-".join)
def test_the_flops_and_the_suits_each_average_to_the_equity(pair):
    equity = pytest.approx(calculate(pair).players[0].equity)
    groups = counted.matchup_figures(*pair)["groups"]
    assert sum(group["chance"] * group["equity"] for group in groups) == equity
    layouts = suit_layouts(*pair)
    won = sum(count * calculate(deal).players[0].equity for deal, count in layouts.items())
    assert won / layouts.total() == equity


def test_two_wild_jokers_make_every_hand_once():
    counts = reference.wild_hand_counts()
    assert counts.total() == comb(54, 5)
    assert counts["Five of a kind"] == 13 * comb(6, 5)
    assert counts["Royal flush"] == 4 * comb(7, 5)
    assert counts["Two pair"] == 123_552


def test_the_chance_to_hit_is_one_less_the_chance_to_miss():
    for outs in range(1, 22):
        for seen, to_come in ((5, 1), (6, 1), (5, 2)):
            miss = comb(52 - seen - outs, to_come) / comb(52 - seen, to_come)
            assert reference.chance_to_hit(outs, seen, to_come) == pytest.approx(1 - miss)


def test_only_a_public_address_gives_a_canonical_one():
    page = Page("a", "A", "<A> & B", "", [], Link("Open", "../"), [], [])
    address = "https://example.org/a&b/"
    public, private = (
        page_html(page, {}, {"head": "", "suits": {}, "address": each}) for each in (address, "")
    )
    assert "<h1>&lt;A&gt; &amp; B</h1>" in private and "canonical" not in private
    assert re.findall(r'(canonical|og:image)" \w+="(.*?)"', public) == [
        ("og:image", "https://example.org/a&amp;b/guides/previews/a.png"),
        ("canonical", "https://example.org/a&amp;b/guides/a.html"),
    ]
    listed = ElementTree.fromstring(sitemap([page], address)).findall("{*}url/{*}loc")
    assert [each.text for each in listed] == [address, f"{address}guides/a.html"]
