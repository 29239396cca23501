"""Embeds in a blog post on another origin, made from the Share dialog's own code."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from cardcore import calculate
from cardcore.publish.envelope import read_link, write_link
from tests.browser.blog import open_share, shared_text, write_post
from tests.browser.driving import RUNTIME_FILES, axe_violations
from tests.browser.equity_page import EquityPage
from tests.browser.hosts import OpenToAll, hosting

FLOP = calculate(["AsKs", "QhQd"], board="Ah8d3c")
TITLE = "<script>alert(1)</script><b>A long title</b>, which needs more than one line of a phone"
LINKS = [
    FLOP.link,
    calculate(["22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+,T9s,98s,87s", "TT+", "As?"], samples=999).link,
    calculate(["AsKs", *["random"] * 9], dead="2c2d", samples=15_000, seed="table 4").link,
    calculate(["As2s3hKh", "KK**"], board="4c5dKd", game="omaha-hilo", samples=999).link,
    write_link("deal", {"v": "1", "seed": "friday", "draws": "1x5"}),
    write_link("odds", {"v": "1", "ask": "a shared rank", "draws": "5"}),
]
OVERFLOW = """() => [...document.querySelectorAll("main, main .post-parts, footer")]
  .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.localName)"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""


@pytest.fixture(scope="module")
def snippets(new_module_page, site_url):
    author = new_module_page()
    author.goto(site_url)
    codes = []
    for link in LINKS:
        EquityPage(author).open(link)
        dialog = open_share(author, "Embed")
        if link in LINKS[1:4]:
            dialog.get_by_label("Title").fill(TITLE)
        codes.append(shared_text(dialog))
        author.keyboard.press("Escape")
    author.close()
    return codes


@pytest.fixture
def read_post(new_page, watch, tmp_path):
    """Opens a post of those snippets, on a phone that blocks storage."""
    with ExitStack() as stack:
        blog = stack.enter_context(hosting(tmp_path, watch))

        def read(codes, height=640):
            write_post(tmp_path, codes)
            page = new_page(viewport={"width": 360, "height": height})
            page.add_init_script(BLOCK_STORAGE)
            requests = []
            page.context.on("request", lambda request: requests.append(request.url))
            page.goto(blog.replace("127.0.0.1", "localhost"))
            return page, requests

        watch.allow(blog.replace("127.0.0.1", "localhost"))
        yield read


def frame_of(page, index=0):
    return page.frame_locator("iframe").nth(index)


def go_live(page, index=0):
    frame_of(page, index).get_by_role("button", name="Try it yourself").click()
    return frame_of(page, index)


def test_six_embeds_are_idle_until_one_goes_live(read_post, snippets, site_url):
    page, requests = read_post(snippets, height=4500)
    for index in range(6):
        expect(frame_of(page, index).get_by_text("As published")).to_be_visible()
    expect(frame_of(page).locator(".figure")).to_have_text(["91.21%", "8.79%"])
    expect(frame_of(page, 1).get_by_role("heading")).to_have_text(TITLE)
    expect(frame_of(page, 4).locator(".card")).to_have_count(5)
    expect(frame_of(page, 5).get_by_role("main")).to_contain_text("2,053/4,165")
    assert [url for url in requests if RUNTIME_FILES.search(url)] == []
    expect(page.get_by_label("Search the blog")).to_be_focused()
    for width in (700, 360):  # The frames are 40 px narrower.
        page.set_viewport_size({"width": width, "height": 4500})
        assert [frame.evaluate(OVERFLOW) for frame in page.frames[1:]] == [[]] * 6

    page.set_viewport_size({"width": 360, "height": 900})
    frame = go_live(page)
    equity = EquityPage(page, frame)
    equity.expect_figures("91.21%", "8.79%")
    equity.pick("Qs")
    equity.expect_figures("0.00%", "100.00%")
    opened = frame.get_by_role("link", name="Open in full")
    expect(opened).to_have_attribute(
        "href", site_url + calculate(["AsKs", "QhQd"], board="Ah8d3cQs").link
    )
    frame.get_by_role("button", name="Reset").click()
    equity.expect_figures("91.21%", "8.79%")
    assert page.evaluate("[scrollY, history.length]") == [0, 2]
    assert len([url for url in requests if re.search(r"pyodide-.*\.bin", url)]) == 1


