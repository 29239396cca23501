"""Practice: a round, and a set from its coach to a student and back."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardcore.publish.envelope import write_link
from tests.browser.driving import RUNTIME_FILES, axe_violations

FROZEN = json.loads((Path(__file__).parents[1] / "cases/frozen_sets.json").read_text("utf-8"))
HOME = write_link("practice", {})
PHONE = {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def shared_page(new_module_page, site_url):
    page = new_module_page(viewport=PHONE)
    page.goto(site_url + HOME)
    return page


@pytest.fixture
def coach(shared_page):
    go(shared_page, HOME)
    return shared_page


@pytest.fixture
def student(new_page):
    """Python never starts here, since a set needs none."""
    page = new_page(viewport=PHONE)
    page.context.route(RUNTIME_FILES, lambda route: None)
    return page


def go(page, link):
    page.evaluate("(link) => { location.hash = link; }", link)


def press(page, name):
    """By the keyboard, since two quick taps in one place count once."""
    page.get_by_role("button", name=name).first.press("Enter")


def play_to_the_end(page):
    score = page.get_by_text("Your score", exact=True)
    button = page.locator(".practice-player .primary").first
    while True:
        expect(score.or_(button)).to_be_visible()
        if score.is_visible():
            return
        button.press("Enter")


def test_a_round_is_played_scored_and_reviewed(coach):
    press(coach, "Call or fold")
    call = coach.get_by_role("button", name="Call", exact=True)
    expect(call).to_be_in_viewport()
    assert "should" not in coach.get_by_role("main").inner_text()
    call.dblclick()
    answer = coach.get_by_role("group", name="Answer")
    expect(answer).to_be_visible()
    expect(coach.get_by_role("button", name="Next")).to_be_in_viewport()
    assert axe_violations(coach) == []

    verdict = re.search(r"You should \w+: calling \w+ [0-9.]+", answer.inner_text())[0]
    coach.get_by_role("link", name="Open in calculator").click()
    expect(coach.get_by_role("tabpanel", name="Decide")).to_contain_text(verdict)
    coach.go_back()
    expect(answer).to_contain_text(verdict)

    play_to_the_end(coach)
    missed = coach.get_by_role("group", name="Missed").locator("summary").count()
    expect(coach.locator(".practice-score")).to_contain_text(f"{10 - missed} of 10")
    coach.get_by_role("link", name="All drills").click()
    expect(coach.get_by_role("img", name=f"Latest scores: {10 - missed}")).to_be_visible()


def test_a_bad_table_is_named_and_can_be_corrected(coach):
    coach.get_by_text("Choose the table").click()
    coach.get_by_label("Stacks").fill("10, ten")
    press(coach, "Push or fold")
    expect(coach.get_by_role("alert")).to_contain_text("ten")
    coach.get_by_label("Stacks").fill("7, 9")
    press(coach, "Try again")
    expect(coach.locator(".practice-player")).to_contain_text("SB 7, BB 9")


def test_a_hand_against_the_solver_opens_in_the_solve_panel(coach):
    press(coach, "Play the solver")
    coach.locator(".quiz-question button").first.press("Enter")
    answer = coach.get_by_role("group", name="Answer")
    expect(answer).to_be_focused()
    expect(answer).to_contain_text("is worth the most")
    coach.get_by_role("link", name="Open in calculator").click()
    expect(coach.get_by_role("tab", name="Solve", selected=True)).to_be_visible()


def test_an_embed_plays_a_whole_set_in_one_request(student, site_url):
    requests = []
    student.on("request", lambda request: requests.append(request.url))
    student.goto(f"{site_url}practice.html{FROZEN['set']}")
    play_to_the_end(student)
    expect(student.locator(".practice-score")).to_contain_text("3 of 6")
    assert len(requests) == 1
    assert axe_violations(student) == []


def test_a_worksheet_and_its_key_print_apart_with_no_request_and_no_control(student, site_url):
    student.goto(site_url + FROZEN["set"])
    student.get_by_text("Share, print or edit this set").click()
    student.evaluate("document.fonts.ready.then(() => { window.print = () => {}; })")
    requests, printed = [], {}
    student.on("request", lambda request: requests.append(request.url))
    for name in ("Print key", "Print worksheet"):
        press(student, name)
        student.emulate_media(media="print")
        expect(student.locator(":is(a, button, input, summary):visible")).to_have_count(0)
        printed[name] = student.locator("body").inner_text()
        student.emulate_media(media="screen")
    for fact in ("34.71%", "Jh, Jd, 9s, 9d and 9c", "need 37.50% equity", "Count the <b>combos"):
        assert (fact in printed["Print key"], fact in printed["Print worksheet"]) == (True, False)
    assert "How many outs do you have?" in printed["Print worksheet"]
    assert [url for url in requests if not RUNTIME_FILES.search(url)] == []
