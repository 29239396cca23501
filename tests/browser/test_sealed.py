"""A sealed deck's host and viewers, each in a profile of their own."""

import pytest
from playwright.sync_api import expect

from cardcore.dealing import SealedDeck, verify
from cardcore.publish.envelope import read_link, write_link
from tests.browser.dealing import button, card_words, clipboard, faults, slow_double_click, stored
from tests.browser.driving import tab_to
from tests.dealing.frozen import FROZEN

START = write_link("sealed", {})


@pytest.fixture(scope="module")
def host_page(new_module_page):
    return new_module_page()


@pytest.fixture
def host(host_page, site_url):
    """With a new deck."""
    page = host_page
    page.goto(site_url + START)
    start = button(page, "Start a sealed deck")
    leave = button(page, "Set aside").or_(button(page, "Start another"))
    expect(start.or_(leave)).to_be_visible()
    if leave.is_visible():
        leave.click()
    press(page, "Start a sealed deck")
    expect(button(page, "Copy first link")).to_be_focused()
    return page


@pytest.fixture(scope="module")
def viewer(new_module_page):
    return new_module_page()


@pytest.fixture
def visit(viewer, site_url):
    """Opens a link as the viewer, and expects the verdict's heading."""

    def visit(link, heading):
        viewer.goto(site_url + START)
        expect(viewer.get_by_text("Watching a draw?")).to_be_visible()
        viewer.goto(site_url + link[link.index("#") :])
        verdict = viewer.get_by_role("region", name="Verdict")
        expect(verdict.get_by_role("heading")).to_contain_text(heading, ignore_case=True)
        return verdict

    return visit


def press(page, name):
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


def copied(page, name):
    press(page, f"Copy {name}")
    expect(button(page, "Copied").last).to_be_visible()
    return clipboard(page)


def forged(link, **changes):
    return write_link("sealed", read_link(link).fields | changes)


def test_a_whole_game_by_keyboard_with_forged_reveals(host, viewer, visit):
    first = copied(host, "first link")
    visit(first, "Pinned: waiting for the seal")

    tab_to(host, host.get_by_label("The audience's text"))
    host.keyboard.type("<i>lucky</i>  7\n")
    seal = copied(host, "seal link")
    visit(seal, "Unchanged since sealing")
    expect(viewer.locator(".sealed-text")).to_have_text("<i>lucky</i> 7")
    viewer.get_by_label("The text as you saw it").fill("<i>lucky</i> 8")
    press(viewer, "Compare")
    expect(viewer.get_by_role("alert")).to_contain_text("not the text that was sealed")
    assert faults(viewer) == []

    press(host, "Reveal card 1 of 52")
    card = copied(host, "link to card 1")
    visit(card, "Unchanged since sealing")
    shown = card_words(host.locator(".sealed-latest"))
    assert card_words(viewer.locator(".sealed-latest")) == shown

    host.reload()
    press(host, "Reveal card 2 of 52")
    second = copied(host, "link to card 2")
    for link in (forged(second, card=read_link(card).fields["card"]), forged(second, n="3")):
        expect(visit(link, "Failed")).to_contain_text("was changed")
        assert card_words(viewer.locator("cc-sealed-viewer")) == shown
    visit(forged(second, deck="0" * 12), "Failed: a different deck")
    assert faults(host) == []

    deck = verify([first]).deck
    secret = SealedDeck.from_record(stored(host, f"secret:{deck}")).open().links[-1]
    secret = read_link(secret).fields["secret"]
    assert secret not in host.content() + stored(viewer, f"pin:{deck}")

    press(host, "Open the secret")
    press(host, "Open the secret")
    last = copied(host, "last link")
    viewer.reload()
    visit(last, "Shuffle verified")
    viewer.get_by_text("The whole deck", exact=True).click()
    whole = card_words(viewer.locator("details"))
    assert (len(set(whole)), whole[:1]) == (52, shown)
    assert verify([first, seal, card, second, last]).status == "shuffle verified"


def test_a_backup_goes_on_elsewhere_and_an_old_one_undoes_nothing(host, tmp_path):
    expect(host.get_by_text("Safari does after a week")).to_be_visible()
    with host.expect_download() as download:
        button(host, "Download a backup").click()
    old = download.value.path()
    further = SealedDeck.from_record(old.read_text()).seal("abc").reveal()
    (tmp_path / "further").write_text(further.to_record())
    (tmp_path / "junk").write_bytes(b"\xff{")
    restore = host.get_by_label("Restore from a backup file")

    restore.set_input_files(tmp_path / "further")
    assert copied(host, "link to card 1").endswith(further.links[-1])
    restore.set_input_files(tmp_path / "junk")
    expect(host.get_by_role("alert")).to_contain_text("not a saved sealed deck")
    restore.set_input_files(old)
    expect(host.locator("[data-announcer]")).to_have_text("The deck is restored.")
    assert stored(host, f"secret:{further.id}") == further.to_record()