def test_a_deal_and_a_question_go_live(read_post, snippets):
    page, _ = read_post(snippets[4:], height=1500)
    cards = frame_of(page).get_by_role("img").evaluate_all("(all) => all.map((e) => e.ariaLabel)")
    deal, odds = go_live(page).locator("cc-deal-view"), go_live(page, 1).locator("cc-odds-view")
    for card in cards:
        expect(deal.get_by_role("img", name=card).first).to_be_visible()
    expect(odds).to_contain_text("49.29")
    odds.get_by_label("Cards drawn").fill("0")
    expect(odds.get_by_role("alert")).to_be_visible()
    frame_of(page, 1).get_by_role("button", name="Reset").click()
    expect(odds.get_by_label("Cards drawn")).to_have_value("5")


def test_an_embed_that_loads_at_the_second_tap_drops_its_error(read_post, snippets, watch):
    watch.allow("ERR_FAILED")
    page, _ = read_post(snippets[5:])
    page.route("**/live-*.css", lambda route: route.abort(), times=1)
    page.context.route(RUNTIME_FILES, lambda _: None)
    expect(go_live(page).get_by_role("alert")).to_contain_text("could not be loaded")
    frame = go_live(page)
    # Until the link's question is read, there is no other to see or to edit.
    expect(frame.get_by_text("Opening the question")).to_be_visible()
    expect(frame.get_by_label("Cards drawn")).to_have_count(0)
    expect(frame.get_by_role("alert")).to_have_count(0)


def test_a_sandboxed_embed_goes_live_and_corrects_a_forgery(read_post, site_folder, watch):
    forged = write_link("equity", read_link(FLOP.link).fields | {"p1": "QhQd", "p2": "AsKs"})
    watch.allow("Blocked opening")
    with hosting(site_folder, watch, OpenToAll) as site:
        source = f"{site}embed.html{forged}"
        page, _ = read_post(
            [f'<iframe sandbox="allow-scripts" height="448" src="{source}"></iframe>']
        )
        expect(frame_of(page).locator(".figure")).to_have_text(["91.21%", "8.79%"])
        frame = go_live(page)
        EquityPage(page, frame).expect_figures("8.79%", "91.21%")
        expect(frame.get_by_role("alert")).to_contain_text("did not check out")
        frame.get_by_role("link", name="Open in full").click()
        true_link = calculate(["QhQd", "AsKs"], board="Ah8d3c").link
        expect(frame.get_by_label("Open this address")).to_have_value(site + true_link)


def test_a_sandboxed_embed_on_a_host_without_cors_says_what_to_do(
    read_post, snippets, site_url, watch
):
    watch.allow("CORS", "ERR_FAILED")
    page, _ = read_post([snippets[0].replace("<iframe", '<iframe sandbox="allow-scripts"')])
    frame = go_live(page)
    expect(frame.get_by_label("does not let the calculator run")).to_have_value(
        site_url + FLOP.link
    )
    expect(frame.locator(".figure")).to_have_text(["91.21%", "8.79%"])


def test_the_embed_follows_its_theme_and_names_a_damaged_link(page, site_url):
    page.emulate_media(color_scheme="dark")
    backgrounds = []
    for query in ("?theme=light", "?theme=dark", ""):
        page.goto(f"{site_url}embed.html{query}{LINKS[1]}#?secret=Ab3dE6")
        backgrounds.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert not query or axe_violations(page) == []
    assert backgrounds[0] == "rgb(255, 255, 255)" != backgrounds[1] == backgrounds[2]

    page.goto(f"{site_url}embed.html?cut{FLOP.link[:-9]}")
    expect(page.get_by_role("main")).to_contain_text("cut short")
    expect(page.locator(".figure")).to_have_count(0)
