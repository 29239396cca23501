"""The guides as the build wrote them. Only the last two tests need the browser."""

import gzip
import re
from html import unescape
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from cardcore import calculate, open_link
from cardcore.publish.envelope import read_link
from cardcore.support.wording import percent
from tests.browser.driving import RUNTIME_FILES, axe_violations
from tests.browser.equity_page import EquityPage
from web.tooling.guides.hands import GRID, combos, hand_slug, matchup_slug, matchups
from web.tooling.tools import WEB

KINDS = ["index", "omaha-calculator", "push-fold-chart", "poker-hand-rankings", "ak-vs-qq"]
KINDS += ["ace-king-suited", "starting-hands"]
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".panel, .felt")]
  .filter((part) => part.scrollWidth > part.clientWidth)
  .map((part) => part.innerText.slice(0, 40))"""


@pytest.fixture(scope="module")
def guides(site_folder):
    return {file.stem: file.read_text("utf-8") for file in site_folder.glob("guides/*.html")}


def described(html):
    return unescape(re.search('name="description" content="(.*?)"', html)[1])


def test_each_has_its_own_title_description_and_preview(guides, site_folder):
    titles = {re.search("<title>(.*?)<", html)[1] for html in guides.values()}
    previews = {(site_folder / f"guides/previews/{slug}.png").read_bytes() for slug in guides}
    assert len(titles) == len(previews) == len(set(map(described, guides.values()))) == len(guides)


def test_each_is_under_30_kb_with_all_that_it_loads(guides, site_folder):
    named = set(re.findall(r'"\.\./(assets/.*?|icon\.svg)"', "".join(guides.values())))
    shared = sum(len(gzip.compress((site_folder / path).read_bytes())) for path in named)
    assert shared + max(len(gzip.compress(html.encode())) for html in guides.values()) < 30_000
    assert "guides" not in (site_folder / "service-worker.js").read_text("utf-8")


def test_every_link_leads_somewhere_and_every_page_is_linked_to(guides, site_folder):
    hrefs = {href for html in guides.values() for href in re.findall('<a [^>]*href="(.*?)"', html)}
    paths = {urljoin("/guides/", href.partition("#")[0]) for href in hrefs}
    assert [path for path in paths if not (site_folder / path[1:]).exists()] == []
    assert {f"/guides/{slug}.html" for slug in guides} < paths
    tools = "".join(file.read_text("utf-8") for file in WEB.glob("src/tools/*/index.js"))
    views = {read_link(href).view for href in hrefs if "#" in href}
    assert views and all(re.search(rf"\b{view}: {{", tools) for view in views)


def test_each_hand_and_matchup_leads_with_the_equity_that_the_library_gives(guides):
    spots = {hand_slug(hand): (combos(hand)[-1], "random") for hand in GRID}
    spots |= {matchup_slug(*pair): pair for pair in matchups()}
    for slug, players in spots.items():
        equity = percent(calculate(players).players[0].equity)
        assert f" {equity} equity against" in described(guides[slug])
    assert "Pocket aces have 85.20% equity" in described(guides["pocket-aces"])


@pytest.mark.parametrize(
    "slug", ["ak-vs-qq", "equity-calculator", "omaha-hi-lo-calculator", "short-deck-calculator"]
)
def test_a_figure_is_that_of_the_spot_that_it_opens(guides, slug):
    figures = re.findall(r'<a href="\.\./(#[^"]*)">([\d.]+%)</a>', guides[slug])
    assert figures
    for link, figure in figures:
        result = open_link(link)
        assert (percent(result.players[0].equity), result.notes) == (figure, ())


def test_a_hands_grid_has_its_equity_against_each_square(guides):
    squares = re.findall(r'href="\.\./(#[^"]*)">(\w+) <b>(\d+)', guides["jack-ten-suited"])
    assert tuple(hand for _, hand, _ in squares) == GRID
    for link, hand, figure in squares:
        result = open_link(link)
        assert [player.hand for player in result.players] == ["JTs", hand]
        assert 100 * result.players[0].equity == pytest.approx(int(figure), abs=0.5)


def test_each_kind_fits_a_small_phone_passes_axe_and_fetches_no_python(new_page, site_url):
    page, fetched = new_page(viewport={"width": 320, "height": 568}), []
    page.on("request", lambda request: fetched.append(request.url))
    for slug in KINDS:
        page.goto(f"{site_url}guides/{slug}.html")
        assert page.evaluate(OVERFLOWING) == [], slug
        if slug == "starting-hands":
            last = page.get_by_role("rowheader").last
            expect(last).to_have_text("32o")
            page.get_by_role("button", name="9").click()
            expect(last).to_have_text("72o")
            page.get_by_role("button", name="9").click()
            expect(last).to_have_text("AA")
            # Its rows are alike, and axe takes seconds over all of them.
            page.locator("tbody tr:nth-child(n+4)").evaluate_all(
                "(all) => all.map((r) => r.remove())"
            )
        assert axe_violations(page) == [], slug
    assert not any(map(RUNTIME_FILES.search, fetched))


def test_the_foot_leads_to_a_matchup_and_one_tap_opens_it(page, site_url):
    page.context.route(RUNTIME_FILES, lambda _: None)
    page.goto(site_url)
    with page.expect_popup() as opened:
        page.get_by_role("contentinfo").get_by_role("link", name="Charts and guides").click()
    guide = opened.value
    guide.get_by_role("link", name="AK vs QQ").click()
    guide.get_by_role("link", name="Open in the calculator").click()
    expect(EquityPage(guide).answer).to_contain_text(re.compile("43.94%.*56.06%", re.S))
