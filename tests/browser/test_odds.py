"""The Odds view: its menus, links, tables and charts."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from cardcore.odds import chance
from cardcore.odds.figures import fraction_text
from cardcore.publish.envelope import read_link, write_link
from tests.browser.blog import choose_format
from tests.browser.dealing import button, clipboard, faults, tap, type_and_tap
from tests.browser.driving import tab_to
from tests.dealing.frozen import FROZEN

AN_ACE_IN_FIVE = FROZEN["odds"][0]["link"]


@pytest.fixture(scope="module")
def shared_page(new_module_page, site_url):
    page = new_module_page()
    page.goto(site_url + write_link("odds", {}))
    expect(page.locator(".odds-figures")).to_have_text("34.12% 1 in 2.93 18,472/54,145")
    return page


@pytest.fixture
def page(shared_page, site_url):
    shared_page.goto(site_url + AN_ACE_IN_FIVE)
    expect_chance(shared_page, "18472/54145")
    return shared_page


def expect_chance(page, fraction):
    expect(page.locator(".odds-fraction")).to_have_text(fraction_text(Fraction(fraction)))


def choose(page, condition, **menus):
    group = page.get_by_role("group", name=f"Condition {condition}", exact=True)
    for name, label in menus.items():
        group.get_by_label(name.replace("_", " "), exact=True).select_option(label=label)


def test_a_question_is_asked_by_keyboard_and_the_address_holds_it(page, site_url):
    tab_to(page, page.get_by_label("Cards drawn"))
    page.keyboard.press("Control+a")
    page.keyboard.type("2")
    for menu, keys in (("How many", "e"), ("Count", "2")):
        tab_to(page, page.get_by_label(menu, exact=True))
        page.keyboard.type(keys)
    expect_chance(page, "1/221")
    tab_to(page, button(page, "Add a condition"))
    page.keyboard.press("Enter")
    expect(page.get_by_label("Joined by")).to_be_focused()
    page.keyboard.type("g")
    tab_to(page, page.get_by_label("Ranks", exact=True).last)
    page.keyboard.type("ac")
    expect_chance(page, "1/33")
    expect(page).to_have_url(site_url + FROZEN["odds"][2]["link"])
    expect(page.locator("[data-announcer]")).to_contain_text("3.03%, 1 in 33")


def test_frozen_links_fill_the_menus_and_give_their_chances(page, site_url):
    for case in FROZEN["odds"]:
        page.goto(site_url + case["link"])
        expect_chance(page, case["chance"])
        assert page.url == site_url + case["link"]
    expect(page.get_by_label("Joined by").first).to_have_value("or")
    button(page, "Remove condition 2").click()
    expect_chance(page, "3/52")


def test_the_menu_holds_a_links_count_however_large(page, site_url):
    page.goto(site_url + write_link("odds", {"v": "1", "ask": "at most 500 aces", "draws": "2"}))
    expect(page.get_by_label("Count", exact=True)).to_have_value("500")


def test_any_ranks_and_suits_can_be_picked_with_replacement(page):
    choose(page, 1, Ranks="some ranks…", Suits="some suits…")
    for name in ("7", "Hearts", "Clubs"):
        button(page, name).click()
    page.get_by_label("Put each card back").check()
    expect_chance(page, 1 - Fraction(48, 52) ** 5)
    choose(page, 1, How_many="two sharing a rank")
    page.get_by_label("Put each card back").uncheck()
    expect_chance(page, "2053/4165")


def test_bad_questions_get_a_message_and_no_stale_answer(page, site_url):
    button(page, "Add a condition").click()
    choose(page, 2, Joined_by="given", Count="5")
    expect(page.get_by_role("alert")).to_contain_text("no draw has at least 5 kings")
    expect(page.locator(".odds-figures")).to_have_count(0)
    page.get_by_label("Cards drawn").fill("53")
    expect(page.get_by_role("alert")).to_contain_text("the deck has 52")
    page.goto(site_url + write_link("odds", {"v": "1", "ask": "at least 1 knight", "draws": "2"}))
    expect(page.get_by_role("alert")).to_contain_text("'knight' is not a rank")


def test_trying_it_plots_a_frequency_near_the_exact_chance(page):
    page.get_by_role("button", name="Try it").click()
    score = page.locator(".odds-score")
    expect(score).to_contain_text("In 10,000 deals")
    # Six standard errors.
    assert abs(float(re.search(r"times: ([\d.]+)%", score.inner_text())[1]) - 34.12) < 2.85
    expect(page.get_by_role("img", name="How often the answer was yes")).to_be_visible()
    page.get_by_label("Cards drawn").fill("6")
    expect(score).to_have_count(0)


def test_the_tables_follow_the_jokers_and_all_is_accessible(page):
    page.locator("cc-odds-view").evaluate(
        "(view) => view.querySelectorAll('details').forEach((fold) => { fold.open = true; })"
    )
    five = page.locator("details", has_text="Five-card poker hands")
    expect(five).to_contain_text("13 × C(4, 3) × 12 × C(4, 2) = 3,744")
    expect(five.get_by_role("row")).to_have_count(11)
    page.get_by_label("Add two jokers").check()
    expect(five.get_by_role("row").last).to_contain_text(re.compile("a joker.*563,550", re.S))
    expect(five).to_contain_text("3,162,510 hands")
    expect(page.get_by_text("2.31e71")).to_be_visible()
    expect(page.get_by_role("img", name="Swap with any position")).to_contain_text("5/27")
    assert faults(page) == []
    page.get_by_role("link", name="Two cards: a pair").click()
    expect_chance(page, "26/477")


def test_retyping_keeps_the_working_open_and_a_quick_copy_gets_the_new_question(page, site_url):
    working, draws = (
        page.locator("details", has_text="The working"),
        page.get_by_label("Cards drawn"),
    )
    working.evaluate("(fold) => { fold.open = true; }")
    draws.fill("")
    expect(working).to_contain_text("Correct the question")
    draws.fill("5")
    expect(working.get_by_role("listitem").first).to_be_visible()
    type_and_tap(draws, "52", button(page, "Copy link"))
    expect(button(page, "Copied")).to_be_visible()
    assert read_link(clipboard(page)).fields["draws"] == "52"

    page.get_by_role("button", name="Try it").click()
    expect(page.locator("cc-odds-trials .chart-y").last).to_have_text("100%")


def test_a_common_draw_is_asked_after_an_invalid_entry(page):
    page.locator("details", has_text="Common draws").evaluate("(fold) => { fold.open = true; }")
    for _ in range(2):  # The second time, its link is the address already.
        page.get_by_label("Cards drawn").fill("0")
        expect(page.get_by_role("alert")).to_be_visible()
        page.get_by_role("link", name="Two cards: a pair").click()
        expect_chance(page, "1/17")


def test_a_shared_question_has_its_title_and_the_cards_that_are_out(page, site_url):
    fields = read_link(FROZEN["odds"][4]["link"]).fields
    page.goto(site_url + write_link("odds", fields | {"t": "Flush draw"}))
    expect(page.get_by_role("heading", name="Flush draw")).to_be_visible()
    button(page, "Share").click()
    page.get_by_label("Title").fill("Four hearts")
    expect(page).to_have_url(site_url + write_link("odds", fields | {"t": "Four hearts"}))
    choose_format(page.get_by_role("dialog"), "Markdown")
    text = page.get_by_role("dialog").locator("textarea")
    expect(text).to_have_value(re.compile("Already dealt.*2♣ 7♥ Q♥ K♥ A♥"))
    page.keyboard.press("Escape")


def test_the_deck_in_play_is_the_one_that_deal_shows_also_after_a_reload(page, site_url):
    page.goto(site_url + write_link("deal", {"v": "1", "seed": "table 4"}))
    button(page, "Odds for this deck").click()
    expect(page).to_have_url(site_url + AN_ACE_IN_FIVE)
    page.reload()
    expect(page.get_by_label("From", exact=True)).to_have_value("play")
    page.get_by_role("link", name="Shuffle", exact=True).click()
    expect(page.get_by_text("52 cards left")).to_be_visible()
    tap(page, "Five cards")
    page.get_by_role("link", name="Card odds", exact=True).click()
    expect_chance(page, chance("at least 1 ace", 5, out="6d9sKsJs4d"))
    page.goto(site_url + write_link("deal", {}))


def test_each_view_keeps_its_own_scroll_position(page):
    page.set_viewport_size({"width": 360, "height": 400})
    page.evaluate("scrollTo(0, 200)")
    page.get_by_role("link", name="Shuffle", exact=True).dispatch_event("click")
    expect(page.locator("cc-deal-view")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page.locator("cc-odds-view")).to_be_visible()
    assert page.evaluate("scrollY") == 200
    page.set_viewport_size({"width": 1280, "height": 900})


def test_a_question_is_shared_with_its_answer(page):
    button(page, "Share").click()
    choose_format(page.get_by_role("dialog"), "Markdown")
    expect(page.get_by_role("dialog").locator("textarea")).to_have_value(re.compile(r"34\\?\.12"))
    page.keyboard.press("Escape")


def test_odds_follow_the_deck_in_play_and_their_link_holds_no_undealt_card(page):
    page.get_by_role("link", name="Shuffle", exact=True).click()
    dealer = page.locator("cc-deal-view")
    dealer.get_by_label("Keep drawing").check()
    dealer.get_by_text("Seeded deck").click()
    dealer.get_by_label("Seed", exact=True).fill("table 4")
    dealer.get_by_label("Add two jokers").check()
    button(dealer, "Five cards").click()
    expect(dealer).to_contain_text("49 cards left")
    button(dealer, "Odds for this deck").click()
    expect_chance(page, chance("at least 1 ace", 5, jokers=True, out="6sKs5d8hJs"))
    expect(page).to_have_url(re.compile("out-"))
    fields = {"v": "1", "ask": "at least 1 ace", "draws": "5", "jokers": "1", "out": "5d6s8hJsKs"}
    assert read_link(page.url).fields == fields
    page.get_by_label("From", exact=True).select_option("full")
    expect_chance(page, "104375/316251")
