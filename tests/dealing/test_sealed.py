"""A sealed deck: what an honest host can prove, and what a cheating one cannot."""

import re
from pathlib import Path

import pytest

from cardcore.dealing import ProofError, SealedDeck, verify
from cardcore.dealing.deck import playing_deck
from cardcore.dealing.fields import binary_text
from cardcore.dealing.sealed import commitments
from cardcore.dealing.sealed.audience import tidy_audience
from cardcore.dealing.sealed.commitments import Shuffle
from cardcore.dealing.sealed.messages import message_link, read_message
from cardcore.dealing.sealed.viewer import Pin, TooEarlyError, follow, start_pin
from cardcore.errors import InputError
from cardcore.poker.cards import JOKERS
from cardcore.publish.envelope import read_link
from tests.dealing.frozen import FROZEN
from tests.javascript import call_each

USUAL, WITH_JOKERS = playing_deck(), playing_deck(jokers=True)
FRESH = SealedDeck(bytes(range(32)), USUAL)
DECK = FRESH.seal("lucky 7").reveal().reveal().reveal()
PROMISE, SEAL, FIRST, SECOND, THIRD, OPENING = DECK.open().messages
OTHER = SealedDeck(bytes(32), USUAL).seal("lucky 7").reveal()


def verify_messages(*messages, **options):
    return verify([message_link(message) for message in messages], **options)


def frozen_deck(case):
    return SealedDeck(bytes.fromhex(case["secret"]), playing_deck(jokers=case["jokers"])).seal(
        case["audience"]
    )


def test_the_status_rises_with_each_kind_of_link():
    links = DECK.open().links
    assert [verify(links[:n]).status for n in (1, 2, 5, 6)] == [
        "pinned",
        "unchanged since sealing",
        "unchanged since sealing",
        "shuffle verified",
    ]
    assert verify(DECK.links).cards == {1: "7h", 2: "9h", 3: "Js"}


@pytest.mark.parametrize("case", FROZEN["sealed"], ids=lambda case: case["deck"])
def test_frozen_decks_give_their_links_and_records(case):
    deck = frozen_deck(case).reveal().reveal()
    assert (deck.id, deck.open().links) == (case["deck"], case["links"])
    assert " ".join(verify(case["links"]).cards.values()) == case["order"]
    assert SealedDeck.from_record(case["host_record"]) == deck
    assert Pin.from_record(case["pin_record"]) == follow(deck.links)
    assert (deck.to_record(), follow(deck.links).to_record()) == (
        case["host_record"],
        case["pin_record"],
    )


def test_a_version_written_from_the_docs_gives_the_same_hashes():
    cases = FROZEN["sealed"]
    calls = [(case["secret"], case["jokers"], case["audience"]) for case in cases]
    plains = call_each("../../tests/dealing/plain_dealer.mjs", "sealed", calls)
    for case, plain in zip(cases, plains, strict=True):
        deck = frozen_deck(case)._replace(revealed=len(plain["proofs"]))
        _, seal, *reveals = (read_link(link).fields for link in deck.links)
        assert plain == {
            **{name: case[name] for name in ("deck", "code", "order")},
            **{name: seal[name] for name in ("promise", "seal")},
            "proofs": [reveal["proof"] for reveal in reveals],
        }
        assert " ".join(verify(deck.links).cards.values()) == case["order"]
        assert follow(deck.links).seal.code == case["code"]


def test_the_audiences_text_changes_the_deck():
    orders = {tuple(Shuffle(FRESH.secret, USUAL, text).order) for text in ("", "a", "A", "a a")}
    assert len(orders) == 4


def test_only_the_opening_holds_the_secret():
    *before, opening = DECK.open().links
    secret = binary_text(DECK.secret)
    assert read_link(opening).fields["secret"] == secret
    assert not any(secret in value for link in before for value in read_link(link).fields.values())
    assert repr(DECK) == "<SealedDeck 805187715fff, 3 revealed>"


def test_a_proof_does_not_let_a_viewer_guess_the_next_card():
    """The first proof holds the second card's leaf, so only that card's own salt hides it."""
    shuffle = Shuffle(DECK.secret, USUAL, "lucky 7")
    assert len({shuffle.reveal(position).salt for position in range(1, 53)}) == 52
    for salt in (FIRST.salt, bytes(16), SECOND.salt):
        guesses = (SECOND._replace(card=card, salt=salt) for card in USUAL.cards)
        assert list(filter(SEAL.proves, guesses)) == ([SECOND] if salt == SECOND.salt else [])


@pytest.mark.parametrize(
    "forged",
    [
        FIRST._replace(card=SECOND.card),
        FIRST._replace(position=2),
        FIRST._replace(position=9),
        FIRST._replace(position=0),
        FIRST._replace(position=999),
        FIRST._replace(salt=SECOND.salt),
        FIRST._replace(path=THIRD.path),
        OTHER.messages[2]._replace(deck=DECK.id),
    ],
)
def test_a_changed_card_position_or_proof_fails(forged):
    with pytest.raises(ProofError, match="does not prove"):
        verify_messages(PROMISE, SEAL, forged)


@pytest.mark.parametrize("message", OTHER.open().messages, ids=lambda m: type(m).__name__)
def test_a_link_from_another_deck_fails(message):
    with pytest.raises(ProofError, match=f"from deck {OTHER.id}, not the pinned deck {DECK.id}"):
        verify_messages(PROMISE, SEAL, message)


