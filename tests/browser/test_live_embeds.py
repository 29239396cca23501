"""Released embeds gone live on a phone, in a blog on another site that has storage of its own."""

import re

import pytest
from playwright.sync_api import expect

from cardcore import calculate, push_fold
from tests.browser.blog import write_post
from tests.browser.equity_page import EquityPage
from tests.browser.hosts import hosting
from tests.browser.test_published import EMBEDS
from web.tooling.browsers import system_chromium

FITS_CLOSELY = """() => {
  const post = document.querySelector("main > .post");
  post.style.minHeight = "0";
  const spare = post.parentElement.clientHeight - post.offsetHeight;
  return spare >= 0 && spare <= 80;
}"""


@pytest.fixture(scope="module")
def phone(browser, session_watch, site_url):
    """Playwright turns storage partitioning off, and a later flag takes the place of its own."""
    flags = ["--disable-features=Translate"]
    with browser.browser_type.launch(executable_path=system_chromium(), args=flags) as own:
        context = own.new_context(viewport={"width": 360, "height": 660}, service_workers="block")
        session_watch.follow(context)
        page = context.new_page()
        page.goto(f"{site_url}notices.html")
        page.evaluate("localStorage.visited = 'yes'")
        yield page


@pytest.fixture
def read(phone, site_url, watch, tmp_path):
    with hosting(tmp_path, watch) as origin:
        blog = origin.replace("127.0.0.1", "localhost")
        watch.allow(blog)

        def show(*names, script=False):
            codes = [
                f'<iframe src="{site_url}{embed.get("page", "embed.html")}{embed["link"]}" '
                f'width="100%" height="{embed["height"]}" style="border:0"></iframe>'
                for embed in map(EMBEDS.get, names)
            ]
            write_post(tmp_path, codes + [f'<script src="{site_url}size.js"></script>'] * script)
            phone.goto(blog)
            if script:
                sized = phone.locator("iframe[style*=height]")
                expect(sized).to_have_count(len(names))
            return phone.frame_locator("iframe").first

        yield show


def go_live(frame):
    """The reader scrolls until the button shows, and taps it."""
    button = frame.get_by_role("button", name="Try it yourself")
    button.evaluate("(button) => button.scrollIntoView({ block: 'nearest' })")
    button.click()
    expect(frame.get_by_text("Figures checked")).to_be_visible()
    return frame.get_by_role("region", name="Published panel")


def test_the_outs_follow_the_readers_cards_with_the_figures_and_the_deck_in_view(phone, read):
    frame = read("outs", script=True)
    assert phone.frames[1].evaluate("localStorage.visited ?? 'apart'") == "apart"
    panel, equity = go_live(frame), EquityPage(phone, frame)
    for part in (*equity.figures.all(), equity.deck):
        expect(part).to_be_in_viewport(ratio=0.99)
    place = equity.deck.bounding_box()
    equity.pick("3s")
    turn = calculate(["AhKh", "QsQd"], board="Qh7h2c3s").explain().next_card()
    expect(panel).to_contain_text(turn.summary[0])
    equity.pick("4d")
    expect(panel).to_contain_text("Outs are shown on a flop or a turn")
    assert abs(equity.deck.bounding_box()["y"] - place["y"]) < 8
    frame.get_by_role("button", name="Reset").click()
    expect(panel).to_contain_text("8 outs: Jh, Th")
    stored = "async () => [localStorage.length, (await indexedDB.databases()).length]"
    assert phone.frames[1].evaluate(stored) == [0, 0]


def test_a_verdict_follows_the_readers_amounts(phone, read):
    frame = read("call")
    panel, equity = go_live(frame), EquityPage(phone, frame)
    for part in (*equity.figures.all(), equity.deck):
        expect(part).to_be_in_viewport(ratio=0.99)
    frame.get_by_label("Bet to call").fill("")
    expect(panel).to_contain_text("Enter the bet")
    frame.get_by_label("Bet to call").fill("$100")
    expect(panel).to_contain_text("Needs 33.33%")  # 100 to call, for a pot of 300.


def test_a_chart_stays_a_chart_and_follows_the_stack(read):
    frame = read("pushfold")
    frame.get_by_role("button", name="Try it yourself").click()
    expect(frame.get_by_text("Figures checked")).to_be_visible()
    expect(frame.get_by_role("toolbar", name="Deck")).to_have_count(0)
    frame.get_by_label("SB stack").fill("5")
    expect(frame.get_by_role("main")).to_contain_text(f"SB pushes {push_fold(5).push_share:.1%}")
    expect(frame.get_by_role("link", name="Open in full")).to_have_attribute(
        "href", re.compile(r"pushfold\.s1-5\.")
    )


def test_with_the_script_no_frame_has_over_80_px_spare(phone, read):
    phone.set_viewport_size({"width": 700, "height": 660})
    read(*EMBEDS, script=True)
    for frame in phone.frames[1:]:
        frame.frame_element().scroll_into_view_if_needed()  # Out of sight, it is not laid out.
        frame.wait_for_function(FITS_CLOSELY)
    phone.set_viewport_size({"width": 360, "height": 660})