def test_a_deck_that_another_tab_has_just_sealed_is_not_sealed_again(host):
    key = f"secret:{verify([copied(host, 'first link')]).deck}"
    elsewhere = SealedDeck.from_record(stored(host, key)).seal("first").to_record()
    stored(host, key, replace_with=elsewhere)
    host.get_by_label("The audience's text").fill("second")
    press(host, "Seal the deck")
    expect(host.get_by_role("alert")).to_contain_text("already sealed")
    assert stored(host, key) == elsewhere


def test_a_step_for_good_is_asked_for_and_taken_once(host):
    key = f"secret:{verify([copied(host, 'first link')]).deck}"
    host.get_by_label("The audience's text").fill(" ")
    for _ in range(3):
        host.keyboard.down("Enter")
    host.keyboard.up("Enter")
    expect(button(host, "Cancel")).to_be_focused()
    assert len(SealedDeck.from_record(stored(host, key)).links) == 1
    button(host, "Seal without text").click()

    button(host, "Reveal card 1 of 52").wait_for()
    host.keyboard.press("Shift")
    slow_double_click(host, button(host, "Reveal card 1 of 52"), host.locator(".sealed-latest"))
    slow_double_click(host, button(host, "Open the secret"), button(host, "Cancel"))
    button(host, "Cancel").wait_for()
    deck = SealedDeck.from_record(stored(host, key))
    assert len(deck.cards) == 1

    stored(host, key, replace_with=deck.reveal().to_record())
    button(host, "Reveal card 2 of 52").click()
    expect(button(host, "Reveal card 3 of 52")).to_be_visible()
    assert stored(host, key) == deck.reveal().to_record()


def test_an_altered_link_leads_back_to_sealed_decks(viewer, site_url):
    viewer.goto(site_url + FROZEN["sealed"][0]["links"][0].replace("promise", "promize"))
    button(viewer, "Check another link").click()
    expect(viewer.get_by_text("Watching a draw?")).to_be_visible()


def test_frozen_links_verify(viewer, visit):
    for case in FROZEN["sealed"]:
        promise, seal, first, second, opening = case["links"]
        visit(promise, "Pinned")
        visit(first, "Not checked yet")
        visit(seal, "Unchanged")
        visit(second, "Unchanged")
        expect(viewer.get_by_text("You have not seen the link for card 1")).to_be_visible()
        expect(viewer.get_by_text("No text from the audience")).to_have_count(
            int(not case["audience"])
        )
        visit(opening, "Shuffle verified")
    expect(viewer.get_by_text("ë (latin small letter e with diaeresis)")).to_be_visible()


def test_a_second_seal_fails_and_the_first_stands(visit):
    deck = SealedDeck.new()
    promise, seal, card, opening = deck.seal("one").reveal().open().links
    visit(promise, "Pinned")
    visit(seal, "Unchanged")
    expect(visit(deck.seal("two").links[1], "Failed")).to_contain_text("second, different seal")
    visit(card, "Unchanged")
    visit(opening, "Shuffle verified")


@pytest.mark.parametrize("way", ["pin the seal", "first link afterwards", "paste all"])
def test_a_latecomer_is_told_what_they_cannot_know(viewer, visit, way):
    promise, seal, card, opening = SealedDeck.new().seal("late").reveal().open().links
    visit(seal, "not pinned")
    if way == "pin the seal":
        press(viewer, "I joined late: pin this deck now")
    elif way == "first link afterwards":
        visit(promise, "Pinned")
    else:
        promise, seal, card, opening = SealedDeck.new().seal("late").reveal().open().links
        viewer.get_by_label("Paste links").fill(f"https://example.org/{promise} {seal} {card}")
        press(viewer, "Check")
        expect(viewer.locator(".sealed-latest")).to_contain_text("Card 1")
    expect(viewer.get_by_text("You pinned this deck after it was sealed")).to_be_visible()
    visit(opening, "Shuffle verified")


def test_a_damaged_pin_is_reported_and_can_be_forgotten(viewer, visit, site_url):
    deck = SealedDeck.new().seal().open()
    visit(deck.links[0], "Pinned")
    stored(viewer, f"pin:{deck.id}", replace_with="{")
    viewer.goto(site_url + deck.links[1])
    expect(viewer.get_by_role("alert")).to_contain_text("not a saved pin, or it is damaged")
    press(viewer, "Forget this deck")
    press(viewer, "Forget this deck")
    expect(viewer.get_by_text("Watching a draw?")).to_be_visible()
    assert stored(viewer, f"pin:{deck.id}") is None
