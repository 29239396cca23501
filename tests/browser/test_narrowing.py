"""A range narrowed street by street in the Range panel."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardcore import Range, calculate
from tests.browser.driving import axe_violations
from tests.browser.equity_page import PHONE, EquityPage

DEFENCE = "TT-22,AJ-A2,KJs-K2s,Q2s+,J4s+,T6s+,96s+,85s+,75s+,64s+,54s,K8o+,Q9o+,J9o+,T8o+,98o"
OPEN = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"
FROZEN = json.loads((Path(__file__).parents[1] / "cases/frozen_lines.json").read_text("utf-8"))
FLOP, HAND, CALLS = "Qh9s6s", "AdQd", "top pair+, flush draw"


class Bench(EquityPage):
    def __init__(self, page):
        super().__init__(page)
        self.classes = self.view.get_by_role("region", name="Hand classes")
        self.size = self.view.locator(".range-summary")

    def tick(self, name):
        return self.classes.get_by_role("checkbox", name=name, exact=True)

    def row(self, name):
        tick = self.page.get_by_role("checkbox", name=name, exact=True)
        return self.classes.get_by_role("row").filter(has=tick).get_by_role("cell")

    def street(self, name):
        return self.view.get_by_role("group", name="Streets").get_by_role("button", name=name)

    def cell(self, name):
        return self.view.locator(f'[data-hand="{name}"]')


def figures(rival, board):
    return [f"{player.equity:.2%}" for player in calculate([HAND, rival], board=board).players]


@pytest.fixture(scope="module")
def bench(new_module_page, site_url):
    page = new_module_page(viewport={"width": 1280, "height": 800})
    page.goto(site_url)
    return Bench(page)


@pytest.fixture(scope="module")
def phone(new_module_page, site_url):
    page = new_module_page(**PHONE)
    page.goto(site_url)
    return Bench(page)


def test_two_ranges_their_classes_and_their_equities_are_in_view_together(bench):
    bench.open_spot(OPEN, DEFENCE, b=FLOP, xw="range")
    expect(bench.row("Flush draw").first).to_have_text("35")
    bench.button("Or better").click()
    expect(bench.row("Top pair").first).to_have_text("71")
    against = calculate([OPEN, Range(DEFENCE).keep("top pair+", board=FLOP)], board=FLOP)
    expect(bench.row("Top pair").nth(2)).to_have_text(f"{against.players[0].equity:.1%}")
    for part in [*bench.figures.all(), bench.view.get_by_role("grid"), bench.tick("Gutshot")]:
        expect(part).to_be_in_viewport(ratio=1)

    bench.row("Set").first.hover()
    expect(bench.view.locator('[data-light="lit"]')).to_have_text(
        [re.compile("^99"), re.compile("^66")]
    )
    bench.cell("QQ").click()
    expect(bench.row("Set").first).to_have_text("9")


def test_a_line_is_ticked_stepped_through_and_held_by_its_link(bench):
    flop = Range(DEFENCE).keep(CALLS, board=FLOP)
    turn = flop.keep("two pair+, nut flush draw:50%", board=f"{FLOP}2d")
    bench.open_spot(HAND, DEFENCE, b=FLOP, xw="range", xo="better")
    bench.tick("Top pair").check()
    bench.tick("Flush draw").check()
    bench.expect_figures(*figures(flop, FLOP))

    bench.button("Board: pick card 4").click()
    bench.pick("2d")
    bench.tab("Range").click()
    bench.tick("Two pair").check()
    bench.tick("Flush draw, nut").check()
    bench.classes.get_by_label("Weight of flush draw, nut").fill("50")
    bench.expect_figures(*figures(turn, f"{FLOP}2d"))
    before_flop = calculate([HAND, DEFENCE]).players[0].equity
    expect(bench.street("Preflop")).to_contain_text(f"{before_flop:.1%}")
    expect(bench.street("Flop").last).to_contain_text(f"{len(flop.without(HAND))} combos")

    bench.street("Flop").last.click()
    bench.expect_figures(*figures(flop, FLOP))
    expect(bench.tick("Flush draw")).to_be_checked()
    bench.button("Copy link").click()
    link = bench.page.evaluate("navigator.clipboard.readText()")
    bench.open(link[link.index("#") :])
    expect(bench.answer).to_contain_text("Link checked")
    bench.street("Turn").click()
    bench.expect_figures(*figures(turn, f"{FLOP}2d"))
    bench.expect_texts(HAND, DEFENCE)


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: case["link"][-6:])
def test_a_frozen_line_opens_with_its_figures(bench, case):
    bench.open(case["link"])
    expect(bench.answer).to_contain_text("Link checked")


def test_another_board_card_gets_the_same_choices(bench):
    bench.open_spot(HAND, DEFENCE, b=FLOP, kf2=CALLS)
    bench.button("Board: take out the 6 of Spades").click()
    bench.pick("Kh")
    bench.expect_figures(*figures(Range(DEFENCE).keep(CALLS, board="Qh9sKh"), "Qh9sKh"))


def test_combos_are_painted_or_kept_by_their_equity_and_one_undo_covers_both(bench):
    bench.open_spot(HAND, "99,JTs,22", b=FLOP, xw="range", xo="keep")
    bench.cell("22").click()
    bench.expect_figures(*figures("99,JTs", FLOP))
    bench.classes.get_by_label("Minimum equity").fill("45")
    bench.expect_figures(*figures("99,JsTs", FLOP))
    bench.button("Undo").click()
    bench.expect_figures(*figures("99,JTs", FLOP))
    bench.page.keyboard.press("Control+z")
    expect(bench.size).to_contain_text("13 of 13 combos")
    bench.page.keyboard.press("Control+Shift+z")
    expect(bench.size).to_contain_text("7 of 13 combos")


def test_or_better_leaves_nothing_alone_and_the_seat_counts_what_continues(bench):
    river = f"{FLOP}2d3c"
    bench.open_spot(HAND, DEFENCE, b=river, xw="range", xo="better")
    bench.tick("Two pair").check()
    for bluffs in ("Nothing", "Missed draw"):
        bench.tick(bluffs).check()
        left = Range(DEFENCE).keep(f"two pair+, {bluffs}", board=river).without(HAND)
        bench.expect_figures(*figures(left, river))
        expect(bench.seat(2).locator(".range-size")).to_have_text(f"{len(left)} combos")
        bench.tick(bluffs).uncheck()


@pytest.mark.parametrize(
    ("choice", "words"), [("top piar", "top piar"), ("flush", "nothing|[Nn]o ")]
)
def test_a_faulty_choice_is_named_and_stays(bench, choice, words):
    bench.open_spot(HAND, DEFENCE, b=FLOP, kf2=choice)
    bench.expect_phase("refused")
    bench.expect_no_figures()
    bench.seat(2).get_by_role("button", name=re.compile(words)).click()
    expect(bench.classes.get_by_role("alert")).to_contain_text(re.compile(words))
    expect(bench.box("What continues on the flop")).to_have_value(choice)
    bench.button("Keep all").click()
    bench.expect_figures(*figures(DEFENCE, FLOP))


def test_a_published_line_says_that_it_is_narrowed(bench):
    bench.open_spot(HAND, "22+", b=f"{FLOP}2d", kf2="set", kt2="overpair", at="flop")
    bench.expect_phase("done")
    bench.button("Share").click()
    dialog = bench.page.get_by_role("dialog")
    dialog.get_by_role("button", name="Text", exact=True).click()
    dialog.get_by_role("button", name="Markdown").click()
    text = dialog.get_by_role("textbox", name="Markdown").input_value()
    bench.page.keyboard.press("Escape")
    assert "flop: set" in text.replace("\\", "")
    assert "overpair" not in text.partition("](")[0]
    assert "2♦" not in text


def test_on_a_phone_the_equities_stay_in_view_and_back_closes_the_panel(phone):
    phone.open_spot(HAND, DEFENCE, b=FLOP)
    phone.tab("Range").tap()
    phone.button("Narrow on the flop").tap()
    phone.tick("Gutshot").tap()
    kept = figures(Range(DEFENCE).keep("gutshot", board=FLOP), FLOP)
    line = phone.view.get_by_role("region", name="Equity", exact=True)
    expect(line.locator("b")).to_have_text(kept)
    expect(line).to_be_in_viewport(ratio=1)

    phone.page.go_back()
    phone.expect_figures(*kept)
    expect(phone.deck).to_be_visible()
    expect(phone.page).to_have_url(re.compile("kf2-gutshot"))
    phone.button("Undo").tap()
    expect(line.locator("b")).to_have_text(figures(DEFENCE, FLOP))
    phone.button("Back to the seats").dblclick()
    phone.expect_figures(*figures(DEFENCE, FLOP))


def test_two_ranges_whose_rows_reach_every_hand_fit_a_phone(phone):
    phone.open_spot("QQ+", "99,KK", b=FLOP, xw="range", xo="keep better")
    phone.settle()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_panel_fits_and_passes_axe(bench, phone, scheme):
    for each, options in ((bench, "keep"), (phone, "keep heat")):
        each.page.emulate_media(color_scheme=scheme)
        each.page.mouse.move(0, 0)
        each.open_spot(OPEN, DEFENCE, b=FLOP, kf2=CALLS, xw="range", xo=options, n1="W" * 30)
        each.settle()
        width = each.page.viewport_size["width"]
        assert each.page.evaluate("document.documentElement.scrollWidth") == width
        assert axe_violations(each.page) == []
