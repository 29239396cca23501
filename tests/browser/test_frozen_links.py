"""Released links, opened in the shipped site."""

from functools import partial

from playwright.sync_api import expect

from cardcore.publish.envelope import read_link
from tests.analysis.narrowing import frozen
from tests.browser.driving import ask_core, expose_core
from tests.browser.equity_page import EquityPage
from tests.frozen_links import CASES, as_shown_now, figures_of, frozen_cases


def test_every_frozen_link_gives_its_figures(page, site_url, site_folder):
    page.goto(site_url)
    expose_core(page, site_folder)
    equity = EquityPage(page)
    for line in frozen.CASES:
        assert frozen.outcome_of(line["link"], partial(ask_core, page)) == line["outcome"]
    for case in CASES:
        assert figures_of(case["links"], partial(ask_core, page)) == case["figures"]
        if read_link(case["links"][0]).view == "equity":
            equity.open(case["links"][0])
            equity.expect_figures(*(f"{seat['equity']:.2%}" for seat in case["figures"]["players"]))
            expect(equity.answer).to_contain_text("Link checked")
    for case in frozen_cases("panels"):
        equity.open(case["link"])
        if "f" in read_link(case["link"]).fields:
            expect(equity.answer).to_contain_text("Link checked")
        for fact in as_shown_now(case):
            expect(equity.panel if fact in case["shows"] else equity.answer).to_contain_text(fact)