def test_a_second_seal_fails():
    with pytest.raises(ProofError, match="second, different seal"):
        verify_messages(PROMISE, SEAL, FRESH.seal("lucky 8").messages[1])


@pytest.mark.parametrize(
    "promise",
    [
        PROMISE._replace(contents=WITH_JOKERS),
        PROMISE._replace(commitment=PROMISE.commitment[:6] + bytes(26)),
    ],
)
def test_the_size_and_the_whole_commitment_are_pinned_not_only_the_id(promise):
    for message in (promise, SEAL._replace(promise=promise)):
        with pytest.raises(ProofError, match="not the one that was pinned"):
            verify_messages(PROMISE, message)


def test_a_seal_that_shows_other_text_than_it_used_proves_no_card():
    with pytest.raises(ProofError, match="does not prove"):
        verify_messages(PROMISE, SEAL._replace(audience="unlucky 13"), FIRST)


@pytest.mark.parametrize(
    ("forged", "message"),
    [
        (OPENING._replace(secret=bytes(32)), "not the one that was pinned"),
        (OPENING._replace(contents=WITH_JOKERS), "not the one that was pinned"),
        (OPENING._replace(audience="other"), "not the one in the seal"),
    ],
)
def test_a_changed_opening_fails(forged, message):
    with pytest.raises(ProofError, match=message):
        verify_messages(PROMISE, SEAL, forged)


@pytest.fixture
def stacked(monkeypatch):
    """The messages of a host who seals cards of their own choosing under the true secret."""

    def seal(order):
        with monkeypatch.context() as patch:
            patch.setattr(commitments, "shuffle", lambda cards, source: order)
            return DECK.open().messages

    return seal


def test_a_stacked_deck_is_caught_when_it_is_opened(stacked):
    *during, opening = stacked(USUAL.cards)
    assert verify_messages(*during).status == "unchanged since sealing"
    with pytest.raises(ProofError, match="the deck was stacked"):
        verify_messages(*during, opening)


@pytest.mark.parametrize(
    ("order", "fault"), [([48] * 52, "Ace of Spades twice"), ([JOKERS[0], *range(51)], "a joker")]
)
def test_an_impossible_deck_fails_at_once_and_stays_failed(stacked, order, fault):
    pin = follow([message_link(message) for message in stacked(order)[:4]])
    kept = Pin.from_record(pin.to_record())
    assert kept.status == "failed"
    assert fault in kept.fault


@pytest.mark.parametrize("first", [SEAL, FIRST, OPENING], ids=lambda m: type(m).__name__)
def test_nothing_is_proved_without_the_first_link(first):
    with pytest.raises(TooEarlyError, match="not pinned"):
        verify_messages(first, PROMISE, SEAL)


def test_a_card_cannot_be_checked_before_the_seal():
    with pytest.raises(TooEarlyError, match="seal link first"):
        verify_messages(PROMISE, FIRST)


def test_a_late_pin_stays_marked_late():
    pin = start_pin(SEAL, late=True).receive(PROMISE).receive(FIRST)
    assert Pin.from_record(pin.to_record()).late


def test_links_may_come_again_or_out_of_order_and_gaps_are_told():
    assert verify_messages(PROMISE, SEAL, THIRD).skipped == (1, 2)
    assert verify_messages(PROMISE, SEAL, THIRD, PROMISE, FIRST, SEAL, FIRST, SECOND) == verify(
        DECK.links
    )


@pytest.mark.parametrize("text", ["a ", " a", "a  b", "a\u200bb", "a\xa0b", "a\tb", "a\ufe0f"])
def test_text_that_only_looks_like_the_audiences_is_refused(text):
    assert tidy_audience(text) in ("a", "a b", "ab")
    with pytest.raises(InputError, match="extra spaces or invisible"):
        read_message(message_link(Shuffle(FRESH.secret, USUAL, text).seal))


def test_a_viewer_can_compare_the_text_that_they_saw():
    assert verify(DECK.links, audience=" lucky  7\n").audience == "lucky 7"
    with pytest.raises(ProofError, match="not the text that was sealed"):
        verify(DECK.links, audience="lu\u0441ky 7")


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (FRESH.reveal, "Seal the deck first"),
        (FRESH.open, "Seal the deck first"),
        (FRESH.seal().seal, "only once"),
        (DECK.open().reveal, "game is over"),
        (DECK._replace(revealed=52).reveal, "All 52 cards"),
        (lambda: FRESH.seal("x" * 201), "at most 200"),
        (lambda: FRESH.seal("\udfff"), "broken character"),
    ],
)
def test_the_host_cannot_take_a_step_out_of_turn(step, message):
    with pytest.raises(InputError, match=message):
        step()


def test_an_old_backup_undoes_nothing():
    assert FRESH.further(DECK) == DECK.further(FRESH) == DECK.further(FRESH.seal("lucky 7")) == DECK
    with pytest.raises(InputError, match="sealed differently"):
        DECK.further(FRESH.seal(""))


def test_each_new_deck_has_its_own_secret_of_256_bits():
    assert len({SealedDeck.new().secret for _ in range(5)}) == 5
    assert len(SealedDeck.new().secret) == 32


def test_the_docs_quote_the_frozen_vectors():
    page = (Path(__file__).parents[2] / "docs/fairness.md").read_text(encoding="utf-8")
    frozen = {link for case in FROZEN["sealed"] for link in case["links"]}
    frozen |= {case["link"] for case in FROZEN["deals"]}
    quoted = re.findall(r"#v1\.[\w.-]+\w", page)
    assert quoted
    assert set(quoted) <= frozen
