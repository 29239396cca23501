"""Two boards, and six cards, on a phone."""

import re
from collections.abc import Callable

import pytest
from playwright.sync_api import Page, expect

from cardcore import calculate
from tests.browser.equity_page import PHONE, EquityPage

FLOPS = "Qh7h2c/Ts9s4d"
FIGURES = ("29.67%", "70.33%")


@pytest.fixture(scope="module")
def equity(new_module_page: Callable[..., Page], site_url: str) -> EquityPage:
    page = new_module_page(**PHONE)
    page.goto(site_url)
    return EquityPage(page)


def test_tapped_cards_fill_two_boards_street_by_street(equity: EquityPage) -> None:
    equity.open_spot("", "", g="holdem-double")
    equity.pick("Ah Kh Td Tc Qh 7h 2c Ts 9s 4d")
    equity.expect_figures(*FIGURES)
    for part in ("1st board 57.96%", "2nd board 1.39%", "scoop 0.83%", "split 57.69%"):
        expect(equity.seat(1)).to_contain_text(part)
    link = calculate(["AhKh", "TdTc"], game="holdem-double", board=FLOPS).link
    expect(equity.page).to_have_url(re.compile(f"{re.escape(link)}$"))
    equity.pick("3s")
    expect(equity.answer).to_contain_text("Add 1 more card to board 2")
    equity.pick("Jd 5s 6s")
    expect(equity.box("Boards")).to_have_value("Qh7h2c3s5s/Ts9s4dJd6s")
    equity.button("Board 2: take out the 9 of Spades").click()
    equity.pick("9c")
    expect(equity.box("Boards")).to_have_value("Qh7h2c3s5s/Ts9c4dJd6s")


def test_outs_are_for_one_board_and_dealing_one_moves_both_on(equity: EquityPage) -> None:
    equity.open_spot("AhKh", "TdTc", g="holdem-double", b="Qh 7h 2c | 10s 9s 4d")
    equity.expect_figures(*FIGURES)
    panel = equity.show("Outs")
    expect(panel).to_contain_text("You have 15 outs")
    panel.get_by_text("Board 2", exact=True).click()
    expect(panel).to_contain_text("Equity on board 2")
    equity.settle()
    panel.get_by_role("button", name="Jack of Diamonds").click()
    expect(equity.page).to_have_url(re.compile("b-Qh7h2c..ZsTs9s4dJd"))


def test_a_change_of_game_keeps_the_first_board_and_can_be_taken_back(equity: EquityPage) -> None:
    equity.open_spot("AhKh", "TdTc", g="holdem-double", b=FLOPS)
    equity.menu("Game").select_option("omaha")
    expect(equity.view.get_by_role("alert")).to_contain_text("Board 2 (Ts 9s 4d) was removed")
    expect(equity.box("Board")).to_have_value("Qh7h2c")
    equity.menu("Game").select_option("holdem-double")
    equity.expect_figures(*FIGURES)


def test_six_cards_fit_a_seat(equity: EquityPage) -> None:
    equity.open_spot("", "", g="omaha6", b="QhJh6s")
    equity.pick("2c 3d 4h 5s Ah Kh Qs Qd 9c 9d 8c 7c")
    equity.expect_figures("41.44%", "58.56%")
    assert equity.page.evaluate("document.documentElement.scrollWidth") == 360
